//! `cargo xtask bench`: runs criterion and gathers its results into one table.
//!
//! A benchmark is a criterion group with a function `ours` and, usually, a function `baseline`.
//! One that gives a solver a limit of time is instead a program that prints a [`Tally`].

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::{Deserialize, Serialize};

use crate::cargo::{self, cargo};
use crate::levels;

struct Benchmark {
    /// The criterion group.
    name: &'static str,
    /// The bench target that holds the group.
    target: &'static str,
    /// What one iteration does.
    work: &'static str,
}

const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "split-read",
        target: "split",
        work: "every combo of every split of 300 random 20-card hands",
    },
    Benchmark {
        name: "split",
        target: "split",
        work: "the same splits, reading only their lengths",
    },
    Benchmark {
        name: "split-best",
        target: "split",
        work: "the best split of a random 20-card hand",
    },
    Benchmark { name: "moves", target: "moves", work: "all leads of a random 20-card hand" },
    Benchmark {
        name: "wild-moves",
        target: "wild",
        work: "all leads of 300 random 20-card hands with a wild rank",
    },
    Benchmark {
        name: "wild-split",
        target: "wild",
        work: "every split of 20 such hands, reading their lengths",
    },
    Benchmark {
        name: "sheep-dfs",
        target: "dfs",
        work: "the median level that both sides decide, within 0.1 s",
    },
    Benchmark {
        name: "sheep-large",
        target: "large",
        work: "the median level of 378 to 879 tiles, within 2 s on two threads",
    },
    Benchmark { name: "endgame", target: "endgame", work: "a verdict on 33 published puzzles" },
    Benchmark {
        name: "endgame-deals",
        target: "deals",
        work: "the median whole deal, within 1 s on two threads",
    },
    Benchmark { name: "shuffle", target: "shuffle", work: "52 cards; the baseline is rand's" },
    Benchmark { name: "ddz-playout", target: "playout", work: "one random game, with its deal" },
    Benchmark { name: "sgs-duel", target: "games", work: "one duel of heuristic bots" },
    Benchmark { name: "sgs-eight", target: "games", work: "one game of eight heuristic bots" },
];

/// Benchmarks whose baseline takes seconds, so that `--quick` has no time for ten samples.
const SLOW: &[&str] = &["endgame", "wild-split"];

/// Benchmarks that print a [`Tally`]. They run once, with or without `--quick`.
const TALLIED: &[&str] = &["endgame-deals", "sheep-dfs", "sheep-large"];

/// How a solver did on inputs that each had a limit of time.
#[derive(Debug, Deserialize, Serialize)]
struct Tally {
    inputs: u32,
    decided: u32,
    #[serde(skip_serializing)]
    median_ns: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    baseline: Option<BaselineTally>,
}

/// How the baseline did on the same inputs. Then all medians are of the inputs that both decided.
#[derive(Debug, Deserialize, Serialize)]
struct BaselineTally {
    decided: u32,
    #[serde(skip_serializing)]
    median_ns: f64,
    /// The median of the inputs' ratios.
    #[serde(skip_serializing)]
    ratio: f64,
}

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// The benchmarks to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(BENCHMARKS.iter().map(|bench| bench.name)))]
    names: Vec<String>,
    /// Measure briefly
    #[arg(long)]
    quick: bool,
    /// Also write the table to this file as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    #[command(flatten)]
    levels: levels::Options,
}

#[derive(Debug, Serialize)]
struct Row {
    name: &'static str,
    ours_ns: f64,
    baseline_ns: Option<f64>,
    ratio: Option<f64>,
    #[serde(flatten)]
    tally: Option<Tally>,
    #[serde(skip)]
    work: &'static str,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let levels = levels::Batch::find(&options.levels)?;
    let is_chosen = |bench: &&Benchmark| {
        options.names.is_empty() || options.names.iter().any(|name| name == bench.name)
    };
    let chosen: Vec<&Benchmark> = BENCHMARKS.iter().filter(is_chosen).collect();

    // Build everything first, so that no compiler runs beside a measurement.
    let targets = chosen.iter().flat_map(|bench| ["--bench", bench.target]);
    cargo::run(cargo("bench --workspace --no-run").args(targets))?;
    let rows = chosen.iter().map(|bench| measure(bench, options.quick));
    let rows = rows.collect::<Result<Vec<Row>>>()?;

    print!("{}", table(&rows));
    if let Some(path) = &options.json {
        write_json(path, &rows).with_context(|| format!("cannot write {path:?}"))?;
    }
    levels.map_or(Ok(()), |levels| levels.solve_and_tally())
}

