//! An author's slips, each with a fix that works when it is followed; and what a world is known by.

use mini_adventure::World;

use crate::support::assert_has;
use crate::support::game::Game;
use crate::support::home::{Home, Output};

const DEN: &str = r#"format = 1
kind = "maze"
name = "Den"
home = "Hall"

[[room]]
name = "Hall"
size = [4, 3]

[[room]]
name = "Vault"
size = [3, 3]

[[door]]
between = ["Hall", "Vault"]

[[thing]]
kind = "gold"
place = "Vault"
"#;
const WIN: &str = "go A\ntake all\ngo A\ndrop all\n";

fn check(file: &str) -> Output {
    let home = Home::new();
    home.write("mine.toml", file);
    home.run("check mine.toml", "")
}

#[test]
fn a_line_that_the_fix_spells_out_mends_the_file() {
    for (right, wrong) in [
        ("between = [\"Hall\", \"Vault\"]\n", "stuck = no"),
        ("between = [\"Hall\", \"Vault\"]\n", "locked = False"),
        ("place = \"Vault\"\n", "[level.very hard]"),
        ("place = \"Vault\"\n", "[level very hard]"),
        ("place = \"Vault\"\n", "at = 1 x 2"),
        ("size = [3, 3]\n", "description = It is cold."),
        ("size = [3, 3]\n", "description: \"It is cold.\""),
        ("size = [3, 3]\n", "scenery = safe = \"Locked.\""),
        ("place = \"Vault\"\n", "count = two"),
        ("place = \"Vault\"\n", "count = 4 pieces"),
        ("size = [3, 3]\n", "scenery.iron safe = \"Locked.\""),
        ("between = [\"Hall\", \"Vault\"]\n", "labels = [A, B]"),
        ("between = [\"Hall\", \"Vault\"]\n", "labels = \"A\", \"B\""),
    ] {
        let with = |line: &str| check(&DEN.replace(right, &format!("{right}{line}\n")));
        let said = with(wrong).err;
        let fix = said.split_once("help: write: ").unwrap_or_else(|| panic!("{said}")).1.lines().next().unwrap();
        assert_eq!(with(fix).code, 0, "{wrong}: {fix}");
    }
}

#[test]
fn other_slips_get_their_cause_and_a_fix_that_works() {
    let torch = "[[kinds]]\nname = \"torch\"\nfamily = \"item\"\ntraits = [\"lights\"]\n";
    let thing = "[[thing]]\nkind = \"torch\"\nplace = \"Hall\"\n";
    let quoting =
        |marks: &str| DEN.replace("home =", &format!("intro = {marks}It says \"Keep out\" in red.{marks}\nhome ="));
    let scenery =
        |name: &str| DEN.replace("[3, 3]", &format!("[3, 3]\nscenery = {{ mat = \"Worn.\", {name} = \"Shut.\" }}"));
    for (wrong, advice, mended) in [
        (DEN.to_owned() + &torch.replace("kinds", "kind"), "starts with [[kinds]]", DEN.to_owned() + torch),
        (DEN.to_owned() + thing, "[[kinds]], name = \"torch\", family = \"item\"", [DEN, thing, torch].concat()),
        (format!("{DEN}[level.a]\ntroll = 0"), "did you mean `trolls`", format!("{DEN}[level.a]\ntrolls = 0")),
        (scenery("iron safe"), "write: \"iron safe\", in its place", scenery("\"iron safe\"")),
        (quoting("\""), "use three quotes", quoting("\"\"\"")),
        (format!("{DEN}outro = \"Rich.\""), "`outro` belongs at the top", format!("outro = \"Rich.\"\n{DEN}")),
        (
            format!("{DEN}[level.a]\nauthor = \"Wren\""),
            "`author` belongs at the top",
            format!("author = \"Wren\"\n{DEN}"),
        ),
        (DEN.replace("home = \"Hall\"", "") + "home = \"Hall\"", "`home` belongs at the top", DEN.to_owned()),
    ] {
        let said = check(&wrong).err;
        assert_has(&said, advice);
        assert_has(&said, "mine.toml: 1 error");
        assert_eq!(check(&mended).code, 0, "{mended}");
    }
}

