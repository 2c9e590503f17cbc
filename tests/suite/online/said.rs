//! All that the servers and `join` say when they turn something down or can't do it, word for word.

use std::fmt::Write;
use std::io::{Read, Write as _};
use std::net::{Shutdown, TcpStream};

use serde_json::{Value, json};

use super::net::{Message, Mock, Player, Server, as_json, as_text, get, try_request};
use super::peers::{Outing, at};
use crate::support::home::Home;
use crate::support::steady;
use crate::support::window::eventually;

/// Requests and their replies, or commands and what they printed.
#[derive(Default)]
struct Tape(String);

impl Tape {
    fn note(&mut self, what: &str, reply: &Message) {
        let text: String = reply.text.chars().take(300).collect();
        writeln!(self.0, "$ {what}\n  {} {text}", reply.status()).unwrap();
    }

    fn post(&mut self, url: &str, body: impl ToString) {
        self.post_with(url, "", body);
    }

    fn post_with(&mut self, url: &str, headers: &str, body: impl ToString) {
        let body = body.to_string();
        // A user's id is different every time.
        let shown = match serde_json::from_str(&body) {
            Ok(Value::Object(mut fields)) => {
                fields.retain(|name, value| !(name == "user" && value.as_i64() > Some(999) || name == "secret"));
                Value::Object(fields).to_string()
            }
            _ => body.clone(),
        };
        let what = format!("POST {url} {:.100}", steady(&shown));
        self.note(&what, &try_request("POST", url, headers, body.as_bytes()).unwrap());
    }

    fn send(&mut self, player: &mut Player, line: &str) {
        self.note(line, &player.send(line));
    }

    fn print(&mut self, home: &Home, what: &str, text: &str) {
        writeln!(self.0, "$ {what}").unwrap();
        let text = text.replace(home.path("").to_str().unwrap(), "HOME/");
        text.lines()
            .filter(|line| !matches!(*line, "" | "Player> "))
            .for_each(|line| writeln!(self.0, "  {line}").unwrap());
    }

    fn run(&mut self, home: &Home, arguments: &str, input: &str) {
        let output = home.run(arguments, input);
        let from = if input.is_empty() { 0 } else { output.out.find("Player> ").unwrap_or(0) };
        self.print(home, &format!("mini-adventure {arguments}"), &(output.err + &output.out[from..]));
    }

    fn start(&mut self, home: &Home, arguments: &str, last: &str) -> Server {
        let server = Server::start(home, arguments);
        eventually(last, || server.output().contains(last));
        self.print(home, &format!("mini-adventure {arguments}"), &server.output());
        server
    }

    fn page(&mut self, hub: &Server) {
        let page = get(&hub.route("/")).text;
        writeln!(self.0, "$ GET /\n  {}", &page[page.find("<main>").unwrap()..]).unwrap();
    }

    fn text(&self) -> String {
        steady(&self.0)
    }
}

#[test]
fn setting_up() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = tape.start(&home, "hub", "set-up");
    let domain = tape.start(&home, "domain lighthouse", "invite it");
    let [mode, invite, register] = ["/mode", "/domain", "/register"].map(|path| hub.route(path));
    tape.page(&hub);
    tape.run(&home, &format!("join {}", hub.url), "");
    tape.run(&home, &format!("join {}", domain.url), "");
    tape.post(&hub.route("/newhub"), "");
    tape.post_with(&mode, "X-Forwarded-For: 192.0.2.1\r\n", "play");
    ["play", "setup", "dance"].iter().for_each(|body| tape.post(&mode, body));
    for reply in [as_json(200, json!({ "error": "No." })), as_json(404, json!({ "detail": "?" })), as_text(200, "Eh?")]
    {
        tape.post(&invite, &Mock::new(move |_| reply.clone()).url);
    }
    tape.post(&domain.route("/newhub"), &Mock::new(|_| as_json(200, json!({}))).url);
    ["nowhere", &domain.url, &domain.url].iter().for_each(|body| tape.post(&invite, body));
    let entry = |url: &str, items: usize| json!({ "url": url, "name": "N", "description": "D", "items": vec![json!({}); items] });
    [json!({}), entry(&domain.url, 0), entry(&hub.url, 201)].iter().for_each(|body| tape.post(&register, body));
    ["play", "play", "setup"].iter().for_each(|body| tape.post(&mode, body));
    tape.post(&invite, &domain.url);
    insta::assert_snapshot!(tape.text());
}

