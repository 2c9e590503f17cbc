//! Many players at once against a hub and its domains, on loopback. `cargo bench --bench load` prints the table.
//!
//! Each player sends a command as soon as the last is answered. The players run
//! in this process, on the same cores as the server. `BINARY` may name another build to measure.
#![allow(clippy::unwrap_used, missing_docs)]

use std::io::{BufRead, BufReader, ErrorKind};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::task::JoinSet;

const AT_ONCE: usize = 1000;
const IN_ALL: usize = 10_000;
const SPELL: Duration = Duration::from_secs(5);

/// The hub first, and then any domains that are processes of their own.
struct Servers {
    children: Vec<Child>,
    addresses: Vec<String>,
    home: TempDir,
}

impl Servers {
    /// Reads the address from the line that has `words`.
    fn spawn(&mut self, arguments: &str, words: &str) {
        let mut command =
            Command::new(std::env::var("BINARY").unwrap_or(env!("CARGO_BIN_EXE_mini-adventure").to_owned()));
        command
            .args(format!("{arguments} --listen 127.0.0.1:0 --max-requests 0").split(' '))
            .current_dir(self.home.path());
        let log = std::fs::File::options().create(true).append(true).open(self.home.path().join("log")).unwrap();
        let mut child =
            command.stderr(log).env("MINI_ADVENTURE_HOME", self.home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap)
            .find(|line| line.contains(words))
            .unwrap();
        self.addresses.insert(0, line.split("http://").nth(1).unwrap().split(',').next().unwrap().to_owned());
        self.children.push(child);
    }

    fn start(domains: usize, apart: bool) -> Self {
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let listed: Vec<&str> = ["lighthouse", "post-office", "glasshouse"].into_iter().cycle().take(domains).collect();
        std::fs::write(
            home.path().join("load.toml"),
            format!("format = 1\nkind = \"realm\"\nname = \"Load\"\ndomains = {listed:?}"),
        )
        .unwrap();
        let mut servers = Self { children: Vec::new(), addresses: Vec::new(), home };
        listed.iter().rev().filter(|_| apart).for_each(|name| servers.spawn(&format!("domain {name}"), "is at"));
        let invited: String = servers.addresses.iter().map(|address| format!(" --domain {address}")).collect();
        servers.spawn(&format!("hub --max-logins 0{}", if apart { &invited } else { " --realm load.toml" }), "join");
        servers
    }

    /// Of all the processes together. Only Linux tells.
    fn peak_mebibytes(&self) -> Option<f64> {
        let peak = |child: &Child| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
            Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
        };
        self.children.iter().map(peak).sum()
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        self.children.iter_mut().for_each(|child| drop(child.kill().and_then(|()| child.wait())));
    }
}

struct Player {
    /// To the hub, and to the first domain if that is apart from it.
    streams: Vec<TcpStream>,
    login: Value,
    domain: usize,
    errors: usize,
}

impl Player {
    /// Gives the body. Anything but a 200 that was not refused counts as an error.
    async fn request(&mut self, to_hub: bool, line: &str, body: &str) -> String {
        let stream = &self.streams[if to_hub { 0 } else { self.streams.len() - 1 }];
        let request = format!("{line} HTTP/1.1\r\nHost: hub\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        stream.writable().await.unwrap();
        assert_eq!(stream.try_write(request.as_bytes()).unwrap(), request.len());
        let (mut reply, mut chunk) = (Vec::new(), [0; 2048]);
        loop {
            stream.readable().await.unwrap();
            match stream.try_read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => continue,
                count => reply.extend(&chunk[..count.ok().filter(|&count| count > 0).unwrap()]),
            }
            let Some((head, body)) = std::str::from_utf8(&reply).ok().and_then(|text| text.split_once("\r\n\r\n"))
            else {
                continue;
            };
            if head.split_once("content-length: ").and_then(|(_, rest)| rest.lines().next()?.parse().ok())
                == Some(body.len())
            {
                let is_bad = !head.starts_with("HTTP/1.1 200")
                    || head.contains("refused")
                    || head.contains("absent")
                    || body.contains("can't be reached");
                self.errors += usize::from(is_bad);
                return body.to_owned();
            }
        }
    }

    async fn send(&mut self, line: &str) {
        let body = json!({ "user": self.login["id"], "secret": self.login["secret"], "command": line.split(' ').collect::<Vec<_>>() });
        let to_hub = line.starts_with("journey") || line.starts_with("drop");
        let route = if to_hub || self.streams.len() > 1 {
            "POST /command".to_owned()
        } else {
            format!("POST /domains/{}/command", self.domain)
        };
        self.request(to_hub, &route, &body.to_string()).await;
    }

    /// Logs in, visits three domains, and stands by the boathook in one of the lighthouses.
    async fn join(&mut self, nth: usize, domains: usize) {
        self.login = serde_json::from_str(&self.request(true, "GET /login", "").await).unwrap();
        self.domain = 3 * (nth % domains.div_ceil(3)) + 1;
        for line in ["journey 2", "journey 3", &format!("journey {}", self.domain), "go east"] {
            self.send(line).await;
        }
    }
}

/// Has every player do `work`, all at once. Gives them back, with the sum of what each counted.
async fn together<F: Future<Output = (Player, usize)> + Send + 'static>(
    players: Vec<Player>,
    work: impl Fn(usize, Player) -> F,
) -> (Vec<Player>, usize) {
    let done =
        players.into_iter().enumerate().map(|(nth, player)| work(nth, player)).collect::<JoinSet<_>>().join_all().await;
    let count = done.iter().map(|(_, count)| count).sum();
    (done.into_iter().map(|(player, _)| player).collect(), count)
}

async fn rate(players: Vec<Player>, lines: &'static [&'static str]) -> (Vec<Player>, f64) {
    let start = Instant::now();
    let repeat = |_, mut player: Player| async move {
        let mut count = 0;
        while start.elapsed() < SPELL {
            for line in lines {
                player.send(line).await;
            }
            count += lines.len();
        }
        (player, count)
    };
    let (players, count) = together(players, repeat).await;
    (players, count as f64 / start.elapsed().as_secs_f64())
}

async fn measure(domains: usize, apart: bool) {
    let (hub, mut players) = (Servers::start(domains, apart), Vec::new());
    for _ in 0..AT_ONCE {
        let mut streams = Vec::new();
        for address in hub.addresses.iter().take(2) {
            streams.push(TcpStream::connect(address).await.unwrap());
        }
        players.push(Player { streams, login: Value::Null, domain: 1, errors: 0 });
    }
    let log_in = |nth, mut player: Player| async move {
        for _ in 0..IN_ALL / AT_ONCE {
            player.join(nth, domains).await;
        }
        (player, 0)
    };
    let (players, _) = together(players, log_in).await;
    let (players, looks) = rate(players, &["look"]).await;
    let (players, moves) = rate(players, &["take boathook", "drop boathook"]).await;
    let errors: usize = players.iter().map(|player| player.errors).sum();
    let processes = hub.children.len();
    println!(
        "| {domains} | {processes} | {looks:.0} | {moves:.0} | {errors} | {:.0} MiB |",
        hub.peak_mebibytes().unwrap_or(f64::NAN)
    );
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(1 << 16)), maximum });
    }
    println!(
        "| Domains | Processes | `look` a second | Take or drop a second | Errors | Peak memory |\n|---|---|---|---|---|---|"
    );
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    [(3, false), (100, false), (3, true)]
        .into_iter()
        .for_each(|(domains, apart)| runtime.block_on(measure(domains, apart)));
}
