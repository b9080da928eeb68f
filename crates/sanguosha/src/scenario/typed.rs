//! Reading a move as it is typed at a prompt: a script's words, with only spaces between them.

use base::{Text, excerpt, fold, tr};

use super::choice::{Verb, player, verb};
use super::error::Problem;
use crate::text::list;
use crate::{Action, Question, Seat, SeatSet, Table};

/// The most words in one name, as in `Green Dragon Blade spades 5 as Slash`.
const LONGEST_NAME: usize = 7;

impl Table {
    /// The player whom a seat's number or a general's name stands for, or what is wrong with it.
    #[doc(hidden)]
    pub fn player_named(&self, name: &str) -> Result<Seat, Text> {
        player(&fold(name), self).map_err(worded)
    }

    /// Takes one step and its target off the front of the folded `words`, and gives the action that
    /// they mean. There is none if they only name the skill that is asking, as `流离` does.
    #[doc(hidden)]
    pub fn read_step(&self, words: &mut &[&str], legal: &[Action]) -> Result<Option<Action>, Text> {
        let question = self.question().unwrap_or(Question::Play);
        let (name, verb) = take_longest(words, |text| match question {
            Question::ChooseGeneral => Ok(Verb::Exactly(Action::General(text.parse()?))),
            _ => verb(text, self),
        })?;
        let mut fitting =
            Vec::from_iter(legal.iter().copied().filter(|&it| verb.means(it, question)));
        if fitting.is_empty() && verb.names_asker(self) {
            return Ok(None);
        }
        let name = excerpt(&name);
        let targets = fitting.iter().filter_map(|action| action.target()).collect::<SeatSet>();
        let whom = |lang| list(targets.iter().map(|seat| self.name(seat, lang)), lang);
        let aims = !targets.is_empty() && !matches!(verb, Verb::Exactly(_));
        if aims && let Ok((_, target)) = take_longest(words, |text| player(text, self)) {
            fitting.retain(|action| action.target() == Some(target));
        } else if targets.len() > 1 {
            fitting.clear();
        }
        match fitting.first() {
            Some(&action) => Ok(Some(action)),
            None if aims => Err(Text::each(|lang| {
                let whom = whom(lang);
                tr!(
                    lang,
                    "`{name}` needs one of these as its target: {whom}",
                    "“{name}”的目标须是：{whom}"
                )
            })),
            None => Err(tr!("`{name}` is no choice here", "“{name}”不是可选项")),
        }
    }
}

/// Takes the longest run of words that `read` accepts, since a name may have spaces.
fn take_longest<T>(
    words: &mut &[&str],
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<(String, T), Text> {
    let (mut length, mut suggestion) = (words.len().min(LONGEST_NAME), None);
    loop {
        let text = words[..length].join(" ");
        match read(&text) {
            Ok(value) => {
                *words = &words[length..];
                return Ok((text, value));
            }
            Err(Problem::Name(error)) if length > 1 && error.suggestion().is_some() => {
                suggestion = Some(Problem::Name(error));
            }
            Err(problem) if length <= 1 => return Err(worded(suggestion.unwrap_or(problem))),
            Err(_) => {}
        }
        length -= 1;
    }
}

fn worded(problem: Problem) -> Text {
    Text::each(|lang| problem.message(lang))
}
