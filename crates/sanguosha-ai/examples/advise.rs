//! Asks for advice in a duel: `cargo run -p sanguosha-ai --example advise`.

#![expect(clippy::print_stdout, reason = "an example prints")]

use deck::{Budget, Lang, Seed};
use sanguosha::{PlayerSetup, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let hand = ["杀:黑桃7", "闪:红桃2", "过河拆桥:梅花3", "桃:红桃8"];
    let me = PlayerSetup::default().with_general("关羽").with_hp(3).with_hand(hand);
    let enemy = PlayerSetup::default().with_general("曹操").with_hp(2).with_hand_size(4);
    let view = Position::new([me, enemy]).view()?;

    let advice = sanguosha_ai::advise(&view, &Budget::new(), Seed::new(1))?;
    for choice in advice.choices() {
        let (action, reason) =
            (choice.action.text(&view, Lang::En), choice.reason(&view, Lang::En));
        println!("{:.1}%  {action}: {reason}", 100.0 * choice.win_rate);
    }
    let plan: Vec<String> = advice.plan().iter().map(|step| step.text(&view, Lang::En)).collect();
    println!("Plan: {}", plan.join(", then "));
    Ok(())
}
