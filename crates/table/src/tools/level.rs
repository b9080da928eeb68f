//! A sheep level's solution, as the viewer's page.

use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use axum::body::Bytes;
use deck::{Budget, Lang, Localize, Seed};
use serde::Deserialize;
use serde_json::{Value, json};
use sheep_solver::{Game, Layout, MapSeed, Props, SolveOptions, Walkthrough, solve_game};

use crate::limits::{TOOL_MEMORY, VIEWERS};
use crate::refusal::{Code, Refusal};
use crate::secrets;

const TITLE_CHARS: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    level: String,
    title: Option<String>,
    map_seed: Option<String>,
    props: Option<String>,
    lang: Option<PageLang>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageLang {
    En,
    Zh,
}

/// The latest pages that the tool made, each under an id that cannot be guessed.
#[derive(Debug, Default)]
pub(crate) struct Viewers(Mutex<VecDeque<(String, Bytes)>>);

impl Viewers {
    fn keep(&self, page: String) -> Result<String, Refusal> {
        let id = secrets::token()?;
        let mut pages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pages.push_front((id.clone(), page.into()));
        pages.truncate(VIEWERS);
        Ok(id)
    }

    pub(crate) fn find(&self, id: &str) -> Option<Bytes> {
        let pages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pages.iter().find(|(known, _)| known == id).map(|(_, page)| page.clone())
    }
}

/// `seed` deals a layout that comes without its map seed.
pub(crate) fn level(
    request: Request,
    seed: Seed,
    budget: Budget,
    viewers: &Viewers,
) -> Result<Value, Refusal> {
    let layout =
        Layout::from_json(&request.level).map_err(|error| Code::BadInput.because(error))?;
    let map_seed: MapSeed = parse_given(request.map_seed.as_deref())?.unwrap_or(seed.into());
    let props = parse_given(request.props.as_deref())?.unwrap_or(Props::NONE);
    let level = layout.deal(map_seed);
    let start = Game::new(&level).with_props(props);

    let options =
        SolveOptions::default().with_budget(budget).with_memory(TOOL_MEMORY).with_threads(1);
    let answer = solve_game(&start, &options).map_err(|error| Code::BadInput.because(error))?;

    let title: String = request.title.unwrap_or_default().chars().take(TITLE_CHARS).collect();
    let lang = if request.lang == Some(PageLang::Zh) { Lang::Zh } else { Lang::En };
    let walkthrough = Walkthrough::new(&start, &answer.steps, answer.verdict);
    let page = walkthrough.map_err(|_| Refusal::internal())?.with_title(title).to_html(lang);
    Ok(json!({
        "verdict": answer.verdict,
        "tiles": level.tiles().len(),
        "steps": Vec::from_iter(answer.steps.iter().filter_map(|&step| level.step_name(step))),
        "map_seed": (!layout.is_dealt()).then(|| map_seed.to_string()),
        "viewer": format!("/api/viewers/{}", viewers.keep(page)?),
    }))
}

/// Reads a field of a form, which is blank if it was not filled in.
fn parse_given<T: FromStr<Err: Localize>>(text: Option<&str>) -> Result<Option<T>, Refusal> {
    let text = text.filter(|text| !text.trim().is_empty());
    text.map(str::parse).transpose().map_err(|error| Code::BadInput.because(error))
}
