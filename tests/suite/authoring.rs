//! World files as people write and save them, `check`, `generate` and `simulate`.

use std::fs;

use mini_adventure::World;
use unicode_normalization::UnicodeNormalization;

use crate::support::game::{Game, Plan};
use crate::support::home::{Home, files};
use crate::support::{assert_has, project};

/// The opening and sixty commands of hinted play, word for word.
fn play_through(file: impl AsRef<[u8]>) -> Result<String, String> {
    let mut game = Game::new(&World::parse(file).map_err(|error| error.to_string())?, "normal", 3);
    Ok(game.last.text.clone() + &(0..60).map(|_| game.send("hint. yes. view").text.clone()).collect::<String>())
}

fn shipped() -> impl Iterator<Item = (String, String)> {
    // An accent, so that there is one to decompose.
    files(&project("mazes"))
        .into_iter()
        .map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap().replace(" and ", " ánd ")))
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

#[test]
fn every_shipped_maze_reads_the_same_however_it_is_saved() {
    type Form = fn(&str) -> Vec<u8>;
    let forms: [(&str, Form); 14] = [
        ("a BOM", |text| format!("\u{feff}{text}").into()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("UTF-16 LE", |text| {
            format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        ("UTF-16 BE", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("UTF-16 with no BOM", |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("decomposed accents", |text| text.nfd().collect::<String>().into()),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("doubled spaces and tabs", |text| text.replace(' ', " \t ").into()),
        ("indents and trailing spaces", |text| each_line(text, |line| format!("   {line}  "))),
        ("a code fence", |text| format!("```toml\n{text}```\n").into()),
        ("capital keys", |text| {
            each_line(text, |line| match line.split_once(" = ") {
                Some((key, value)) => format!("{} = {value}", key.to_uppercase()),
                None if line.starts_with('[') => line.to_uppercase(),
                None => line.to_owned(),
            })
        }),
        ("capital references", |text| {
            each_line(text, |line| match line.split_once(" = ") {
                // In a domain, this is prose.
                Some(("place", _)) if text.contains("[[location]]") => line.to_owned(),
                Some((
                    key @ ("home" | "between" | "kind" | "place" | "family" | "traits" | "hearing" | "holding"
                    | "trick" | "effect"),
                    value,
                )) => format!("{key} = {}", value.to_uppercase()),
                _ => line.to_owned(),
            })
        }),
        ("quoted numbers", |text| {
            each_line(text, |line| match line.split_once(" = ") {
                Some((key, value)) if value.parse::<u32>().is_ok() || value == "true" => format!("{key} = \"{value}\""),
                _ => line.to_owned(),
            })
        }),
    ];
    for (name, text) in shipped() {
        let clean = play_through(&text);
        assert!(clean.is_ok());
        for (form, save) in forms {
            assert_eq!(play_through(save(&text)), clean, "{name} with {form}");
        }
    }
}

#[test]
fn a_form_that_cannot_be_read_gets_its_cause_named() {
    for (_, text) in shipped() {
        let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
        let utf32: Vec<u8> = format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        let curly = text.replace("format = 1", "format = “1”").into();
        for (file, cause) in [
            (latin, "not UTF-8"),
            (utf32, "not UTF-8"),
            (curly, "curly quotes"),
            (format!("{{\\rtf1 {text}").into(), "word processor"),
        ] {
            assert_has(&play_through(file).unwrap_err(), cause);
        }
    }
}

#[test]
fn past_a_limit_the_refusal_is_one_clear_error() {
    let hall = || Plan::row(&["Hall"]).text;
    let rooms: String = (0..10_000).map(|n| format!("[[room]]\nname = \"R{n}\"\nsize = [1, 1]\n")).collect();
    for (file, words) in [
        (hall() + &"#".repeat(4 << 20), "larger than 4 MiB"),
        (hall() + &rooms, "10001 places; the limit is 10,000"),
        (
            hall() + &"[[thing]]\nkind = \"gold\"\nplace = \"Hall\"\n".repeat(10_001),
            "10001 things; the limit is 10,000",
        ),
        (hall() + &format!("deep = {}{}", "[".repeat(100_000), "]".repeat(100_000)), "nested too deeply"),
        (Plan::row(&["Hall"]).put("Hall", "gold").text.replace("[7, 7]", "[1001, 7]"), "from 1 to 1000"),
    ] {
        let error = World::parse(file).unwrap_err().to_string();
        assert_has(&error, words);
        assert!(error.matches("error").count() == 1 && error.len() < 1000, "{error}");
    }
}

/// Each file in `tests/diagnostics` has several faults, and `check` must report them all at once.
#[test]
fn each_diagnostic_reads_as_its_snapshot() {
    for (name, bytes) in files(&project("tests/diagnostics")) {
        let home = Home::new();
        home.write(&name, bytes);
        let checked = home.run(&format!("check {name}"), "");
        assert_eq!(checked.code, i32::from(!name.starts_with("warn")), "{name}");
        insta::assert_snapshot!(name.replace(".toml", ""), checked.err + &checked.out);
    }
}

#[test]
fn check_goes_on_past_a_bad_file_and_the_shipped_mazes_are_clean() {
    let home = Home::new();
    files(&project("mazes")).iter().for_each(|(name, bytes)| home.write(name, bytes));
    let checked = home.run(
        "check missing.toml contest.toml descent.toml wilds.toml classic.toml tutorial.toml apothecary.toml terminus.toml",
        "",
    );
    assert_eq!((checked.code, checked.out.matches(": ok. ").count(), checked.err.lines().count()), (1, 7, 1));
}

/// The guide builds one file, a `toml` block at a time, and each stage must be playable.
#[test]
fn every_stage_of_the_authors_guide_passes_check_and_can_be_won() {
    let guide = fs::read_to_string(project("docs/writing-mazes.md")).unwrap();
    let (home, mut file, mut stages) = (Home::new(), String::new(), 0);
    for block in guide.split("```toml\n").skip(1) {
        file += block.split("```").next().unwrap();
        home.write("cellar.toml", &file);
        let checked = home.run("check cellar.toml", "");
        assert_eq!((checked.code, checked.err.as_str()), (0, ""));
        assert!(home.run("simulate cellar.toml --games 10 --json", "").objects()[0]["won"].as_u64() > Some(0));
        stages += 1;
    }
    assert!(stages >= 4);
}

#[test]
fn generate_gives_the_same_maze_for_the_same_seed_and_refuses_other_sizes() {
    let home = Home::new();
    let maze = |arguments: &str| home.run(&format!("generate {arguments}"), "");
    insta::assert_snapshot!("generated", maze("--rooms 5 --seed 1").out);
    assert_ne!(maze("--rooms 5 --seed 1").out.lines().nth(3), maze("--rooms 5 --seed 2").out.lines().nth(3));
    assert_eq!([maze("--rooms 4").code, maze("--rooms 3001").code], [2, 2]);
}

#[test]
fn simulate_adds_up_repeats_itself_and_writes_nothing() {
    let home = Home::new();
    let simulate =
        |arguments: &str| home.run(&format!("simulate classic --games 40 --json {arguments}"), "").objects().remove(0);
    let (careful, reckless) = (simulate(""), simulate("--bot reckless"));
    assert_eq!(
        ["won", "retired", "died", "stalled"].map(|key| reckless[key].as_u64().unwrap()).iter().sum::<u64>(),
        40
    );
    assert!(careful["won"].as_u64().unwrap() >= reckless["won"].as_u64().unwrap() + 6);
    assert_eq!((simulate(""), &simulate("--turns 3")["stalled"]), (careful, &40.into()));
    let table = home.run("simulate tutorial --games 5", "").out;
    assert_has(&table, "won            5  100.0 %");
    assert_has(&table, "5 ########");
    assert!(home.files().is_empty());
}

/// The bands that `docs/balance.md` gives, on the seeds that it gives.
#[test]
fn classic_is_balanced() {
    for (level, band) in [("easy", 950..=1000), ("normal", 750..=920), ("hard", 350..=700)] {
        let count = |bot: &str| {
            Home::new().run(&format!("simulate classic --level {level} --bot {bot} --json"), "").objects().remove(0)
        };
        let (careful, reckless) = (count("careful"), count("reckless"));
        let [won, stalled, rash] =
            [&careful["won"], &careful["stalled"], &reckless["won"]].map(|count| count.as_u64().unwrap());
        assert!(band.contains(&won) && stalled <= 10 && rash + 150 <= won, "{level}: {careful}, {reckless}");
    }
}
