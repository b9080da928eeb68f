//! Each skill does what it says.

use sanguosha::{Action, Question};

use crate::support::{play, refused};

#[test]
fn jianxiong() {
    assert_eq!(play("- hand=决斗 | 曹操", "0: 决斗; 1: 奸雄").hand(1), "决斗");
    assert_eq!(
        play("曹操 delayed=闪电 phase=judgement pile=杀♠7,闪,闪 | -", "0: 奸雄").hand(0),
        "闪,闪,闪电"
    );
}

#[test]
fn hujia() {
    let table = "曹操 hand=闪 | - hand=杀 turn=1 | 甄姬 hand=杀♠7 | 许褚 worn=八卦阵 pile=桃";
    for helper in ["2: 杀 as 闪", "3: 八卦阵", "0: 闪"] {
        let story = play(table, &format!("1: 杀 -> 0; 0: 护驾; {helper}"));
        assert_eq!((story.hp()[0], story.asked()), (4, (1, Question::Play)));
    }
    refused(table, "1: 杀 -> 0; 0: 护驾; 0: 护驾");
    refused("- hand=杀 | 曹操 | 许褚 hand=闪", "0: 杀 -> 1; 1: 护驾");
}

#[test]
fn fankui() {
    assert_eq!(play("- hand=杀,桃 worn=赤兔 | 司马懿", "0: 杀; 1: 反馈, blind").hand(1), "桃");
}

#[test]
fn guicai() {
    let story = play("- hand=杀 pile=杀♠7 | 司马懿 hand=桃,桃 worn=八卦阵", "0: 杀; 1: 八卦阵, 桃");
    assert_eq!((story.hp(), story.hand(1), story.asked().0), (vec![4, 3], "桃".to_owned(), 0));
}

#[test]
fn ganglie() {
    let table = |top: &str| format!("- hand=杀,闪,闪 pile={top} | 夏侯惇");
    assert_eq!(play(&table("闪♦9"), "0: 杀; 1: 刚烈; 0: pass").hp(), [3, 3]);
    let story = play(&table("闪♦9"), "0: 杀; 1: 刚烈; 0: 闪");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 3], vec![0, 0]));
    assert_eq!(play(&table("桃♥3"), "0: 杀; 1: 刚烈").asked(), (0, Question::Play));
}

#[test]
fn tuxi() {
    let table = "张辽 phase=draw | - hand=桃 | - hand=闪 | -";
    assert_eq!(play(table, "0: 突袭, 2, 1").hand(0), "闪,桃");
    assert_eq!(play(table, "0: 突袭, 2, done").hand(0), "闪");
    assert_eq!(play("张辽 phase=draw | - hand=桃", "0: 突袭").hand(0), "桃");
}

#[test]
fn luoyi() {
    let story = play(
        "许褚 hand=杀,决斗,南蛮入侵 phase=draw | 吕蒙 | -",
        "0: 裸衣, 杀 -> 1, 决斗 -> 2, 南蛮入侵",
    );
    assert_eq!((story.hp(), story.sizes()[0]), (vec![4, 1, 1], 1));
}

#[test]
fn tiandu() {
    assert_eq!(
        play("- hand=杀 pile=桃 | 郭嘉 worn=八卦阵", "0: 杀; 1: 八卦阵, 天妒").hand(1),
        "桃"
    );
}

#[test]
fn yiji() {
    let story = play("- hand=杀 pile=桃,闪 | 郭嘉 | -", "0: 杀 -> 1; 1: 遗计, 闪 -> 2, 桃 -> 1");
    assert_eq!([story.hand(1), story.hand(2)], ["桃", "闪"]);
}

#[test]
fn qingguo() {
    assert_eq!(play("- hand=杀 | 甄姬 hand=决斗♠A", "0: 杀; 1: 决斗 as 闪").hp(), [4, 3]);
    refused(
        "- hand=杀 | 甄姬 hand=桃 worn=绝影 | - worn=赤兔 hand=万箭齐发 turn=2",
        "2: 万箭齐发; 1: 绝影 as 闪",
    );
}

#[test]
fn luoshen() {
    let story = play("甄姬 phase=start pile=杀♠7,决斗♣A,桃,闪,闪 | -", "0: 洛神, 洛神, 洛神");
    assert_eq!(story.hand(0), "杀,闪,闪,决斗");
}

