//! Running a parsed command line: from flags to a request, and from its answer to an exit code.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use base::{Lang, Localize, tr};
use clap::ArgMatches;
use paiju::text::style;
use paiju::{Code, Common, Context, Host, Result, Seed, Status};
use rand::TryRng;
use rand::rngs::SysRng;
use serde_json::{Map, Value};
use terminal::{Console, Given, Streams, is_dash, level_files, read_text};

use crate::command::{Action, Command, Flag, Role};

/// The stream that takes an answer which is saved to a file.
const ANSWER: &str = "answer";

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// There is an answer. "Lose" and "unsolvable" are answers.
    Answered = 0,
    /// A check or an I/O operation failed.
    Failed = 1,
    /// The usage or the input was wrong.
    BadInput = 2,
    /// The budget ran out, or Ctrl-C stopped the search.
    OutOfBudget = 3,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(exit as u8)
    }
}

pub(crate) fn execute(root: &Command, matches: &ArgMatches, lang: Lang) -> Exit {
    let line = Line::find(root, matches);
    let given = |flag: &&Flag| {
        (flag.field.name.clone(), Given { name: flag.name(), paths: line.paths(flag) })
    };
    let given = BTreeMap::from_iter(line.flags.iter().map(given));
    let streams = Arc::new(Streams::new(line.is_json(), lang, given));
    match line.run(&streams, lang) {
        Ok(Status::Complete) => Exit::Answered,
        Ok(Status::Incomplete) => Exit::OutOfBudget,
        Ok(_) => Exit::Failed,
        Err(_) if streams.is_pipe_closed() => Exit::Answered,
        Err(error) => {
            complain(&streams.describe(&error), &streams, lang);
            match error.code {
                Code::OutOfBudget => Exit::OutOfBudget,
                Code::Failed => Exit::Failed,
                _ => Exit::BadInput,
            }
        }
    }
}

fn complain(text: &str, streams: &Streams, lang: Lang) {
    let label = style::paint(style::BAD, lang.pick("error", "错误"));
    streams.remark(&tr!(lang, "{label}: {text}", "{label}：{text}"));
}

/// The command that was named, with its flags and those of the groups that it is in.
struct Line<'a> {
    action: &'a Action,
    flags: Vec<&'a Flag>,
    matches: &'a ArgMatches,
}

