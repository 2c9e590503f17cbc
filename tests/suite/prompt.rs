//! What people type, kind by kind.

use mini_adventure::{Outcome, World};

use crate::support::game::{Game, Plan};

/// In the Den, with door A home, door B on to the Loft, and door C stuck.
fn den() -> Game {
    let plan = Plan::row(&["Hall", "Den", "Loft"])
        .with("[[corridor]]\nname = \"Crawl\"\nlength = 3\n[[room]]\nname = \"Vault\"\nsize = [2, 2]");
    let mut game = plan.door("Den", "!Crawl").door("Crawl", "Vault").put("Den", "gold gold gold axe potion").play();
    game.does("go A");
    game
}

/// After `first`, each line leaves the game just as `strict` does, and says the same.
#[track_caller]
fn same_as(first: &str, strict: &str, lines: &[&str]) {
    let after = |line: &str| {
        let mut game = den();
        game.does(first).does(line);
        (game.facts(), game.last.text)
    };
    let (facts, text) = after(strict);
    for line in lines {
        let (other_facts, other_text) = after(line);
        assert_eq!(other_facts, facts, "{line}");
        assert!(other_text.ends_with(&text), "`{line}` gave: {other_text}");
    }
}

#[test]
fn looking() {
    same_as("view", "view", &["look", "l", "look around", "Where am I?", "", "   ", "examine room", "look at the den"]);
}

#[test]
fn examining() {
    same_as(
        "view",
        "examine axe",
        &["x axe", "look at the axe", "axe", "what is the axe for", "inspect hatchet", "help axe"],
    );
    den().does("x troll").says("destroys any unguarded pile");
}

#[test]
fn padding() {
    same_as(
        "view",
        "take gold",
        &[
            "please take the gold",
            "I want to take a piece of gold.",
            "'take gold'",
            "/take gold",
            "ok, carefully take some gold now",
        ],
    );
    same_as("view", "moveTo B door", &["i want to go to door b"]);
}

#[test]
fn spellings() {
    same_as("view", "take gold", &["pick up gold", "pick gold up", "get gold", "grab coin", "gold take"]);
    same_as("view", "moveTo gold", &["move to gold", "walk to the gold", "approach gold"]);
    same_as("take axe", "drop axe", &["put down the axe", "put the axe down", "leave the axe"]);
}

#[test]
fn doors() {
    same_as(
        "view",
        "go B",
        &["go through door b", "enter b", "b", "door b", "exit b", "take door B", "use the second door"],
    );
    same_as("open b", "go B", &["leave", "go through", "yes"]);
    same_as("moveTo gold", "moveTo door A", &["moveTo A door"]);
    den().refuses("go z", "no door Z here, only doors A, B, and C");
}

#[test]
fn compass() {
    for line in ["n", "go north", "walk southwest", "go left", "take the north door"] {
        den().refuses(line, "no compass down here, only doors A, B, and C");
    }
}

#[test]
fn amounts() {
    for (lines, held) in [
        ("take all", "axe gold gold gold potion"),
        ("take 2 gold", "gold gold"),
        ("take two pieces of gold", "gold gold"),
        ("get axe and potion", "axe potion"),
        ("take everything except gold", "axe potion"),
        ("take all / drop all but potion", "potion"),
        ("take all / drop all the gold", "axe potion"),
    ] {
        assert_eq!(den().does(lines).held(), held, "{lines}");
    }
    den().does("take 9 gold").says("no more gold").refuses("take 0 axes", "`").refuses("take -5 gold", "\"-5\"");
    Plan::row(&["Hall", "Den"])
        .put("Hall", "axe axe axe axe potion potion")
        .put("Den", "gold")
        .play()
        .does("take all")
        .says("That leaves an axe");
}

#[test]
fn take_all_at_home_leaves_the_hoard() {
    let mut game = den();
    game.does("take 2 gold and axe and potion / go home / drop all / take all");
    assert_eq!(game.held(), "axe");
}

#[test]
fn pronouns() {
    assert_eq!(den().does("x axe / take it").held(), "axe");
    assert_eq!(den().does("take gold / again / g").held(), "gold gold gold");
}

