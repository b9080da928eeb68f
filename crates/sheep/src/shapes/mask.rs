//! A shape drawn as text.

use std::collections::BTreeSet;
use std::str::FromStr;

use base::{excerpt, fold};
use deck::{Generator, shuffle};

use super::GenerateError;
use super::places::Spot;
use crate::kind::TRIPLE;
use crate::level::Level;
use crate::tile::{Place, Tile};

const FILLED: &str = "#*@xo1█■●口⬛🟥🟧🟨🟩🟦🟪🟫";
const EMPTY: &str = "._-0·□○。⬜";
/// It follows an emoji, and takes no room.
const EMOJI_STYLE: char = '\u{fe0f}';
/// The most rows, and the most columns.
pub(super) const MAX_SIDE: usize = 32;
/// How many cells to the right and down a tile straddles, layer by layer from the bottom.
const GRIDS: [(u32, u32); 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];

/// The silhouette of a level. Each `#` is the place of a tile, and each `.` or space is empty.
///
/// The lowest layer fills it. Each higher one lies half a tile aside, takes a random half of the
/// places that are wholly inside it, and so on until the tiles are used up.
///
/// ```
/// use sheep::{GenerateOptions, generate_layout};
///
/// let options = GenerateOptions::default().with_mask("##.##\n#####\n.###.".parse()?);
/// assert_eq!(generate_layout(&options.with_tiles(48), 1.into())?.tile_count(), 48);
/// # Ok::<(), sheep::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    /// Each as its row and its column.
    cells: BTreeSet<(u32, u32)>,
}

impl Mask {
    /// A number of tiles that suits it: three for each cell, as far as a level can have them.
    #[doc(hidden)]
    pub fn usual_tiles(&self) -> usize {
        TRIPLE * self.cells.len().min(Level::MAX_TILES / TRIPLE)
    }

    /// The mask of `cells`, which are in reading order and `pitch` columns wide.
    fn of(cells: &[(usize, usize)], pitch: usize) -> Result<Mask, GenerateError> {
        let &(top, _) = cells.first().ok_or(GenerateError::MaskSize)?;
        let left = cells.iter().map(|&(_, column)| column).min().unwrap_or(0);
        let within =
            |at: usize| (at < MAX_SIDE).then_some(at as u32).ok_or(GenerateError::MaskSize);
        let cells = (cells.iter())
            .map(|(row, column)| Ok((within(row - top)?, within((column - left) / pitch)?)));
        Ok(Mask { cells: cells.collect::<Result<_, GenerateError>>()? })
    }

    fn is_rectangle(&self) -> bool {
        let corner = self.cells.iter().fold((0, 0), |far, at| (at.0.max(far.0), at.1.max(far.1)));
        self.cells.len() == ((corner.0 + 1) * (corner.1 + 1)) as usize
    }

    pub(super) fn spots(
        &self,
        tiles: usize,
        rng: &mut Generator,
    ) -> Result<Vec<Spot>, GenerateError> {
        if tiles < self.cells.len() {
            return Err(GenerateError::MaskCells { cells: self.cells.len(), tiles });
        }
        let (mut spots, mut layer) = (Vec::new(), 1);
        for &(right, down) in GRIDS.iter().cycle() {
            let is_inside = |&&(row, column): &&(u32, u32)| {
                let corners =
                    [(row, column + right), (row + down, column), (row + down, column + right)];
                corners.iter().all(|cell| self.cells.contains(cell))
            };
            let mut cells = Vec::from_iter(self.cells.iter().filter(is_inside));
            shuffle(&mut cells, rng);
            let share = if layer == 1 { cells.len() } else { cells.len().div_ceil(2) };
            cells.truncate(share.min(tiles - spots.len()));
            let edge = |cell: u32, halves: u32| cell * Tile::SIZE + halves * Tile::SIZE / 2;
            spots.extend(cells.iter().map(|&&(row, column)| Spot {
                place: Place { layer, x: edge(column, right), y: edge(row, down) },
                in_side_pile: false,
            }));
            layer += u32::from(!cells.is_empty());
            if spots.len() == tiles {
                break;
            }
        }
        Ok(spots)
    }
}

impl FromStr for Mask {
    type Err = GenerateError;

    /// Empty rows and columns around the drawing do not count, and neither do the tabs or commas
    /// of a spreadsheet, or a space after every cell.
    fn from_str(text: &str) -> Result<Mask, GenerateError> {
        let text = text.replace(['\u{feff}', EMOJI_STYLE], "").replace("\r\n", "\n");
        let lines = Vec::from_iter(text.split(['\n', '\r']).map(str::trim_end));
        let separator = ['\t', ',', ';'].into_iter().find(|&mark| parts_cells(mark, &lines));

        let (mut cells, mut parities) = (Vec::new(), BTreeSet::new());
        let (mut first_mark, mut second_mark) = (None, None);
        for (row, line) in lines.iter().enumerate() {
            for (column, mark) in marks(line, separator).into_iter().enumerate() {
                let plain = fold(mark.encode_utf8(&mut [0; 4]));
                if plain.is_empty() && !mark.is_control() {
                    continue;
                }
                parities.insert(column % 2);
                if plain.chars().any(|it| EMPTY.contains(it)) {
                    continue;
                }
                let refusal = || GenerateError::MaskMark {
                    mark: excerpt(&mark.to_string()),
                    line: row + 1,
                    column: column + 1,
                };
                if !plain.chars().any(|it| FILLED.contains(it)) {
                    return Err(refusal());
                }
                if cells.len() == MAX_SIDE * MAX_SIDE {
                    return Err(GenerateError::MaskSize);
                }
                if *first_mark.get_or_insert_with(|| plain.clone()) != plain {
                    second_mark.get_or_insert_with(refusal);
                }
                cells.push((row, column));
            }
        }
        let is_spaced = separator.is_none() && parities.len() == 1;
        let mask = Mask::of(&cells, if is_spaced { 2 } else { 1 })?;
        // In a drawing of `x` and `o` with no gap, one of the two was meant as the gap.
        match second_mark {
            Some(refusal) if mask.is_rectangle() => Err(refusal),
            _ => Ok(mask),
        }
    }
}

/// Whether `separator` stands between single marks, as in rows from a spreadsheet.
fn parts_cells(separator: char, lines: &[&str]) -> bool {
    let mut cells = lines.iter().flat_map(|line| line.split(separator));
    lines.iter().any(|line| line.contains(separator))
        && cells.all(|cell| cell.trim().chars().count() <= 1)
}

fn marks(line: &str, separator: Option<char>) -> Vec<char> {
    let mark = |cell: &str| cell.trim().chars().next().unwrap_or(' ');
    match separator {
        Some(separator) => line.split(separator).map(mark).collect(),
        None => line.chars().collect(),
    }
}