impl<'a> Line<'a> {
    fn find(command: &'a Command, matches: &'a ArgMatches) -> Line<'a> {
        let mut line = Line { action: &command.action, flags: Vec::new(), matches };
        if let (Action::Group(commands), Some((name, matches))) =
            (line.action, matches.subcommand())
            && let Some(inner) = commands.iter().find(|command| command.name == name)
        {
            line = Line::find(inner, matches);
        }
        line.flags.extend(&command.flags);
        line
    }

    fn is_json(&self) -> bool {
        self.matches.get_flag("json")
    }

    fn paths(&self, flag: &Flag) -> Vec<PathBuf> {
        if !matches!(flag.role, Role::Levels) {
            return self.typed_paths(flag);
        }
        // A folder that cannot be listed is reported when the request is made.
        let mut files = level_files(self.level_paths()).unwrap_or_default();
        let more = files.split_off(files.len().min(1));
        if flag.field.is_list { more } else { files }
    }

    fn level_paths(&self) -> impl Iterator<Item = PathBuf> {
        let flags = self.flags.iter().filter(|flag| matches!(flag.role, Role::Levels));
        flags.flat_map(|flag| self.typed_paths(flag))
    }

    fn typed_paths(&self, flag: &Flag) -> Vec<PathBuf> {
        let paths = flag.is_path().then(|| self.matches.get_many(&flag.field.name));
        paths.flatten().into_iter().flatten().cloned().collect()
    }

    fn run(&self, streams: &Arc<Streams>, lang: Lang) -> Result<Status> {
        let mut request = self.request()?;
        let seed = SysRng.try_next_u64().or_else(|cause| match request.contains_key("seed") {
            true => Ok(0),
            false => Err(Code::Failed.because(tr!(
                "the system gave no random seed ({cause}); pass --seed",
                "系统没有给出随机种子（{cause}）；请使用 --seed",
            ))),
        })?;
        let context =
            Context::new(Seed::from_entropy(seed)).with_lang(lang).with_host(streams.clone());
        let mut console = Console::new(Common::take(&mut request, &context)?, Arc::clone(streams));

        let started = self.flags.iter().find_map(|flag| match flag.role {
            Role::Starts(run) if self.matches.get_flag(&flag.field.name) => Some(run),
            _ => None,
        });
        match (started, self.action) {
            (Some(run), _) | (_, &Action::Program(run)) => run(request, &mut console),
            (_, Action::Call(name)) => self.call(name, request, &console, streams),
            (_, Action::Group(_)) => unreachable!("the parser insists on a command"),
        }
    }

    /// The flags as a request, with each file's content in place of its name.
    fn request(&self) -> Result<Map<String, Value>> {
        let inputs = self.flags.iter().filter(|flag| flag.field.file_mib.is_some());
        if inputs.flat_map(|flag| self.paths(flag)).filter(|path| is_dash(path)).count() > 1 {
            return Err(Code::BadRequest.because(tr!(
                "only one file can come from standard input",
                "只能有一个文件来自标准输入",
            )));
        }
        let mut request = Map::new();
        if self.level_paths().any(|path| path.is_dir()) {
            level_files(self.level_paths())?;
            request.insert("each".to_owned(), true.into());
        }
        for flag in self.flags.iter().filter(|flag| !flag.field.is_extra) {
            let (field, paths) = (&flag.field, self.paths(flag));
            let texts: Vec<String> = match (flag.role, field.file_mib) {
                _ if flag.value_name.is_empty() => {
                    Vec::from_iter(self.matches.get_flag(&field.name).then(|| "true".to_owned()))
                }
                (Role::Output(..) | Role::Folder, _) => {
                    paths.iter().map(|_| "true".to_owned()).collect()
                }
                (Role::Path, _) => paths.iter().map(|path| path.display().to_string()).collect(),
                (_, Some(mib)) => {
                    paths.iter().map(|path| read_text(path, mib)).collect::<Result<_>>()?
                }
                _ => self.matches.get_many(&field.name).into_iter().flatten().cloned().collect(),
            };
            if !texts.is_empty() {
                let value = if field.is_list { texts.into() } else { texts.join(" ").into() };
                request.insert(field.name.clone(), value);
            }
        }
        Ok(request)
    }

    fn call(
        &self,
        name: &str,
        request: Map<String, Value>,
        console: &Console,
        streams: &Streams,
    ) -> Result<Status> {
        self.open_outputs(streams)?;
        let (reply, lang) = (paiju::call(name, request.into(), &console.context())?, console.lang);
        let is_saved = streams.takes(ANSWER);
        if is_saved {
            streams.write(ANSWER, &reply.json())?;
        }
        streams.commit()?;

        let (text, complaint) = (reply.styled(lang), reply.complaint());
        if console.json && !streams.is_stdout_taken() {
            streams.print(&reply.json())?;
        }
        match complaint {
            Some(complaint) => complain(&complaint.localized(lang), streams, lang),
            None if console.json || is_saved || text.is_empty() => {}
            // So that standard output has nothing but the rows or the file.
            None if streams.is_stdout_taken() => console.note(text),
            None => console.say(text)?,
        }
        Ok(reply.status())
    }

    fn open_outputs(&self, streams: &Streams) -> Result<()> {
        let mut owners: Vec<(PathBuf, String)> =
            Vec::from_iter(self.is_json().then(|| ("-".into(), "--json".to_owned())));
        for flag in &self.flags {
            let Some(path) = self.paths(flag).pop() else { continue };
            let (stream, contents) = match flag.role {
                Role::Output(stream, contents) => (stream, contents),
                Role::Saves(contents) if !is_dash(&path) => (ANSWER, contents),
                Role::NewFolder(stream) => {
                    streams.open_folder(stream, &path)?;
                    continue;
                }
                _ => continue,
            };
            let (name, place) = (
                flag.name(),
                if is_dash(&path) {
                    path.clone()
                } else {
                    std::path::absolute(&path).unwrap_or_default()
                },
            );
            if let Some((_, other)) = owners.iter().find(|(taken, _)| *taken == place) {
                let file = path.display();
                return Err(Code::BadRequest.because(match is_dash(&path) {
                    true => tr!(
                        "{name} and {other} cannot both use standard output; give {name} a file",
                        "{name} 和 {other} 不能都输出到标准输出；请给 {name} 指定文件",
                    ),
                    false => tr!(
                        "{name} and {other} cannot both write {file}",
                        "{name} 和 {other} 不能都写入 {file}"
                    ),
                }));
            }
            streams.open(stream, &path, contents)?;
            owners.push((place, name));
        }
        Ok(())
    }
}
