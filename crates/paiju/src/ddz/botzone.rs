//! Both ends of Botzone's protocol for FightTheLandlord2: a player, and a judge that asks one.
//!
//! A player starts anew for each decision, and gets every request so far with its own earlier
//! responses. Cards are 0 to 53: four of each rank from the three up, and then the two jokers.

use base::{Text, tr};
use doudizhu_ai::{Action, DouDizhu, Event, HistoryError, Options, Phase, SEATS, Strategy, View};
use doudizhu_split::{Hand, Notation, Rank, RuleSet, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bot::{bid_of, choose, legal_bid};
use crate::matches::outside::{Asker, Protocol};
use crate::{Code, Context, Effort, Result, to_json};

const SMALL_JOKER: u8 = 52;
const BIG_JOKER: u8 = 53;

/// All that a player is told.
#[derive(Default, Serialize, Deserialize)]
struct Input {
    requests: Vec<Request>,
    #[serde(default)]
    responses: Vec<Response>,
    /// What the player asked to be handed back.
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Value>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "a request has `own` and `bid`, or `history`")]
enum Request {
    FirstPlay {
        own: Vec<u8>,
        publiccard: Vec<u8>,
        landlord: usize,
        pos: usize,
        #[serde(default)]
        finalbid: u8,
        history: [Vec<u8>; 2],
    },
    /// The plays of the other two since this player's last.
    Play {
        history: [Vec<u8>; 2],
    },
    Bid {
        own: Vec<u8>,
        bid: Vec<u8>,
    },
}

/// A bid, or cards.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Response {
    Bid(u8),
    Cards(Vec<u8>),
}

/// What a player prints.
#[derive(Debug, Serialize)]
pub struct Output {
    response: Response,
}

fn rank(card: u8) -> Option<Rank> {
    let index = match card {
        ..SMALL_JOKER => card / 4,
        SMALL_JOKER | BIG_JOKER => card - SMALL_JOKER + SMALL_JOKER / 4,
        _ => return None,
    };
    Some(Rank::ALL[usize::from(index)])
}

fn hand(cards: &[u8]) -> Option<Hand> {
    Hand::from_cards(cards.iter().map(|&card| rank(card)).collect::<Option<Vec<_>>>()?).ok()
}

/// Takes cards of the ranks of `wanted` out of `pool`, the earliest first.
fn take(wanted: Hand, pool: &mut Vec<u8>) -> Vec<u8> {
    let place = |wanted, pool: &[u8]| pool.iter().position(|&card| rank(card) == Some(wanted));
    wanted.cards().filter_map(|rank| Some(pool.remove(place(rank, pool)?))).collect()
}

/// The options of a match with a Botzone player, which knows no other rules than its own.
pub(super) fn with_its_rules(game: Options, asked: RuleSet) -> Result<Options> {
    match asked {
        RuleSet::Classic | RuleSet::Botzone => Ok(game.with_rule_set(RuleSet::Botzone)),
        _ => Err(Code::BadRequest
            .because(tr!(
                "a Botzone program plays by the botzone rules only",
                "Botzone 程序只能按 botzone 规则打"
            ))
            .at("rules")),
    }
}

/// Answers Botzone's `input` with the move of the bot called `bot`.
pub fn respond(input: &str, bot: Strategy, effort: &Effort, context: &Context) -> Result<Output> {
    let input: Input = serde_json::from_str(input).map_err(|cause| {
        Code::BadRequest
            .because(tr!("this is not Botzone's input: {cause}", "这不是 Botzone 的输入：{cause}"))
    })?;
    let (view, mut held) = input.view().ok_or_else(|| {
        Code::BadInput.because(tr!(
            "the requests and responses tell of no game: a card is not 0 to 53, is given too often, or is missing",
            "请求和回答对不上：有牌不在 0 到 53 之间、出现次数过多，或有缺失",
        ))
    })?;
    let view = view.map_err(|error| {
        Code::BadInput.because(Text::each(|lang| error.text(lang, Notation::Standard)))
    })?;
    let action = choose(&view, bot, effort, context)?;
    let response = match view.phase() {
        Phase::Bidding => Response::Bid(bid_of(action)),
        _ => Response::Cards(take(
            action.play().map(|play| play.cards()).unwrap_or_default(),
            &mut held,
        )),
    };
    Ok(Output { response })
}

impl Input {
    /// The player's view and its cards, or `None` if the input has the wrong shape.
    fn view(&self) -> Option<(Result<View, HistoryError>, Vec<u8>)> {
        let rules = Rules::new(RuleSet::Botzone);
        if let Request::Bid { own, bid } = self.requests.last()? {
            return Some((View::from_bids(rules, hand(own)?, bid), Vec::new()));
        }
        let first =
            self.requests.iter().position(|request| !matches!(request, Request::Bid { .. }))?;
        let Request::FirstPlay { own, publiccard, landlord, pos, .. } = &self.requests[first]
        else {
            return None;
        };
        let seat = (pos % SEATS + SEATS - landlord % SEATS) % SEATS;
        let mut held = [&own[..], if seat == 0 { publiccard } else { &[] }].concat();

        let mut turns = Vec::new();
        for (index, request) in self.requests.iter().enumerate().skip(first) {
            let (Request::FirstPlay { history, .. } | Request::Play { history }) = request else {
                return None;
            };
            turns.extend([hand(&history[0])?, hand(&history[1])?]);
            if index + 1 < self.requests.len() {
                let Response::Cards(played) = self.responses.get(index)? else { return None };
                held.retain(|card| !played.contains(card));
                turns.push(hand(played)?);
            }
        }
        // The first request has blanks for the seats that come after this one.
        let turns = &turns[SEATS - 1 - seat..];
        Some((View::from_history(rules, seat, hand(&held)?, Some(hand(publiccard)?), turns), held))
    }
}

