//! The parser of the command line, with its help and its errors in the user's language.

use std::io::Write;
use std::path::PathBuf;

use base::{Lang, excerpt, tr};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, value_parser};
use paiju::Shape;
use paiju::text::style;
use serde_json::Value;

use crate::command::{Action, Command, Flag};
use crate::execute::Exit;

/// The parser for `root` and all its commands.
pub(crate) fn parser(root: &Command, lang: Lang) -> clap::Command {
    let switch = |name: &'static str, short, action, help| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(help)
            .help_heading(common_heading(lang))
    };
    let help = switch("help", 'h', ArgAction::Help, lang.pick("Prints this help", "显示帮助"));
    let version =
        switch("version", 'V', ArgAction::Version, lang.pick("Prints the version", "显示版本"));
    let mut parser = (command(root, true, lang).version(env!("CARGO_PKG_VERSION")))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([help.global(true), version]);
    if lang == Lang::Zh {
        // Building it adds clap's own `help` commands.
        parser.build();
        parser = translate_help_command(parser);
    }
    parser
}

fn translate_help_command(parser: clap::Command) -> clap::Command {
    match parser.get_name() {
        "help" => parser.about("显示某条命令的帮助"),
        _ => parser.mut_subcommands(translate_help_command),
    }
}

fn common_heading(lang: Lang) -> &'static str {
    lang.pick("Options for every command", "所有命令通用的选项")
}

fn command(spec: &Command, is_root: bool, lang: Lang) -> clap::Command {
    let at = lang.pick(0, 1);
    let examples = String::from_iter(spec.examples.iter().map(|example| format!("\n  {example}")));
    let heading =
        lang.pick(if spec.examples.len() > 1 { "Examples:" } else { "Example:" }, "示例：");
    let usage = style::paint(style::HEADING, lang.pick("Usage: ", "用法："));
    let parser = clap::Command::new(spec.name)
        .about(spec.about[at].clone())
        .visible_aliases(spec.alias)
        .after_help(format!("{heading}{examples}\n\n{}", spec.remark[at]).trim_end().to_owned())
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"));
    let args = spec.flags.iter().map(|flag| arg(flag, lang));
    let Action::Group(commands) = &spec.action else { return parser.args(args) };
    let shared = |arg: Arg| if is_root { arg.help_heading(common_heading(lang)) } else { arg };
    parser
        .subcommands(commands.iter().map(|spec| command(spec, false, lang)))
        .subcommand_help_heading(lang.pick("Commands", "命令"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(args.map(|arg| shared(arg.global(true))))
}

fn arg(flag: &Flag, lang: Lang) -> Arg {
    let (field, choices) = (&flag.field, choices(flag));
    let arg =
        Arg::new(field.name.clone()).help(help(flag, &choices, lang)).required(field.is_required);
    let arg = match flag.is_argument {
        true => arg.help_heading(lang.pick("Arguments", "参数")),
        false => arg
            .long(flag.name()[2..].to_owned())
            .aliases(&flag.aliases)
            .help_heading(lang.pick("Options", "选项")),
    };
    if flag.value_name.is_empty() {
        return arg.action(ArgAction::SetTrue);
    }
    let arg =
        arg.value_name(flag.value_name).hide_possible_values(true).allow_negative_numbers(true);
    // A map seed may begin with a negative number, as in -1,2,3,4.
    let arg = arg.allow_hyphen_values(field.name == "map_seed");
    let arg = if field.is_list { arg.action(ArgAction::Append) } else { arg };
    let arg = if flag.takes_many { arg.num_args(1..) } else { arg };
    match flag.is_path() {
        true => arg.value_parser(value_parser!(PathBuf)),
        false => arg.value_parser(AnyText(choices)),
    }
}

fn choices(flag: &Flag) -> Vec<String> {
    match &flag.field.shape {
        Shape::Choice(choices) => choices.clone(),
        _ => flag.suggestions.iter().map(|&name| name.to_owned()).collect(),
    }
}

fn help(flag: &Flag, choices: &[String], lang: Lang) -> String {
    let mut help = lang.pick(flag.field.about.as_str(), flag.chinese).to_owned();
    if flag.field.file_mib.is_some() {
        help += lang.pick(" [a file, or - for standard input]", "［文件；- 表示标准输入］");
    }
    let default = match &flag.field.default {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let aliases = Vec::from_iter(flag.aliases.iter().map(|alias| format!("--{alias}"))).join(", ");
    for (label, value) in [
        (lang.pick("values", "可选"), choices.join(", ")),
        (lang.pick("default", "默认"), default),
        (lang.pick("also", "也可写作"), aliases),
    ] {
        if !value.is_empty() {
            help += &tr!(lang, " [{label}: {value}]", "［{label}：{value}］");
        }
    }
    help
}

/// Takes any text, since the request checks it, but tells shell completions the usual values.
#[derive(Clone)]
struct AnyText(Vec<String>);

impl TypedValueParser for AnyText {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        text: &std::ffi::OsStr,
    ) -> clap::error::Result<String> {
        StringValueParser::new().parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

/// Prints the help or the version that was asked for, or what is wrong with the command line.
pub(crate) fn report(error: &clap::Error, lang: Lang) -> Exit {
    // If the output is closed, the exit code is all that is left to say.
    let _ = match chinese(error).filter(|_| lang == Lang::Zh) {
        Some(text) => writeln!(anstream::stderr(), "{}：{text}", style::paint(style::BAD, "错误")),
        None => error.print(),
    };
    if error.use_stderr() { Exit::BadInput } else { Exit::Answered }
}

/// The Chinese for one of clap's errors, or `None` if it is a help text.
fn chinese(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string);
    let quoted = |kind| excerpt(&part(kind).unwrap_or_default());
    let (arg, value) = (quoted(ContextKind::InvalidArg), quoted(ContextKind::InvalidValue));
    let mut text = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::UnknownArgument => format!("不认识的参数“{arg}”"),
        ErrorKind::InvalidSubcommand => {
            format!("没有“{}”这条命令", quoted(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            format!("缺少命令；可用的有 {}", part(ContextKind::ValidSubcommand).unwrap_or_default())
        }
        ErrorKind::MissingRequiredArgument => format!("缺少 {arg}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg} 需要一个值"),
        ErrorKind::TooManyValues => format!("{arg} 不接受“{value}”这个值"),
        ErrorKind::ArgumentConflict => format!("{arg} 只能给一次"),
        ErrorKind::InvalidUtf8 => "参数不是 UTF-8 文本".to_owned(),
        _ => format!("{arg} 的用法不对"),
    };
    if let Some(similar) =
        part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand))
    {
        text += &format!("；是不是想写“{similar}”？");
    }
    Some(text + "\n\n加上 --help 可查看用法。")
}
