//! Dou Dizhu as a session.

mod options;
mod shapes;

use arena::{Agent, Game, Record};
use base::{Budget, Localize, Text, tr};
use deck::{Card, Seed};
use doudizhu::Suits;
use doudizhu_ai::endgame::MoveError;
use doudizhu_ai::{
    Action, Auction, Bot, DouDizhu, Event, GameError, Hint, Options, Phase, SEATS, Strategy, View,
    hint,
};
use doudizhu_split::{Hand, Notation, Play, Rank};

use self::options::TableOptions;
use self::shapes::{Claim, Declared, Laid, Legal, Move, Seen, Shown, SuitedPlay, ToBeat};
use crate::session::setup::Entry;
use crate::session::turns::Face;
use crate::{Code, Error, Playable, Result, Skill, TypedSession};

pub(crate) const GAME: Entry = Entry::of::<DouDizhuFace>();

/// What a hint spends if its budget has no limit.
const HINT_NODES: u64 = 6_000;

impl Playable for DouDizhu {
    type Bot = Strategy;
    type Agent = Box<dyn Agent<DouDizhu>>;
    type Hint = Hint;

    fn bot_named(name: &str) -> Result<Strategy> {
        name.parse().map_err(|error| Code::BadInput.because(error))
    }

    fn bot_for(skill: Skill) -> Strategy {
        let hard = if skill == Skill::Expert { Bot::Expert } else { Bot::Search };
        skill.pick(Bot::Greedy, Bot::Heuristic, hard).into()
    }

    fn searches(bot: Strategy) -> bool {
        bot.bot() == Bot::Search
    }

