//! Reading a record's text, and checking it by replay.

use deck::{Localize, tidy_json};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Record;
use super::error::RecordError;
use super::lines::{self, Checksum, FORMAT, Header, MoveLine};
use crate::game::Game;

/// Parsed JSON can take a hundred times the memory of its text.
const MAX_LINE_BYTES: usize = 65_536;
const HEADER: [&str; 2] = ["the record's header", "牌谱的首行"];

/// The [`Game::NAME`] of the game that a record is of, for choosing the type to read it as.
///
/// # Errors
/// If the text does not begin as a record does, or is of a newer format.
pub fn recorded_game(text: &str) -> Result<String, RecordError> {
    /// The part of the header that every format will have.
    #[derive(Deserialize)]
    struct Label {
        format: u64,
        game: String,
    }

    let (number, line) = first_line(&mut numbered_lines(text))?;
    let Label { format, game } =
        parse(line).map_err(|error| RecordError::bad_json(HEADER, &error).at(number, None))?;
    if format != FORMAT {
        let error = RecordError::new(
            format!("the record is of format {format}, and this version reads format {FORMAT}"),
            format!("牌谱的格式为 {format}，而此版本只能读取格式 {FORMAT}"),
        );
        return Err(error.at(number, None));
    }
    Ok(game)
}

pub(super) fn read<G: Game>(text: &str) -> Result<Record<G>, RecordError> {
    // A power cut can leave zero bytes at the end, and a cut inside a character leaves U+FFFD.
    let text = text.trim_end_matches(['\0', char::REPLACEMENT_CHARACTER]);
    let game = recorded_game(text)?;
    let mut lines = numbered_lines(text).peekable();
    let (number, line) = first_line(&mut lines)?;
    let (mut record, mut checksum) = start(&game, line).map_err(|error| error.at(number, None))?;

    while let Some((number, line)) = lines.next() {
        let place = |error: RecordError, moves: usize| error.at(number, Some(moves + 1));
        let moves = record.moves.len();
        match parse::<MoveLine>(line) {
            Ok(line) => {
                checksum = checksum.with(&line.action);
                replay(&mut record, line, checksum).map_err(|error| place(error, moves))?;
            }
            // A write that was cut short leaves the start of a line, and no line break.
            Err(error)
                if error.is_eof() && lines.peek().is_none() && !text.ends_with(['\n', '\r']) =>
            {
                record.torn_line = Some(number);
            }
            Err(error) => {
                return Err(place(RecordError::bad_json(["the line", "这一行"], &error), moves));
            }
        }
    }
    Ok(record)
}

fn parse<T: DeserializeOwned>(line: &str) -> serde_json::Result<T> {
    if line.len() > MAX_LINE_BYTES {
        return Err(serde::de::Error::custom(format!("it has over {MAX_LINE_BYTES} bytes")));
    }
    serde_json::from_str(line).or_else(|_| serde_json::from_str(&tidy_json(line)))
}

/// The lines that are not blank, with their numbers.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.trim_start_matches('\u{feff}').split(line_end).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn first_line<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(usize, &'a str), RecordError> {
    lines.next().ok_or_else(|| RecordError::new("the record is empty", "牌谱是空的"))
}

fn start<G: Game>(game: &str, line: &str) -> Result<(Record<G>, Checksum), RecordError> {
    if game != G::NAME {
        let (found, wanted) = (game.chars().take(40).collect::<String>(), G::NAME);
        return Err(RecordError::new(
            format!("this is a record of {found:?}, not of {wanted:?}"),
            format!("这是 {found:?} 的牌谱，而不是 {wanted:?} 的"),
        ));
    }
    let header: Header = parse(line).map_err(|error| RecordError::bad_json(HEADER, &error))?;
    // The sum is over what was written, so options that gain a field later still match.
    let checksum = Checksum::of_header(&header);
    let options = serde_json::from_value(header.options)
        .map_err(|error| RecordError::bad_json(["the options", "对局设置"], &error))?;
    Ok((Record::new(options, header.seed, header.players)?, checksum))
}

fn replay<G: Game>(
    record: &mut Record<G>,
    line: MoveLine,
    checksum: Checksum,
) -> Result<(), RecordError> {
    let Some(turn) = record.game.turn() else {
        return Err(RecordError::new("the game is already over", "对局已经结束"));
    };
    if let Some(number) = line.number.filter(|&number| number != record.moves.len() + 1) {
        return Err(RecordError::new(
            format!("the line is numbered {number}, so a move is missing or repeated"),
            format!("这一行的编号是 {number}，可见有一步缺失或重复"),
        ));
    }
    if let Some(seat) = line.seat.filter(|&seat| seat != turn) {
        return Err(RecordError::new(
            format!("the move is by seat {seat}, but it is seat {turn}'s turn"),
            format!("这一步属于 {seat} 号位，但此时轮到 {turn} 号位"),
        ));
    }
    let action = serde_json::from_value(line.action)
        .map_err(|error| RecordError::bad_json(["the action", "这一步的行动"], &error))?;
    record.play(action).map_err(|cause| {
        RecordError::new(
            format!("the move is not legal: {cause}"),
            format!("这一步不合规则：{}", cause.chinese()),
        )
    })?;
    if line.check.is_some_and(|check| !check.eq_ignore_ascii_case(&checksum.to_string())) {
        return Err(match record.moves.len() {
            1 => RecordError::new(
                "the checksum is wrong: this move, the seed or the options were changed",
                "校验值不符：这一步、种子或对局设置被改动过",
            ),
            _ => RecordError::new(
                "the checksum is wrong: the move was changed",
                "校验值不符：这一步被改动过",
            ),
        });
    }
    let outcome = record.game.outcome().as_ref().map(lines::to_value);
    if line.outcome.is_some() && line.outcome != outcome {
        return Err(RecordError::new(
            "the recorded outcome is not the one that the moves lead to",
            "记录的结局与这些行动得出的结局不同",
        ));
    }
    Ok(())
}
