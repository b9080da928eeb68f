//! A game in progress.

use std::time::Duration;

use base::{Budget, Cancel};
use paiju::{Choice, Seed};
use pyo3::prelude::*;

use crate::convert::{OrRaise, from_json, to_json};
use crate::wait::wait;

#[pyclass(module = "paiju._native")]
pub(crate) struct Session(paiju::Session);

impl Session {
    fn think(
        py: Python,
        (time, nodes): (Option<f64>, Option<u64>),
        choose: impl FnOnce(&Budget) -> paiju::Result<Choice> + Send,
    ) -> PyResult<String> {
        let (cancel, time) =
            (Cancel::new(), time.and_then(|it| Duration::try_from_secs_f64(it).ok()));
        let budget =
            time.into_iter().fold(Budget::new().with_cancel(cancel.clone()), Budget::with_time);
        let budget = nodes.into_iter().fold(budget, Budget::with_nodes);
        wait(py, &cancel, |_| choose(&budget)).map(to_json)
    }
}

#[pymethods]
impl Session {
    #[new]
    fn new(py: Python, game: &str, options: &str, seed: u64) -> PyResult<Session> {
        let options = from_json(options)?;
        py.detach(|| paiju::Session::new(game, &options, Seed::new(seed))).map(Session).or_raise()
    }

    #[staticmethod]
    fn from_record(text: &str) -> PyResult<Session> {
        paiju::Session::from_record(text).map(Session).or_raise()
    }

    fn copy(&self) -> Session {
        Session(self.0.clone())
    }

    fn game(&self) -> &'static str {
        self.0.setup().game()
    }

    fn options(&self) -> String {
        to_json(self.0.setup().options())
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn turn(&self) -> Vec<usize> {
        self.0.turn()
    }

    fn view(&self, seat: usize) -> PyResult<String> {
        self.0.view(seat).map(to_json).or_raise()
    }

    fn legal(&self, seat: usize) -> PyResult<String> {
        self.0.legal(seat).map(to_json).or_raise()
    }

    fn moves(&self, seat: usize) -> PyResult<String> {
        self.0.moves(seat).map(to_json).or_raise()
    }

    fn event_count(&self) -> usize {
        self.0.event_count()
    }

    fn events(&self, seat: usize, since: usize) -> PyResult<String> {
        self.0.events(seat, since).map(to_json).or_raise()
    }

    fn play(&mut self, seat: usize, choice: &str) -> PyResult<()> {
        self.0.play(seat, &from_json(choice)?).map(drop).or_raise()
    }

    fn bot_move(
        &self,
        py: Python,
        seat: usize,
        bot: &str,
        limits: (Option<f64>, Option<u64>),
    ) -> PyResult<String> {
        match self.0.searches(bot) {
            true => Session::think(py, limits, |budget| self.0.bot_move(seat, bot, budget)),
            false => self.0.bot_move(seat, bot, &Budget::new()).map(to_json).or_raise(),
        }
    }

    fn hint(
        &self,
        py: Python,
        seat: usize,
        limits: (Option<f64>, Option<u64>),
    ) -> PyResult<String> {
        Session::think(py, limits, |budget| self.0.hint(seat, budget))
    }

    fn outcome(&self) -> String {
        to_json(self.0.outcome())
    }

    fn record(&self, seat: usize) -> PyResult<String> {
        self.0.record(seat).map(|file| file.text).or_raise()
    }
}
