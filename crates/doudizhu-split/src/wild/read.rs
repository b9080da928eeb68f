//! Finding the readings of some cards with wilds.

use std::ops::ControlFlow::Continue;

use super::moves::Generator;
use crate::moves::to_the_end;
use crate::packed::{self, ALL_RANKS};
use crate::{Hand, Kind, Play, Rank, WildRules};

impl WildRules {
    /// Every reading of exactly these real cards, in order of kind and then body.
    pub fn readings(self, cards: Hand) -> Vec<Play> {
        let Some(wild) = self.wild else { return self.plain.readings(cards).collect() };
        let mut readings = Vec::new();
        let generator = Generator::new(self, wild, cards);
        for &kind in Kind::ALL {
            let shape = kind.shape();
            // A bare shuttle is the only play whose links have fewer cards than its kind's.
            let bare = (kind == Kind::FourSingles).then_some(shape.width);
            for per_link in bare.into_iter().chain([shape.cards_per_link()]).map(usize::from) {
                if cards.len().is_multiple_of(per_link) && cards.len() <= Hand::MAX_IN_PLAY {
                    let links = (cards.len() / per_link) as u8;
                    let keep = to_the_end(|body| readings.extend(generator.use_all(body)));
                    let Continue(()) = generator.bodies(kind, links..=links, ALL_RANKS, keep);
                }
            }
        }
        readings
    }

    /// The readings in which the real `cards` can stand for `as_cards`.
    pub fn readings_as(self, cards: Hand, as_cards: Hand) -> Vec<Play> {
        if self.spend(cards, as_cards) != Some(cards) {
            return Vec::new();
        }
        let is_all_wild = self.wild.is_some_and(|wild| wild.cards_in(cards) == cards);
        let meant = self.plain.readings(as_cards).filter(|_| !is_all_wild || cards == as_cards);
        meant
            .filter_map(|meant| self.read(cards, meant.kind(), meant.links(), meant.rank()))
            .collect()
    }

    /// The play of these rules that has the real cards, kind and body of `play`, if there is one.
    /// Check with it any play that comes from outside.
    pub fn confirm(self, play: Play) -> Option<Play> {
        self.read(play.cards, play.kind(), play.links(), play.rank())
    }

    /// The real `cards` as a play of `kind` whose body has `links` ranks from `rank` on.
    pub(crate) fn read(self, cards: Hand, kind: Kind, links: u8, rank: Rank) -> Option<Play> {
        let Some(wild) = self.wild else {
            let is_meant =
                |play: &Play| (play.kind(), play.links(), play.rank()) == (kind, links, rank);
            return self.plain.readings(cards).find(is_meant);
        };
        let generator = Generator::new(self, wild, cards);
        let mut play = None;
        let keep = to_the_end(|body| play = generator.use_all(body));
        let Continue(()) = generator.bodies(kind, links..=links, Hand::from(rank).0, keep);
        play.filter(|_| cards.len() <= Hand::MAX_IN_PLAY)
    }
}

impl Generator {
    /// The play of the whole hand that has this plain `body`, if all its other cards can be kickers.
    fn use_all(self, body: Play) -> Option<Play> {
        let shape = body.kind().shape();
        let lacking = packed::saturating_sub(body.cards.0, self.naturals);
        let spare = packed::saturating_sub(self.naturals, body.cards.0);
        let used = packed::total(lacking) as u8;
        let bare = self.dress(body, lacking, used);

        let extra = packed::total(spare) as u8 + self.wilds - used;
        let wanted = body.links() * shape.kickers_per_link;
        let is_shuttle = body.kind() == Kind::FourSingles && body.links() > 1;
        if extra == 0 && (wanted == 0 || is_shuttle) {
            return self.is_allowed(bare).then_some(bare);
        }
        if extra != wanted * shape.kicker_width {
            return None;
        }
        // The kickers that have a natural. A natural with no partner needs a wild to be a pair.
        let width = u64::from(shape.kicker_width);
        let kickers = if width == 2 { packed::halve(spare + ALL_RANKS) } else { spare };
        let all_wild = wanted.checked_sub(packed::total(kickers) as u8)?;
        let room = self.room(body);
        if !packed::contains(room, kickers) || !self.allows_jokers(kickers) {
            return None;
        }
        let missing = width * (kickers + self.wild_kickers(room - kickers, all_wild)) - spare;
        Some(self.attach(bare, spare, missing)).filter(|&play| self.is_allowed(play))
    }
}
