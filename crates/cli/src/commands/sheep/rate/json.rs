//! Ratings as JSON.

use deck::Lang;
use serde_json::{Value, json};
use sheep_solver::{PlayerRating, RateOptions, Rating, Share, SweepRating};

pub(super) fn rating(rating: &Rating) -> Value {
    let by_player = |field: fn(&PlayerRating) -> Value| -> Value {
        rating.players.iter().map(|it| (it.player.name(), field(it))).collect()
    };
    let mut report = json!({
        "games": rating.games,
        "win_rate": by_player(|it| json!(it.wins.rate())),
        "ci95": by_player(|it| json!(it.wins.ci95())),
        "wins": by_player(|it| json!(it.wins.count())),
        "losses_by_progress": by_player(|it| json!(it.losses_by_progress)),
        "losses_by_layer": by_player(|it| json!(it.losses_by_layer)),
    });
    if let Some(deals) = rating.deals {
        let share = |it: Share| json!({"share": it.rate(), "ci95": it.ci95(), "count": it.count()});
        report["deals"] = json!({
            "solvable": share(deals.solvable),
            "dead": share(deals.dead),
            "undecided": share(deals.undecided),
        });
    }
    report
}

pub(super) fn sweep(sweep: &SweepRating) -> Value {
    let point = |(value, rated): &(usize, Rating)| {
        let mut point = rating(rated);
        point["value"] = json!(value);
        point
    };
    let points: Value = sweep.points.iter().map(point).collect();
    json!({"sweep": sweep.dimension.name(Lang::En), "points": points})
}

/// `report`, with what is needed to repeat the run.
pub(super) fn with_run(mut report: Value, options: &RateOptions, stopped: bool) -> Value {
    report["seed"] = json!(options.seed);
    report["props"] = json!(options.props.to_string());
    report["complete"] = json!(!stopped);
    report
}