#[test]
fn a_hub_takes_only_so_many_domains() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = Server::start(&home, "hub --max-requests 0");
    let entry = |nth| json!({ "url": format!("{}/{nth}", hub.url), "name": "N", "description": "D", "items": [] });
    (0..1000).for_each(|nth| drop(super::net::post(&hub.route("/register"), entry(nth)).is(200, "json").clone()));
    tape.post(&hub.route("/register"), entry(1000));
    insta::assert_snapshot!(tape.text());
}

#[test]
fn starting_servers() {
    let (mut tape, home) = (Tape::default(), Home::new());
    for arguments in ["hub feedback", "hub --realm classic", "domain realm", "hub --listen nowhere"] {
        let output = home.run(arguments, "");
        // What follows is the system's own reason.
        tape.print(&home, &format!("mini-adventure {arguments}"), output.err.split_inclusive("): ").next().unwrap());
    }
    let hub = tape.start(&home, "hub --realm lighthouse", "Ready");
    tape.run(&home, "hub --listen 127.0.0.1:0", "");
    tape.run(&home, "hub feedback", "");
    tape.post(&hub.route("/domains/1/newhub"), &hub.url);
    drop(hub);
    tape.run(&home, "hub --realm realm --listen 127.0.0.1:0", "");
    tape.start(&home, "hub --realm glasshouse", "Ready");

    let (home, text) =
        (Home::new(), std::fs::read_to_string(crate::support::project("mazes/lighthouse.toml")).unwrap());
    let hub = Server::start(&home, "hub");
    for text in [text.clone() + "# Mine.", text + "# Edited."] {
        home.write("mine.toml", text);
        tape.start(&home, &format!("domain mine.toml --hub {}", hub.url), "belongs to");
    }
    drop(hub);
    // The schema's version is four bytes of the file's header.
    let mut database = std::fs::read(crate::support::project("tests/formats/1-online/online/hub.sqlite")).unwrap();
    database[63] = 99;
    let home = Home::new();
    home.write("online/hub.sqlite", database);
    tape.run(&home, "hub --listen 127.0.0.1:0", "");
    home.write("online/token/not-a-file", "");
    tape.run(&home, "domain lighthouse --listen 127.0.0.1:0", "");
    insta::assert_snapshot!(tape.text());
}

#[test]
fn a_damaged_database() {
    let mut tape = Tape::default();
    let damaged = |home: &Home, sql: &str| {
        rusqlite::Connection::open(home.path("online/hub.sqlite")).unwrap().execute_batch(sql).unwrap();
    };
    for field in ["text", "items"] {
        let home = Home::new();
        drop(Server::ready(&home, "hub --realm lighthouse"));
        let empty = if field == "text" { "''" } else { "json('[]')" };
        damaged(
            &home,
            &format!("UPDATE settings SET value = json_set(value, '$.{field}', {empty}) WHERE name = 'membership 1'"),
        );
        tape.run(&home, "hub --listen 127.0.0.1:0", "");
    }
    let home = Home::new();
    let mut hub = Server::ready(&home, "hub --realm lighthouse");
    let mut player = Player::log_in(&hub);
    hub.kill();
    damaged(&home, "UPDATE visits SET record = json_set(record, '$.at', 60)");
    hub.restart(&home);
    tape.send(&mut player, "look");
    eventually("the operator is told", || hub.log().contains("error"));
    tape.print(&home, "what the operator is told", hub.log().lines().find(|line| line.contains("error")).unwrap());
    insta::assert_snapshot!(tape.text());
}

