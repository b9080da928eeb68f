//! Who sits where.

use arena::Player;
use base::{excerpt, tr};
use oldmaid::Bot;
use paiju::oldmaid::screen::YOU;
use paiju::text::entries;
use paiju::{Code, Result, parse};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Seating {
    /// How many people share this terminal; with 0, watch the bots. The default is 1, or one a name.
    people: Option<u8>,
    /// The people's names, with commas between.
    names: Vec<String>,
    /// The bots in the other seats. The last one named fills those that are left. The default is hard.
    bot: Vec<String>,
    /// The first person's seat; seat 0 draws first.
    seat: usize,
}

impl Seating {
    fn names(&self) -> Vec<&str> {
        self.names.iter().flat_map(|list| list.split([',', '，', '、'])).map(str::trim).collect()
    }

    fn people(&self) -> usize {
        self.people.map_or(self.names().len().max(1), usize::from)
    }

    /// The smallest table that seats everyone who was named.
    pub(super) fn least_players(&self) -> usize {
        (self.people() + entries(&self.bot).count()).max(2)
    }

    pub(super) fn players(&self, seats: usize) -> Result<Vec<Player>> {
        self.check(seats)?;
        let (names, people) = (self.names(), self.people());
        let mut players: Vec<Player> = (0..people)
            .map(|index| match names.get(index) {
                Some(&name) => Player::person(name),
                None if people == 1 => Player::person(YOU),
                None => Player::person(format!("P{}", index + 1)),
            })
            .collect();

        let bots = entries(&self.bot).map(|name| parse(name, "bot"));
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
            let name = excerpt(name);
            return Err(Code::BadOptions.because(tr!(
                "the name `{name}` is empty or taken; give each person a name of their own",
                "名字“{name}”为空或重复；请给每个人起不同的名字",
            )));
        }
        players.rotate_right(self.seat);
        Ok(players)
    }

    fn check(&self, seats: usize) -> Result<()> {
        let (people, names, bots) = (self.people(), self.names().len(), entries(&self.bot).count());
        let (seat, last) = (self.seat, seats - 1);
        let problem = if people + bots > seats {
            tr!(
                "the people ({people}) and the bots ({bots}) do not fit in {seats} seats; raise --players",
                "{people} 个人和 {bots} 个机器人坐不下 {seats} 个座位；请调大 --players",
            )
        } else if names > people {
            tr!(
                "there are more names ({names}) than people ({people}); leave out --people",
                "给了 {names} 个名字，却只有 {people} 个人；可以去掉 --people",
            )
        } else if seat > last {
            tr!(
                "there is no seat {seat}; the seats are 0 to {last}",
                "没有 {seat} 号位；座位是 0 至 {last}",
            )
        } else {
            return Ok(());
        };
        Err(Code::BadOptions.because(problem))
    }
}
