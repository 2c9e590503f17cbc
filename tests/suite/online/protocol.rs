//! Every route, status and content type that other people's servers and clients rely on.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::net::{Mock, Player, Server, as_json, as_text, get, post, try_request};
use crate::support::assert_has;
use crate::support::home::Home;

fn willing() -> Mock {
    Mock::new(|request| {
        as_json(200, if request.path() == "/dropped" { json!({ "room": 1 }) } else { json!({ "ok": "Fine." }) })
    })
}

/// A hub in play with two mock domains. Items 1 to 3 are the first's, and 4 and 5 the second's.
struct Class {
    hub: Server,
    mocks: [Mock; 2],
    secrets: [Value; 2],
    player: Player,
    _home: Home,
}

impl Class {
    fn new() -> Self {
        let (home, mocks) = (Home::new(), [willing(), willing()]);
        let hub = Server::start(&home, "hub");
        let items = [
            json!([{ "name": "Old Map", "verb": { "read": "X" }, "colour": 1 }, { "description": null, "depth": -4 }, { "name": "key", "depth": 1.5 }]),
            json!([{ "name": "key", "description": "Tin.", "depth": 0 }, { "name": "gem", "depth": 7 }]),
        ];
        let secrets =
            [0, 1].map(|nth| mocks[nth].register(&hub, ["First", "Second"][nth], items[nth].clone())["secret"].clone());
        post(&hub.route("/mode"), "play").is(200, "text");
        Self { player: Player::log_in(&hub), hub, mocks, secrets, _home: home }
    }

    fn call(&self, domain: usize, route: &str, mut body: Value) -> super::net::Message {
        (body["domain"], body["secret"], body["user"]) =
            (domain.into(), self.secrets[domain - 1].clone(), self.player.id.clone());
        post(&self.hub.route(route), body)
    }

    fn transfer(&self, domain: usize, item: i64, to: &str) -> u16 {
        self.call(domain, "/transfer", json!({ "item": item, "to": to })).status()
    }
}

#[test]
fn a_hub_is_set_up_by_invitation_and_then_switched_to_play() {
    let home = Home::new();
    let (hub, domain) = (Server::start(&home, "hub"), Server::start(&home, "domain lighthouse"));
    assert_eq!(get(&hub.route("/mode")).is(200, "text").text, "setup");
    get(&hub.route("/login")).is(409, "error");
    for route in ["/command", "/transfer", "/query", "/score", "/resume"] {
        post(&hub.route(route), "{}").is(409, "error");
    }
    for (word, status) in [("play", 409), ("setup", 200), ("PLAY", 400)] {
        post(&hub.route("/mode"), word).is(status, "text");
    }
    post(&hub.route("/newhub"), &hub.url).is(400, "error");
    assert_has(&post(&hub.route("/domain"), &hub.url).is(200, "text").text, "<pre>this is a hub, not a domain</pre>");
    let (rude, gone) = (Mock::new(|_| as_text(200, "hello")), willing().url.clone());
    for (url, status) in
        [(rude.url.as_str(), 424), (&gone, 424), ("lighthouse", 400), (&domain.url, 200), (&domain.url, 200)]
    {
        post(&hub.route("/domain"), url).is(status, "text");
    }
    assert_eq!(rude.heard("/newhub")[0].text, hub.url);
    post(&domain.route("/newhub"), &hub.url).is(409, "error");

    let whole = json!({ "url": rude.url, "name": "N", "description": "D", "items": [] });
    for (field, wrong) in [("url", json!(1)), ("name", json!(null)), ("description", json!([])), ("items", json!([1]))]
    {
        let mut body = whole.clone();
        body[field] = wrong;
        post(&hub.route("/register"), body).is(400, "error");
    }
    post(
        &hub.route("/register"),
        json!({ "url": rude.url, "name": "N", "description": "D".repeat(200_000), "items": [] }),
    )
    .is(413, "error");
    let reply = post(&hub.route("/register"), &whole).is(200, "json").json();
    assert!(reply["id"] == 2 && reply["items"] == json!([]) && reply["secret"].is_string());
    post(&hub.route("/register"), &whole).is(409, "error");

    for (word, status) in [("play", 200), ("play", 200), ("setup", 403)] {
        post(&hub.route("/mode"), word).is(status, "text");
    }
    assert_eq!(get(&hub.route("/mode")).text, "play");
    post(&hub.route("/register"), &whole).is(409, "error");
    post(&hub.route("/domain"), &gone).is(409, "text");

    assert_has(&Player::log_in(&hub).send("look").text, "Landing");
}