#[test]
fn a_hub_in_play() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = Server::start(&home, "hub --max-requests 0");
    let mock = Mock::new(|request| as_text(if request.path() == "/dropped" { 0 } else { 200 }, ""));
    let own = mock.register(&hub, "Odd", json!([{ "name": "pebble" }, { "name": "coin", "depth": 0 }]));
    super::net::post(&hub.route("/mode"), "play");
    tape.page(&hub);
    let mut player = Player::log_in(&hub);
    let call = |tape: &mut Tape, path: &str, more: Value| {
        let mut body = json!({ "domain": own["id"], "secret": own["secret"], "user": player.id });
        body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        tape.post(&hub.route(path), body);
    };
    for more in [json!({ "domain": 9 }), json!({ "user": 9 }), json!({})] {
        call(&mut tape, "/query", more);
    }
    for (item, to) in [(9, "inventory"), (1, "inventory"), (1, "inventory"), (1, &"far".repeat(2000))] {
        call(&mut tape, "/transfer", json!({ "item": item, "to": to }));
    }
    for score in [2.0, 1.0, 0.5] {
        call(&mut tape, "/score", json!({ "score": score }));
    }
    for line in ["region", "journey east", "score"] {
        tape.send(&mut player, line);
    }
    tape.print(&home, "what the domain was told", &mock.heard("/arrive").last().unwrap().json()["owned"].to_string());
    let command = hub.route("/command");
    let as_player = |words: Value| json!({ "user": player.id, "secret": player.secret, "command": words });
    [json!(["dance"]), json!("look"), json!(["z".repeat(2000)])]
        .into_iter()
        .for_each(|words| tape.post(&command, as_player(words)));
    [json!({ "user": 9, "secret": "s" }).to_string(), "[]".to_owned(), "x".repeat(2 << 20)]
        .iter()
        .for_each(|body| tape.post(&command, body));

    std::thread::scope(|scope| {
        let mut twin = player.clone();
        let slow = scope.spawn(move || twin.send("drop pebble"));
        eventually("the domain is asked", || !mock.heard("/dropped").is_empty());
        tape.send(&mut player.clone(), "journey east");
        let wrong = json!({ "user": player.id, "secret": "wrong" }).to_string();
        try_request("POST", &hub.route("/resume"), "", wrong.as_bytes()).unwrap().is(403, "error");
        tape.note("drop pebble", &slow.join().unwrap());
    });
    (0..100).for_each(|_| drop(player.send("praise it")));
    tape.send(&mut player, "praise it");
    insta::assert_snapshot!(tape.text());
}

#[test]
fn half_a_request() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = Server::start(&home, "hub");
    let (mut stream, mut reply) = (TcpStream::connect(hub.url.replace("http://", "")).unwrap(), String::new());
    stream.write_all(b"POST /command HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\n{").unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    tape.print(&home, "POST /command {", reply.lines().last().unwrap());
    insta::assert_snapshot!(tape.text());
}

#[test]
fn a_domain_under_another_hub() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = Mock::new(|request| match request.path() {
        "/register" => {
            let ids: Vec<usize> = (1..=request.json()["items"].as_array().unwrap().len()).collect();
            as_json(200, json!({ "id": 1, "secret": "s", "items": ids }))
        }
        _ => as_text(503, ""),
    });
    let domain = Server::start(&home, &format!("domain lighthouse --hub {}", hub.url));
    eventually("it has joined", || domain.output().contains("belongs to"));
    let command = |tape: &mut Tape, line: &str| {
        tape.post(
            &domain.route("/command"),
            json!({ "user": 7, "command": line.split_whitespace().collect::<Vec<_>>() }),
        )
    };
    command(&mut tape, "look");
    for body in [
        json!({ "secret": "t" }),
        json!({ "secret": "s", "user": "me" }),
        json!({ "secret": "s", "user": 7, "prize": 3 }),
    ] {
        tape.post(&domain.route("/arrive"), body);
    }
    for item in [json!({}), json!({ "id": 1 })] {
        tape.post(&domain.route("/dropped"), json!({ "secret": "s", "user": 7, "item": item }));
    }
    tape.post(&domain.route("/arrive"), json!({ "secret": "s", "user": 7 }));
    ["", "help", "east", "take boathook", "look"].iter().for_each(|line| command(&mut tape, line));
    tape.post(&domain.route("/depart"), json!({ "secret": "s", "user": 7 }));
    command(&mut tape, "look");
    insta::assert_snapshot!(tape.text());
}

