//! Lining up text in which a Chinese character takes two columns and colour takes none.

use unicode_width::UnicodeWidthStr;

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    super::style::strip(text).width()
}

/// Lays out rows of cells. `alignment` has `<` or `>` for each column: flush left or right.
pub fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let widths: Vec<usize> = (0..alignment.len())
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max())
        .map(Option::unwrap_or_default)
        .collect();
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).zip(alignment.chars()).map(|((cell, &columns), side)| {
                let padding = " ".repeat(columns - width(cell));
                if side == '>' { padding + cell } else { format!("{cell}{padding}") }
            });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::style;

    #[test]
    fn lines_up_chinese_and_coloured_cells() {
        let red = style::paint(style::BAD, "a");
        let rows = [vec!["胡萝卜".to_owned(), "1".to_owned()], vec![red.clone(), "100".to_owned()]];
        assert_eq!(table("<>", &rows), format!("胡萝卜    1\n{red}       100"));
    }
}
