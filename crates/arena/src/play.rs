//! Playing one game between agents.

use deck::{Generator, Localize, Seed};

use crate::agent::Agent;
use crate::game::Game;
use crate::outcome::Outcome;

/// Keeps the agents' random numbers apart from any that a game derives from the same seed.
const AGENT_STREAM: u64 = u64::MAX;

/// Why agents could not finish a game. `E` is the game's own error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The game refused its options.
    #[error("{0}")]
    Options(E),
    /// There was not one agent for each seat.
    #[error("the game has {seats} seats, but there are {agents} agents")]
    #[non_exhaustive]
    Seats {
        /// The game's seats.
        seats: usize,
        /// The agents that were given.
        agents: usize,
    },
    /// An agent chose an action that is not legal.
    #[error("the agent in seat {seat} made an illegal move in the game of seed {seed}: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// The agent's seat.
        seat: usize,
        /// The game's seed.
        seed: Seed,
        /// What the game said.
        cause: E,
    },
}

impl<E: Localize> Localize for PlayError<E> {
    fn chinese(&self) -> String {
        match self {
            PlayError::Options(cause) => cause.chinese(),
            PlayError::Seats { seats, agents } => {
                format!("这局有 {seats} 个座位，却给了 {agents} 个玩家")
            }
            PlayError::Illegal { seat, seed, cause } => {
                format!("种子为 {seed} 的一局中，{seat} 号位的行动不合规则：{}", cause.chinese())
            }
        }
    }
}

/// Plays the game of `seed` to its end, with one agent a seat.
///
/// ```
/// use arena::{HighCard, Uniform, play};
///
/// let outcome = play::<HighCard>(&(), deck::Seed::new(7), &mut [Uniform, Uniform])?;
/// assert_eq!(outcome.winners().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the game refuses `options`, the agents do not fill the seats, or one plays illegally.
pub fn play<G: Game>(
    options: &G::Options,
    seed: Seed,
    agents: &mut [impl Agent<G>],
) -> Result<Outcome, PlayError<G::Error>> {
    let ended = play_while::<G, _>(options, seed, agents, |_, _| true)?;
    Ok(ended.outcome().unwrap_or(Outcome::draw(ended.seats())))
}

/// [`play`], which shows `goes_on` each action and its agent first, and stops if it says no.
/// Returns the game as it then stands.
pub(crate) fn play_while<G: Game, A: Agent<G>>(
    options: &G::Options,
    seed: Seed,
    agents: &mut [A],
    goes_on: impl FnMut(&G::Action, &mut A) -> bool,
) -> Result<G, PlayError<G::Error>> {
    for (seat, agent) in agents.iter_mut().enumerate() {
        agent.begin(seat);
    }
    // A game that is compiled with nobody listening does not build its events at all.
    if agents.iter().any(Agent::needs_events) {
        play_telling(options, seed, agents, tell::<G, _>, goes_on)
    } else {
        play_telling(options, seed, agents, |_, _| {}, goes_on)
    }
}

fn play_telling<G: Game, A: Agent<G>>(
    options: &G::Options,
    seed: Seed,
    agents: &mut [A],
    tell: impl Fn(&mut [A], G::Event),
    mut goes_on: impl FnMut(&G::Action, &mut A) -> bool,
) -> Result<G, PlayError<G::Error>> {
    let mut game =
        G::start(options, seed, &mut |event| tell(agents, event)).map_err(PlayError::Options)?;
    if game.seats() != agents.len() {
        return Err(PlayError::Seats { seats: game.seats(), agents: agents.len() });
    }
    // With a generator each, one agent's use of randomness does not disturb another's.
    let mut rngs: Vec<Generator> = (0..agents.len()).map(|seat| agent_rng(seed, seat)).collect();
    let mut legal = Vec::new();
    while let Some(seat) = game.turn() {
        let action = decide(&game, seat, &mut agents[seat], &mut legal, &mut rngs[seat]);
        if !goes_on(&action, &mut agents[seat]) {
            break;
        }
        game.play(&action, &mut |event| tell(agents, event))
            .map_err(|cause| PlayError::Illegal { seat, seed, cause })?;
    }
    Ok(game)
}

fn tell<G: Game, A: Agent<G>>(agents: &mut [A], event: G::Event) {
    for (seat, agent) in agents.iter_mut().enumerate().filter(|(_, agent)| agent.needs_events()) {
        if let Some(seen) = G::reveal(&event, seat) {
            agent.observe(&seen);
        }
    }
}

/// Plays `game` to its end with one agent in every seat, as a rollout does. The agent gets each
/// seat's view in turn, and no events.
///
/// # Errors
/// If the agent plays illegally.
pub fn play_out<G: Game>(
    game: &mut G,
    agent: &mut impl Agent<G>,
    rng: &mut Generator,
) -> Result<Outcome, G::Error> {
    let mut legal = Vec::new();
    while let Some(seat) = game.turn() {
        let action = decide(game, seat, agent, &mut legal, rng);
        game.play(&action, &mut |_| {})?;
    }
    Ok(game.outcome().unwrap_or(Outcome::draw(game.seats())))
}

/// The action of `seat`, whose turn it is. `legal` is scratch space.
#[inline]
pub(crate) fn decide<G: Game>(
    game: &G,
    seat: usize,
    agent: &mut impl Agent<G>,
    legal: &mut Vec<G::Action>,
    rng: &mut Generator,
) -> G::Action {
    game.legal_actions(legal);
    match &legal[..] {
        [only] => only.clone(),
        _ => agent.choose(&game.view(seat), legal, rng),
    }
}

/// One of the generators that agents use in the game of `seed`.
pub(crate) fn agent_rng(seed: Seed, index: usize) -> Generator {
    seed.derive(AGENT_STREAM).derive(index as u64).generator()
}
