//! Whether the samples are reason enough to leave the heuristic's favourite.

use sanguosha::Action;

/// A sound action needs a lead of this many standard errors. There are several, and the best of
/// them is the one tested, so two would too often be luck.
const FOR_A_SOUND_PLAY: f64 = 2.5;
/// A likely blunder needs this many, and a lead that the network's small errors cannot explain.
const FOR_A_BLUNDER: f64 = 4.0;
const LEAST_LEAD_OF_A_BLUNDER: f64 = 0.05;
/// Added to every sum of squares, so that a few equal results do not pass for certainty.
const DOUBT: f64 = 0.5;

/// Each action's score in each world that it was tried in. All meet the worlds in one order.
#[derive(Default)]
pub(super) struct Evidence(Vec<(Action, Vec<f32>)>);

impl Evidence {
    /// Scores past this many are not kept.
    const MOST_WORLDS: usize = 1 << 16;

    pub(super) fn note(&mut self, action: Action, score: f64) {
        match self.0.iter_mut().find(|(known, _)| *known == action) {
            Some((_, scores)) if scores.len() >= Evidence::MOST_WORLDS => {}
            Some((_, scores)) => scores.push(score as f32),
            None => self.0.push((action, vec![score as f32])),
        }
    }

    fn of(&self, action: Action) -> &[f32] {
        self.0.iter().find(|(known, _)| *known == action).map_or(&[], |(_, scores)| scores)
    }

    /// Whether `action` did clearly better than `favourite` in the worlds that both met.
    pub(super) fn prefers(&self, action: Action, favourite: Action, is_sound: bool) -> bool {
        let leads = self.of(action).iter().zip(self.of(favourite)).map(|(a, b)| f64::from(a - b));
        let (count, sum, squares) = leads.fold((0.0, 0.0, DOUBT), |(count, sum, squares), lead| {
            (count + 1.0, sum + lead, squares + lead * lead)
        });
        let errors = sum / (squares - sum * sum / count).sqrt();
        match is_sound {
            true => errors > FOR_A_SOUND_PLAY,
            false => errors > FOR_A_BLUNDER && sum / count > LEAST_LEAD_OF_A_BLUNDER,
        }
    }
}
