// A move in the making. Each tap adds a step, and the room says what may follow it. Nothing is
// played until the move is confirmed.

/** @import { Session } from "../room/session.js" */
/** @import { Choice, Legal, SanguoshaState } from "./protocol.js" */

/**
 * One question of the move. Its `source` is what was tapped, and its `way` the label of the use that
 * is meant, since a card may have several.
 * @typedef {{legal: Legal, source?: string | null, way?: string, choice?: Choice}} Level
 */

/** @param {Level} level */
const usesOf = ({ legal, source = null }) => legal.choices.filter((choice) => choice.source === source);

/** @param {Level} level */
const meant = (level) => usesOf(level).filter(({ label }) => !level.source || label.zh === level.way);

/** @param {Level} level */
const aims = (level) => meant(level).filter(({ target }) => target !== null);

/**
 * Whether 蛊惑 has been tapped, and its claim is not yet whole. The card to lay comes after that.
 * @param {Level | undefined} level
 */
const isClaiming = (level) => Boolean(level?.source && !level.choice && meant(level)[0]?.step.claim);

/** @param {Level | undefined} level */
const passOf = (level) => level?.legal.choices.find(({ step }) => step === "pass");

/** @typedef {ReturnType<typeof createComposer>} Composer */

/**
 * @param {Session<SanguoshaState>} session
 * @param {() => void} redraw
 */
export function createComposer(session, redraw) {
  /** @type {Level[]} empty if there is no question; the move is whole once the last has a choice */
  let levels = [];
  let question = "";
  let queue = Promise.resolve();
  let pending = 0;

  const last = () => /** @type {Level | undefined} */ (levels.at(-1));
  const chosen = () => levels.flatMap(({ choice }) => choice ?? []);

  /**
   * Runs taps one at a time, and drops those whose question has gone.
   * @param {() => unknown} act
   */
  function enqueue(act) {
    const asked = question;
    pending++;
    queue = queue.then(async () => {
      if (asked === question && levels.length > 0) await act();
      pending--;
      redraw();
    });
    redraw();
    return queue;
  }

  /** @type {(index: number, kept?: Partial<Level>) => void} */
  function backTo(index, kept = {}) {
    levels = [...levels.slice(0, index), { ...kept, legal: levels[index].legal }];
  }

  /**
   * Answers the last level.
   * @param {Choice} choice
   */
  async function choose(choice) {
    const [before, steps] = [levels, [...chosen(), choice].map(({ step }) => step)];
    const answer = await session.ask({ type: "draft", move: steps });
    if (!answer || levels !== before) return;
    const level = { legal: before[before.length - 1].legal, source: choice.source, way: choice.label.zh, choice };
    levels = [...before.slice(0, -1), level, ...(answer.legal ? [{ legal: answer.legal }] : [])];
  }

  /** @type {(index: number, source: string, way?: string) => Promise<void>} */
  async function begin(index, source, way) {
    backTo(index, { source });
    levels[index].way = way ?? usesOf(levels[index])[0].label.zh;
    const [only, other] = meant(levels[index]);
    if (!other) await choose(only);
  }

  /**
   * Takes each of `steps` that is legal in its turn.
   * @param {unknown[]} steps
   */
  async function follow(steps) {
    for (const step of steps) {
      const isSame = (/** @type {Choice} */ choice) => JSON.stringify(choice.step) === JSON.stringify(step);
      const choice = last()?.choice ? undefined : last()?.legal.choices.find(isSame);
      if (choice && step !== "pass") await choose(choice);
    }
  }

  /** The whole move, if it can be played as it stands. */
  function move() {
    const [steps, level] = [chosen().map(({ step }) => step), last()];
    if (level?.choice) return steps;
    return steps.length > 0 && !level?.source && passOf(level) ? [...steps, "pass"] : null;
  }

  /** @param {unknown[] | null} steps */
  async function play(steps) {
    const asked = question;
    // A pass may be held back until a wait is over, so the question can outlast its answer.
    if (steps && (await session.move(steps)) && asked === question) levels = [];
  }

  const withWays = () => levels.findLastIndex(({ source }) => source);

  return {
    /** Catches up with the session, and says whether the question has changed. */
    sync() {
      const { legal, step } = session.state;
      const now = legal ? String(step) : "";
      if (now === question) return false;
      [question, levels] = [now, legal ? [{ legal }] : []];
      return true;
    },
    isBusy: () => pending > 0,
    isBegun: () => Boolean(levels[0]?.source ?? levels[0]?.choice),
    isWhole: () => Boolean(last()?.choice),
    isReady: () => move() !== null,
    /** The question that the move has come to. */
    legal: () => last()?.legal,
    chosen,
    /** The use of a card or a skill that still needs its target. */
    unaimed: () => (last()?.source && !last()?.choice ? meant(/** @type {Level} */ (last()))[0] : null),
    pass: () => passOf(levels[0]),
    /** Whatever may be tapped at any step of the move. */
    sources: () => new Set(levels.flatMap(({ legal }) => legal.choices.flatMap((it) => it.source ?? []))),
    /** @param {string} source */
    isPicked: (source) => levels.some((level) => level.source === source),
    /** @param {string} source */
    isOpen: (source) => !isClaiming(last()) && Boolean(last()?.legal.choices.some((it) => it.source === source)),
    targets: () => levels.slice(-1).flatMap(aims).map(({ target }) => target),
    /** The answers that are neither a thing nor a player, such as yes or a suit. */
    words: () =>
      last()?.legal.choices.filter((it) => !it.source && it.target === null && it.step !== "pass") ?? [],

    /** The uses of the card that was tapped last, if it has several. */
    ways() {
      const level = levels[withWays()];
      const labels = new Map(level ? usesOf(level).map(({ label }) => [label.zh, label]) : []);
      return labels.size > 1 ? [...labels.values()].map((label) => ({ label, isOn: label.zh === level.way })) : [];
    },

    /** @param {string} way */
    tapWay: (way) => enqueue(() => withWays() >= 0 && begin(withWays(), levels[withWays()].source ?? "", way)),

    /** @param {string} source */
    tapSource: (source) =>
      enqueue(() => {
        const picked = levels.findIndex((level) => level.source === source);
        if (picked >= 0) {
          const later = chosen().slice(picked + 1);
          backTo(picked);
          return follow(later.map(({ step }) => step));
        }
        if (isClaiming(last())) return;
        const index = levels.findLastIndex((level) => usesOf({ ...level, source }).length > 0);
        return index >= 0 && begin(index, source);
      }),

    /**
     * Says whether the tap meant anything.
     * @param {number} seat
     */
    tapTarget(seat) {
      const choiceAt = (/** @type {Level} */ level) => aims(level).find(({ target }) => target === seat);
      if (pending === 0 && !levels.some(choiceAt)) return false;
      enqueue(() => {
        const index = levels.findLastIndex(choiceAt);
        if (index < 0) return;
        const { choice, source, way } = levels[index];
        const wanted = choiceAt(levels[index]);
        backTo(index, { source, way });
        return wanted && wanted !== choice && choose(wanted);
      });
      return true;
    },

    /** @param {Choice} choice */
    tapWord: (choice) =>
      enqueue(async () => {
        backTo(levels.length - 1);
        await follow([choice.step]);
        if (last()?.choice) await play(move());
      }),

    /** @param {unknown[]} steps */
    select: (steps) =>
      enqueue(() => {
        backTo(0);
        return follow(steps);
      }),
    confirm: () => enqueue(() => play(move())),
    decline: () => enqueue(() => play(["pass"])),
  };
}
