//! A line of steps, as text that a player can follow.

use deck::{Lang, Localize};
use sheep_solver::{Game, Level, Outcome, Status, Step, Tile};

use crate::terminal::{layout, style};

/// A table of the steps, and a key to it. It ends before the first illegal step, and is `None` if
/// that leaves nothing to show.
pub(super) fn render(level: &Level, steps: &[Step], lang: Lang) -> Option<String> {
    let headings = lang.pick(
        ["step", "tile", "layer", "row", "column", "tray"],
        ["步", "牌", "层", "行", "列", "槽位"],
    );
    let mut rows = vec![headings.map(|heading| style::paint(style::HEADING, heading)).to_vec()];
    let (mut game, corner) = (Game::new(level), top_left(level));
    for (number, &step) in (1usize..).zip(steps) {
        let Ok(outcome) = game.play(step) else { break };
        let Step::Click(tile) = step else { break };
        let tile = level.tile(tile)?;
        rows.push(vec![
            number.to_string(),
            tile.kind().localized(lang),
            tile.layer().to_string(),
            in_tiles(tile.y() - corner.y),
            in_tiles(tile.x() - corner.x),
            tray(&game, outcome, lang),
        ]);
    }
    let key = lang.pick(
        "Row 1, column 1 is the top left of the full board; 2.5 is between 2 and 3.",
        "行从开局时最上面的牌数起，列从最左边的牌数起；2.5 表示在 2 与 3 之间。",
    );
    let (table, key) = (layout::table("><><<<", &rows), style::paint(style::QUIET, key));
    (rows.len() > 1).then(|| format!("{table}\n{key}"))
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
    let tiles = game.tray().iter().filter_map(|&tile| game.level().tile(tile));
    let kinds: Vec<_> = tiles.map(Tile::kind).collect();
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
        (Outcome::Triple(_), _) => {
            format!("{held}  {}", style::paint(style::GOOD, lang.pick("[triple]", "[消除]")))
        }
        (_, Status::Lost) => {
            format!("{held}  {}", style::paint(style::BAD, lang.pick("[full]", "[已满]")))
        }
        _ => held,
    }
}
