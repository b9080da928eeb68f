//! Parting a typed list, of turns, hands or numbers, into its items.

use super::declared::EQUALS;
use super::spoken::is_passed_turn;

pub(super) const SEPARATORS: [char; 8] = [',', '，', '、', ';', '；', '/', '|', '→'];

/// The items of a list. Spaces part them only if nothing else does, so `10 J Q K A, pass` has two.
pub(super) fn parts(list: Option<&str>) -> Vec<&str> {
    let list = list.unwrap_or_default().trim();
    // As Python prints a history: [[3, 3], [], [5, 5]] or ['33', 'pass', '55']
    if list.starts_with("[[") {
        return list.split('[').skip(2).filter_map(|turn| turn.split(']').next()).collect();
    }
    if list.starts_with("['") || list.starts_with("[\"") {
        return list.split(['\'', '"']).skip(1).step_by(2).collect();
    }
    let lines = list.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines);
    match is_wrapped(&lines) {
        true => items(list),
        false if is_an_item_a_line(&lines) => lines,
        false => lines.into_iter().flat_map(items).collect(),
    }
}

/// The items of one line.
pub(super) fn items(line: &str) -> Vec<&str> {
    match line.contains(SEPARATORS) {
        true => line.split_terminator(SEPARATORS).map(str::trim).collect(),
        false => words(line),
    }
}

/// Splits at spaces, other than those beside the sign of `5779 = 5999`.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut rest, mut end) = (Vec::new(), text, 0);
    while let Some(gap) = rest[end..].find(char::is_whitespace) {
        let (word, after) = rest.split_at(end + gap);
        let after = after.trim_start();
        if word.ends_with(EQUALS) || after.starts_with(EQUALS) {
            end = rest.len() - after.len();
        } else {
            words.push(word);
            (rest, end) = (after, 0);
        }
    }
    words.extend(Some(rest).filter(|rest| !rest.is_empty()));
    words
}

/// Whether every line end stands beside a separator, and so parts nothing itself.
fn is_wrapped(lines: &[&str]) -> bool {
    lines.windows(2).all(|pair| pair[0].ends_with(SEPARATORS) || pair[1].starts_with(SEPARATORS))
}

/// Whether a line such as `3 4 5 6 7` is one turn, and not five. The other lines tell: a pass
/// beside cards shows several turns to a line, and a word alone, or `9 9`, shows one.
pub(super) fn is_an_item_a_line(lines: &[&str]) -> bool {
    let words = Vec::from_iter(lines.iter().map(|line| items(line)));
    let has_several = |line: &Vec<&str>| line.len() > 1 && line.iter().any(|it| is_passed_turn(it));
    let is_one = |(index, line): (usize, &Vec<&str>)| match line[..] {
        [first, second, ..] => first == second,
        // The last line may have one turn only because the list ends there.
        _ => index + 1 < lines.len(),
    };
    !is_wrapped(lines) && !words.iter().any(has_several) && words.iter().enumerate().any(is_one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_a_list_however_it_is_laid_out() {
        for (list, expected) in [
            ("3 4 5 6 7", "3+4+5+6+7"),
            ("3 4 5\n6 7 8\n9", "3+4+5+6+7+8+9"),
            ("33 pass pass\n44\n55", "33+pass+pass+44+55"),
            ("3 4 5 6 7\r\n过\r\n\r\n过", "3 4 5 6 7+过+过"),
            ("3,4,5,6,7\np\np", "3,4,5,6,7+p+p"),
            ("9 9\r2 2", "9 9+2 2"),
            ("99, 22, pass\npass, 3", "99+22+pass+pass+3"),
            ("3,\n4,5,6,\n7", "3+4+5+6+7"),
            ("33,,,\n44\n55", "33+++44+55"),
            ("9 9 | 2 2 | p", "9 9+2 2+p"),
            ("14/10/14", "14+10+14"),
            ("['33', 'pass', '']", "33+pass+"),
            ("[[3, 3], [], [5, 5]]", "3, 3++5, 5"),
        ] {
            assert_eq!(parts(Some(list)).join("+"), expected, "{list}");
        }
    }
}
