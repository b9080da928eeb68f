//! `paiju ddz play`.

use arena::{Player, Record};
use doudizhu_ai::{Bot, DouDizhu, Objective, Strategy};
use paiju::ddz::{Conventions, Variant, strategy};
use paiju::{Code, Effort, Result, Status, TypedSession};
use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;

use super::game::{Offer, Table};
use crate::conversation::converse;
use crate::saved::SaveFile;
use crate::{Console, Program};

/// Play a game against bots, with a card counter and hints.
#[derive(Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Play {
    /// The bot in the other seats.
    #[default(Bot::default().to_string())]
    bot: String,
    /// What `expert` and `search` play for: to win, or points, which bombs and a spring double.
    objective: Objective,
    /// Skips the bidding, and makes this seat the landlord. You are 0, and 1 plays after you.
    #[schemars(range(max = 2))]
    landlord: Option<usize>,
    // The console has the path. This field only declares the conflicts.
    #[schemars(extend("conflicts" = ["rules", "ban", "bot", "objective", "landlord", "players", "auction", "first", "doubling", "show", "cap", "wild", "shuffle", "deal"]))]
    resume: Option<String>,
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    effort: Effort,
    #[serde(flatten)]
    conventions: Conventions,
}

impl Program for Play {
    fn run(self, console: &mut Console) -> Result<Status> {
        let (file, record) = SaveFile::open_record(1, console, || self.deal(console))?;
        let bots = record.players().iter().map(|player| {
            player.bot.as_deref().map(|name| paiju::parse::<Strategy>(name, "resume"))
        });
        let mut table = Table {
            bots: bots.map(Option::transpose).collect::<Result<_>>()?,
            names: paiju::names(&record, console.lang),
            session: TypedSession::resume(record),
            file,
            effort: self.effort,
            notation: self.conventions.notation.unwrap_or_default(),
            told: 0,
            offer: Offer::None,
            is_grouped: false,
        };
        console.show(console.lang.pick(
            "Dou Dizhu. Type cards to play them, p to pass, h for a hint, or ? for help.",
            "斗地主。输入牌面出牌，p 不出，h 提示，? 帮助。",
        ))?;
        converse(&mut table, console)?;
        table.file.close_record("ddz", table.session.record(), console)
    }
}

impl Play {
    fn deal(&self, console: &Console) -> Result<Record<DouDizhu>> {
        let options = self.variant.options(self.landlord, &self.conventions, &console.context())?;
        let [you, next, last] = console.lang.pick(["You", "East", "West"], ["你", "下家", "上家"]);
        let bot = strategy(&self.bot, self.objective)?.to_string();
        let players = [Player::person(you), Player::bot(next, &bot), Player::bot(last, &bot)];
        let players = players.into_iter().take(options.players());
        Record::new(options, console.context().seed(), players)
            .map_err(|error| Code::BadOptions.because(error))
    }
}
