//! The one rule for writing over a file.
//!
//! A command replaces only an empty file, or one of the kind that it writes itself. It never
//! replaces a game that a person has not finished.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use base::tr;
use paiju::{Code, Error, Result, SavedGame};

use crate::reading::read_from;

/// A move takes under 100 bytes, so a record of this size has over 150,000 moves.
pub(crate) const MAX_RECORD_MIB: u64 = 16;
/// How the tables of a match and of a sweep begin.
const CSV_STARTS: [&str; 4] = ["deal,seed,side,", "kinds,games,", "layers,games,", "tiles,games,"];
const CHART_START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="760" height="440" "#;
const VIEWER_MARK: &str = r#"<script type="application/json" id="walkthrough">"#;

/// The kinds of file that paiju writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A saved game of the game with this name.
    Game(&'static str),
    /// A level or a layout of Sheep a Sheep.
    Level,
    /// A table.
    Csv,
    /// A chart.
    Svg,
    /// A web page.
    Html,
}

impl Contents {
    /// Refuses unless these contents may replace those of `old`, which is at `path`.
    pub(crate) fn check_replaces(self, old: &File, path: &Path) -> Result<()> {
        if old.metadata().is_ok_and(|old| old.len() == 0) {
            return Ok(());
        }
        let text =
            read_from(Ok(old.take(MAX_RECORD_MIB << 20)), path, MAX_RECORD_MIB).unwrap_or_default();
        let name = path.display();
        let problem = match (self, SavedGame::of(&text)) {
            (_, Some(saved)) if saved.is_under_way => tr!(
                "{name} holds an unfinished game; go on with --resume, or choose another name",
                "{name} 中有一局还没打完；可用 --resume 继续，或换个文件名",
            ),
            (_, Some(saved)) if self == Contents::Game(saved.game) => return Ok(()),
            (Contents::Game(game), saved)
                if saved.is_some()
                    || arena::recorded_game(&text).is_ok_and(|other| other != game) =>
            {
                tr!(
                    "{name} holds a record of another game; choose another name",
                    "{name} 中是另一种游戏的牌谱；请换个文件名",
                )
            }
            (Contents::Game(_), _) => tr!(
                "{name} holds a damaged record, or something else; remove it, or choose another name",
                "{name} 中是损坏的牌谱或别的内容；请删除它，或换个文件名",
            ),
            (_, None) if self.describes(&text) => return Ok(()),
            _ => tr!(
                "{name} holds something other than this command writes; remove it, or choose another name",
                "{name} 中是别的内容，不是这条命令写出的那种；请删除它，或换个文件名",
            ),
        };
        Err(Code::BadInput.because(problem))
    }

    /// Whether `text` is such a file as paiju writes, and not just anyone's of that type.
    fn describes(self, text: &str) -> bool {
        match self {
            Contents::Game(_) => false,
            // A level with a `play` field is a saved game, even if a damaged one.
            // The game's maps and replies are read as levels, but paiju writes none.
            Contents::Level => {
                sheep_solver::Layout::from_json(text).is_ok()
                    && text.trim_start().starts_with('{')
                    && !sheep_solver::Reply::is_one(text)
                    && !text.contains("\"play\"")
            }
            Contents::Csv => CSV_STARTS.iter().any(|start| text.starts_with(start)),
            Contents::Svg => text.starts_with(CHART_START),
            Contents::Html => text.contains(VIEWER_MARK),
        }
    }
}

/// The failure to write `path`.
pub(crate) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let name = path.display();
    Code::Failed.because(match cause.kind() {
        io::ErrorKind::WouldBlock => tr!(
            "{name} is in use: another paiju is playing that game",
            "{name} 正在使用中：另一个 paiju 正在玩这一局",
        ),
        io::ErrorKind::PermissionDenied => {
            tr!("cannot write {name}: {cause}", "无法写入 {name}：文件只读，或没有权限")
        }
        _ => tr!("cannot write {name}: {cause}", "无法写入 {name}：{cause}"),
    })
}
