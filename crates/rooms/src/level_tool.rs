//! A sheep level's solution, as the viewer's page.

use paiju::sheep::Solve;
use paiju::{Call, Context, Lang};
use serde::{Deserialize, Serialize};
use sheep_solver::Verdict;

use crate::refusal::Refusal;

const TITLE_CHARS: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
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

#[derive(Serialize)]
pub struct Answer {
    verdict: Verdict,
    tiles: usize,
    steps: Vec<String>,
    map_seed: Option<String>,
    viewer: String,
}

/// The context's seed deals a layout that comes without its map seed. `publish` takes the
/// viewer's page, and gives its address.
pub fn solve(
    request: Request,
    context: &Context,
    publish: impl FnOnce(String) -> Result<String, Refusal>,
) -> Result<Answer, Refusal> {
    // A field of the form is blank if it was not filled in.
    let given = |field: Option<String>| field.filter(|text| !text.trim().is_empty());
    let mut solve = Solve::default();
    solve.game.source.level = request.level;
    solve.game.source.map_seed = given(request.map_seed);
    // The tool solves even a saved game from its start, with only the props of the form.
    solve.game.after = Some("[]".to_owned());
    solve.game.props = given(request.props).or(Some("none".to_owned()));

    let solved = solve.answer(context)?;

    let title: String = request.title.unwrap_or_default().chars().take(TITLE_CHARS).collect();
    let lang = if request.lang == Some(PageLang::Zh) { Lang::Zh } else { Lang::En };
    let page = solved.walkthrough()?.with_title(title).to_html(lang);
    Ok(Answer {
        verdict: solved.verdict,
        tiles: solved.game().tiles_left(),
        map_seed: solved.map_seed().map(|seed| seed.to_string()),
        steps: solved.steps,
        viewer: publish(page)?,
    })
}
