//! Dou Dizhu in the shapes of DouZero and RLCard. The landlord is seat 0.

use std::collections::HashMap;

use arena::Game;
use base::tr;
use doudizhu::{DouDizhu, SEATS, View};
use doudizhu_split::{Hand, Notation, Rank, RuleSet, Rules};
use envs::douzero::{self, Z_SIZE};
use envs::{CARD_FEATURES, card_features, rlcard};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use paiju::Code;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::convert::{raised, rows};
use crate::requests::cards;

/// `z` has a row for each round of three turns.
const Z_SHAPE: [usize; 2] = [Z_SIZE / (SEATS * CARD_FEATURES), SEATS * CARD_FEATURES];

/// The game of a `pack` of DouZero's numbers.
fn deal(rules: RuleSet, pack: &[i64]) -> PyResult<DouDizhu> {
    let pack = pack.iter().map(|&number| rank(number)).collect::<PyResult<Vec<_>>>()?;
    DouDizhu::from_pack(Rules::new(rules), &pack).ok_or_else(|| {
        raised(Code::BadInput.because(tr!("these cards are not one deck", "这些牌不是一副牌")))
    })
}

fn rank(number: i64) -> PyResult<Rank> {
    u8::try_from(number).ok().and_then(Rank::from_douzero).ok_or_else(|| {
        raised(Code::Illegal.because(tr!(
            "{number} is no card; DouZero's are 3 to 14, 17, 20 and 30",
            "{number} 不是牌；DouZero 的牌是 3 至 14、17、20 和 30",
        )))
    })
}

fn hand(numbers: &[i64]) -> PyResult<Hand> {
    numbers.iter().try_fold(Hand::EMPTY, |cards, &number| {
        cards.try_add(rank(number)?.into()).map_err(|error| raised(Code::Illegal.because(error)))
    })
}

pub(crate) fn numbers(cards: Hand) -> Vec<u32> {
    cards.cards().map(|rank| rank.douzero().into()).collect()
}

/// Plays `cards`, or passes with none.
fn play(game: &mut DouDizhu, cards: Hand) -> PyResult<()> {
    let action = game.view(game.turn().unwrap_or_default()).action_for(cards);
    let played = action.and_then(|action| game.play(&action, &mut |_| {}));
    played.map_err(|error| raised(Code::Illegal.because(error)))
}

fn listing(view: &View) -> Vec<Hand> {
    let legal = Vec::from_iter(view.legal_actions().iter().map(|action| action.cards()));
    douzero::listing(view.hand(), view.to_beat().map(|(_, play)| play), &legal)
}

/// DouZero's list of the actions of `cards` after `history`, which has every turn from the first.
#[pyfunction]
pub(crate) fn douzero_listing(cards: Vec<i64>, history: Vec<Vec<i64>>) -> PyResult<Vec<Vec<u32>>> {
    let history = history.iter().map(|turn| hand(turn)).collect::<PyResult<Vec<_>>>()?;
    let (rules, seat) = (Rules::new(RuleSet::Douzero), history.len() % SEATS);
    let view = View::from_history(rules, seat, hand(&cards)?, None, &history);
    let view = view.map_err(|error| raised(Code::BadInput.because(error)))?;
    Ok(listing(&view).into_iter().map(numbers).collect())
}

#[pyclass(module = "paiju._native")]
pub(crate) struct DouzeroGame(DouDizhu);

#[pymethods]
impl DouzeroGame {
    #[new]
    fn new(pack: Vec<i64>) -> PyResult<DouzeroGame> {
        deal(RuleSet::Douzero, &pack).map(DouzeroGame)
    }

    fn play(&mut self, cards: Vec<i64>) -> PyResult<()> {
        play(&mut self.0, hand(&cards)?)
    }

    fn hands(&self) -> [Vec<u32>; SEATS] {
        self.0.hands().map(numbers)
    }

    fn history(&self) -> Vec<Vec<u32>> {
        self.0.view(0).history().map(|(_, action)| numbers(action.cards())).collect()
    }

    fn bombs(&self) -> u8 {
        self.0.view(0).bombs()
    }

    fn landlord_won(&self) -> Option<bool> {
        self.0.outcome().map(|outcome| outcome.is_winner(0))
    }

    /// DouZero's `obs`, or `None` once the game is over.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Some(seat) = self.0.turn() else { return Ok(None) };
        let view = self.0.view(seat);
        let (x, z) = (douzero::state_features(&view), douzero::history_features(&view));
        let legal = listing(&view);
        let floats = |values: &[i8]| Vec::from_iter(values.iter().map(|&value| f32::from(value)));

        let (state, mut action) = (floats(&x), [0; CARD_FEATURES]);
        let mut x_batch = Vec::with_capacity(legal.len() * (x.len() + CARD_FEATURES));
        for &cards in &legal {
            card_features(cards, &mut action);
            x_batch.extend(&state);
            x_batch.extend(action.map(f32::from));
        }
        let x_batch: Bound<PyArray2<f32>> = rows(py, x_batch, x.len() + CARD_FEATURES)?;
        let z_batch = floats(&z).repeat(legal.len()).into_pyarray(py);
        let z_batch: Bound<PyArray3<f32>> =
            z_batch.reshape([legal.len(), Z_SHAPE[0], Z_SHAPE[1]])?;
        let position =
            [intern!(py, "landlord"), intern!(py, "landlord_down"), intern!(py, "landlord_up")];

