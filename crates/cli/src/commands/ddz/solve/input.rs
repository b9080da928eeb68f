//! Reading a position, and a play whose cards have several readings.

use anyhow::Result;
use clap::Args;
use deck::{Lang, Localize};
use doudizhu_ai::endgame::{Position, PositionError};
use doudizhu_split::{Hand, Notation, Play, Rules};

use super::answer::Voice;
use crate::commands::ddz::game::{Game, Typed, fold, refuse_at};
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(super) struct Puzzle {
    /// Two or three hands in playing order, the landlord's first
    #[arg(required = true, value_name = "HAND")]
    hands: Vec<String>,

    /// The seat to move: 0 is the landlord, and 1 and 2 are the peasants
    #[arg(long, value_name = "SEAT", default_value_t = 0)]
    turn: usize,

    /// Start in mid-trick: the play to beat, whose cards are in no hand any more
    #[arg(long, value_name = "CARDS")]
    beat: Option<String>,

    /// The seat that made that play [default: the seat before --turn]
    #[arg(long, value_name = "SEAT", requires = "beat")]
    by: Option<usize>,

    #[command(flatten)]
    game: Game,
}

impl Puzzle {
    pub(super) fn read(&self, run: &mut Run) -> Result<(Position, Notation)> {
        let (rules, lang, players) = (self.game.rules(run)?, run.lang, self.hands.len());
        let beat = self.beat.as_deref().map(split_choice);
        let mut typed = Vec::from_iter(self.hands.iter().map(|hand| Typed::argument(hand)));
        typed.extend(beat.map(|(cards, _)| Typed::flag("--beat", cards)));
        let (hands, notation) = self.game.read(&typed, lang)?;

        let lead =
            Position::new(&hands[..players], self.turn, rules).map_err(|error| match error {
                PositionError::HandSize { seat, .. } => typed[seat].refuse(error, lang),
                PositionError::Seat { .. } => refuse_at("--turn", &error.localized(lang), lang),
                PositionError::Players(4..) => {
                    let hint =
                        lang.pick("; put a hand with spaces in quotes", "；带空格的手牌请加引号");
                    Exit::BadInput.because(error.localized(lang) + hint)
                }
                _ => run.refuse(error),
            })?;
        let Some((_, choice)) = beat else { return Ok((lead, notation)) };

        let reading = Reading::of(hands[players], choice, rules, |_| true, lang)
            .map_err(|fault| refuse_at("--beat", &fault, lang))?;
        let by = self.by.unwrap_or((self.turn + players - 1) % players);
        let position = lead.with_play_to_beat(reading.play, by).map_err(|error| match error {
            PositionError::Copies(_) => typed[players].refuse(error, lang),
            _ => refuse_at("--by", &error.localized(lang), lang),
        })?;
        if let Some(remark) = reading.remark(rules, Voice { lang, notation }) {
            run.note(remark)?;
        }
        Ok((position, notation))
    }
}

/// Parts `33334444#2` into the cards and the number of their reading.
pub(super) fn split_choice(text: &str) -> (&str, Option<&str>) {
    text.split_once(['#', '＃']).map_or((text, None), |(cards, number)| (cards, Some(number)))
}

/// The play that some typed cards were taken for.
pub(super) struct Reading {
    pub(super) play: Play,
    is_guess: bool,
}

impl Reading {
    /// The reading numbered `choice`. Without one, the usual reading unless only another `fits`.
    pub(super) fn of(
        cards: Hand,
        choice: Option<&str>,
        rules: Rules,
        fits: impl Fn(Play) -> bool,
        lang: Lang,
    ) -> Result<Reading, String> {
        let usual = rules.reading(cards).map_err(|error| error.localized(lang))?;
        let mut readings = rules.readings(cards);
        let count = readings.len();
        let Some(choice) = choice else {
            let fitting = Vec::from_iter(readings.filter(|&play| fits(play)));
            let other = fitting.last().filter(|_| !fitting.contains(&usual));
            return Ok(Reading { play: *other.unwrap_or(&usual), is_guess: fitting.len() > 1 });
        };
        let index = fold(choice).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let play = index.and_then(|index| readings.nth(index)).ok_or_else(|| {
            tr!(
                lang,
                "after #, give the number of a reading, from 1 to {count}",
                "# 后面应是牌型的序号，从 1 到 {count}"
            )
        })?;
        Ok(Reading { play, is_guess: false })
    }

    /// Says which reading was guessed, and how to ask for another.
    pub(super) fn remark(&self, rules: Rules, voice: Voice) -> Option<String> {
        let (cards, taken) = (self.play.cards().display(voice.notation), voice.named(self.play));
        let choices = (1..).zip(rules.readings(self.play.cards()));
        let choices = choices.map(|(n, play)| format!("\n  {cards}#{n}  {}", voice.named(play)));
        let choices = String::from_iter(choices);
        self.is_guess.then(|| {
            tr!(
                voice.lang,
                "Taking {cards} as {taken}. To choose a reading, write:{choices}",
                "{cards} 按 {taken}处理。要指定牌型，请写：{choices}"
            )
        })
    }
}
