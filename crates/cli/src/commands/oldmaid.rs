//! `paiju oldmaid`.

use paiju::oldmaid::{Match, Odds, Stats};
use terminal::OldMaidBot;
use terminal::oldmaid::Play;

use super::{saving, schedule};
use crate::command::{Command, call, group, program};

const BOTS: [&str; 5] = ["random", "textbook", "easy", "normal", "hard"];

pub(super) fn commands() -> Command {
    let commands = vec![
        program::<Play>("play", "在终端里玩，人和机器人可任意搭配")
            .example("paiju oldmaid play --explain")
            .example(
                "paiju oldmaid play --players 4 --names Ann,Bo --bot easy,hard --variant joker",
            )
            .with(table)
            .flag("people", "N", "几个人共用这个终端；0 表示只看机器人玩。默认 1，或每个名字一人")
            .alias("humans")
            .flag("names", "NAMES", "各人的名字，用逗号分隔")
            .alias("name")
            .flag("bot", "NAMES", "其他座位上的机器人；最后一个补满剩下的座位。默认 hard")
            .alias("bots")
            .suggest(BOTS)
            .flag("seat", "N", "第一个人的座位；0 号位先抽")
            .switch("explain", "机器人每次抽牌前，显示它对每个位置的判断")
            .switch("hint", "每次轮到你时，先给出 hard 机器人的建议")
            .flag("arrange", "WHEN", "何时问你怎么理牌：可能有鬼牌时、每一轮，或从不问而总是洗牌")
            .flag("games", "N", "连玩几局，hard 机器人会边玩边学；--record 会给后面的文件编号")
            .flag("learn", "RECORD", "让机器人记住这些它以同名参加过的牌局")
            .many()
            .with(saving),
        call::<Odds>("人人随机抽牌时输的概率：两人为精确值，多人用模拟")
            .example("paiju oldmaid odds")
            .example("paiju oldmaid odds --pairs 3 --ghost other")
            .example("paiju oldmaid odds --players 5")
            .flag("pairs", "K", "不从发牌算起，而是算两手牌之间还有这么多对时的概率")
            .flag("ghost", "WHO", "那时鬼牌在谁手里：即将抽牌的一方，或另一方")
            .with(table)
            .flag("games", "N", "模拟多少局；没有精确值时默认 100000"),
        call::<Match>("让两个机器人对战，每副牌从每个座位各打一次")
            .example("paiju oldmaid match hard textbook --games 20000")
            .argument("a", "A", "要统计胜率的机器人")
            .suggest(BOTS)
            .argument("b", "B", "其他所有座位上的机器人")
            .suggest(BOTS)
            .with(schedule)
            .flag("block", "N", "机器人学到的东西保留多少副牌")
            .with(table),
        call::<Stats>("根据牌谱给出胜率，以及每位玩家的位置习惯")
            .example("paiju oldmaid stats game.jsonl game-2.jsonl")
            .argument("records", "RECORD", "--record 写出的牌谱")
            .flag("player", "NAME", "只显示这个名字的玩家"),
        program::<OldMaidBot>("bot", "供其他程序使用：对标准输入的每行 JSON 回答一步")
            .example("paiju oldmaid bot --bot normal")
            .remark(
                "It answers the requests that `match` sends to exec:COMMAND with {\"action\": …}, or {\"error\": TEXT}.",
                "它回答 `match` 发给 exec:命令 的请求，给出 {\"action\": …} 或 {\"error\": TEXT}。",
            )
            .flag("bot", "NAME", "由哪个机器人回答；请求里也可以另行指定")
            .suggest(BOTS),
    ];
    let about = [
        "Old Maid (抽鬼牌): play against a bot that learns your habits, and get exact odds",
        "抽鬼牌：与会学习你习惯的机器人对战，并计算精确概率",
    ];
    group::<()>("oldmaid", about, commands).example("paiju oldmaid play --explain")
}

fn table(command: Command) -> Command {
    command
        .flag("players", "N", "人数，2 到 8；默认 2")
        .flag("variant", "NAME", "queen（♥Q 是鬼牌，默认）、joker（抽王八）或 hidden（抽乌龟）")
        .flag("ghosts", "N", "几张王是鬼牌，1 到 4；多于一张即为 joker 玩法")
        .flag("ranks", "N", "只用从 K 往下的这么多种点数，让牌局更短")
}