#[test]
fn force() {
    same_as(
        "take all",
        "open C",
        &[
            "use axe on door c",
            "chop door",
            "break down the stuck door",
            "use axe",
            "use the axe to open door C",
            "hit door c with axe",
        ],
    );
    same_as("take all", "close B", &["lock door b", "use potion on door b", "seal b"]);
    den().does("take potion").refuses("drink potion", "guards the pile");
    let mut game = Plan::row(&["Hall", "Den"]).put("Hall", "potion").put("Den", "gold troll axe").play();
    game.does("take potion / go A").refuses("kill troll", "cost your potion").does("take axe / kill troll");
    assert_eq!(game.last.score, 25);
}

#[test]
fn half_a_command() {
    assert_eq!(den().refuses("take", "gold, potion, or axe").does("axe").held(), "axe");
    assert_eq!(den().refuses("go", "door A, B, or C").does("b").place(), "Loft");
    assert_eq!(den().does("take axe / drop").says("(drop axe)").held(), "");
    assert_eq!(den().does("take axe").refuses("throw axe", "at what").does("c").door("C")["state"], "open");
    assert_eq!(den().refuses("take", "what").does("go b").place(), "Loft");
}

#[test]
fn chains() {
    for line in ["take gold then go b", "take gold. go b", "take gold; go b", "take gold and go b", "take gold, then b"]
    {
        let mut game = den();
        game.does(line);
        assert_eq!((game.held().as_str(), game.place()), ("gold", "Loft"), "{line}");
    }
    den().refuses("go c then take gold", "Not done: \"take gold\"");
    assert_eq!(den().does(&"wait. ".repeat(12)).says("stops after ten commands").last.turn, 11);
}

#[test]
fn a_chain_stops_at_a_surprise() {
    let mut game =
        Plan::row(&["Hall", "Den"]).put("Hall", "gold axe").put("Den", "gold").troll_holding("Den", "axe").play();
    game.does("take all then go A").says("armed troll").says("Not done: \"go A\"");
    assert_eq!(game.does("go A then take gold").says("Not done").status("standoff"), true);
}

#[test]
fn travel_takes_the_turns_that_it_would_by_hand() {
    same_as("go B", "go A", &["back", "go back", "go to den", "return to the Den"]);
    let mut game = den();
    assert_eq!((game.does("go B / go home").last.turn, game.place()), (4, "Hall"));
    game.refuses("go to vault", "\"vault\"");
}

#[test]
fn travel_stops_before_danger() {
    let plan = Plan::row(&["Hall", "Den", "Loft", "Attic"]).put("Attic", "gold").troll_holding("Hall", "axe");
    let mut stopped = 0;
    for mut game in plan.games(60) {
        game.does("go A / go B / go B / take gold / wait");
        let text = &game.send("go home").text;
        assert!(!text.contains("Ambush"), "{text}");
        stopped += usize::from(text.contains("a troll waits there"));
    }
    assert!(stopped > 5);
}

#[test]
fn memory() {
    let mut game = den();
    game.does("go B / where is the axe")
        .says("Den: an axe; 1 turn away")
        .does("exits")
        .says("door A: beside you, to Den");
    for line in ["journal", "map"] {
        game.does(line).says("door C stuck");
        assert!(!game.last.text.contains("Vault"));
    }
}

#[test]
fn lost() {
    same_as("view", "help", &["?", "/help", "commands", "how do i play"]);
    same_as("view", "hint", &["what do i do", "I'm stuck"]);
    assert_eq!(den().does("hint. yes").last.inventory.len(), 1);
    den().does("help throw").says("An axe kills a troll");
}

#[test]
fn habits() {
    for (line, words) in [
        ("save", "in memory only"),
        ("load", "one save"),
        ("undo", "no undo"),
        ("restart", "`abandon run`"),
        ("xyzzy", "Nothing happens"),
        ("jump", "changes nothing"),
    ] {
        let mut game = den();
        let before = game.facts();
        game.send(line);
        assert_eq!(game.says(words).facts(), before);
    }
}

