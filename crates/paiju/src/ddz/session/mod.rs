//! Dou Dizhu as a session.

mod shapes;

use arena::{Agent, Game, Record};
use base::{Budget, Localize, Text, tr};
use deck::{Card, Seed};
use doudizhu::Suits;
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Hint, Options, SEATS, View, hint};
use doudizhu_split::{Hand, Notation, Rank, RuleSet};
use serde::Deserialize;

use self::shapes::{Laid, Legal, Move, Seen, Shown, SuitedPlay, TableOptions, ToBeat};
use crate::session::setup::Entry;
use crate::session::turns::Face;
use crate::{Code, Playable, Result, Skill, TypedSession, to_json};

pub(crate) const GAME: Entry = Entry::of::<DouDizhuFace>();

/// What a hint spends if its budget has no limit.
const HINT_NODES: u64 = 6_000;

impl Playable for DouDizhu {
    type Bot = Bot;
    type Agent = Box<dyn Agent<DouDizhu>>;
    type Hint = Hint;

    fn bot_named(name: &str) -> Result<Bot> {
        name.parse().map_err(|error| Code::BadInput.because(error))
    }

    fn bot_for(skill: Skill) -> Bot {
        skill.pick(Bot::Greedy, Bot::Heuristic, Bot::Search)
    }

    fn searches(bot: Bot) -> bool {
        bot == Bot::Search
    }

    fn agent(bot: Bot, budget: &Budget) -> Self::Agent {
        bot.agent(budget.clone())
    }

    fn hint(
        session: &TypedSession<Self>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<Hint> {
        hint(&session.game().view(seat), budget, seed).map_err(|error| Code::Failed.because(error))
    }
}

#[derive(Clone)]
struct DouDizhuFace {
    suits: Suits,
    /// What lies before each seat.
    table: [Option<Laid>; SEATS],
}

fn bid_of(action: &Action) -> Option<u8> {
    if let Action::Bid(bid) = *action { Some(bid) } else { None }
}

impl DouDizhuFace {
    /// Keeps the suits and the table up to date. A play among the `events` is of the `chosen` cards.
    fn track(&mut self, game: &DouDizhu, chosen: &[Card], events: &[Event]) {
        for event in events {
            self.suits.follow(event, chosen);
            match *event {
                Event::Played { seat, play, .. } => {
                    let is_lead =
                        !self.table.iter().any(|laid| matches!(laid, Some(Laid::Play(_))));
                    if is_lead {
                        self.table = Default::default();
                    }
                    self.table[seat] = Some(Laid::Play(SuitedPlay::of(play, chosen)));
                }
                Event::Passed { seat, .. } => self.table[seat] = Some(Laid::Pass),
                _ => {}
            }
        }
        if let Some(seat) = game.turn() {
            self.table[seat] = None;
        }
    }
}

impl Face for DouDizhuFace {
    type Game = DouDizhu;
    type Options = TableOptions;
    type View = Seen;
    type Legal = Legal;
    type Event = Shown;
    type Move = Move;

    fn read_options(options: &TableOptions) -> Result<Options> {
        Ok(Options::default().with_rule_set(options.rules))
    }

    fn write_options(options: &Options) -> TableOptions {
        TableOptions { rules: RuleSet::deserialize(&to_json(options)["rules"]).unwrap_or_default() }
    }

    fn new(record: &Record<DouDizhu>) -> DouDizhuFace {
        let suits = Suits::new(record.seed());
        let mut face = DouDizhuFace { suits, table: Default::default() };
        face.track(record.game(), &[], record.events());
        face
    }

    fn follow(&mut self, game: &DouDizhu, choice: &Move, events: &[Event]) {
        self.track(game, if let Move::Play(cards) = choice { cards } else { &[] }, events);
    }

