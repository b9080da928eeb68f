//! The conversation of a terminal game.

use arena::Game;
use base::{Lang, Localize, tr};
use doudizhu_ai::{Action, Auction, DouDizhu, Event, Phase, Strategy, View};
use doudizhu_split::{Hand, Notation, Rank};
use paiju::ddz::screen;
use paiju::text::{layout, style};
use paiju::{Effort, Result, TypedSession};

use super::typing;
use crate::conversation::{Conversation, Heard, Line};
use crate::saved::SaveFile;
use crate::{Console, on_ctrl_c};

const HINTS_SHOWN: usize = 5;

pub(super) struct Table {
    pub(super) session: TypedSession<DouDizhu>,
    pub(super) file: SaveFile,
    /// The bot in each seat that has one.
    pub(super) bots: Vec<Option<Strategy>>,
    pub(super) effort: Effort,
    pub(super) names: Vec<String>,
    pub(super) notation: Notation,
    /// How many events have been shown.
    pub(super) told: usize,
    pub(super) offer: Offer,
    /// Whether the hand is shown in groups (理牌).
    pub(super) is_grouped: bool,
}

/// What the next line may refer to.
pub(super) enum Offer {
    None,
    /// The suggestion at this place in the cycle.
    Hint(usize),
    /// The readings of the cards that were typed.
    Readings(Vec<Action>),
}

impl Conversation for Table {
    const DOES_Q_QUIT: bool = false;

    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        loop {
            self.show_news(console)?;
            let Some(seat) = self.session.game().turn() else { return Ok(false) };
            let Some(bot) = self.bots[seat] else { return self.show_table(console).map(|_| true) };
            let action = self.session.bot_move(seat, bot, &self.effort.budget(on_ctrl_c()))?;
            // A move whose search was cut short is not made, so a resumed game is the same game.
            if console.is_interrupted() {
                return Ok(false);
            }
            self.session.play(action)?;
            self.file.save(self.session.record().to_text())?;
        }
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        let (view, lang, notation) = (self.view(), console.lang, self.notation);
        let (word, is_playing) = (line.folded.as_str(), view.phase() == Phase::Playing);
        let actions = match (&self.offer, word) {
            (Offer::Readings(actions), _) if word.len() < 3 && word.parse::<usize>().is_ok() => {
                let (count, number) = (actions.len(), word.parse::<usize>().unwrap_or(0));
                actions.get(number.wrapping_sub(1)).map(|&action| vec![action]).ok_or_else(|| {
                    tr!(
                        lang,
                        "type a number from 1 to {count}, or press Enter to go back",
                        "请输入 1 到 {count} 的序号，或按回车重选"
                    )
                })
            }
            (&Offer::Hint(place), "y" | "yes" | "出" | "出牌") => {
                Ok(vec![Action::Play(view.hints()[place])])
            }
            (_, "n" | "next" | "换") if is_playing => return self.suggest(&view, console),
            (_, "g" | "group" | "arrange" | "理牌") => {
                self.is_grouped = !self.is_grouped;
                return self.show_table(console);
            }
            (_, "c" | "counter" | "记牌" | "记牌器") => return self.show_table(console),
            (_, "") if view.legal_actions() != [Action::Pass] => Ok(Vec::new()),
            _ if line.is_hint() => return self.show_hint(view.seat(), console),
            _ => typing::actions(&view, line, lang, notation),
        };
        match actions.as_deref() {
            Err(fault) => Ok(Heard::Refused(fault.clone())),
            Ok([]) => self.show_table(console),
            Ok(&[action]) => match self.session.play(action) {
                Ok(_) => self.file.save(self.session.record().to_text()).map(|()| Heard::Moved),
                Err(error) => Ok(Heard::Refused(error.text.localized(lang))),
            },
            Ok(readings) => self.ask_for_a_reading(readings, console),
        }
    }

    fn help(&self, lang: Lang) -> String {
        let [straight, rocket] = ["6789X", "SB"].map(|cards| {
            Notation::Standard.parse(cards).unwrap_or_default().display(self.notation)
        });
        let options = self.session.record().options();
        let goal = match options.players() {
            2 => lang.pick(
                "The landlord must play every card. The peasant wins with a card left for each call and rob.",
                "地主要出完所有的牌；每叫、抢一次地主，农民就可以多剩一张（让牌）。",
            ),
            _ => lang.pick(
                "The landlord plays alone against two peasants. The first empty hand wins for its side.",
                "地主一人对两个农民，谁先出完牌，谁那一方获胜。",
            ),
        };
        let bids = options.auction() == Auction::Bids;
        let lines = [
            (bids, ["1, 2, 3", "1、2、3"], tr!(lang, "bid to be the landlord", "叫分")),
            (!bids, ["y", "y"], tr!(lang, "call or rob, to be the landlord", "叫地主、抢地主")),
            (options.show(), ["y", "y"], tr!(lang, "show your hand", "明牌")),
            (
                options.doubling(),
                ["2, 4", "2、4"],
                tr!(lang, "double your account", "加倍、超级加倍"),
            ),
            (
                true,
                ["3334"; 2],
                tr!(
                    lang,
                    "play cards, in any order; {straight} is a straight, and {rocket} the rocket",
                    "出牌，顺序不限；{straight} 是顺子，{rocket} 是火箭"
                ),
            ),
            (
                options.wild().is_some(),
                ["6657=6665"; 2],
                tr!(
                    lang,
                    "say what a wild stands for; or type 6665, and a wild fills in",
                    "指定癞子当什么；也可以直接输入 6665，缺的牌由癞子补上"
                ),
            ),
            (
                true,
                ["p, pass", "p、过"],
                tr!(
                    lang,
                    "pass; Enter does too when nothing else is legal",
                    "不叫或不出；要不起时直接回车也可以"
                ),
            ),
            (
                true,
                ["h, hint", "h、提示"],
                tr!(lang, "rank your options by how often they win", "按胜率列出可选的出法"),
            ),
            (
                true,
                ["n, next", "n、换"],
                tr!(lang, "suggest one play after another; y plays it", "逐个提示可出的牌；y 打出"),
            ),
            (
                true,
                ["g, group", "g、理牌"],
                tr!(
                    lang,
                    "show your hand in groups, or in order again",
                    "把手牌分组显示，或恢复按大小排列"
                ),
            ),
            (
                true,
                ["c, counter", "c、记牌"],
                tr!(lang, "show the table and the card counter again", "重新显示牌桌和记牌器"),
            ),
            (
                true,
                ["quit", "退出"],
                tr!(lang, "leave; Q alone is a queen", "离开（也可输入 quit；单独的 Q 是一张牌）"),
            ),
        ];
        let rows = lines.into_iter().filter(|(applies, ..)| *applies);
        let rows =
            rows.map(|(_, [en, zh], effect)| vec![format!("  {}", lang.pick(en, zh)), effect]);
        format!("{goal}\n{}", layout::table("<<", &Vec::from_iter(rows)))
    }
}

