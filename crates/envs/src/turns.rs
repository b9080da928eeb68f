//! Any arena game as an [`Episode`].

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use arena::{Agent, Game, Outcome, Player, Record};
use base::{Budget, Cancel, tr};
use deck::{Generator, Seed};
use paiju::{Code, Playable, Result, TypedSession};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::episode::{Dealer, Episode};
use crate::layout::{Around, Writer};
use crate::spec::other_shape;

/// Keeps the bots' random numbers apart from any that a game derives from the same seed.
const BOT_STREAM: u64 = u64::MAX - 1;

/// How an arena game looks as arrays.
pub(crate) trait Encoded: Playable {
    /// The part of the options that the shapes depend on.
    type Size: Copy + PartialEq + Send + Sync;
    /// An action, as far as its index depends on it.
    type Key: Copy + Eq + Hash + Serialize + Send + Sync;

    /// Refuses options whose games these arrays cannot hold.
    fn check(_options: &Self::Options) -> Result<()> {
        Ok(())
    }

    fn size(options: &Self::Options) -> Self::Size;

    /// The key of each index. A repeated key keeps its first.
    fn keys(size: Self::Size) -> Vec<Self::Key>;

    fn key(action: &Self::Action, around: Around) -> Self::Key;

    /// Where several legal `actions` have one key, keeps the one that the key means.
    fn prune(&self, _actions: &mut Vec<Self::Action>) {}

    /// Writes an observation. It gets the view alone, so it cannot tell a secret.
    fn observe(view: &Self::View, size: Self::Size, out: &mut Writer);

    /// Writes the secrets.
    fn expose(&self, around: Around, size: Self::Size, out: &mut Writer);
}

/// The action indices of a game.
#[derive(Debug)]
pub(crate) struct Index<Key> {
    pub(crate) keys: Vec<Key>,
    numbers: FxHashMap<Key, u32>,
}

impl<Key: Copy + Eq + Hash> Index<Key> {
    pub(crate) fn new(mut keys: Vec<Key>) -> Index<Key> {
        let mut numbers = FxHashMap::default();
        keys.retain(|&key| {
            let next = numbers.len() as u32;
            *numbers.entry(key).or_insert(next) == next
        });
        Index { keys, numbers }
    }

    #[inline]
    pub(crate) fn of(&self, key: Key) -> Result<u32> {
        self.numbers.get(&key).copied().ok_or_else(|| {
            Code::Failed.because(tr!("a legal action has no index", "有一个合法行动没有编号"))
        })
    }
}

pub(crate) struct Turns<G: Encoded> {
    options: G::Options,
    index: Arc<Index<G::Key>>,
}

impl<G: Encoded> Turns<G> {
    pub(crate) fn dealer(options: &Value) -> Result<Arc<dyn Dealer>> {
        let options = Code::BadOptions.read(options)?;
        // The options size the index, so they are checked first.
        start::<G>(&options, Seed::default(), &mut |_| {})?;
        G::check(&options)?;
        let index = Arc::new(Index::new(G::keys(G::size(&options))));
        Ok(Arc::new(Turns::<G> { options, index }))
    }

    pub(crate) fn recorded_options(record: &str) -> Result<Value> {
        Ok(json!(read::<G>(record)?.options()))
    }

    fn table(&self, options: &G::Options, seed: Seed, bots: Vec<Bot<G>>) -> Result<Table<G>> {
        let mut table = Table {
            game: start(options, seed, &mut |_| {})?,
            options: options.clone(),
            index: Arc::clone(&self.index),
            bots: Mutex::new(bots),
            seed,
            moves: Vec::new(),
            actions: Vec::new(),
            choices: Vec::new(),
            legal: Vec::new(),
        };
        table.redeal(seed).map(|()| table)
    }
}

fn start<G: Game>(options: &G::Options, seed: Seed, tell: &mut impl FnMut(G::Event)) -> Result<G> {
    G::start(options, seed, tell).map_err(|error| Code::BadOptions.because(error))
}

fn read<G: Game>(record: &str) -> Result<Record<G>> {
    Record::from_text(record).map_err(|error| Code::BadInput.because(error))
}

impl<G: Encoded> Dealer for Turns<G> {
    fn options(&self) -> Value {
        json!(self.options)
    }

