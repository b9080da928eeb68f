//! Finding what can be said for and against a move.
//!
//! Each point is a fact of the position, and none needs a search. So a reason describes a move; it
//! is the win rate that ranks it.

use std::ops::ControlFlow::{Break, Continue};

use base::{Lang, Text, tr};
use doudizhu::{SEATS, View};
use doudizhu_split::{Hand, Kind, Play, Rank};

use super::Snapshot;
use super::point::{Lead, Point, Rival, spaced, spelt};

/// An opponent with this many cards, or fewer, is nearly out.
const NEARLY_OUT: usize = 2;
/// Singles and pairs below this are low.
const HIGH: Rank = Rank::Jack;

impl Snapshot {
    /// A sentence on a legal `play`, or on a pass for `None`: what speaks most for it, and what
    /// most against.
    pub fn reason(&self, play: Option<Play>) -> Text {
        let points = self.points(play);
        let [merit, drawback] =
            [false, true].map(|side| points.iter().find(|point| point.is_drawback() == side));
        Text::each(|lang| {
            let clauses =
                Vec::from_iter([merit, drawback].iter().flatten().map(|it| it.text(lang)));
            sentence(clauses.join(lang.pick(", but ", "，但")), lang)
        })
    }

    /// What is wrong with `played`, and why `better` is so. It leaves out what is true of both.
    pub(super) fn contrast(&self, played: Option<Play>, better: Option<Play>) -> Text {
        let (own, other) = (self.points(played), self.points(better));
        // The advice itself names the chance that a pass missed.
        let is_fault = |point: &&Point| {
            point.is_drawback()
                && !other.contains(point)
                && !matches!(point, Point::MissesChance(_))
        };
        let drawback = own.iter().find(is_fault);
        // A pass saves only what the move that was made has spent.
        let spent = |is_spent: fn(Play) -> bool| played.is_some_and(is_spent);
        let is_gain = |point: &&Point| match **point {
            Point::Leaves(plays) => plays < self.groups_after(played).len(),
            Point::KeepsWhole(_) | Point::KeepsBomb | Point::KeepsHighCards => false,
            Point::Sheds(cards) => cards > played.map_or(0, |play| play.cards().len()),
            point => !point.is_drawback() && !own.contains(&point),
        };
        let alike = played.zip(better).filter(|(one, other)| shape(*one) == shape(*other));
        let is_whole = better.and_then(|play| self.broken_by(play)).is_none();
        let merit = |lang| match (other.iter().find(is_gain), alike) {
            (Some(point), _) => point.text(lang),
            (_, Some((one, other))) if other.rank() < one.rank() => {
                tr!(lang, "it keeps the higher cards in hand", "把大牌留在手里")
            }
            (_, Some((one, other))) if other.rank() > one.rank() => {
                tr!(lang, "it is harder to beat", "更难被压住")
            }
            (_, Some(_)) => tr!(lang, "it gives up other kickers", "带的牌更合适"),
            _ if matches!(drawback, Some(Point::Breaks(_))) && is_whole => {
                tr!(lang, "it keeps your groups whole", "手里的牌型都保得住")
            }
            _ if better.is_some_and(|play| play.kind() == Kind::Single && self.is_loose(play)) => {
                tr!(lang, "it gets rid of a loose card", "顺走一张单牌")
            }
            _ if better.is_none() && spent(|play| play.bomb().is_some()) => {
                Point::KeepsBomb.text(lang)
            }
            _ if better.is_none() && spent(|play| play.rank() >= Rank::King) => {
                Point::KeepsHighCards.text(lang)
            }
            _ => tr!(lang, "it wins more often from here", "这样赢面更大"),
        };
        Text::each(|lang| {
            let fault = drawback.map(|point| sentence(point.text(lang), lang) + lang.pick(" ", ""));
            let (fault, merit) = (fault.unwrap_or_default(), merit(lang));
            let advice = match better.map(|play| spaced(&spelt(play, lang), lang)) {
                None => tr!(lang, "pass", "不出"),
                Some(cards) => tr!(lang, "play {cards}", "出{cards}"),
            };
            tr!(lang, "{fault}Better to {advice}: {merit}.", "{fault}{advice}更好：{merit}。")
        })
    }

    /// The points on a move, the weightiest first. There is at least one.
    fn points(&self, play: Option<Play>) -> Vec<Point> {
        match play {
            Some(play) if self.goes_out(play) => vec![Point::GoesOut],
            Some(play) => {
                self.merits(play).into_iter().chain(self.drawbacks(play)).flatten().collect()
            }
            None => self.points_of_pass(),
        }
    }

