//! The conversation of a terminal game.

use arena::Game;
use base::{Lang, Localize, tr};
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Phase, SEATS, View};
use doudizhu_split::{Hand, Notation};
use paiju::ddz::screen;
use paiju::ddz::typed::{is_pass, read_bid};
use paiju::text::{layout, style};
use paiju::{Effort, Result, TypedSession};

use crate::conversation::{Conversation, Heard, Line};
use crate::saved::SaveFile;
use crate::{Console, on_ctrl_c};

const HINTS_SHOWN: usize = 5;

pub(super) struct Table {
    pub(super) session: TypedSession<DouDizhu>,
    pub(super) file: SaveFile,
    /// The bot in each seat that has one.
    pub(super) bots: Vec<Option<Bot>>,
    pub(super) effort: Effort,
    pub(super) names: [String; SEATS],
    pub(super) notation: Notation,
    /// How many events have been shown.
    pub(super) told: usize,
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
        let with_help =
            |fault: String| tr!(lang, "{fault} (? for help)", "{fault}（输入 ? 查看帮助）");
        let with = |cards| view.action_for(cards).map_err(|error| error.text(lang, notation));
        let action = match line.folded.as_str() {
            "" if view.legal_actions() == [Action::Pass] => with(Hand::EMPTY),
            "" | "c" | "counter" | "记牌" | "记牌器" => return self.show_table(console),
            _ if line.is_hint() => return self.show_hint(view.seat(), console),
            word if is_pass(word) => with(Hand::EMPTY),
            word if view.phase() == Phase::Bidding => match read_bid(word) {
                Some(0) => with(Hand::EMPTY),
                Some(bid) => Ok(Action::Bid(bid)),
                None => Err(with_help(tr!(
                    lang,
                    "type 1, 2 or 3 to bid, or p to pass",
                    "叫分请输入 1、2、3，不叫请输入 p"
                ))),
            },
            _ => match notation.parse(&line.typed) {
                Ok(Hand::EMPTY) => return self.show_table(console),
                Ok(cards) => with(cards),
                Err(error) => Err(with_help(error.localized(lang))),
            },
        };
        let play = |action| {
            self.session.play(action).map(drop).map_err(|error| error.text.localized(lang))
        };
        match action.and_then(play) {
            Ok(()) => self.file.save(self.session.record().to_text()).map(|()| Heard::Moved),
            Err(fault) => Ok(Heard::Refused(fault)),
        }
    }

    fn help(&self, lang: Lang) -> String {
        let [straight, rocket] = ["6789X", "SB"].map(|cards| {
            Notation::Standard.parse(cards).unwrap_or_default().display(self.notation)
        });
        tr!(
            lang,
            "The landlord plays alone against two peasants. The first empty hand wins for its side.\n\
             \x20 1, 2, 3     bid to be the landlord\n\
             \x20 3334        play cards, in any order; {straight} is a straight, and {rocket} the rocket\n\
             \x20 p, pass     pass; Enter does too when nothing else is legal\n\
             \x20 h, hint     rank your options by how often they win\n\
             \x20 c, counter  show the table and the card counter again\n\
             \x20 quit        leave; Q alone is a queen",
            "地主一人对两个农民，谁先出完牌，谁那一方获胜。\n\
             \x20 1、2、3  叫分\n\
             \x20 3334     出牌，顺序不限；{straight} 是顺子，{rocket} 是火箭\n\
             \x20 p、过    不叫或不出；要不起时直接回车也可以\n\
             \x20 h、提示  按胜率列出可选的出法\n\
             \x20 c、记牌  重新显示牌桌和记牌器\n\
             \x20 退出     离开（也可输入 quit；单独的 Q 是一张牌）",
        )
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
                        + &layout::table("<><", &Vec::from_iter((0..SEATS).map(row)))
                }
                Event::Passed { .. } => style::paint(style::QUIET, text),
                _ => text,
            })?;
        }
        Ok(())
    }

    fn show_table(&self, console: &Console) -> Result<Heard> {
        let (view, lang, notation) = (&self.view(), console.lang, self.notation);
        let cards: Vec<String> =
            view.hand().cards().map(|rank| notation.symbol(rank).to_string()).collect();
        let hand = style::paint(style::HEADING, cards.join(" "));
        let mut lines = vec![String::new()];
        if view.phase() == Phase::Playing {
            let seats = (0..SEATS).map(|seat| {
                let (name, left) = (&self.names[seat], view.cards_left()[seat]);
                let role = match view.landlord() == Some(seat) {
                    true => lang.pick("landlord", "地主"),
                    false => lang.pick("peasant", "农民"),
                };
                tr!(lang, "{name} ({role}): {left}", "{name}（{role}）{left} 张")
            });
            let (seats, stake) = (seats.collect::<Vec<_>>().join("   "), view.stake());
            lines.push(tr!(lang, "{seats}   Stake: {stake}", "{seats}   当前 {stake} 分"));
            lines.push(screen::counter(view, lang, notation));
        }
        lines.push(tr!(lang, "Hand    {hand}", "手牌    {hand}"));
        lines.push(screen::task(view, &self.names, lang, notation));
        console.show(lines.join("\n")).map(|()| Heard::Shown)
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
