//! A review in words: each fault in its place, and then how each player did.

use base::{Lang, Localize, tr};
use doudizhu_ai::Grade;

use super::{ReviewAnswer, ReviewedBid, ReviewedMove};
use crate::text::{layout, seed_line, style};
use crate::{Answer, Status};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const FAULTS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

impl Answer for ReviewAnswer {
    fn styled(&self, lang: Lang) -> String {
        let notable = self.moves.iter().filter(|it| it.grade.is_fault() || it.missed_win.is_some());
        let bids = self.bids.iter().filter(|bid| bid.grade.is_fault());
        let mut parts = Vec::from_iter(bids.map(|bid| self.remarks_on_bid(bid, lang) + "\n"));
        parts.extend(notable.map(|reviewed| self.remarks(reviewed, lang) + "\n"));
        match (self.moves.is_empty(), parts.is_empty()) {
            (true, _) => {
                parts.push(tr!(lang, "There is no play to review.", "没有可以复盘的出牌。"))
            }
            (_, true) => parts.push(tr!(lang, "No mistake was found.\n", "没有发现失误。\n")),
            _ => {}
        }
        parts.extend((!self.moves.is_empty()).then(|| self.summary(lang)));
        if let skipped @ 1.. = self.skipped {
            let warning = tr!(
                lang,
                "The review was stopped, with {skipped} of the moves left out.",
                "复盘中途停止，还有 {skipped} 手没有分析。"
            );
            parts.push(style::paint(style::UNSURE, warning));
        }
        parts.push(seed_line(self.seed, lang));
        parts.join("\n")
    }

    fn status(&self) -> Status {
        Status::complete_if(self.skipped == 0)
    }
}

impl ReviewAnswer {
    fn name(&self, seat: usize, lang: Lang) -> String {
        let name = self.names[seat].localized(lang);
        let is_shared = self.names.iter().filter(|&other| *other == self.names[seat]).count() > 1;
        match (self.landlord == Some(seat) && !self.players.is_empty(), is_shared) {
            (true, _) => tr!(lang, "{name} (landlord)", "{name}（地主）"),
            (_, true) => tr!(lang, "{name} (seat {seat})", "{name}（{seat} 号位）"),
            _ => name,
        }
    }

    fn heading(&self, number: usize, seat: usize, played: &str, lang: Lang) -> String {
        let name = self.name(seat, lang);
        let heading =
            tr!(lang, "Move {number}, {name}: {played}", "第 {number} 手，{name}：{played}");
        style::paint(style::HEADING, heading)
    }

    fn remarks_on_bid(&self, bid: &ReviewedBid, lang: Lang) -> String {
        let (ReviewedBid { hand, points_lost, .. }, grade) = (bid, painted(bid.grade, lang));
        let lines = [
            self.heading(bid.number, bid.seat, &bid.said.localized(lang), lang),
            style::paint(style::QUIET, tr!(lang, "Held {hand}", "手牌 {hand}")),
            tr!(
                lang,
                "{grade}: it costs {points_lost:.1} points on average",
                "{grade}：平均少得 {points_lost:.1} 分"
            ),
            lang.pick(&bid.reason, &bid.reason_zh).clone(),
        ];
        lines.join("\n  ")
    }

    fn remarks(&self, reviewed: &ReviewedMove, lang: Lang) -> String {
        let ReviewedMove { number, seat, hand, grade, win_rate, loss, actions, .. } = reviewed;
        let heading = self.heading(*number, *seat, &actions.played.text(lang, self.notation), lang);
        let task = match actions.to_beat.zip(reviewed.by) {
            Some((play, by)) => {
                let (cards, name) = (play.display(self.notation), self.name(by, lang));
                tr!(lang, "to beat {cards} from {name}", "要压{name}的 {cards}")
            }
            None => tr!(lang, "to lead", "先出"),
        };
        let left = Vec::from_iter(reviewed.cards_left.iter().map(usize::to_string)).join("/");
        let scene = tr!(
            lang,
            "Held {hand}, {task}. Cards left: {left}",
            "手牌 {hand}，{task}。各家张数：{left}"
        );
        let mut lines = vec![heading, style::paint(style::QUIET, scene)];
        if grade.is_fault() {
            let (grade, own, best) =
                (painted(*grade, lang), 100.0 * win_rate, 100.0 * (win_rate + loss));
            lines.push(tr!(
                lang,
                "{grade}: it wins {own:.0}% of the time, and the better move {best:.0}%",
                "{grade}：胜率 {own:.0}%，本可以有 {best:.0}%"
            ));
            lines.push(lang.pick(&reviewed.reason, &reviewed.reason_zh).clone());
        }
        lines.extend(actions.missed_win.map(|win| {
            let win = win.text(lang, self.notation);
            tr!(
                lang,
                "With all hands open, a forced win was there: {win}.",
                "如果三家都明牌，这里有必胜的走法：{win}。"
            )
        }));
        lines.join("\n  ")
    }

    /// A row for each seat: its choices, its faults, and its win rate move by move.
    fn summary(&self, lang: Lang) -> String {
        let heading = lang.pick(
            ["", "Choices", "Inaccuracies", "Mistakes", "Blunders", "Win rate"],
            ["", "有选择的手数", "欠佳", "失误", "严重失误", "胜率走势"],
        );
        let mut rows = vec![Vec::from(heading.map(|title| style::paint(style::HEADING, title)))];
        for seat in
            (0..self.names.len()).filter(|&seat| self.moves.iter().any(|it| it.seat == seat))
        {
            let moves = self.moves.iter().filter(|reviewed| reviewed.seat == seat);
            let bids = self.bids.iter().filter(|bid| bid.seat == seat).map(|bid| bid.grade);
            let grades = bids.chain(moves.clone().map(|reviewed| reviewed.grade));
            let count = |grade| grades.clone().filter(|&other| other == grade).count();
            let mut row = vec![self.name(seat, lang)];
            row.push((grades.clone().count() - count(Grade::Forced)).to_string());
            row.extend(FAULTS.map(|grade| count(grade).to_string()));
            row.push(moves.map(|it| BARS[((8.0 * it.win_rate) as usize).min(7)]).collect());
            rows.push(row);
        }
        layout::table("<>>>><", &rows)
    }
}

fn painted(fault: Grade, lang: Lang) -> String {
    let colour = if fault == Grade::Inaccuracy { style::UNSURE } else { style::BAD };
    style::paint(colour, fault.name(lang))
}