    fn merits(&self, play: Play) -> [Option<Point>; 12] {
        let (is_lead, size, rival) = (self.to_beat.is_none(), play.cards().len(), self.rival());
        let (shortest, plays_left) =
            (self.shortest_opponent(), self.groups_after(Some(play)).len());
        let is_unbeatable = !self.may_be_beaten(play, true);
        let is_single = play.kind() == Kind::Single;
        let is_small = is_single || play.kind() == Kind::Pair;
        let (is_low, is_whole) = (play.rank() < HIGH, self.broken_by(play).is_none());
        let has_last_card = |seat: usize| self.left[seat] == 1;
        let is_lowest = Some(play.rank()) == self.hand.lowest();
        let is_topped = self.unseen.highest() > Some(play.rank());
        let lead = if is_lead || self.partner_leads() { Lead::Kept } else { Lead::Won };
        // Two cards can be the rocket, which follows anything.
        let may_be_rocket = shortest == 2 && self.has_rocket(self.unseen);
        // Over a high card, the landlord could shed no low one anyway.
        let is_low_so_far = self.to_beat.is_none_or(|(_, last)| last.rank() < HIGH);
        [
            (is_unbeatable && plays_left == 1 && shortest > 1).then_some(Point::WinsNextTurn),
            (is_lead && shortest <= NEARLY_OUT && size > shortest && !may_be_rocket)
                .then_some(Point::TooLongFor(rival, shortest)),
            (is_single && shortest == 1 && Some(play.rank()) == self.hand.highest())
                .then_some(Point::GuardsAgainst(rival)),
            (is_single && is_lowest && is_topped && self.seat == 1 && has_last_card(2))
                .then_some(Point::FeedsPartner),
            is_unbeatable.then_some(Point::Unbeatable(lead)),
            (!is_unbeatable && play.bomb().is_none() && !self.may_be_beaten(play, false))
                .then_some(Point::OnlyBombsBeat(lead)),
            self.leader_nearly_out().map(|left| Point::Stops(rival, left)),
            (self.seat == 2 && is_small && !is_low && is_low_so_far)
                .then_some(Point::HoldsLandlord),
            self.recapture(play).filter(|_| is_lead && is_whole).map(Point::WinsBackWith),
            (is_small && is_low && self.is_loose(play)).then_some(Point::DumpsLoose(play.kind())),
            (size >= 4 && play.bomb().is_none()).then_some(Point::Sheds(size)),
            is_whole.then_some(Point::Leaves(plays_left)),
        ]
    }

    fn drawbacks(&self, play: Play) -> [Option<Point>; 6] {
        let (size, is_beatable) = (play.cards().len(), self.may_be_beaten(play, false));
        // No single could guard better than the highest, and its merit already names the danger.
        let is_guard = size == 1 && Some(play.rank()) == self.hand.highest();
        let is_risky = size <= NEARLY_OUT && is_beatable && !is_guard;
        let may_go_out = |&left: &usize| is_risky && size <= left;
        let is_near = |&seat: &usize| self.left[seat] <= size + self.spare[seat];
        let nearly_out =
            self.opponents().filter(is_near).map(|seat| self.left[seat]).find(may_go_out);
        let is_rocket = play.kind() == Kind::Rocket;
        let has_wild = self.rules.wild().is_some_and(|wild| play.cards().count(wild.rank()) > 0);
        [
            nearly_out.map(|left| Point::MayLetOut(self.rival(), left)),
            self.broken_by(play).map(Point::Breaks),
            self.partner_leads().then_some(Point::OvertakesPartner),
            play.bomb().map(|_| if is_rocket { Point::SpendsRocket } else { Point::SpendsBomb }),
            has_wild.then_some(Point::SpendsWild),
            play.cards().highest().filter(|&rank| rank >= Rank::Two).map(Point::SpendsHighCard),
        ]
    }

    fn points_of_pass(&self) -> Vec<Point> {
        let replies = self.rules.hints(self.hand, self.to_beat.map(|(_, play)| play));
        let Some(&cheapest) = replies.first() else { return vec![Point::CannotBeat] };
        let saving = match self.broken_by(cheapest) {
            _ if self.goes_out(cheapest) => Point::MissesChance(cheapest),
            Some(group) => Point::KeepsWhole(group),
            None if cheapest.bomb().is_some() => Point::KeepsBomb,
            None if cheapest.rank() >= Rank::King => Point::KeepsHighCards,
            None => Point::MissesChance(cheapest),
        };
        let danger = self.leader_nearly_out().map(|left| Point::LeavesLeadTo(self.rival(), left));
        let courtesy = self.partner_leads().then_some(Point::LetsPartnerLead);
        [courtesy, danger, Some(saving)].into_iter().flatten().collect()
    }

    fn goes_out(&self, play: Play) -> bool {
        (self.hand - play.cards()).len() <= self.spare[self.seat]
    }

