//! What a server turns down, and what it keeps to itself.

use std::io::{ErrorKind, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use super::net::{Mock, Player, Server, as_json, get, post, try_request};
use crate::support::assert_has;
use crate::support::home::Home;
use crate::support::window::eventually;

#[test]
fn only_the_operator_may_set_things_up() {
    let home = Home::new();
    let hub = Server::start(&home, "hub");
    let domain = Server::start(&home, "domain lighthouse");
    let token = std::fs::read_to_string(home.path("online/token")).unwrap();
    let registration = json!({ "url": "http://127.0.0.1:1", "name": "N", "description": "", "items": [] }).to_string();
    let rebound = "Host: other.example\r\nOrigin: http://other.example\r\n";
    for (url, body) in [
        (hub.route("/mode"), "setup"),
        (hub.route("/domain"), "x"),
        (hub.route("/register"), &registration),
        (domain.route("/newhub"), "x"),
    ] {
        let status = |headers: &str| try_request("POST", &url, headers, body.as_bytes()).unwrap().status();
        let proxied = "X-Forwarded-For: 192.0.2.1\r\n";
        let outsiders = [
            proxied,
            "Forwarded: for=x\r\n",
            "Origin: http://other.example\r\n",
            "Origin: null\r\n",
            rebound,
            &format!("{proxied}Authorization: Bearer guess\r\n"),
        ];
        assert_eq!(outsiders.map(status), [403; 6], "{url}");
        assert_ne!(status(&format!("{proxied}Authorization: Bearer {}\r\n", token.trim())), 403, "{url}");
    }
    assert_eq!(
        try_request("POST", &hub.route("/mode"), &format!("Origin: {}\r\n", hub.url), b"setup").unwrap().status(),
        200
    );
    hub.logs("refused: /register from 127.0.0.1, with 403");
    assert!(!(hub.output() + &hub.log()).contains(token.trim()));
}

#[test]
fn an_invited_domain_may_register_and_a_named_hub_may_invite() {
    let home = Home::new();
    let hub = Server::start(&home, "hub");
    let proxied = "X-Forwarded-For: 192.0.2.1\r\n";
    let guest = Mock::new(move |request| {
        let body = json!({ "url": format!("http://{}", request.header("host")), "name": "Guest", "description": "", "items": [] });
        as_json(
            200,
            try_request("POST", &format!("{}/register", request.text), proxied, body.to_string().as_bytes())
                .unwrap()
                .json(),
        )
    });
    assert_eq!(post(&hub.route("/domain"), &guest.url).text, "The domain has registered.");

    let named = Mock::new(|_| as_json(409, json!({ "error": "Not yet." })));
    let domain = Server::start(&home, &format!("domain glasshouse --hub {}", named.url));
    let invite = |by: &str| try_request("POST", &domain.route("/newhub"), proxied, by.as_bytes()).unwrap();
    assert_eq!(invite(&named.url).is(409, "error").json()["error"], "Not yet.");
    invite(&hub.url).is(403, "error");
}

#[test]
fn malformed_and_oversized_bodies_get_a_4xx_on_every_route() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm realm");
    let mut player = Player::log_in(&hub);
    let (huge, deep) = (vec![b' '; 3 << 20], "[".repeat(100_000));
    let odd =
        json!({ "user": 1e300, "secret": {}, "domain": -1, "command": "look", "item": [], "url": "\u{0}" }).to_string();
    let routes = ["/mode", "/domain", "/register", "/resume", "/command", "/transfer", "/query", "/score"]
        .map(|route| hub.route(route));
    for url in routes.into_iter().chain(
        ["/newhub", "/arrive", "/depart", "/dropped", "/command"].map(|route| format!("{}{route}", player.domain)),
    ) {
        for body in [&b""[..], b"\xff\xfe", b"null", b"{}", deep.as_bytes(), odd.as_bytes()] {
            let reply = try_request("POST", &url, "", body).unwrap();
            assert!((400..500).contains(&reply.status()), "{url}: {reply:?}");
        }
        try_request("POST", &url, "", &huge).unwrap().is(413, "error");
    }
    player.send(&"look ".repeat(300)).is(413, "error");
    assert_has(&player.send("look").text, "Landing");
}

#[test]
fn floods_get_429_and_other_addresses_do_not() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm realm --max-logins 2 --max-requests 2");
    let from = |address: &str, route: &str| {
        try_request("GET", &hub.route(route), &format!("X-Forwarded-For: {address}\r\n"), b"").unwrap()
    };
    let limited = |address, route| (0..200).map(|_| from(address, route)).find(|reply| reply.status() != 200).unwrap();
    assert_has(&limited("192.0.2.1", "/login").is(429, "error").text, "logins");
    assert_eq!(limited("192.0.2.2", "/mode").is(429, "error").header("retry-after"), "1");
    let mut player = Player::log_in(&hub);
    assert!((0..200).any(|_| player.send("look").status() == 429));
    assert_eq!(from("192.0.2.3", "/login").status(), 200);
}

