//! The words for hands, plays and endgame positions.

use std::fmt::Display;

use base::{Lang, tr};
use doudizhu_ai::endgame::{Position, Verdict};
use doudizhu_split::{Notation, Play};

use crate::text::{layout, style};

/// A play's cards, or `"pass"`, as JSON has them.
pub(super) fn cards_or_pass(play: Option<Play>, notation: Notation) -> String {
    play.map_or("pass".to_owned(), |play| play.cards().display(notation).to_string())
}

/// A hand as it was read. Any notation but the standard is named, since its letters clash.
pub(super) fn as_read(cards: impl Display, notation: Notation, lang: Lang) -> String {
    match notation {
        Notation::Standard => cards.to_string(),
        _ => tr!(lang, "{cards} ({notation} notation)", "{cards}（{notation} 记法）"),
    }
}

/// A count and its English noun, such as "1 play" or "2 plays".
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What a game from elsewhere calls its seats, the landlord's first.
pub(super) fn role_names(lang: Lang) -> [&'static str; 3] {
    lang.pick(
        ["the landlord", "the first peasant", "the second peasant"],
        ["地主", "地主下家", "地主上家"],
    )
}

/// The language and the notation to answer in.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub(super) lang: Lang,
    pub(super) notation: Notation,
}

impl Voice {
    /// A row for each seat, and one for any wild rank.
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
            let hand = as_read(hand.display(self.notation), self.notation, lang);
            vec![self.seat(seat, position).to_owned(), hand, doing]
        });
        let wild = position.wild_rules().wild().map(|wild| {
            let rank = self.notation.symbol(wild.rank());
            vec![lang.pick("Wild", "癞子").to_owned(), rank.to_string()]
        });
        layout::table("<<<", &Vec::from_iter(rows.chain(wild)))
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

    /// The moves of `line`, in a column for each seat.
    pub(super) fn line(self, position: &Position, line: &[Option<Play>]) -> String {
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

    /// A move, with its kind if its cards have several readings.
    pub(super) fn text_move(self, play: Option<Play>, position: &Position) -> String {
        match play {
            None => self.lang.pick("pass", "不出").to_owned(),
            Some(play) if position.wild_rules().readings(play.cards()).len() > 1 => {
                self.named(play)
            }
            Some(play) => play.display(self.notation).to_string(),
        }
    }

    /// A play and its kind.
    pub(super) fn named(self, play: Play) -> String {
        let (cards, kind) = (play.display(self.notation), play.name(self.lang));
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
