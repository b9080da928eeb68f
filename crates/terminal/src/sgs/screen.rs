//! The table, the choices and the log, as text.

use base::{Lang, tr};
use paiju::text::{layout, style};
use sanguosha::{Action, Card, Gender, General, Mode, Role, Seat, View};
use sanguosha_ai::{Advice, Choice};

use super::menu::{Entry, Menu};

/// More choices than this are listed in two columns.
const ONE_COLUMN: usize = 12;
const HINTS_SHOWN: usize = 4;
/// A hand that is wider than this goes on in the next line.
const WIDTH: usize = 80;

fn card(card: Card, lang: Lang) -> String {
    if card.is_red() { style::paint(style::RED_CARD, card.text(lang)) } else { card.text(lang) }
}

fn list(items: impl Iterator<Item = String>, lang: Lang) -> String {
    items.collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

/// A row for each player, and below it what the seat knows of their cards and roles.
pub(super) fn table(view: &View, lang: Lang) -> String {
    let headings = lang.pick(
        ["", "General", "Role", "HP", "Cards", "Away", "In front"],
        ["", "武将", "身份", "体力", "手牌", "距离", "装备与判定"],
    );
    let mut rows = vec![headings.map(|heading| style::paint(style::QUIET, heading)).to_vec()];
    rows.extend(view.seats().iter().map(|seat| row(view, seat, lang)));
    let mut lines = vec![layout::table("><<<>><", &rows)];

    for seat in view.others(view.seat()).iter().filter(|&seat| !view.known_hand(seat).is_empty()) {
        let (who, cards) = (view.name(seat, lang), view.known_hand(seat).text(lang));
        lines.push(tr!(lang, "{who} is known to hold {cards}", "已知{who}手中有{cards}"));
    }
    if hidden_roles(view).count() > 1 {
        let counted = |(role, count): (Role, u8)| format!("{} ×{count}", role.name(lang));
        let roles = list(hidden_roles(view).map(counted), lang);
        lines.push(style::paint(
            style::QUIET,
            tr!(lang, "Hidden roles: {roles}", "未亮出的身份：{roles}"),
        ));
    }
    let (round, pile) = (view.current_turn().round, view.pile_size());
    let range = view.player(view.seat()).attack_range();
    let facts = tr!(
        lang,
        "Round {round}, {pile} cards in the pile, your attack range {range}",
        "第 {round} 轮，牌堆 {pile} 张，你的攻击范围 {range}",
    );
    lines.push(style::paint(style::QUIET, facts));
    lines.join("\n")
}

/// The roles that the seat has not seen, each with how many players have it.
fn hidden_roles(view: &View) -> impl Iterator<Item = (Role, u8)> {
    Role::ALL.into_iter().zip(view.hidden_roles()).filter(|&(_, count)| count > 0)
}

/// A role that the seat has seen, or the only one that is left.
fn known_role(view: &View, seat: Seat) -> Option<Role> {
    let mut hidden = hidden_roles(view).map(|(role, _)| role);
    view.role_of(seat).or_else(|| hidden.next().filter(|_| hidden.next().is_none()))
}

fn row(view: &View, seat: Seat, lang: Lang) -> Vec<String> {
    let (player, is_own) = (view.player(seat), seat == view.seat());
    let marker = if view.current_turn().seat == seat { "▸" } else { " " };
    let general = player.general().map_or("-", |general| general.name(lang));
    let general = match is_own {
        true => style::paint(style::HEADING, tr!(lang, "{general} (you)", "{general}（你）")),
        false => general.to_owned(),
    };
    let role =
        known_role(view, seat).map_or("?", |role| view.mode().role_name(role, lang)).to_owned();
    let mut cells = vec![format!("{marker}{seat}"), general, role];
    if !view.is_alive(seat) {
        cells.push(style::paint(style::QUIET, lang.pick("dead", "阵亡")));
        return cells;
    }
    let health = if player.hp() <= 1 { style::BAD } else { style::GOOD };
    let is_measurable = !is_own && view.is_alive(view.seat());
    let distance = is_measurable.then(|| view.distance(view.seat(), seat).to_string());
    let equipment = player.equipment().iter().map(|card| card.kind().name(lang).to_owned());
    let delayed = player.delayed().map(|trick| format!("[{}]", trick.kind.name(lang)));
    let chain = player.is_chained().then(|| lang.pick("chained", "连环").to_owned());
    let is_drunk = view.current_turn().drunk && view.current_turn().seat == seat;
    let wine = is_drunk.then(|| lang.pick("drunk", "已喝酒").to_owned());
    cells.extend([
        style::paint(health, format!("{}/{}", player.hp(), player.max_hp())),
        player.hand_size().to_string(),
        distance.unwrap_or_default(),
        list(equipment.chain(delayed).chain(chain).chain(wine).chain(view.notes(seat, lang)), lang),
    ]);
    cells
}

/// The seat's role, and what it must do to win.
pub(super) fn goal(view: &View, lang: Lang) -> String {
    let (role, seat, goal) =
        (view.mode().role_name(view.role(), lang), view.seat(), view.goal(lang));
    if view.mode() == Mode::TwoVsTwo {
        return tr!(
            lang,
            "You are in {role}, in seat {seat}. {goal}",
            "你在{role}，坐 {seat} 号位。{goal}"
        );
    }
    tr!(lang, "You are the {role}, in seat {seat}. {goal}", "你是{role}，坐 {seat} 号位。{goal}")
}

/// The hand, the question, and the numbered choices.
pub(super) fn question(view: &View, legal: &[Action], menu: Menu, lang: Lang) -> String {
    let mut lines = Vec::new();
    if !view.hand().is_empty() {
        lines.push(hand(view, lang));
    }
    if !view.partner_offer().is_empty() {
        let generals =
            list(view.partner_offer().iter().map(|general| general.name(lang).to_owned()), lang);
        lines.push(tr!(lang, "Your partner's generals: {generals}", "队友的武将：{generals}"));
    }
    lines.extend(menu.heading(view, lang).map(|heading| style::paint(style::HEADING, heading)));

    let cell = |(number, entry)| match entry {
        Entry::Step(Action::General(general)) => [format!("  {number}"), introduce(general, lang)],
        _ => [format!("  {number}"), menu.label(entry, view, lang)],
    };
    let cells: Vec<[String; 2]> = menu.entries(legal).into_iter().map(cell).collect();
    let height = if cells.len() > ONE_COLUMN { cells.len().div_ceil(2) } else { cells.len() };
    let row = |top| cells.iter().skip(top).step_by(height).flatten().cloned().collect();
    lines.push(layout::table("><><", &(0..height).map(row).collect::<Vec<_>>()));
    lines.join("\n")
}

/// The seat's hand, in lines that break between cards.
fn hand(view: &View, lang: Lang) -> String {
    let mut text = lang.pick("Your hand: ", "你的手牌：").to_owned();
    let (indent, comma) = (layout::width(&text), lang.pick(", ", "、"));
    for (place, held) in view.hand().iter().enumerate() {
        let held = card(held, lang);
        let line = layout::width(text.rsplit('\n').next().unwrap_or_default());
        if line + layout::width(&held) + 2 * layout::width(comma) > WIDTH {
            text += &format!("{}\n{:indent$}", comma.trim_end(), "");
        } else if place > 0 {
            text += comma;
        }
        text += &held;
    }
    text
}

/// A general in one line.
pub(super) fn introduce(general: General, lang: Lang) -> String {
    let gender = match general.gender() {
        Gender::Male => lang.pick("male", "男"),
        Gender::Female => lang.pick("female", "女"),
    };
    let (name, kingdom, hp) = (general.name(lang), general.kingdom().name(lang), general.hp());
    let skills = list(general.skills().iter().map(|skill| skill.name(lang).to_owned()), lang);
    tr!(
        lang,
        "{name} ({kingdom}, {gender}, {hp} HP): {skills}",
        "{name}（{kingdom}，{gender}，{hp} 体力）：{skills}"
    )
}

/// The adviser's best few choices, numbered as in the question.
pub(super) fn hint(
    advice: &Advice,
    view: &View,
    legal: &[Action],
    menu: Menu,
    lang: Lang,
) -> String {
    let row = |choice: &Choice| {
        let (rate, margin) = (100.0 * choice.win_rate, 200.0 * choice.error);
        vec![
            menu.number(choice.action, legal)
                .map_or_else(String::new, |number| format!("  {number}")),
            choice.action.text(view, lang),
            tr!(lang, "wins {rate:.0}% ± {margin:.0}", "胜率 {rate:.0}% ± {margin:.0}"),
            style::paint(style::QUIET, choice.reason(view, lang)),
        ]
    };
    let rows: Vec<Vec<String>> = advice.choices().iter().take(HINTS_SHOWN).map(row).collect();
    format!(
        "{}\n{}",
        lang.pick("Hint, best first:", "提示（最佳在前）："),
        layout::table("><<<", &rows)
    )
}
