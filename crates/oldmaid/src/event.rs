//! What happens in a game, what each seat sees of it, and how it is put in words.

use deck::{Card, Lang, Localize};
use serde::{Deserialize, Serialize};

use crate::options::Options;

/// Something that happened. A field that is `None` is a secret kept from the seat that is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OldMaidEvent"))]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A game began.
    #[non_exhaustive]
    Began {
        /// What is being played.
        options: Options,
    },
    /// A seat took up its cards and discarded its pairs.
    #[non_exhaustive]
    Dealt {
        /// Whose cards.
        seat: usize,
        /// The pairs, face up.
        pairs: Vec<[Card; 2]>,
        /// The number of cards kept.
        count: usize,
        /// The cards kept, in order. Only the seat sees them.
        hand: Option<Vec<Card>>,
    },
    /// The holder moved a card. Nobody else is told.
    #[non_exhaustive]
    Moved {
        /// The holder.
        seat: usize,
        /// The card's position before.
        from: usize,
        /// The card's position after.
        to: usize,
    },
    /// The holder's hand was shuffled. Nobody else is told.
    #[non_exhaustive]
    Mixed {
        /// The holder.
        seat: usize,
        /// The new order.
        hand: Vec<Card>,
    },
    /// No pair has been made for so long that this hand is mixed without the holder's say.
    #[non_exhaustive]
    Stalled {
        /// The holder.
        seat: usize,
    },
    /// The holder held out their hand.
    #[non_exhaustive]
    Offered {
        /// The holder.
        seat: usize,
        /// The drawer.
        to: usize,
        /// Whether cards were moved or mixed first. Which, and how, is the holder's secret.
        mixed: bool,
    },
    /// A card was drawn.
    #[non_exhaustive]
    Drew {
        /// The drawer.
        seat: usize,
        /// The holder.
        from: usize,
        /// Where the card was in the holder's hand.
        position: usize,
        /// The card. Only the drawer and the holder see it.
        card: Option<Card>,
    },
    /// The drawn card made a pair, which was discarded face up.
    #[non_exhaustive]
    Paired {
        /// The drawer.
        seat: usize,
        /// The drawn card, and its partner.
        cards: [Card; 2],
        /// Where the partner was in the drawer's hand.
        position: usize,
    },
    /// The drawn card went into the drawer's hand.
    #[non_exhaustive]
    Placed {
        /// The drawer.
        seat: usize,
        /// The card's position.
        position: usize,
    },
    /// A seat has no cards left, and is safe.
    #[non_exhaustive]
    Out {
        /// The seat.
        seat: usize,
        /// 1 for the first to go out, and so on.
        place: usize,
    },
    /// Only ghosts are left.
    #[non_exhaustive]
    Ended {
        /// The seats that hold them. They lose, unless they are all the seats.
        losers: Vec<usize>,
        /// The ghost's face.
        ghost: Card,
        /// The card that the hidden variant removed.
        removed: Option<Card>,
    },
}

impl Event {
    /// The event as `viewer` sees it.
    pub(crate) fn seen_by(&self, viewer: usize) -> Option<Event> {
        let mut seen = self.clone();
        match &mut seen {
            Event::Moved { seat, .. } | Event::Mixed { seat, .. } if *seat != viewer => {
                return None;
            }
            Event::Dealt { seat, hand, .. } if *seat != viewer => *hand = None,
            Event::Drew { seat, from, card, .. } if ![*seat, *from].contains(&viewer) => {
                *card = None;
            }
            _ => {}
        }
        Some(seen)
    }

    /// The event in one line, with whatever secrets it holds. `names` has a name for each seat;
    /// a seat without one goes by its number.
    pub fn text(&self, names: &[impl AsRef<str>], lang: Lang) -> String {
        let name = |seat: &usize| match names.get(*seat) {
            Some(name) => name.as_ref().to_owned(),
            None => lang.pick(format!("Player {}", seat + 1), format!("玩家{}", seat + 1)),
        };
        lang.pick(self.english(&name), self.chinese(&name))
    }

