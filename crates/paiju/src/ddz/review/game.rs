//! The decisions of a recorded game, or of a typed one.

use arena::Game;
use base::{Text, tr};
use doudizhu_ai::{Action, DouDizhu, SEATS, View};
use doudizhu_split::{Hand, Notation};

use super::Review;
use crate::ddz::Seat;
use crate::ddz::lists::parts;
use crate::ddz::transcript::move_made;
use crate::ddz::voice::role_names;
use crate::replay::{names, read_record};
use crate::{Code, Context, Result};

/// A move, with what its seat saw.
pub(super) struct Decision {
    pub(super) number: usize,
    pub(super) view: View,
    pub(super) played: Action,
    /// Every hand, if all are known. Only the open-hand solver sees them.
    pub(super) hands: Option<[Hand; SEATS]>,
}

pub(super) struct Played {
    pub(super) players: Vec<String>,
    pub(super) names: Vec<Text>,
    pub(super) landlord: Option<usize>,
    pub(super) decisions: Vec<Decision>,
    pub(super) notation: Notation,
}

impl Review {
    pub(super) fn read(&self, context: &Context) -> Result<Played> {
        let mut played = match &self.record {
            Some(text) if is_record(text) => self.read_record(text, context)?,
            Some(text) => self.read_written(text, context).map_err(|error| error.at("record"))?,
            None => self.read_typed(context)?,
        };
        let (seats, landlord) = (played.names.len(), played.landlord.unwrap_or_default());
        let seat = match &self.game.seat {
            None => return Ok(played),
            // A name such as landlord_down counts from the landlord, wherever that sits.
            Some(seat @ Seat::Name(name)) if name.trim().parse::<usize>().is_err() => {
                Some(seat.number()?)
                    .filter(|&role| role < seats)
                    .map(|role| (landlord + role) % seats)
            }
            Some(seat) => Some(seat.number()?).filter(|&seat| seat < seats),
        };
        let (last, refuse) = (seats - 1, |fault| Code::BadRequest.because(fault).at("seat"));
        let fault = || tr!("this game's seats are 0 to {last}", "这局的座位是 0 至 {last}");
        let seat = seat.ok_or_else(|| refuse(fault()))?;
        played.decisions.retain(|decision| decision.view.seat() == seat);
        Ok(played)
    }

    fn read_record(&self, text: &str, context: &Context) -> Result<Played> {
        let record = read_record::<DouDizhu>(text, "record", context)?;
        let refuse = |error| Code::BadInput.because(error).at("record");
        let mut game =
            DouDizhu::start(record.options(), record.seed(), &mut |_| {}).map_err(refuse)?;
        let mut decisions = Vec::new();
        for (number, &(seat, played)) in (1..).zip(record.moves()) {
            let view = game.view(seat);
            // A record of version 0.1.0 can hold a reply that today's rules do not offer.
            // A showing before the deal is a blind bet, with nothing to judge it by.
            if !view.hand().is_empty() && view.legal_actions().contains(&played) {
                decisions.push(Decision { number, view, played, hands: Some(game.hands()) });
            }
            game.play(&played, &mut |_| {}).map_err(refuse)?;
        }
        let name = |seat: usize| Text::each(|lang| names(&record, lang).swap_remove(seat));
        Ok(Played {
            players: record.players().iter().map(|player| player.name.clone()).collect(),
            names: (0..game.seats()).map(name).collect(),
            landlord: game.view(0).landlord(),
            decisions,
            notation: self.game.conventions.notation.unwrap_or_default(),
        })
    }

    pub(super) fn read_typed(&self, context: &Context) -> Result<Played> {
        let deal = parts(self.deal.as_deref());
        let most = if self.game.bottom.is_some() { 3 } else { 4 };
        if self.deal.is_some() && !(3..=most).contains(&deal.len()) {
            let fault = tr!(
                "give three hands parted by commas, and the bottom at most once",
                "请给出用逗号分隔的三家手牌，底牌最多给一次"
            );
            return Err(Code::BadRequest.because(fault).at("deal"));
        }
        if self.game.history.is_none() || self.game.hand.is_none() && deal.is_empty() {
            return Err(Code::BadRequest.because(Text::each(|lang| {
                let [history, hand, deal] =
                    ["history", "hand", "deal"].map(|it| context.name_of(it, lang));
                tr!(
                    lang,
                    "give a record, or type a game in with {history} and either {hand} or {deal}",
                    "请给出牌谱；或用 {history} 加上 {hand} 或 {deal} 输入一局"
                )
            })));
        }
        let (game, mut decisions) = (self.game.read(&deal, context)?, Vec::new());
        for seat in game.seats() {
            let views = game.views(seat)?;
            for turn in (seat..game.turns.len()).step_by(SEATS) {
                let (view, hands) = (views[turn].clone(), [0, 1, 2].map(|it| game.hand(it, turn)));
                let played = move_made(&view, &views[game.turns.len()], turn);
                let hands = (!hands.contains(&None)).then(|| hands.map(Option::unwrap_or_default));
                decisions.push(Decision { number: turn + 1, view, played, hands });
            }
        }
        decisions.sort_by_key(|decision| decision.number);
        let name = |seat: usize| Text::each(|lang| role_names(lang)[seat].to_owned());
        let names = (0..SEATS).map(name).collect();
        Ok(Played {
            players: Vec::new(),
            names,
            landlord: Some(0),
            decisions,
            notation: game.notation,
        })
    }
}

/// Whether `text` is meant as a record, though it may be a damaged one, and not as written notes.
fn is_record(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    text.is_empty() || text.starts_with('{') || text.contains("\"format\"")
}