#[test]
fn the_worlds_names_come_first() {
    let plan = Plan::row(&["The Vault", "Salt and Ash", "Wait"]).with("labels = [\"I\", \"L\"]").put("Wait", "gold");
    let mut game = plan.play();
    assert_eq!(game.does("go a / go i / go to salt and ash").place(), "Salt and Ash");
    assert_eq!(game.refuses("go", "door A or I").does("i").place(), "Wait");
    assert_eq!(game.does("go l / go to the vault").place(), "The Vault");
    assert_eq!(game.does("go wait").place(), "Wait");
    let mut game = Plan::row(&["Hall", "Back Stair", "Front Stair"]).put("Front Stair", "gold").play();
    assert_eq!(game.does("go a / go b / go home / go Back Stair").place(), "Back Stair");
}

#[test]
fn a_harmless_typo_is_mended_and_any_other_only_offered() {
    same_as("view", "view", &["veiw"]);
    same_as("view", "take gold", &["tkae glod", "takegold"]);
    for (typo, meant) in [
        ("thorw axe at gold", "throw axe at gold"),
        ("dorp axe", "drop axe"),
        ("drop aex", "drop axe"),
        ("wiat", "wait"),
        ("go hoem", "go home"),
        ("retrie", "retire"),
        ("abandn run", "abandon run"),
    ] {
        den().does("take axe").refuses(typo, &format!("`{meant}`"));
    }
    assert_eq!(den().does("take axe").refuses("dorp axe", "`yes`").does("yes").held(), "");
    // Taking the guard off a pile could cost the pile.
    den().does("take all / drop all").refuses("tkae potion", "Did you mean");
}

#[test]
fn a_line_that_is_not_understood_names_the_word_at_fault() {
    for (line, word) in [
        ("frobnicate", "frobnicate"),
        ("take the zebra", "zebra"),
        ("洞窟", "洞窟"),
        ("%%%", "%%%"),
        ("don't drop gold", "don't"),
    ] {
        den().refuses(line, &format!("\"{word}\""));
    }
    let mut game = den();
    game.refuses(&"take gold ".repeat(101), "1,000 characters").refuses("zap\x1b[2J\0", "zap");
    assert!(!game.last.text.contains('\x1b'));
}

#[test]
fn the_chalk_leads_through_the_tutorial() {
    for seed in 0..10 {
        let mut game = Game::new(&World::shipped("tutorial").unwrap(), "normal", seed);
        game.does("go A / take gold / go home / drop gold / go A / go B / take all / go B / journal / hint / go B");
        game.does(
            "take axe / open B / go B / open B / listen / go B / throw axe at troll / take gold / go home / drop all",
        );
        assert_eq!(game.last.outcome, Some(Outcome::Won));
    }
}

#[test]
fn a_question_is_never_run_as_an_order() {
    for line in [
        "should i go a?",
        "go b?",
        "why drop the axe",
        "do i wait",
        "wait what?",
        "should i abandon run",
        "abandon run?",
    ] {
        den().does("take axe").refuses(line, "sounds like a question");
    }
    assert_eq!(den().refuses("should I go B?", "`yes`").does("yes").place(), "Loft");
    assert_eq!(den().does("could you go through door B?").place(), "Loft");
    den().refuses("hide gold", "Gold counts").refuses("take a", "Take what");
}

#[test]
fn going_on_takes_the_door_not_yet_tried() {
    same_as("view", "go B", &["go on", "keep going", "explore"]);
}

#[test]
fn the_library_says_what_it_cannot_do() {
    let mut game = den();
    let said = [
        mini_adventure::World::shipped("zork").unwrap_err().to_string(),
        mini_adventure::World::parse("format = 1\nkind = \"realm\"\nname = \"R\"\ndomains = [\"zork\"]")
            .unwrap_err()
            .to_string(),
        game.send("save").text.clone(),
        game.does("abandon run").send("look").text.clone(),
    ];
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn numbers_past_nineteen_are_read_whole() {
    let mut game = Game::new(&mini_adventure::World::shipped("wilds").unwrap(), "normal", 1);
    for (line, south) in [("south twenty", 20), ("go north twenty-one", -1), ("twenty two south", 21)] {
        assert_eq!(game.does(line).status("north"), -south, "{line}");
    }
}
