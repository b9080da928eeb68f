//! An SVG line chart of rates, with a band for each line's interval.

use deck::{Lang, Localize};
use sheep_players::Player;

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
pub(crate) const SOLID: Pen = ("#222222", "none");
pub(crate) const DASHED: Pen = ("#999999", "5 4");

pub(crate) type Pen = (&'static str, &'static str);

pub(crate) struct Chart<'a> {
    pub(crate) title: &'a str,
    /// The name of the x axis, and its values in ascending order.
    pub(crate) axis: &'a str,
    pub(crate) values: Vec<usize>,
    pub(crate) lines: Vec<Line>,
}

pub(crate) struct Line {
    pub(crate) name: String,
    pub(crate) pen: Pen,
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) value: usize,
    pub(crate) rate: f64,
    pub(crate) interval: [f64; 2],
}

impl Line {
    /// A point for each share that has had a trial.
    pub(crate) fn of(name: &str, pen: Pen, shares: impl Iterator<Item = (usize, Share)>) -> Line {
        let point = |(value, share): (usize, Share)| {
            Some(Point { value, rate: share.rate()?, interval: share.ci95() })
        };
        Line { name: name.to_owned(), pen, points: shares.filter_map(point).collect() }
    }

    pub(crate) fn of_player(
        player: Player,
        lang: Lang,
        wins: impl Iterator<Item = (usize, Share)>,
    ) -> Line {
        Line::of(&player.localized(lang), PLAYER_PENS[player as usize % PLAYER_PENS.len()], wins)
    }
}

pub(crate) fn draw(chart: &Chart, lang: Lang) -> String {
    let Chart { title, lines, .. } = chart;
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="sans-serif" font-size="13">"#
        ),
        format!("<title>{}</title>", escape(title)),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        text(LEFT, 30.0, r#"font-size="16" font-weight="bold""#, title),
    ];
    parts.extend(axes(chart, lang));
    parts.extend(lines.iter().map(|line| band(chart, line)));
    parts.extend(lines.iter().flat_map(|line| curve(chart, line)));
    parts.extend(legend(lines, lang));
    parts.join("\n") + "\n</svg>\n"
}

fn axes(chart: &Chart, lang: Lang) -> Vec<String> {
    const CENTRED: &str = r#"text-anchor="middle""#;
    let mut parts = Vec::new();
    for percent in (0..=100).step_by(20) {
        let y = y(f64::from(percent) / 100.0);
        parts.push(format!(r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#dddddd"/>"##));
        parts.push(text(LEFT - 8.0, y + 4.0, r#"text-anchor="end""#, &format!("{percent}%")));
    }
    let mut labelled = f64::NEG_INFINITY;
    for &value in &chart.values {
        let x = x(chart, value);
        if x - labelled >= LABEL_GAP {
            parts.push(format!(r##"<path d="M{x:.1} {BOTTOM}v5" stroke="#888888"/>"##));
            parts.push(text(x, BOTTOM + 20.0, CENTRED, &value.to_string()));
            labelled = x;
        }
    }
    parts.push(text((LEFT + RIGHT) / 2.0, BOTTOM + 44.0, CENTRED, chart.axis));
    let upright = format!(r#"{CENTRED} transform="rotate(-90)""#);
    parts.push(text(-(TOP + BOTTOM) / 2.0, 20.0, &upright, lang.pick("share of games", "占比")));
    parts
}

fn band(chart: &Chart, Line { pen: (colour, _), points, .. }: &Line) -> String {
    let points = Vec::from_iter(points.iter().map(|point| (x(chart, point.value), point.interval)));
    // A lone point needs some width for its band to show.
    let points = match points[..] {
        [(x, interval)] => vec![(x - INSET, interval), (x + INSET, interval)],
        _ => points,
    };
    let edge = |end: usize| points.iter().map(move |&(x, interval)| (x, interval[end]));
    let corners = coordinates(edge(0).chain(edge(1).rev()));
    format!(r#"<polygon points="{corners}" fill="{colour}" fill-opacity="0.14"/>"#)
}

fn curve(chart: &Chart, line: &Line) -> impl Iterator<Item = String> {
    let rates = line.points.iter().map(|point| (x(chart, point.value), point.rate));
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

fn x(chart: &Chart, value: usize) -> f64 {
    let [first, last] =
        [chart.values.first(), chart.values.last()].map(|end| *end.unwrap_or(&value) as f64);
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
