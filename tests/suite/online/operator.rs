//! What an operator can see and mend: the log, backups, and domains that restart or move.

use std::os::unix::fs::MetadataExt;

use serde_json::json;

use super::net::{Player, Server, four_processes, post};
use crate::support::assert_has;
use crate::support::home::Home;
use crate::support::window::eventually;

#[test]
fn each_join_departure_and_failed_call_has_a_line_with_its_cause() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    let mut player = Player::log_in(&servers[3]);
    servers[1].kill();
    player.send("journey 2 / journey 1");
    let hub = &servers[3];
    hub.logs(&format!("join: domain 1 (Gannet Rock), at {}", servers[0].url));
    hub.logs("join: Traveller 1 starts in domain 1 (Gannet Rock)");
    hub.logs("departure: Traveller 1 leaves domain 1 (Gannet Rock) for domain 2");
    hub.logs(&format!("at {}, can't be reached", servers[1].url));
    servers[3].kill();
    player.send("go east / take boathook");
    servers[0].logs("departure: a player has left");
    servers[0].logs(&format!("failed: /transfer: the hub at {} can't be reached", servers[3].url));
    let logs = servers[0].log() + &servers[3].log();
    assert!(!logs.contains(&player.id.to_string()), "{logs}");
    assert!(logs.split(|c: char| !c.is_ascii_hexdigit()).all(|word| word.len() < 16), "{logs}");
}

#[test]
fn a_new_player_starts_in_a_domain_that_answers() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    servers[0].kill();
    for _ in 0..2 {
        let mut player = Player::log_in(&servers[3]);
        assert_eq!(player.domain, servers[1].url);
        assert_eq!(player.send("score").text.matches("<li>").count(), 1);
    }
    servers[3].logs("Traveller 2 starts");
    assert_eq!(servers[3].log().matches("failed: /arrive").count(), 1);
}

#[test]
fn a_backup_of_a_busy_hub_is_whole_and_private_and_ctrl_c_leaves_one_file() {
    let (home, copy) = (Home::new(), Home::new());
    let mut hub = Server::ready(&home, "hub --realm realm --max-requests 0");
    let (mut player, mut busy) = (Player::log_in(&hub), Player::log_in(&hub));
    player.send("go east / take boathook");
    std::thread::scope(|scope| {
        let backup = scope.spawn(|| [(); 2].map(|()| home.run("hub backup copy.sqlite", "").code));
        while !backup.is_finished() {
            busy.send("journey east");
        }
        assert_eq!(backup.join().unwrap(), [0, 0]);
    });
    assert_eq!(home.path("copy.sqlite").metadata().unwrap().mode() & 0o777, 0o600);
    home.run("hub backup online/hub.sqlite", "").fails("the servers' own");
    home.write("letter.txt", "Dear Wren");
    home.run("hub backup letter.txt", "").fails("is not an earlier backup");
    home.run("hub backup nowhere/copy", "").fails("can't write a backup");
    home.run("hub backup copy --domain atlantis", "").fails("nothing to back up");
    assert!(hub.interrupt() && !home.path("online/hub.sqlite-wal").exists());
    for file in ["copy.sqlite", "online/hub.sqlite"] {
        copy.write("online/hub.sqlite", &home.files()[file]);
        let mut restored = Server::ready(&copy, "hub");
        let body = json!({ "user": player.id, "secret": player.secret, "command": ["inventory"] });
        assert_has(&post(&restored.route("/command"), body).text, "boathook");
        assert!(restored.interrupt());
    }
}

#[test]
fn a_domain_is_given_a_new_address_in_play_and_nothing_is_lost() {
    let home = Home::new();
    let mut servers = four_processes(&home);
    let (hub, mut player) = (servers[3].url.clone(), home.open(&format!("join {}", servers[3].url)));
    player.send("e. take boathook. w. use boathook on creel");
    servers[0].kill();
    let moved = Server::start(&home, "domain lighthouse");
    let invite = |rest: &str| home.run(&format!("hub invite {rest} --hub {hub}"), "");
    invite(&moved.url).fails("--as NUMBER");
    invite(&format!("{} --as 9", moved.url)).fails("There is no domain");
    invite(&format!("{} --as 2", moved.url)).fails("its items are not those of domain 2");
    invite(&format!("{} --as 1", servers[1].url)).fails("that URL belongs to domain 2");
    assert_has(&invite(&format!("{} --as 1", moved.url)).out, "has registered");
    let reply = player.send("n. feed cat");
    assert!(reply["ok"] == true && reply["score"].as_i64() > Some(0), "{reply}");
    servers[3].restart(&home);
    assert_eq!(Player::log_in(&servers[3]).domain, moved.url);
}

#[test]
fn a_domain_that_is_moved_to_another_hub_has_its_visits_back_when_it_returns() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let domain = Server::start(&home, "domain lighthouse");
    let hub = Server::ready(&home, &format!("hub --domain {}", domain.url));
    let mut player = Player::log_in(&hub);
    player.send("go east");
    for _ in 0..2 {
        let other = Server::start(&elsewhere, "hub");
        post(&domain.route("/newhub"), &other.url).is(200, "json");
        assert_has(&player.send("look").text, "You have to journey");
        post(&hub.route("/domain"), &domain.url).is(200, "text");
        assert_has(&player.send("look").text, "Boathouse");
        drop(other);
        std::fs::remove_dir_all(elsewhere.path("online")).unwrap();
    }
}

#[test]
fn a_domain_that_is_served_apart_is_stopped_and_backed_up_too() {
    let home = Home::new();
    let mut domain = Server::start(&home, "domain lighthouse");
    eventually("it is waiting", || domain.output().contains("waiting for a hub"));
    assert!(domain.interrupt());
    assert_eq!(home.run("hub backup copy --domain lighthouse", "").code, 0);
}
