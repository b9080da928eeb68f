//! `paiju ddz`.

mod account;
mod bot;
mod contest;
mod count;
mod game;
mod hand_list;
mod hint;
mod play;
mod plays;
mod screen;
pub(super) mod solve;
mod split;

use anyhow::Result;
use clap::Subcommand;
use deck::Seed;
use doudizhu_split::{Hand, Notation, Rules, Splitter};
use serde_json::json;

use super::demo::Example;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// List, count or rank the ways to split a hand into combos (拆牌)
    #[command(after_help = "Examples:
  paiju ddz split 333456789X
  paiju ddz split 3344557888999XJJQKA2 --best 3
  paiju ddz split --file hands.txt --count")]
    Split(split::Options),

    /// List the plays that a hand can lead, or those that beat some cards
    #[command(after_help = "Example:\n  paiju ddz moves 3334567899SB --beat 88")]
    Moves(plays::Moves),

    /// Name every reading of some cards as one play (牌型)
    #[command(after_help = "Example:\n  paiju ddz classify 33334444")]
    Classify(plays::Classify),

    /// Solve an endgame with open hands, for two players or three (残局)
    #[command(after_help = "Examples:
  paiju ddz solve 3455667XKA22 3455XJQKA2B
  paiju ddz solve AAAA6667 2KQJ3333 4 --turn 1 --all
  paiju ddz solve 3XXKAA XXJJQKA --beat 9 --by 1
  paiju ddz solve 3XXKAA XXJJQKA --play

The verdict is for the side to move. A search stops after 60 seconds, unless --time or --nodes is given.")]
    Solve(solve::Solve),

    /// Rank your plays by how often they win, or judge a fresh hand and suggest a bid
    #[command(after_help = "Examples:
  paiju ddz hint 3455678XJQKKA222B
  paiju ddz hint 3455678XJQKKA222B --history 99,JJ --bottom 49S")]
    Hint(hint::Advise),

    /// Play a game against two bots, with a card counter and hints
    #[command(after_help = "Examples:
  paiju ddz play
  paiju ddz play --bot heuristic --landlord 0 --record game.jsonl")]
    Play(play::Play),

    /// Compare two bots, each playing every deal as the landlord and as the peasants
    #[command(after_help = "Example:\n  paiju ddz match heuristic greedy --games 2000")]
    Match(contest::Match),

    /// Answer each line of JSON on standard input with a play, for other programs
    #[command(after_help = r#"Example:
  echo '{"seat": 1, "hand": "3455678XJQKKA222B", "bottom": "49S", "history": ["99"]}' | paiju ddz bot

The landlord is seat 0, and the history has every turn from its first, with "pass" for a pass.
The answer is {"play": CARDS}, or {"error": TEXT} for a bad line."#)]
    Bot(bot::Serve),
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Split(options) => options.execute(run),
            Command::Moves(options) => options.execute(run),
            Command::Classify(options) => options.execute(run),
            Command::Solve(options) => options.execute(run),
            Command::Hint(options) => options.execute(run),
            Command::Play(options) => options.execute(run),
            Command::Match(options) => options.execute(run),
            Command::Bot(options) => options.execute(run),
        }
    }
}

pub(super) fn example(run: &Run, _seed: Seed) -> Result<Example> {
    let hand: Hand = "333456789X".parse()?;
    let splitter = Splitter::new(hand, Rules::default())?;
    let (count, best) = (count::Count::of(hand, Notation::Standard, &splitter), splitter.best(3));

    let mut text = count.text(run.lang) + run.lang.pick("\nThe best three:", "\n最好的三种：");
    text.extend(best.iter().map(|split| format!("\n  {split}")));
    let mut json = json!(count);
    json["best"] = json!(best);
    Ok(Example {
        key: "ddz",
        title: tr!(run.lang, "Dou Dizhu: the ways to split a hand", "斗地主：一手牌的各种拆法"),
        text,
        next: format!("paiju ddz split {hand}"),
        json,
    })
}
