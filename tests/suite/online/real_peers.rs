//! Habits of other people's real servers, each taught to a mock.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use serde_json::{Value, json};

use super::net::{Mock, Player, Server, as_json, as_text, post, try_request};
use super::peers::Outing;
use crate::support::assert_has;
use crate::support::home::Home;
use crate::support::window::eventually;

fn commands(mock: &Mock) -> Vec<String> {
    let line = |words: Value| serde_json::from_value::<Vec<String>>(words).unwrap().join(" ");
    mock.heard("/command").iter().map(|request| line(request.json()["command"].clone())).collect()
}

fn arrivals(mock: &Mock) -> Vec<Value> {
    mock.heard("/arrive").iter().map(|request| request.json()["from"].clone()).collect()
}

#[test]
fn a_prize_that_one_host_puts_in_a_room_is_still_in_the_other_until_it_is_taken() {
    let home = Home::new();
    let (hub, mocks) = (Server::start(&home, "hub"), [(); 3].map(|()| Mock::new(|_| as_json(200, json!({})))));
    let items = [json!([]), json!([]), json!([{ "name": "key", "depth": 0 }])];
    let known = [0, 1, 2].map(|nth| mocks[nth].register(&hub, "Mock", items[nth].clone()));
    post(&hub.route("/mode"), "play");
    let mut player = Player::log_in(&hub);
    let user = player.id.clone();
    let transfer = |nth: usize, to: &str| {
        let body = json!({ "domain": nth + 1, "secret": known[nth]["secret"], "user": user, "item": 1, "to": to });
        post(&hub.route("/transfer"), body).status()
    };
    let mut visit = |nth: usize| {
        player.send(&format!("journey {}", nth + 1));
        let arrival = mocks[nth].heard("/arrive").pop().unwrap().json();
        json!([arrival["prize"][0]["id"], arrival["dropped"][0]["location"], arrival["carried"][0]["id"]])
    };
    assert_eq!((transfer(0, "attic"), visit(1)), (200, json!([1, null, null])));
    assert_eq!((transfer(1, "cellar"), visit(0)), (200, json!([null, "attic", null])));
    assert_eq!((transfer(0, "inventory"), visit(1)), (200, json!([null, null, 1])));
}

#[test]
fn login_is_sent_once_and_an_arrival_is_sent_again_only_in_doubt() {
    let (home, is_broken) = (Home::new(), Arc::new(AtomicBool::new(false)));
    let breaks = Arc::clone(&is_broken);
    let mock = Mock::new(move |_| as_text(if breaks.load(Ordering::SeqCst) { 500 } else { 200 }, "A room."));
    let mut hub = Server::start(&home, "hub");
    mock.register(&hub, "Forgetful", json!([]));
    post(&hub.route("/mode"), "play");
    let join = |hub: &Server, lines: &str| home.run(&format!("join {}", hub.url), lines).out;
    join(&hub, "look");
    hub.restart(&home);
    assert_has(&join(&hub, "look"), "Welcome back");
    assert_eq!(arrivals(&mock), ["login"]);
    is_broken.store(true, Ordering::SeqCst);
    let mut player = Player::log_in(&hub);
    is_broken.store(false, Ordering::SeqCst);
    player.resume();
    player.resume();
    assert_eq!(arrivals(&mock), ["login", "login", "direct"]);
}

#[test]
fn a_word_is_kept_for_the_prompt_only_when_it_stands_alone_or_names_a_help_topic() {
    let outing = Outing::new(|_| None);
    let sent = "play piano|start engine|begin exam|tell about dragon|hint door|type the password|type 1234|list files|\
        stop clock|help guard|score goal|abandon ship";
    let kept = "play|start|stop|help|help take|score|what is my score|help guard?|stop playing";
    let lines =
        format!("journey 2\n{}\nnorth. stop clock, then south\n{}", sent.replace('|', "\n"), kept.replace('|', "\n"));
    assert_has(&outing.home.run(&format!("join {}", outing.hub.url), lines).out, "Picks up an item");
    assert_eq!(commands(&outing.mock).join("|"), format!("look|{sent}|go north|stop clock|go south"));
}