    fn action_count(&self) -> usize {
        self.index.keys.len()
    }

    fn action(&self, index: usize) -> Option<Value> {
        self.index.keys.get(index).map(|key| json!(key))
    }

    fn deal(
        &self,
        seed: Seed,
        bots: &[(usize, String)],
        cancel: &Cancel,
    ) -> Result<Box<dyn Episode>> {
        let budget = Budget::new().with_cancel(cancel.clone());
        let bot = |&(seat, ref name): &(usize, String)| {
            let kind = TypedSession::<G>::bot(name).map_err(|error| error.at("bots"))?;
            let (agent, rng) = (G::agent(kind, &budget), seed.generator());
            Ok(Bot { seat, listens: agent.needs_events(), searches: G::searches(kind), agent, rng })
        };
        let bots = bots.iter().map(bot).collect::<Result<_>>()?;
        Ok(Box::new(self.table(&self.options, seed, bots)?))
    }

    fn replay(
        &self,
        record: &str,
        visit: &mut dyn FnMut(&dyn Episode, u32),
    ) -> Result<Box<dyn Episode>> {
        let record = read::<G>(record)?;
        G::check(record.options())?;
        if G::size(record.options()) != G::size(&self.options) {
            return Err(other_shape());
        }
        let mut table = self.table(record.options(), record.seed(), Vec::new())?;
        for (seat, action) in record.moves() {
            visit(&table, self.index.of(G::key(action, table.around(*seat)))?);
            table.take(action.clone())?;
            table.list()?;
        }
        Ok(Box::new(table))
    }
}

struct Bot<G: Encoded> {
    seat: usize,
    agent: G::Agent,
    rng: Generator,
    listens: bool,
    searches: bool,
}

struct Table<G: Encoded> {
    options: G::Options,
    index: Arc<Index<G::Key>>,
    /// The lock is there because an agent need not be `Sync`.
    bots: Mutex<Vec<Bot<G>>>,
    seed: Seed,
    game: G,
    moves: Vec<G::Action>,
    /// The legal actions, in the game's order.
    actions: Vec<G::Action>,
    /// The index of each of those and its place there, by ascending index.
    choices: Vec<(u32, u32)>,
    legal: Vec<u32>,
}

fn unlocked<T>(lock: &mut Mutex<T>) -> &mut T {
    lock.get_mut().unwrap_or_else(PoisonError::into_inner)
}

fn tell<G: Encoded>(bots: &mut [Bot<G>], event: &G::Event) {
    for bot in bots.iter_mut().filter(|bot| bot.listens) {
        if let Some(seen) = G::reveal(event, bot.seat) {
            bot.agent.observe(&seen);
        }
    }
}

impl<G: Encoded> Table<G> {
    fn around(&self, seat: usize) -> Around {
        Around { seat, seats: self.game.seats() }
    }

    fn take(&mut self, action: G::Action) -> Result<()> {
        let bots = unlocked(&mut self.bots);
        let played = self.game.play(&action, &mut |event| tell(bots, &event));
        played.map(|()| self.moves.push(action)).map_err(|error| Code::Illegal.because(error))
    }

    /// Lists the legal actions, unless it is a bot's turn.
    fn list(&mut self) -> Result<()> {
        self.legal.clear();
        let bots = unlocked(&mut self.bots);
        let is_open = |&seat: &usize| bots.iter().all(|bot| bot.seat != seat);
        let Some(seat) = self.game.turn().filter(is_open) else { return Ok(()) };
        self.game.legal_actions(&mut self.actions);
        self.game.prune(&mut self.actions);
        self.choices.clear();
        for (action, place) in self.actions.iter().zip(0..) {
            self.choices.push((self.index.of(G::key(action, self.around(seat)))?, place));
        }
        self.choices.sort_unstable();
        self.choices.dedup_by_key(|&mut (index, _)| index);
        self.legal.extend(self.choices.iter().map(|&(index, _)| index));
        Ok(())
    }
}

impl<G: Encoded> Episode for Table<G> {
    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn turn(&self) -> Option<usize> {
        self.game.turn()
    }

    fn legal(&self) -> &[u32] {
        &self.legal
    }