#[test]
fn joining_among_odd_domains() {
    let mut tape = Tape::default();
    for (route, reply, lines) in [
        ("/command", as_text(500, ""), "journey 2"),
        ("/command", as_text(200, ""), "journey 2"),
        ("/command", as_text(200, "$journey 2"), "journey 2"),
        ("/command", as_text(200, &"x".repeat(2 << 20)), "journey 2"),
        ("/arrive", as_text(500, ""), "journey 2"),
        ("/dropped", as_text(200, "room"), "e. take boathook. journey 2. drop boathook"),
    ] {
        let outing = Outing::new(at(route, reply));
        let output = outing.home.run(&format!("join {}", outing.hub.url), lines).out;
        tape.print(&outing.home, &format!("{route}: {lines}"), output.trim_end().lines().nth_back(2).unwrap());
    }
    let outing = Outing::new(at("/command", as_text(200, &"word ".repeat(100_000))));
    let output = outing.home.run(&format!("join {}", outing.hub.url), "journey 2").out;
    tape.print(&outing.home, "a very long reply", output.trim_end().lines().nth_back(2).unwrap());

    let mut outing = Outing::new(|_| None);
    let (home, join) = (&outing.home, format!("join {}", outing.hub.url));
    let other = Player::log_in(&outing.hub);
    let theirs = json!({ "domain": 2, "secret": outing.registered["secret"], "user": other.id, "item": 1, "to": "x" });
    tape.post(&outing.hub.route("/transfer"), theirs);
    tape.run(home, &join, "save\nscores\nquit");
    let login = home.files().into_keys().find(|path| path.contains("login-")).unwrap();
    let kept = String::from_utf8(home.files()[&login].clone()).unwrap();
    home.write(&login, "junk");
    tape.run(home, &join, "");
    home.write(&login, kept.replace("\"secret\":\"", "\"secret\":\"x"));
    tape.print(home, "join, with a forgotten login", home.run(&join, "").out.lines().next().unwrap());
    tape.run(home, &join, "abandon run");
    let homeless = Home::new();
    homeless.write("online", "");
    let output = homeless.run(&join, "").out;
    tape.print(&homeless, "join, with no folder", output.lines().find(|line| line.contains("Note")).unwrap());

    let mut player = home.open(&join);
    outing.hub.kill();
    tape.print(home, "region, with the hub gone", player.send("region")["text"].as_str().unwrap());
    insta::assert_snapshot!(tape.text());
}

#[test]
fn joining_a_hub_that_has_turned_sour() {
    let (mut tape, home) = (Tape::default(), Home::new());
    let hub = Mock::new(|request| match request.path() {
        "/resume" => as_text(503, ""),
        path if path.starts_with("/login") => {
            let domain = json!({ "url": format!("http://{}/domain", request.header("host")), "name": "Foyer" });
            as_json(200, json!({ "id": 0, "secret": "s", "domain": domain }))
        }
        _ => as_text(200, "A foyer."),
    });
    let join = format!("join {}", hub.url);
    insta::assert_snapshot!("another_hub", crate::support::window::Window::playing(&home, &join).whole_frame());
    tape.run(&home, &join, "");
    insta::assert_snapshot!(tape.text());
}
