//! Old Maid in `paiju demo`.

use arena::{Agent, Game, Player, Record, Seated};
use base::{Text, tr};
use deck::Seed;
use oldmaid::{Action, Bot, BotAgent, Chance, OldMaid, Options, Phase, View};

use super::{Odds, screen};
use crate::demo::Example;
use crate::{Answer, Call, Code, Context, Result, to_json};

/// The games in which the bot gets to know its opponent.
const GAMES: usize = 40;

/// Mixes, and then always puts the ghost at the left end.
struct LeftHander(BotAgent);

impl Agent<OldMaid> for LeftHander {
    fn choose(&mut self, view: &View, legal: &[Action], rng: &mut deck::Generator) -> Action {
        match (self.0.choose(view, legal, rng), view.ghost()) {
            (Action::Offer, Some(from @ 1..)) => Action::Move { from, to: 0 },
            (action, _) => action,
        }
    }
}

pub(crate) fn example(context: &Context) -> Result<Example> {
    let (mut hard, mut opponent) = (Bot::Hard.agent(), LeftHander(Bot::Random.agent()));
    let mut deals = (0..).map(|game| context.seed().derive(game));
    for seed in deals.by_ref().take(GAMES) {
        let mut agents: [&mut dyn Agent<OldMaid>; 2] = [&mut hard, &mut opponent];
        arena::play(&Options::default(), seed, &mut agents)
            .map_err(|error| Code::Failed.because(error))?;
    }
    // Every other deal gives the opponent the ghost.
    let believed =
        deals.find_map(|seed| first_beliefs(&hard, &mut opponent, seed)).unwrap_or_default();

    let odds = Odds::default().answer(context)?;
    let mut json = to_json(&odds);
    json["beliefs"] = to_json(&believed);
    Ok(Example {
        key: "oldmaid",
        title: tr!(
            "Old Maid: exact odds, and a bot that learns",
            "抽鬼牌：精确概率，以及会学习的机器人"
        ),
        text: Text::each(|lang| {
            let (odds, table) = (odds.styled(lang), screen::chances(&believed, lang));
            tr!(
                lang,
                "{odds}\nOne player mixes, and then hides the ghost at the left end. After {GAMES} games,\nthe hard bot believes this of their next hand:\n{table}",
                "{odds}\n有位玩家洗牌后总把鬼牌藏在最左边。打了 {GAMES} 局之后，\nhard 机器人这样看他的下一手牌：\n{table}",
            )
        }),
        next: "paiju oldmaid play --explain".to_owned(),
        json,
    })
}

/// What `hard` believes of the opponent's hand at its first draw, if the ghost is there.
fn first_beliefs(hard: &BotAgent, opponent: &mut LeftHander, seed: Seed) -> Option<Vec<Chance>> {
    let players = [Player::person(""), Player::person("")];
    let mut record = Record::<OldMaid>::new(Options::default(), seed, players).ok()?;
    record.game().view(1).ghost()?;
    let mut opponent = Seated::new(opponent, 1);
    while record.game().view(1).phase() == Phase::Arrange {
        record.play(opponent.choose(&record)?).ok()?;
    }
    let mut hard = Seated::new(hard.clone(), 0);
    hard.catch_up(&record);
    Some(hard.agent().beliefs()?.hand(1).to_vec())
}
