//! `paiju sheep`.

use paiju::sheep::{Deal, Generate, Hint, Pack, Rate, Solve, Sweep, Verify, View};
use terminal::Contents;
use terminal::sheep::Play;

use super::saving;
use crate::command::{Command, Role, call, group, program};

const NODES: &str = "搜索约这么多个节点后停止；与 --time 不同，每次运行的结果都一样";
const LEVEL: &str = "关卡或布局：游戏的 JSON、二进制地图，或带牌面的开局响应";
const REPLY: &str = "游戏的开局响应，内含种子或发好的牌面";

pub(super) fn commands() -> Command {
    let commands = vec![
        call::<Solve>("找出通关的走法，或证明无解；不给 --time 则最多 60 秒")
            .example("paiju sheep solve level.json --time 10")
            .with(game)
            .switch("thorough", "有了方案之后，把剩余时间都用来寻找道具更少的方案")
            .flag("strategy", "STRATEGY", "搜索方法：精确的深度优先搜索、逐步加宽的集束搜索，或两者并用")
            .flag("direction", "DIRECTION", "从哪一端搜索；真实关卡的后端较窄")
            .flag("memory", "MIB", "搜索最多可用的内存，单位 MiB")
            .flag("nodes", "N", NODES),
        call::<Verify>("按规则重放解法，并指出第一个错误的步骤")
            .example("paiju sheep verify level.json solution.json")
            .with(level)
            .argument("solution", "SOLUTION", "solve --json 的输出、牌 id 的 JSON 列表，或带 \"operations\" 的关卡；默认用关卡自带的")
            .flag("props", "PROPS", "解法可用的道具，如 移出=2,复活 或 无；默认每种一个，存档则用其开局时的道具"),
        call::<Deal>("像游戏那样给布局发牌，并输出关卡")
            .example("paiju sheep deal layout.json --map-seed 11,22,33,44")
            .argument("layout", "LAYOUT", "布局：游戏的 JSON 或二进制地图")
            .flag("map_seed", "A,B,C,D", "游戏的种子；它和 --seed 须给出一个")
            .flag("reply", "FILE", REPLY)
            .with(level_out),
        call::<Generate>("生成必定有解的关卡，并附上解法")
            .example("paiju sheep generate --tiles 264 --out level.json")
            .with(counts)
            .flag("difficulty", "BAND", "目标胜率：简单（70-100%）、普通（30-55%）、困难（1-15%），或范围，如 0.2-0.4")
            .flag("players", "NAME,…", "看谁的胜率：随机、贪心（默认）、前瞻或采样；给出多个则轮流")
            .alias("player")
            .flag("props", "PROPS", "他们开局时的道具，如 移出,复活 或 全部；默认没有")
            .flag("games", "N", "用多少局来测量胜率")
            .flag("candidates", "N", "最多试多少个关卡")
            .flag("tray", "N", "解法最多占用几个槽位，3 到 6")
            .flag("spread", "N", "同一组三张牌相隔多远，0 到 100")
            .switch("undealt", "输出布局，供 sheep deal 随机发牌")
            .with(level_out),
        call::<Pack>("沿一条难度曲线生成一组必定有解的关卡，附索引、总览图和曲线图")
            .example("paiju sheep pack --count 20 --props all --out pack")
            .flag("count", "N", "多少关，至多 1000")
            .flag("out", "DIR", "写入这个文件夹；它须是新的或空的")
            .english("Writes the pack into this folder, which must be new or empty")
            .role(Role::NewFolder("pack"))
            .required()
            .flag("curve", "RATE,…", "从第一关到最后一关的目标胜率，如 90%,40%,70%,10% 或 简单,困难")
            .with(counts)
            .flag("props", "PROPS", "玩家每关开局时的道具，如 移出,复活 或 全部")
            .flag("player", "NAME", "看谁的胜率：采样（只看人看得到的牌，且打得好），或随机、贪心、前瞻")
            .alias("players")
            .flag("games", "N", "每一关用多少局来测量胜率"),
        program::<Play>("play", "在终端里玩一关，可用道具和提示")
            .example("paiju sheep play --record game.json")
            .argument("level", "LEVEL", "关卡或布局：游戏的 JSON、二进制地图，或带牌面的开局响应；默认生成一关")
            .role(Role::Path)
            .flag("map_seed", "A,B,C,D", "游戏的种子，用来给布局发牌；默认由 --seed 推出")
            .flag("reply", "FILE", REPLY)
            .flag("tiles", "N", "生成的关卡有多少张牌")
            .flag("props", "PROPS", "开局时的道具，如 撤回=3,提示=99，或 全部、无")
            .switch("show_all", "显示被盖住的牌的图案，并由求解器给出提示")
            .with(saving),
        call::<Hint>("给出下一步及理由；不给 --time 则最多 10 秒")
            .example("paiju sheep hint level.json --after steps.json --hidden")
            .with(game)
            .switch("hidden", "只用玩家看得到的信息，其余靠猜；不加则看到全部并求解")
            .flag("samples", "N", "对被盖住的牌猜多少次"),
        call::<Rate>("测量各玩家在一个关卡或一个布局的多次发牌上的胜率，以及输在哪里")
            .example("paiju sheep rate level.json --games 500 --players greedy,lookahead")
            .argument("level", "LEVEL", "关卡、每局重新发牌的布局，或装着它们的文件夹")
            .english("A level; a layout, which is dealt anew for each game; or a folder of them")
            .role(Role::Levels)
            .argument("more", "MORE", "更多关卡、布局或文件夹，每个都同样评估")
            .role(Role::Levels)
            .switch("each", "每关列出一行，即使只有一关")
            .flag("map_seed", "A,B,C,D", "只评估布局的这一次发牌；--seed 只决定各局的随机数，不决定发牌")
            .english("Rates only this deal of a layout; --seed N seeds the games and chooses no deal")
            .flag("reply", "FILE", REPLY)
            .with(games),
        call::<Sweep>("显示层数、图案数或张数如何影响生成关卡的难度")
            .example("paiju sheep sweep kinds=6..15 --csv kinds.csv --svg kinds.svg")
            .argument("sweep", "COUNT=VALUES", "变化的量，如 kinds=6..15、tiles=30..300:30（带步长）或 layers=3,5,8")
            .with(counts)
            .switch("solvable", "用必定有解的关卡，而不是随机发牌")
            .with(games)
            .flag("csv", "FILE", "把表格以 CSV 写入这个文件；- 表示标准输出")
            .english("Writes the table as CSV to this file, or - for standard output")
            .role(Role::Output("csv", Contents::Csv))
            .flag("svg", "FILE", "把图表写入这个文件；- 表示标准输出")
            .english("Writes a chart to this file, or - for standard output")
            .role(Role::Output("svg", Contents::Svg)),
        call::<View>("生成逐步演示解法的网页；需要时先求解")
            .example("paiju sheep view level.json --out level.html")
            .with(level)
            .argument("solution", "SOLUTION", "solve --json 的输出、步骤的 JSON 列表，或带 \"operations\" 的关卡；默认用关卡自带的，没有则搜索至多 60 秒")
            .flag("props", "PROPS", "可用的道具，如 移出=2,复活；给出步骤时默认每种一个，搜索时默认没有")
            .flag("nodes", "N", NODES)
            .flag("out", "FILE.html", "把网页写入这个文件；- 表示标准输出")
            .english("Writes the page to this file, or - for standard output")
            .role(Role::Output("html", Contents::Html))
            .required(),
    ];
    let about = [
        "Sheep a Sheep (羊了个羊): solve, play, view, generate and rate levels",
        "羊了个羊：求解、试玩、演示、生成关卡并评估难度",
    ];
    group::<()>("sheep", about, commands)
        .example("paiju sheep generate --tiles 264 | paiju sheep solve -")
}

