//! A line of steps, replayed into plain data.

use base::{Lang, Text};
use serde::Serialize;
use sheep::{Game, Outcome, Prop, Scene, Scenery, Status, Step, TileId, VerifyError};
use sheep_search::Verdict;

use super::html;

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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    format: u32,
    title: String,
    level_key: Option<String>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    needs_luck: bool,
    layout: Scenery,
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
        let end = start.after(steps)?;
        let layout = Scenery::of(start.level());
        let prop = |(prop, uses)| PropData { prop, name: Text::of(&prop), uses };
        Ok(Walkthrough {
            format: 1,
            title: String::new(),
            level_key: start.level().key(),
            verdict: if end.status() == Status::Won { Verdict::Solved } else { verdict },
            needs_luck: false,
            props: start.props().iter().map(prop).collect(),
            start: layout.reveal(start),
            steps: record(&layout, start.clone(), steps),
            layout,
        })
    }

    /// The same, under this heading, such as the level's file name. It is shown as plain text.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Walkthrough {
        Walkthrough { title: title.into(), ..self }
    }

    /// The same, saying that a verdict of unknown is for want of luck, and not of time.
    #[doc(hidden)]
    #[must_use]
    pub fn with_needs_luck(self, needs_luck: bool) -> Walkthrough {
        Walkthrough { needs_luck, ..self }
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

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct PropData {
    prop: Prop,
    name: Text,
    uses: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct StepData {
    #[serde(flatten)]
    action: Action,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    triple: bool,
    /// How many tiles the saucer took, if the click called it.
    #[serde(skip_serializing_if = "Option::is_none")]
    saucer: Option<usize>,
    #[serde(flatten)]
    change: Change,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Action {
    Tile(TileId),
    Prop(Prop),
}

/// What turns a scene into the next. It leaves out whatever stays the same.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Change {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    looks: Vec<(usize, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<(usize, i32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tray: Option<Vec<TileId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stacks: Option<[Vec<TileId>; Game::STACKS]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    charges: Option<Vec<(TileId, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meter: Option<usize>,
}

/// Plays steps that are known to be legal, and notes what each one changes.
fn record(scenery: &Scenery, mut game: Game, steps: &[Step]) -> Vec<StepData> {
    let mut scene = scenery.reveal(&game);
    let play = |&step: &Step| {
        let outcome = game.play(step).ok()?;
        let saucer = matches!(outcome, Outcome::Saucer { .. }).then(|| game.saucer_took().len());
        let before = std::mem::replace(&mut scene, scenery.reveal(&game));
        let action = match step {
            Step::Click(tile) => Action::Tile(tile),
            _ => Action::Prop(step.prop()?),
        };
        let change = Change {
            looks: differences(&before.looks, &scene.looks),
            kinds: differences(&before.kinds, &scene.kinds),
            tray: (before.tray != scene.tray).then(|| scene.tray.clone()),
            stacks: (before.stacks != scene.stacks).then(|| scene.stacks.clone()),
            charges: (before.charges != scene.charges).then(|| scene.charges.clone()),
            meter: scene.meter.filter(|_| before.meter != scene.meter),
        };
        Some(StepData { action, triple: outcome.triple().is_some(), saucer, change })
    };
    steps.iter().filter_map(play).collect()
}

/// The index and the new value of each entry that differs.
fn differences<T: Copy + PartialEq>(old: &[T], new: &[T]) -> Vec<(usize, T)> {
    let pairs = old.iter().zip(new).enumerate();
    pairs.filter(|(_, (old, new))| old != new).map(|(index, (_, &new))| (index, new)).collect()
}
