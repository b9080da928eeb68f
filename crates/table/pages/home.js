// The first screen: choose a game or a tool.

/** @import { GameName } from "./protocol.js" */
import { picture } from "/viewer/dom.js";
import { drawCard } from "./cards/card.js";
import { explain } from "./common/api.js";
import { button, field } from "./common/controls.js";
import { box, el } from "./common/dom.js";
import { dismissToast, drawBar, goTo, main, toast } from "./common/frame.js";
import { tr } from "./common/language.js";
import { addressOf, hasFriends, request } from "./common/transport.js";
import { gameTitle } from "./games.js";
import { holdSeat, nameInput, playerName } from "./room/identity.js";
import { waysBack } from "./room/ways-back.js";
import { portrait } from "./sanguosha/portrait.js";

const SLOW_MS = 500;

/** A second tap must not make a second room. This lasts until the room's page replaces this one. */
let isCreating = false;

/** @param {GameName} game */
async function createRoom(game) {
  if (isCreating) return;
  isCreating = true;
  const page = main.querySelector(".home");
  page?.setAttribute("aria-busy", "true");
  const slow = setTimeout(() => toast(tr("Loading the game…", "正在加载游戏…")), SLOW_MS);
  try {
    const name = playerName();
    const { room, token } = await request("rooms", { game, name });
    holdSeat({ room, token, name, game });
    dismissToast();
    goTo(`r/${room}`);
  } catch (error) {
    isCreating = false;
    page?.removeAttribute("aria-busy");
    toast(explain(error));
  } finally {
    clearTimeout(slow);
  }
}

/**
 * @param {GameName} game
 * @param {HTMLElement} art
 * @param {string} summary
 * @param {[GameName, string][]} modes
 */
function gameCard(game, art, summary, modes) {
  art.ariaHidden = "true";
  const buttons = modes.map(([mode, text]) =>
    button(text, () => createRoom(mode), {
      class: "primary",
      name: mode,
      "aria-label": `${text}: ${gameTitle(game)}`,
    }),
  );
  const words = box(
    "game-words",
    el("h2", {}, gameTitle(game)),
    el("p", {}, summary),
    box("actions start", ...buttons),
  );
  return el("section", { class: "panel game-card" }, art, words);
}

function games() {
  const cards = (/** @type {(string | null)[]} */ faces) =>
    box("game-art", ...faces.map((face) => drawCard(face)));
  const tiles = box(
    "game-art meadow",
    ...[2, "sheep", 3].map((name) => box("sheep-tile", picture(name))),
  );
  const generals = box(
    "game-art banners",
    portrait("曹操", { kingdom: "魏", female: false, hp: 4 }),
    portrait("大乔", { kingdom: "吴", female: true, hp: 3 }),
    portrait("关羽", { kingdom: "蜀", female: false, hp: 4 }),
  );
  const play = tr("Play", "开始");
  return box(
    "games",
    gameCard(
      "doudizhu",
      cards(["♣K", "♠A", "big-joker"]),
      tr(
        "The landlord against the peasants, classic or with wild cards. For 2 or 3.",
        "地主对阵农民：经典、欢乐、癞子、不洗牌、二人。",
      ),
      [["doudizhu", play]],
    ),
    gameCard(
      "oldmaid",
      cards([null, null, "♥Q"]),
      tr(
        "Draw, bluff, and pass the ghost on. For 2 to 8.",
        "抽牌、藏牌，别把鬼牌留在手里。2 至 8 人。",
      ),
      [["oldmaid", play]],
    ),
    gameCard(
      "sheep-solo",
      tiles,
      tr("Match three before the tray fills. For 1 to 8.", "三张一消，别让槽位塞满。1 至 8 人。"),
      [
        ["sheep-solo", tr("Solo", "单人")],
        ["sheep-race", tr("Race", "竞速")],
        ["sheep-duel", tr("Duel", "对决")],
      ],
    ),
    gameCard(
      "sanguosha",
      generals,
      tr("57 generals: hidden roles, landlord or 2v2. For 2 to 8.", "57 名武将：身份局、斗地主、2v2。2 至 8 人。"),
      [["sanguosha", play]],
    ),
  );
}

/** @type {(label: string, pages: string[][]) => HTMLElement[]} */
function shelf(label, pages) {
  const links = pages.map(([name, title, summary]) =>
    el(
      "a",
      { class: "tool-link", href: addressOf(`tools/${name}`) },
      el("strong", {}, title),
      summary,
    ),
  );
  return [el("h2", {}, label), el("nav", { class: "games", "aria-label": label }, ...links)];
}

const coach = () =>
  shelf(tr("Dou Dizhu coach", "斗地主教练"), [
    [
      "puzzle",
      tr("Puzzles", "残局闯关"),
      tr("Endless endgames, each with one winning lead.", "做不完的残局，每题只有一种先手能赢。"),
    ],
    [
      "hint",
      tr("Ask for a hint", "这手怎么出"),
      tr("Tap in a position, and see what to play and why.", "点出一个局面，看该出什么、为什么。"),
    ],
    [
      "companion",
      tr("Game companion", "对局助手"),
      tr("Counts cards and advises in a game played elsewhere.", "在别处打牌时，帮你记牌、出主意。"),
    ],
    [
      "review",
      tr("Review a game", "复盘"),
      tr("Open a record, and step through its mistakes.", "打开牌谱，逐个查看失误。"),
    ],
  ]);

const tools = () =>
  shelf(tr("Tools", "工具"), [
    [
      "split",
      tr("Split a hand", "拆牌"),
      tr(
        "Every way to play out a Dou Dizhu hand, best first.",
        "列出一手斗地主牌的所有拆法，最好的在前。",
      ),
    ],
    [
      "endgame",
      tr("Solve an endgame", "残局"),
      tr("Enter the open hands, and play against the solver.", "输入明牌残局，与求解器对弈。"),
    ],
    [
      "level",
      tr("Solve a level", "关卡求解"),
      tr(
        "Drop in a sheep level, and step through its solution.",
        "拖入羊了个羊的关卡文件，逐步查看解法。",
      ),
    ],
  ]);

export function open() {
  return () => {
    drawBar("");
    const welcome = box(
      "welcome",
      box(
        "",
        el("h1", {}, tr("Pull up a chair", "来一局？")),
        el(
          "p",
          {},
          hasFriends
            ? tr("Play against bots, or send friends a link.", "和机器人对战，或者把链接发给朋友。")
            : tr("Play against bots. Everything runs on this device.", "和机器人对战，全部在本机运行。"),
        ),
      ),
      box("welcome-you", field(tr("Your name", "你的名字"), nameInput())),
    );
    main.replaceChildren(
      box("page home", welcome, waysBack(), games(), ...coach(), ...tools()),
    );
  };
}