#[test]
fn rende() {
    let story =
        play("刘备 hp=2 hand=杀,闪,桃 | - | -", "0: 仁德 -> 1, 杀, done, 仁德 -> 2, 闪, 桃");
    assert_eq!((story.hp()[0], story.sizes()), (3, vec![0, 1, 2]));
}

#[test]
fn jijiang() {
    let table = "刘备 hand=赤兔 | 关羽 hand=桃 | - worn=藤甲 | 张飞 hand=火杀";
    assert_eq!(play(table, "0: 赤兔, 激将 -> 2; 3: 火杀").hp(), [4, 4, 2, 4]);
    refused(table, "0: 激将 -> 3; 1: 桃 as 杀; 0: 激将 -> 3");
    refused(table, "0: 激将 -> 3; 0: 激将 -> 3");
    assert_eq!(play(table, "0: 激将 -> 3, 赤兔, 激将 -> 3; 1: 桃 as 杀").hp()[3], 3);
    assert_eq!(
        play("刘备 | - hand=决斗 turn=1 | 赵云 hand=闪", "1: 决斗 -> 0; 0: 激将; 2: 闪 as 杀").hp(),
        [4, 3, 4]
    );
}

#[test]
fn wusheng() {
    assert_eq!(play("关羽 hand=桃 | -", "0: 桃 as 杀").hp(), [4, 3]);
    refused("关羽 hand=决斗♠A | -", "0: 决斗 as 杀");
}

#[test]
fn paoxiao() {
    assert_eq!(play("张飞 hand=杀,杀,杀 | -", "0: 杀, 杀, 杀").hp(), [4, 1]);
}

#[test]
fn guanxing() {
    let story =
        play("诸葛亮 phase=start pile=杀,闪,桃,酒 | - | -", "0: 观星, 底 杀, top 桃, bottom 闪");
    assert_eq!(story.hand(0), "桃,酒");
    let bottom: Vec<_> = story.game.pile().skip(156).map(|card| card.kind().to_string()).collect();
    assert_eq!(bottom, ["Slash", "Dodge"]);
    assert_eq!(play("诸葛亮 phase=start | - | - | - | - | -", "0: 观星").legal().len(), 10);
}

#[test]
fn kongcheng() {
    assert_eq!(play("- hand=杀,决斗 | 诸葛亮", "").legal(), [Action::Pass]);
    assert_eq!(play("- hand=杀,决斗 | 诸葛亮 hand=桃", "").legal().len(), 3);
}

#[test]
fn longdan() {
    assert_eq!(play("- hand=杀 | 赵云 hand=雷杀", "0: 杀; 1: 雷杀 as 闪").hp(), [4, 4]);
    assert_eq!(play("赵云 hand=闪 | -", "0: 闪 as 杀").hp(), [4, 3]);
}

#[test]
fn mashu() {
    assert_eq!(play("马超 hand=杀 | - | - | -", "0: 杀 -> 2, no").hp(), [4, 4, 3, 4]);
}

#[test]
fn tieqi() {
    assert_eq!(play("马超 hand=杀 pile=桃 | - hand=闪", "0: 杀, 铁骑").hp(), [4, 3]);
    assert_eq!(play("马超 hand=杀 pile=杀♣2 | - hand=闪", "0: 杀, 铁骑; 1: 闪").hp(), [4, 4]);
}

#[test]
fn jizhi() {
    assert_eq!(
        play("黄月英 hand=无中生有 pile=杀,闪,桃 | -", "0: 无中生有, 集智").hand(0),
        "杀,闪,桃"
    );
}

#[test]
fn qicai() {
    let story = play(
        "黄月英 hand=顺手牵羊,兵粮寸断 | - | - hand=桃 | -",
        "0: 兵粮寸断 -> 2, 顺手牵羊 -> 2, blind",
    );
    assert_eq!(story.hand(0), "桃");
}

#[test]
fn zhiheng() {
    let table = "孙权 hand=杀,闪 worn=赤兔 pile=桃,酒 | -";
    assert_eq!(play(table, "0: 制衡, 杀, 赤兔, done").hand(0), "闪,桃,酒");
    refused(table, "0: 制衡, 杀, done; 0: 制衡");
    assert!(!play(table, "0: 制衡").legal().contains(&Action::Pass));
}

#[test]
fn jiuyuan() {
    assert_eq!(play("孙权 hp=1 | 甘宁 hand=杀,桃 turn=1", "1: 杀, 桃").hp(), [2, 4]);
    assert_eq!(play("甘宁 hand=杀,桃 | 孙权 hp=1", "0: 杀, 桃").hp(), [4, 1]);
}

