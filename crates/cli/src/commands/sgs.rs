//! `paiju sgs`.

use paiju::sgs::{Advise, Deck, Match, Odds, Run};
use schemars::JsonSchema;
use terminal::SanguoshaBot;
use terminal::sgs::Play;

use super::{effort, saving, schedule};
use crate::command::{Command, call, group, program};

const BOTS: [&str; 4] = ["random", "textbook", "heuristic", "search"];

/// The flags of every `sgs` command.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is read")]
struct Shared {
    /// The 108 standard cards, or all 160, which is the default.
    deck: Option<Deck>,
}

pub(super) fn commands() -> Command {
    let commands = vec![
        call::<Advise>("按胜率给各种出法排序，并规划这个回合")
            .example("paiju sgs advise --hand 杀:黑桃7,闪,过河拆桥,桃 --hp 3 --max-hp 4 --enemy-hp 2 --general 关羽")
            .example("paiju sgs advise position.json")
            .example("paiju sgs advise game.jsonl --suspect 2=rebel")
            .argument("position", "POSITION", "JSON 格式的局面，或一局的牌谱；不给则用 --hand 等选项描述一场单挑")
            .flag("seat", "N", "用牌谱时，给哪个座位建议；默认是牌谱里唯一的真人，否则是最后做决定的座位")
            .flag("move", "N", "用牌谱时，给第几步（从 1 起）建议；默认是该座位最后一次决定")
            .flag("suspect", "WHO=ROLE,…", "你怀疑的身份，角色写武将或座位：关羽=反贼,3=忠臣")
            .flag("model", "MODEL", "如何评估：模拟对局（search），或用教程里的固定牌值（textbook）")
            .flag("top", "N", "最多显示几种行动；JSON 总是给出全部")
            .flag("samples", "N", "最多模拟的局数；不给 --time 时，单挑默认 7000，八人局 5000")
            .with(duel),
        call::<Odds>("记牌：算出暗牌、进攻和各种判定的概率")
            .example("paiju sgs odds --card 闪 --cards 4 --seen 闪,杀,桃")
            .example("paiju sgs odds position.json")
            .argument("position", "POSITION", "要计算的局面；默认是一场单挑")
            .flag("card", "CARD", "要问的牌，如 闪 或 闪:红桃；杀 包括火杀和雷杀。不给则列出全部概率")
            .flag("cards", "N", "对方有几张未知的手牌")
            .flag("seen", "CARD,…", "不可能在其中的牌：你的手牌、弃牌和场上的牌"),
        program::<Play>("play", "在终端里与机器人对战")
            .example("paiju sgs play --players 5 --record game.jsonl")
            .example("paiju sgs play --packs all --mode landlord")
            .flag("players", "N", "人数，包括你；默认为 2，或随模式")
            .with(table)
            .flag("seat", "N", "你的座位；0 号位是主公或地主，其他身份随机分配。默认随机")
            .flag("general", "NAME", "你的武将，中英文均可；其他人的武将随机分配。默认各自选将")
            .flag("bot", "NAME", "其他座位上的机器人")
            .suggest(BOTS)
            .flag("ask", "NAME,…", "这些只有好处的技能也要先询问；写 无懈可击 则自己的锦囊也询问，写 all 则全部询问")
            .with(saving),
        call::<Run>("按场景里写好的选择打下去，显示事件和最终局面")
            .example("paiju sgs run crates/sanguosha/scenarios/chain.json")
            .argument("scenario", "SCENARIO", "含 position 和 choices 的 JSON 文件"),
        call::<Match>("比较两个机器人：每副牌让第一个轮流坐每个座位")
            .example("paiju sgs match heuristic random --players 5 --games 2000")
            .argument("a", "A", "要统计胜率的机器人")
            .suggest(BOTS)
            .argument("b", "B", "其他所有座位上的机器人")
            .suggest(BOTS)
            .flag("players", "N", "人数；默认为 2，或随模式。身份局多于两人时，B 也会坐 A 的座位各打一次，作为对照")
            .with(table)
            .switch("random_generals", "随机分配武将；默认按规则由机器人选将")
            .with(schedule)
            .with(effort),
        program::<SanguoshaBot>("bot", "供其他程序使用：对标准输入的每行 JSON 回答一步")
            .example("paiju sgs bot --bot heuristic")
            .remark(
                "It answers the requests that `match` sends to exec:COMMAND with {\"action\": …}, or {\"error\": TEXT}.",
                "它回答 `match` 发给 exec:命令 的请求，给出 {\"action\": …} 或 {\"error\": TEXT}。",
            )
            .flag("bot", "NAME", "由哪个机器人回答；请求里也可以另行指定")
            .suggest(BOTS)
            .with(effort),
    ];
    let about = [
        "Sanguosha (三国杀): get advice and odds, run scenarios and play",
        "三国杀：获取建议和概率、运行场景、对战",
    ];
    group::<Shared>("sgs", about, commands)
        .alias("sanguosha")
        .example("paiju sgs play --players 5")
        .flag("deck", "DECK", "标准版的 108 张牌（standard），或全部 160 张（full，默认）")
}

fn table(command: Command) -> Command {
    command
        .flag("packs", "PACK,…", "武将包：standard（标准）、wind（风）、fire（火）、forest（林）、mountain（山），用逗号分隔，或 all；默认 standard")
        .flag("mode", "MODE", "身份局（roles，默认）、斗地主（landlord）或 2v2")
}

fn duel(command: Command) -> Command {
    command
        .flag("hand", "CARD,…", "你的手牌，中英文均可，可带花色和点数：杀:黑桃7,闪,Peach")
        .flag("hp", "N", "你的体力；默认为体力上限")
        .flag("max_hp", "N", "你的体力上限；默认随武将，没有武将则为 4")
        .flag("general", "NAME", "你的武将；不给则没有技能")
        .flag("equipment", "CARD,…", "你的装备")
        .flag("enemy_hp", "N", "对手的体力；默认为其体力上限")
        .flag("enemy_max_hp", "N", "对手的体力上限；默认随武将，没有武将则取 4 和其体力中较大的")
        .flag("enemy_cards", "N", "对手的手牌数；默认 4")
        .flag("enemy_hand", "CARD,…", "对手手牌中你知道或猜到的那些")
        .flag("enemy_general", "NAME", "对手的武将")
        .flag("enemy_equipment", "CARD,…", "对手的装备")
        .flag("distance", "N", "你到对手的距离，已计入坐骑；默认为 1，再按坐骑增减")
        .flag("seen", "CARD,…", "弃牌堆")
}
