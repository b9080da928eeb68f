//! A line of steps, as text that a player can follow.

use base::{Lang, Localize, tr};
use sheep_solver::{Game, Level, Outcome, Special, Status, Step, Tile};

use crate::text::{layout, style};

/// What a solution file calls each of `steps`.
pub(super) fn names<'a>(level: &Level, steps: impl IntoIterator<Item = &'a Step>) -> Vec<String> {
    steps.into_iter().filter_map(|&step| level.step_name(step)).map(str::to_owned).collect()
}

/// A table of the steps from `start`, numbered after `played`, with a key and a final line break.
/// It ends before the first illegal step, and is empty if that leaves nothing to show.
pub(super) fn render(start: &Game, played: usize, steps: &[Step], lang: Lang) -> String {
    let headings = lang.pick(
        ["step", "tile", "layer", "row", "column", "tray"],
        ["步", "牌", "层", "行", "列", "槽位"],
    );
    let mut rows = vec![headings.map(|heading| style::paint(style::HEADING, heading)).to_vec()];
    let mut game = start.clone();
    for (number, &step) in (played + 1..).zip(steps) {
        let [what, layer, row, column] = describe(&game, step, lang).unwrap_or_default();
        let Ok(outcome) = game.play(step) else { break };
        rows.push(vec![number.to_string(), what, layer, row, column, tray(&game, outcome, lang)]);
    }
    let key = lang.pick(
        "Row 1, column 1 is the top left of the full board; 2.5 is between 2 and 3.",
        "行从开局时最上面的牌数起，列从最左边的牌数起；2.5 表示在 2 与 3 之间。",
    );
    let key = Vec::from_iter([key].into_iter().chain(special_key(start, lang))).join("\n");
    let (table, key) = (layout::table("><><<<", &rows), style::paint(style::QUIET, key));
    if rows.len() > 1 { format!("{table}\n{key}\n") } else { String::new() }
}

/// What the special tiles mean for someone who follows the steps.
fn special_key(game: &Game, lang: Lang) -> Option<&'static str> {
    Some(match game.level().special()? {
        Special::ColourChanging => lang.pick(
            "Colour-changing tiles trade kinds after each triple, so keep to this very order.",
            "每次消除后变色牌都会互换图案，请严格按此顺序点。",
        ),
        _ => lang.pick(
            "Energy tiles fill a meter that calls the saucer, so keep to this very order.",
            "闪电牌会积攒电量并召来飞碟，请严格按此顺序点。",
        ),
    })
}

/// What a step clicks or uses, and the layer, row and column where that is before the step.
pub(super) fn describe(game: &Game, step: Step, lang: Lang) -> Option<[String; 4]> {
    let Step::Click(id) = step else {
        let prop = style::paint(style::UNSURE, step.prop()?.localized(lang));
        return Some([prop, String::new(), String::new(), String::new()]);
    };
    let (tile, kind) = (game.level().tile(id)?, game.kind(id)?.localized(lang));
    let corner = top_left(game.level());
    Some(match game.stacks().iter().position(|stack| stack.contains(&id)) {
        Some(stack) => [kind, tr!(lang, "held", "暂存"), String::new(), (stack + 1).to_string()],
        None => [
            kind,
            tile.layer().to_string(),
            in_tiles(tile.y() - corner.y),
            in_tiles(tile.x() - corner.x),
        ],
    })
}

struct Corner {
    x: u32,
    y: u32,
}

/// A player sees no edge of the board, only the outermost tiles, so places count from those.
fn top_left(level: &Level) -> Corner {
    let least = |edge: fn(&Tile) -> u32| level.tiles().iter().map(edge).min().unwrap_or(0);
    Corner { x: least(Tile::x), y: least(Tile::y) }
}

/// A distance as a row or column that counts from 1.
fn in_tiles(distance: u32) -> String {
    (1.0 + f64::from(distance) / f64::from(Tile::SIZE)).to_string()
}

/// What the tray holds after a step, and what the step did to it.
fn tray(game: &Game, outcome: Outcome, lang: Lang) -> String {
    let kinds: Vec<_> = game.tray().iter().filter_map(|&tile| game.kind(tile)).collect();
    let mut words: Vec<String> = (kinds.chunk_by(PartialEq::eq))
        .map(|alike| match alike.len() {
            1 => alike[0].localized(lang),
            count => format!("{}×{count}", alike[0].localized(lang)),
        })
        .collect();
    if words.is_empty() {
        words.push(lang.pick("empty", "空").to_owned());
    }
    let held = words.join(lang.pick(", ", "、"));
    match (outcome, game.status()) {
        (Outcome::Saucer { .. }, _) => {
            let tiles = game.saucer_took().len();
            let saucer = tr!(lang, "[the saucer takes {tiles} tiles]", "[飞碟带走 {tiles} 张]");
            format!("{held}  {}", style::paint(style::GOOD, saucer))
        }
        (Outcome::Triple(_), _) => {
            format!("{held}  {}", style::paint(style::GOOD, lang.pick("[triple]", "[消除]")))
        }
        (_, Status::Full | Status::Lost) => {
            format!("{held}  {}", style::paint(style::BAD, lang.pick("[full]", "[已满]")))
        }
        _ => held,
    }
}
