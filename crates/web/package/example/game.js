// Dou Dizhu against two bots, with a hint button. You are seat 0.

import { Session } from "paiju";

const game = new Session("doudizhu");
const [table, hand, advice] = document.querySelectorAll("p");
const [play, hint] = document.querySelectorAll("button");
const [moves] = document.querySelectorAll("select");

/** @param {import("paiju").Games["doudizhu"]["move"]} move */
function option(move) {
  // The classic game has only these three kinds of move.
  let text = "Pass 不要";
  if (typeof move === "object" && "bid" in move) text = `Bid 叫 ${move.bid}`;
  if (typeof move === "object" && "play" in move) text = move.play.join(" ");
  return new Option(text, JSON.stringify(move));
}

function letBotsMove() {
  for (let [seat] = game.turn(); seat > 0; [seat] = game.turn()) game.play(seat, game.botMove(seat).move);
  const [view, outcome] = [game.view(0), game.outcome()];
  const last = view.to_beat?.play;
  const toBeat = last && last !== "pass" ? last.cards.join(" ") : "–";
  table.textContent = `Cards left 剩余: ${view.cards_left.join(", ")}. To beat 要压: ${toBeat}`;
  hand.textContent = view.hand.join(" ");
  moves.replaceChildren(...game.moves(0).map(option));
  advice.textContent = outcome && (outcome.winners.includes(0) ? "You win 你赢了" : "You lose 你输了");
  play.disabled = hint.disabled = outcome !== null;
}

play.onclick = () => {
  game.play(0, JSON.parse(moves.value));
  letBotsMove();
};

hint.onclick = () => {
  const { move, text } = game.hint(0);
  if (move) moves.value = JSON.stringify(move);
  advice.textContent = text && `${text.en} ${text.zh}`;
};

letBotsMove();
