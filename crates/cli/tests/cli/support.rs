//! Running `paiju` as a user would.

use assert_cmd::Command;
use serde_json::Value;

/// `paiju` with these arguments, in an English locale. Spaces part the arguments.
pub(crate) fn paiju(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paiju"));
    command.args(args.split_whitespace()).env("LANG", "C");
    for name in ["LC_ALL", "LC_MESSAGES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

/// The standard output of a command that must exit with `code`.
pub(crate) fn stdout(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}

/// The standard error of a command that must exit with `code` and print no result.
pub(crate) fn stderr(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).stdout("").get_output().stderr.clone()).unwrap()
}

/// The output of a command that must answer.
pub(crate) fn text(args: &str) -> String {
    stdout(&mut paiju(args), 0)
}

/// The output of a command that must answer, given `--json`.
pub(crate) fn json(args: &str) -> Value {
    serde_json::from_str(&text(&format!("{args} --json"))).unwrap()
}

/// Checks that a command is refused as bad input, with a message that holds `cause`.
#[track_caller]
pub(crate) fn assert_refused(args: &str, cause: &str) {
    let message = stderr(&mut paiju(args), 2);
    assert!(message.contains(cause), "`{args}` said: {message}");
}
