//! A sweep as an SVG line chart, with a band for each line's interval.

use deck::{Lang, Localize};

use super::{Rating, SweepRating};
use crate::share::Share;

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 440.0;
/// The edges of the plot. The legend is to its right.
const LEFT: f64 = 68.0;
const RIGHT: f64 = 600.0;
const TOP: f64 = 56.0;
const BOTTOM: f64 = 380.0;
/// Keeps the first and the last point off the edges.
const INSET: f64 = 14.0;
/// The least distance between two labels of the x axis.
const LABEL_GAP: f64 = 32.0;

/// A colour and a dash pattern for each player, so that lines differ in grey print too.
const PLAYER_PENS: [Pen; 4] =
    [("#E69F00", "2 4"), ("#009E73", "none"), ("#0072B2", "9 4"), ("#D55E00", "10 3 2 3")];
const SOLVABLE_PEN: Pen = ("#222222", "none");
const UNDECIDED_PEN: Pen = ("#999999", "5 4");

type Pen = (&'static str, &'static str);

struct Line {
    name: String,
    pen: Pen,
    /// The x and the share of each point.
    points: Vec<(f64, Share)>,
}

pub(super) fn draw(sweep: &SweepRating, title: &str, lang: Lang) -> String {
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="sans-serif" font-size="13">"#
        ),
        format!("<title>{}</title>", escape(title)),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        text(LEFT, 30.0, r#"font-size="16" font-weight="bold""#, title),
    ];
    parts.extend(axes(sweep, lang));
    let lines = lines(sweep, lang);
    parts.extend(lines.iter().map(band));
    parts.extend(lines.iter().flat_map(curve));
    parts.extend(legend(&lines, lang));
    parts.join("\n") + "\n</svg>\n"
}

fn lines(sweep: &SweepRating, lang: Lang) -> Vec<Line> {
    let Some((_, first)) = sweep.points.first() else { return Vec::new() };
    let line = |name: String, pen, share: &dyn Fn(&Rating) -> Option<Share>| {
        let point = |(value, rating): &(usize, Rating)| {
            Some((x(sweep, *value), share(rating).filter(|share| share.total() > 0)?))
        };
        Line { name, pen, points: sweep.points.iter().filter_map(point).collect() }
    };
    let mut lines = Vec::new();
    if first.deals.is_some() {
        let (solvable, undecided) = lang.pick(("solvable", "undecided"), ("有解", "未定"));
        lines.push(line(solvable.to_owned(), SOLVABLE_PEN, &|it| Some(it.deals?.solvable)));
        lines.push(line(undecided.to_owned(), UNDECIDED_PEN, &|it| Some(it.deals?.undecided)));
    }
    for (index, rating) in first.players.iter().enumerate() {
        let pen = PLAYER_PENS[rating.player as usize % PLAYER_PENS.len()];
        lines.push(line(rating.player.localized(lang), pen, &|it| {
            Some(it.players.get(index)?.wins)
        }));
    }
    lines
}

fn axes(sweep: &SweepRating, lang: Lang) -> Vec<String> {
    const CENTRED: &str = r#"text-anchor="middle""#;
    let mut parts = Vec::new();
    for percent in (0..=100).step_by(20) {
        let y = y(f64::from(percent) / 100.0);
        parts.push(format!(r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#dddddd"/>"##));
        parts.push(text(LEFT - 8.0, y + 4.0, r#"text-anchor="end""#, &format!("{percent}%")));
    }
    let mut labelled = f64::NEG_INFINITY;
    for &(value, _) in &sweep.points {
        let x = x(sweep, value);
        if x - labelled >= LABEL_GAP {
            parts.push(format!(r##"<path d="M{x:.1} {BOTTOM}v5" stroke="#888888"/>"##));
            parts.push(text(x, BOTTOM + 20.0, CENTRED, &value.to_string()));
            labelled = x;
        }
    }
    parts.push(text((LEFT + RIGHT) / 2.0, BOTTOM + 44.0, CENTRED, sweep.dimension.name(lang)));
    let upright = format!(r#"{CENTRED} transform="rotate(-90)""#);
    parts.push(text(-(TOP + BOTTOM) / 2.0, 20.0, &upright, lang.pick("share of games", "占比")));
    parts
}

fn band(Line { pen: (colour, _), points, .. }: &Line) -> String {
    // A lone point needs some width for its band to show.
    let points = match points[..] {
        [(x, share)] => &vec![(x - INSET, share), (x + INSET, share)],
        _ => points,
    };
    let edge = |end: usize| points.iter().map(move |&(x, share)| (x, share.ci95()[end]));
    let corners = coordinates(edge(0).chain(edge(1).rev()));
    format!(r#"<polygon points="{corners}" fill="{colour}" fill-opacity="0.14"/>"#)
}

fn curve(line: &Line) -> impl Iterator<Item = String> {
    let rates = line.points.iter().filter_map(|&(x, share)| Some((x, share.rate()?)));
    let path =
        format!(r#"<polyline points="{}" {}/>"#, coordinates(rates.clone()), stroke(line.pen));
    let dot = |(x, rate)| {
        format!(r#"<circle cx="{x:.1}" cy="{:.1}" r="2.5" fill="{}"/>"#, y(rate), line.pen.0)
    };
    std::iter::once(path).chain(rates.map(dot))
}

fn legend(lines: &[Line], lang: Lang) -> Vec<String> {
    let (x, mut y) = (RIGHT + 18.0, TOP + 6.0);
    let mut parts = Vec::new();
    for line in lines {
        parts.push(format!(r#"<path d="M{x} {y}h30" {}/>"#, stroke(line.pen)));
        parts.push(text(x + 38.0, y + 4.0, "", &line.name));
        y += 22.0;
    }
    let note = lang.pick("Bands: 95% intervals", "色带：95% 置信区间");
    parts.push(text(x, y + 10.0, r##"font-size="11" fill="#555555""##, note));
    parts
}

fn x(sweep: &SweepRating, value: usize) -> f64 {
    let end = |point: Option<&(usize, Rating)>| point.map_or(value, |&(value, _)| value) as f64;
    let (first, last) = (end(sweep.points.first()), end(sweep.points.last()));
    let along = if last > first { (value as f64 - first) / (last - first) } else { 0.5 };
    LEFT + INSET + along * (RIGHT - LEFT - 2.0 * INSET)
}

fn y(rate: f64) -> f64 {
    BOTTOM - rate * (BOTTOM - TOP)
}

fn coordinates(points: impl Iterator<Item = (f64, f64)>) -> String {
    points.map(|(x, rate)| format!("{x:.1},{:.1}", y(rate))).collect::<Vec<_>>().join(" ")
}

fn stroke((colour, dashes): Pen) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#)
}

fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#, escape(content))
}

/// Text that is safe between tags. XML has no way at all to write some characters.
fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(is_forbidden, "\u{fffd}")
}
