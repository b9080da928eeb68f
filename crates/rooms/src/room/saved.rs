//! The saved form of a room, in JSON Lines: a head, and then the current game's moves.

use arena::Outcome;
use base::{Text, tr};
use paiju::{Deal, Session, Skill};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::past::PastGame;
use crate::limits::NAME_CHARS;
use crate::refusal::{Code, Refusal, parse};
use crate::secrets;
use crate::setup::{GameName, Setup};

const FORMAT: u64 = 1;

/// A room without its moves. The scores already include a finished game, so a replay adds none.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub(super) format: u64,
    pub id: String,
    pub(super) game: GameName,
    pub(super) options: Map<String, Value>,
    pub seats: Vec<Option<Seat>>,
    pub(super) host: usize,
    pub round: u64,
    pub(super) deal: Option<Deal>,
    /// Who sat where when the current game ended. It is empty unless the game is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) players: Vec<Option<Seat>>,
    /// The name of the host who ended the last game early, until the next is dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stopped_by: Option<String>,
    /// The people who wait for a seat, in the order of their coming.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) queue: Vec<Seat>,
    /// The latest finished games before the current one, the newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) past: Vec<PastGame>,
}

impl Head {
    /// Counts the outcome of a game, if it has one yet, and notes whose it is.
    pub(super) fn add_score(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        for (number, seat) in self.seats.iter_mut().enumerate() {
            if let Some(seat) = seat {
                seat.score = seat.score.saturating_add(outcome.points(number).into());
                seat.wins = seat.wins.saturating_add(outcome.is_winner(number).into());
            }
        }
        self.players = self.seats.clone();
    }

    /// A newcomer. If someone here has that name already, theirs gets a number.
    pub(super) fn newcomer(&self, name: &str) -> Result<Seat, Refusal> {
        let mut person = Seat::for_person(name)?;
        let is_taken = |name: &str| {
            self.seats.iter().flatten().chain(&self.queue).any(|other| other.name == name)
        };
        let stem: String = person.name.chars().take(NAME_CHARS - " 99".len()).collect();
        let mut number = 1;
        while is_taken(&person.name) {
            number += 1;
            person.name = format!("{} {number}", stem.trim_end());
        }
        Ok(person)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub(super) name: String,
    holder: Holder,
    pub(super) score: i64,
    pub(super) wins: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Holder {
    Token(String),
    Bot(Skill),
}

impl Seat {
    /// A person's seat, under a new token.
    pub fn for_person(name: &str) -> Result<Seat, Refusal> {
        let (name, holder) = (check_name(name)?.to_owned(), Holder::Token(secrets::token()?));
        Ok(Seat { name, holder, score: 0, wins: 0 })
    }

    pub(super) fn for_bot(seat: usize, skill: Skill) -> Seat {
        Seat { name: format!("Bot {}", seat + 1), holder: Holder::Bot(skill), score: 0, wins: 0 }
    }

    pub fn token(&self) -> Option<&str> {
        match &self.holder {
            Holder::Token(token) => Some(token),
            Holder::Bot(_) => None,
        }
    }

    /// Whether this is the person who holds `token`.
    pub(super) fn has_token(&self, token: &str) -> bool {
        self.token().is_some_and(|own| secrets::is_same_token(own, token))
    }

    pub(super) fn is_held_like(&self, other: &Seat) -> bool {
        self.holder == other.holder
    }

    pub(super) fn bot(&self) -> Option<Skill> {
        match self.holder {
            Holder::Token(_) => None,
            Holder::Bot(skill) => Some(skill),
        }
    }
}

/// Refuses a name that could disturb other people's pages, or their terminals through a record.
fn check_name(name: &str) -> Result<&str, Refusal> {
    let name = name.trim();
    let disturbs = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    // Invisible characters are allowed, as in an emoji, but not as the whole name.
    let is_blank = name.chars().all(|letter| {
        letter.is_whitespace()
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}')
    });
    if !is_blank && name.chars().count() <= NAME_CHARS && !name.contains(disturbs) {
        return Ok(name);
    }
    Err(refusal!(
        BadName,
        "a name has 1 to {NAME_CHARS} characters, and no line break or other control character",
        "名字应为 1 到 {NAME_CHARS} 个字符，且不含换行等控制字符",
    ))
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveLine {
    pub(super) seat: usize,
    #[serde(rename = "move")]
    pub(super) choice: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) beliefs: Option<Value>,
}

pub(super) fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// A room's lasting state, checked, with the game that its log leads to.
pub struct Saved {
    pub head: Head,
    pub(super) log: String,
    pub(super) setup: Setup,
    pub table: Option<Session>,
}

/// The answer to a request for a new room.
#[derive(Serialize)]
pub struct Created {
    room: String,
    seat: usize,
    token: Option<String>,
}

impl Saved {
    /// The room that the body of `POST /api/rooms` asks for.
    pub fn create(body: &[u8]) -> Result<(Saved, Created), Refusal> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct NewRoom {
            game: GameName,
            name: String,
            options: Option<Map<String, Value>>,
        }