impl Table {
    /// The view of the seat to act.
    fn view(&self) -> View {
        self.session.game().view(self.session.game().turn().unwrap_or(0))
    }

    fn show_news(&mut self, console: &Console) -> Result<()> {
        let viewer = self.bots.iter().position(Option::is_none).unwrap_or(0);
        let events = self.session.record().events();
        let news = &events[std::mem::replace(&mut self.told, events.len())..];
        for event in news.iter().filter_map(|event| DouDizhu::reveal(event, viewer)) {
            let text = event.text(console.lang, self.notation, &self.names);
            console.show(match event {
                Event::Ended { score, hands, .. } => {
                    let row = |seat: usize| {
                        let (name, cards) = (&self.names[seat], hands[seat].display(self.notation));
                        vec![
                            format!("  {name}"),
                            format!("{:+}", score.points()[seat]),
                            cards.to_string(),
                        ]
                    };
                    let style = if score.points()[viewer] > 0 { style::GOOD } else { style::BAD };
                    style::paint(style, text)
                        + "\n"
                        + &layout::table("<><", &Vec::from_iter((0..self.names.len()).map(row)))
                }
                Event::Passed { .. } | Event::Showed { factor: 1, .. } => {
                    style::paint(style::QUIET, text)
                }
                _ => text,
            })?;
        }
        Ok(())
    }

