//! The requests that a Dou Dizhu match makes of a bot, in the terms of a trained agent.

use doudizhu::{SEATS, View};
use doudizhu_split::{Hand, Notation, Rules};
use numpy::{IntoPyArray, PyArray1};
use paiju::{Code, parse};
use pyo3::prelude::*;

use crate::convert::{OrRaise, raised};
use crate::stand_ins::numbers;

/// The cards of a hand or a turn. A pass has none.
pub(crate) fn cards(text: &str, notation: Notation) -> PyResult<Hand> {
    let cards = if text == "pass" { Ok(Hand::EMPTY) } else { notation.parse(text) };
    cards.map_err(|error| raised(Code::BadInput.because(error)))
}

#[pyfunction]
pub(crate) fn douzero_numbers(texts: Vec<String>, notation: &str) -> PyResult<Vec<Vec<u32>>> {
    let notation = parse(notation, "notation").or_raise()?;
    texts.iter().map(|text| cards(text, notation).map(numbers)).collect()
}

#[pyclass(module = "paiju._native", frozen)]
pub(crate) struct Observer {
    observer: envs::Observer,
    rules: Rules,
    notation: Notation,
}

#[pymethods]
impl Observer {
    #[new]
    fn new(rules: &str, notation: &str) -> PyResult<Observer> {
        let set = parse(rules, "rules").or_raise()?;
        let notation = parse(notation, "notation").or_raise()?;
        Ok(Observer { observer: envs::Observer::new(set), rules: Rules::new(set), notation })
    }

    /// The observation, and the index of each `legal` play.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        hand: &str,
        bottom: &str,
        history: Vec<String>,
        legal: Vec<String>,
    ) -> PyResult<(Bound<'py, PyArray1<i8>>, Vec<u32>)> {
        let read = |text: &str| cards(text, self.notation);
        let history = history.iter().map(|turn| read(turn)).collect::<PyResult<Vec<_>>>()?;
        let (seat, bottom) = (history.len() % SEATS, Some(read(bottom)?));
        let view = View::from_history(self.rules, seat, read(hand)?, bottom, &history);
        let view = view.map_err(|error| raised(Code::BadInput.because(error)))?;
        let indices = legal.iter().map(|play| self.observer.index(read(play)?).or_raise());
        Ok((self.observer.observe(&view).into_pyarray(py), indices.collect::<PyResult<_>>()?))
    }
}
