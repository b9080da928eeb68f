//! The expert's weights. `examples/train.rs` writes `expert.bin`.

use std::sync::OnceLock;

use doudizhu::SEATS;
use doudizhu_split::{Hand, Rules};
use network::{Net, Shape, WIDTH};

use super::belief::Belief;
use super::critic::{Cast, describe};
use super::guess::{Clues, Question};
use super::inputs::{Facts, STANCES, Shared, Sight};
use super::past::{Line, Past};
use crate::policy::{Outlook, Plan, Planner, Situation, World};

/// The name of the facts that the networks take.
pub(super) const INPUTS: &str = "hands-plans-history-2";

static TRAINED: OnceLock<Option<Weights>> = OnceLock::new();

/// The built-in weights. The static site has none until it [supplies](supply_weights) them.
#[inline]
pub(crate) fn trained() -> Option<&'static Weights> {
    if cfg!(all(target_family = "wasm", feature = "fetched-weights")) {
        return TRAINED.get()?.as_ref();
    }
    TRAINED.get_or_init(|| Weights::from_bytes(include_bytes!("expert.bin"))).as_ref()
}

/// Takes the contents of `expert.bin`, in a build that leaves them out. Says whether they were whole.
pub fn supply_weights(bytes: &[u8]) -> bool {
    Weights::from_bytes(bytes)
        .is_some_and(|weights| TRAINED.get_or_init(|| Some(weights)).is_some())
}

/// The expert's networks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights {
    /// It scores options from one seat's view.
    pub(crate) policy: Net,
    /// It values a position with all hands known.
    pub(crate) critic: Net,
    /// It guesses the hidden hands from one seat's view.
    pub(crate) guess: Net,
}

/// The shapes of the policy, the critic and the guess.
pub(crate) fn shapes() -> [Shape; 3] {
    let shape = |shared: Shared, facts: Facts| Shape {
        gates: shared.gates.extent(),
        context: shared.context.extent(),
        options: facts.extent(),
        stacks: STANCES,
    };
    let situation = Situation::opening(Rules::default(), Hand::EMPTY);
    let (past, plan) = (Past::default(), Plan::default());
    let outlook = Outlook::new(&situation, Hand::EMPTY, plan);
    let sight = Sight::new(&situation, &past, Hand::EMPTY);
    let mut option = sight.option(&outlook.option(None, Hand::EMPTY, &plan), None, &plan, 0.0);
    let line = Line::new(World { situation, hands: Default::default() }, past);
    let (shared, facts, _) = describe(&line, Cast::Experts, &mut Planner::new(0));
    let clues = Clues::new(situation, past, Hand::EMPTY);
    let guess = shape(clues.shared(Question::Deal), clues.facts(0, [Hand::EMPTY; 2], [1, 1]));
    let (mut seen, belief) =
        (sight.shared(&outlook.context(), &plan), Belief::new(&situation, Default::default()));
    belief.describe(Hand::EMPTY, &mut seen);
    belief.describe_option(None, &plan, &mut option);
    [shape(seen, option), shape(shared, facts), Shape { stacks: 2 * SEATS, ..guess }]
}

/// The line of JSON that opens a file of this `kind`. It names the inputs, and counts them.
pub(crate) fn header(kind: &str) -> String {
    let [policy, critic, guess] = shapes().map(|shape| [shape.gates, shape.context, shape.options]);
    format!(
        "{{\"format\": 1, \"kind\": \"{kind}\", \"inputs\": \"{INPUTS}\", \"width\": {WIDTH}, \
         \"policy\": {policy:?}, \"critic\": {critic:?}, \"guess\": {guess:?}}}\n"
    )
}

impl Weights {
    const KIND: &str = "doudizhu-expert";

    /// The networks that choose a play: the policy, and the guess that informs it.
    pub(crate) fn for_play(&self) -> [&Net; 2] {
        [&self.policy, &self.guess]
    }

    /// Gives `None` unless `bytes` are a whole file for these inputs.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let mut bytes = bytes.strip_prefix(header(Weights::KIND).as_bytes())?;
        let [policy, critic, guess] = shapes().map(|shape| Net::read(shape, &mut bytes));
        bytes.is_empty().then_some(Weights { policy: policy?, critic: critic?, guess: guess? })
    }

    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = header(Weights::KIND).into_bytes();
        [&self.policy, &self.critic, &self.guess].iter().for_each(|net| net.write(&mut bytes));
        bytes
    }
}
