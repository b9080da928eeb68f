//! The second step: giving kickers to the trios, planes and fours of a split.

use std::convert::Infallible;
use std::ops::ControlFlow;

use crate::{Hand, Kind, Play, Rules, Split};

impl Split {
    /// Hands to `visit`, once each and until that breaks, the splits that this one becomes when
    /// any of its trios, planes and fours take some of its singles or pairs as kickers. It does
    /// not allocate.
    ///
    /// - Attaching nothing counts, so this split itself comes first.
    /// - Combos are not broken up: singles become single kickers, and pairs become pair kickers.
    ///   So `[33344455]` comes from `[333444,5,5]`, and not from `[333444,55]`.
    /// - Only splits that `rules` allow are given, which under a ban may leave out this one.
    ///
    /// The attachments of all the kickerless splits of a hand are exactly its splits, but for
    /// those with a shuttle of Botzone's. One with
    /// several readings is reached from several of them: `[33334444]` from `[3333,44,44]`,
    /// `[33,33,4444]` and `[3,333444,4]`. To meet each split once, use [`Splitter`].
    ///
    /// A ban can forbid a part and allow the whole, as one on trios does for `3334`. To reach
    /// such splits too, take the kickerless splits without the ban, and apply it here.
    ///
    /// [`Splitter`]: crate::Splitter
    pub fn visit_attachments<B>(
        &self,
        rules: Rules,
        mut visit: impl FnMut(&Split) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        attach(self, 0, rules, &mut visit)
    }

    /// The splits of [`Split::visit_attachments`], as a list.
    ///
    /// ```
    /// use doudizhu_split::{Rules, Splitter};
    ///
    /// let rules = Rules::default();
    /// let kickerless = &Splitter::new("333455".parse()?, rules.without_kickers())?.best(1)[0];
    /// let splits: Vec<_> = kickerless.attachments(rules).iter().map(|s| s.to_string()).collect();
    /// assert_eq!(splits, ["[333,4,55]", "[3334,55]", "[33355,4]"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attachments(&self, rules: Rules) -> Vec<Split> {
        let mut splits = Vec::new();
        let ControlFlow::<Infallible>::Continue(()) = self.visit_attachments(rules, |split| {
            splits.push(split.clone());
            ControlFlow::Continue(())
        });
        splits
    }
}

/// Visits what `split` becomes if its large combos from `index` on may take kickers.
///
/// No two bodies share a rank, so different choices never give the same split.
fn attach<B>(
    split: &Split,
    index: usize,
    rules: Rules,
    visit: &mut impl FnMut(&Split) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(&combo) = split.large_combos().get(index) else {
        let is_allowed = (rules.allows(Kind::Single) || split.singles().is_empty())
            && (rules.allows(Kind::Pair) || split.pairs().is_empty());
        return if is_allowed { visit(split) } else { ControlFlow::Continue(()) };
    };
    if rules.reading(combo).is_ok() {
        attach(split, index + 1, rules, visit)?;
    }
    for body in bodies(combo).filter(|body| rules.allows(body.kind())) {
        let takes_pairs = body.kind().shape().kicker_width == 2;
        let spare = if takes_pairs { split.pairs() } else { split.singles() };
        rules.visit_with_kickers(body, spare, &mut |play| {
            let mut attached = split.clone();
            attached.large.combos[index] = play.cards();
            attached.loose -= play.kickers();
            if takes_pairs {
                attached.pairs -= play.kickers().0 / 2;
            }
            attach(&attached, index + 1, rules, visit)
        })?;
    }
    ControlFlow::Continue(())
}

/// `combo` as the body of each kind that it can be the body of.
fn bodies(combo: Hand) -> impl Iterator<Item = Play> {
    let readings = Rules::default().readings(combo);
    readings
        .flat_map(|bare| bare.kind().with_kickers().iter().map(move |&kind| bare.with_kind(kind)))
}

impl Kind {
    /// The kinds that a play of this one becomes when it takes kickers.
    pub(super) fn with_kickers(self) -> &'static [Kind] {
        match self {
            Kind::Trio => &[Kind::TrioSingle, Kind::TrioPair],
            Kind::Plane => &[Kind::PlaneSingles, Kind::PlanePairs],
            Kind::Bomb => &[Kind::FourSingles, Kind::FourPairs],
            _ => &[],
        }
    }
}
