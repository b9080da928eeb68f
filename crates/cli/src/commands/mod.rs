//! Every command, and the flags that several share.

mod ddz;

mod deck;
mod oldmaid;
#[cfg(feature = "table")]
mod serve;

mod sgs;

mod sheep;

use clap_complete::Shell;
use paiju::{Common, Demo, Merge, Replay, Result, Status};
use schemars::JsonSchema;
use serde::Deserialize;
use terminal::{Console, Contents, Program};

use crate::command::{Command, Role, call, group, program};

pub(crate) fn root() -> Command {
    let commands = vec![
        call::<Demo>("每种游戏各演示一个小例子").example("paiju demo --lang zh"),
        deck::commands(),
        ddz::commands(),
        sheep::commands(),
        oldmaid::commands(),
        sgs::commands(),
        #[cfg(feature = "table")]
        serve::command(),
        call::<Replay>("按规则检查任意一种游戏的存档，并显示出来")
            .example("paiju replay game.jsonl --seat 0")
            .argument("file", "FILE", "牌谱，或羊了个羊的存档")
            .flag("seat", "N", "只显示这个座位看到的内容；第一个座位是 0"),
        call::<Merge>("把一场对战的各段合并，得到与一次跑完相同的结果")
            .example("paiju merge first.json second.json")
            .argument(
                "slices",
                "SLICE",
                "各段的 --json 输出，顺序不限；它们的种子相同，且首尾相接",
            ),
        program::<Completions>("completions", "输出 shell 的命令补全脚本")
            .example("paiju completions bash")
            .argument("shell", "SHELL", "要为哪种 shell 生成"),
    ];
    let about = [
        "Engines, solvers and bots for the card and tile games that China plays",
        "中国流行的牌类游戏：规则引擎、求解器和机器人",
    ];
    group::<Common>("paiju", about, commands)
        .example("paiju demo")
        .switch("json", "输出 JSON，其键和值与语言无关")
        .english("Prints JSON, whose keys and values do not depend on the language")
        .flag("seed", "N", "重现一次运行；不给则随机选一个种子并报告出来")
        .flag("lang", "LANG", "结果、提示和帮助的语言；默认跟随系统")
        .flag("threads", "N", "搜索可用的线程数；默认用全部核心")
        .flag("time", "SECONDS", "搜索的最长秒数；到时还没有答案，则退出码为 3")
        .english("Stops a search after this long; if it has no answer by then, the exit code is 3")
}

/// The flags of every `match`.
fn schedule(command: Command) -> Command {
    command
        .flag("games", "N", "打多少局；会向上取整，使每副牌从每一方各打一次")
        .flag("csv", "FILE", "把每局写成一行，存入这个文件；- 表示标准输出")
        .english("Writes a row for each game to this file, or - for standard output")
        .role(Role::Output("csv", Contents::Csv))
        .flag("first_deal", "N", "从第几副牌开始，以便用同一个 --seed 分段运行")
        .flag("record", "DIR", "把每局的牌谱存入这个文件夹")
        .english("Writes each game as a record, into this folder")
        .role(Role::Folder)
        .flag("timeout", "SECONDS", "外部机器人每一步（含启动）最多可用的秒数，超时则该局判负")
        .remark(
            "A bot may also be exec:COMMAND, a program that answers as `bot` does.",
            "机器人也可以是 exec:命令，即像 `bot` 命令那样回答的程序。",
        )
}

/// The flags that say how hard a bot thinks.
fn effort(command: Command) -> Command {
    command.flag("move_time", "SECONDS", "search 每一步最多思考的秒数").flag(
        "samples",
        "N",
        "search 每一步最多模拟的局数；与时间不同，它可用 --seed 重现。不给时间时默认 3000",
    )
}

/// The flags of every `play`.
fn saving(command: Command) -> Command {
    command
        .flag("record", "FILE", "把这一局逐步保存到这个文件")
        .english("Saves the game to this file, move by move")
        .role(Role::Path)
        .flag("resume", "FILE", "继续一局存档；除非 --record 另给文件，否则仍存回原处")
        .english(
            "Goes on with a saved game, and saves to the same file unless --record names another",
        )
        .role(Role::Path)
}