/// It has a brass key and a lamp, and takes a command of two words at most: by id, or else by one word of a name.
fn terse_domain(by_id: bool) -> Outing {
    let known = Arc::new(OnceLock::<(String, Value)>::new());
    let told = Arc::clone(&known);
    let quirk = move |request: &super::net::Message| {
        let (body, (hub, own)) = (Some(request).filter(|it| it.path() == "/command")?.json(), told.get()?);
        let [key, lamp] = [0, 1].map(|nth| own["items"][nth].to_string());
        let words: Vec<String> = serde_json::from_value(body["command"].clone()).unwrap();
        let names = if by_id { [key.as_str(), &lamp] } else { ["key", "lamp"] };
        Some(match &words[..] {
            [_] => as_text(
                200,
                &format!("A shed.\nThere is a brass key <sub>{key}</sub> here.<br>A lamp <sub>(ID: {lamp})</sub>"),
            ),
            [verb, name]
                if verb == "take"
                    && let Some(nth) = names.iter().position(|own| own == name) =>
            {
                let transfer = json!({ "domain": own["id"], "secret": own["secret"], "user": body["user"], "item": own["items"][nth], "to": "inventory" });
                post(&format!("{hub}/transfer"), transfer);
                as_text(200, "Taken.")
            }
            _ => as_text(200, "Eh?"),
        })
    };
    let outing = Outing::with_items(json!([{ "name": "brass key" }, { "name": "lamp" }]), quirk);
    known.set((outing.hub.url.clone(), outing.registered.clone())).unwrap();
    outing
}

#[test]
fn take_all_and_names_of_two_words_are_sent_as_the_ids_that_were_shown() {
    for (by_id, line, held) in [
        (true, "take all", json!(["brass key", "lamp"])),
        (true, "take the brass key", json!(["brass key"])),
        (false, "take everything", json!(["brass key", "lamp"])),
    ] {
        let outing = terse_domain(by_id);
        let mut player = outing.home.open(&format!("join {}", outing.hub.url));
        player.send("journey 2");
        let reply = player.send(line);
        assert!(reply["inventory"] == held && !reply["text"].as_str().unwrap().contains("Eh?"), "{line}: {reply}");
        player.send("use brass key on door");
        assert_eq!(commands(&outing.mock).pop().unwrap(), format!("use {} door", outing.registered["items"][0]));
    }
}

/// It registers through a proxy, with no token, under the `host` name. It keeps its secret in memory, where the test can wipe it.
fn remote_domain(host: &'static str, memory: Arc<Mutex<Value>>) -> Mock {
    Mock::new(move |request| match request.path() {
        "/newhub" => {
            let url = format!("http://{}", request.header("host").replace("127.0.0.1", host));
            let body =
                json!({ "url": url, "name": "Far", "description": "", "items": [{ "name": "key" }] }).to_string();
            let reply = try_request(
                "POST",
                &format!("{}/register", request.text),
                "X-Forwarded-For: 192.0.2.1\r\n",
                body.as_bytes(),
            );
            let reply = reply.unwrap().json();
            *memory.lock().unwrap() = reply.clone();
            as_json(200, if reply["error"].is_string() { reply } else { json!({ "ok": "Joined." }) })
        }
        "/arrive" if request.json()["secret"] != memory.lock().unwrap()["secret"] => as_text(403, "Who?"),
        _ => as_text(200, "A room."),
    })
}

#[test]
fn a_domain_that_has_forgotten_everything_is_invited_again_and_keeps_its_ids() {
    let (home, memory) = (Home::new(), Arc::new(Mutex::new(Value::Null)));
    let mock = remote_domain("127.0.0.1", Arc::clone(&memory));
    let hub = Server::ready(&home, &format!("hub --domain {}", mock.url));
    let (mut still, mut travelling) = (Player::log_in(&hub), Player::log_in(&hub));
    let before = std::mem::take(&mut *memory.lock().unwrap());
    assert_has(&travelling.send("journey east").text, "status 403");
    assert_eq!(
        home.run(&format!("hub invite {} --hub {}", mock.url, hub.url), "").out,
        format!("{}: Joined.\n", mock.url)
    );
    assert_eq!(*memory.lock().unwrap(), before);
    still.send("inventory / inventory");
    assert_eq!(travelling.resume().header("adventure-result"), "");
    assert_eq!(arrivals(&mock), ["login", "login", "west", "direct", "direct"]);
}

#[test]
fn a_remote_domain_that_calls_itself_by_another_name_is_told_which_to_invite() {
    let (home, mock) = (Home::new(), remote_domain("localhost", Arc::default()));
    let hub = Server::start(&home, &format!("hub --domain {}", mock.url));
    let own = mock.url.replace("127.0.0.1", "localhost");
    let advice = format!("it calls itself {own}, which was not invited; invite that URL instead");
    eventually("both are named", || {
        hub.output().lines().any(|line| line.contains(&mock.url) && line.contains(&advice))
    });
}
