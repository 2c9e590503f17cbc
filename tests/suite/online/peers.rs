//! Other people's domains, misbehaving in each way that real ones do, as a player of `join` meets them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use serde_json::{Value, json};

use super::net::{Canned, Message, Mock, Player, Server, as_json, as_text, post};
use crate::support::assert_has;
use crate::support::home::{Home, Live};
use crate::support::window::eventually;

/// A hub whose first domain is the lighthouse and whose second is a mock, and a player with the boathook.
pub(super) struct Outing {
    pub(super) hub: Server,
    pub(super) mock: Mock,
    pub(super) home: Home,
    pub(super) registered: Value,
    _lighthouse: Server,
}

impl Outing {
    /// What `quirk` does not answer is answered well.
    pub(super) fn new(quirk: impl Fn(&Message) -> Option<Canned> + Send + Sync + 'static) -> Self {
        Self::with_items(json!([{ "name": "Rusty Old-Key" }]), quirk)
    }

    pub(super) fn with_items(items: Value, quirk: impl Fn(&Message) -> Option<Canned> + Send + Sync + 'static) -> Self {
        let home = Home::new();
        let (hub, lighthouse) = (Server::start(&home, "hub"), Server::start(&home, "domain lighthouse"));
        let usual = |request: &Message| {
            if request.path() == "/command" { as_text(200, "A bare room.") } else { as_json(200, json!("room")) }
        };
        let mock = Mock::new(move |request| quirk(request).unwrap_or_else(|| usual(request)));
        post(&hub.route("/domain"), &lighthouse.url);
        let registered = mock.register(&hub, "Odd", items);
        post(&hub.route("/mode"), "play");
        Self { hub, mock, home, registered, _lighthouse: lighthouse }
    }

    fn player(&self) -> Live {
        let mut player = self.home.open(&format!("join {}", self.hub.url));
        player.send("e. take boathook");
        player
    }
}

#[track_caller]
fn says(player: &mut Live, line: &str, words: &str) {
    assert_has(player.send(line)["text"].as_str().unwrap(), words);
}

#[track_caller]
fn gets_away(mut player: Live) {
    let home = player.send("journey 1");
    assert_eq!((&home["place"], &home["inventory"][0]), (&json!("Boathouse"), &json!("boathook")), "{home}");
}

pub(super) fn at(route: &'static str, reply: Canned) -> impl Fn(&Message) -> Option<Canned> {
    move |request| (request.path() == route).then(|| reply.clone())
}

#[test]
fn any_reply_to_a_command_becomes_a_plain_message() {
    for (reply, words) in [
        (as_text(500, "<h1>Traceback</h1>"), "The domain failed on that command (status 500)"),
        (as_json(200, json!("A <em>quoted</em> room.")), "A quoted room."),
        (as_json(200, json!({ "message": "A wrapped room." })), "A wrapped room."),
        (as_json(400, json!({ "error": "No such verb" })), "The domain says: No such verb"),
        (as_text(200, "an old map <sub>(ID: 7)</sub>\u{1b}[2J <ul><li>left"), "an old map (ID: 7)[2J\n- left"),
        (as_text(200, ""), "There is no reply"),
        (as_text(302, ""), "status 302"),
        (as_text(200, &"x".repeat(2 << 20)), "broken or too large"),
        (as_text(200, "$journey 2"), "keep passing you on"),
    ] {
        let outing = Outing::new(at("/command", reply));
        let mut player = outing.player();
        says(&mut player, "journey 2", words);
        assert!(outing.mock.heard("/elsewhere").is_empty());
        gets_away(player);
    }
}

#[test]
fn a_domain_cannot_keep_a_player_or_lose_their_things() {
    for (route, reply, line, words) in [
        ("/depart", as_text(404, "Not found"), "look", "A bare room."),
        ("/dropped", as_json(400, json!({ "error": "Not mine" })), "drop boathook", "so you keep the boathook"),
        ("/dropped", as_json(200, json!({ "error": "Not mine" })), "drop boathook", "so you keep the boathook"),
        ("/dropped", as_text(200, "room"), "drop boathook", "so you keep the boathook"),
        ("/arrive", as_text(500, "KeyError"), "journey 2", "would not let you in (status 500)"),
    ] {
        let outing = Outing::new(at(route, reply));
        let mut player = outing.player();
        player.send("journey 2");
        says(&mut player, line, words);
        gets_away(player);
    }
}