    fn show_table(&mut self, console: &Console) -> Result<Heard> {
        self.offer = Offer::None;
        let (view, lang, notation) = (&self.view(), console.lang, self.notation);
        let mut lines = vec![String::new()];
        if view.landlord().is_some() {
            lines.push(self.standing(view, lang));
            lines.push(screen::counter(view, lang, notation));
        }
        for seat in (0..view.seats()).filter(|&seat| seat != view.seat()) {
            if let Some(hand) = view.open_hand(seat).filter(|hand| !hand.is_empty()) {
                let (name, cards) = (&self.names[seat], self.spread(hand, view));
                lines.push(tr!(lang, "{name} shows {cards}", "{name}的明牌 {cards}"));
            }
        }
        if !view.hand().is_empty() {
            let groups =
                || view.groups().into_iter().map(|play| play.display(notation).to_string());
            let hand = match self.is_grouped {
                true => style::paint(style::HEADING, Vec::from_iter(groups()).join("  ")),
                false => self.spread(view.hand(), view),
            };
            lines.push(tr!(lang, "Hand    {hand}", "手牌    {hand}"));
        }
        lines.push(screen::task(view, &self.names, lang, notation));
        console.show(lines.join("\n")).map(|()| Heard::Shown)
    }

    /// Each seat's role and cards, the stake and the wild rank.
    fn standing(&self, view: &View, lang: Lang) -> String {
        let seat = |seat: usize| {
            let (name, left) = (&self.names[seat], view.cards_left()[seat]);
            let mut role = match (view.landlord() == Some(seat), view.spare()[seat]) {
                (true, _) => tr!(lang, "landlord", "地主"),
                (_, 0) => tr!(lang, "peasant", "农民"),
                (_, spare) => tr!(lang, "peasant, wins at {spare}", "农民，剩 {spare} 张即胜"),
            };
            if let factor @ 2.. = view.doubling()[seat] {
                role += &format!(" ×{factor}");
            }
            tr!(lang, "{name} ({role}): {left}", "{name}（{role}）{left} 张")
        };
        let (mut parts, stake) = (Vec::from_iter((0..view.seats()).map(seat)), view.stake());
        parts.push(tr!(lang, "Stake: {stake}", "当前 {stake} 分"));
        if let Some(wild) = view.wild() {
            let wild = self.notation.symbol(wild.rank());
            parts.push(tr!(lang, "Wild: {wild}", "癞子 {wild}"));
        }
        parts.join("   ")
    }

    /// The cards in order, with any wilds apart at the end.
    fn spread(&self, cards: Hand, view: &View) -> String {
        let symbol = |rank: Rank| self.notation.symbol(rank).to_string();
        let spaced = |cards: Hand| Vec::from_iter(cards.cards().map(symbol)).join(" ");
        let wilds = view.wild().map_or(Hand::EMPTY, |wild| wild.cards_in(cards));
        let plain = style::paint(style::HEADING, spaced(cards - wilds));
        match wilds.is_empty() {
            true => plain,
            false => {
                format!("{plain}  {}", style::paint(style::UNSURE, format!("[{}]", spaced(wilds))))
            }
        }
    }

    /// Offers the next play of the hint cycle.
    fn suggest(&mut self, view: &View, console: &Console) -> Result<Heard> {
        let (hints, lang) = (view.hints(), console.lang);
        if hints.is_empty() {
            return console
                .show(screen::task(view, &self.names, lang, self.notation))
                .map(|()| Heard::Shown);
        }
        let place = if let Offer::Hint(last) = self.offer { (last + 1) % hints.len() } else { 0 };
        self.offer = Offer::Hint(place);
        let (number, count, play) =
            (place + 1, hints.len(), screen::described(hints[place], lang, self.notation));
        let text = tr!(
            lang,
            "Suggestion {number} of {count}: {play}. Type y to play it, or n for the next.",
            "提示 {number}/{count}：{play}。y 打出，n 换一个。"
        );
        console.show(text).map(|()| Heard::Shown)
    }

    fn ask_for_a_reading(&mut self, readings: &[Action], console: &Console) -> Result<Heard> {
        let lang = console.lang;
        let plays = (1..).zip(readings.iter().filter_map(|action| action.play()));
        let row = |(number, play)| {
            format!("\n  {number}  {}", screen::described(play, lang, self.notation))
        };
        let rows = String::from_iter(plays.map(row));
        self.offer = Offer::Readings(readings.to_vec());
        let text = tr!(
            lang,
            "Which do you mean? Type its number, or press Enter to go back.{rows}",
            "要当作哪一手？请输入序号，或按回车重选。{rows}"
        );
        console.show(text).map(|()| Heard::Shown)
    }

    fn show_hint(&self, seat: usize, console: &Console) -> Result<Heard> {
        let record = self.session.record();
        let seed = record.seed().derive(record.moves().len() as u64);
        let hint = self.session.hint(seat, &console.context().budget(None), seed)?;
        console
            .show(screen::advice(&hint, HINTS_SHOWN, console.lang, self.notation))
            .map(|()| Heard::Shown)
    }
}
