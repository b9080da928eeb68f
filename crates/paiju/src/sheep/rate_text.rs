//! Ratings as tables.

use std::collections::BTreeSet;
use std::iter::{once, repeat};
use std::ops::RangeInclusive;

use base::{Lang, Localize, tr};
use sheep_solver::{
    DealShares, Player, PlayerRating, Props, RateOptions, Rating, Share, SweepRating,
};

use crate::text::{layout, style};

/// Neighbouring layers share a row of losses if there would be more rows than this.
const MOST_LAYER_ROWS: u32 = 12;
const BAR_WIDTH: u64 = 8;

pub(super) fn percent(share: Share) -> String {
    share.rate().map_or("-".to_owned(), crate::text::percent)
}

pub(super) fn percent_range(share: Share) -> String {
    let [low, high] = share.ci95().map(|end| 100.0 * end);
    format!("{low:.1}-{high:.1}%")
}

pub(super) fn rating(rating: &Rating, lang: Lang) -> String {
    let wins = rating.players.iter().map(|it| (player_name(it.player, lang), it.wins));
    let mut parts =
        vec![shares(lang.pick(["player", "wins", "rate"], ["玩家", "胜局", "胜率"]), wins, lang)];
    if let Some(deals) = rating.deals {
        let headings = lang.pick(["without props", "deals", "share"], ["不用道具", "次数", "占比"]);
        parts.push(shares(headings, verdicts(deals, lang), lang));
    }
    if rating.players.iter().any(|it| it.wins.count() < rating.games) {
        parts.extend([losses_by_progress(rating, lang), losses_by_layer(rating, lang)]);
    }
    parts.join("\n\n")
}

pub(super) fn sweep(sweep: &SweepRating, lang: Lang) -> String {
    let rows =
        Vec::from_iter(sweep.points.iter().map(|(value, rating)| (value.to_string(), rating)));
    ratings(('>', sweep.dimension.name(lang)), &rows, lang)
}

/// A row for each named rating. The names' column is given as its alignment and its heading.
pub(super) fn ratings(
    (alignment, heading): (char, &str),
    ratings: &[(String, &Rating)],
    lang: Lang,
) -> String {
    let columns = |rating: &Rating| -> Vec<(String, Share)> {
        let wins = rating.players.iter().map(|it| (player_name(it.player, lang), it.wins));
        wins.chain(rating.deals.into_iter().flat_map(|deals| verdicts(deals, lang))).collect()
    };
    let names = ratings.iter().map(|(_, it)| columns(it)).max_by_key(Vec::len).unwrap_or_default();
    let mut headings = vec![heading.to_owned(), lang.pick("games", "局数").to_owned()];
    headings.extend(names.into_iter().map(|(name, _)| name));
    let (width, alignment) =
        (headings.len(), format!("{alignment}{}", ">".repeat(headings.len() - 1)));
    let rows = ratings.iter().map(|(name, rating)| {
        let cells = columns(rating).into_iter().map(|(_, share)| percent(share));
        let cells = [name.clone(), rating.games.to_string()].into_iter().chain(cells);
        cells.chain(repeat("-".to_owned())).take(width).collect()
    });
    // An interval in every cell would not fit a terminal.
    let shares = ratings.iter().flat_map(|(_, rating)| columns(rating));
    let widest = shares.map(|(_, share)| 100.0 * share.margin()).fold(0.0, f64::max);
    let note = tr!(
        lang,
        "Each 95% interval is within {widest:.1} points of its rate; --json gives them all.",
        "各 95% 置信区间与其比率相差不超过 {widest:.1} 个百分点；--json 给出全部区间。",
    );
    table(&alignment, headings, rows) + "\n" + &style::paint(style::QUIET, note)
}

/// The last lines of a report: what was played, and whether all of it was.
pub(super) fn footer(played: &str, options: &RateOptions, stopped: bool, lang: Lang) -> String {
    let (props, asked, seed) = (props(options.props, lang), options.games, options.seed);
    let mut lines = Vec::new();
    if options.players.iter().any(|player| player.sees_everything()) {
        let note = lang.pick("* sees the hidden tiles", "* 能看到被盖住的牌");
        lines.push(style::paint(style::QUIET, note));
    }
    lines.push(tr!(
        lang,
        "{played}. Props: {props}. Seed: {seed}",
        "{played}。道具：{props}。种子：{seed}"
    ));
    if stopped {
        let label = style::paint(style::UNSURE, lang.pick("Stopped early", "提前停止"));
        lines.push(tr!(
            lang,
            "{label}: {asked} games were asked for, and only what was finished is counted.",
            "{label}：原定 {asked} 局，只统计了已完成的部分。",
        ));
    }
    lines.join("\n")
}

