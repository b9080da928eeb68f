//! `sheep.view`.

use base::{Lang, Localize, Text, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{Game, Props, Solution, Step, Verdict, Walkthrough};

use super::source::{LevelSource, file_name, parse_given, read_solution};
use super::{line, solve};
use crate::text::style;
use crate::{Answer, Call, Code, Context, Result, Status};

/// Write a web page that steps through a solution, solving the level if need be.
///
/// The page is the stream `html`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["level"]))]
#[schemars(rename = "SheepView")]
pub struct View {
    /// The level.
    #[serde(flatten)]
    pub source: LevelSource,
    /// The JSON of `solve`, a JSON list of steps, or a level with "operations". The default is the
    /// level's own operations, or else a search of up to 60 s.
    #[schemars(extend("file" = 8))]
    pub solution: Option<String>,
    /// The props that the steps may use, such as move-out=2,revive. The default is one of each for
    /// given steps, and none for a search.
    pub props: Option<String>,
    /// Stops a search after about this many nodes, which unlike a time gives the same result on
    /// every run.
    pub nodes: Option<u64>,
}

/// What the page shows.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepViewAnswer")]
pub struct ViewAnswer {
    /// The file that the page went to, if it went to one.
    pub out: Option<String>,
    /// What is known of the level.
    pub verdict: Verdict,
    /// Where the steps came from.
    pub source: Origin,
    /// The solution, or the furthest safe line.
    pub steps: Vec<String>,
}

/// Where the steps of a page came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[schemars(rename = "SheepOrigin")]
pub enum Origin {
    /// The request's solution.
    Solution,
    /// The level's own `operations`.
    Operations,
    /// The solver.
    Search,
}

impl Call for View {
    const NAME: &str = "sheep.view";
    type Answer = ViewAnswer;

    fn answer(self, context: &Context) -> Result<ViewAnswer> {
        let props = parse_given(&self.props, "props")?;
        let mut start = self.source.start(props, context)?;
        let mut needs_luck = false;
        let (source, verdict, steps) = if let Some(text) = &self.solution {
            let steps = winning_steps(&read_solution(text, "solution")?, &start);
            (
                Origin::Solution,
                Verdict::Solved,
                steps.map_err(|fault| Code::Failed.because(fault).at("solution"))?,
            )
        } else if let Some(steps) = own_operations(&start, context) {
            (Origin::Operations, Verdict::Solved, steps)
        } else {
            start = start.with_props(props.unwrap_or(Props::NONE));
            let found =
                solve::search(&start, &solve::search_options(self.nodes, context), context)?;
            needs_luck = found.needs_luck;
            (Origin::Search, found.verdict, found.steps)
        };
        let page = Walkthrough::new(&start, &steps, verdict)
            .map_err(|error| Code::Failed.because(error))?;
        let page = page
            .with_needs_luck(needs_luck)
            .with_title(file_name("level", context).unwrap_or_default());
        context.write("html", &page.to_html(context.lang()))?;
        Ok(ViewAnswer {
            out: context.path_of("out"),
            verdict,
            source,
            steps: line::names(start.level(), &steps),
        })
    }
}

fn winning_steps(solution: &Solution, start: &Game) -> Result<Vec<Step>, Text> {
    solution.verify(start).map_err(|error| Text::of(&error))?;
    Ok(solution.steps(start.level()))
}

/// The level's `operations` if they win. If they do not, a note says why.
fn own_operations(start: &Game, context: &Context) -> Option<Vec<Step>> {
    let solution = start.level().operations().transpose()?.map_err(|error| Text::of(&error));
    let note = |problem: &Text| {
        context.note(Text::each(|lang| {
            let (name, problem) = (context.source_of("level", lang), problem.localized(lang));
            tr!(
                lang,
                "note: searching, since the level's \"operations\" are no solution ({name}: {problem})",
                "注意：关卡中的 \"operations\" 不是解法，改为搜索（{name}：{problem}）",
            )
        }));
    };
    solution.and_then(|solution| winning_steps(&solution, start)).inspect_err(note).ok()
}

impl Answer for ViewAnswer {
    fn styled(&self, lang: Lang) -> String {
        let (steps, out) =
            (self.steps.len(), self.out.as_deref().unwrap_or(lang.pick("the page", "网页")));
        match self.verdict {
            Verdict::Solved => {
                let solved = style::paint(style::GOOD, lang.pick("Solved", "有解"));
                tr!(
                    lang,
                    "{solved}: open {out} in a browser to follow the {steps} steps",
                    "{solved}：用浏览器打开 {out}，即可跟着走完 {steps} 步",
                )
            }
            Verdict::Unsolvable => {
                let unsolvable = style::paint(style::BAD, lang.pick("Unsolvable", "无解"));
                tr!(
                    lang,
                    "{unsolvable}: {out} shows only the board; more --props may clear it",
                    "{unsolvable}：{out} 只显示牌面；可用 --props 增加道具再试",
                )
            }
            Verdict::Unknown => {
                let unknown = style::paint(style::UNSURE, lang.pick("Unknown", "未知"));
                tr!(
                    lang,
                    "{unknown}: {out} shows the furthest safe line, of {steps} steps, which may be a dead end; \
                 `sheep solve` says what may give a verdict",
                    "{unknown}：{out} 显示最远的安全走法，共 {steps} 步，但可能是死路；`sheep solve` 会说明怎样才可能得出结论",
                )
            }
        }
    }

    fn status(&self) -> Status {
        solve::status_of(self.verdict)
    }
}
