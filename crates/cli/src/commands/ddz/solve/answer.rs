//! Showing a position and its solution.

use deck::Lang;
use doudizhu_ai::endgame::{Position, Solution, Verdict};
use doudizhu_split::{Notation, Play};
use serde::Serialize;

use crate::commands::ddz::game::as_read;
use crate::terminal::{layout, style};

/// The language and the notation to answer in.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub(super) lang: Lang,
    pub(super) notation: Notation,
}

#[derive(Serialize)]
pub(super) struct SolutionJson {
    verdict: Verdict,
    winning: Vec<String>,
    line: Vec<String>,
    undecided: Vec<String>,
    nodes: u64,
}

impl Voice {
    pub(super) fn json(self, solution: &Solution) -> SolutionJson {
        // Two readings of the same cards are one entry.
        let distinct = |plays: &[Option<Play>]| {
            let mut seen = std::collections::HashSet::new();
            let cards = plays.iter().map(|&play| self.json_move(play));
            cards.filter(|cards| seen.insert(cards.clone())).collect()
        };
        SolutionJson {
            verdict: solution.verdict,
            winning: distinct(&solution.winning),
            line: solution.line.iter().map(|&play| self.json_move(play)).collect(),
            undecided: distinct(&solution.undecided),
            nodes: solution.nodes,
        }
    }

    pub(super) fn json_move(self, play: Option<Play>) -> String {
        play.map_or("pass".to_owned(), |play| play.cards().display(self.notation).to_string())
    }

    /// The position, the verdict, the winning plays and the line.
    pub(super) fn report(self, position: &Position, solution: &Solution, all: bool) -> String {
        let lang = self.lang;
        let mut parts = vec![self.hands(position), self.verdict(position, solution.verdict)];
        let list = |plays: &[Option<Play>]| {
            let plays = plays.iter().map(|&play| self.text_move(play, position));
            Vec::from_iter(plays).join(lang.pick(", ", "、"))
        };
        let (winning, count) = (list(&solution.winning), solution.winning.len());
        parts.extend(match count {
            0 => None,
            1 if all && solution.undecided.is_empty() => {
                Some(tr!(lang, "The only winning play: {winning}", "唯一的必胜出法：{winning}"))
            }
            1 => Some(tr!(lang, "A winning play: {winning}", "一种必胜出法：{winning}")),
            _ => {
                Some(tr!(lang, "{count} winning plays: {winning}", "{count} 种必胜出法：{winning}"))
            }
        });
        if count > 0 && !solution.undecided.is_empty() {
            let open = list(&solution.undecided);
            parts.push(tr!(lang, "Not decided in time: {open}", "来不及判定：{open}"));
        }
        if !solution.line.is_empty() {
            parts.push(lang.pick("One way it can go:", "一种打法：").to_owned());
            parts.push(self.line(position, &solution.line));
        }
        parts.join("\n")
    }

    /// A row for each seat.
    pub(super) fn hands(self, position: &Position) -> String {
        let lang = self.lang;
        let rows = position.hands().iter().enumerate().map(|(seat, &hand)| {
            let doing = match position.to_beat() {
                Some((play, by)) if by == seat => {
                    let play = self.named(play);
                    tr!(lang, "played {play}", "出了 {play}")
                }
                _ if seat != position.turn() => String::new(),
                Some(_) => lang.pick("to move", "该出牌").to_owned(),
                None => lang.pick("leads", "先出").to_owned(),
            };
            let hand = as_read(hand, self.notation, lang);
            vec![self.seat(seat, position).to_owned(), hand, doing]
        });
        layout::table("<<<", &Vec::from_iter(rows))
    }

    /// The verdict for the side to move, as a sentence.
    pub(super) fn verdict(self, position: &Position, verdict: Verdict) -> String {
        let (lang, side) = (self.lang, self.side(position.turn(), position));
        let (style, word, rest) = match verdict {
            Verdict::Win => (
                style::GOOD,
                lang.pick("Win", "必胜"),
                tr!(lang, " for {side}, against any defence.", "：无论对方怎么出，{side}都能赢。"),
            ),
            Verdict::Lose => (
                style::BAD,
                lang.pick("Loss", "必败"),
                tr!(
                    lang,
                    " for {side}, against the best defence.",
                    "：只要对方不出错，{side}就会输。"
                ),
            ),
            Verdict::Unknown => (
                style::UNSURE,
                lang.pick("Unknown", "未知"),
                tr!(
                    lang,
                    ": the search was stopped. A larger --time or --nodes may decide it.",
                    "：搜索已停止。加大 --time 或 --nodes 也许能得出结论。"
                ),
            ),
        };
        style::paint(style, word) + &rest
    }

    /// A column for each seat.
    fn line(self, position: &Position, line: &[Option<Play>]) -> String {
        let players = position.hands().len();
        let seats = (0..players).map(|seat| style::paint(style::QUIET, self.seat(seat, position)));
        let mut cells = Vec::from_iter(seats);
        cells.resize(players + position.turn(), String::new());
        cells.extend(line.iter().map(|&play| self.text_move(play, position)));
        let end = line.iter().try_fold(*position, |at, &play| at.after(play));
        if end.is_ok_and(|end| !end.moves().is_empty()) {
            cells.push("…".to_owned());
        }
        let rows = cells.chunks(players).map(|row| [&[String::new()], row].concat());
        layout::table("<<<<", &Vec::from_iter(rows))
    }

    /// A move, with its kind if its cards alone leave that open.
    pub(super) fn text_move(self, play: Option<Play>, position: &Position) -> String {
        match play {
            None => self.lang.pick("pass", "不出").to_owned(),
            Some(play) if position.rules().readings(play.cards()).len() > 1 => self.named(play),
            Some(play) => play.display(self.notation).to_string(),
        }
    }

    /// A play and its kind.
    pub(super) fn named(self, play: Play) -> String {
        let (cards, kind) = (play.display(self.notation), play.kind().name(self.lang));
        tr!(self.lang, "{cards} ({kind})", "{cards}（{kind}）")
    }

    pub(super) fn seat(self, seat: usize, position: &Position) -> &'static str {
        match (seat, position.hands().len()) {
            (0, _) => self.lang.pick("Landlord", "地主"),
            (_, 2) => self.lang.pick("Peasant", "农民"),
            (1, _) => self.lang.pick("Peasant 1", "农民甲"),
            _ => self.lang.pick("Peasant 2", "农民乙"),
        }
    }

    pub(super) fn side(self, seat: usize, position: &Position) -> &'static str {
        match (seat, position.hands().len()) {
            (0, _) => self.lang.pick("the landlord", "地主"),
            (_, 2) => self.lang.pick("the peasant", "农民"),
            _ => self.lang.pick("the peasants", "农民"),
        }
    }
}
