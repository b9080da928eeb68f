// All about one player, in a dialog. It is also where roles are marked and habits are set.

/** @import { Child } from "../common/dom.js" */
/** @import { Notes } from "./notes.js" */
/** @import { Entry, Glossary, SanguoshaState } from "./protocol.js" */
import { button, checkbox } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { list, say, tr } from "../common/language.js";
import { openDialog } from "../common/notice.js";
import { presence, seatName } from "../room/plate.js";
import { cardName, kindOf } from "./card.js";
import { portraitOf } from "./portrait.js";
import { health, nameOf } from "./seats.js";

/** @type {(entry: Entry, title?: string) => HTMLElement} */
export const definition = ({ name, help }, title = say(name)) =>
  el("p", {}, el("strong", {}, title), " ", say(help));

/** @type {(glossary: Glossary, skills: string[], notes: Notes) => Child[]} */
function switches(glossary, skills, notes) {
  const skillSwitch = (/** @type {string} */ skill) => {
    const name = say(glossary.skills[skill].name);
    return checkbox(tr(`${name} fires by itself`, `自动发动${name}`), !notes.habits().ask_skills.includes(skill), (isOn) => {
      const others = notes.habits().ask_skills.filter((other) => other !== skill);
      notes.changeHabits({ ask_skills: isOn ? others : [...others, skill] });
    });
  };
  return [
    ...skills.filter((skill) => glossary.skills[skill].only_helps).map(skillSwitch),
    checkbox(tr("Ask me about nullifying my own tricks", "自己的锦囊也询问无懈可击"), notes.habits().ask_own_tricks, (isOn) =>
      notes.changeHabits({ ask_own_tricks: isOn }),
    ),
  ];
}

/**
 * @param {Glossary} glossary
 * @param {SanguoshaState} state
 * @param {number} seat
 * @param {Notes} notes
 * @param {() => void} redraw
 */
export function showDetails(glossary, state, seat, notes, redraw) {
  const { view, room } = state;
  const [player, isOwn] = [view.players[seat], seat === view.seat && !state.watching];
  const markButton = (/** @type {string} */ role) => {
    const isOn = notes.suspected(seat) === role;
    const count = view.hidden_roles.filter((other) => other === role).length;
    const mark = () => {
      notes.suspect(seat, isOn ? null : role);
      dialog.close();
      redraw();
    };
    return button(`${say(glossary.roles[role].name)} ×${count}`, mark, { name: `suspect-${role}`, "aria-pressed": isOn });
  };
  const role = player.role
    ? [el("h3", {}, say(glossary.roles[player.role].name)), isOwn && el("p", {}, say(view.goal))]
    : state.watching ? [] : [el("h3", {}, tr("Mark the role that you suspect", "标记你怀疑的身份")), box("presets", ...[...new Set(view.hidden_roles)].map(markButton))];
  const facts = [
    tr(`${player.hand_size} in hand`, `手牌 ${player.hand_size} 张`),
    tr(`attack range ${player.range}`, `攻击范围 ${player.range}`),
    player.distance !== null && tr(`distance ${player.distance}`, `距离 ${player.distance}`),
    player.chained && tr("chained", "连环"),
    ...player.notes.map(say),
  ];
  const explained = (/** @type {string} */ card) => definition(glossary.cards[kindOf(card)], cardName(glossary, card));
  const known = isOwn ? [] : player.hand.map(explained);
  const forms = list(view.forms.map((form) => say(glossary.generals[form].name)));
  const holder = el("bdi", {}, `${seatName(room, player.chair)} ${presence(room, player.chair)}`);
  const dialog = openDialog(
    nameOf(glossary, state, seat),
    box("sgs-profile", portraitOf(glossary, player.general), box("", holder, health(player), el("p", {}, facts.filter(Boolean).join(" · ")))),
    ...role,
    ...player.skills.map((skill) => definition(glossary.skills[skill])),
    ...player.equipment.map(explained),
    ...player.delayed.map(({ kind }) => definition(glossary.cards[kind])),
    known.length > 0 && el("h3", {}, tr("Known to hold", "已知手牌")),
    ...known,
    isOwn && forms && el("p", {}, tr(`Your forms: ${forms}`, `你的化身：${forms}`)),
    isOwn && box("sgs-switches", ...switches(glossary, player.skills, notes)),
  );
  dialog.classList.add("sgs-details");
}
