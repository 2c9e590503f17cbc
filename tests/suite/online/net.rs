//! Real servers on loopback, a bare HTTP client, and mock peers. All of them stop when dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::support::home::Home;
use crate::support::window::eventually;

/// The status line, headers and body of a request or a reply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Message {
    pub(crate) head: String,
    pub(crate) text: String,
}

impl Message {
    fn read(stream: &mut impl BufRead) -> Option<Self> {
        let mut message = Self::default();
        while !message.head.ends_with("\r\n\r\n") {
            stream.read_line(&mut message.head).ok().filter(|&count| count > 0)?;
        }
        let mut body = vec![0; message.header("content-length").parse().unwrap_or(0)];
        stream.read_exact(&mut body).ok()?;
        Some(Self { text: String::from_utf8_lossy(&body).into_owned(), ..message })
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    }

    /// Of a request.
    pub(crate) fn path(&self) -> &str {
        self.head.split(' ').nth(1).unwrap()
    }

    pub(crate) fn status(&self) -> u16 {
        self.path().parse().unwrap()
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Checks the status, and that the body is `error` or other JSON, or `text`.
    #[track_caller]
    pub(crate) fn is(&self, status: u16, kind: &str) -> &Self {
        let typed = if kind == "text" { "text/plain; charset=utf-8" } else { "application/json" };
        assert_eq!((self.status(), self.header("content-type")), (status, typed), "{}", self.text);
        assert!(kind == "text" || self.json()["error"].is_string() == (kind == "error"), "{}", self.text);
        self
    }
}

/// Nothing, if the server is gone or goes.
pub(crate) fn try_request(method: &str, url: &str, headers: &str, body: &[u8]) -> Option<Message> {
    let address = url.strip_prefix("http://").unwrap();
    let (host, path) = address.split_at(address.find('/').unwrap());
    assert!(host.starts_with("127.0.0.1:"), "{url}");
    let mut stream = TcpStream::connect(host).ok()?;
    let named = if headers.contains("Host:") { String::new() } else { format!("Host: {host}\r\n") };
    let head = format!(
        "{method} {path} HTTP/1.1\r\n{named}Connection: close\r\nContent-Length: {}\r\n{headers}\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat()).ok()?;
    Message::read(&mut BufReader::new(stream))
}

pub(crate) fn get(url: &str) -> Message {
    try_request("GET", url, "", b"").unwrap()
}

/// It declares no content type, as the protocol's own clients don't.
pub(crate) fn post(url: &str, body: impl ToString) -> Message {
    try_request("POST", url, "", body.to_string().as_bytes()).unwrap()
}

pub(crate) struct Server {
    child: Child,
    pub(crate) url: String,
    arguments: String,
    /// All that it has printed.
    output: Arc<Mutex<String>>,
}

impl Server {
    /// The arguments may begin with `TOKEN=…`, for the environment.
    pub(crate) fn start(home: &Home, arguments: &str) -> Self {
        Self::at(home, arguments, "127.0.0.1:0").unwrap()
    }

    fn at(home: &Home, arguments: &str, address: &str) -> Option<Self> {
        let (reader, writer) = std::io::pipe().unwrap();
        let (token, rest) =
            arguments.strip_prefix("TOKEN=").and_then(|it| it.split_once(' ')).unwrap_or(("", arguments));
        let mut command = home.command(&format!("{rest} --listen {address}"));
        command.env("MINI_ADVENTURE_TOKEN", token);
        let child = command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        drop(command);
        let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
        let first = lines.next().unwrap();
        let url = first.split([' ', ',']).find(|word| word.starts_with("http://")).unwrap_or_default().to_owned();
        let server = Self { child, url, arguments: arguments.to_owned(), output: Arc::new(Mutex::new(first + "\n")) };
        let output = Arc::clone(&server.output);
        std::thread::spawn(move || lines.for_each(|line| *output.lock().unwrap() += &(line + "\n")));
        Some(server).filter(|server| !server.url.is_empty())
    }

    /// A hub that is in play.
    pub(crate) fn ready(home: &Home, arguments: &str) -> Self {
        let hub = Self::start(home, arguments);
        eventually("the hub is ready", || hub.output().contains(&format!("mini-adventure join {}", hub.url)));
        hub
    }

    /// Without its log, whose lines start with the time.
    pub(crate) fn output(&self) -> String {
        self.output.lock().unwrap().split_inclusive('\n').filter(|line| !line.starts_with('2')).collect()
    }

    /// Without the times.
    pub(crate) fn log(&self) -> String {
        let output = self.output.lock().unwrap();
        output.split_inclusive('\n').filter_map(|line| Some(line.strip_prefix('2')?.split_once("Z ")?.1)).collect()
    }

    #[track_caller]
    pub(crate) fn logs(&self, words: &str) {
        eventually(words, || self.log().contains(words));
    }

    /// Ctrl-C. Gives whether it ended well.
    pub(crate) fn interrupt(&mut self) -> bool {
        crate::support::window::kill("INT", self.child.id());
        self.child.wait().unwrap().success()
    }

    pub(crate) fn route(&self, path: &str) -> String {
        format!("{}{path}", self.url)
    }

    /// `kill -9`
    pub(crate) fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// With the same arguments, at the same address. Another test's socket may have that for a moment.
    pub(crate) fn restart(&mut self, home: &Home) {
        self.kill();
        let (arguments, address) = (self.arguments.clone(), self.url.replace("http://", ""));
        eventually("the server restarts", || {
            Self::at(home, &arguments, &address).map(|server| *self = server).is_some()
        });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The three shipped domains and then their hub, as four processes.
pub(crate) fn four_processes(home: &Home) -> Vec<Server> {
    let mut servers: Vec<Server> = ["lighthouse", "post-office", "glasshouse"]
        .iter()
        .map(|name| Server::start(home, &format!("domain {name} --max-requests 0")))
        .collect();
    let invited: String = servers.iter().map(|server| format!(" --domain {}", server.url)).collect();
    servers.push(Server::ready(home, &format!("hub --max-requests 0{invited}")));
    servers
}

/// A player who speaks the protocol directly.
#[derive(Clone)]
pub(crate) struct Player {
    hub: String,
    pub(crate) id: Value,
    pub(crate) secret: Value,
    pub(crate) domain: String,
}

impl Player {
    pub(crate) fn log_in(hub: &Server) -> Self {
        let login = get(&hub.route("/login")).is(200, "json").json();
        let domain = login["domain"]["url"].as_str().unwrap().to_owned();
        Self { hub: hub.url.clone(), id: login["id"].clone(), secret: login["secret"].clone(), domain }
    }

    pub(crate) fn try_send(&mut self, line: &str) -> Option<Message> {
        let words: Vec<&str> = line.split(' ').collect();
        let (url, body) = match words[0] {
            "journey" | "region" | "inventory" | "score" | "drop" | "praise" | "report" => {
                (&self.hub, json!({ "user": self.id, "secret": self.secret, "command": words }))
            }
            _ => (&self.domain, json!({ "user": self.id, "command": words })),
        };
        let reply = try_request("POST", &format!("{url}/command"), "", body.to_string().as_bytes())?;
        if !reply.header("adventure-domain").is_empty() {
            self.domain = reply.header("adventure-domain").to_owned();
        }
        Some(reply)
    }

    /// Each of some lines, parted by ` / `. Gives the last reply.
    pub(crate) fn send(&mut self, lines: &str) -> Message {
        lines.split(" / ").map(|line| self.try_send(line).unwrap()).last().unwrap()
    }

    pub(crate) fn resume(&mut self) -> Message {
        let reply = post(&format!("{}/resume", self.hub), json!({ "user": self.id, "secret": self.secret }));
        self.domain = reply.json()["domain"]["url"].as_str().unwrap_or(&self.domain).to_owned();
        reply
    }
}

/// A status, a content type and a body. Status 0 never answers.
pub(crate) type Canned = (u16, &'static str, String);

pub(crate) fn as_json(status: u16, body: Value) -> Canned {
    (status, "application/json", body.to_string())
}

pub(crate) fn as_text(status: u16, body: &str) -> Canned {
    (status, "text/plain", body.to_owned())
}

/// Somebody else's server.
pub(crate) struct Mock {
    pub(crate) url: String,
    heard: Arc<Mutex<Vec<Message>>>,
    stopped: Arc<AtomicBool>,
}

impl Mock {
    pub(crate) fn new(answer: impl Fn(&Message) -> Canned + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            heard: Arc::default(),
            stopped: Arc::default(),
        };
        let (answer, heard, stopped) = (Arc::new(answer), Arc::clone(&mock.heard), Arc::clone(&mock.stopped));
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take_while(|_| !stopped.load(Ordering::SeqCst)) {
                let (answer, heard) = (Arc::clone(&answer), Arc::clone(&heard));
                std::thread::spawn(move || {
                    let request = Message::read(&mut BufReader::new(&stream))?;
                    heard.lock().unwrap().push(request.clone());
                    match answer(&request) {
                        (0, ..) => stream.read(&mut [0]).ok().map(drop),
                        (status, kind, body) => {
                            let head = format!(
                                "Content-Type: {kind}\r\nLocation: /elsewhere\r\nContent-Length: {}\r\nConnection: close",
                                body.len()
                            );
                            stream.write_all(format!("HTTP/1.1 {status} X\r\n{head}\r\n\r\n{body}").as_bytes()).ok()
                        }
                    }
                });
            }
        });
        mock
    }

    pub(crate) fn heard(&self, path: &str) -> Vec<Message> {
        self.heard.lock().unwrap().iter().filter(|request| request.path() == path).cloned().collect()
    }

    /// Registers it as a domain, and gives the hub's reply.
    pub(crate) fn register(&self, hub: &Server, name: &str, items: Value) -> Value {
        let body = json!({ "url": self.url, "name": name, "description": "A mock.", "items": items });
        post(&hub.route("/register"), body).is(200, "json").json()
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        let _ = TcpStream::connect(self.url.replace("http://", ""));
    }
}
