//! Teaching the guess: it is shown the true hands, a rank at a time.

use doudizhu_split::Rank;
use network::{Gradient, Net};

use crate::expert::Line;
use crate::expert::guess::{Clues, Question};

/// Adds to `gradient` what would make the hands of `line` likelier to the player to act.
pub(super) fn teach_the_guess(line: &Line, question: Question, net: &Net, gradient: &mut Gradient) {
    let clues = Clues::new(line.world.situation, line.past, line.world.hand());
    let answer = clues.hidden_in(line.world.hands[line.world.situation.others()[0]]);
    let (shared, mut lessons) = (clues.shared(question), Vec::new());
    let context = net.context(shared.setting());
    clues.ask(net, &context, question, |doubt| {
        let held = usize::from(answer.count(Rank::ALL[doubt.rank]));
        let pulls = [1, 2, 3, 4].map(|count| f32::from(count == held) - doubt.chances[count]);
        lessons.push((doubt, pulls));
        held
    });
    let lessons = lessons.iter().map(|(doubt, pulls)| (doubt.facts.rows(), &doubt.pass, *pulls));
    gradient.add(net, shared.setting(), &context, lessons);
}
