//! Reading a typed move: the numbers of choices, or names.

use base::{Lang, Localize, excerpt, tr};
use paiju::sgs::Draft;
use sanguosha::{Action, Question};

/// More than the largest hand needs.
const MAX_WORDS: usize = 400;

/// `draft` with the steps that were `typed`. The error says what is wrong with them.
pub(super) fn extend(mut draft: Draft, typed: &str, lang: Lang) -> Result<Draft, String> {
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
        add_numbered(&mut draft, &words, lang)?;
    } else {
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
    Ok(draft)
}

/// All the numbers are those of the list that is on the screen.
fn add_numbered(draft: &mut Draft, numbers: &[&str], lang: Lang) -> Result<(), String> {
    let listed = draft.legal().to_vec();
    let choices = Vec::from_iter(listed.iter().filter(|&&action| action != Action::Pass));
    let (first, last) = (usize::from(choices.len() == listed.len()), choices.len());
    for number in numbers {
        let action = match number.parse::<usize>() {
            Ok(0) if first == 0 => Action::Pass,
            Ok(place) if (1..=last).contains(&place) => *choices[place - 1],
            _ => {
                let typed = excerpt(number);
                return Err(tr!(
                    lang,
                    "`{typed}` is no choice here. Type a number from {first} to {last}, or ? for help.",
                    "“{typed}”不是可选项。请输入 {first} 至 {last} 的数字，或输入 ? 查看帮助。",
                ));
            }
        };
        draft.push(action).map_err(|_| too_many(number, lang))?;
    }
    Ok(())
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
pub(super) fn tip(draft: &Draft, lang: Lang) -> Option<&'static str> {
    let mut trial = draft.clone();
    let takes_several = draft.legal().first().is_some_and(|&first| {
        trial.push(first).is_ok()
            && trial
                .legal()
                .iter()
                .any(|next| *next != Action::Pass && draft.legal().contains(next))
    });
    Some(match (takes_several, draft.steps().is_empty()) {
        (true, true) => lang.pick("Several go on one line: 1 2", "可以一次输入几个：1 2"),
        (true, false) => {
            lang.pick("Put all on one line, as in 1 2; c cancels", "请写在一行里，如 1 2；c 取消")
        }
        (false, false) => lang.pick("c cancels", "c 取消"),
        (false, true) => return None,
    })
}
