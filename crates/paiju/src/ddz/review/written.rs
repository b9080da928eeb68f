//! A game that somebody wrote down in a text file.
//!
//! ```text
//! Hand: 3455678XJQKKA222B
//! Seat: 1
//! Landlord: 99
//! Me: 22
//! Me: 34567
//! ```
//!
//! A turn that names its player shows who passed before it, so those passes may be left out.

use base::{Localize, Text, excerpt, fold, tr};
use doudizhu_ai::{DEALT, SEATS};
use doudizhu_split::Hand;

use super::Review;
use super::game::Played;
use super::labels::{self, Label, Who};
use crate::ddz::lists::{is_an_item_a_line, items};
use crate::ddz::{Cards, Seat, Turns};
use crate::{Code, Context, Error, Result};

const MAX_KIB: usize = 64;

/// Some cards, on a line that is counted from 1.
struct Entry {
    line: usize,
    who: Option<Who>,
    text: String,
}

#[derive(Default)]
struct Notes {
    hands: Vec<Entry>,
    turns: Vec<Entry>,
    seat: Option<usize>,
    bottom: Option<String>,
    wild: Option<String>,
}

impl Review {
    pub(super) fn read_written(&self, text: &str, context: &Context) -> Result<Played> {
        if text.len() > MAX_KIB << 10 {
            return Err(Code::TooLarge.because(tr!(
                "it is no record, and a game that is written down has at most {MAX_KIB} KiB",
                "这不是牌谱；手写的对局不能超过 {MAX_KIB} KiB"
            )));
        }
        let mut notes = Notes::default();
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            if !line.trim_start().starts_with('#') {
                notes.take(number, &fold(line)).map_err(|fault| on_line(number, fault))?;
            }
        }
        let given = self.game.seat.as_ref().map(Seat::number).transpose()?;
        notes.seat = notes.seat.or(given.filter(|&seat| seat < SEATS)).or(notes.evident_seat());

        let (request, turns) = (notes.request(self)?, notes.history()?);
        let read = |count: usize| {
            let mut request = request.clone();
            let turns = turns[..count].iter().map(|(_, turn)| Cards::Text(turn.clone()));
            request.game.history = Some(Turns::List(turns.collect()));
            request.read_typed(context)
        };
        read(turns.len()).map_err(|whole| {
            // The shortest history that is refused ends on the line at fault.
            let counts = Vec::from_iter(0..turns.len());
            let count = counts.partition_point(|&count| read(count).is_ok());
            let error = read(count).err().unwrap_or(whole);
            match count.checked_sub(1) {
                Some(last) => on_line(turns[last].0, error.text),
                None => error,
            }
        })
    }
}

impl Notes {
    fn take(&mut self, line: usize, text: &str) -> Result<(), Text> {
        let (start, labelled) = labels::split(text);
        let is_numbering = |c: char| c.is_ascii_digit() || "第手轮.、,):- \t".contains(c);
        if labelled.is_empty() || !start.chars().all(is_numbering) {
            self.take_cards(line, None, without_number(start))?;
        }
        let mut rest = &labelled[..];
        while let [(label, text), later @ ..] = rest {
            rest = later;
            match (*label, *text, later) {
                (Label::Player(who), "", [(next @ (Label::Hand | Label::Plays), text), ..]) => {
                    let entries =
                        if *next == Label::Hand { &mut self.hands } else { &mut self.turns };
                    entries.push(Entry { line, who: Some(who), text: (*text).to_owned() });
                    rest = &later[1..];
                }
                // "My seat"
                (Label::Player(Who::Writer), "", [(Label::Seat, _), ..]) => {}
                (Label::Seat, "", [(Label::Player(Who::Seat(seat)), ""), ..]) => {
                    (self.seat, rest) = (Some(*seat), &later[1..]);
                }
                (Label::Seat, seat, _) => {
                    let seat = Seat::Name(seat.to_owned()).number().map_err(|error| error.text)?;
                    self.seat = Some(Some(seat).filter(|&seat| seat < SEATS).ok_or_else(no_seat)?);
                }
                (Label::Hand | Label::Plays, "", _) => {}
                (_, "", _) => {
                    return Err(tr!("a label has nothing after it", "有一项后面没有内容"));
                }
                (Label::Hand, hand, _) => {
                    self.hands.push(Entry { line, who: None, text: hand.to_owned() });
                }
                (Label::Bottom, bottom, _) => self.bottom = Some(bottom.to_owned()),
                (Label::Wild, wild, _) => self.wild = Some(wild.to_owned()),
                (Label::Plays, turns, _) => self.take_cards(line, None, turns)?,
                (Label::Player(who), cards, _) => self.take_cards(line, Some(who), cards)?,
            }
        }
        Ok(())
    }

