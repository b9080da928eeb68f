//! The crate `envs`, with NumPy arrays in and out.

use std::process;

use base::{Cancel, Workers};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use paiju::Seed;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;

use crate::convert::{OrRaise, from_json, rows, to_json};
use crate::wait::wait;

#[pyclass(module = "paiju._native", frozen)]
pub(crate) struct Spec(envs::Spec);

#[pymethods]
impl Spec {
    #[new]
    fn new(game: &str, options: &str) -> PyResult<Spec> {
        envs::Spec::new(game, &from_json(options)?).map(Spec).or_raise()
    }

    #[staticmethod]
    fn of_record(record: &str) -> PyResult<Spec> {
        envs::Spec::of_record(record).map(Spec).or_raise()
    }

    fn describe(&self) -> String {
        let Spec(spec) = self;
        to_json(json!({
            "game": spec.game(),
            "version": spec.version(),
            "options": spec.options(),
            "seats": spec.seats(),
            "actions": spec.action_count(),
            "parts": spec.parts(),
            "hidden_parts": spec.hidden_parts(),
        }))
    }

    fn action(&self, index: i64) -> PyResult<String> {
        self.0.action(index).map(to_json).or_raise()
    }
}

#[pyfunction]
pub(crate) fn action_cards<'py>(
    py: Python<'py>,
    rules: &str,
) -> PyResult<Bound<'py, PyArray2<i8>>> {
    rows(py, envs::action_cards(paiju::parse(rules, "rules").or_raise()?), envs::CARD_FEATURES)
}

fn indices<'py>(py: Python<'py>, numbers: &[u32]) -> Bound<'py, PyArray1<i64>> {
    PyArray1::from_iter(py, numbers.iter().map(|&number| number.into()))
}

/// The fields of a `paiju.envs.Decisions`.
fn fields<'py>(
    py: Python<'py>,
    decisions: envs::Decisions,
    spec: &envs::Spec,
) -> PyResult<Bound<'py, PyDict>> {
    let ends = decisions.legal_counts.iter().scan(0, |end, &count| {
        *end += i64::from(count);
        Some(*end)
    });
    let fields = PyDict::new(py);
    fields.set_item("legal_offsets", PyArray1::from_iter(py, [0].into_iter().chain(ends)))?;
    fields.set_item("legal_indices", indices(py, &decisions.legal))?;
    fields.set_item("seats", indices(py, &decisions.seats))?;
    fields.set_item("observations", rows(py, decisions.observations, spec.observation_size())?)?;
    fields.set_item("action_count", spec.action_count())?;
    Ok(fields)
}

#[pyclass(module = "paiju._native")]
pub(crate) struct Env(envs::Env);

#[pymethods]
impl Env {
    #[new]
    fn new(spec: &Spec, seed: u64) -> PyResult<Env> {
        envs::Env::new(&spec.0, Seed::new(seed)).map(Env).or_raise()
    }

    fn turn(&self) -> Option<usize> {
        self.0.turn()
    }

    fn legal<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        indices(py, self.0.legal())
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        self.0.step(action).or_raise()
    }

    fn observe<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(self.0.observe(seat).or_raise()?.into_pyarray(py))
    }

    fn full_state<'py>(&self, py: Python<'py>, seat: usize) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(self.0.full_state(seat).or_raise()?.into_pyarray(py))
    }

    fn scores(&self) -> (Vec<f32>, Vec<f32>) {
        let scores = self.0.scores();
        (scores.rewards, scores.points)
    }

    fn record(&self) -> PyResult<String> {
        self.0.record().or_raise()
    }
}

#[pyclass(module = "paiju._native")]
pub(crate) struct Batch {
    batch: envs::Batch,
    spec: envs::Spec,
    cancel: Cancel,
    pool: Pool,
}

/// Threads, with the process that they are in. A forked process has none of its parent's.
struct Pool {
    workers: Workers,
    process: u32,
}

impl Pool {
    fn new(threads: usize) -> Pool {
        Pool { workers: Workers::new(threads), process: process::id() }
    }

    fn workers(&mut self) -> &Workers {
        if self.process != process::id() {
            std::mem::forget(std::mem::replace(self, Pool::new(self.workers.threads())));
        }
        &self.workers
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python,
        spec: &Spec,
        games: usize,
        bots: Vec<(usize, String)>,
        seed: u64,
        threads: usize,
    ) -> PyResult<Batch> {
        let (spec, cancel) = (spec.0.clone(), Cancel::new());
        let deal = |_| envs::Batch::new(&spec, games, &bots, Seed::new(seed), &cancel);
        Ok(Batch { batch: wait(py, &cancel, deal)?, spec, cancel, pool: Pool::new(threads) })
    }

    /// Steps every game, or with no `actions` goes to the first decisions.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<PyReadonlyArray1<i64>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let actions = actions.map(|actions| actions.as_array().to_vec());
        let (searches, workers) = (self.batch.searches(), self.pool.workers());
        let mut step = || match &actions {
            Some(actions) => self.batch.step(actions, workers),
            None => self.batch.begin(workers),
        };
        let step = if searches {
            wait(py, &self.cancel, |_| step())?
        } else {
            py.detach(step).or_raise()?
        };
        let fields = fields(py, step.decisions, &self.spec)?;
        fields.set_item("rewards", rows(py, step.scores.rewards, self.spec.seats())?)?;
        fields.set_item("points", rows(py, step.scores.points, self.spec.seats())?)?;
        fields.set_item("dones", step.dones.into_pyarray(py))?;
        Ok(fields)
    }

    fn full_states<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let states = py.detach(|| self.batch.full_states(self.pool.workers()));
        rows(py, states, self.spec.state_size())
    }
}

#[pyclass(module = "paiju._native")]
pub(crate) struct Examples {
    examples: envs::Examples,
    spec: envs::Spec,
}

#[pymethods]
impl Examples {
    #[new]
    fn new(spec: &Spec) -> Examples {
        Examples { examples: envs::Examples::default(), spec: spec.0.clone() }
    }

    fn read(&mut self, py: Python, record: &str) -> PyResult<usize> {
        py.detach(|| self.examples.read(&self.spec, record)).or_raise()
    }

    fn take<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let examples = std::mem::take(&mut self.examples);
        let fields = fields(py, examples.decisions, &self.spec)?;
        fields.set_item("actions", indices(py, &examples.actions))?;
        fields.set_item("rewards", examples.scores.rewards.into_pyarray(py))?;
        fields.set_item("points", examples.scores.points.into_pyarray(py))?;
        fields.set_item("finished", examples.finished.into_pyarray(py))?;
        Ok(fields)
    }
}