pub(super) fn props(props: Props, lang: Lang) -> String {
    let uses: Vec<_> = props.iter().map(|(prop, n)| format!("{}×{n}", prop.chinese())).collect();
    let uses = if uses.is_empty() { "无".to_owned() } else { uses.join("、") };
    tr!(lang, "{props}", "{uses}")
}

fn player_name(player: Player, lang: Lang) -> String {
    player.localized(lang) + if player.sees_everything() { "*" } else { "" }
}

fn verdicts(deals: DealShares, lang: Lang) -> impl Iterator<Item = (String, Share)> {
    let names = lang.pick(["solvable", "dead", "undecided"], ["有解", "无解", "未定"]);
    names.map(String::from).into_iter().zip([deals.solvable, deals.dead, deals.undecided])
}

fn shares(headings: [&str; 3], rows: impl Iterator<Item = (String, Share)>, lang: Lang) -> String {
    let headings = headings.into_iter().chain([lang.pick("95% interval", "95% 置信区间")]);
    let row = |(name, share): (String, Share)| {
        vec![name, share.count().to_string(), percent(share), percent_range(share)]
    };
    table("<>>>", headings.map(String::from).collect(), rows.map(row))
}

fn losses_by_progress(rating: &Rating, lang: Lang) -> String {
    let rows = (0..10).map(|tenth| (format!("{}-{}%", 10 * tenth, 10 * tenth + 10), tenth));
    let heading = lang.pick("lost with cleared", "输时已消除");
    losses(rating, heading, rows, |player, &tenth| player.losses_by_progress[tenth], lang)
}

/// From the top layer down, which is the order of play.
fn losses_by_layer(rating: &Rating, lang: Lang) -> String {
    let layers = rating.players.iter().flat_map(|player| player.losses_by_layer.keys().copied());
    let layers: BTreeSet<u32> = layers.collect();
    let (Some(&bottom), Some(&top)) = (layers.first(), layers.last()) else { return String::new() };
    let span = (top - bottom + 1).div_ceil(MOST_LAYER_ROWS);
    let rows = (bottom..=top).rev().step_by(span as usize).map(|high| {
        let low = (high + 1).saturating_sub(span).max(bottom);
        (if low == high { high.to_string() } else { format!("{high}-{low}") }, low..=high)
    });
    let count = |player: &PlayerRating, layers: &RangeInclusive<u32>| {
        player.losses_by_layer.range(layers.clone()).map(|(_, losses)| losses).sum()
    };
    losses(rating, lang.pick("lost on layer", "输在第几层"), rows, count, lang)
}

/// A histogram for each player, side by side. A full bar is all of the games.
fn losses<T>(
    rating: &Rating,
    heading: &str,
    rows: impl Iterator<Item = (String, T)>,
    count: impl Fn(&PlayerRating, &T) -> u64,
    lang: Lang,
) -> String {
    let digits = rating.games.to_string().len();
    let cell = |losses: u64| match losses {
        0 => style::paint(style::QUIET, format!("{:>digits$}", ".")),
        _ => format!("{losses:>digits$} {}", bar(losses, rating.games)),
    };
    let names = rating.players.iter().map(|it| player_name(it.player, lang));
    let rows = rows.map(|(label, key)| {
        once(label).chain(rating.players.iter().map(|it| cell(count(it, &key)))).collect()
    });
    let alignment = ">".to_owned() + &"<".repeat(rating.players.len());
    table(&alignment, once(heading.to_owned()).chain(names).collect(), rows)
}

fn bar(count: u64, total: u64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (8 * BAR_WIDTH * count).div_ceil(total) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

pub(super) fn table(
    alignment: &str,
    headings: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let headings = headings.iter().map(|heading| style::paint(style::HEADING, heading)).collect();
    layout::table(alignment, &once(headings).chain(rows).collect::<Vec<_>>())
}
