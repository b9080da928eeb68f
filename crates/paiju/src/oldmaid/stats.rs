//! `oldmaid.stats`.

use base::{Lang, excerpt, fold, tr};
use oldmaid::{Choices, OldMaid, PlayerStats, Zone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{layout, percent, style};
use crate::{Answer, Call, Code, Context, Narrate, Result, read_record};

/// Give win rates, and each player's position habits, from saved games.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// Records of games.
    #[schemars(extend("file" = 16))]
    pub records: Vec<String>,
    /// Shows only the player of this name.
    pub player: Option<String>,
}

/// What the records show.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StatsAnswer {
    /// How many were read.
    pub records: usize,
    /// Each player, by name.
    pub players: Vec<Habits>,
}

/// One player's results and habits.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Habits {
    /// The recorded name.
    pub name: String,
    /// The finished games.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The games that nobody won.
    pub ties: u64,
    /// The share of wins, unless no game was finished.
    pub win_rate: Option<f64>,
    /// The hands offered.
    pub offers: u64,
    /// Those of them that were mixed.
    pub mixes: u64,
    /// Where the player draws from.
    pub draws: Positions,
    /// Where the player puts a new card.
    pub places: Positions,
    /// Where the player keeps the ghost.
    pub hides: Positions,
}

/// Choices of a position in a hand.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Positions {
    /// How many there were.
    pub total: u64,
    /// How they fell, from left to right.
    pub zones: Vec<ZoneCount>,
    /// The zone that was chosen more often than chance explains, if any.
    pub favourite: Option<Zone>,
}

/// The choices that fell in one part of the hand.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ZoneCount {
    /// The part.
    pub zone: Zone,
    /// How many did.
    pub count: u64,
    /// How many would at random.
    pub by_chance: f64,
}

impl Call for Stats {
    const NAME: &str = "oldmaid.stats";
    type Answer = StatsAnswer;

    fn answer(self, context: &Context) -> Result<StatsAnswer> {
        let mut stats = oldmaid::Stats::default();
        for (index, text) in self.records.iter().enumerate() {
            stats.add(&read_record::<OldMaid>(text, &format!("records[{index}]"), context)?);
        }
        let is_wanted = |player: &&PlayerStats| {
            let names = [player.name.clone(), OldMaid::label(&player.name, Lang::Zh)];
            self.player
                .as_ref()
                .is_none_or(|wanted| names.iter().any(|name| fold(name) == fold(wanted)))
        };
        let players = Vec::from_iter(stats.players().iter().filter(is_wanted).map(Habits::of));
        if let Some(wanted) = self.player.as_deref().filter(|_| players.is_empty()).map(excerpt) {
            let names = |lang| {
                Vec::from_iter(stats.players().iter().map(|one| OldMaid::label(&one.name, lang)))
            };
            let (en, zh) = (names(Lang::En).join(", "), names(Lang::Zh).join("、"));
            let fault = tr!(
                "nobody in these records is called `{wanted}`; the players are {en}",
                "这些牌谱里没有叫“{wanted}”的玩家；有的是 {zh}",
            );
            return Err(Code::BadInput.because(fault).at("player"));
        }
        Ok(StatsAnswer { records: self.records.len(), players })
    }
}

impl Habits {
    fn of(player: &PlayerStats) -> Habits {
        let positions = |choices: &Choices| {
            let zone = |zone| ZoneCount {
                zone,
                count: choices.count(zone),
                by_chance: choices.by_chance(zone),
            };
            Positions {
                total: choices.total(),
                zones: Zone::ALL.map(zone).into(),
                favourite: choices.favourite(),
            }
        };
        let &PlayerStats { games, wins, ties, offers, mixes, .. } = player;
        let (name, win_rate) = (player.name.clone(), player.win_rate());
        let [draws, places, hides] = [&player.draws, &player.places, &player.hides].map(positions);
        Habits { name, games, wins, ties, win_rate, offers, mixes, draws, places, hides }
    }
}

impl Answer for StatsAnswer {
    fn styled(&self, lang: Lang) -> String {
        let key = lang.pick(
            "In brackets: the share that choosing at random would give.",
            "括号内是随机选择时应有的比例。",
        );
        let players = self.players.iter().map(|player| describe(player, lang) + "\n\n");
        String::from_iter(players) + &style::paint(style::QUIET, key)
    }
}

fn zone_name(zone: Zone, lang: Lang) -> &'static str {
    let english = ["left end", "left", "middle", "right", "right end"];
    lang.pick(english, ["最左", "偏左", "中间", "偏右", "最右"])[zone as usize]
}

fn describe(player: &Habits, lang: Lang) -> String {
    let Habits { games, wins, offers, mixes, .. } = player;
    let name = style::paint(style::HEADING, OldMaid::label(&player.name, lang));
    let result = match player.win_rate.map(percent) {
        Some(rate) => tr!(
            lang,
            "won {wins} of {games}, win rate {rate}",
            "{games} 局胜 {wins} 局，胜率 {rate}"
        ),
        None => tr!(lang, "no finished game", "没有打完的牌局"),
    };
    let mut lines = vec![tr!(
        lang,
        "{name}: {result}; mixed {mixes} of {offers} hands",
        "{name}：{result}；{offers} 次理牌中打乱了 {mixes} 次",
    )];
    let habits = [
        (lang.pick("draws", "抽牌"), &player.draws),
        (lang.pick("new cards", "插入新牌"), &player.places),
        (lang.pick("the ghost", "藏鬼牌"), &player.hides),
    ];
    let heading = ["", lang.pick("times", "次数")].into_iter();
    let heading = heading.chain(Zone::ALL.map(|zone| zone_name(zone, lang)));
    let mut rows = vec![heading.map(str::to_owned).collect()];
    let made = habits.iter().filter(|(_, choices)| choices.total > 0);
    rows.extend(made.map(|(title, choices)| habit_row(title, choices)));
    lines.extend((rows.len() > 1).then(|| layout::table("<>>>>>>", &rows)));
    for (title, choices) in habits {
        if let Some(zone) = choices.favourite.map(|zone| zone_name(zone, lang)) {
            let habit = tr!(
                lang,
                "  A habit with {title}: the {zone}, more often than chance explains.",
                "  {title}有习惯：选{zone}的次数明显多于随机。",
            );
            lines.push(style::paint(style::UNSURE, habit));
        }
    }
    lines.join("\n")
}

fn habit_row(title: &str, choices: &Positions) -> Vec<String> {
    let share = |count: f64| 100.0 * count / choices.total as f64;
    let cell = |zone: &ZoneCount| {
        format!("{:.0}% ({:.0}%)", share(zone.count as f64), share(zone.by_chance))
    };
    let start = [format!("  {title}"), choices.total.to_string()];
    start.into_iter().chain(choices.zones.iter().map(cell)).collect()
}
