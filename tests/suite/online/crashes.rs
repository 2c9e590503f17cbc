//! `kill -9` of a hub or a domain, at chosen moments and at random ones.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use super::client::step;
use super::net::{Player, Server, four_processes, post};
use crate::support::home::{Home, files};
use crate::support::{assert_has, project};

fn ids(markup: &str) -> Vec<u32> {
    markup.split("<sub>").skip(1).filter_map(|rest| rest.split('<').next()?.parse().ok()).collect()
}

/// The boathook and the teacup are carried about between the first places of two domains.
#[test]
fn killing_any_server_at_any_moment_loses_no_acknowledged_action_and_no_item() {
    const ROUND: [&str; 8] = ["drop 1", "journey 2", "drop 8", "take 8", "journey 1", "take 1", "drop all", "take all"];
    let home = Home::new();
    let mut servers = four_processes(&home);
    let mut players: Vec<Player> = (0..4).map(|_| Player::log_in(&servers[3])).collect();
    for player in &mut players {
        player.send("go east / take boathook / journey 2 / take teacup / journey 1");
    }
    let mut cut_at = BTreeSet::new();
    for kill in 0..45 {
        let victim = [3, 0, 3, 1, 3][kill % 5];
        // Each plays until a command fails, and knows what it was last told that it holds.
        let play = |player: &mut Player| {
            let mut held = BTreeSet::from([1, 8]);
            for line in ROUND.iter().cycle() {
                match player.try_send(line).filter(|reply| {
                    reply.header("adventure-result") == "acted" && !reply.text.contains("can't be reached")
                }) {
                    Some(reply) if line.starts_with("drop") => held.retain(|id| !ids(&reply.text).contains(id)),
                    Some(reply) if line.starts_with("take") => held.extend(ids(&reply.text)),
                    Some(_) => {}
                    None => return (held, *line),
                }
            }
            unreachable!()
        };
        let results: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> = players.iter_mut().map(|player| scope.spawn(move || play(player))).collect();
            std::thread::sleep(Duration::from_micros(kill as u64 * 7919 % 60_000));
            servers[victim].kill();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        servers[victim].restart(&home);
        for (player, (held, unanswered)) in players.iter_mut().zip(results) {
            cut_at.insert(unanswered);
            player.resume().is(200, "json");
            // A domain tells the hub anything that it still owes before it answers.
            let lying = ["journey 2 / look", "journey 1 / look"].map(|lines| ids(&player.send(lines).text)).concat();
            let now = ids(&player.send("inventory").text);
            let mut everywhere = [now.clone(), lying].concat();
            everywhere.sort_unstable();
            assert_eq!(everywhere, [1, 8], "kill {kill}, during `{unanswered}`");
            // Only what the unanswered command was moving may be in either place.
            let is_settled = |id: &u32| {
                !["drop all", "take all", &format!("drop {id}"), &format!("take {id}")].contains(&unanswered)
            };
            assert!(
                [1, 8].iter().filter(|id| is_settled(id)).all(|id| held.contains(id) == now.contains(id)),
                "kill {kill}, during `{unanswered}`"
            );
            player.send("journey 2 / take all / journey 1 / take all");
        }
    }
    assert!(
        ["drop", "take", "journey"].iter().all(|verb| cut_at.iter().any(|line| line.starts_with(verb))),
        "{cut_at:?}"
    );
}

#[test]
fn a_take_that_the_hub_missed_is_delivered_and_a_drop_that_it_missed_is_undone() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    let mut player = Player::log_in(&servers[3]);
    player.send("go east");
    servers[3].kill();
    assert_has(&player.send("take boathook").text, "It will hear of this");
    assert_has(&player.send("look").text, "nothing was done");
    servers[0].restart(&home);
    servers[3].restart(&home);
    assert_eq!([ids(&player.send("look").text), ids(&player.send("inventory").text)], [vec![], vec![1]]);

    // What the domain has heard if the hub dies between its call and its commit.
    let stored =
        [&home.files()["online/domain-lighthouse.sqlite-wal"][..], &home.files()["online/domain-lighthouse.sqlite"]]
            .concat();
    let stored = String::from_utf8_lossy(&stored);
    let secret = &stored.split("\"secret\":\"").nth(1).unwrap()[..32];
    post(
        &servers[0].route("/dropped"),
        json!({ "secret": secret, "user": player.id, "item": { "id": 1, "name": "boathook" } }),
    )
    .is(200, "json");
    assert_eq!([ids(&player.send("look").text), ids(&player.send("inventory").text)], [vec![], vec![1]]);
}

#[test]
fn an_item_used_up_while_the_hub_was_down_does_not_come_back() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    let mut player = Player::log_in(&servers[3]);
    player.send("go east / take boathook / go west / use boathook creel / go north");
    servers[3].kill();
    player.send("feed cat");
    servers[3].restart(&home);
    assert_eq!(player.send("drop herring / take herring").header("adventure-result"), "refused");
    assert_eq!(ids(&player.send("look").text), [0; 0]);
    assert_eq!(ids(&player.send("inventory").text), [1, 3]);
}

#[test]
fn a_game_through_join_is_won_though_a_server_is_restarted_every_few_steps() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    let (mut player, mut journeys) = (home.open(&format!("join {}", servers[3].url)), 0);
    let won = (0..200).any(|nth| {
        if nth % 3 == 0 {
            servers[nth / 3 % 4].kill();
            // It may be answered, refused or lost, but it must do no harm.
            player.send(["journey 2", "drop all", "look"][nth / 3 % 3]);
            servers[nth / 3 % 4].restart(&home);
            player.send("take all");
        }
        step(&mut player, &mut journeys)["outcome"] == "won"
    });
    assert!(won);
}

/// `tests/formats/1-online` is the data folder of a hub with its realm, and of one player. It must never be rewritten.
#[test]
fn a_database_and_a_login_in_format_1_open_whole() {
    let home = Home::new();
    let sample = files(&project("tests/formats/1-online"));
    sample.iter().for_each(|(path, bytes)| home.write(path, bytes));
    assert_has(&home.run("hub feedback", "").out, "the cat");
    let hub = Server::ready(&home, "hub");
    let login: serde_json::Value =
        serde_json::from_slice(sample.iter().find(|(path, _)| path.contains("login-")).unwrap().1).unwrap();
    // A login is filed under its hub's address, which here is new.
    home.run(&format!("join {}", hub.url), "");
    let (path, _) =
        home.files().into_iter().find(|(path, _)| path.contains("login-") && !sample.contains_key(path)).unwrap();
    home.write(&path, login.to_string());
    let played = home.run(&format!("join {}", hub.url), "i\njourney 1").out;
    ["Welcome back", "Front Steps", "teacup (8)", "Boathouse", "In the locker"]
        .iter()
        .for_each(|words| assert_has(&played, words));
}