#[test]
fn a_domain_that_refuses_every_return_or_ignores_a_departure_can_still_be_played() {
    let arrivals = AtomicUsize::new(0);
    let outing = Outing::new(move |request| {
        (request.path() == "/arrive" && arrivals.fetch_add(1, Ordering::SeqCst) > 0).then(|| as_text(409, "Again?"))
    });
    let mut player = outing.player();
    says(&mut player, "journey 2. journey 1. journey 2", "would not let you in (status 409)");
    says(&mut player, "look", "A bare room.");
    gets_away(player);
}

#[test]
fn odd_exits_and_names_reach_a_domain_as_its_usual_client_would_send_them() {
    let outing = Outing::new(|_| None);
    let mut player = outing.player();
    player.send("journey 2. go left. forward. Use the Rusty Old-Key on a door. tell the guard about 12");
    let sent: Vec<Value> =
        outing.mock.heard("/command").iter().map(|request| request.json()["command"].clone()).collect();
    assert_eq!(
        sent,
        [
            json!(["look"]),
            json!(["go", "left"]),
            json!(["forward"]),
            json!(["use", "rusty", "old-key", "door"]),
            json!(["tell", "guard", "12"])
        ]
    );
    assert!(outing.mock.heard("/command").iter().all(|request| request.json().get("secret").is_none()));
}

#[test]
fn a_domain_may_call_back_many_times_and_its_muddles_stay_its_own() {
    let known = Arc::new(OnceLock::<(String, Value)>::new());
    let told = Arc::clone(&known);
    // It has one state for everybody, so only the first to arrive is given the key.
    let arrivals = AtomicUsize::new(0);
    let outing = Outing::new(move |request| {
        let (hub, own) = told.get().filter(|_| request.path() == "/arrive" && request.json()["from"].is_string())?;
        let mut body = json!({ "domain": own["id"], "secret": own["secret"], "user": request.json()["user"], "depth": 0, "item": own["items"][0], "to": "inventory" });
        let answered = (0..16).filter(|_| post(&format!("{hub}/query"), &body).status() == 200).count();
        body["item"] = if arrivals.fetch_add(1, Ordering::SeqCst) == 0 { body["item"].clone() } else { json!(-1) };
        post(&format!("{hub}/transfer"), &body);
        Some(as_json(if answered == 16 { 200 } else { 500 }, json!({})))
    });
    known.set((outing.hub.url.clone(), outing.registered.clone())).unwrap();
    let mut player = outing.player();
    assert_eq!(player.send("journey 2")["inventory"], json!(["boathook", "Rusty Old-Key"]));
    assert_has(&Player::log_in(&outing.hub).send("journey 2 / inventory").text, "carrying nothing");
    says(&mut player, "journey 1. drop the rusty old-key. take rusty old-key", "You take the Rusty Old-Key");
}

#[test]
fn a_domain_that_hangs_holds_up_nobody_else() {
    let outing = Outing::new(|request| (request.path() != "/depart").then(|| as_text(0, "")));
    let mut stuck: Vec<Player> = (0..20).map(|_| Player::log_in(&outing.hub)).collect();
    let mut free = Player::log_in(&outing.hub);
    std::thread::scope(|scope| {
        let waiting: Vec<_> = stuck.iter_mut().map(|player| scope.spawn(|| player.send("journey 2").text)).collect();
        eventually("all are waiting", || outing.mock.heard("/arrive").len() == 20);
        assert_has(&free.send("go east / take boathook / drop boathook / journey 1 / look").text, "boathook");
        assert!(waiting.iter().any(|thread| !thread.is_finished()), "the others had to time out first");
        waiting.into_iter().for_each(|thread| assert_has(&thread.join().unwrap(), "did not answer in time"));
    });
    let mut player = outing.player();
    says(&mut player, "journey 2", "You have all your things");
    says(&mut player, "drop boathook", "so you keep the boathook");
    gets_away(player);
}

#[test]
fn a_domain_that_is_gone_can_be_left() {
    let outing = Outing::new(|_| None);
    let mut player = outing.player();
    player.send("journey 2");
    drop(outing.mock);
    eventually("the mock has gone", || {
        player.send("look")["text"].as_str().unwrap().contains("This domain can't be reached")
    });
    gets_away(player);
}
