//! Writing domains: the guide's example, broken in each way that `check` must catch.

use mini_adventure::{Outcome, World};

use crate::support::game::Game;
use crate::support::home::Home;
use crate::support::{assert_has, project};

fn belfry() -> String {
    let guide = std::fs::read_to_string(project("docs/writing-domains.md")).unwrap();
    guide.split("```").nth(1).unwrap().strip_prefix("toml").unwrap().to_owned()
}

fn changed(mut text: String, changes: &[(&str, &str)]) -> String {
    for (from, to) in changes {
        assert_has(&text, from);
        text = text.replacen(from, to, 1);
    }
    text
}

/// The Yard's last section ends where the Shed begins.
const SHED: &str = "[[location]]\nname = \"Shed\"";

fn in_the_yard(sections: &str) -> String {
    changed(belfry(), &[(SHED, &format!("{sections}\n{SHED}"))])
}

/// Checks that `check` refutes a domain with these words and commands, and plays them.
#[track_caller]
fn refuted(file: &str, words: &str, commands: &str) -> Game {
    let home = Home::new();
    home.write("belfry.toml", file);
    let checked = home.run("check belfry.toml", "");
    checked.fails(words);
    assert_has(&checked.err, &format!("play this to see it: {commands}\n"));
    let mut game = Game::new(&World::parse(file).unwrap(), "normal", 1);
    game.does(&commands.replace(". ", " / "));
    game
}

fn is_won_by_hints(game: &mut Game) -> bool {
    (0..60).any(|_| {
        let step = game.does("hint / hint").offers().pop().unwrap();
        game.does(&step).last.outcome == Some(Outcome::Won)
    })
}

#[test]
fn the_guides_example_is_proved_and_can_be_won_alone() {
    let home = Home::new();
    home.write("belfry.toml", belfry());
    let checked = home.run("check belfry.toml", "");
    assert_eq!(checked.err, "");
    assert_has(&checked.out, "nobody can get stuck");
    assert!(is_won_by_hints(&mut Game::new(&World::parse(belfry()).unwrap(), "normal", 1)));
}

#[test]
fn a_key_that_can_be_used_up_is_refuted() {
    let file = in_the_yard("[[location.rule]]\non = \"well\"\nwith = \"key\"\nspend = true\nsays = \"Plop.\"");
    let mut game = refuted(&file, "can no longer be finished", "journey 2. take key. journey 1. use key on well");
    assert!(!is_won_by_hints(&mut game));
}

#[test]
fn a_one_way_exit_is_refuted_and_journeying_is_no_way_out() {
    let file = changed(belfry(), &[("exits = { west = \"Yard\" }\n", "")]);
    let mut game = refuted(&file, "can no longer be finished", "go east");
    game.does("journey 2 / journey 1").says("There is no way out");
    assert!(!is_won_by_hints(&mut game));
}

const SHED_DOOR: &str = "[[location.gate]]\nway = \"east\"\nwhen = \"not shut\"\nsays = \"It is shut.\"\n\
    [[location.rule]]\nverbs = \"close\"\non = \"shed\"\nset = \"shut\"\nsays = \"Click.\"\n";

#[test]
fn an_item_dropped_behind_a_door_that_closes_is_refuted() {
    let commands = "go east. journey 2. take key. journey 1. drop key. go west. close shed";
    let mut game = refuted(&in_the_yard(SHED_DOOR), "can no longer be finished", commands);
    game.refuses("go east", "It is shut");
    assert!(!is_won_by_hints(&mut game));
}

#[test]
fn a_door_that_opens_again_is_proved_unless_that_needs_an_item() {
    let home = Home::new();
    let reopens = "[[location.rule]]\nverbs = \"open\"\non = \"shed\"\nclear = \"shut\"\nsays = \"Creak.\"\n";
    home.write("free.toml", in_the_yard(&format!("{SHED_DOOR}{reopens}")));
    assert_has(&home.run("check free.toml", "").out, "Proved over");
    home.write("locked.toml", in_the_yard(&format!("{SHED_DOOR}with = \"rake\"\n{reopens}with = \"rake\"")));
    let checked = home.run("check locked.toml", "");
    assert!(checked.code == 0 && !checked.out.contains("Proved"));
    assert_has(&checked.err, "not proved: coming back to Shed");
}

#[test]
fn an_ungated_depth_1_place_is_refuted() {
    let file = changed(
        belfry(),
        &[("[[location.gate]]\nway = \"down\"\nwhen = \"unlocked\"\nsays = \"The grating is locked.\"\n", "")],
    );
    refuted(&file, "depth-1 hiding place can be reached without", "go down").says("In the niche: middling parcel");
}

#[test]
fn a_gate_that_any_namesake_opens_is_no_gate() {
    let file = changed(belfry(), &[("with = \"key\"", "with = \"any key\"")]);
    refuted(&file, "depth-1 hiding place", "journey 2. take 6. journey 1. use key on grating. go down")
        .says("middling parcel");
}

#[test]
fn past_its_bound_the_search_says_not_proved() {
    let levers: String = (0..18)
        .map(|nth| format!("[[rule]]\nverbs = \"pull\"\nwords = \"w{nth}\"\nset = \"f{nth}\"\nsays = \"Clunk.\"\n"))
        .collect();
    let home = Home::new();
    home.write("levers.toml", belfry() + &levers);
    let checked = home.run("check levers.toml", "");
    assert_has(&checked.err, "not proved: this domain has more than 250000 states");
    assert!(!checked.out.contains("Proved"));
}

