//! `paiju serve`: the web table.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use deck::{Lang, Localize};
use serde_json::json;
use table::{Error, Options, Server};

use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::interrupt;

/// How often to look whether Ctrl-C was pressed.
const WATCH_EVERY: Duration = Duration::from_millis(100);

#[derive(Debug, Args)]
pub(crate) struct Serve {
    /// The address to listen on; 0.0.0.0 lets in friends on your network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_PORT)]
    port: u16,
    /// Keep games in this folder, so that they outlast the server
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Also answer to this host name, and not only to IP addresses and localhost
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    allow_host: Vec<String>,
}

impl Serve {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let interrupted = interrupt::on_ctrl_c();
        let server = Server::start(&self.options(run)).map_err(|error| fail(&error, run.lang))?;
        for file in server.skipped_files() {
            let file = file.localized(run.lang);
            run.note(tr!(
                run.lang,
                "warning: a room was not opened, and its file is left as it is: {file}",
                "警告：有一个房间未能打开，其文件保持原样：{file}",
            ))?;
        }
        announce(server.address(), run)?;
        while !interrupted.is_cancelled() {
            thread::sleep(WATCH_EVERY);
        }
        Ok(Exit::Answered)
    }

    fn options(self, run: &Run) -> Options {
        let mut options = Options::default().with_host(self.host).with_port(self.port);
        if let Some(folder) = self.data {
            options = options.with_data(folder);
        }
        if let Some(seed) = run.given_seed() {
            options = options.with_seed(seed);
        }
        if let Some(time) = run.budget(None).time() {
            options = options.with_tool_time(time);
        }
        self.allow_host.into_iter().fold(options, Options::with_allowed_host)
    }
}

fn announce(address: SocketAddr, run: &mut Run) -> io::Result<()> {
    let (host, port) = (address.ip(), address.port());
    // "Every address" is nothing that a browser can open.
    let reachable = match host {
        IpAddr::V4(_) if host.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(_) if host.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        _ => host,
    };
    let url = format!("http://{}/", SocketAddr::new(reachable, port));
    if run.json {
        run.say_json(&json!({"url": url, "host": host, "port": port}))?;
    } else {
        run.say(tr!(run.lang, "The table is open at {url}", "牌桌已开：{url}"))?;
    }
    if host.is_unspecified() {
        run.note(tr!(
            run.lang,
            "To share links, open it by this machine's address on your network, with port {port}.",
            "要分享链接，请用本机的局域网地址和端口 {port} 打开。",
        ))?;
    } else if host.is_loopback() {
        run.note(run.lang.pick(
            "Only this machine can reach it; --host 0.0.0.0 lets friends in.",
            "目前只有本机可以访问；加上 --host 0.0.0.0 可让朋友加入。",
        ))?;
    }
    if run.given_seed().is_some() {
        run.note(run.lang.pick(
            "warning: with --seed, players can work out every deal; leave it out for real games",
            "警告：使用 --seed 时玩家可以推算出每一局的牌；正式对局请不要使用",
        ))?;
    }
    run.note(run.lang.pick("Ctrl-C stops it.", "按 Ctrl-C 停止。"))?;
    run.out.flush()
}

fn fail(error: &Error, lang: Lang) -> anyhow::Error {
    let advice = match error {
        Error::Listen { source, .. } if source.kind() == io::ErrorKind::AddrNotAvailable => {
            lang.pick("; give --host an address of this machine", "；--host 应为本机的地址")
        }
        Error::Listen { .. } => lang.pick(
            "; choose another port with --port N, or any with --port 0",
            "；请用 --port N 换一个端口，或用 --port 0 任选一个",
        ),
        _ => "",
    };
    Exit::Failed.because(error.localized(lang) + advice)
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let bare = text.trim_matches(['[', ']']);
    bare.parse().map_err(|_| "give an IP address with no port, such as 127.0.0.1 or 0.0.0.0")
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
    match !text.is_empty() && text.chars().all(is_plain) {
        true => Ok(text.to_owned()),
        false => Err("give a name with no scheme and no port, such as cards.example.org"),
    }
}