    fn has_rocket(&self, cards: Hand) -> bool {
        let jokers = [Rank::SmallJoker, Rank::BigJoker];
        self.rules.plain().allows(Kind::Rocket) && jokers.iter().all(|&it| cards.count(it) > 0)
    }

    /// Whether the arranged hand has `play` as a group of its own, or as a kicker.
    fn is_loose(&self, play: Play) -> bool {
        self.groups_after(None).iter().any(|&group| match group.kind().has_kickers() {
            true => (group.cards() - group.body()).count(play.rank()) == play.cards().len() as u8,
            false => group.cards() == play.cards(),
        })
    }

    fn opponents(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|&seat| (seat == 0) != (self.seat == 0) && self.left[seat] > 0)
    }

    fn rival(&self) -> Rival {
        if self.seat == 0 { Rival::Peasant } else { Rival::Landlord }
    }

    fn shortest_opponent(&self) -> usize {
        self.opponents().map(|seat| self.left[seat]).min().unwrap_or(0)
    }

    fn partner_leads(&self) -> bool {
        self.to_beat.is_some_and(|(by, _)| by != 0 && self.seat != 0)
    }

    /// The cards of the opponent who made the play to beat, if they are few.
    fn leader_nearly_out(&self) -> Option<usize> {
        let (by, _) = self.to_beat.filter(|_| !self.partner_leads())?;
        Some(self.left[by]).filter(|&left| left <= NEARLY_OUT + self.spare[by])
    }

    /// Whether the unseen cards have a reply that an opponent has room for.
    fn may_be_beaten(&self, play: Play, count_bombs: bool) -> bool {
        let room = self.opponents().map(|seat| self.left[seat]).max().unwrap_or(0);
        let fits =
            |reply: Play| reply.cards().len() <= room && (count_bombs || reply.bomb().is_none());
        let stop = |reply| if fits(reply) { Break(()) } else { Continue(()) };
        self.rules.thrifty().visit_replies(self.unseen, play, stop).is_break()
    }

    fn groups_after(&self, play: Option<Play>) -> Vec<Play> {
        let rest = play.map_or(self.hand, |play| self.hand - play.cards());
        self.rules.arrange(rest).unwrap_or_default()
    }

    /// The lowest group that follows `play` and that only a bomb could beat.
    fn recapture(&self, play: Play) -> Option<Play> {
        let takes = |&group: &Play| {
            group.bomb().is_none()
                && self.rules.beats(group, play)
                && !self.may_be_beaten(group, false)
        };
        self.groups_after(Some(play)).into_iter().rfind(takes)
    }

    /// The strongest group of the arranged hand that `play` takes a part of, unless what is left
    /// has another of its sort in its place. A four with kickers breaks its bomb.
    fn broken_by(&self, play: Play) -> Option<Play> {
        let (before, after) = (self.groups_after(None), self.groups_after(Some(play)));
        let count =
            |groups: &[Play], like| groups.iter().filter(|&&it| sort(it) == sort(like)).count();
        before.iter().copied().find(|&group| {
            let core = if group.kind().has_kickers() { group.body() } else { group.cards() };
            let is_touched = !(self.hand - play.cards()).contains(core);
            let is_played = match group.bomb() {
                Some(_) => play.bomb().is_some(),
                None => play.cards().contains(core),
            };
            is_touched && !is_played && count(&after, group) < count(&before, group)
        })
    }
}

/// What a player looks at in a fresh hand, if `view` has one.
pub(crate) fn strengths(view: &View) -> Option<Text> {
    let groups = Some(view.groups()).filter(|groups| !groups.is_empty())?;
    let is_weak = |group: &&Play| group.cards().len() <= 2 && group.rank() < HIGH;
    let (plays, weak) = (groups.len(), groups.iter().filter(is_weak).count());
    let bombs = groups.iter().filter(|group| group.bomb().is_some()).count();
    let high = view.hand().cards().filter(|&rank| rank >= Rank::Two).count();
    Some(tr!(
        "Plays to go out: {plays}. Low singles and pairs: {weak}. Twos and jokers: {high}. Bombs: {bombs}.",
        "共 {plays} 手牌，其中小单张和小对子 {weak} 手；2 和王 {high} 张，炸弹 {bombs} 个。"
    ))
}

/// What a group is, whatever its kickers and its length.
fn sort(group: Play) -> impl Eq {
    (group.body().count(group.rank()), group.length() > 1, group.bomb().is_some())
}

fn shape(play: Play) -> impl Eq {
    (play.kind(), play.cards().len())
}

fn sentence(mut clause: String, lang: Lang) -> String {
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clause + lang.pick(".", "。")
}