fn realm_of(home: &Home, domain: &str, copies: usize) {
    let names: Vec<String> = (1..=copies).map(|nth| format!("belfry{nth}.toml")).collect();
    for (nth, name) in (1..).zip(&names) {
        home.write(name, domain.replace("The Belfry", &format!("Belfry {nth}")));
    }
    home.write("parish.toml", format!("format = 1\nkind = \"realm\"\nname = \"Parish\"\ndomains = {names:?}"));
}

#[test]
fn two_sound_domains_that_wait_for_each_other_are_refuted() {
    let home = Home::new();
    realm_of(&home, &changed(belfry(), &[("when = \"unlocked\"", "when = [\"unlocked\", \"ladder up\"]")]), 2);
    assert_has(&home.run("check belfry1.toml", "").out, "Proved over");
    home.run("check parish.toml", "").fails("Belfry 1 waits for its ladder and Belfry 2 waits for its ladder");
    assert_eq!(home.run("simulate parish.toml --games 4 --json", "").objects()[0]["won"], 0);
}

#[test]
fn a_realm_of_six_full_of_namesakes_is_proved_and_won_in_200_deals() {
    let home = Home::new();
    realm_of(&home, &belfry(), 6);
    assert_has(&home.run("check parish.toml", "").out, "Proved for six domains");
    assert_eq!(home.run("simulate parish.toml --games 200 --json", "").objects()[0]["won"], 200);
    assert_has(&home.run("play parish.toml", "journey belfry").out, "Journey by its number");
}

#[test]
fn a_run_keeps_its_own_copy_of_every_domain() {
    let home = Home::new();
    realm_of(&home, &belfry(), 2);
    home.run("play parish.toml", "journey 2");
    home.write("belfry2.toml", "format = 1\nkind = \"maze\"");
    std::fs::remove_file(home.path("belfry1.toml")).unwrap();
    assert_has(&home.run("resume", "journey 1").out, "back to Belfry 1");
    home.run("play parish.toml", "").fails("can't read belfry1.toml");
    home.write("belfry1.toml", belfry());
    home.run("play parish.toml", "").fails("in \"belfry2.toml\": \"maze\" is not a choice for `kind`");
}

#[test]
fn the_shipped_domains_and_their_realm_are_proved() {
    let mut command = Home::new().command("check lighthouse.toml post-office.toml glasshouse.toml realm.toml");
    command.current_dir(project("mazes"));
    let checked = crate::support::home::output(command, "");
    assert_eq!((checked.err.as_str(), checked.out.matches("Proved").count()), ("", 4));
}

#[test]
fn a_direction_is_an_exit_though_a_location_has_it_in_its_name() {
    let file = belfry()
        .replace("\"Shed\"", "\"East Shed\"")
        .replace("exits = { up = \"Yard\" }", "exits = { up = \"Yard\", east = \"Loft\" }");
    let mut game = Game::new(&World::parse(file).unwrap(), "normal", 1);
    game.does("e / w / journey 2 / take key / journey 1 / unlock grating / d / go east");
    assert_eq!(game.place(), "Loft");
}

#[test]
fn a_loss_by_a_command_that_leaves_a_noun_out_is_found() {
    let rules = "[[location.rule]]\nverbs = \"use\"\non = \"well\"\nsays = \"Better not.\"\n\
        [[location.rule]]\non = \"well\"\nwith = \"clapper\"\nspend = true\nsays = \"Plop.\"";
    assert!(!is_won_by_hints(&mut refuted(
        &in_the_yard(rules),
        "can no longer be finished",
        "journey 2. take key. journey 1. use key on grating. go down. take clapper. go up. use clapper"
    )));
}

#[test]
fn an_item_sealed_in_a_secret_place_is_as_lost_as_any() {
    let file = changed(
        in_the_yard(SHED_DOOR),
        &[("description = \"It is mostly cobweb.\"", "description = \"Hush.\"\nsecret = true")],
    );
    refuted(
        &file,
        "can no longer be finished",
        "go east. journey 2. take key. journey 1. drop key. go west. close shed",
    );
}

#[test]
fn a_rule_that_an_exit_would_always_get_in_before_is_an_error() {
    let file = in_the_yard("[[location.rule]]\nverbs = \"enter\"\non = \"shed\"\nset = \"been\"\nsays = \"Hm.\"");
    assert_has(&World::parse(file).unwrap_err().to_string(), "could be taken for an exit");
}

#[test]
fn a_name_is_known_with_or_without_its_small_words() {
    let file = changed(belfry(), &[("well = ", "\"well, coat of arms\" = ")]);
    Game::new(&World::parse(file).unwrap(), "normal", 1)
        .does("x coat of arms")
        .says("Deep")
        .does("x coat arms")
        .says("Deep");
}

#[test]
fn an_item_is_left_only_once_a_rule_has_used_it_up() {
    let left = "item = \"ladder\"\nwhen = \"ladder up\"";
    for (wrong, words) in [
        ("item = \"lader\"\nwhen = \"ladder up\"", "there is no item called \"lader\""),
        ("item = \"rake\"\nwhen = \"ladder up\"", "no rule uses up \"rake\""),
        ("item = \"ladder\"", "could be here before it is used up"),
        ("item = \"ladder\"\nwhen = \"unlocked\"", "could be here before it is used up"),
        ("item = \"ladder\"\nwhen = \"ladder up\"\non = \"roof\"", "there is no scenery called \"roof\""),
    ] {
        let home = Home::new();
        home.write("belfry.toml", changed(belfry(), &[(left, wrong)]));
        home.run("check belfry.toml", "").fails(words);
    }
    let mut game = Game::new(&World::parse(belfry()).unwrap(), "normal", 1);
    game.does("journey 2 / take ladder / journey 1 / x ladder").says("stencilled");
    game.does("use ladder on tower / x ladder").says("leans on the tower");
}