    fn agent(bot: Strategy, budget: &Budget) -> Self::Agent {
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

/// The engine's reason, without its letters for cards: a table shows no X, S or B.
fn refuse_cards(error: GameError) -> Error {
    match error {
        GameError::DoesNotBeat(_) => Code::Illegal.because(MoveError::TooLow),
        _ => Code::Illegal.because(error),
    }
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
        options.read()
    }

    fn write_options(options: &Options) -> TableOptions {
        TableOptions::of(options)
    }

    fn options_after(options: &Options, game: &DouDizhu) -> Option<Options> {
        Some(options.clone().after(game)).filter(|next| next != options)
    }

    fn new(record: &Record<DouDizhu>) -> DouDizhuFace {
        let suits = Suits::new(record.seed());
        let mut face = DouDizhuFace { suits, table: Default::default() };
        face.track(record.game(), &[], record.events());
        face
    }

    fn follow(&mut self, game: &DouDizhu, choice: &Move, events: &[Event]) {
        self.track(game, choice.cards(), events);
    }

    fn view(&self, view: &View, _: Option<&DouDizhu>) -> Seen {
        let seats = view.seats();
        let (mut bids, mut claims, mut is_called) = (vec![None; seats], vec![None; seats], false);
        for (seat, action) in view.bids() {
            is_called |= action == Action::Call;
            match action {
                _ if view.auction() == Auction::Bids => {
                    bids[seat] = Some(bid_of(&action).unwrap_or(0))
                }
                Action::Call => claims[seat] = Some(Claim::Call),
                Action::Rob => claims[seat] = Some(Claim::Rob),
                _ => claims[seat] = Some(if is_called { Claim::NoRob } else { Claim::NoCall }),
            }
        }
        let mut held = self.suits.hand(view.seat()).to_vec();
        let group = |play| {
            let cards = Suits::cards_of(play, &held);
            held.retain(|card| !cards.contains(card));
            cards
        };
        let count = |rank| (Notation::Standard.symbol(rank), view.unseen().count(rank));
        let hand = |seat| self.suits.hand(seat).to_vec();
        Seen {
            phase: view.phase(),
            hand: hand(view.seat()),
            groups: view.groups().into_iter().map(group).collect(),
            cards_left: view.cards_left()[..seats].to_vec(),
            bids,
            claims,
            landlord: view.landlord(),
            bottom: view.bottom().map(|_| self.suits.bottom().to_vec()),
            table: self.table[..seats].to_vec(),
            to_beat: view
                .to_beat()
                .map(|(seat, _)| ToBeat { seat, play: self.table[seat].clone() }),
            unseen: Rank::ALL.map(count).into(),
            bombs: view.bombs(),
            stake: view.stake(),
            factors: view.factors(),
            doubling: view.doubling()[..seats].to_vec(),
            open_hands: (0..seats)
                .map(|seat| (view.shows()[seat] > 1).then(|| hand(seat)))
                .collect(),
            spare: view.spare()[..seats].to_vec(),
            wild: view.wild(),
            score: view.score(),
            hands: view.final_hands().map(|_| (0..seats).map(hand).collect()),
            stack: view.stack(),
        }
    }

    fn public_view(&self, view: &View, ended: Option<&DouDizhu>) -> Option<Seen> {
        let unplayed = |rank| view.unseen().count(rank) + view.hand().count(rank);
        let unseen = Rank::ALL.map(|rank| (Notation::Standard.symbol(rank), unplayed(rank))).into();
        let mut seen = self.view(view, ended);
        if view.phase() == Phase::Doubling {
            seen.doubling.fill(1);
        }
        Some(Seen { hand: Vec::new(), groups: Vec::new(), unseen, ..seen })
    }

    fn legal(&self, view: &View, actions: &[Action]) -> Legal {
        let suited = |play| SuitedPlay::of(play, self.suits.hand(view.seat()));
        let factor =
            |action: &Action| if let Action::Double(by) = *action { Some(by) } else { None };
        Legal {
            pass: actions.contains(&Action::Pass),
            bids: actions.iter().filter_map(bid_of).collect(),
            call: actions.contains(&Action::Call),
            rob: actions.contains(&Action::Rob),
            show: actions.contains(&Action::Show),
            doubles: actions.iter().filter_map(factor).collect(),
            plays: actions.iter().filter_map(|action| action.play()).map(suited).collect(),
            hints: view.hints().into_iter().map(suited).collect(),
        }
    }

    fn event(&self, number: usize, event: &Event) -> Option<Shown> {
        let cards = self.suits.shown(number);
        Some(match *event {
            Event::Dealt { .. } => Shown::Dealt { cards: cards.to_vec() },
            Event::Bid { seat, bid, .. } => Shown::Bid { seat, bid },
            Event::Called { seat, called, .. } => Shown::Called { seat, called },
            Event::Robbed { seat, robbed, .. } => Shown::Robbed { seat, robbed },
            Event::Showed { seat, factor, .. } => Shown::Showed { seat, factor },
            Event::FaceUp { seat, .. } => Shown::FaceUp { seat, cards: cards.to_vec() },
            Event::Doubled { seat, factor, .. } => Shown::Doubled { seat, factor },
            Event::Wild { rank, .. } => Shown::Wild { rank },
            Event::Spared { seat, cards, .. } => Shown::Spared { seat, cards },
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
            Move::Call => return Ok(Action::Call),
            Move::Rob => return Ok(Action::Rob),
            Move::Show => return Ok(Action::Show),
            Move::Double(1) if view.phase() == Phase::Doubling => return Ok(Action::Pass),
            Move::Double(factor) => return Ok(Action::Double(*factor)),
            Move::Play(_) | Move::Declare(_) => choice.cards(),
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
        let ranks = Hand::from_cards(cards.iter().copied())
            .map_err(|error| Code::Illegal.because(error))?;
        let &Move::Declare(Declared { as_ranks, kind, body, .. }) = choice else {
            return view.action_for(ranks).map_err(refuse_cards);
        };
        let plays = view.readings(ranks).map_err(refuse_cards)?;
        let fitting = as_ranks.map(|meant| view.wild_rules().readings_as(ranks, meant));
        let is_meant = |play: &Play| {
            fitting.as_ref().is_none_or(|fitting| fitting.contains(play))
                && kind.is_none_or(|kind| kind == (*play).into())
                && body.is_none_or(|body| body == play.body())
        };
        plays.into_iter().find(is_meant).map(Action::Play).ok_or_else(|| {
            Code::Illegal.because(tr!(
                "these cards cannot be played now in the reading that was declared",
                "这些牌现在不能当作所声明的那一手出"
            ))
        })
    }

    fn write_move(&self, view: &View, action: &Action) -> Move {
        let cards = |play| Suits::cards_of(play, self.suits.hand(view.seat()));
        match *action {
            Action::Bid(bid) => Move::Bid(bid),
            Action::Call => Move::Call,
            Action::Rob => Move::Rob,
            Action::Show => Move::Show,
            Action::Double(factor) => Move::Double(factor),
            Action::Play(play) if play.has_wild_rules() => Move::Declare(Declared {
                cards: cards(play),
                as_ranks: Some(play.as_cards()),
                kind: Some(play.into()),
                body: Some(play.body()),
            }),
            Action::Play(play) => Move::Play(cards(play)),
            _ => Move::Pass,
        }
    }

    fn hint(
        session: &TypedSession<DouDizhu>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<(Action, Option<Text>)> {
        let budget = budget.or_nodes(HINT_NODES);
        let hint = session.hint(seat, &budget, seed)?;
        let Some(&best) = hint.choices().first() else {
            return Ok((session.bot_move(seat, Bot::Search.into(), &budget)?, None));
        };
        let (percent, deals) = ((100.0 * best.win_rate).round(), best.samples);
        let text = match best.points {
            Some(points) => tr!(
                "this won {percent}% of {deals} sampled deals, and {points:+.1} points a deal",
                "这样选在 {deals} 次模拟中胜率 {percent}%，平均每局 {points:+.1} 分",
            ),
            None => tr!(
                "this won {percent}% of {deals} sampled deals",
                "这一手在 {deals} 次模拟中胜率 {percent}%",
            ),
        };
        let explained = |reason: &Text| {
            Text::each(|lang| {
                let (reason, text) = (reason.localized(lang), text.localized(lang));
                tr!(lang, "{reason} ({text})", "{reason}（{text}）")
            })
        };
        Ok((best.action, Some(hint.reason(best.action).map_or_else(|| text.clone(), explained))))
    }
}
