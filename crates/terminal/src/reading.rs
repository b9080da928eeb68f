//! Reading the user's files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use base::{Text, tr};
use paiju::{Code, Result};

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call a file that is read.
pub(crate) fn name(path: &Path) -> Text {
    let name = path.display();
    if is_dash(path) { tr!("standard input", "标准输入") } else { tr!("{name}", "{name}") }
}

/// Reads a text file, or standard input for `-`, and refuses one of more than `max_mib` MiB.
/// A binary map of Sheep a Sheep comes as the text that stands for it.
pub fn read_text(path: &Path, max_mib: u64) -> Result<String> {
    match is_dash(path) {
        true => read_from(Ok(io::stdin().lock()), path, max_mib),
        false => read_from(File::open(path), path, max_mib),
    }
}

/// `paths`, with the level files of each folder in its place, in order of name. Those are its
/// `.json`, `.js` and `.map` files that are not hidden.
pub fn level_files(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let is_level = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.starts_with('.')
            && [".json", ".js", ".map"].iter().any(|ending| name.ends_with(ending))
            && !file.is_dir()
    };
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path);
            continue;
        }
        let name = path.display();
        let listed = path.read_dir().and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let mut found: Vec<PathBuf> = listed.map_err(|cause| {
            Code::Failed.because(tr!("cannot read {name}: {cause}", "无法读取 {name}：{cause}"))
        })?;
        found.retain(is_level);
        found.sort();
        if found.is_empty() {
            return Err(Code::BadInput.because(tr!(
                "the folder {name} has no level: no file in it ends in .json, .js or .map",
                "文件夹 {name} 中没有关卡：没有以 .json、.js 或 .map 结尾的文件",
            )));
        }
        files.extend(found);
    }
    Ok(files)
}

/// Reads the file at `path` from `source`.
pub(crate) fn read_from(
    source: io::Result<impl Read>,
    path: &Path,
    max_mib: u64,
) -> Result<String> {
    let (Text { en, zh, .. }, max_bytes, mut bytes) = (name(path), max_mib << 20, Vec::new());
    source.and_then(|source| source.take(max_bytes + 1).read_to_end(&mut bytes)).map_err(
        |cause| Code::Failed.because(tr!("cannot read {en}: {cause}", "无法读取 {zh}：{cause}")),
    )?;
    if bytes.len() as u64 > max_bytes {
        return Err(Code::TooLarge.because(tr!(
            "{en} is larger than the limit of {max_mib} MiB",
            "{zh} 超过了 {max_mib} MiB 的上限",
        )));
    }
    if let Some(text) = sheep_solver::binary_map_text(&bytes) {
        return Ok(text);
    }
    files::decode(&bytes).map_err(|line| {
        Code::BadInput.because(tr!(
            "{en} is not text in UTF-8, UTF-16 or GBK (see line {line}); save it as UTF-8",
            "{zh} 不是 UTF-8、UTF-16 或 GBK 文本（见第 {line} 行）；请另存为 UTF-8",
        ))
    })
}