    fn redeal(&mut self, seed: Seed) -> Result<()> {
        let bots = unlocked(&mut self.bots);
        for bot in bots.iter_mut() {
            bot.agent.begin(bot.seat);
            bot.rng = seed.derive(BOT_STREAM).derive(bot.seat as u64).generator();
        }
        self.game = start(&self.options, seed, &mut |event| tell(bots, &event))?;
        self.seed = seed;
        self.moves.clear();
        self.list()
    }

    fn play(&mut self, position: usize) -> Result<()> {
        self.take(self.actions[self.choices[position].1 as usize].clone())?;
        self.list()
    }

    fn run_bots(&mut self) -> Result<()> {
        loop {
            let turn = self.game.turn();
            let mut bots = unlocked(&mut self.bots).iter_mut();
            let Some(bot) = bots.find(|bot| Some(bot.seat) == turn) else { return Ok(()) };
            self.game.legal_actions(&mut self.actions);
            let action = match &self.actions[..] {
                [only] => only.clone(),
                legal => bot.agent.choose(&self.game.view(bot.seat), legal, &mut bot.rng),
            };
            self.take(action)?;
            self.list()?;
        }
    }

    fn searches(&self) -> bool {
        self.bots.lock().is_ok_and(|bots| bots.iter().any(|bot| bot.searches))
    }

    fn observe(&self, seat: usize, out: &mut Writer) {
        G::observe(&self.game.view(seat), G::size(&self.options), out);
    }

    fn expose(&self, seat: usize, out: &mut Writer) {
        self.game.expose(self.around(seat), G::size(&self.options), out);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn record(&self) -> Result<String> {
        let players = (0..self.seats()).map(|seat| Player::person(format!("player_{seat}")));
        let mut session = TypedSession::<G>::new(self.options.clone(), self.seed, players)?;
        self.moves.iter().try_for_each(|action| session.play(action.clone()).map(drop))?;
        Ok(session.record().to_text())
    }
}

#[cfg(test)]
mod tests {
    use deck::below;

    use super::*;

    fn arrays(episode: &dyn Episode, seat: usize) -> [Vec<i8>; 2] {
        let [mut seen, mut hidden] = [vec![0; 1 << 13], vec![0; 1 << 13]];
        episode.observe(seat, &mut Writer::new(&mut seen));
        episode.expose(seat, &mut Writer::new(&mut hidden));
        [seen, hidden]
    }

    fn check_sampled_worlds<G: Encoded>(options: Value) {
        let options: G::Options = serde_json::from_value(options).unwrap();
        let index = Arc::new(Index::new(G::keys(G::size(&options))));
        let (turns, mut other_worlds) = (Turns::<G> { options, index }, 0);
        for seed in (0..6).map(Seed::new) {
            let deal = || turns.table(&turns.options, seed, Vec::new()).unwrap();
            let (mut table, mut twin, rng) = (deal(), deal(), &mut seed.generator());
            while table.turn().is_some() && table.moves.len() < 200 {
                let seat = below(rng, table.seats());
                twin.game = G::sample(&table.game.view(seat), rng);
                twin.list().unwrap();
                let ([seen, hidden], [twin_seen, twin_hidden]) =
                    (arrays(&table, seat), arrays(&twin, seat));
                assert!(seen == twin_seen, "{} with seed {seed}", G::NAME);
                assert!(table.turn() != Some(seat) || table.legal == twin.legal);
                other_worlds += usize::from(hidden != twin_hidden);
                table.play(below(rng, table.legal.len())).unwrap();
            }
        }
        assert!(other_worlds > 30, "{}: the full state must tell the worlds apart", G::NAME);
    }

    #[test]
    fn an_observation_is_the_same_in_every_world_sampled_from_the_view() {
        check_sampled_worlds::<doudizhu::DouDizhu>(json!({}));
        check_sampled_worlds::<oldmaid::OldMaid>(json!({"players": 3}));
        check_sampled_worlds::<oldmaid::OldMaid>(json!({"players": 4, "variant": "hidden"}));
        check_sampled_worlds::<sanguosha::Sanguosha>(json!({"players": 5}));
        for packs in ["wind", "fire", "forest", "mountain"] {
            check_sampled_worlds::<sanguosha::Sanguosha>(json!({"mode": "2v2", "packs": packs}));
        }
        check_sampled_worlds::<sheep::Duel>(json!({}));
    }
}