#[test]
fn the_at_that_is_suggested_fits() {
    let room = |name: &str, at: &str| {
        format!("[[room]]\nname = \"{name}\"\nsize = [4, 3]\nat = {at}\n[[door]]\nbetween = [\"Hall\", \"{name}\"]\n")
    };
    let crowded =
        DEN.replace("size = [4, 3]", "size = [4, 3]\nat = [0, 0]") + &room("East", "[4, 0]") + &room("South", "[0, 3]");
    for wrong in ["[-1, -1]", "[40, 40]"] {
        let said = check(&(crowded.clone() + &room("Last", wrong))).err;
        let at = said.split_once("move it to at = ").unwrap().1.lines().next().unwrap();
        assert_eq!(check(&(crowded.clone() + &room("Last", at))).code, 0, "{at}");
    }
}

#[test]
fn rooms_need_no_at_and_a_thing_takes_a_count() {
    let mut file = format!("{DEN}count = 3\n");
    // No plan on squared paper could join these.
    let rooms = ["Hall", "Vault", "Attic", "Cellar", "Dairy"];
    for (nth, room) in rooms.iter().enumerate().skip(2) {
        file += &format!("[[room]]\nname = \"{room}\"\nsize = [2, 2]\n");
        file.extend(rooms[..nth].iter().map(|other| format!("[[door]]\nbetween = [\"{other}\", \"{room}\"]\n")));
    }
    let mut game = Game::new(&World::parse(&file).unwrap(), "normal", 1);
    assert_eq!((game.count("door"), game.status("gold_total")), (4, 3.into()));
    assert_eq!(game.does("go A").count("gold"), 3);
    assert_has(&check(&format!("{DEN}count = 0")).err, "from 1 to 10000");
    let too_many = format!("{DEN}count = 9999\n[[thing]]\nkind = \"axe\"\nplace = \"Hall\"\ncount = 2");
    assert_has(&check(&too_many).err, "10001 things");
}

#[test]
fn an_installed_world_is_checked_by_name_and_listed_with_its_author() {
    let home = Home::new();
    home.run("list", "");
    std::fs::write(home.path("mazes/museum.toml"), format!("author = \"Wren\"\n{DEN}")).unwrap();
    for name in ["museum", "Museum.toml", "classic"] {
        assert_has(&home.run(&format!("check {name}"), "").out, ": ok");
    }
    assert_has(&home.run("list", "").out, "museum: Den\n  By Wren. ");
    assert_eq!(home.json("list").as_array().unwrap().last().unwrap()["author"], "Wren");
    #[cfg(unix)]
    crate::support::window::Window::open(crate::support::window::game(&home, ""))
        .shows("New game")
        .press("n\r\x1b[F")
        .shows("By Wren.");
}

#[test]
fn every_starter_puzzle_is_clean_and_can_be_won() {
    let home = Home::new();
    let files: std::collections::HashSet<String> =
        (0..12).map(|seed| home.run(&format!("generate --domain --seed {seed}"), "").out).collect();
    assert_eq!(files.len(), 3);
    for file in files {
        let checked = check(&file);
        assert_eq!((checked.code, checked.err.as_str()), (0, ""));
        home.write("mine.toml", file);
        assert_eq!(home.json("simulate mine.toml --games 3")["won"], 3);
    }
}

