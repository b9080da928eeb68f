//! A contact sheet: each level of a pack as a player first sees it.

use base::{Lang, tr};
use sheep::internal::overlap;
use sheep::{Game, Level, Scenery, Tile, View, ViewTile};
use sheep_design::{Fit, Pack, PackLevel};

use super::html::PICTURES;

const COLUMNS: usize = 5;
/// The size of a level's card, the margin around it, and the height of its caption.
const CARD: [usize; 2] = [220, 290];
const GAP: usize = 10;
const CAPTION: usize = 44;
/// A face is drawn as large as a picture, so that both share their units.
const FACE: u32 = 40;

/// The levels of `pack` side by side, as an SVG file that needs nothing else.
#[doc(hidden)]
pub fn contact_sheet(pack: &Pack, lang: Lang) -> String {
    let count = pack.levels.len();
    let width = GAP + count.min(COLUMNS) * (CARD[0] + GAP);
    let height = GAP + count.div_ceil(COLUMNS) * (CARD[1] + GAP);
    let title = lang.pick("Level pack", "关卡包");
    let symbols =
        String::from_iter(PICTURES.split_inclusive('\n').filter(|it| it.starts_with("<symbol")));
    let cards =
        String::from_iter(pack.levels.iter().enumerate().map(|(at, it)| card(at, it, lang)));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">
<title>{title}</title>
<defs>
{symbols}<rect id="open" width="{FACE}" height="{FACE}" rx="5" fill="#fffdf2"/>
<rect id="covered" width="{FACE}" height="{FACE}" rx="5" fill="#a9b597"/>
</defs>
<rect width="100%" height="100%" fill="white"/>
{cards}</svg>
"##
    )
}

fn card(
    index: usize,
    PackLevel { level, target, wins, fit, .. }: &PackLevel,
    lang: Lang,
) -> String {
    let (x, y) = (GAP + index % COLUMNS * (CARD[0] + GAP), GAP + index / COLUMNS * (CARD[1] + GAP));
    let ([width, height], number) = (CARD, index + 1);
    let (tiles, kinds) = (level.tiles().len(), level.kinds().len());
    let [rate, target] = [wins.rate().unwrap_or(0.0), *target].map(|rate| (100.0 * rate).round());
    let rates = tr!(lang, "won {rate}%, target {target}%", "胜率 {rate}%，目标 {target}%");
    let counts = tr!(lang, "{tiles} tiles, {kinds} kinds", "{tiles} 张，{kinds} 种");
    let (ink, miss) = match fit {
        Fit::TooEasy => ("#b00020", lang.pick(", too easy", "，偏易")),
        Fit::TooHard => ("#b00020", lang.pick(", too hard", "，偏难")),
        Fit::Inside | Fit::Unclear => ("#222222", ""),
    };
    format!(
        r##"<g transform="translate({x} {y})"><rect width="{width}" height="{height}" rx="8" fill="#dff2c2"/>
<text x="{GAP}" y="19"><tspan font-weight="bold">{number}</tspan> · {counts}</text>
<text x="{GAP}" y="36" fill="{ink}">{rates}{miss}</text>
{}</g>
"##,
        board(level)
    )
}

fn board(level: &Level) -> String {
    let (view, scenery) = (View::new(&Game::new(level), &[]), Scenery::of(level));
    let scaled = |units: u32| u64::from(units) * u64::from(FACE / Tile::SIZE);
    let span = |edge: fn(&ViewTile) -> u32| {
        let edges = || view.board().iter().map(edge).map(scaled);
        let first = edges().min().unwrap_or(0);
        (first as i64 - 1, edges().max().unwrap_or(0) - first + u64::from(FACE) + 2)
    };
    let ((left, across), (top, down)) = (span(ViewTile::x), span(ViewTile::y));
    let (width, height) = (CARD[0] - 2 * GAP, CARD[1] - CAPTION - GAP);
    let mut svg = format!(
        r##"<svg x="{GAP}" y="{CAPTION}" width="{width}" height="{height}" viewBox="{left} {top} {across} {down}" stroke="#46341f" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">"##
    );
    for tile in view.board() {
        let uppers = view.board().iter().filter(|upper| upper.place().covers(tile.place()));
        let hidden = uppers.fold(0, |area, upper| area | overlap(tile.place(), upper.place()));
        if hidden == u64::MAX {
            continue;
        }
        let (face, dimmed) =
            if hidden == 0 { ("open", "") } else { ("covered", r#" opacity=".5""#) };
        let at = format!(r#"x="{}" y="{}""#, scaled(tile.x()), scaled(tile.y()));
        svg += &format!(r##"<use href="#{face}" {at}/>"##);
        if let Some(picture) = tile.kind().and_then(|kind| scenery.picture(kind)) {
            svg += &format!(
                r##"<use href="#sheep-{picture}" {at} width="{FACE}" height="{FACE}"{dimmed}/>"##
            );
        }
    }
    svg + "</svg>"
}