#[test]
fn qixi() {
    assert_eq!(play("甘宁 worn=绝影 | - hand=桃", "0: 绝影 as 过河拆桥").sizes(), [0, 0]);
    let story =
        play("甘宁 hand=无懈可击♠J | - hand=无懈可击,桃", "0: 无懈可击 as 过河拆桥; 1: 无懈可击");
    assert_eq!(story.hand(1), "桃");
}

#[test]
fn keji() {
    assert_eq!(play("吕蒙 hp=1 hand=杀,闪,闪 | -", "0: pass, 克己").sizes()[0], 3);
    refused("吕蒙 hp=1 hand=杀,闪,闪 | -", "0: 杀, pass; 0: 克己");
}

#[test]
fn kurou() {
    let story = play("黄盖 | -", "0: 苦肉, 苦肉");
    assert_eq!((story.hp(), story.sizes()), (vec![2, 4], vec![4, 0]));
}

#[test]
fn yingzi() {
    assert_eq!(play("周瑜 phase=draw | -", "0: 英姿").sizes(), [3, 0]);
}

#[test]
fn fanjian() {
    let after = |suit: &str| play("周瑜 hand=闪♦2 | -", &format!("0: 反间; 1: {suit}"));
    assert_eq!(
        (after("♦").hp()[1], after("hearts").hp()[1], after("♦").hand(1)),
        (4, 3, "闪".to_owned())
    );
}

#[test]
fn guose() {
    let story = play("大乔 worn=紫骍 pile=杀♠7 | -", "0: 紫骍 as 乐不思蜀, pass");
    assert_eq!((story.judged(), story.asked()), (vec![(1, "乐不思蜀")], (0, Question::Play)));
}

#[test]
fn liuli() {
    let story = play("- hand=杀 | 大乔 hand=桃 | 司马懿", "0: 杀 -> 1; 1: 2");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 3, 2], vec![0; 3]));
    refused("- hand=杀 | 大乔 hand=桃 | 诸葛亮", "0: 杀 -> 1; 1: 2");
}

#[test]
fn qianxun() {
    assert_eq!(play("- hand=顺手牵羊,乐不思蜀 | 陆逊 hand=桃", "").legal(), [Action::Pass]);
}

#[test]
fn lianying() {
    assert_eq!(play("陆逊 hand=赤兔 pile=桃 | -", "0: 赤兔, 连营").hand(0), "桃");
}

#[test]
fn jieyin() {
    let table = "孙尚香 hp=2 hand=杀,闪 | 张飞 hp=2 | 貂蝉 hp=2 | 关羽";
    assert_eq!(play(table, "0: 结姻 -> 1, 杀").hp(), [3, 3, 2, 4]);
    refused(table, "0: 结姻 -> 2");
    refused(table, "0: 结姻 -> 3");
}

#[test]
fn xiaoji() {
    assert_eq!(play("孙尚香 hand=赤兔 worn=大宛 | -", "0: 赤兔, 枭姬").sizes(), [2, 0]);
}

#[test]
fn qingnang() {
    let table = "华佗 hand=杀,闪 | - hp=2";
    assert_eq!(play(table, "0: 青囊, 杀").hp(), [3, 3]);
    refused(table, "0: 青囊, 杀; 0: 青囊");
}

#[test]
fn jijiu() {
    assert_eq!(
        play("- hand=杀 | - hp=1 | 华佗 worn=赤兔", "0: 杀 -> 1; 2: 赤兔 as 桃").hp(),
        [4, 1, 3]
    );
}

#[test]
fn wushuang() {
    let story = play("吕布 hand=杀 | - hand=闪", "0: 杀; 1: 闪");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 3], vec![0, 0]));
    let table = "- hand=决斗,杀,杀 | 吕布 hand=杀";
    assert_eq!(play(table, "0: 决斗; 1: 杀; 0: 杀, pass").hp(), [3, 4]);
    assert_eq!(play(table, "0: 决斗; 1: 杀; 0: 杀, 杀").hp(), [4, 3]);
}

#[test]
fn lijian() {
    let table = "貂蝉 worn=赤兔 | 张飞 | 许褚 hand=杀,无懈可击";
    assert_eq!(play(table, "0: 离间 -> 1; 2: 杀").hp(), [3, 3, 4]);
    refused(table, "0: 离间 -> 1; 2: 无懈可击");
}

#[test]
fn biyue() {
    assert_eq!(play("貂蝉 | -", "0: pass, 闭月").sizes(), [1, 2]);
}
