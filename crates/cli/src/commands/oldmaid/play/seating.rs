//! Who sits where.

use anyhow::Result;
use arena::Player;
use clap::Args;
use oldmaid::Bot;

use crate::commands::oldmaid::screen::YOU;
use crate::commands::oldmaid::table;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::style;

#[derive(Debug, Args)]
#[group(id = "seating")]
pub(super) struct SeatingFlags {
    /// How many people share this terminal; with 0, watch the bots [default: 1, or one a name]
    #[arg(long, visible_alias = "humans", value_name = "N")]
    people: Option<u8>,
    /// The people's names, with commas between
    #[arg(long, visible_alias = "name", value_name = "NAMES", value_delimiter = ',')]
    names: Vec<String>,
    /// The bots in the other seats: random, textbook, easy, normal or hard. The last one named
    /// fills the seats that are left [default: hard]
    #[arg(long, visible_alias = "bots", value_name = "NAMES", value_delimiter = ',')]
    bot: Vec<String>,
    /// The first person's seat; seat 0 draws first [default: 0]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
}

/// A Chinese input method types other commas.
fn entries(list: &[String]) -> Vec<&str> {
    list.iter().flat_map(|entry| entry.split(['，', '、'])).map(str::trim).collect()
}

impl SeatingFlags {
    fn people(&self) -> usize {
        self.people.map_or(entries(&self.names).len().max(1), usize::from)
    }

    /// The smallest table that seats everyone who was named.
    pub(super) fn least_players(&self) -> usize {
        (self.people() + entries(&self.bot).len()).max(2)
    }

    pub(super) fn players(&self, seats: usize, run: &Run) -> Result<Vec<Player>> {
        self.check(seats, run)?;
        let (names, people) = (entries(&self.names), self.people());
        let mut players: Vec<Player> = (0..people)
            .map(|index| match names.get(index) {
                Some(&name) => Player::person(name),
                None if people == 1 => Player::person(YOU),
                None => Player::person(format!("P{}", index + 1)),
            })
            .collect();

        let bots = entries(&self.bot).into_iter().map(|name| table::bot(name, run));
        let mut bots: Vec<Bot> = bots.collect::<Result<_>>()?;
        bots.resize(seats - people, bots.last().copied().unwrap_or(Bot::Hard));
        for (index, bot) in bots.iter().enumerate() {
            let name = match bots[..index].iter().filter(|&earlier| earlier == bot).count() {
                0 => bot.to_string(),
                earlier => format!("{bot}-{}", earlier + 1),
            };
            players.push(Player::bot(name, bot.to_string()));
        }

        let mut names = players.iter().map(|player| &player.name).enumerate();
        let is_taken =
            |name: &String, seat| players[..seat].iter().any(|other| other.name == *name);
        if let Some((_, name)) = names.find(|&(seat, name)| name.is_empty() || is_taken(name, seat))
        {
            let name = style::excerpt(name);
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the name `{name}` is empty or taken; give each person a name of their own",
                "名字“{name}”为空或重复；请给每个人起不同的名字",
            )));
        }
        players.rotate_right(self.seat.unwrap_or(0));
        Ok(players)
    }

    fn check(&self, seats: usize, run: &Run) -> Result<()> {
        let (people, names, bots) =
            (self.people(), entries(&self.names).len(), entries(&self.bot).len());
        let (seat, last) = (self.seat.unwrap_or(0), seats - 1);
        let problem = if people + bots > seats {
            tr!(
                run.lang,
                "the people ({people}) and the bots ({bots}) do not fit in {seats} seats; raise --players",
                "{people} 个人和 {bots} 个机器人坐不下 {seats} 个座位；请调大 --players",
            )
        } else if names > people {
            tr!(
                run.lang,
                "there are more names ({names}) than people ({people}); leave out --people",
                "给了 {names} 个名字，却只有 {people} 个人；可以去掉 --people",
            )
        } else if seat > last {
            tr!(
                run.lang,
                "there is no seat {seat}; the seats are 0 to {last}",
                "没有 {seat} 号位；座位是 0 至 {last}",
            )
        } else {
            return Ok(());
        };
        Err(Exit::BadInput.because(problem))
    }
}