fn measure(bench: &Benchmark, quick: bool) -> Result<Row> {
    eprintln!("Measuring {}", bench.name);
    if TALLIED.contains(&bench.name) {
        let output =
            cargo::run_quietly(cargo("bench --quiet --workspace --bench").arg(bench.target))?;
        let tally: Tally =
            serde_json::from_slice(&output).context("the benchmark gave no tally")?;
        let (name, ours_ns, work) = (bench.name, tally.median_ns, bench.work);
        let (baseline_ns, ratio) =
            tally.baseline.as_ref().map(|it| (it.median_ns, it.ratio)).unzip();
        return Ok(Row { name, ours_ns, baseline_ns, ratio, tally: Some(tally), work });
    }
    // A new folder, so that an earlier run's figures can never be taken for this one's.
    let results = tempfile::tempdir()?;
    let (warm_up, measurement) = if quick { ("0.3", "1") } else { ("2", "6") };
    cargo::run_quietly(
        cargo("bench --quiet --workspace --bench")
            .args([bench.target, "--", &format!("^{}/", bench.name), "--noplot"])
            .args(["--warm-up-time", warm_up, "--measurement-time", measurement])
            .args((quick && SLOW.contains(&bench.name)).then_some("--quick"))
            .env("CRITERION_HOME", results.path()),
    )?;
    let group = results.path().join(bench.name);
    let ours_ns = fastest_ns(&group.join("ours"))?;
    let baseline = group.join("baseline");
    let baseline_ns = baseline.exists().then(|| fastest_ns(&baseline)).transpose()?;
    let ratio = baseline_ns.map(|baseline_ns| baseline_ns / ours_ns);
    Ok(Row { name: bench.name, ours_ns, baseline_ns, ratio, tally: None, work: bench.work })
}

/// What criterion saves of each sample.
#[derive(Deserialize)]
struct Samples {
    iters: Vec<f64>,
    times: Vec<f64>,
}

/// The time of an iteration in the fastest sample. Other load only ever slows a sample, and can
/// last long enough to move the median of one side and not of the other.
fn fastest_ns(function: &Path) -> Result<f64> {
    let path = function.join("new/sample.json");
    let text =
        std::fs::read_to_string(&path).with_context(|| format!("criterion left no {path:?}"))?;
    let Samples { iters, times } = serde_json::from_str(&text)?;
    let each = times.iter().zip(&iters).map(|(time, iters)| time / iters);
    each.min_by(f64::total_cmp).with_context(|| format!("no sample in {path:?}"))
}

fn table(rows: &[Row]) -> String {
    let line = |[name, ours, baseline, ratio, work]: [&str; 5]| {
        format!("{name:<13} {ours:>10} {baseline:>10} {ratio:>9}  {work}\n")
    };
    let mut table = line(["benchmark", "ours", "baseline", "ratio", "work"]);
    for row in rows {
        let baseline = row.baseline_ns.map_or("-".to_owned(), duration);
        let ratio = row.ratio.map_or("-".to_owned(), |ratio| format!("{ratio:.1}×"));
        let work = match &row.tally {
            Some(Tally { inputs, decided, baseline: Some(baseline), .. }) => {
                format!("{}: {decided} of {inputs} decided, against {}", row.work, baseline.decided)
            }
            Some(Tally { inputs, decided, .. }) => {
                format!("{}: {decided} of {inputs} decided", row.work)
            }
            None => row.work.to_owned(),
        };
        table += &line([row.name, &duration(row.ours_ns), &baseline, &ratio, &work]);
    }
    table
}

fn duration(ns: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (scale, unit) = units.into_iter().find(|&(scale, _)| ns >= scale).unwrap_or((1.0, "ns"));
    let value = ns / scale;
    format!("{value:.*} {unit}", if value < 10.0 { 2 } else { 1 })
}

fn write_json(path: &Path, rows: &[Row]) -> Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it is not a file")?;
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    writeln!(file, "{}", serde_json::to_string_pretty(rows)?)?;
    file.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_without_a_baseline_has_nulls_and_dashes() {
        let row = Row {
            name: "moves",
            ours_ns: 1234.0,
            baseline_ns: None,
            ratio: None,
            tally: None,
            work: "w",
        };
        assert_eq!(
            serde_json::to_string(&row).unwrap(),
            r#"{"name":"moves","ours_ns":1234.0,"baseline_ns":null,"ratio":null}"#
        );
        let table = table(&[row]);
        let cells: Vec<&str> = table.lines().nth(1).unwrap().split_whitespace().collect();
        assert_eq!(cells, ["moves", "1.23", "µs", "-", "-", "w"]);
    }
}