        let obs = PyDict::new(py);
        obs.set_item(intern!(py, "position"), position[seat])?;
        obs.set_item(intern!(py, "x_batch"), x_batch)?;
        obs.set_item(intern!(py, "z_batch"), z_batch)?;
        obs.set_item(
            intern!(py, "legal_actions"),
            PyList::new(py, legal.into_iter().map(numbers))?,
        )?;
        obs.set_item(intern!(py, "x_no_action"), x.into_pyarray(py))?;
        obs.set_item(intern!(py, "z"), rows(py, z, Z_SHAPE[1])?)?;
        Ok(Some(obs))
    }
}

/// RLCard's actions, by id.
#[pyclass(module = "paiju._native", frozen)]
pub(crate) struct RlcardActions {
    actions: Vec<(Py<PyString>, Hand)>,
    /// The place of each action in RLCard's lists, and its id.
    ids: HashMap<Hand, (usize, usize)>,
}

#[pymethods]
impl RlcardActions {
    #[new]
    fn new(names: Vec<Bound<PyString>>, places: Vec<usize>) -> PyResult<RlcardActions> {
        let action = |name: Bound<PyString>| {
            let cards = cards(&name.to_cow()?, Notation::Rlcard)?;
            Ok((name.unbind(), cards))
        };
        let actions: Vec<_> = names.into_iter().map(action).collect::<PyResult<_>>()?;
        let ids: HashMap<_, _> =
            actions.iter().map(|&(_, cards)| cards).zip(places.into_iter().zip(0..)).collect();
        let leads = Rules::new(RuleSet::Rlcard).leads(Hand::DECK);
        if !leads
            .iter()
            .map(|play| play.cards())
            .chain([Hand::EMPTY])
            .all(|it| ids.contains_key(&it))
        {
            let text =
                tr!("this RLCard has other actions than 1.2", "此 RLCard 的行动与 1.2 版不同");
            return Err(raised(Code::Failed.because(text)));
        }
        Ok(RlcardActions { actions, ids })
    }

    /// The features of the action of this `id`.
    fn features<'py>(&self, py: Python<'py>, id: usize) -> Bound<'py, PyArray1<i8>> {
        let mut features = [0; CARD_FEATURES];
        card_features(self.actions[id].1, &mut features);
        PyArray1::from_slice(py, &features)
    }
}

#[pyclass(module = "paiju._native")]
pub(crate) struct RlcardGame {
    game: DouDizhu,
    actions: Py<RlcardActions>,
}

type RlcardState<'py> = (Bound<'py, PyArray1<i8>>, Bound<'py, PyDict>, Bound<'py, PyDict>);

fn letters(cards: impl Iterator<Item = Rank>) -> String {
    cards.map(|rank| Notation::Rlcard.symbol(rank)).collect()
}

#[pymethods]
impl RlcardGame {
    #[new]
    fn new(pack: Vec<i64>, actions: Py<RlcardActions>) -> PyResult<RlcardGame> {
        Ok(RlcardGame { game: deal(RuleSet::Rlcard, &pack)?, actions })
    }

    fn play(&mut self, id: usize) -> PyResult<()> {
        play(&mut self.game, self.actions.get().actions[id].1)
    }

    fn landlord_won(&self) -> Option<bool> {
        self.game.outcome().map(|outcome| outcome.is_winner(0))
    }

    /// RLCard's `obs` and `raw_obs` of `seat`, and the `legal_actions` of the seat to act.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        seat: usize,
        trace: Bound<'py, PyList>,
    ) -> PyResult<RlcardState<'py>> {
        let (view, table) = (self.game.view(seat), self.actions.get());
        let listing = |view: &View| rlcard::listing(view, |cards| table.ids[&cards]);
        let own = listing(&view);
        let other = self.game.turn().filter(|&turn| turn != seat);
        let other = other.map(|turn| listing(&self.game.view(turn)));
        let legal = PyDict::new(py);
        for &(_, id) in other.as_ref().unwrap_or(&own) {
            legal.set_item(id, table.features(py, id))?;
        }

        let raw = PyDict::new(py);
        raw.set_item(intern!(py, "seen_cards"), letters(rlcard::seen_cards(&view)))?;
        raw.set_item(intern!(py, "landlord"), 0)?;
        raw.set_item(intern!(py, "trace"), trace)?;
        raw.set_item(intern!(py, "played_cards"), view.played().map(|it| letters(it.cards())))?;
        raw.set_item(intern!(py, "self"), seat)?;
        raw.set_item(intern!(py, "current_hand"), letters(view.hand().cards()))?;
        raw.set_item(intern!(py, "others_hand"), letters(view.unseen().cards()))?;
        raw.set_item(intern!(py, "num_cards_left"), view.cards_left())?;
        let names = own.iter().map(|&(_, id)| &table.actions[id].0);
        raw.set_item(intern!(py, "actions"), PyList::new(py, names)?)?;
        Ok((rlcard::observation(&view).into_pyarray(py), raw, legal))
    }
}
