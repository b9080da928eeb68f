//! `paiju deck`.

use paiju::deck::{Audit, Deal, Shuffle};

use crate::command::{Command, call, group};

pub(super) fn commands() -> Command {
    let commands = vec![
        call::<Deal>("洗牌，然后轮流每次发一张")
            .example("paiju deck deal --players 3 --cards 17 --jokers")
            .flag("players", "N", "发几手牌")
            .flag("cards", "N", "每手几张")
            .with(pack),
        call::<Shuffle>("洗一副新牌，并显示顺序")
            .example("paiju deck shuffle --method riffle --times 7")
            .with(shuffler)
            .with(pack),
        call::<Audit>("检验一种洗 52 张牌的方法有没有偏差")
            .example("paiju deck audit --method sattolo")
            .with(shuffler)
            .flag("samples", "N", "观察多少副洗好的牌"),
    ];
    let about = [
        "Deal and shuffle playing cards, and test a shuffle for bias",
        "扑克牌：发牌、洗牌，以及检验洗牌是否公平",
    ];
    group::<()>("deck", about, commands).example("paiju deck deal")
}

fn pack(command: Command) -> Command {
    command.switch("jokers", "每副牌加上大小王").flag("decks", "N", "把几副牌混在一起")
}

fn shuffler(command: Command) -> Command {
    command
        .flag("method", "METHOD", "洗法：均匀洗牌、像手工那样交错洗牌，或教程里常见的错误洗法")
        .flag("times", "N", "洗几遍")
}
