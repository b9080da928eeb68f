//! A line of steps, replayed into plain data.

use deck::{Lang, Localize};
use serde::Serialize;

use super::scene::{Change, Scene};
use super::{html, pictures};
use crate::game::{Game, Status};
use crate::level::Level;
use crate::prop::Prop;
use crate::solve::Verdict;
use crate::step::{Outcome, Step};
use crate::tile::Tile;
use crate::verify::{VerifyError, replay};

/// A level and a checked line of steps, ready to be shown in a browser.
///
/// [`to_html`](Walkthrough::to_html) gives a whole page. It serializes as the data that the page
/// draws, which reveals every tile.
///
/// ```
/// use deck::Lang;
/// use sheep_solver::{Game, Level, SolveOptions, Walkthrough, solve};
///
/// let level = Level::from_json(
///     r#"{"1": [{"type": 2}], "2": [{"type": 2, "rolNum": 4}], "3": [{"type": 2, "rolNum": 8}]}"#,
/// )?;
/// let answer = solve(&level, &SolveOptions::default())?;
/// let walkthrough = Walkthrough::new(&Game::new(&level), &answer.steps, answer.verdict)?;
/// let page = walkthrough.with_title("Three carrots").to_html(Lang::En);
/// assert!(page.contains("Three carrots"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    format: u32,
    title: String,
    level_key: Option<String>,
    verdict: Verdict,
    layout: LayoutData,
    props: Vec<PropData>,
    start: Scene,
    steps: Vec<StepData>,
}

impl Walkthrough {
    /// Replays `steps` from `start`, which may be a game in progress.
    ///
    /// The page states `verdict`, except that steps which win are always shown as a solution.
    ///
    /// # Errors
    ///
    /// If a step is illegal, or if the verdict is [`Verdict::Solved`] and the steps do not win.
    pub fn new(start: &Game, steps: &[Step], verdict: Verdict) -> Result<Walkthrough, VerifyError> {
        if verdict == Verdict::Solved {
            start.verify(steps)?;
        }
        let (end, _) = replay(start, steps.iter().copied().map(Ok))?;
        let prop = |(prop, uses)| PropData { prop, name: Name::of(&prop), uses };
        Ok(Walkthrough {
            format: 1,
            title: String::new(),
            level_key: start.level().key(),
            verdict: if end.status() == Status::Won { Verdict::Solved } else { verdict },
            layout: LayoutData::of(start.level()),
            props: start.props().iter().map(prop).collect(),
            start: Scene::of(start),
            steps: record(start.clone(), steps),
        })
    }

    /// The same, under this heading, such as the level's file name. It is shown as plain text.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Walkthrough {
        Walkthrough { title: title.into(), ..self }
    }

    /// One self-contained page that makes no request. It opens in `lang`, and speaks both.
    pub fn to_html(&self, lang: Lang) -> String {
        html::page(self, lang)
    }

    /// A part of the page, such as `table.js`, for the web table to draw its boards with. The
    /// parts may change with any version.
    #[doc(hidden)]
    pub fn page_file(name: &str) -> Option<&'static str> {
        html::file(name)
    }
}

/// What stays the same all through a game.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct LayoutData {
    tile_size: u32,
    tray_size: usize,
    tiles: Vec<TileData>,
    kinds: Vec<KindData>,
}

impl LayoutData {
    fn of(level: &Level) -> LayoutData {
        let tile = |tile: &Tile| TileData {
            id: tile.id().to_owned(),
            layer: tile.layer(),
            x: tile.x(),
            y: tile.y(),
        };
        let kinds = level.kinds().iter().zip(pictures::assign(level.kinds()));
        LayoutData {
            tile_size: Tile::SIZE,
            tray_size: Game::TRAY_SIZE,
            tiles: level.tiles().iter().map(tile).collect(),
            kinds: kinds
                .map(|(kind, picture)| KindData { name: Name::of(kind), picture })
                .collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
struct TileData {
    id: String,
    layer: u32,
    x: u32,
    y: u32,
}

#[derive(Clone, Debug, Serialize)]
struct KindData {
    name: Name,
    picture: u32,
}

#[derive(Clone, Debug, Serialize)]
struct PropData {
    prop: Prop,
    name: Name,
    uses: usize,
}

#[derive(Clone, Debug, Serialize)]
struct Name {
    en: String,
    zh: String,
}

impl Name {
    fn of(thing: &impl Localize) -> Name {
        Name { en: thing.to_string(), zh: thing.chinese() }
    }
}

#[derive(Clone, Debug, Serialize)]
struct StepData {
    #[serde(flatten)]
    action: Action,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    triple: bool,
    #[serde(flatten)]
    change: Change,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Tile(usize),
    Prop(Prop),
}

/// Plays steps that are known to be legal, and notes what each one changes.
fn record(mut game: Game, steps: &[Step]) -> Vec<StepData> {
    let mut scene = Scene::of(&game);
    let play = |&step: &Step| {
        let triple = matches!(game.play(step), Ok(Outcome::Triple(_)));
        let before = std::mem::replace(&mut scene, Scene::of(&game));
        let action = match step {
            Step::Click(tile) => Action::Tile(tile.index()),
            Step::Use(prop) => Action::Prop(prop),
        };
        StepData { action, triple, change: before.change_to(&scene) }
    };
    steps.iter().map(play).collect()
}