    fn view(&self, view: &View, _: Option<&DouDizhu>) -> Seen {
        let mut bids = [None; SEATS];
        for (seat, action) in view.bids() {
            bids[seat] = Some(bid_of(&action).unwrap_or(0));
        }
        let count = |rank| (Notation::Standard.symbol(rank), view.unseen().count(rank));
        let hand = |seat| self.suits.hand(seat).to_vec();
        Seen {
            phase: view.phase(),
            hand: hand(view.seat()),
            cards_left: view.cards_left(),
            bids,
            landlord: view.landlord(),
            bottom: view.bottom().map(|_| self.suits.bottom().to_vec()),
            table: self.table.clone(),
            to_beat: view
                .to_beat()
                .map(|(seat, _)| ToBeat { seat, play: self.table[seat].clone() }),
            unseen: Rank::ALL.map(count).into(),
            bombs: view.bombs(),
            stake: view.stake(),
            score: view.score(),
            hands: view.final_hands().map(|_| std::array::from_fn(hand)),
        }
    }

    fn legal(&self, view: &View, actions: &[Action]) -> Legal {
        let plays = actions.iter().filter_map(|action| action.play());
        Legal {
            pass: actions.contains(&Action::Pass),
            bids: actions.iter().filter_map(bid_of).collect(),
            plays: plays.map(|play| SuitedPlay::of(play, self.suits.hand(view.seat()))).collect(),
        }
    }

    fn event(&self, number: usize, event: &Event) -> Option<Shown> {
        let cards = self.suits.shown(number);
        Some(match *event {
            Event::Dealt { .. } => Shown::Dealt { cards: cards.to_vec() },
            Event::Bid { seat, bid, .. } => Shown::Bid { seat, bid },
            Event::Redeal => Shown::Redeal,
            Event::Landlord { seat, bid, .. } => {
                Shown::Landlord { seat, bid, bottom: cards.to_vec() }
            }
            Event::Played { seat, play, left, .. } => {
                Shown::Played { seat, play: SuitedPlay::of(play, cards), left }
            }
            Event::Passed { seat, .. } => Shown::Passed { seat },
            _ => return None,
        })
    }

    fn read_move(&self, view: &View, choice: &Move) -> Result<Action> {
        let cards = match choice {
            Move::Pass => return Ok(Action::Pass),
            Move::Bid(bid) => return Ok(Action::Bid(*bid)),
            Move::Play(cards) => cards,
        };
        if cards.is_empty() {
            return Err(
                Code::Illegal.because(tr!("choose some cards, or pass", "请选牌，或选择不出"))
            );
        }
        let mut held = self.suits.hand(view.seat()).to_vec();
        for card in cards {
            let position = held.iter().position(|held| held == card).ok_or_else(|| {
                let chinese = card.chinese();
                Code::Illegal
                    .because(tr!("the hand has no {card} to play", "手里没有可出的{chinese}"))
            })?;
            held.remove(position);
        }
        let ranks =
            Hand::from_cards(cards.clone()).map_err(|error| Code::Illegal.because(error))?;
        view.action_for(ranks).map_err(|error| Code::Illegal.because(error))
    }

    fn write_move(&self, view: &View, action: &Action) -> Move {
        match *action {
            Action::Bid(bid) => Move::Bid(bid),
            Action::Play(play) => Move::Play(Suits::cards_of(play, self.suits.hand(view.seat()))),
            _ => Move::Pass,
        }
    }

    fn hint(
        session: &TypedSession<DouDizhu>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<(Action, Option<Text>)> {
        let is_limited = budget.time().is_some() || budget.nodes().is_some();
        let budget =
            if is_limited { budget.clone() } else { budget.clone().with_nodes(HINT_NODES) };
        let Some(&best) = session.hint(seat, &budget, seed)?.choices().first() else {
            return Ok((session.bot_move(seat, Bot::Search, &budget)?, None));
        };
        let (percent, deals) = ((100.0 * best.win_rate).round(), best.samples);
        let text = tr!(
            "this won {percent}% of {deals} sampled deals",
            "这一手在 {deals} 次模拟中胜率 {percent}%",
        );
        Ok((best.action, Some(text)))
    }
}