/// Print a script that completes paiju's commands in a shell.
#[derive(Deserialize, JsonSchema)]
struct Completions {
    /// The shell to write for.
    shell: ShellName,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum ShellName {
    Bash,
    Elvish,
    Fish,
    PowerShell,
    Zsh,
}

impl Program for Completions {
    fn run(self, console: &mut Console) -> Result<Status> {
        let shell = match self.shell {
            ShellName::Bash => Shell::Bash,
            ShellName::Elvish => Shell::Elvish,
            ShellName::Fish => Shell::Fish,
            ShellName::PowerShell => Shell::PowerShell,
            ShellName::Zsh => Shell::Zsh,
        };
        // clap panics on a failed write, so it gets a buffer.
        let (mut parser, mut script) = (crate::usage::parser(&root(), console.lang), Vec::new());
        clap_complete::generate(shell, &mut parser, "paiju", &mut script);
        console.say(String::from_utf8_lossy(&script).trim_end())?;
        Ok(Status::Complete)
    }
}

#[cfg(test)]
mod tests {
    use base::Lang;

    use super::*;
    use crate::command::Action;

    /// Visits each command, with the flags of the groups that it is in.
    fn visit(command: &Command, shared: &[&str], check: &mut impl FnMut(&Command, &[&str])) {
        check(command, shared);
        if let Action::Group(commands) = &command.action {
            let shared = Vec::from_iter(command.flags.iter().map(|flag| flag.field.name.as_str()));
            commands.iter().for_each(|command| visit(command, &shared, check));
        }
    }

    #[test]
    fn every_field_is_a_flag_with_help_in_both_languages() {
        let is_chinese = |text: &str| text.chars().any(|c| ('一'..='鿿').contains(&c));
        visit(&root(), &[], &mut |command, shared| {
            let name = command.name;
            assert!(!command.about[0].is_empty() && is_chinese(&command.about[1]), "{name}");
            for field in &command.undeclared {
                assert!(
                    shared.contains(&field.name.as_str()),
                    "{name} has no flag for {}",
                    field.name
                );
            }
            for flag in &command.flags {
                assert!(
                    !flag.field.about.is_empty() && is_chinese(flag.chinese),
                    "{name} {}",
                    flag.name()
                );
                let is_own = flag.name() == "--json" || !matches!(flag.role, Role::Value);
                assert!(is_own || !flag.field.is_extra, "{name} {} is no field", flag.name());
            }
        });
    }

    #[test]
    fn every_call_is_a_command() {
        let mut names = Vec::from_iter(paiju::calls().map(|call| call.name));
        visit(&root(), &[], &mut |command, _| match command.action {
            Action::Call(name) => names.retain(|&other| other != name),
            // `GAME bot` makes its call once for each line.
            _ => names.retain(|other| command.name != "bot" || !other.ends_with(".bot")),
        });
        assert_eq!(names, [""; 0]);
    }

    #[test]
    fn every_help_has_an_example_that_parses() {
        let parser = crate::usage::parser(&root(), Lang::En);
        visit(&root(), &[], &mut |command, _| {
            let piped = command.examples.iter().flat_map(|example| example.split(" | "));
            let examples =
                Vec::from_iter(piped.filter(|line| line.starts_with("paiju ")).map(|line| {
                    let words = line.split_whitespace().map(|word| word.trim_matches(['\'', '"']));
                    Vec::from_iter(words.take_while(|word| !word.starts_with(['#', '<', '>'])))
                }));
            let name = command.name;
            assert!(examples.iter().any(|words| words.contains(&name)), "{name} has no example");
            for words in examples {
                if let Err(error) = parser.clone().try_get_matches_from(&words) {
                    panic!("`{}`: {error}", words.join(" "));
                }
            }
        });
    }
}
