//! The options that a game in progress still needs, small enough to copy with every view.

use doudizhu_split::{Hand, Kind, RuleSet, Rules};

use crate::{Auction, Options, SEATS, Shuffle, WildRank};

/// The deck without its threes and fours.
const PACK_FOR_TWO: Hand = Hand::from_bits(Hand::DECK.to_bits() & !0xff).unwrap();

/// Checked options, less the cards of the deal and the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub(crate) rules: Rules,
    pub(crate) seats: usize,
    pub(crate) landlord: Option<u8>,
    pub(crate) auction: Auction,
    pub(crate) doubling: bool,
    pub(crate) show: bool,
    pub(crate) cap: Option<u32>,
    pub(crate) wild: Option<WildRank>,
    pub(crate) shuffle: Shuffle,
}

impl Mode {
    #[inline]
    pub(crate) fn of(options: &Options) -> Mode {
        Mode {
            rules: options.rules(),
            seats: options.players(),
            landlord: options.landlord().map(|seat| seat as u8),
            auction: options.auction(),
            doubling: options.doubling(),
            show: options.show(),
            cap: options.cap(),
            wild: options.wild(),
            shuffle: options.shuffle(),
        }
    }

    /// The classic game, under `rules`.
    pub(crate) fn classic(rules: Rules) -> Mode {
        Mode { rules, ..Mode::of(&Options::default()) }
    }

    /// The fewest options that give this mode.
    pub(crate) fn options(self) -> Options {
        let lacks = |set| {
            let is_lacking =
                move |kind: &Kind| Rules::new(set).allows(*kind) && !self.rules.allows(*kind);
            Kind::ALL.iter().copied().filter(is_lacking)
        };
        let with_set =
            |&set| lacks(set).fold(Options::default().with_rule_set(set), Options::with_ban);
        let fitting =
            RuleSet::ALL.iter().map(with_set).find(|options| options.rules() == self.rules);
        let mut options = (fitting.unwrap_or_default().with_players(self.seats))
            .with_doubling(self.doubling)
            .with_show(self.show)
            .with_shuffle(self.shuffle);
        if self.auction != options.auction() {
            options = options.with_auction(self.auction);
        }
        options = self.landlord.map(usize::from).into_iter().fold(options, Options::with_landlord);
        options = self.cap.into_iter().fold(options, Options::with_cap);
        self.wild.into_iter().fold(options, Options::with_wild)
    }

    pub(crate) fn has_classic_moves(self) -> bool {
        let has_more = self.doubling || self.show || self.wild.is_some();
        self.seats == SEATS && self.auction == Auction::Bids && !has_more
    }

    /// All the cards of the game.
    #[inline]
    pub(crate) fn pack(self) -> Hand {
        if self.seats == SEATS { Hand::DECK } else { PACK_FOR_TWO }
    }

    /// The seat after `seat`.
    #[inline]
    pub(crate) fn next(self, seat: usize) -> usize {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    /// Every seat in playing order, from `first`.
    pub(crate) fn seats_from(self, first: usize) -> impl Iterator<Item = usize> + Clone {
        (first..self.seats).chain(0..first)
    }
}