#[test]
fn a_login_arrives_first_and_a_journey_departs_and_names_the_next_domain() {
    let mut class = Class::new();
    assert!(
        class.player.id.as_u64().is_some_and(|id| id < 1 << 53 && id > 1 << 20)
            && class.player.domain == class.mocks[0].url
    );
    let prizes = json!([
        { "name": "key", "description": "Tin.", "verb": {}, "id": 4, "depth": 0 },
        { "name": "gem", "description": "It defies description.", "verb": {}, "id": 5, "depth": 2 },
    ]);
    let (user, secret) = (class.player.id.clone(), class.secrets[0].clone());
    let wanted = json!({ "secret": secret, "user": user, "from": "login", "owned": [], "carried": [], "dropped": [], "prize": prizes });
    assert_eq!(class.mocks[0].heard("/arrive")[0].json(), wanted);

    assert_eq!([class.transfer(1, 1, "inventory"), class.transfer(1, 4, "inventory")], [200, 200]);
    assert_eq!(class.player.send("journey east").is(200, "text").header("adventure-domain"), class.mocks[1].url);
    assert_eq!(class.mocks[0].heard("/depart")[0].json(), json!({ "secret": secret, "user": user }));
    let arrival = class.mocks[1].heard("/arrive")[0].json();
    let map = json!({ "name": "Old Map", "description": "It defies description.", "verb": { "read": "X" }, "id": 1 });
    assert_eq!(
        [&arrival["from"], &arrival["owned"][0]["id"], &arrival["carried"]],
        [&json!("west"), &json!(4), &json!([map])]
    );
    assert_eq!(
        arrival["prize"],
        json!([{ "name": "thing", "description": "It defies description.", "verb": {}, "id": 2, "depth": 0 }])
    );

    assert_has(&class.player.send("drop old map").text, "Old Map <sub>1</sub>");
    assert_eq!(class.mocks[1].heard("/dropped")[0].json()["item"], map);
    // The grid has two cells in its top row and none below, so north and south pass empty cells.
    assert_eq!(class.player.send("journey north").header("adventure-domain"), class.mocks[0].url);
    assert_eq!(class.player.send("journey south").header("adventure-domain"), class.mocks[1].url);
    assert_eq!(class.mocks[1].heard("/arrive")[1].json()["dropped"][0]["location"], json!({ "room": 1 }));
    class.player.send("journey first");
    let arrival = class.mocks[0].heard("/arrive")[2].json();
    assert!(arrival["from"] == "direct" && arrival["prize"].as_array().unwrap().len() == 1);
    assert_eq!(
        class.player.resume().is(200, "json").json()["domain"],
        json!({ "url": class.mocks[0].url, "name": "First", "description": "A mock." })
    );
}