#[test]
fn text_stays_text_in_the_page_in_sql_and_in_the_terminal_and_secrets_stay_secret() {
    let home = Home::new();
    let hub = Server::start(&home, "hub");
    let mock = Mock::new(|_| as_json(200, json!({})));
    let secret = mock.register(&hub, "&lt;script&gt;\u{1b}[2J<img src=x onerror=y>", json!([]))["secret"].clone();
    post(&hub.route("/mode"), "play");
    let login = get(&hub.route("/login?name=%3Cb%3EBob%27);DROP+TABLE+users;%1b%5b2J")).json();
    let say = |words: &[&str]| {
        post(&hub.route("/command"), json!({ "user": login["id"], "secret": login["secret"], "command": words })).text
    };
    assert_has(&say(&["<script>"]), "&lt;script&gt;");
    say(&["journey", "east"]);
    say(&["praise", "');", "DROP", "TABLE", "notes;\u{1b}[2J"]);
    say(&["report", "Tiny", "place"]);
    say(&["report", "tiny", "again"]);

    let page = get(&hub.route("/"));
    assert_eq!(
        (page.header("content-type"), page.header("content-security-policy")),
        ("text/html; charset=utf-8", "default-src 'none'; style-src 'unsafe-inline'")
    );
    assert_has(&page.text, "&lt;b&gt;Bob');DROP TABLE users;");
    assert!(!["<script", "<img", "<b>", "\u{1b}"].iter().any(|bad| page.text.contains(bad)));
    let feedback = home.run("hub feedback", "").out;
    for words in
        ["Praise for <script>[2J (1)", "'); DROP TABLE notes;", "Tiny place\n      journey east\n", "tiny again"]
    {
        assert_has(&feedback, words);
    }
    assert!(!feedback.contains('\u{1b}') && feedback.matches("Reports under \"tiny\"").count() == 1);
    hub.logs("departure: <b>Bob");
    assert!(!hub.log().contains('\u{1b}'));
    let public = [page.text, feedback, hub.output(), hub.log()].concat();
    for private in [login["id"].to_string().as_str(), login["secret"].as_str().unwrap(), secret.as_str().unwrap()] {
        assert!(!public.contains(private));
    }
}

#[test]
fn a_server_that_cannot_start_says_why_and_touches_nothing() {
    let home = Home::new();
    let mut hub = Server::ready(&home, "hub --realm realm");
    home.run(&format!("domain lighthouse --listen {}", hub.url.replace("http://", "")), "").fails("can't listen on");
    home.run("hub --listen 127.0.0.1:0", "").fails("another server is using it");
    home.run("hub --realm classic", "").fails("not a realm or a domain");
    home.run("domain realm", "").fails("is a whole realm");
    Home::new().run("hub feedback", "").fails("no hub has run here");
    hub.kill();
    home.run("hub --realm lighthouse --listen 127.0.0.1:0", "").fails("holds a game in play with other domains");
    home.run(&format!("join {}", hub.url), "").fails("can't be reached");

    let other = Home::new();
    other.write("online/hub.sqlite", "not a database, but long enough to be read as the head of one ".repeat(9));
    let before = other.files()["online/hub.sqlite"].clone();
    other.run("hub --listen 127.0.0.1:0", "").fails("has been left alone");
    assert_eq!(other.files()["online/hub.sqlite"], before);
}

#[test]
fn with_a_token_set_or_required_this_machine_needs_it_too() {
    for start in ["TOKEN=sesame hub", "hub --require-token"] {
        let home = Home::new();
        home.write("online/token", "sesame");
        let (hub, domain) =
            (Server::start(&home, start), Server::start(&home, &start.replace("hub", "domain lighthouse")));
        eventually("it says who is trusted", || hub.output().contains("and nobody else"));
        assert_has(&post(&domain.route("/newhub"), &hub.url).is(403, "error").text, "--hub");
        post(&hub.route("/mode"), "setup").is(403, "error");
        for scheme in ["Bearer", "bearer", "BEARER "] {
            let headers = format!("Authorization: {scheme} sesame\r\n");
            try_request("POST", &hub.route("/mode"), &headers, b"setup").unwrap().is(200, "text");
        }
    }
    let hub = Server::start(&Home::new(), "hub");
    eventually("it says who is trusted", || hub.output().contains("any program on this machine"));
}

#[test]
fn a_flood_is_counted_against_the_last_hop_without_its_port_and_by_ipv6_network() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm lighthouse --max-logins 1");
    let log_in = |hops: &str| {
        let headers: String = hops.split('|').map(|line| format!("X-Forwarded-For: {line}\r\n")).collect();
        try_request("GET", &hub.route("/login"), &headers, b"").unwrap().status()
    };
    for (first, same) in [
        ("198.51.100.1|192.0.2.1", "198.51.100.2, é|192.0.2.1"),
        ("192.0.2.2:1000", "192.0.2.2:2000"),
        ("192.0.2.3:1000", "::ffff:192.0.2.3"),
        ("2001:db8:0:1::1", "[2001:db8:0:1:ffff::2]:443"),
        ("2001:db8:0:2::1", "[2001:db8:0:2::2]"),
    ] {
        assert_eq!([log_in(first), log_in(same)], [200, 429], "{first}");
    }
}

#[test]
fn head_makes_no_player_and_a_port_must_be_one() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm lighthouse");
    let mut stream = TcpStream::connect(hub.url.replace("http://", "")).unwrap();
    stream.write_all(b"HEAD /login HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
    assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 405"));
    get(&hub.route("/login"));
    hub.logs("join: Traveller 1 starts");
    assert!(!get(&hub.route("/")).text.contains("Traveller 2"));
    for port in ["103400", "80x"] {
        assert_has(&home.run(&format!("join 127.0.0.1:{port}"), "").err, "is not a port");
    }
}

/// It sends requests until nothing more will go in, and then finds whether the server has hung up.
#[test]
fn a_client_that_stops_reading_is_cut_off() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm realm --max-requests 0");
    let mut stream = TcpStream::connect(hub.url.replace("http://", "")).unwrap();
    stream.set_write_timeout(Some(Duration::from_secs(90))).unwrap();
    let requests = "GET / HTTP/1.1\r\nHost: x\r\n\r\n".repeat(1000);
    let error = std::iter::repeat_with(|| stream.write_all(requests.as_bytes())).find_map(Result::err).unwrap();
    assert!(matches!(error.kind(), ErrorKind::ConnectionReset | ErrorKind::BrokenPipe), "{error}");
}
