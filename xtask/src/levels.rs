//! `cargo xtask bench --levels`: solves a folder of levels with the real binary and tallies the verdicts.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Deserialize;

use crate::cargo::build_paiju;

#[derive(Debug, Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Also solve every .json level in this folder, and tally the verdicts
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, requires = "levels")]
    time: f64,
    /// The threads for each level
    #[arg(long, value_name = "N", default_value_t = 1, requires = "levels")]
    threads: usize,
    /// The props that a plan may use, such as move-out,revive
    #[arg(long, value_name = "PROPS", default_value = "none", requires = "levels")]
    props: String,
    /// Known verdicts without props, to check against [default: verdicts.tsv in the folder or beside it]
    #[arg(long, value_name = "FILE", requires = "levels")]
    verdicts: Option<PathBuf>,
}

/// What `paiju sheep solve --json` prints.
#[derive(Deserialize)]
struct Answer {
    verdict: String,
    props: Vec<String>,
    fewest_props: bool,
}

/// The levels to solve.
pub(crate) struct Batch<'a> {
    options: &'a Options,
    files: Vec<PathBuf>,
    /// Whether a level is solvable, by file name, where that is known.
    solvable: HashMap<String, bool>,
}

impl Batch<'_> {
    /// Lists the levels, so that a wrong folder is refused before any benchmark runs.
    pub(crate) fn find(options: &Options) -> Result<Option<Batch<'_>>> {
        let Some(folder) = &options.levels else { return Ok(None) };
        let entries = folder.read_dir().with_context(|| format!("cannot read {folder:?}"))?;
        let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")));
        files.sort();
        ensure!(!files.is_empty(), "{folder:?} holds no .json level");

        let nearby = ["verdicts.tsv", "../verdicts.tsv"].map(|name| folder.join(name));
        let labels = options.verdicts.clone().or(nearby.into_iter().find(|path| path.exists()));
        let solvable = match labels {
            Some(path) => read_verdicts(&path).with_context(|| format!("cannot use {path:?}"))?,
            None => HashMap::new(),
        };
        Ok(Some(Batch { options, files, solvable }))
    }

    pub(crate) fn solve_and_tally(&self) -> Result<()> {
        let Options { time, threads, .. } = self.options;
        let paiju = build_paiju("release")?;
        eprintln!("Solving {} levels", self.files.len());
        let mut by_verdict: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let mut by_props: BTreeMap<usize, (usize, usize)> = BTreeMap::new();
        let (mut seconds, mut checked, mut wrong) = (Vec::new(), 0, Vec::new());
        for file in &self.files {
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let started = Instant::now();
            let Answer { verdict, props, fewest_props } = self.solve(&paiju, file)?;
            seconds.push(started.elapsed().as_secs_f64());
            if let (Some(&solvable), "solved" | "unsolvable") =
                (self.solvable.get(&name), &*verdict)
            {
                checked += 1;
                let is_wrong = match solvable {
                    true => verdict == "unsolvable" || fewest_props && !props.is_empty(),
                    false => verdict == "solved" && props.is_empty(),
                };
                wrong.extend(is_wrong.then(|| name.clone()));
            }
            if verdict == "solved" {
                let (plans, proved) = by_props.entry(props.len()).or_default();
                (*plans, *proved) = (*plans + 1, *proved + usize::from(fewest_props));
            }
            by_verdict.entry(verdict).or_default().push(name);
        }

        let count = |verdict: &str| by_verdict.get(verdict).map_or(0, Vec::len);
        let (solved, unsolvable) = (count("solved"), count("unsolvable"));
        seconds.sort_by(f64::total_cmp);
        println!("\n{} levels, {time} s each, {threads} thread(s)", self.files.len());
        println!("decided     {} ({solved} solved, {unsolvable} unsolvable)", solved + unsolvable);
        for verdict in ["unknown", "refused"] {
            let names = by_verdict.get(verdict).map(|names| names.join(" ")).unwrap_or_default();
            println!("{}", format!("{verdict:<11} {} {names}", count(verdict)).trim_end());
        }
        for (props, (plans, proved)) in by_props.iter().filter(|&(&props, _)| props > 0) {
            println!("{props} prop(s)   {plans} ({proved} proved to need so many)");
        }
        println!("median time {:.3} s", seconds[seconds.len() / 2]);
        println!("checked     {checked} against known verdicts, {} wrong", wrong.len());
        ensure!(wrong.is_empty(), "wrong verdicts: {}", wrong.join(" "));
        Ok(())
    }

    /// The verdict on one file, or `refused` if paiju does not take it.
    fn solve(&self, paiju: &Path, file: &Path) -> Result<Answer> {
        let output = Command::new(paiju)
            .args(["sheep", "solve", "--json", "--time", &self.options.time.to_string()])
            .args(["--threads", &self.options.threads.to_string(), "--props", &self.options.props])
            .arg(file)
            .output()?;
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        if output.status.code() == Some(2) {
            return Ok(Answer {
                verdict: "refused".to_owned(),
                props: Vec::new(),
                fewest_props: false,
            });
        }
        serde_json::from_slice(&output.stdout).with_context(|| format!("no verdict on {file:?}"))
    }
}

/// Reads a table with the columns `file` and `verdict` (`solvable`, `unsolvable` or `unknown`).
fn read_verdicts(path: &Path) -> Result<HashMap<String, bool>> {
    let text = std::fs::read_to_string(path)?;
    let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty());
    let mut rows = lines.map(|line| line.split('\t').map(str::trim).collect::<Vec<_>>());
    let header = rows.next().unwrap_or_default();
    let column = |name: &str| {
        header.iter().position(|&cell| cell == name).with_context(|| format!("no column {name:?}"))
    };
    let (file, verdict) = (column("file")?, column("verdict")?);
    let mut solvable = HashMap::new();
    for row in rows {
        match (row.get(file), row.get(verdict).copied()) {
            (Some(&name), Some("solvable" | "solved")) => solvable.insert(name.to_owned(), true),
            (Some(&name), Some("unsolvable")) => solvable.insert(name.to_owned(), false),
            (Some(_), Some("unknown")) => None,
            _ => anyhow::bail!("the row {row:?} has no verdict of solvable, unsolvable or unknown"),
        };
    }
    Ok(solvable)
}
