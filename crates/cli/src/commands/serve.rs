//! `paiju serve`: the web table.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;
use std::{io, thread};

use base::{Localize, Text, excerpt, tr};
use paiju::{Code, Result, Status};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use table::{Error, Options, Server};
use terminal::{Console, Program};

use crate::command::{Command, Role, program};

/// How often to look whether Ctrl-C was pressed.
const WATCH_EVERY: Duration = Duration::from_millis(100);

pub(super) fn command() -> Command {
    program::<Serve>("serve", "在浏览器里玩，可以独自玩，也可以和朋友联网玩")
        .example("paiju serve --port 8080 --data games")
        .flag("host", "ADDRESS", "监听的地址；0.0.0.0 可让同一网络的朋友加入")
        .flag("port", "N", "监听的端口；0 表示任选一个空闲的")
        .flag("data", "DIR", "把牌局保存在这个文件夹里，重启服务器后仍在")
        .english("Keeps games in this folder, so that they outlast the server")
        .role(Role::Path)
        .flag("allow_host", "NAME", "除 IP 地址和 localhost 外，也响应这个主机名")
        .flag("expire", "SECONDS", "房间无人操作多少秒后关闭；默认两小时")
}

/// Play in a browser, alone or with friends over the network.
#[derive(SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
struct Serve {
    /// The address to listen on; 0.0.0.0 lets in friends on your network.
    #[default = "127.0.0.1"]
    host: String,
    /// The port to listen on, or 0 for any that is free.
    #[default(Options::DEFAULT_PORT)]
    port: u16,
    /// Also answers to this host name, and not only to IP addresses and localhost.
    allow_host: Vec<String>,
    /// Closes a room in which nobody has done anything for this long; two hours by default.
    expire: Option<NonZeroU32>,
}

#[derive(Serialize)]
struct Listening {
    url: String,
    host: IpAddr,
    port: u16,
}

impl Program for Serve {
    fn run(self, console: &mut Console) -> Result<Status> {
        let context = console.context();
        let options = Options::default().with_host(address(&self.host)?).with_port(self.port);
        let options = console.path("data")?.into_iter().fold(options, Options::with_data);
        let options = context.given_seed().into_iter().fold(options, Options::with_seed);
        let expiry = self.expire.map(|seconds| Duration::from_secs(seconds.get().into()));
        let options = expiry.into_iter().fold(options, Options::with_expiry);
        let mut options =
            context.budget(None).time().into_iter().fold(options, Options::with_tool_time);
        for name in self.allow_host {
            options = options.with_allowed_host(host_name(name)?);
        }

        // This installs the handler, so that an early Ctrl-C stops the server cleanly too.
        console.is_interrupted();
        let server = Server::start(&options).map_err(|error| fail(&error))?;
        for file in server.skipped_files() {
            let file = file.localized(console.lang);
            console.note(tr!(
                console.lang,
                "warning: a room was not opened, and its file is left as it is: {file}",
                "警告：有一个房间未能打开，其文件保持原样：{file}",
            ));
        }
        announce(server.address(), console)?;
        while !console.is_interrupted() {
            thread::sleep(WATCH_EVERY);
        }
        Ok(Status::Complete)
    }
}

fn announce(address: SocketAddr, console: &Console) -> Result<()> {
    let (host, port) = (address.ip(), address.port());
    // A browser cannot open 0.0.0.0, so the link names this machine instead.
    let reachable = match host {
        IpAddr::V4(_) if host.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(_) if host.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        _ => host,
    };
    let url = format!("http://{}/", SocketAddr::new(reachable, port));
    if console.json {
        console.say_json(&Listening { url, host, port })?;
    } else {
        console.say(tr!(console.lang, "The table is open at {url}", "牌桌已开：{url}"))?;
    }
    if host.is_unspecified() {
        console.note(tr!(
            console.lang,
            "To share links, open it by this machine's address on your network, with port {port}.",
            "要分享链接，请用本机的局域网地址和端口 {port} 打开。",
        ));
    } else if host.is_loopback() {
        console.note(console.lang.pick(
            "Only this machine can reach it; --host 0.0.0.0 lets friends in.",
            "目前只有本机可以访问；加上 --host 0.0.0.0 可让朋友加入。",
        ));
    }
    if console.context().given_seed().is_some() {
        console.note(console.lang.pick(
            "warning: with --seed, players can work out every deal; leave it out for real games",
            "警告：使用 --seed 时玩家可以推算出每一局的牌；正式对局请不要使用",
        ));
    }
    console.note(console.lang.pick("Ctrl-C stops it.", "按 Ctrl-C 停止。"));
    Ok(())
}

fn fail(error: &Error) -> paiju::Error {
    let advice = match error {
        Error::Listen { source, .. } if source.kind() == io::ErrorKind::AddrNotAvailable => {
            tr!("; give --host an address of this machine", "；--host 应为本机的地址")
        }
        Error::Listen { .. } => tr!(
            "; choose another port with --port N, or any with --port 0",
            "；请用 --port N 换一个端口，或用 --port 0 任选一个",
        ),
        _ => Text::default(),
    };
    Code::Failed.because(Text::each(|lang| error.localized(lang) + &advice.localized(lang)))
}

fn address(text: &str) -> Result<IpAddr> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let given = excerpt(text);
    let fault = tr!(
        "`{given}` will not do; give an IP address with no port, such as 127.0.0.1 or 0.0.0.0",
        "“{given}”不对；请给出不带端口的 IP 地址，如 127.0.0.1 或 0.0.0.0",
    );
    text.trim_matches(['[', ']']).parse().map_err(|_| Code::BadRequest.because(fault).at("host"))
}

fn host_name(text: String) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
    if !text.is_empty() && text.chars().all(is_plain) {
        return Ok(text);
    }
    let given = excerpt(&text);
    let fault = tr!(
        "`{given}` will not do; give a name with no scheme and no port, such as cards.example.org",
        "“{given}”不对；请给出不带协议和端口的主机名，如 cards.example.org",
    );
    Err(Code::BadRequest.because(fault).at("allow_host"))
}
