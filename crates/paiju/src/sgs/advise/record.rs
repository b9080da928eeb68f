//! Finding the decision to advise on in a game's record.

use arena::{Game, Record};
use base::tr;
use sanguosha::{Sanguosha, View};

use super::Advise;
use crate::replay::{damage, note_torn_line};
use crate::{Code, Context, Result};

/// Whether `text` is meant as a record: its first line names a game, which a position's cannot.
pub(super) fn is_record(text: &str) -> bool {
    text.trim_start().lines().next().is_some_and(|line| line.contains("\"game\""))
}

/// What the player knew at the decision that `request` asks about, and the number of that move.
pub(super) fn decision(text: &str, request: &Advise, context: &Context) -> Result<(View, usize)> {
    let record = Record::<Sanguosha>::from_text(text);
    let record = record.map_err(|error| Code::BadInput.because(damage(&error)).at("position"))?;
    note_torn_line(&record, "position", context);
    if request.deck.is_some_and(|deck| deck != record.options().deck) {
        let text =
            tr!("the record has the other deck; leave this out", "牌谱用的是另一副牌；请去掉此项");
        return Err(Code::BadRequest.because(text).at("deck"));
    }
    // A game that is unfinished has one more decision than it has moves.
    let movers = record.moves().iter().map(|&(seat, _)| seat).chain(record.game().turn());
    let movers = Vec::from_iter(movers);
    let place = match request.move_number {
        Some(number) => numbered(&movers, number, request.seat)?,
        None => latest(&record, &movers, request.seat)?,
    };
    Ok((view_before(&record, place, movers[place])?, place + 1))
}

fn numbered(movers: &[usize], number: usize, seat: Option<usize>) -> Result<usize> {
    let last = movers.len();
    let text = match (number.checked_sub(1).and_then(|place| movers.get(place)), seat) {
        (None, _) => tr!(
            "there is no move {number}; the record has decisions 1 to {last}",
            "没有第 {number} 步；牌谱里是第 1 至 {last} 步"
        ),
        (Some(&mover), Some(seat)) if mover != seat => tr!(
            "move {number} is seat {mover}'s, and not seat {seat}'s",
            "第 {number} 步是 {mover} 号位的，不是 {seat} 号位的"
        ),
        _ => return Ok(number - 1),
    };
    Err(Code::BadRequest.because(text).at("move"))
}

/// The last decision of `seat`, which is by default the record's one person, or else anybody.
fn latest(record: &Record<Sanguosha>, movers: &[usize], seat: Option<usize>) -> Result<usize> {
    let players = record.players();
    let people = Vec::from_iter((0..players.len()).filter(|&seat| players[seat].bot.is_none()));
    let seat = seat.or(if let [only] = people[..] { Some(only) } else { None });
    movers.iter().rposition(|&mover| seat.is_none_or(|seat| seat == mover)).ok_or_else(|| {
        let (seat, last) = (seat.unwrap_or_default(), players.len() - 1);
        let text = tr!(
            "seat {seat} has no decision in the record, whose seats are 0 to {last}",
            "牌谱里没有 {seat} 号位的决定；座位是 0 至 {last}"
        );
        Code::BadRequest.because(text).at("seat")
    })
}

fn view_before(record: &Record<Sanguosha>, place: usize, seat: usize) -> Result<View> {
    let refuse = |error| Code::BadInput.because(error).at("position");
    let mut game =
        Sanguosha::start(record.options(), record.seed(), &mut |_| {}).map_err(refuse)?;
    for (_, action) in &record.moves()[..place] {
        game.play(action, &mut |_| {}).map_err(refuse)?;
    }
    Ok(game.view(seat))
}
