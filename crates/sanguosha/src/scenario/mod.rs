//! A position, and the choices to play from it.

mod choice;
mod error;
mod typed;

use arena::Game;
use deck::Seed;
use serde::{Deserialize, Serialize};

pub use error::ScenarioError;

use crate::position::strings;
use crate::text::read_json;
use crate::{Action, Event, Position, PositionError, Question, Sanguosha};
use choice::Choice;
use error::Fault;

/// A position and a script of choices, such as `"关羽: 闪:♥2 as 杀 -> 1"`.
///
/// A choice is a player, by seat or general, then a colon, then steps parted by commas:
///
/// | Step | Meaning |
/// |---|---|
/// | `杀`, `杀:♠7 -> 1`, `闪 as 杀 -> 曹操` | Use, play, pick or give a card |
/// | `制衡`, `青囊 -> 2`, `八卦阵` | Invoke a skill or equipment, or say yes to it |
/// | `2`, `曹操` | Name a player |
/// | `recast 铁索连环`, `top 桃`, `bottom 杀` | Recast; place a card of 观星 |
/// | `claim 杀 -> 1`, `challenge` | Name a card by 蛊惑; challenge it |
/// | `first`, `second` | Take one of a skill's two effects |
/// | `blind`, `黑桃`, `yes`, `pass` | Pick from a hand; name a suit; accept; decline or finish |
///
/// Until the next step fits, everybody declines whatever may be declined, and takes any action that
/// is the only one. A play phase ends only by `pass`. After the last step, the game runs on to the
/// next real choice.
///
/// ```
/// use sanguosha::{PlayerSetup, Position, Scenario, Seat};
///
/// let players = [PlayerSetup::default().with_hand(["决斗"]), PlayerSetup::default().with_hand(["杀"])];
/// let scenario = Scenario::new(Position::new(players), ["0: Duel -> 1", "1: Slash"]);
/// let game = scenario.run(deck::Seed::new(1), &mut |_| {})?;
/// assert_eq!(game.table().player(Seat::default()).hp(), 3);
/// # Ok::<(), sanguosha::ScenarioError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// What the scenario shows, for the reader.
    #[serde(default)]
    pub description: String,
    /// Where it starts.
    pub position: Position,
    /// The script.
    #[serde(default)]
    pub choices: Vec<String>,
}

impl Scenario {
    /// A scenario that plays `choices` from `position`.
    pub fn new(position: Position, choices: impl IntoIterator<Item = impl ToString>) -> Scenario {
        Scenario { description: String::new(), position, choices: strings(choices) }
    }

    /// Reads a scenario's JSON. Its names are checked when it is run.
    ///
    /// # Errors
    /// If the text is not JSON, or has a field that is unknown or of the wrong type.
    pub fn from_json(text: &str) -> Result<Scenario, ScenarioError> {
        Ok(read_json(text, |habit| Fault::Position(PositionError::Habit(habit)), Fault::Json)?)
    }

    /// Plays the script, telling `events` all that happens. `seed` deals what the position leaves
    /// open, and decides blind picks.
    ///
    /// # Errors
    /// If the position is impossible, or a choice cannot be read or never becomes legal.
    pub fn run(
        &self,
        seed: Seed,
        events: &mut impl FnMut(Event),
    ) -> Result<Sanguosha, ScenarioError> {
        self.play(seed, events).map_err(ScenarioError::from)
    }

    fn play(&self, seed: Seed, mut events: &mut dyn FnMut(Event)) -> Result<Sanguosha, Fault> {
        let mut game = self.position.start(seed, &mut events).map_err(Fault::Position)?;
        // Whether the step before said yes to the question at hand, which may then not be declined.
        let (mut legal, mut agreed) = (Vec::new(), false);
        for (index, line) in self.choices.iter().enumerate() {
            let steps = Choice::read(line, game.table())
                .map_err(|problem| Fault::Unreadable { index, problem })?;
            for mut step in steps {
                // If the step never fits, the error shows the first real choice that its player had.
                let mut missed = None;
                loop {
                    game.legal_actions(&mut legal);
                    let mut fitting = step.find(game.table(), &legal);
                    if fitting.is_none() && !agreed && step.consents(game.table(), &legal) {
                        agreed = true;
                        let Some(aim) = step.aim() else { break };
                        fitting = aim.find(game.table(), &legal);
                        step = aim;
                    }
                    let agreed = std::mem::take(&mut agreed);
                    let action = fitting.or_else(|| unscripted(&game, &legal, agreed, true));
                    if fitting.is_none()
                        && game.table().asked() == Some(step.seat)
                        && !is_forced(&game, &legal)
                    {
                        missed.get_or_insert_with(|| (game.table().clone(), legal.clone()));
                    }
                    if action.is_none_or(|action| game.play(&action, &mut events).is_err()) {
                        let (table, legal) = missed.unwrap_or((game.table, legal));
                        return Err(Fault::Illegal {
                            index,
                            step: step.text,
                            table: Box::new(table),
                            legal,
                        });
                    }
                    if fitting.is_some() {
                        break;
                    }
                }
            }
        }
        loop {
            game.legal_actions(&mut legal);
            if unscripted(&game, &legal, std::mem::take(&mut agreed), false)
                .is_none_or(|action| game.play(&action, &mut events).is_err())
            {
                return Ok(game);
            }
        }
    }
}

/// Whether there is only one thing to do. The end of a play phase is always left to the script.
fn is_forced(game: &Sanguosha, legal: &[Action]) -> bool {
    legal.len() == 1 && game.table().question() != Some(Question::Play)
}

/// What is done without being told: a forced action or, if `declining`, any refusal. A player who
/// has `agreed` to the question does not refuse it, and takes its one other answer.
fn unscripted(game: &Sanguosha, legal: &[Action], agreed: bool, declining: bool) -> Option<Action> {
    if agreed {
        return if let [only] | [only, Action::Pass] = legal { Some(*only) } else { None };
    }
    let question = game.table().question()?;
    let declines = declining && question.may_pass() && question != Question::Play;
    if is_forced(game, legal) { legal.first().copied() } else { declines.then_some(Action::Pass) }
}
