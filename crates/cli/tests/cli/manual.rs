//! The manual is true: its commands run, print what it shows, and its links lead somewhere.
//!
//! Each page's commands run in order, in a folder of its own that links to `crates` and `docs`.
//! They must exit with 0, unless they end with a comment such as `# exits with 1`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Stands in for `paiju`, to cut short what would run for long or for ever.
const WRAPPER: &str = r#"paiju() {
  case " $* " in
    *" serve "*) "$PAIJU" "$@" --help ;;
    *" --time "*) "$PAIJU" "$@" ;;
    *" match "*|*" rate "*|*" sweep "*|*" pack "*) "$PAIJU" "$@" --time 0.2 || [ $? = 3 ] ;;
    *) "$PAIJU" "$@" ;;
  esac
}
"#;

/// Commands whose output depends on the clock or on what is typed.
const UNREPEATABLE: [&str; 8] =
    [" pack ", " match ", " rate ", " sweep ", " serve", " play", " --play", " --time "];

struct Shown {
    command: String,
    output: Vec<String>,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

fn pages() -> Vec<PathBuf> {
    let list = |folder| fs::read_dir(root().join(folder)).unwrap().map(|it| it.unwrap().path());
    let docs = list("docs").filter(|path| path.extension().is_some_and(|it| it == "md"));
    let readmes = list("crates").chain([root()]).map(|folder| folder.join("README.md"));
    docs.chain(readmes.filter(|path| path.exists())).collect()
}

fn shown_commands(page: &str) -> Vec<Shown> {
    let (mut shown, mut block) = (Vec::<Shown>::new(), None);
    for line in page.lines() {
        let command = match (line.strip_prefix("```"), block) {
            (Some(language), _) => {
                block = block.is_none().then_some(language);
                continue;
            }
            (None, Some("sh")) => Some(line),
            (None, Some("console")) => line.strip_prefix("$ "),
            (None, _) => continue,
        };
        match (command, shown.last_mut()) {
            (Some(command), _) => shown.push(Shown { command: command.into(), output: vec![] }),
            (None, Some(last)) => last.output.push(line.into()),
            (None, None) => {}
        }
    }
    shown.retain(|shown| {
        let program = shown.command.split(' ').next().unwrap();
        ["paiju", "echo", "printf", "cat", "cp", "cd"].contains(&program)
    });
    shown
}

/// Whether `shown` is `line`, where `…` stands for any text, and times may differ.
fn matches(shown: &str, line: &str) -> bool {
    let is_timed = shown.contains(" s)") || shown.contains(" ms");
    let tidy = |text: &str| text.trim().replace(|c: char| is_timed && c.is_ascii_digit(), "");
    let (shown, line) = (tidy(shown), tidy(line));
    let mut rest = line.as_str();
    let mut is_next = |part| rest.split_once(part).map(|(_, after)| rest = after).is_some();
    if shown.contains('…') { shown.split('…').all(&mut is_next) } else { shown == line }
}

fn fault(shown: &Shown, folder: &Path) -> Option<String> {
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{WRAPPER}{}", shown.command)])
        .current_dir(folder)
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
        .envs([("PAIJU", env!("CARGO_BIN_EXE_paiju")), ("LANG", "C")])
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let code = shown.command.split_once("# exits with ").map_or(0, |(_, it)| it.parse().unwrap());
    if output.status.code() != Some(code) {
        return Some(format!("ended with {}:\n{printed}", output.status));
    }
    if UNREPEATABLE.iter().any(|word| shown.command.contains(word)) {
        return None;
    }
    let mut lines = printed.lines();
    let mut expected = shown.output.iter().filter(|line| !["", "…"].contains(&line.trim()));
    let missing = expected.find(|shown| !lines.any(|line| matches(shown, line)))?;
    Some(format!("did not print\n{missing}\nbut\n{printed}"))
}

#[test]
fn the_commands_run_and_print_what_is_shown() {
    let (mut faults, mut commands) = (Vec::new(), 0);
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for link in ["crates", "docs"] {
            symlink(root().join(link), folder.path().join(link)).unwrap();
        }
        for shown in shown_commands(&fs::read_to_string(&page).unwrap()) {
            let fault = fault(&shown, folder.path());
            faults.extend(fault.map(|fault| format!("{page:?}: `{}` {fault}", shown.command)));
            commands += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(commands > 50, "only {commands} commands were found");
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let is_kept = |c: &char| c.is_alphanumeric() || ['-', '_', ' '].contains(c);
    let anchor = |heading: &str| {
        let title = heading.trim_start_matches('#').trim().to_lowercase();
        title.chars().filter(is_kept).collect::<String>().replace(' ', "-")
    };
    page.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn the_links_lead_somewhere() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        let images = text.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for link in links.chain(images).filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
            if !target.exists() || !(anchor.is_empty() || has_anchor()) {
                broken.push(format!("{page:?}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
