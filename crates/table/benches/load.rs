//! Holds 500 rooms of Old Maid at once on loopback, and reports errors, latency and memory.
//!
//! ```text
//! cargo bench -p table --bench load -- [--rooms 500] [--seconds 30] [--data DIR]
//! ```
//!
//! Each room has two people on sockets and a `hard` bot, and plays game after game. A person takes
//! 0.25 to 0.75 s over a move. Its latency runs from sending it to reading its `ok`, which follows
//! the new state. The server is a process of its own, so that its memory can be told.

#![expect(clippy::print_stdout, reason = "the report is what a benchmark is for")]

#[path = "../tests/table/client.rs"]
mod client;

use std::error::Error;
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use deck::{Seed, below};
use serde_json::json;
use table::{Options, Server};

use self::client::Client;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What one person met with.
#[derive(Default)]
struct Tally {
    latencies: Vec<Duration>,
    games: usize,
    errors: usize,
}

fn flag(name: &str) -> Option<String> {
    env::args().skip_while(|argument| argument != name).nth(1)
}

fn main() -> Result<()> {
    if env::args().any(|argument| argument == "--serve") {
        return serve();
    }
    // `cargo test --all-targets` runs this without `--bench`, and gets a short run.
    let is_bench = env::args().any(|argument| argument == "--bench");
    let (rooms, seconds) = if is_bench { (500, 30) } else { (2, 1) };
    let rooms: usize = flag("--rooms").map_or(Ok(rooms), |rooms| rooms.parse())?;
    let seconds: u64 = flag("--seconds").map_or(Ok(seconds), |seconds| seconds.parse())?;

    let mut server = Command::new(env::current_exe()?)
        .args(env::args().skip(1).chain(["--serve".to_owned()]))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut address = String::new();
    BufReader::new(server.stdout.take().ok_or("no pipe")?).read_line(&mut address)?;
    let idle = peak_memory(server.id());
    let mut tally = run(address.trim().parse()?, rooms, Duration::from_secs(seconds));
    let (peak, busy) = (peak_memory(server.id()), cpu_time(server.id()));
    server.wait()?;

    tally.latencies.sort();
    let moves = tally.latencies.len();
    let slowest = moves.checked_sub(1).ok_or("no move was made")?;
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| tally.latencies[slowest * percent / 100].as_secs_f64() * 1e3);
    let Tally { games, errors, .. } = tally;
    println!(
        "{rooms} rooms for {seconds} s: {moves} moves by people, {games} games, {errors} errors"
    );
    println!(
        "move latency: median {median:.2} ms, 99th percentile {p99:.2} ms, worst {worst:.2} ms"
    );
    println!("server's peak resident memory: {peak}, from {idle} with no room");
    println!("server's processor time: {busy}");
    if errors == 0 { Ok(()) } else { Err("there were errors".into()) }
}

/// Serves until standard input ends.
fn serve() -> Result<()> {
    let options =
        flag("--data").into_iter().fold(Options::default().with_port(0), Options::with_data);
    let server = Server::start(&options)?;
    println!("{}", server.address());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}

fn run(server: SocketAddr, rooms: usize, time: Duration) -> Tally {
    let seat_two = |_| {
        let host = Client::create(server, "oldmaid", json!({"players": 3, "pace": "fast"}));
        [host.guest("Bo"), host]
    };
    let mut people: Vec<Client> = (0..rooms).flat_map(seat_two).collect();
    let end = Instant::now() + time;
    thread::scope(|scope| {
        let threads = Vec::from_iter(
            (0..)
                .zip(&mut people)
                .map(|(number, person)| scope.spawn(move || play(person, Seed::new(number), end))),
        );
        let mut all = Tally::default();
        for thread in threads {
            let one = thread.join().unwrap_or_else(|_| Tally { errors: 1, ..Tally::default() });
            all.latencies.extend(one.latencies);
            (all.games, all.errors) = (all.games + one.games, all.errors + one.errors);
        }
        all
    })
}

fn play(person: &mut Client, seed: Seed, end: Instant) -> Tally {
    let (mut tally, mut rng, is_host) =
        (Tally::default(), seed.generator(), person.state["seat"] == 0);
    let mut think = || thread::sleep(Duration::from_millis(250 + below(&mut rng, 500) as u64));
    while Instant::now() < end {
        person.frames.clear();
        if is_host && person.state["room"]["phase"] != "playing" {
            tally.games += usize::from(person.is_over());
            think();
            person.tell(json!({"type": "start", "bot": "hard"}));
        } else if person.has_turn() {
            think();
            let (message, sent) = (person.move_message(person.some_move()), Instant::now());
            tally.errors += usize::from(person.ask(message)["type"] != "ok");
            tally.latencies.push(sent.elapsed());
        } else {
            let message = person.receive().expect("the socket stays open");
            tally.errors += usize::from(message["type"] != "state");
        }
    }
    // The state that this sends ends the wait of whoever is left.
    person.say("leave");
    tally
}

/// User and system time, which Linux counts in hundredths of a second.
fn cpu_time(process: u32) -> String {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let fields =
        stat.rsplit_once(')').map(|(_, fields)| fields.split_whitespace().skip(11).take(2));
    let ticks = fields.and_then(|fields| fields.map(|ticks| ticks.parse::<f64>().ok()).sum());
    ticks.map_or_else(|| "unknown".to_owned(), |ticks: f64| format!("{:.2} s", ticks / 100.0))
}

/// What Linux says of a process.
fn peak_memory(process: u32) -> String {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kib = line.and_then(|kib| kib.trim().parse::<f64>().ok());
    kib.map_or_else(|| "unknown".to_owned(), |kib| format!("{:.1} MiB", kib / 1024.0))
}