fn level(command: Command) -> Command {
    command
        .argument("level", "LEVEL", LEVEL)
        .flag("map_seed", "A,B,C,D", "游戏的种子，用来给布局发牌；也可用 --seed N 发牌")
        .english("The game's seed, which deals a layout; --seed N deals one too")
        .flag("reply", "FILE", REPLY)
}

fn game(command: Command) -> Command {
    level(command)
        .flag(
            "after",
            "FILE",
            "已经走过的步骤：牌 id 和道具的 JSON 列表；默认是存档中的步骤，或者没有",
        )
        .flag(
            "props",
            "PROPS",
            "开局时的道具，如 移出,复活,洗牌 或 移出=2；默认是存档中的道具，或者没有",
        )
}

fn level_out(command: Command) -> Command {
    command
        .flag("out", "FILE", "把关卡写入这个文件；默认写到标准输出")
        .english("Writes the level to this file, and not to standard output")
        .role(Role::Saves(Contents::Level))
}

fn counts(command: Command) -> Command {
    command
        .flag(
            "tiles",
            "N",
            "多少张牌：三的倍数，至多 1023；默认 45，关卡包为 210，用形状图时每格三张",
        )
        .flag(
            "kinds",
            "N",
            "多少种图案，至多 32；默认金字塔至多 15 种，其他至多 14 种，关卡包中各关不同",
        )
        .flag("layers", "N", "多少层；默认视形状而定")
        .flag("shape", "SHAPE", "牌的摆法；默认 90 张以下为 pyramid，否则为类似真实关卡的 deep")
        .flag("layout", "FILE", "沿用这个布局或关卡的位置")
        .flag("mask", "FILE", "按这张用文字画的形状图叠牌：# 是牌，. 或空格是空位")
}

fn games(command: Command) -> Command {
    command
        .flag("games", "N", "每个玩家玩多少局，至多十亿")
        .flag("players", "NAME,…", "谁来玩：随机、贪心、前瞻、采样；默认全部")
        .alias("player")
        .flag("props", "PROP,…", "玩家开局时的道具，如 移出,复活 或 全部")
        .flag("nodes", "N", "求解器在每次随机发牌上最多用多少个节点；0 表示不求解")
}
