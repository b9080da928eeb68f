//! What the network is told of a position: the one just after some clicks, before the player has
//! seen what they uncover. No input names a kind, so kinds that stand alike count alike.

use arrayvec::ArrayVec;
use sheep::internal::TRIPLE;
use sheep::{Game, Level, Prop};

use super::pile::CLASSES;
use super::window::{SIZE, Set, Window, members};
use super::world::Totals;
use crate::tray::Tray;

macro_rules! groups {
    ($($(#[$about:meta])* $name:ident $rows:expr,)*) => {
        /// Inputs of one sort. Each input has a row of weights.
        #[derive(Clone, Copy)]
        enum Group {
            $($(#[$about])* $name,)*
        }

        /// The name and the number of inputs of each group, in the order of their rows.
        pub(super) const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $rows),)*];
    };
}

groups! {
    /// For a known tile: its kind's tiles in the tray, whether three are near, its depth and class.
    KnownTile TRIPLE * 2 * DEPTHS * CLASSES,
    /// For a hidden tile: whether it is about to show, its depth and class.
    HiddenTile 2 * DEPTHS * CLASSES,
    /// For a kind: its tiles in the tray, and the depths of its three nearest on the board.
    KindDepths TRIPLE * 35,
    /// For a kind: its tiles in the tray, how many are known, and its share of the hidden tiles.
    KindSupply TRIPLE * 5 * 7,
    /// For a kind with a triple in sight: its tiles in the tray, the slots to spare on the way, and
    /// the other tiles that must go.
    TripleRoom TRIPLE * 6 * 4,
    /// For the same: whether it fits, and the most and the least that one of its tiles buries.
    TripleDigs 2 * 4 * 4,
    /// The pairs and the single tiles in the tray.
    TrayShape 4 * 8,
    /// For each prop, whether none, one or more are left.
    PropsLeft 4 * 3,
    /// Whether an undo is left and has a click to take back.
    CanUndo 2,
    KindsLeft 20,
    /// The hidden tiles that are about to show, uncovered and not.
    AboutToShow 7 * 5,
    /// How many tiles are as high as the highest, one lower and two lower.
    Summit 3 * 8,
    /// These four are scales, on which a value lies between two inputs.
    TallestChain KNOTS,
    TilesLeft KNOTS,
    Burials KNOTS,
    TilesOfClass CLASSES * KNOTS,
}

/// The first row of each group, and then the number of rows.
const STARTS: [usize; GROUPS.len() + 1] = {
    let (mut starts, mut group) = ([0; GROUPS.len() + 1], 0);
    while group < GROUPS.len() {
        starts[group + 1] = starts[group] + GROUPS[group].1;
        group += 1;
    }
    starts
};
pub(super) const ROWS: usize = STARTS[GROUPS.len()];

/// Depths are told apart as 0, 1, 2, 3, and 4 or 5. Deeper tiles count only in the totals.
const DEPTHS: usize = 5;
const DEEPEST: usize = 5;
/// A tile is near if at most this many lie on it.
const NEAR: usize = 2;
const KNOTS: usize = 12;
/// How much a tile of each class buries, in four steps.
const DIGS: [usize; CLASSES] = [0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 1];

/// The inputs that are on.
#[derive(Clone, Default)]
pub(super) struct Inputs {
    pub(super) rows: ArrayVec<u16, { SIZE + 4 * Level::MAX_KINDS + 16 }>,
    /// A row, and how far the value lies from it towards the next.
    pub(super) scales: ArrayVec<(u16, f32), { CLASSES + 3 }>,
    /// The tiles in the tray. Each number has an output of its own.
    pub(super) head: usize,
}

/// The known tiles of one kind.
#[derive(Clone, Copy)]
struct Supply {
    /// The three least buried, each as its depth and then its node, in a byte each.
    nearest: [u16; TRIPLE],
    known: u8,
    near: u8,
}

impl Supply {
    const NONE: Supply = Supply { nearest: [u16::MAX; TRIPLE], known: 0, near: 0 };

    fn add(&mut self, node: usize, depth: usize) {
        let mut entry = (depth << 8 | node) as u16;
        for kept in &mut self.nearest {
            (*kept, entry) = (entry.min(*kept), entry.max(*kept));
        }
        self.known += 1;
        self.near += u8::from(depth <= NEAR);
    }
}

impl Inputs {
    /// Describes `window` after `clicks`, which leave `tray`.
    pub(super) fn describe(&mut self, window: &Window, clicks: Set, tray: Tray) {
        self.rows.clear();
        self.scales.clear();
        self.head = tray.len();
        let supplies = self.tiles(window, clicks, tray);
        self.kinds(window, clicks, tray, &supplies);
        self.heights(window, clicks);

        let pairs = tray.pairs();
        self.set(Group::TrayShape, pairs * 8 + tray.len() - 2 * pairs);
        for (index, prop) in
            [Prop::MoveOut, Prop::Revive, Prop::Shuffle, Prop::Undo].into_iter().enumerate()
        {
            self.set(Group::PropsLeft, index * 3 + window.props.count(prop).min(2));
        }
        let has_click = if clicks == 0 { window.can_undo } else { tray.len() > window.tray.len() };
        self.set(Group::CanUndo, usize::from(has_click && window.props.count(Prop::Undo) > 0));

        let mut totals: Totals = window.totals;
        for node in members(clicks).map(|node| &window.nodes[node]) {
            totals.remove(node.class, node.buried.into());
        }
        self.scale(Group::TilesLeft, 0, f32::from(totals.tiles).sqrt() / 2.0);
        self.scale(Group::Burials, 0, (totals.burials as f32).sqrt().sqrt() / 1.5);
        for (class, tiles) in totals.by_class.into_iter().enumerate() {
            self.scale(Group::TilesOfClass, class, f32::from(tiles).sqrt() / 1.4);
        }
    }

    fn tiles(&mut self, window: &Window, clicks: Set, tray: Tray) -> [Supply; Level::MAX_KINDS] {
        let mut supplies = [Supply::NONE; Level::MAX_KINDS];
        let mut known = ArrayVec::<(u8, u8), SIZE>::new();
        let (mut free, mut covered) = (0, 0);
        for position in members(window.all() & !clicks) {
            let node = &window.nodes[position];
            let depth = (node.before & !clicks).count_ones() as usize;
            if depth > DEEPEST {
                continue;
            }
            let place = depth.min(DEPTHS - 1) * CLASSES + usize::from(node.class);
            if let Some(kind) = node.kind {
                supplies[usize::from(kind)].add(position, depth);
                known.push((kind, place as u8));
            } else {
                let shows = depth == 0 || node.shows || node.shades & clicks != 0;
                free += usize::from(depth == 0);
                covered += usize::from(shows && depth > 0);
                self.set(Group::HiddenTile, usize::from(shows) * DEPTHS * CLASSES + place);
            }
        }
        for (kind, place) in known {
            let (held, near) = (tray.count(kind), usize::from(supplies[usize::from(kind)].near));
            let standing = held * 2 + usize::from(held + near >= TRIPLE);
            self.set(Group::KnownTile, standing * DEPTHS * CLASSES + usize::from(place));
        }
        self.set(Group::AboutToShow, free.min(6) * 5 + covered.min(4));
        supplies
    }

    fn kinds(&mut self, window: &Window, clicks: Set, tray: Tray, supplies: &[Supply]) {
        let hidden: u16 = window.unseen.iter().sum();
        let (steps, mut kinds) = (50.0 / f32::from(hidden.max(1)), 0);
        for (kind, (supply, &unseen)) in supplies.iter().zip(&window.unseen).enumerate() {
            let (held, known) = (tray.count(kind as u8), usize::from(supply.known));
            if held + known + usize::from(unseen) == 0 {
                continue;
            }
            kinds += 1;
            // 0, 1, 2, deeper, or none. Three of these in ascending order can be had in 35 ways.
            let [a, b, c] =
                supply.nearest.map(|it| usize::from(it >> 8).min(3) + usize::from(it == u16::MAX));
            self.set(
                Group::KindDepths,
                held * 35 + a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6,
            );
            let share = match (f32::from(unseen) * steps) as usize {
                _ if unseen == 0 => 0,
                fiftieths @ ..5 => fiftieths.max(1),
                5..8 => 5,
                _ => 6,
            };
            self.set(Group::KindSupply, (held * 5 + known.min(4)) * 7 + share);
            if held + known >= TRIPLE {
                self.triple(window, clicks, tray, &supply.nearest[..TRIPLE - held]);
            }
        }
        self.set(Group::KindsLeft, kinds.min(19));
    }

    fn triple(&mut self, window: &Window, clicks: Set, tray: Tray, missing: &[u16]) {
        let (mut needed, mut most, mut least): (Set, _, _) = (0, 0, 3);
        for position in missing.iter().map(|entry| usize::from(entry & 0xff)) {
            let node = &window.nodes[position];
            needed |= node.before | 1 << position;
            let digs = DIGS[usize::from(node.class)];
            (most, least) = (digs.max(most), digs.min(least));
        }
        let needed = (needed & !clicks).count_ones() as usize;
        let spare = (Game::TRAY_SIZE - tray.len() + 3).saturating_sub(needed).min(5);
        let (held, others) = (TRIPLE - missing.len(), (needed - missing.len()).min(3));
        self.set(Group::TripleRoom, (held * 6 + spare) * 4 + others);
        self.set(Group::TripleDigs, (usize::from(needed <= tray.room()) * 4 + most) * 4 + least);
    }

    fn heights(&mut self, window: &Window, clicks: Set) {
        let heights = || members(window.all() & !clicks).map(|node| window.nodes[node].height);
        let (tallest, mut counts) = (heights().max().unwrap_or(0), [0; 4]);
        heights().for_each(|height| counts[usize::from(tallest - height).min(3)] += 1);
        for (lower, count) in counts.into_iter().enumerate().take(3) {
            self.set(Group::Summit, lower * 8 + count.min(7));
        }
        self.scale(Group::TallestChain, 0, f32::from(tallest).sqrt() * 1.5);
    }

    #[inline]
    fn set(&mut self, group: Group, input: usize) {
        debug_assert!(input < GROUPS[group as usize].1);
        self.rows.push((STARTS[group as usize] + input) as u16);
    }

    #[inline]
    fn scale(&mut self, group: Group, scale: usize, value: f32) {
        // The largest levels lie far beyond what was trained on.
        let value = value.min(KNOTS as f32);
        let knot = (value as usize).min(KNOTS - 2);
        self.scales
            .push(((STARTS[group as usize] + scale * KNOTS + knot) as u16, value - knot as f32));
    }
}
