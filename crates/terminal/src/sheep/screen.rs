//! What the player is shown: the board, the holding stacks, the tray and the props.

use base::{Lang, Localize};
use paiju::text::{layout, style};
use sheep_solver::{Game, Kind, Record, Special, TileId, View, ViewTile};

use super::board::{self, Piece};
use super::request;

/// How many of the tiles under a clickable one fit on its line of the list.
const LISTED_UNDER: usize = 4;

pub(super) struct Screen<'a> {
    game: &'a Game,
    view: View,
    /// The clickable tiles in reading order, and then those of the stacks. Labels count from 1.
    pub(super) clickable: Vec<TileId>,
    show_all: bool,
    lang: Lang,
}

impl Screen<'_> {
    pub(super) fn new(record: &Record, show_all: bool, lang: Lang) -> Screen<'_> {
        let (game, view) = (record.game(), record.view());
        let mut clickable: Vec<TileId> = game.clickable().collect();
        clickable.sort_by_cached_key(|&id| {
            let on_board = view.board().iter().find(|tile| tile.id() == id);
            on_board.map_or((u32::MAX, 0), |tile| (tile.y(), tile.x()))
        });
        Screen { game, view, clickable, show_all, lang }
    }

    pub(super) fn label(&self, tile: TileId) -> Option<usize> {
        self.clickable.iter().position(|&other| other == tile).map(|position| position + 1)
    }

    /// The whole position. The list stands in for a board that cannot be drawn.
    pub(super) fn draw(&self) -> String {
        let piece = |tile: &ViewTile| Piece {
            x: tile.x(),
            y: tile.y(),
            kind: self.kind(tile),
            label: self.label(tile.id()),
            mark: self.mark(tile.id()),
        };
        let pieces: Vec<Piece> = self.view.board().iter().map(piece).collect();
        let picture = board::draw(self.game.level(), &pieces, self.lang);
        let list = (picture.is_none() || self.show_all) && !self.clickable.is_empty();
        let parts = [picture, list.then(|| self.list()), Some(self.status())];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
    }

    /// Each clickable tile, and the tiles under it.
    pub(super) fn list(&self) -> String {
        let headings = self.lang.pick(["", "tile", "id", "lies on"], ["", "牌", "id", "压着"]);
        let mut rows = vec![headings.map(|heading| style::paint(style::HEADING, heading)).to_vec()];
        for (label, &tile) in (1_usize..).zip(&self.clickable) {
            let mut under: Vec<_> =
                self.view.under(tile).map(|t| self.name(self.kind(t))).collect();
            let more = under.drain(under.len().min(LISTED_UNDER)..).count();
            under.extend((more > 0).then(|| format!("+{more}")));
            let id = self.game.level().tile(tile).map_or("", |tile| tile.id()).to_owned();
            rows.push(vec![
                format!("{label}{}", self.mark(tile)),
                self.name(self.game.kind(tile)),
                id,
                under.join(" "),
            ]);
        }
        layout::table("><<<", &rows)
    }

    fn status(&self) -> String {
        let lang = self.lang;
        let mut rows = Vec::new();
        for stack in self.view.stacks().into_iter().filter(|stack| !stack.is_empty()) {
            let tiles = stack.iter().rev().map(|tile| match self.label(tile.id()) {
                Some(label) => format!("[{label} {}]", self.name(tile.kind())),
                None => self.name(tile.kind()),
            });
            rows.push((lang.pick("Held", "暂存"), tiles.collect::<Vec<_>>().join(" ")));
        }
        let mut slots: Vec<_> =
            self.view.tray().iter().map(|tile| self.name(tile.kind())).collect();
        slots.resize(Game::TRAY_SIZE, "_".to_owned());
        rows.push((lang.pick("Tray", "槽位"), slots.join(" ")));

        if let (Some(Special::Energy { target, .. }), Some(meter)) =
            (self.view.special(), self.view.meter())
        {
            rows.push((lang.pick("Meter", "电量"), format!("{meter}/{target}")));
        }

        let props = self.view.props();
        let uses = props.iter().map(|(prop, uses)| {
            format!("({}) {}×{uses}", request::key(prop), prop.localized(lang))
        });
        if props.total() > 0 {
            rows.push((lang.pick("Props", "道具"), uses.collect::<Vec<_>>().join("  ")));
        }
        rows.push((lang.pick("Left", "剩余"), self.game.tiles_left().to_string()));
        let row = |(heading, text)| vec![style::paint(style::HEADING, heading), text];
        layout::table("<<", &rows.into_iter().map(row).collect::<Vec<_>>())
    }

    /// The mark of a special tile of the board. A charge would give a hidden tile's kind away.
    fn mark(&self, id: TileId) -> String {
        let Some(tile) = self.view.board().iter().find(|tile| tile.id() == id) else {
            return String::new();
        };
        match self.kind(tile).map_or(0, |_| self.game.charge(id)) {
            _ if tile.changes_colour() => "~".to_owned(),
            0 => String::new(),
            charge => format!("+{charge}"),
        }
    }

    fn kind(&self, tile: &ViewTile) -> Option<Kind> {
        if self.show_all { self.game.kind(tile.id()) } else { self.view.picture(tile) }
    }

    pub(super) fn name(&self, kind: Option<Kind>) -> String {
        kind.map_or("?".to_owned(), |kind| {
            style::paint(board::colour(kind), kind.localized(self.lang))
        })
    }
}
