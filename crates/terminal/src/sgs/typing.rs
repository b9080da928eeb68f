//! Reading a typed move: the numbers of choices, or names.

use base::{Lang, Localize, excerpt, tr};
use paiju::sgs::Draft;
use sanguosha::{Action, CardKind, Question};

use super::menu::{Entry, Menu, claimed};

/// More than the largest hand needs.
const MAX_WORDS: usize = 400;

/// `draft` with the steps that were `typed` under `menu`, and the list to show next. The error says
/// what is wrong with them.
pub(super) fn extend(
    mut draft: Draft,
    menu: Menu,
    typed: &str,
    lang: Lang,
) -> Result<(Draft, Menu), String> {
    let typed = typed.replace("->", " ");
    let words = typed.split(|letter: char| letter.is_whitespace() || ",、;→".contains(letter));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.len() > MAX_WORDS {
        return Err(tr!(
            lang,
            "A move has at most {MAX_WORDS} words.",
            "一步最多写 {MAX_WORDS} 个词。"
        ));
    }
    if words.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_digit())) {
        if let Some(opened) = add_numbered(&mut draft, menu, &words, lang)? {
            return Ok((draft, opened));
        }
    } else {
        let said = if after_claim(words[0]).is_some() { vec![] } else { menu.said() };
        let words = [said, words].concat();
        if let Some(opened) = named_menu(&words.join(" "), draft.legal()) {
            return Ok((draft, opened));
        }
        add_named(&mut draft, &words, lang)?;
    }
    // The cards on one line are all the cards, and a step that is forced needs no prompt.
    loop {
        let has_picked = matches!(draft.steps().last(), Some(Action::Pick(_)));
        let step = match (draft.view().question(), draft.legal()) {
            _ if draft.steps().is_empty() => break,
            (Some(Question::Pick { left: 0, .. }), [.., Action::Pass]) if has_picked => {
                Action::Pass
            }
            (_, &[only]) => only,
            _ => break,
        };
        draft.push(step).map_err(|error| error.localized(lang))?;
    }
    Ok((draft, Menu::Top))
}

fn after_claim(text: &str) -> Option<&str> {
    ["claim", "bewitch", "蛊惑"].iter().find_map(|word| text.strip_prefix(word))
}

/// The list that goes on with a claim that still lacks its card, or its target.
fn named_menu(text: &str, legal: &[Action]) -> Option<Menu> {
    let (rest, mut claims) = (after_claim(text)?, legal.iter().filter_map(claimed));
    if rest.is_empty() {
        return claims.next().map(|_| Menu::Claims);
    }
    let kind: CardKind = rest.parse().ok()?;
    claims.filter(|&other| other == kind).nth(1).map(|_| Menu::Targets(kind))
}

/// All the numbers are those of the list that is on the screen. One alone may open another list.
fn add_numbered(
    draft: &mut Draft,
    menu: Menu,
    numbers: &[&str],
    lang: Lang,
) -> Result<Option<Menu>, String> {
    let entries = menu.entries(draft.legal());
    let listed = entries.iter().map(|&(number, _)| number);
    let (first, last) = (listed.clone().min().unwrap_or(0), listed.max().unwrap_or(0));
    for number in numbers {
        match entries.iter().find(|it| number.parse() == Ok(it.0)).map(|it| it.1) {
            Some(Entry::Step(action)) => draft.push(action).map_err(|_| too_many(number, lang))?,
            Some(Entry::Opens(opened)) if numbers.len() == 1 => return Ok(Some(opened)),
            Some(Entry::Opens(_)) => return Err(too_many(numbers[1], lang)),
            None => {
                let typed = excerpt(number);
                return Err(tr!(
                    lang,
                    "`{typed}` is no choice here. Type a number from {first} to {last}, or ? for help.",
                    "“{typed}”不是可选项。请输入 {first} 至 {last} 的数字，或输入 ? 查看帮助。",
                ));
            }
        }
    }
    Ok(None)
}

fn add_named(draft: &mut Draft, mut words: &[&str], lang: Lang) -> Result<(), String> {
    while !words.is_empty() {
        if draft.is_whole() {
            return Err(too_many(&words.join(" "), lang));
        }
        let step = draft.view().read_step(&mut words, draft.legal());
        let step = step.map_err(|fault| fault.localized(lang))?;
        if let Some(action) = step {
            draft.push(action).map_err(|error| error.localized(lang))?;
        }
    }
    Ok(())
}

fn too_many(typed: &str, lang: Lang) -> String {
    let typed = excerpt(typed);
    tr!(
        lang,
        "`{typed}` does not go with what comes before it, so nothing was played.",
        "“{typed}”不能和前面的一起选，这一行没有执行。",
    )
}

/// What can be typed now, besides one number.
pub(super) fn tip(draft: &Draft, menu: Menu, lang: Lang) -> Option<String> {
    let view = draft.view();
    if matches!(view.question(), Some(Question::Nullify { .. })) && !view.targets_left().is_empty()
    {
        return Some(tr!(lang, "s passes for the rest of this trick", "s 这张锦囊不再询问"));
    }
    let is_begun = !draft.steps().is_empty() || menu != Menu::Top;
    Some(match (second_after_first(draft).filter(|_| menu == Menu::Top), is_begun) {
        (Some(second), false) => {
            tr!(lang, "Several go on one line: 1 {second}", "可以一次输入几个：1 {second}")
        }
        (Some(second), true) => tr!(
            lang,
            "Put all on one line, as in 1 {second}; c cancels",
            "请写在一行里，如 1 {second}；c 取消"
        ),
        (None, true) => tr!(lang, "c cancels", "c 取消"),
        (None, false) => return None,
    })
}

/// The number of a choice that can follow the first on one line.
fn second_after_first(draft: &Draft) -> Option<usize> {
    let mut trial = draft.clone();
    trial.push(*draft.legal().first()?).ok()?;
    let mut next = trial.legal().iter().filter(|&&next| next != Action::Pass);
    Menu::Top.number(*next.find(|next| draft.legal().contains(next))?, draft.legal())
}
