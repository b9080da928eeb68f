// A hint from a position alone: the hand, the cards to beat, and how many cards the others hold.

/** @import { RatedPlay } from "../protocol.js" */
import { field, form, select } from "../common/controls.js";
import { box, el, update } from "../common/dom.js";
import { drawBar, main } from "../common/frame.js";
import { tr } from "../common/language.js";
import { createAsker } from "../tools/asker.js";
import { examples, wildField } from "../tools/common.js";
import { createPicker, sizeOf } from "../tools/picker.js";
import { ranking, seatName, seats } from "./advice.js";

const EXAMPLE = { hand: "3 4 5 6 7 9 9 K 2", beat: "8", seen: "", seat: 2, by: 0, wild: null };

export function open() {
  const values = {
    hand: "",
    beat: "",
    seen: "",
    seat: 0,
    by: /** @type {number | null} */ (null),
    wild: /** @type {string | null} */ (null),
    left: [17, 17, 17],
  };
  const asker = createAsker("ddz.hint");
  const results = el("section", { class: "panel" });
  /** @type {{plays: RatedPlay[], unseen: string, cards_left: number[], hand: string} | null} */
  let answer = null;
  let { wild } = values;

  async function ask() {
    const { hand, beat, seen, seat, by } = values;
    const left = values.left.map((cards, other) => (other === seat ? sizeOf(hand) : cards));
    const toBeat = beat.trim() ? { beat, by: by === seat ? null : by } : {};
    const reply = await asker.ask({ hand, seat, left, seen, ...toBeat, wild: values.wild, notation: "standard" });
    if (reply === undefined) return;
    [answer, wild] = [reply, values.wild];
    drawAnswer();
    if (answer) results.scrollIntoView({ block: "nearest" });
  }

  function drawAnswer() {
    results.hidden = !answer;
    if (!answer) return;
    const { plays, unseen, hand, cards_left: left } = answer;
    const unknown = unseen.length + hand.length - left[0] - left[1] - left[2];
    const caveat = tr(
      `Played cards that you did not name: ${unknown}. They are guessed, so naming the high ones helps.`,
      `还有 ${unknown} 张出过的牌没有填，只能靠猜；填上出过的大牌会更准。`,
    );
    update(
      results,
      el("h2", {}, tr("Your plays, by win rate", "各种出法的胜率")),
      ranking(plays, wild),
      unknown > 0 && el("p", { class: "note" }, caveat),
    );
  }

  /** @param {number} seat */
  function cardsLeft(seat) {
    /** @type {[number, string][]} */
    const counts = Array.from({ length: seat === 0 ? 20 : 17 }, (_, n) => [n + 1, `${n + 1}`]);
    const choose = (/** @type {number} */ cards) => (values.left[seat] = cards);
    const label = tr(`${seatName(seat)}: cards`, `${seatName(seat)}还剩`);
    return field(label, select(counts, values.left[seat], choose, { name: `left-${seat}` }));
  }

  function tryExample() {
    Object.assign(values, EXAMPLE, { left: [4, 10, 9] });
    draw();
    ask();
  }

  function draw() {
    const picker = createPicker(values, ["hand", "beat", "seen"]);
    const others = seats().filter(([seat]) => seat !== values.seat);
    /** @type {[number | null, string][]} */
    const players = [[null, tr("The seat before you", "你的上家")], ...others];
    const sit = (/** @type {number} */ seat) => {
      values.seat = seat;
      draw();
      main.querySelector("select")?.focus();
    };
    const panel = form(
      "panel",
      ask,
      picker.field(tr("Your hand", "你的手牌"), "hand", { required: true }),
      picker.field(tr("Cards to beat", "要压的牌"), "beat", { placeholder: tr("None: you lead", "没有：由你先出") }),
      picker.field(tr("Cards played earlier (optional)", "之前出过的牌（可不填）"), "seen"),
      box(
        "fields",
        field(tr("You are", "你是"), select(seats(), values.seat, sit, { name: "seat" })),
        field(tr("Cards to beat are from", "要压的牌是谁出的"), select(players, values.by, (by) => (values.by = by), { name: "by" })),
        ...others.map(([seat]) => cardsLeft(seat)),
        wildField(values.wild, (rank) => (values.wild = rank)),
        el("button", { class: "primary" }, tr("Get a hint", "给出提示")),
      ),
      examples([tr("An example", "示例局面")], tryExample),
      asker.status(),
    );
    drawBar(tr("Ask for a hint", "这手怎么出"));
    main.replaceChildren(box("page tool beside", panel, results));
    drawAnswer();
  }

  return draw;
}
