//! Declaring a command's flags.
//!
//! A flag is a field of the command's request, whose type gives its English help, its default and
//! its limits. What is declared here is only how it is typed, and its help in Chinese.

use paiju::{Call, Field, Result, Status};
use schemars::JsonSchema;
use serde_json::{Map, Value};
use terminal::{Console, Contents, Program};

pub(crate) type RunProgram = fn(Map<String, Value>, &mut Console) -> Result<Status>;

/// A command, or a group of them.
pub(crate) struct Command {
    pub(crate) name: &'static str,
    pub(crate) alias: Option<&'static str>,
    pub(crate) about: [String; 2],
    pub(crate) examples: Vec<&'static str>,
    /// A paragraph at the end of the help, in both languages.
    pub(crate) remark: [&'static str; 2],
    pub(crate) flags: Vec<Flag>,
    pub(crate) action: Action,
    /// The request's fields that have no flag yet.
    pub(crate) undeclared: Vec<Field>,
}

pub(crate) enum Action {
    Group(Vec<Command>),
    Call(&'static str),
    Program(RunProgram),
}

/// A flag, or an argument.
#[derive(Clone)]
pub(crate) struct Flag {
    pub(crate) field: Field,
    pub(crate) value_name: &'static str,
    pub(crate) chinese: &'static str,
    pub(crate) aliases: Vec<&'static str>,
    /// The values to offer in help and completions, where the call reads names as people type them.
    pub(crate) suggestions: Vec<&'static str>,
    pub(crate) is_argument: bool,
    /// Whether it takes all the words up to the next flag.
    pub(crate) takes_many: bool,
    pub(crate) role: Role,
}

/// What becomes of a flag's value.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// It is the field. For a field that holds a file, it names the file.
    Value,
    /// It is a path that the program opens itself.
    Path,
    /// It names the file for a stream that the call writes.
    Output(&'static str, Contents),
    /// It names the folder for the records that the call writes.
    Folder,
    /// It names a new or empty folder for the files that the call writes under this name.
    NewFolder(&'static str),
    /// It names level files, or folders of them. Of all that these flags name, the first is one
    /// field, and the others are the field that is a list.
    Levels,
    /// It names the file for the answer's JSON.
    Saves(Contents),
    /// It is a switch that hands the request to a program, in place of the call.
    Starts(RunProgram),
}

/// The command that makes the call `C`. Its English help is the request's doc comment.
pub(crate) fn call<C: Call>(chinese: &str) -> Command {
    let name = C::NAME.rsplit('.').next().unwrap_or(C::NAME);
    Command::of::<C>(name, chinese, Action::Call(C::NAME))
}

/// The interactive command `P`.
pub(crate) fn program<P: Program>(name: &'static str, chinese: &str) -> Command {
    Command::of::<P>(name, chinese, Action::Program(run::<P>))
}

/// A group of commands. Its own flags may stand before or after a command's name.
pub(crate) fn group<Shared: JsonSchema>(
    name: &'static str,
    [english, chinese]: [&str; 2],
    commands: Vec<Command>,
) -> Command {
    let group = Command::of::<Shared>(name, chinese, Action::Group(commands));
    Command { about: [english, chinese].map(str::to_owned), ..group }
}

fn run<P: Program>(request: Map<String, Value>, console: &mut Console) -> Result<Status> {
    paiju::read_request::<P>(request, &console.context())?.run(console)
}

impl Command {
    fn of<Request: JsonSchema>(name: &'static str, chinese: &str, action: Action) -> Command {
        let (english, undeclared) = paiju::fields::<Request>();
        let about = [english, chinese.to_owned()];
        Command {
            name,
            alias: None,
            about,
            examples: Vec::new(),
            remark: ["", ""],
            flags: Vec::new(),
            action,
            undeclared,
        }
    }

    pub(crate) fn example(mut self, example: &'static str) -> Command {
        self.examples.push(example);
        self
    }

    pub(crate) fn remark(self, english: &'static str, chinese: &'static str) -> Command {
        Command { remark: [english, chinese], ..self }
    }

    /// Adds the flags that `declare` adds, which several commands share.
    pub(crate) fn with(self, declare: impl FnOnce(Command) -> Command) -> Command {
        declare(self)
    }

    /// `--name VALUE`. For a list it may be repeated.
    pub(crate) fn flag(
        mut self,
        name: &str,
        value_name: &'static str,
        chinese: &'static str,
    ) -> Command {
        let at = self.undeclared.iter().position(|field| field.name == name);
        let field = at.map_or_else(|| Field::extra(name), |at| self.undeclared.remove(at));
        let (aliases, suggestions, role) = (Vec::new(), Vec::new(), Role::Value);
        self.flags.push(Flag {
            field,
            value_name,
            chinese,
            aliases,
            suggestions,
            is_argument: false,
            takes_many: false,
            role,
        });
        self
    }

    /// `--name`.
    pub(crate) fn switch(self, name: &str, chinese: &'static str) -> Command {
        self.flag(name, "", chinese)
    }

    /// An argument. For a list there may be several.
    pub(crate) fn argument(
        self,
        name: &str,
        value_name: &'static str,
        chinese: &'static str,
    ) -> Command {
        self.flag(name, value_name, chinese).change(|flag| {
            (flag.is_argument, flag.takes_many) = (true, flag.field.is_list);
        })
    }

    /// Lets the last flag take several words. For a text, they are joined with spaces.
    pub(crate) fn many(self) -> Command {
        self.change(|flag| flag.takes_many = true)
    }

    /// Another name for the last flag or, before the first flag, for the command.
    pub(crate) fn alias(mut self, alias: &'static str) -> Command {
        match self.flags.last_mut() {
            Some(flag) => flag.aliases.push(alias),
            None => self.alias = Some(alias),
        }
        self
    }

    /// Lists the usual values of the last flag.
    pub(crate) fn suggest(self, values: impl IntoIterator<Item = &'static str>) -> Command {
        self.change(|flag| flag.suggestions.extend(values))
    }

    /// Replaces the English help of the last flag, or gives it to one that is no field.
    pub(crate) fn english(self, help: &str) -> Command {
        self.change(|flag| flag.field.about = help.to_owned())
    }

    /// Makes the last flag one that must be given.
    pub(crate) fn required(self) -> Command {
        self.change(|flag| flag.field.is_required = true)
    }

    /// Says what becomes of the last flag's value.
    pub(crate) fn role(self, role: Role) -> Command {
        self.change(|flag| flag.role = role)
    }

    /// Makes the last switch start the program `P`, with the other flags as its request.
    pub(crate) fn starts<P: Program>(self) -> Command {
        self.role(Role::Starts(run::<P>))
    }

    fn change(mut self, change: impl FnOnce(&mut Flag)) -> Command {
        if let Some(flag) = self.flags.last_mut() {
            change(flag);
        }
        self
    }
}

impl Flag {
    /// How the flag is typed, or what the argument is called.
    pub(crate) fn name(&self) -> String {
        if self.is_argument {
            self.value_name.to_owned()
        } else {
            format!("--{}", self.field.name.replace('_', "-"))
        }
    }

    pub(crate) fn is_path(&self) -> bool {
        self.field.file_mib.is_some()
            || matches!(
                self.role,
                Role::Path | Role::Folder | Role::NewFolder(_) | Role::Output(..) | Role::Saves(_)
            )
    }
}