    /// Takes a turn, or several. Before the first, as many cards as are dealt are a hand.
    fn take_cards(&mut self, line: usize, who: Option<Who>, text: &str) -> Result<(), Text> {
        if let Some((name, _)) = text.split_once(':') {
            let name = excerpt(name);
            return Err(tr!(
                "`{name}` is no label; write Hand, Seat, Bottom or Wild, or for a turn Landlord, Me, Partner, Next or Previous",
                "不认识“{name}”；可以写手牌、座位、底牌、癞子，出牌人写地主、我、队友、下家或上家"
            ));
        }
        let is_first = self.turns.is_empty() && (who.is_some() || self.hands.is_empty());
        let is_hand = is_first && (DEALT..=Hand::MAX_IN_PLAY).contains(&size(text));
        let entries = if is_hand { &mut self.hands } else { &mut self.turns };
        entries.extend((!text.is_empty()).then(|| Entry { line, who, text: text.to_owned() }));
        Ok(())
    }

    /// The writer's seat, where a hand shows it.
    fn evident_seat(&self) -> Option<usize> {
        self.hands.iter().find_map(|hand| match hand.who {
            Some(Who::Seat(seat)) => (self.hands.len() == 1).then_some(seat),
            None | Some(Who::Writer) => (size(&hand.text) == Hand::MAX_IN_PLAY).then_some(0),
            _ => None,
        })
    }

    fn names(&self, who: Who) -> bool {
        self.hands.iter().chain(&self.turns).any(|entry| entry.who == Some(who))
    }

    fn seat_of(&self, who: Who, line: usize) -> Result<usize> {
        let own = || self.seat.ok_or_else(|| on_line(line, no_seat()));
        Ok(match who {
            Who::Seat(seat) => seat,
            Who::Writer => own()?,
            Who::Neighbour(places) if !self.names(Who::Writer) => places,
            // Where the landlord and a peasant have their own names, only one player is left.
            Who::Neighbour(_) if self.names(Who::Seat(0)) && own()? != 0 => SEATS - own()?,
            Who::Neighbour(places) => (own()? + places) % SEATS,
            Who::Partner if own()? == 0 => {
                return Err(on_line(line, tr!("the landlord has no partner", "地主没有队友")));
            }
            Who::Partner => SEATS - own()?,
        })
    }

    /// The request that has these hands, and no history yet.
    fn request(&self, given: &Review) -> Result<Review> {
        let mut hands = [None; SEATS];
        for Entry { line, who, text } in &self.hands {
            let seat = self.seat_of(who.unwrap_or(Who::Writer), *line)?;
            if hands[seat].replace(text).is_some() {
                let fault = tr!("that player has a hand already", "这家的手牌前面已经写过了");
                return Err(on_line(*line, fault));
            }
        }
        let mut request = Review { game: given.game.clone(), ..Review::default() };
        (request.game.bottom, request.game.wild) = (self.bottom.clone(), self.wild.clone());
        match Vec::from_iter((0..SEATS).filter_map(|seat| Some((seat, hands[seat]?))))[..] {
            [(seat, hand)] => {
                request.game.hand = Some(hand.clone());
                request.game.seat = Some(Seat::Number(seat));
            }
            ref all @ [_, _, _] => {
                let hands = all.iter().map(|(_, hand)| hand.replace([',', '、'], " "));
                request.deal = Some(Vec::from_iter(hands).join(","));
            }
            _ => {
                return Err(Code::BadInput.because(tr!(
                    "it is no record; a game that is written down needs one hand as it was dealt, or all three, in lines such as `Hand: 3455678XJQKKA222B`",
                    "这不是牌谱；手写的对局要有一家或三家的起手牌，如“手牌：3455678XJQKKA222B”"
                )));
            }
        }
        Ok(request)
    }

    /// Every turn with its line, and with the passes that were left out.
    fn history(&self) -> Result<Vec<(usize, String)>> {
        let texts = Vec::from_iter(self.turns.iter().map(|turn| turn.text.as_str()));
        let (is_one_a_line, mut turns) = (is_an_item_a_line(&texts), Vec::new());
        for &Entry { line, who, ref text } in &self.turns {
            if let Some(who) = who {
                let passes = (self.seat_of(who, line)? + SEATS - turns.len() % SEATS) % SEATS;
                turns.extend(vec![(line, "pass".to_owned()); passes]);
            }
            let made =
                if who.is_some() || is_one_a_line { vec![text.as_str()] } else { items(text) };
            turns.extend(made.into_iter().map(|turn| (line, turn.to_owned())));
        }
        Ok(turns)
    }
}

fn size(cards: &str) -> usize {
    cards.parse().map_or(0, Hand::len)
}

/// `99` for `1. 99`.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')', ':']);
    rest.map(str::trim).filter(|rest| !rest.is_empty()).unwrap_or(line)
}

fn no_seat() -> Text {
    tr!(
        "give your seat in a line such as `Seat: 1`: 0 for the landlord, 1 for the next to play, or 2",
        "请加一行写明你的座位，如“座位：地主下家”；可以是地主、地主下家或地主上家"
    )
}

fn on_line(number: usize, fault: Text) -> Error {
    Code::BadInput.because(Text::each(|lang| {
        let fault = fault.localized(lang);
        tr!(lang, "line {number}: {fault}", "第 {number} 行：{fault}")
    }))
}
