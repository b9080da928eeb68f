//! The bots' win rates in games of two: against each other, and the hard bot against a panel of
//! scripted habits, habit-switchers and players who model it.
//!
//! `cargo bench -p oldmaid --bench habits -- [GAMES [SEED [PART-OF-A-NAME [BLOCK]]]]`

#![expect(clippy::print_stdout, reason = "a benchmark reports")]

mod panel;

use arena::{Agent, MatchOptions, run_match};
use deck::{Budget, Seed};
use oldmaid::{Bot, OldMaid, Options};
use panel::mind_reader;
use panel::rules::{HABITS, SLY_DRAWERS, SLY_HIDERS, SWITCHERS, UNIFORM};
use panel::script::Script;

struct Panel {
    options: MatchOptions,
    filter: String,
    /// The hard bot's worst result, and against whom.
    worst: (f64, String),
}

impl Panel {
    fn report(&mut self, bot: Bot, opponent: String, win_rate: impl FnOnce(&MatchOptions) -> f64) {
        if opponent.contains(&self.filter) {
            let rate = win_rate(&self.options);
            println!("{:5.1}%  {bot} against {opponent}", 100.0 * rate);
            if bot == Bot::Hard && rate < self.worst.0 {
                self.worst = (rate, opponent);
            }
        }
    }

    fn play<A: Agent<OldMaid> + Clone + Sync>(&mut self, bot: Bot, name: String, opponent: A) {
        self.report(bot, name, |options| {
            let (table, budget) = (Options::default(), Budget::new());
            let report =
                run_match(&table, || bot.agent(), || opponent.clone(), options, &budget, |_| {});
            report.expect("both sides play by the rules").win_rate
        });
    }
}

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let mut number = |default| args.next().map_or(default, |arg| arg.parse().expect("a number"));
    let (games, seed) = (number(20_000), Seed::new(number(1)));
    let options = MatchOptions::default().with_games(games).with_seed(seed);
    let filter = args.next().unwrap_or_default();
    let block = args.next().map_or(Bot::MATCH_BLOCK, |arg| arg.parse().expect("a number"));
    let options = options.with_block(block).with_threads(1);
    let mut panel = Panel { options, filter, worst: (1.0, String::new()) };

    for &bot in Bot::ALL {
        panel.play(bot, Bot::Textbook.to_string(), Bot::Textbook.agent());
    }
    for bot in [Bot::Random, Bot::Easy, Bot::Normal, Bot::Hard] {
        panel.play(Bot::Hard, bot.to_string(), bot.agent());
    }
    let mut hard = |name, script| panel.play(Bot::Hard, name, script);
    hard("hides without mixing: left end".to_owned(), Script::new(|_| 0, UNIFORM, false));
    for (name, rule) in HABITS.iter().chain(SWITCHERS).chain(SLY_HIDERS) {
        hard(format!("hides: {name}"), Script::new(*rule, UNIFORM, true));
    }
    for (name, rule) in HABITS.iter().chain(SWITCHERS).chain(SLY_DRAWERS) {
        hard(format!("draws: {name}"), Script::new(UNIFORM, *rule, true));
    }
    for ((hides, hide), (draws, draw)) in SLY_HIDERS.iter().zip(SLY_DRAWERS) {
        hard(format!("both: {hides}; {draws}"), Script::new(*hide, *draw, true));
    }
    for (name, baits) in [("mind reader", false), ("mind reader who baits", true)] {
        panel.report(Bot::Hard, name.to_owned(), |options| mind_reader::win_rate(options, baits));
    }
    let (rate, opponent) = panel.worst;
    println!("The hard bot's worst of {games} games each: {:.1}% against {opponent}", 100.0 * rate);
}