#[test]
fn the_hubs_commands_are_checked_in_order_and_answered_as_text() {
    let mut class = Class::new();
    let (url, user, secret) = (class.hub.route("/command"), class.player.id.clone(), class.player.secret.clone());
    for (body, status) in [
        (json!("{"), 400),
        (json!({ "user": user, "command": ["score"] }), 400),
        (json!({ "user": user.to_string(), "secret": secret, "command": ["score"] }), 403),
        (json!({ "user": user, "secret": "guess", "command": 1 }), 403),
        (json!({ "user": user, "secret": secret, "command": [1] }), 400),
        (json!({ "user": user, "secret": secret, "command": [] }), 400),
    ] {
        post(&url, body).is(status, "error");
    }
    assert_eq!([class.transfer(1, 3, "inventory"), class.transfer(1, 4, "inventory")], [200, 200]);
    for (line, status, words) in [
        ("inventory", 200, "<ul><li>key <sub>3</sub></li>"),
        ("region", 200, "<strong>First</strong>"),
        ("score", 200, "<li>First <sub>1</sub>: 0</li>"),
        ("drop", 200, "Drop what?"),
        ("drop hat", 200, "no <q>hat</q>"),
        ("drop key", 200, "<sub>4</sub>"),
        ("drop 4", 200, "You drop the key <sub>4</sub>"),
        ("journey up", 403, "is not north"),
    ] {
        let reply = class.player.send(line);
        assert_has(&reply.is(status, "text").text, words);
        assert_eq!(reply.header("access-control-allow-origin"), "");
    }
    assert_has(
        &post(&url, json!({ "user": user, "secret": secret, "command": ["dance"] })).is(200, "text").text,
        "does not know",
    );
    assert_eq!(
        [post(&class.hub.route("/login"), "").status(), try_request("OPTIONS", &url, "", b"").unwrap().status()],
        [405, 405]
    );
}

#[test]
fn a_transfer_is_allowed_by_who_owns_the_item_and_where_it_is() {
    let class = Class::new();
    for (domain, item, to, status) in [
        (2, 1, "inventory", 403),
        (2, 1, "attic", 403),
        (1, 1, "attic", 200),
        (1, 1, "attic", 200),
        (2, 1, "inventory", 403),
        (1, 4, "attic", 200),
        (1, 4, "cellar", 403),
        (1, 4, "inventory", 200),
        (1, 4, "inventory", 409),
        (1, 4, "gone", 403),
        (2, 4, "gone", 200),
        (2, 5, "inventory", 200),
        (1, 99, "inventory", 400),
    ] {
        assert_eq!(class.transfer(domain, item, to), status, "{domain} moves {item} to {to}");
    }
    let deep = (0..120).fold(json!(1), |inner, _| json!([inner]));
    class.call(1, "/transfer", json!({ "item": 1, "to": deep })).is(413, "error");
    let query = |domain, body| class.call(domain, "/query", body).is(200, "json").json();
    assert_eq!([1, 2].map(|domain| query(domain, json!({ "location": "attic" }))), [json!([1]), json!([])]);
    assert_eq!(
        [
            query(1, json!({ "location": "inventory" })),
            query(2, json!({ "depth": 0 })),
            query(1, json!({ "depth": 0 }))
        ],
        [json!([5]), json!([2]), json!([])]
    );
    for body in [json!({}), json!({ "location": null }), json!({ "location": 1, "depth": 1 }), json!({ "depth": "1" })]
    {
        class.call(1, "/query", body).is(400, "error");
    }
}

#[test]
fn a_score_only_rises_and_a_domain_must_prove_itself() {
    let mut class = Class::new();
    for (score, status) in [
        (json!(0.25), 200),
        (json!("0.25"), 200),
        (json!(0.2), 409),
        (json!(1.006), 400),
        (json!(-0.0001), 400),
        (json!("NaN"), 400),
        (json!(1.005), 200),
    ] {
        class.call(1, "/score", json!({ "score": score })).is(status, if status == 200 { "json" } else { "error" });
    }
    assert_has(&class.player.send("score").text, "1.005, finished");
    let (user, secret) = (&class.player.id, &class.secrets[0]);
    for route in ["/transfer", "/query", "/score"] {
        for (body, status) in [
            (json!([]), 400),
            (json!({ "domain": 1, "user": user }), 400),
            (json!({ "domain": 2, "secret": secret, "user": user }), 403),
            (json!({ "domain": "1", "secret": secret, "user": user }), 403),
            (json!({ "domain": 1, "secret": secret, "user": 0 }), 400),
        ] {
            post(&class.hub.route(route), body).is(status, "error");
        }
    }
}

