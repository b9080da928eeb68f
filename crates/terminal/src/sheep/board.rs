//! The board as a picture. A tile is eight columns wide and two lines high, so that a quarter of
//! one has room for the start of its name.

use anstyle::{AnsiColor, Style};
use base::{Lang, Localize};
use paiju::text::style;
use sheep_solver::{Kind, Level, Tile};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const TILE_COLUMNS: usize = Tile::SIZE as usize;
const TILE_LINES: usize = 2;
const MAX_COLUMNS: usize = 80;
const MAX_LINES: usize = 60;
/// The fewest columns in which the start of a name tells the kinds apart.
const SHORTEST_NAME: usize = 3;

/// A tile to draw.
pub(super) struct Piece {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) kind: Option<Kind>,
    /// The number that clicks it, if it is uncovered.
    pub(super) label: Option<usize>,
    /// What marks a special tile: `~`, or `+` and its charge.
    pub(super) mark: String,
}

/// A colour for each kind. They repeat, so the name still decides.
pub(super) fn colour(kind: Kind) -> Style {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    const COLOURS: [AnsiColor; 6] = [Blue, Green, Red, Yellow, Magenta, Cyan];
    let number = kind.number() as usize;
    COLOURS[number % COLOURS.len()].bright(number / COLOURS.len() % 2 == 1).on_default()
}

/// Draws `pieces`, which come from the lowest up. It gives `None` if the level is too large for a
/// terminal, or if clickable tiles overlap so that one would hide another.
pub(super) fn draw(level: &Level, pieces: &[Piece], lang: Lang) -> Option<String> {
    // The left edge is the full board's, so that tiles stay put as others go.
    let left = level.tiles().iter().map(Tile::x).min()?;
    let line = |piece: &Piece| piece.y as usize * TILE_LINES / TILE_COLUMNS;
    let top = pieces.iter().map(line).min()?;
    let corners: Vec<_> =
        pieces.iter().map(|piece| ((piece.x - left) as usize, line(piece) - top)).collect();
    let columns = corners.iter().map(|&(column, _)| column + TILE_COLUMNS).max()?;
    let lines = corners.iter().map(|&(_, line)| line + TILE_LINES).max()?;
    if columns > MAX_COLUMNS || lines > MAX_LINES {
        return None;
    }

    let mut owners = vec![vec![None; columns]; lines];
    let (labelled, covered): (Vec<_>, Vec<_>) =
        (0..pieces.len()).partition(|&piece| pieces[piece].label.is_some());
    for piece in covered.into_iter().chain(labelled) {
        let (column, line) = corners[piece];
        for cells in &mut owners[line..][..TILE_LINES] {
            for cell in &mut cells[column..][..TILE_COLUMNS] {
                if cell.replace(piece).is_some_and(|under| pieces[under].label.is_some()) {
                    return None;
                }
            }
        }
    }

    let draw_line = |(line, cells): (usize, &Vec<Option<usize>>)| {
        let runs = cells.chunk_by(PartialEq::eq).map(|run| match run[0] {
            Some(piece) => draw_run(&pieces[piece], line == corners[piece].1, run.len(), lang),
            None => " ".repeat(run.len()),
        });
        runs.collect::<String>().trim_end().to_owned()
    };
    Some(owners.iter().enumerate().map(draw_line).collect::<Vec<_>>().join("\n"))
}

/// The `columns` of a piece that show, side by side, on its upper or its lower line.
fn draw_run(piece: &Piece, is_upper: bool, columns: usize, lang: Lang) -> String {
    let edge = piece.mark.chars().next().unwrap_or(':');
    match (piece.kind, piece.label) {
        (Some(kind), Some(label)) => {
            let text = match is_upper {
                true => format!("┌{:─^6}┐", format!(" {label}{} ", piece.mark)),
                false => format!("└{}┘", fit(kind, TILE_COLUMNS - 2, '─', lang)),
            };
            style::paint(colour(kind).bold(), text)
        }
        (Some(kind), None) if columns > SHORTEST_NAME => style::paint(
            colour(kind).dimmed(),
            format!("{edge}{}", fit(kind, columns - 1, '.', lang)),
        ),
        _ => style::paint(style::QUIET, format!("{edge:.<columns$}")),
    }
}

/// As much of a kind's name as fits, padded to `columns`. A kind with no name goes by its number.
fn fit(kind: Kind, columns: usize, padding: char, lang: Lang) -> String {
    let (name, number) = (kind.localized(lang), kind.number().to_string());
    let mut text = String::new();
    for letter in if name.ends_with(&number) { number.chars() } else { name.chars() } {
        if text.width() + letter.width().unwrap_or(1) > columns {
            break;
        }
        text.push(letter);
    }
    let gap = columns - text.width();
    text.extend(std::iter::repeat_n(padding, gap));
    text
}
