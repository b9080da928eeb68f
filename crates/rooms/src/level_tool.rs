//! A sheep level's solution, as the viewer's page.

use base::Text;
use paiju::sheep::{LevelSource, Solve};
use paiju::{Call, Context, Lang};
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Layout, LevelError, MapSeed, Prop, Reply, ReplyError, Step, Verdict, Walkthrough,
};

use crate::refusal::{Code, Refusal};

const TITLE_CHARS: usize = 200;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    level: String,
    reply: Option<String>,
    title: Option<String>,
    map_seed: Option<String>,
    /// Whether a seed may be made up where one is needed. It may, unless this is false. If it is
    /// true, a `map_seed` is one that was made up before.
    random_seed: Option<bool>,
    props: Option<String>,
    /// A solution to show instead of searching.
    steps: Option<Vec<String>>,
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
    needs_luck: bool,
    tiles: usize,
    steps: Vec<String>,
    props: Vec<Prop>,
    map_seed: Option<String>,
    /// Whether the map seed was made up, so that the steps do not fit the player's game.
    random_seed: bool,
    viewer: String,
}

/// The context's seed stands in for a map seed that is missing. `publish` takes the viewer's page,
/// and gives its address.
pub fn solve(
    request: Request,
    context: &Context,
    publish: impl FnOnce(String) -> Result<String, Refusal>,
) -> Result<Answer, Refusal> {
    // A field of the form is blank if it was not filled in.
    let given = |field: Option<String>| field.filter(|text| !text.trim().is_empty());
    let title: String = request.title.unwrap_or_default().chars().take(TITLE_CHARS).collect();
    let mut solve = Solve::default();
    let source = &mut solve.game.source;
    (source.level, source.map_seed) = (request.level, given(request.map_seed));
    // A seed that was typed makes up for a reply that has none.
    source.reply = given(request.reply).filter(|_| source.map_seed.is_none());
    check_files(source, &title).map_err(refuse)?;
    let made_up = source.map_seed.take_if(|_| request.random_seed == Some(true));
    let made_up = made_up.map(|seed| paiju::parse::<MapSeed>(&seed, "map_seed")).transpose()?;

    let (layout, known_seed) = source.read(context)?;
    let known_seed = known_seed.or(layout.map_seed());
    let needs_seed = !layout.is_dealt() || layout.special().is_some();
    let map_seed = needs_seed.then(|| known_seed.or(made_up).unwrap_or(context.seed().into()));
    let random_seed = needs_seed && known_seed.is_none();
    if random_seed && request.random_seed == Some(false) {
        return Err(refusal!(
            NeedsSeed,
            "this map does not say how its tiles fall: add the game's start reply, or type its map seed",
            "只凭这张地图无法知道牌面：请再添加游戏的开局响应，或填写 map seed",
        ));
    }
    if let Some(seed) = map_seed {
        *source = LevelSource::default();
        (source.level, source.map_seed) = (layout.deal(seed).to_json(), Some(seed.to_string()));
    }
    // The tool solves even a saved game from its start, with only the props of the form.
    solve.game.after = Some("[]".to_owned());
    solve.game.props = given(request.props).or(Some("none".to_owned()));

    let start = solve.game.game(context)?;
    let (page, verdict, needs_luck, steps) = match request.steps {
        Some(names) => {
            let steps: Vec<Step> =
                names.iter().map_while(|name| start.level().step(name)).collect();
            let page = Walkthrough::new(&start, &steps, Verdict::Solved);
            let page = page.map_err(|error| Code::BadInput.with(Text::of(&error)))?;
            (page, Verdict::Solved, false, names[..steps.len()].to_vec())
        }
        None => {
            let solved = solve.answer(context)?;
            (solved.walkthrough()?, solved.verdict, solved.needs_luck, solved.steps)
        }
    };
    let lang = if request.lang == Some(PageLang::Zh) { Lang::Zh } else { Lang::En };
    Ok(Answer {
        verdict,
        needs_luck,
        tiles: start.tiles_left(),
        props: steps.iter().filter_map(|name| start.level().step(name)?.prop()).collect(),
        steps,
        map_seed: map_seed.map(|seed| seed.to_string()),
        random_seed,
        viewer: publish(page.with_title(title).to_html(lang))?,
    })
}

fn check_files(source: &LevelSource, map_name: &str) -> Result<(), LevelError> {
    let map = Layout::from_json(&source.level)?;
    let Some(reply) = source.reply.as_deref().map(Reply::from_json).transpose()? else {
        return Ok(());
    };
    reply.check_map_name(map_name).and_then(|()| reply.apply_to(&map)).map(drop)
}

/// A file that only lacks its partner has a code of its own, so that a page can wait for that.
fn refuse(error: LevelError) -> Refusal {
    let code = match error {
        LevelError::Reply(ReplyError::NoSeed) => Code::NeedsSeed,
        LevelError::Reply(ReplyError::NeedsMap { .. } | ReplyError::SpecialNeedsMap { .. }) => {
            Code::NeedsMap
        }
        _ => Code::BadInput,
    };
    code.with(Text::of(&error))
}