/// As the protocol's practice hub does: ids from 0, no taking out of the inventory, and here no `/score` either.
#[test]
fn our_domain_works_under_a_practice_hub() {
    let held = Arc::new(Mutex::new(Vec::<Value>::new()));
    let inventory = Arc::clone(&held);
    let hub = Mock::new(move |request| match request.path() {
        "/register" => as_json(
            200,
            json!({ "id": 731, "items": Vec::from_iter(0..request.json()["items"].as_array().unwrap().len()), "secret": "s" }),
        ),
        "/transfer" if request.json()["to"] == "inventory" => {
            inventory.lock().unwrap().push(request.json()["item"].clone());
            as_json(200, json!({ "ok": "Moved." }))
        }
        "/transfer" => as_json(403, json!({ "error": "No." })),
        "/query" => as_json(200, inventory.lock().unwrap().clone().into()),
        _ => as_text(404, "Not found"),
    });
    let home = Home::new();
    let domain = Server::start(&home, "domain lighthouse");
    let call = |route: &str, body: Value| {
        let reply = post(&domain.route(route), body);
        assert_eq!(reply.header("access-control-allow-origin"), "*");
        reply
    };
    let say = |line: &str| call("/command", json!({ "user": 0, "command": line.split(' ').collect::<Vec<_>>() }));
    post(&domain.route("/newhub"), &hub.url).is(200, "json");
    let registered = hub.heard("/register")[0].json();
    assert!(
        registered["url"] == domain.url
            && registered["items"][4]["depth"] == 0
            && registered["items"][0]["verb"]["wave"].is_string()
    );
    assert_has(&say("look").is(200, "text").text, "journey to this domain");

    let cake = json!({ "id": 90, "name": "Fruit_Cake", "description": null, "verb": { "eat": "<em>Yum</em>", "rub": "$journey 001" } });
    let prize = json!({ "id": 91, "name": "gem", "description": "Red.", "verb": {}, "depth": 0 });
    let lost = json!({ "id": 92, "name": "hat", "location": { "error": 1 } });
    for route in ["/arrive", "/depart", "/dropped"] {
        call(route, json!({ "secret": "guess", "user": 0, "item": cake })).is(403, "error");
    }
    call(
        "/arrive",
        json!({ "secret": "s", "user": 0, "owned": [], "carried": [cake], "dropped": [lost], "prize": [prize] }),
    )
    .is(200, "json");
    assert_eq!(
        [say("eat fruit cake").text, say("rub 90").text, say("go west").text],
        ["<em>Yum</em>", "$journey 001", "$journey west"]
    );
    for (line, words) in [
        ("look", "hat <sub>92</sub>"),
        ("go east", "boathook <sub>0</sub>"),
        ("take 0", "You take"),
        ("open locker", "gem <sub>91</sub>"),
        ("take sword", "<q>sword</q>"),
        ("frobnicate", "don't know"),
        ("go up", "can't go"),
        ("go west", "Landing"),
        ("use boathook creel", "herring"),
        ("go north", "Kitchen"),
        ("use herring cat", "matches"),
        ("look herring", "eager"),
    ] {
        assert_has(&say(line).is(200, "text").text, words);
    }
    assert_eq!(*held.lock().unwrap(), [0, 1, 2]);
    assert_eq!(hub.heard("/score")[0].json(), json!({ "domain": 731, "secret": "s", "user": 0, "score": 0.1 }));
    assert_eq!(call("/dropped", json!({ "secret": "s", "user": 0, "item": cake })).is(200, "json").json(), "Kitchen");
    assert!(say("look").text.contains("Fruit_Cake <sub>90</sub>") && say("eat 90").text == "<em>Yum</em>");
    call("/command", json!({ "user": 0, "command": [] })).is(200, "text");
    call("/depart", json!({ "secret": "s", "user": 0 })).is(200, "json");
    say("look").is(409, "text");
    assert_eq!([call("/nothing", json!({})).status(), get(&domain.route("/command")).status()], [404, 405]);

    // The hub gives the same ids again, so the visit is kept.
    post(&domain.route("/newhub"), &hub.url).is(200, "json");
    assert_has(&say("look").text, "You have left this domain");
}