/// Asks an outside program as Botzone's judge does. paiju's cards have no suits, so it makes up
/// the same ones each time that it tells the game.
#[derive(Default)]
pub(super) struct Judge {
    data: Option<Value>,
    /// The requests that the program has answered in this game.
    answered: usize,
}

impl Judge {
    /// A match makes forced moves without asking. Botzone asks for those too, and a program may keep
    /// count in its `data`, so this puts them to it late. Returns the request that is still open.
    fn catch_up(&mut self, input: Input, bot: &Asker) -> Value {
        let up_to = |count: usize, data: &Option<Value>| {
            let (requests, responses) =
                (input.requests[..count].to_vec(), input.responses[..count - 1].to_vec());
            to_json(Input { requests, responses, data: data.clone() })
        };
        for count in self.answered + 1..input.requests.len() {
            self.data = bot
                .ask(&up_to(count, &self.data))
                .ok()
                .and_then(|answer| answer.get("data").cloned());
        }
        self.answered = input.requests.len();
        up_to(self.answered, &self.data)
    }
}

impl Protocol<DouDizhu> for Judge {
    fn begin(&mut self, _: usize) {
        *self = Judge::default();
    }

    fn observe(&mut self, event: &Event) {
        if matches!(event, Event::Redeal) {
            *self = Judge::default();
        }
    }

    fn request(&mut self, view: &View, _: &[Action], bot: &Asker) -> Value {
        let (seat, bottom) = (view.seat(), view.bottom().unwrap_or_default());
        let is_landlord = view.landlord() == Some(seat);
        let dealt = view.hand().try_add(view.played()[seat]).unwrap_or_default();
        let mut unseen = Vec::from_iter(0..=BIG_JOKER);
        let own = take(if is_landlord { dealt - bottom } else { dealt }, &mut unseen);
        let publiccard = take(bottom, &mut unseen);

        let mut input = Input::default();
        let bids = Vec::from_iter(view.bids().map(|(_, bid)| bid_of(bid)));
        let place = view.bids().position(|(bidder, _)| bidder == seat);
        if let Some(earlier) = place.or(view.landlord().is_none().then_some(bids.len())) {
            input.requests.push(Request::Bid { own: own.clone(), bid: bids[..earlier].to_vec() });
            input.responses.extend(bids.get(earlier).copied().map(Response::Bid));
        }
        let Some(landlord) = view.landlord() else { return self.catch_up(input, bot) };

        let mut held = [&own[..], if is_landlord { &publiccard } else { &[] }].concat();
        let mut shown = if is_landlord { Vec::new() } else { publiccard.clone() };
        let mut turns = vec![Vec::new(); SEATS - 1 - (seat + SEATS - landlord) % SEATS];
        for (player, action) in view.history() {
            let wanted = action.play().map(|play| play.cards()).unwrap_or_default();
            let mut cards = match player {
                _ if player == seat => take(wanted, &mut held),
                _ if player == landlord => take(wanted, &mut shown),
                _ => Vec::new(),
            };
            cards.extend(take(wanted - hand(&cards).unwrap_or_default(), &mut unseen));
            turns.push(cards);
        }
        // Botzone counts the seats from the first bidder.
        let first = view.bids().next().map_or(landlord, |(bidder, _)| bidder);
        let [pos, landlord] = [seat, landlord].map(|seat| (seat + SEATS - first) % SEATS);
        let (finalbid, mut deal) = (view.highest_bid(), Some((own, publiccard)));
        for round in turns.chunks(SEATS) {
            let history = [round[0].clone(), round[1].clone()];
            input.requests.push(match deal.take() {
                Some((own, publiccard)) => {
                    Request::FirstPlay { own, publiccard, landlord, pos, finalbid, history }
                }
                None => Request::Play { history },
            });
            input.responses.extend(round.get(2).cloned().map(Response::Cards));
        }
        self.catch_up(input, bot)
    }

    fn action(&mut self, answer: &Value, view: &View, legal: &[Action]) -> Option<Action> {
        self.data = answer.get("data").cloned();
        match (view.phase(), Response::deserialize(&answer["response"]).ok()?) {
            (Phase::Bidding, Response::Bid(bid)) => legal_bid(bid.into(), legal),
            (Phase::Playing, Response::Cards(cards)) => view.action_for(hand(&cards)?).ok(),
            _ => None,
        }
    }
}
