// An endless run of endgames with one winning lead. The address holds the cards of each.

/** @import { Difficulty, Endgame, Level } from "../protocol.js" */
import { button, field, select } from "../common/controls.js";
import { box, el, update } from "../common/dom.js";
import { drawBar, main, toast } from "../common/frame.js";
import { tr } from "../common/language.js";
import { recall, remember } from "../common/storage.js";
import { levelName, levels } from "../games.js";
import { createAsker } from "../tools/asker.js";
import { createEndgamePlay } from "../tools/endgame-play.js";

/** @type {Record<Difficulty, number>} */
const CARDS = { easy: 7, normal: 9, hard: 11 };
/** Such as `#easy/3345K/679QA`. */
const LINK = /^#(easy|normal|hard)\/(\w{1,20})\/(\w{1,20})$/;
const REMEMBERED = 200;

export function open() {
  const saved = recall("localStorage", "puzzles");
  const run = {
    level: /** @type {Difficulty} */ (Object.hasOwn(CARDS, saved?.level) ? saved.level : "easy"),
    solved: Number(saved?.solved) || 0,
    streak: Number(saved?.streak) || 0,
    /** @type {string[]} the links of the last puzzles that counted, so that none counts twice */
    counted: [saved?.counted ?? []].flat(),
  };
  const [maker, solver] = [createAsker("ddz.puzzle"), createAsker("endgame")];
  const play = createEndgamePlay(solver, follow);
  const score = el("p", { class: "note", role: "status" });
  const actions = box("actions start");
  const task = el("h2", {});
  /** @type {Level | null} the level of the puzzle that is shown */
  let shown = null;
  let isOver = false;
  let canWin = false;

  /** @param {Endgame} now */
  function follow({ winner, verdict, turn, history: moves }) {
    // A link can be edited, and a position that starts lost is no puzzle to fail.
    if (moves.length === 0) canWin = verdict === "win";
    const isLost = winner === null ? verdict === (turn === 0 ? "lose" : "win") : winner !== 0;
    isOver = winner === 0;
    if (isLost || isOver) count(isOver);
    drawRun();
  }

  /** Only the first try at a puzzle counts. @param {boolean} isSolved */
  function count(isSolved) {
    if (!canWin || run.counted.includes(location.hash)) return;
    run.counted = [...run.counted, location.hash].slice(-REMEMBERED);
    run.solved += Number(isSolved);
    run.streak = isSolved ? run.streak + 1 : 0;
    remember("localStorage", "puzzles", run);
  }

  /** @type {(level: Level, hands: string[]) => Promise<unknown>} */
  function show(level, hands) {
    history.replaceState(null, "", `#${[level, ...hands].join("/")}`);
    [shown, isOver, canWin] = [level, false, false];
    drawRun();
    return play.start({ hands }, 0);
  }

  async function next() {
    canWin = false;
    play.clear();
    const puzzle = await maker.ask({ cards: CARDS[run.level], difficulty: run.level });
    if (puzzle) show(puzzle.difficulty, puzzle.hands);
  }

  /** @param {Level} level */
  function choose(level) {
    run.level = /** @type {Difficulty} */ (level);
    remember("localStorage", "puzzles", run);
    next();
  }

  async function share() {
    try {
      await navigator.clipboard.writeText(location.href);
      toast(tr("The link is copied.", "链接已复制。"));
    } catch {
      toast(tr("Copy the link from the address bar.", "请从地址栏复制链接。"));
    }
  }

  function drawRun() {
    const level = shown ? ` · ${levelName(shown)}` : "";
    task.textContent = tr("Find the winning lead", "找出唯一能赢的先手") + level;
    score.textContent = tr(
      `Solved at the first try: ${run.solved}. In a row: ${run.streak}.`,
      `一次做对 ${run.solved} 题，连对 ${run.streak} 题。`,
    );
    update(
      actions,
      button(tr("Next", "下一题"), next, { name: "next", key: "N", class: isOver ? "primary" : "" }),
      button(tr("Copy link", "复制链接"), share, { name: "share" }),
    );
  }

  // Looking at the verdicts gives the answer away.
  const giveUp = () => {
    count(false);
    drawRun();
  };
  play.element.addEventListener("toggle", giveUp, { capture: true });

  function followLink() {
    const [, linked, ...cards] = LINK.exec(location.hash) ?? [];
    if (linked) return show(/** @type {Level} */ (linked), cards);
    if (location.hash) toast(tr("That link has no puzzle, so here is a new one.", "这个链接里没有残局，已另出一题。"));
    return next();
  }

  addEventListener("hashchange", followLink);
  followLink();

  return () => {
    const chooser = field(tr("Difficulty", "难度"), select(levels(), run.level, choose, { name: "level" }));
    const status = box("statuses", maker.status(), solver.status());
    const panel = box("panel", task, box("puzzle-run", chooser, actions), score, status);
    drawBar(tr("Puzzles", "残局闯关"));
    main.replaceChildren(box("page tool beside puzzles", panel, play.element));
    drawRun();
    play.draw();
  };
}
