//! The race: several players, each on a board of their own with the same deal.

use crate::game::Status;
use crate::record::Record;
use crate::step::{Outcome, Step, StepError};

/// A race. Nobody takes turns. The first to clear their board wins, and the race ends there.
///
/// A player is out when they lose or give up. If all are out, those who cleared the most tiles
/// win, unless everyone cleared as many. So a race of one, the solo game, is won only by clearing.
/// Nobody wins who gave up with room in their tray. To decline a revive is only to fill the tray.
#[derive(Clone, Debug)]
pub struct Race {
    runners: Vec<Runner>,
}

/// One player of a [`Race`].
#[derive(Clone, Debug)]
pub struct Runner {
    record: Record,
    gave_up: bool,
}

impl Runner {
    /// The player's game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How their game stands. To give up is to lose.
    pub fn status(&self) -> Status {
        if self.gave_up { Status::Lost } else { self.record.game().status() }
    }

    /// How many moves they have made. Giving up counts as one.
    pub fn moves(&self) -> usize {
        self.record.steps().len() + usize::from(self.gave_up)
    }

    /// How many of their tiles have vanished.
    pub fn cleared(&self) -> usize {
        let game = self.record.game();
        game.level().tiles().len() - game.tiles_left() - game.tray().len()
    }

    fn has_quit(&self) -> bool {
        self.gave_up && self.record.game().status() == Status::Playing
    }
}

impl Race {
    /// A race in which each of `seats` players goes on from `record`.
    pub fn new(record: Record, seats: usize) -> Race {
        Race { runners: vec![Runner { record, gave_up: false }; seats] }
    }

    /// The players, by seat.
    pub fn runners(&self) -> &[Runner] {
        &self.runners
    }

    /// The seats that may move. There are none once the race is over.
    pub fn running(&self) -> impl Iterator<Item = usize> {
        let is_open = !self.is_cleared();
        (0..self.runners.len())
            .filter(move |&seat| is_open && !self.runners[seat].status().is_over())
    }

    /// Makes a step for `seat`.
    ///
    /// # Errors
    ///
    /// [`StepError::GameOver`] if the seat is not [running](Race::running), or else the rule that
    /// the step breaks.
    pub fn play(&mut self, seat: usize, step: Step) -> Result<Outcome, StepError> {
        self.runner_to_move(seat)?.record.play(step)
    }

    /// Takes `seat` out of the race. Unless its tray is full, it then cannot win.
    ///
    /// # Errors
    ///
    /// [`StepError::GameOver`] if the seat is not [running](Race::running).
    pub fn give_up(&mut self, seat: usize) -> Result<(), StepError> {
        self.runner_to_move(seat).map(|runner| runner.gave_up = true)
    }

    /// Who won, once the race is over.
    pub fn outcome(&self) -> Option<arena::Outcome> {
        if self.running().next().is_some() {
            return None;
        }
        let seats = self.runners.len();
        let mut leaders = Vec::from_iter((0..seats).filter(|&seat| !self.runners[seat].has_quit()));
        let most = leaders.iter().map(|&seat| self.runners[seat].cleared()).max();
        leaders.retain(|&seat| Some(self.runners[seat].cleared()) == most);
        if leaders.len() == seats && !self.is_cleared() {
            leaders.clear();
        }
        Some(arena::Outcome::won_by(seats, leaders))
    }

    fn is_cleared(&self) -> bool {
        self.runners.iter().any(|runner| runner.status() == Status::Won)
    }

    fn runner_to_move(&mut self, seat: usize) -> Result<&mut Runner, StepError> {
        let is_running = self.running().any(|running| running == seat);
        self.runners.get_mut(seat).filter(|_| is_running).ok_or(StepError::GameOver)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layout, Props, TileId};

    /// A race on open tiles of these kinds.
    fn race_on(kinds: impl Iterator<Item = usize>, seats: usize) -> Race {
        let tile = |(x, kind)| format!(r#"{{"type": {kind}, "rolNum": {x}}}"#);
        let tiles = Vec::from_iter(kinds.enumerate().map(tile));
        let layout = Layout::from_json(&format!(r#"{{"1": [{}]}}"#, tiles.join(","))).unwrap();
        Race::new(Record::new(&layout, None, Props::NONE, 1.into()), seats)
    }

    /// A race on six tiles of one kind, after each seat has clicked so many.
    fn race_after(clicks: &[usize]) -> Race {
        let mut race = race_on([1; 6].into_iter(), clicks.len());
        for (seat, &clicks) in clicks.iter().enumerate() {
            for tile in 0..clicks {
                race.play(seat, Step::Click(TileId::new(tile))).unwrap();
            }
        }
        race
    }

    fn winners(race: &Race) -> Option<Vec<usize>> {
        let outcome = race.outcome()?;
        Some((0..race.runners().len()).filter(|&seat| outcome.is_winner(seat)).collect())
    }

    #[test]
    fn the_first_to_clear_wins_and_ends_the_race() {
        let mut race = race_after(&[5, 6]);
        assert_eq!((winners(&race), winners(&race_after(&[6]))), (Some(vec![1]), Some(vec![0])));
        assert_eq!(race.play(0, Step::Click(TileId::new(5))), Err(StepError::GameOver));
    }

    #[test]
    fn when_all_are_out_the_most_tiles_win_unless_all_are_level() {
        // Each seat makes so many triples, and then gives up or fills its tray.
        let (quits, fills) = (true, false);
        for (seats, expected) in [
            (&[(1, fills), (0, fills), (1, fills)][..], vec![0, 2]),
            (&[(1, fills), (1, fills)], vec![]),
            (&[(1, fills)], vec![]),
            (&[(2, quits), (0, fills), (1, fills)], vec![2]),
            (&[(1, quits), (1, fills)], vec![1]),
            (&[(2, quits), (1, quits)], vec![]),
        ] {
            let mut race = race_on((0..27).map(|tile| 1 + tile / 3), seats.len());
            for (seat, &(triples, gives_up)) in seats.iter().enumerate() {
                assert_eq!(winners(&race), None);
                let odd_ones = (2..9).map(|kind| 3 * kind).filter(|_| !gives_up);
                for tile in (0..3 * triples).chain(odd_ones) {
                    race.play(seat, Step::Click(TileId::new(tile))).unwrap();
                }
                if gives_up {
                    race.give_up(seat).unwrap();
                }
            }
            assert_eq!(
                (winners(&race), race.give_up(9)),
                (Some(expected), Err(StepError::GameOver))
            );
        }
    }
}