        let NewRoom { game, name, options } = parse(body)?;
        let host = Seat::for_person(&name)?;
        let token = host.token().map(str::to_owned);
        let saved = Saved::new(game, Setup::read(game, &options.unwrap_or_default())?, host)?;
        let room = saved.head.id.clone();
        Ok((saved, Created { room, seat: 0, token }))
    }

    /// A room in its lobby, with `host` in seat 0.
    pub fn new(game: GameName, setup: Setup, host: Seat) -> Result<Saved, Refusal> {
        let mut seats = vec![None; setup.seats()];
        seats[0] = Some(host);
        let (id, options) = (secrets::room_id()?, setup.to_map());
        let head = Head {
            format: FORMAT,
            id,
            game,
            options,
            seats,
            host: 0,
            round: 0,
            deal: None,
            players: Vec::new(),
            stopped_by: None,
            queue: Vec::new(),
            past: Vec::new(),
        };
        Ok(Saved { head, log: String::new(), setup, table: None })
    }

    pub fn to_text(&self) -> String {
        to_line(&self.head) + &self.log
    }

    /// Reads a room's file, and replays its game.
    ///
    /// A last line that stops short is left out: it was being written, and so never acknowledged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Saved, Text> {
        let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let head = read_head(lines.next().unwrap_or_default());
        let mut saved = head.and_then(Saved::open).map_err(|refusal| on_line(1, refusal))?;
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty()) {
            let replayed = match serde_json::from_slice(line) {
                Ok(line) => saved.replay(&line),
                Err(_) if !line.ends_with(b"\n") => break,
                Err(error) => Err(Code::Storage.unreadable(error)),
            };
            replayed.map_err(|refusal| on_line(number, refusal))?;
        }
        // A file need not name the players of a finished game. They are then those in the seats.
        if saved.head.players.is_empty() && saved.table.iter().any(|it| it.outcome().is_some()) {
            saved.head.players = saved.head.seats.clone();
        }
        Ok(saved)
    }

    fn open(head: Head) -> Result<Saved, Refusal> {
        let setup = Setup::read(head.game, &head.options)?;
        let has_person = head.seats.iter().flatten().any(|seat| seat.token().is_some());
        let fits = head.seats.len() == setup.seats()
            && head.host < setup.seats()
            && [0, setup.seats()].contains(&head.players.len())
            && head.queue.iter().all(|person| person.token().is_some());
        if !fits || !has_person {
            return Err(refusal!(Storage, "the seats do not fit the game", "座位与游戏不符"));
        }
        let table = head.deal.as_ref().map(|deal| setup.game.open(deal)).transpose()?;
        Ok(Saved { head, log: String::new(), setup, table })
    }

    fn replay(&mut self, line: &MoveLine) -> Result<(), Refusal> {
        let table = self.table.as_mut().filter(|table| table.turn().contains(&line.seat));
        let table = table
            .ok_or_else(|| refusal!(Storage, "the move is out of turn", "这一步不该由该座位走"))?;
        table.play(line.seat, &line.choice)?;
        self.log += &to_line(line);
        Ok(())
    }

    /// What the bots noted with their moves.
    pub(super) fn beliefs(&self) -> Vec<Value> {
        self.moves().filter_map(|line| line.beliefs).collect()
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = MoveLine> {
        self.log.lines().filter_map(|line| serde_json::from_str(line).ok())
    }
}

fn read_head(line: &[u8]) -> Result<Head, Refusal> {
    let head: Value =
        serde_json::from_slice(line).map_err(|error| Code::Storage.unreadable(error))?;
    match head["format"].as_u64() {
        Some(format) if format != FORMAT => Err(refusal!(
            Storage,
            "the file is of format {format}, and this version reads format {FORMAT}",
            "文件的格式为 {format}，而此版本只能读取格式 {FORMAT}",
        )),
        _ => Code::Storage.read(&head),
    }
}

fn on_line(number: usize, refusal: Refusal) -> Text {
    refusal.at(&tr!("line {number}", "第 {number} 行")).text
}
