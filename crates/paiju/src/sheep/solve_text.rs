//! What the solver found, in words.

use base::{Lang, Localize, tr};
use sheep_solver::{Answer, Game, Prop, Props, Verdict};

use crate::text::style;

pub(super) fn summary(game: &Game, answer: &Answer, lang: Lang) -> String {
    let (nodes, seconds) = (thousands(answer.work.nodes), answer.work.elapsed.as_secs_f64());
    let work = tr!(lang, "({nodes} nodes, {seconds:.3} s)", "（{nodes} 个节点，{seconds:.3} 秒）");
    let mut lines = match answer.verdict {
        Verdict::Solved => solved(game, answer, &work, lang),
        Verdict::Unsolvable => vec![unsolvable(game, &work, lang)],
        Verdict::Unknown => unknown(game, answer, &work, lang),
    };
    if game.is_shuffle_a_gamble()
        && (answer.verdict != Verdict::Solved || answer.props_used() != Props::NONE)
    {
        lines.push(tr!(
            lang,
            "A shuffle is luck without the level's --map-seed, so no plan uses one. It may still help.",
            "没有关卡的 --map-seed，洗牌全凭运气，所以方案中不用它；但它仍可能有用。",
        ));
    }
    lines.join("\n")
}

fn solved(game: &Game, answer: &Answer, work: &str, lang: Lang) -> Vec<String> {
    let (solved, steps) =
        (style::paint(style::GOOD, lang.pick("Solved", "有解")), answer.steps.len());
    let verdict = tr!(
        lang,
        "{solved}: {steps} steps clear the level {work}",
        "{solved}：{steps} 步通关{work}"
    );
    let used = list(answer.props_used(), lang);
    let props = match (answer.props_used().total(), answer.is_fewest_props) {
        (0, _) if game.props() == Props::NONE => return vec![verdict],
        (0, _) => tr!(lang, "It needs no prop.", "不需要道具。"),
        (_, true) => tr!(
            lang,
            "It uses {used}. It is proved that no plan uses fewer props.",
            "用到{used}。已证明没有道具更少的方案。",
        ),
        (_, false) => tr!(
            lang,
            "It uses {used}. A plan with fewer props is not ruled out; --thorough looks for longer.",
            "用到{used}。尚未排除道具更少的方案；加上 --thorough 会找得更久。",
        ),
    };
    vec![verdict, props]
}

fn unsolvable(game: &Game, work: &str, lang: Lang) -> String {
    let (unsolvable, props) =
        (style::paint(style::BAD, lang.pick("Unsolvable", "无解")), list(game.props(), lang));
    match game.props() {
        Props::NONE => tr!(
            lang,
            "{unsolvable}: without props, every order of clicks fills the tray {work}\n\
             Try --props move-out,revive.",
            "{unsolvable}：不用道具，无论按什么顺序点，槽位都会满{work}\n可试试 --props 移出,复活。",
        ),
        _ => tr!(
            lang,
            "{unsolvable}: even with {props}, every line fills the tray {work}",
            "{unsolvable}：即使用上{props}，无论怎么走，槽位都会满{work}",
        ),
    }
}

fn unknown(game: &Game, answer: &Answer, work: &str, lang: Lang) -> Vec<String> {
    let unknown = style::paint(style::UNSURE, lang.pick("Unknown", "未知"));
    let (clicks, tiles) = (answer.steps.len() - answer.props_used().total(), game.tiles_left());
    let verdict = match answer.needs_luck {
        true => {
            tr!(lang, "{unknown}: no plan is sure to win {work}", "{unknown}：没有必胜的方案{work}")
        }
        false => tr!(
            lang,
            "{unknown}: the search stopped without a verdict {work}; more --time, --memory or --props may give one.",
            "{unknown}：搜索已停止，尚无结论{work}；可增加 --time、--memory 或 --props 再试。",
        ),
    };
    vec![
        verdict,
        tr!(
            lang,
            "The furthest safe line takes {clicks} of {tiles} tiles, and may be a dead end.",
            "最远的安全走法拿走了 {tiles} 张中的 {clicks} 张，但可能是死路。",
        ),
    ]
}

fn list(props: Props, lang: Lang) -> String {
    let entry = |(prop, uses): (Prop, usize)| match uses {
        1 => prop.localized(lang),
        _ => format!("{}×{uses}", prop.localized(lang)),
    };
    props.iter().map(entry).collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

/// 1234567 as `1,234,567`.
fn thousands(count: u64) -> String {
    match count {
        ..1_000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1_000), count % 1_000),
    }
}