fn night_bus() -> String {
    let page = std::fs::read_to_string(crate::support::project("docs/writing-puzzles.md")).unwrap();
    page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

#[test]
fn a_puzzle_that_can_never_be_finished_is_told_why() {
    for (right, wrong, cause) in [
        ("exits = { west = \"Street\" }", "", "can't be got back to from \"Shelter\", which needs an exit back"),
        ("exits = { east = \"Shelter\" }", "", "the item \"umbrella\" is in \"Shelter\"; no exit leads to \"Shelter\""),
        ("give = \"coin\"", "", "the item \"coin\" has no `at`, and no rule has it under `give`"),
        ("set = \"fished\"", "set = \"fished\"\nwhen = \"aboard\"", "needs the flag \"aboard\". That is a circle"),
        ("at = \"Shelter\"", "at = \"The Bus Shelter\"", "did you mean \"Shelter\"?"),
    ] {
        assert_has(&check(&night_bus().replace(right, wrong)).err, cause);
    }
}

#[test]
fn the_puzzle_in_the_manual_is_clean_and_is_won_as_it_says() {
    let file = &night_bus();
    assert_eq!(check(file).err, "");
    for way in ["poke drain with umbrella", "use umbrella on drain"] {
        let mut game = Game::new(&World::parse(file).unwrap(), "", 1);
        assert_eq!(game.does(&format!("e / take umbrella / w / {way} / pay driver")).facts()["outcome"], "won");
    }
}

#[test]
fn a_choice_of_wordings_with_a_mark_missing_is_shown_both_ways() {
    let starter = Home::new().run("generate --domain --seed 1", "").out;
    let with = |text: &str| check(&starter.replace("It smells of dust and old rope.", text));
    for slip in ["{opened: hot or cold}", "{opened hot | cold}", "{opened: hot/cold}", "{opened: hot, cold}"] {
        let checked = with(&format!("Dusty. A {slip} oven."));
        assert_has(&checked.out, "ok, with 1 warning.");
        assert_has(
            &checked.err,
            "write {opened: hot | cold}, for \"A hot oven.\" when \"opened\" is set and \"A cold oven.\"",
        );
    }
    assert_has(&with("A {opened: hot | cold oven.").err, "never closed");
    assert_has(&with("A {opened: hot | warm | cold} oven.").err, "more than two wordings");
    for meant in
        ["A {opened: hot | cold} oven.", "An oven. {opened: It is hot, and hums.}", "A {opened: hot or cold |} oven."]
    {
        assert_eq!(with(meant).err, "");
    }
}

fn titles(home: &Home) -> Vec<String> {
    let tables = home.json("career tables")["tables"].as_array().unwrap().clone();
    tables.iter().map(|table| format!("{} x{}", table["title"].as_str().unwrap(), table["runs"])).collect()
}

#[test]
fn a_world_is_known_by_what_it_says() {
    let home = Home::new();
    let reordered = DEN.replace("kind = \"gold\"\nplace = \"Vault\"", "PLACE='vault'\n  kind  =  \"gold\"");
    let copies =
        [("museum", DEN), ("museum(1)", DEN), ("other", &format!("# Mine.\n{}", DEN.trim_end())), ("last", &reordered)];
    for (name, file) in copies {
        home.write(&format!("{name}.toml"), file);
        home.run(&format!("play {name}.toml"), WIN);
    }
    // The digest is in players' score files, so it is pinned.
    assert_eq!(titles(&home), ["museum (file e36081), normal x4"]);
    assert_has(&home.run("scores other", "").out, "4 runs");
    home.run("play museum.toml --daily", WIN);
    assert_has(&home.run("play other.toml --daily", "").out, "You have had today's try");
    home.write("museum.toml", format!("{DEN}count = 2"));
    home.run("play museum.toml", WIN);
    assert_eq!(titles(&home).len(), 3);
}

#[test]
fn a_shipped_world_with_another_comment_is_still_that_world() {
    for world in ["tutorial", "realm", "tour"] {
        let (home, text) =
            (Home::new(), std::fs::read_to_string(crate::support::project(&format!("mazes/{world}.toml"))));
        home.write("copy.toml", format!("# Mine.\n{}", text.unwrap()));
        home.run("play copy.toml", "hint\nyes\nabandon run");
        assert_eq!(titles(&home), [format!("{world}, normal x1")]);
    }
}

/// `tests/formats/1-copies` is from the first release: one maze under two names and with another comment, and a fourth
/// row of an edited copy. The run of the second has lost its folder.
#[test]
fn the_first_releases_rows_join_the_table_of_their_world() {
    let home = Home::sample("1-copies");
    let before = home.files()["scores.jsonl"].clone();
    home.write("new.toml", DEN.replace("[4, 3]", "[4, 3]\nat = [0, 0]").replace("[3, 3]", "[3, 3]\nat = [4, 0]"));
    assert_has(&home.run("play new.toml", WIN).out, "of 4");
    let counts: Vec<String> = titles(&home).iter().map(|title| title.rsplit(' ').next().unwrap().to_owned()).collect();
    assert_eq!(counts, ["x1", "x4"]);
    assert!(home.files()["scores.jsonl"].starts_with(&before));
}
