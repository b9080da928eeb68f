//! `paiju ddz`.

use paiju::ddz::{Arrange, Classify, Companion, Hint, Match, Moves, Puzzle, Review, Solve, Split};
use terminal::ddz::{Accompany, Follow, Play, Serve};

use super::{effort, saving, schedule};
use crate::command::{Command, call, group, program};

const BOTS: [&str; 5] = ["random", "greedy", "heuristic", "expert", "search"];
const HAND_AS_DEALT: &str = "你的起手牌；地主的要包括底牌，除非另给 --bottom";

pub(super) fn commands() -> Command {
    let commands = vec![
        call::<Split>("列出、统计或排序一手牌的各种拆法（拆牌）")
            .example("paiju ddz split 333456789X")
            .example("paiju ddz split 3344557888999XJJQKA2 --best 3")
            .example("paiju ddz split --file hands.txt --count")
            .argument("hand", "HAND", "最多 20 张牌，如 333456789X 或 3 3 10 J 小王")
            .many()
            .switch("count", "只给出拆法的数目和最少手数")
            .flag("file", "FILE", "对这个文件的每一行分别统计，最大 16 MiB")
            .switch("no_kickers", "不使用带牌的牌型")
            .flag("with", "CARDS", "只保留含有这手牌的拆法，它是手牌的一部分；可重复给出")
            .flag("limit", "N", "列出这么多种拆法后停止")
            .flag("best", "N", "只列出最好的几种：先比手数少，再比炸弹多，再比最弱的一手大")
            .with(wild)
            .with(conventions),
        call::<Moves>("列出一手牌能领出的牌，或能压过某手牌的牌")
            .example("paiju ddz moves 3334567899SB --beat 88")
            .argument("hand", "HAND", "任意的牌，最多一整副")
            .many()
            .flag("beat", "CARDS", "列出能压过别人这手牌的出法；压过它的任何一种牌型即可")
            .switch("sensible", "只列出合理的出法，好的在前，同“提示”按钮")
            .with(wild)
            .with(conventions),
        call::<Classify>("说出一些牌作为一手牌的每一种牌型")
            .example("paiju ddz classify 33334444")
            .example("paiju ddz classify 5779 --wild 7")
            .argument("cards", "CARDS", "一手牌")
            .many()
            .with(wild)
            .with(conventions),
        call::<Arrange>("理牌：像高手那样把手牌分组，不拆炸弹和火箭")
            .example("paiju ddz arrange 33334567899XJQKSB")
            .example("paiju ddz arrange 3467999KK --wild K")
            .argument("hand", "HAND", "最多 20 张牌")
            .many()
            .with(wild)
            .with(conventions),
        call::<Solve>("求解两人或三人的明牌残局")
            .example("paiju ddz solve 3455667XKA22 3455XJQKA2B")
            .example("paiju ddz solve AAAA6667 2KQJ3333 4 --turn 1 --all")
            .example("paiju ddz solve 3XXKAA XXJJQKA --beat 9 --by 1")
            .example("paiju ddz solve 3XXKAA XXJJQKA --play")
            .remark(
                "The verdict is for the side to move. A search stops after 60 seconds, unless --time or --nodes is given.",
                "结论针对该出牌的一方。不给 --time 或 --nodes 时，搜索最多 60 秒。",
            )
            .argument("hands", "HAND", "两家或三家的手牌，按出牌顺序，地主在前")
            .switch("all", "找出所有必胜出法，而不只是一种")
            .switch("play", "逐步跟着打：输入对方的出牌，得到应对")
            .english("Follows the puzzle move by move: type the other side's plays, and get the answers")
            .starts::<Follow>()
            .flag("memory", "MIB", "搜索最多使用的内存，单位 MiB")
            .flag("nodes", "N", "搜索这么多个局面后停止；与 --time 不同，每次结果都一样")
            .flag("turn", "SEAT", "该出牌的座位：0 是地主，1 和 2 是农民")
            .flag("beat", "CARDS", "从一轮的中途开始：要压的牌，它已不在任何人手里")
            .flag("by", "SEAT", "出这手牌的座位；默认是 --turn 的上家")
            .with(wild)
            .with(conventions),
        call::<Puzzle>("出一道残局题：两人对局，只有一种先手能赢")
            .example("paiju ddz puzzle")
            .example("paiju ddz puzzle --cards 12 --difficulty hard")
            .flag("cards", "N", "每家的张数")
            .flag("difficulty", "LEVEL", "要赢须走出一次、两次或更多次反常的牌；默认不限"),
        call::<Hint>("按胜率列出你的出法，或评估一手新牌并建议叫分")
            .example("paiju ddz hint 3455678XJQKKA222B")
            .example("paiju ddz hint 3455678XJQKKA222B --history 99,JJ --bottom 49S")
            .example("paiju ddz hint 3456799K2 --beat 8 --by 0 --seat 2 --left 4,10,9")
            .argument("hand", "HAND", "你现在的手牌；17 张且没有出牌记录时，视为等待叫分的新牌")
            .flag("history", "TURNS", "从地主第一手起的每一手，用逗号或空格分隔：33,66,不出")
            .flag("bottom", "CARDS", "地主拿到的三张底牌；不知道可以不给")
            .flag("seat", "N", "你的座位，有出牌记录时可以不给；地主是 0")
            .flag("bids", "BIDS", "叫分时，在你之前的各次叫分：1,不叫")
            .flag("left", "A,B,C", "没有出牌记录时，给出各家还剩几张，地主在前：5,9,12")
            .flag("beat", "CARDS", "这个局面里要压的牌；不给就是你先出")
            .flag("by", "SEAT", "出这手牌的座位；默认是你的上家")
            .flag("seen", "CARDS", "这个局面里已经出过的牌，记得多少写多少")
            .flag("wild", "RANK", "癞子的点数；这时出牌记录可以写明癞子当什么：6657=6665")
            .flag("objective", "NAME", "按什么排序：win 是胜率，points 是期望得分（炸弹、春天翻倍）")
            .flag("top", "N", "最多显示多少种出法")
            .flag("samples", "N", "最多模拟多少局；不给 --time 时默认 20000")
            .with(conventions),
        call::<Companion>("对局助手：跟着别处的一局记牌，轮到你时给出建议")
            .example("paiju ddz companion 3455678XJQKKA222B --seat 1 --play")
            .example("paiju ddz companion 3455678XJQKKA222B --seat 1 --history 99")
            .argument("hand", "HAND", HAND_AS_DEALT)
            .switch("play", "逐手跟着打：输入每家出的牌")
            .english("Goes on move by move: type each player's cards")
            .starts::<Accompany>()
            .with(elsewhere)
            .flag("top", "N", "最多显示多少种出法")
            .flag("samples", "N", "每次建议最多模拟多少局；不给 --time 时默认 20000")
            .with(conventions),
        call::<Review>("复盘：按出牌人当时能看到的信息评判每一手，并解释失误")
            .example("paiju ddz review game.jsonl --seat 0")
            .example("paiju ddz review --hand 3455678XJQKKA222B --seat 1 --history 99,22,pass,pass,3")
            .remark(
                "With a record or --deal, every seat is reviewed, unless --seat names one.",
                "给出牌谱或 --deal 时会复盘所有座位，除非用 --seat 指定一个。",
            )
            .argument("record", "RECORD", "牌谱，或记着一局牌的文本文件；没有文件时，用下面的参数输入一局")
            .flag("hand", "HAND", HAND_AS_DEALT)
            .flag("deal", "A,B,C", "三家的起手牌，地主在前，可以再加底牌：A,B,C 或 A,B,C,底牌")
            .with(elsewhere)
            .flag("samples", "N", "每一手最多模拟多少局；不给 --time 时默认 4000")
            .with(conventions),
        program::<Play>("play", "与机器人打一局，带记牌器和提示")
            .example("paiju ddz play")
            .example("paiju ddz play --bot heuristic --landlord 0 --record game.jsonl")
            .example("paiju ddz play --auction rob --doubling --show --wild random")
            .flag("bot", "NAME", "其他座位上的机器人")
            .suggest(BOTS)
            .with(objective)
            .flag("landlord", "SEAT", "跳过叫分，指定这个座位当地主；你是 0，你的下家是 1")
            .with(variant)
            .with(saving)
            .with(effort)
            .with(conventions),
        call::<Match>("比较两个机器人，每副牌各当一次地主和农民")
            .example("paiju ddz match heuristic greedy --games 2000")
            .example("paiju ddz match expert heuristic --games 200 --objective points")
            .example("paiju ddz match heuristic greedy --games 200 --players 2 --bidding")
            .argument("a", "A", "要统计胜率的机器人")
            .suggest(BOTS)
            .argument("b", "B", "它的对手")
            .suggest(BOTS)
            .with(objective)
            .switch("bidding", "叫分决定地主，A 轮流坐每个座位，对两个 B；否则 A 先当地主，再当两个农民；给出 --auction 或 --first 时自动启用")
            .with(variant)
            .with(schedule)
            .remark(
                "A bot may also be exec:COMMAND, a program that answers as `bot` does, or botzone:COMMAND.",
                "机器人也可以是 exec:命令（像 `bot` 命令那样回答的程序），或 botzone:命令。",
            )
            .with(effort)
            .with(conventions),
        program::<Serve>("bot", "供其他程序使用：对标准输入的每行 JSON 回答一手牌")
            .example(r#"echo '{"seat": 1, "hand": "3455678XJQKKA222B", "bottom": "49S", "history": ["99"]}' | paiju ddz bot"#)
            .remark(
                "The landlord is seat 0, and the history has every turn from its first, with \"pass\" for a pass.\n\
                 The answer is {\"play\": CARDS}, or {\"error\": TEXT} for a bad line.\n\
                 With 17 cards and \"bids\": [0, 1] it is {\"bid\": N}. A line may also have \"id\", \"bot\" and \"seed\".",
                "地主是 0 号座位；history 从地主的第一手起列出每一手，不出写作 \"pass\"。\n\
                 回答是 {\"play\": CARDS}；有误的行得到 {\"error\": TEXT}。\n\
                 给 17 张牌和 \"bids\": [0, 1] 则回答 {\"bid\": N}。每行还可以带 \"id\"、\"bot\" 和 \"seed\"。",
            )
            .flag("bot", "NAME", "由哪个机器人回答；请求里也可以另行指定")
            .suggest(BOTS)
            .with(objective)
            .flag("protocol", "NAME", "botzone 表示像 Botzone 程序那样，按它的规则回答一次输入")
            .with(effort)
            .with(conventions),
    ];
    let about = [
        "Dou Dizhu (斗地主): split hands, solve endgames, get hints and play",
        "斗地主：拆牌、解残局、提示和对局",
    ];
    group::<()>("ddz", about, commands).alias("doudizhu").example("paiju ddz split 333456789X")
}

fn objective(command: Command) -> Command {
    command.flag(
        "objective",
        "NAME",
        "expert 和 search 的目标：win 求胜，points 求得分（炸弹、春天翻倍）",
    )
}

fn variant(command: Command) -> Command {
    command
        .flag("players", "N", "2 是二人斗地主：去掉 3 和 4，每叫、抢一次地主就让农民一张牌")
        .flag(
            "auction",
            "NAME",
            "怎样决定地主：bids 是叫分，rob 是叫地主、抢地主；三人默认叫分，二人总是抢地主",
        )
        .flag("first", "SEAT", "先叫的座位；默认由种子决定")
        .switch("doubling", "亮出底牌后，每人可以给自己的输赢加倍（×2）或超级加倍（×4）")
        .switch("show", "可以明牌：发牌前任何人明牌 ×5，出牌前地主明牌 ×2")
        .flag("cap", "POINTS", "封顶：每个农民最多输赢多少分，如 32")
        .flag("wild", "RANK", "癞子：3 到 2 中的一个点数，或 random 表示确定地主后随机抽取")
        .flag("shuffle", "NAME", "stacked 是不洗牌：上一局的牌只切一次就发，炸弹和顺子更多")
        .flag("deal", "A,B,C,BOTTOM", "从给定的牌开始：各座位的 17 张，再加底牌，用逗号分隔")
}

fn elsewhere(command: Command) -> Command {
    command
        .flag("seat", "N", "你的座位：地主是 0，地主下家是 1，地主上家是 2")
        .flag("bottom", "CARDS", "地主拿到的三张底牌")
        .flag("history", "TURNS", "从地主第一手起的每一手，用逗号或空格分隔：33,66,不出")
        .flag("wild", "RANK", "癞子的点数；这时出牌记录可以写明癞子当什么：6657=6665")
}

fn wild(command: Command) -> Command {
    command.flag("wild", "RANK", "癞子的点数，3 到 2")
}

fn conventions(command: Command) -> Command {
    command
        .flag("rules", "NAME", "允许怎样带牌")
        .flag("ban", "KIND,…", "禁用的牌型，中英文均可，如 four_singles,四带两对")
        .flag("notation", "NAME", "10 和大小王的写法：XSB、TBR 或 TXD；默认自动判断")
}
