//! `join`, against our servers and against another's.

use serde_json::json;

use super::net::{Mock, Player, Server, as_json, as_text, four_processes, get};
use crate::support::assert_has;
use crate::support::home::{Home, Live, files};

/// Follows one hint, or journeys on if there is none here. Gives the last reply.
pub(super) fn step(player: &mut Live, journeys: &mut usize) -> serde_json::Value {
    player.send("hint");
    let hint = player.send("hint");
    match hint["text"].as_str().unwrap().strip_prefix("The next step: `") {
        Some(step) => player.send(step.trim_end_matches("`.")),
        None => {
            *journeys += 1;
            player.send(&format!("journey {}", *journeys % 3 + 1))
        }
    }
}

#[test]
fn a_whole_game_is_won_with_the_hub_and_three_domains_as_four_processes() {
    let home = Home::new();
    let servers = four_processes(&home);
    let (mut player, mut journeys) = (home.open(&format!("join {} --name Wren", servers[3].url)), 0);
    assert_has(player.send("go west")["text"].as_str().unwrap(), "You");
    let end = (0..100).map(|_| step(&mut player, &mut journeys)).find(|reply| !reply["outcome"].is_null()).unwrap();
    assert_eq!([&end["outcome"], &end["score"]], [&json!("won"), &json!(3000)]);
    assert_has(
        &get(&servers[3].route("/")).text,
        "<bdi>Wren</bdi></td><td><div><div style=\"width:100%\"></div></div></td><td>3 of 3",
    );
}

#[test]
fn a_login_is_remembered_for_each_name_in_a_private_file() {
    let (host, home) = (Home::new(), Home::new());
    let hub = Server::ready(&host, "hub --realm realm");
    let join = |name: &str, lines: &str| home.run(&format!("join {} --name {name}", hub.url), lines).out;
    assert_has(&join("Wren", "e\ntake boathook\njourney 3\nreport broken hedge\nquit"), "The hub keeps your game");
    assert_has(&join("Other", "i"), "carrying nothing");
    let again = join("Wren", "i\nabandon run");
    ["Welcome back, Wren", "Frozen Lawn", "boathook (1)"].iter().for_each(|words| assert_has(&again, words));
    assert_has(&join("Wren", "i"), "carrying nothing");
    assert_has(
        &host.run("hub feedback", "").out,
        "broken hedge\n      look\n      go east\n      take boathook\n      journey 3\n",
    );
    #[cfg(unix)]
    for place in [&home, &host] {
        for name in files(&place.path("online")).keys() {
            let mode = std::os::unix::fs::MetadataExt::mode(&place.path(&format!("online/{name}")).metadata().unwrap());
            assert_eq!(mode & 0o777, 0o600, "{name}");
        }
    }
}

#[test]
fn under_another_hub_it_stays_in_its_one_domain_and_follows_journeys() {
    let hub = Mock::new(|request| match request.path() {
        "/domain/command" if request.json()["command"] == json!(["go", "east"]) => as_text(200, "$journey east"),
        "/domain/command" => as_text(200, "A foyer."),
        "/command" if request.json()["command"] == json!(["inventory"]) => {
            as_text(200, "You have:<ul><li>paper <sub>0</sub></li>")
        }
        "/command" => as_text(200, "You wander, and come back."),
        path if path.starts_with("/login") => {
            let domain = json!({ "url": format!("http://{}/domain", request.header("host")), "name": "<b>Siebel</b>", "description": "Tall." });
            as_json(200, json!({ "id": 0, "secret": "s", "domain": domain }))
        }
        _ => as_text(404, "Not found"),
    });
    let home = Home::new();
    let replies = home.run(&format!("join {} --json", hub.url), "e").objects();
    assert_eq!(replies[1]["text"], "You wander, and come back.\n\nA foyer.");
    assert_eq!([&replies[1]["place"], &replies[1]["inventory"]], [&json!("Siebel"), &json!(["paper"])]);
    assert!(
        hub.heard("/command")
            .iter()
            .any(|request| request.json() == json!({ "user": 0, "secret": "s", "command": ["journey", "east"] }))
    );
    assert_has(&home.run(&format!("join {}", hub.url), "").out, "Welcome back");
    assert_eq!(hub.heard("/login?name=tester").len(), 1);
}

#[test]
fn nothing_that_one_player_does_changes_any_reply_to_another() {
    let home = Home::new();
    let hub = Server::ready(&home, "hub --realm realm --max-requests 0");
    let lines: Vec<&str> = "go east|go west|go north|go south|take all|take all|drop all|drop it|open locker|use boathook creel|use herring cat|use key door|\
        use teacup hatch|journey 1|journey 2|journey east|look|inventory|score|region|hint|look it|praise it"
        .split('|')
        .collect();
    let play = |seed: u64| -> Vec<String> {
        let dice = std::iter::successors(Some(seed), |roll| {
            Some(roll.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407))
        });
        let mut player = Player::log_in(&hub);
        dice.skip(1).take(150).map(|roll| player.send(lines[(roll >> 33) as usize % lines.len()]).text).collect()
    };
    let alone: Vec<Vec<String>> = (0..6).map(play).collect();
    let together = std::thread::scope(|scope| {
        Vec::from_iter((0..6).map(|seed| scope.spawn(move || play(seed))))
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect::<Vec<_>>()
    });
    assert_eq!(together, alone);
    assert!(
        ["You take", "You drop", "You journey"]
            .iter()
            .all(|deed| alone.concat().iter().any(|reply| reply.starts_with(deed)))
    );
}

#[test]
fn the_screen_takes_keys_while_a_reply_is_awaited() {
    let outing = super::peers::Outing::new(|request| (request.path() == "/arrive").then(|| as_text(0, "")));
    let mut window = crate::support::window::Window::playing(&outing.home, &format!("join {}", outing.hub.url));
    insta::assert_snapshot!(window.enter("e\ntake boathook").shows("turn 2").whole_frame());
    window.enter("journey 2").shows("Waiting for a reply").press("journey 1").prompts("journey 1");
    insta::assert_snapshot!("waiting", window.text().lines().last().unwrap());
    window.press("\r");
    window
        .shows("did not answer in time")
        .shows("You journey back to Gannet Rock")
        .enter("quit")
        .is_given_back()
        .shows("The hub keeps your game");
}

#[test]
fn a_domain_may_be_invited_by_another_name_and_keeps_verbs_that_look_like_the_hubs() {
    let home = Home::new();
    let domain = Server::start(&home, "domain lighthouse");
    let hub = Server::ready(&home, &format!("hub --domain {}", domain.url.replace("127.0.0.1", "localhost")));
    assert_has(&home.run(&format!("join {}", hub.url), "n. u\nraise weight").out, "No keeper ever shifted it by hand");
}

#[test]
fn a_line_for_another_persons_domain_goes_on_as_typed_unless_it_only_mentions_an_order() {
    let hub = Mock::new(|request| match request.path() {
        path if path.starts_with("/login") => {
            let domain = json!({ "url": format!("http://{}/domain", request.header("host")), "name": "Attic" });
            as_json(200, json!({ "id": 0, "secret": "s", "domain": domain }))
        }
        _ => as_text(200, "Dust."),
    });
    let lines = "wind gramophone backwards\nput hat away\nI can't go south\nshould I go south?\n* go south";
    Home::new().run(&format!("join {}", hub.url), lines);
    let sent: Vec<_> = hub.heard("/domain/command").iter().map(|request| request.json()["command"].clone()).collect();
    assert_eq!(sent, [json!(["look"]), json!(["wind", "gramophone", "backwards"]), json!(["put", "hat", "away"])]);
}
