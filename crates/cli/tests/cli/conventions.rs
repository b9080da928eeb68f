//! What holds for every command.

use std::process::{Command, Stdio};

use crate::support::{assert_refused, json, paiju, stdout, text};

#[test]
fn a_picked_seed_is_reported_and_repeats_the_run() {
    let first = json("deck deal");
    let seed = first["seed"].as_u64().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(json(&format!("deck deal --seed {seed}")), first);
    assert_ne!(json("deck deal")["seed"], seed);
}

#[test]
fn common_flags_go_before_or_after_the_command() {
    assert_eq!(text("--seed 5 --lang zh deck deal"), text("deck deal --seed 5 --lang zh"));
}

#[test]
fn the_language_follows_the_flag_and_then_the_locale() {
    let with_locale = |args, name, value| stdout(paiju(args).env(name, value), 0);
    assert!(with_locale("deck deal", "LANG", "zh_CN.UTF-8").contains("玩家 1"));
    assert!(with_locale("deck deal", "LC_ALL", "zh_TW.UTF-8").contains("玩家 1"));
    assert!(with_locale("deck deal", "LANG", "de_DE.UTF-8").contains("Player 1"));
    assert!(with_locale("deck deal --lang en", "LANG", "zh_CN.UTF-8").contains("Player 1"));
    assert_refused("deck deal --players 30 --lang zh", "只有 52 张牌");
}

#[test]
fn json_does_not_change_with_the_language() {
    assert_eq!(json("demo --seed 1 --lang zh"), json("demo --seed 1 --lang en"));
}

#[test]
fn colour_is_off_in_a_pipe_and_obeys_no_color() {
    let has_colour = |variables: &[(&str, &str)]| {
        stdout(paiju("demo --seed 1").envs(variables.iter().copied()), 0).contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn no_progress_is_drawn_without_a_terminal() {
    paiju("deck audit --samples 20000 --seed 1").assert().success().stderr("");
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for args in ["deck shuffle --decks 1000", "deck shuffle --decks 1000 --json"] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_paiju"))
            .args(args.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args}");
    }
}

#[test]
fn absurd_flag_values_are_refused() {
    for time in ["-1", "nan", "inf", "1e30", "soon"] {
        assert_refused(&format!("demo --time {time}"), "a number from 0 to");
    }
    assert_refused("demo --threads 0", "from 1 to 1024");
    assert_refused("demo --lang fr", "zh, en");
}

#[test]
fn help_and_flag_errors_come_in_chinese() {
    for args in ["--help", "deck --help", "deck deal -h", "help deck audit", "oldmaid match --help"]
    {
        let help = stdout(paiju(args).env("LANG", "zh_CN.UTF-8"), 0);
        assert!(help.contains("用法：") && help.contains("示例："), "{help}");
        assert!(
            !["Usage", "Options", "Print", "default"].iter().any(|word| help.contains(word)),
            "{help}"
        );
    }
    for (args, cause) in [
        ("deck deal --player 3", "是不是想写“--players”"),
        ("deck dael", "没有“dael”这条命令"),
        ("deck deal --players x", "--players：“x”不对，应为 0 或更大的整数"),
        ("deck shuffle --method best", "uniform, riffle, sattolo 之一"),
        ("oldmaid match hard", "缺少 <B>"),
        ("oldmaid odds --pairs 3", "--pairs：需要同时给出 --ghost"),
        ("deck deal --cards 1 --cards 2", "只能给一次"),
    ] {
        assert_refused(&format!("--lang zh {args}"), cause);
    }
}

#[test]
fn completions_know_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(text(&format!("completions {shell}")).contains("audit"), "{shell}");
    }
}