    fn english(&self, name: &impl Fn(&usize) -> String) -> String {
        let faces = |cards: &[Card]| faces(cards, Lang::En);
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        match self {
            Event::Began { options } => {
                let ghosts = counted(options.ghosts, "ghost");
                format!(
                    "Old Maid, {} variant: {} players, {ghosts}",
                    options.variant, options.players
                )
            }
            Event::Dealt { seat, pairs, count, hand } => {
                let (pairs, kept) = (counted(pairs.len(), "pair"), counted(*count, "card"));
                let hand = shown(hand.as_deref(), ": ", Lang::En);
                format!("{} discarded {pairs} and kept {kept}{hand}", name(seat))
            }
            Event::Moved { seat, from, to } => {
                format!("{} moved card {} to position {}", name(seat), from + 1, to + 1)
            }
            Event::Mixed { seat, hand } => format!("{} mixed: {}", name(seat), faces(hand)),
            Event::Stalled { seat } => {
                format!("No pair for too long, so {} had to mix", name(seat))
            }
            Event::Offered { seat, to, mixed } => {
                let hand = if *mixed { "a mixed hand" } else { "an unmixed hand" };
                format!("{} offered {hand} to {}", name(seat), name(to))
            }
            Event::Drew { seat, from, position, card } => {
                let card = shown(Some(card.as_slice()), ": ", Lang::En);
                format!("{} drew card {} from {}{card}", name(seat), position + 1, name(from))
            }
            Event::Paired { seat, cards: [drawn, held], position } => {
                format!("{} paired {drawn} with {held} from position {}", name(seat), position + 1)
            }
            Event::Placed { seat, position } => {
                format!("{} put the card in at position {}", name(seat), position + 1)
            }
            Event::Out { seat, place } => {
                let suffix = ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th");
                format!("{} went out {place}{suffix}", name(seat))
            }
            Event::Ended { losers, ghost, removed } => {
                // Several have not lost if they are the whole table, which is a tie.
                let fate = if losers.len() > 1 { "were each left" } else { "lost, left" };
                let losers = losers.iter().map(name).collect::<Vec<_>>().join(" and ");
                let removed = shown(Some(removed.as_slice()), "; the removed card was ", Lang::En);
                format!("{losers} {fate} with {ghost}{removed}")
            }
        }
    }

    fn chinese(&self, name: &impl Fn(&usize) -> String) -> String {
        let faces = |cards: &[Card]| faces(cards, Lang::Zh);
        match self {
            Event::Began { options: Options { players, variant, ghosts, .. } } => {
                format!("{}：{players} 人，{ghosts} 张鬼牌", variant.chinese())
            }
            Event::Dealt { seat, pairs, count, hand } => {
                let hand = shown(hand.as_deref(), "：", Lang::Zh);
                format!("{}打出 {} 对，留下 {count} 张{hand}", name(seat), pairs.len())
            }
            Event::Moved { seat, from, to } => {
                format!("{}把第 {} 张移到第 {} 位", name(seat), from + 1, to + 1)
            }
            Event::Mixed { seat, hand } => format!("{}洗了手牌：{}", name(seat), faces(hand)),
            Event::Stalled { seat } => format!("太久没有人配成对，{}必须洗牌", name(seat)),
            Event::Offered { seat, to, mixed } => {
                let how = if *mixed { "打乱手牌后" } else { "没有动牌，" };
                format!("{}{how}让{}抽", name(seat), name(to))
            }
            Event::Drew { seat, from, position, card } => {
                let card = shown(Some(card.as_slice()), "：", Lang::Zh);
                format!("{}抽了{}的第 {} 张{card}", name(seat), name(from), position + 1)
            }
            Event::Paired { seat, cards, position } => {
                format!("{}与手中第 {} 张配成一对：{}", name(seat), position + 1, faces(cards))
            }
            Event::Placed { seat, position } => {
                format!("{}把牌插在第 {} 位", name(seat), position + 1)
            }
            Event::Out { seat, place } => format!("{}第 {place} 个出完", name(seat)),
            Event::Ended { losers, ghost, removed } => {
                let fate =
                    if losers.len() > 1 { "手里都剩下" } else { "输了，手里剩下" };
                let losers = losers.iter().map(name).collect::<Vec<_>>().join("、");
                let removed = shown(Some(removed.as_slice()), "；事先抽走的是", Lang::Zh);
                format!("{losers}{fate}{}{removed}", ghost.chinese())
            }
        }
    }
}

fn faces(cards: &[Card], lang: Lang) -> String {
    cards.iter().map(|card| card.localized(lang)).collect::<Vec<_>>().join(" ")
}

/// The cards after `lead`, or nothing if there are none to show.
fn shown(cards: Option<&[Card]>, lead: &str, lang: Lang) -> String {
    let cards = cards.filter(|cards| !cards.is_empty());
    cards.map_or_else(String::new, |cards| format!("{lead}{}", faces(cards, lang)))
}
