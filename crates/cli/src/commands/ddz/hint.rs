//! `paiju ddz hint`.

use anyhow::Result;
use clap::{Args, value_parser};
use deck::Lang;
use doudizhu_ai::{Action, Choice, DEALT, Hint, Phase, View};
use doudizhu_split::{Notation, Rules};
use serde_json::{Value, json};

use super::account::{Account, cards_or_pass};
use super::game::{Game, Typed, as_read, read_bid, refuse_at};
use super::screen;
use crate::commands::effort::MAX_SAMPLES;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::style;

const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];

#[derive(Debug, Args)]
pub(crate) struct Advise {
    /// The cards that you hold now. Seventeen with no history are a fresh hand, to bid on
    hand: String,
    /// Every turn so far from the landlord's first, parted by commas or spaces: 33,66,pass
    #[arg(long, value_name = "TURNS")]
    history: Option<String>,
    /// The three cards that the landlord picked up, if you know them
    #[arg(long, value_name = "CARDS")]
    bottom: Option<String>,
    /// Your seat, as a check on the history; the landlord is 0
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// For a fresh hand, the bids before yours: 1,pass
    #[arg(long, value_name = "BIDS", conflicts_with_all = ["history", "bottom", "seat"])]
    bids: Option<String>,
    /// Show at most this many plays
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = count_up_to(12))]
    top: usize,
    /// The most games to play out [default: 20000, unless --time is given]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SAMPLES))]
    samples: Option<u64>,
    #[command(flatten)]
    game: Game,
}

impl Advise {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (lang, seed) = (run.lang, run.seed()?);
        let (view, notation) = self.view(self.game.options(run)?.rules(), lang)?;
        let budget = self.samples.into_iter().fold(run.budget(None), deck::Budget::with_nodes);
        let hint = doudizhu_ai::hint(&view, &budget, seed).map_err(|error| run.refuse(error))?;

        if run.json {
            let mut answer = self.json(&view, &hint, notation);
            answer["hand"] = json!(view.hand().display(notation).to_string());
            answer["seed"] = json!(seed);
            run.say_json(&answer)?;
            return Ok(Exit::Answered);
        }
        let hand = as_read(view.hand(), notation, lang);
        run.say(style::paint(style::HEADING, tr!(lang, "Hand: {hand}", "手牌：{hand}")))?;
        if view.phase() == Phase::Playing {
            let names = lang.pick(
                ["the landlord", "the first peasant", "the second peasant"],
                ["地主", "地主下家", "地主上家"],
            );
            let (name, task) = (names[view.seat()], screen::task(&view, &names, lang, notation));
            run.say(tr!(lang, "You are {name}. {task}", "你是{name}。{task}"))?;
            run.say(screen::counter(&view, lang, notation))?;
        }
        run.say(screen::advice(&hint, self.top, lang, notation))?;
        run.say(tr!(lang, "Seed: {seed}", "种子：{seed}"))?;
        Ok(Exit::Answered)
    }

    fn view(&self, rules: Rules, lang: Lang) -> Result<(View, Notation)> {
        let (hand, history) = (Typed::argument(&self.hand), parts(self.history.as_deref()));
        if history.is_empty() && self.bottom.is_none() && self.seat.is_none() {
            let (hands, notation) = self.game.read(std::slice::from_ref(&hand), lang)?;
            let size = hands[0].len();
            if size == DEALT || self.bids.is_some() {
                let view = View::from_bids(rules, hands[0], &self.bids(lang)?)
                    .map_err(|error| Exit::BadInput.because(error.text(lang, notation)))?;
                return Ok((view, notation));
            }
            if size != doudizhu_split::Hand::MAX_IN_PLAY {
                return Err(Exit::BadInput.because(tr!(
                    lang,
                    "the hand has {size} cards; give 17 to bid, 20 for the landlord's first lead, \
                     or the game so far with --history",
                    "手牌有 {size} 张；叫分请给 17 张，地主首出请给 20 张，否则请用 --history 给出出牌记录",
                )));
            }
        }
        let bottom = self.bottom.as_deref().map(|cards| Typed::flag("--bottom", cards));
        Account { seat: self.seat, hand, bottom, history: &history }.view(&self.game, rules, lang)
    }

    fn bids(&self, lang: Lang) -> Result<Vec<u8>> {
        let fault = lang.pick("a bid is 1, 2, 3 or pass", "叫分应为 1、2、3 或“不叫”");
        let read = |text: &String| {
            read_bid(text).ok_or_else(|| refuse_at(&format!("--bids {text:?}"), fault, lang))
        };
        parts(self.bids.as_deref()).iter().map(read).collect()
    }

    fn json(&self, view: &View, hint: &Hint, notation: Notation) -> Value {
        if let Some(strength) = hint.strength() {
            let bid = if let Action::Bid(bid) = hint.best() { bid } else { 0 };
            return json!({
                "strength": strength,
                "as_peasant": screen::as_peasant(hint),
                "bid": bid,
                "samples": screen::samples(hint),
            });
        }
        let play = |choice: &Choice| {
            json!({
                "play": cards_or_pass(choice.action, notation),
                "kind": choice.action.play().map(|play| play.kind()),
                "win_rate": choice.win_rate,
                "samples": choice.samples,
            })
        };
        json!({
            "seat": view.seat(),
            "play": cards_or_pass(hint.best(), notation),
            "plays": hint.choices().iter().take(self.top).map(play).collect::<Vec<_>>(),
            "cards_left": view.cards_left(),
            "unseen": view.unseen().display(notation).to_string(),
        })
    }
}

/// The items of a list. Spaces part them only if nothing else does, so that `10 J Q K A, pass` is
/// two.
fn parts(list: Option<&str>) -> Vec<String> {
    let list = list.unwrap_or_default().trim();
    if list.contains(SEPARATORS) {
        list.split_terminator(SEPARATORS).map(|part| part.trim().to_owned()).collect()
    } else {
        list.split_whitespace().map(str::to_owned).collect()
    }
}
