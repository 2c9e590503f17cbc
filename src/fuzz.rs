//! The ways in for the fuzzers under `fuzz/`. This is compiled only for them and for tests, and is no part of the API.

use std::sync::LazyLock;

use crate::content::{self, Loaded};
use crate::engine::play::{Run, Setup};
use crate::engine::text::{Block, is_control, plain_text, printable};
use crate::quests::shipped;
use crate::store::{Habits, Record};
use crate::ui::habits::{aliases, commands};

static WORLDS: LazyLock<Vec<Loaded>> = LazyLock::new(|| {
    shipped().filter_map(|(name, text)| Some(content::read(name, name, text.as_bytes()).ok()?.0)).collect()
});

/// Something of every quest's, so that a world or a save that loads is also played.
const TOUR: &str = "view|hint|yes|take all|go A|explore|forward|hunt|wager 2x|read map|seek|dig|kit 1|take job 1|n|journey 2|drop all|i|score|abandon run";

fn is_safe(blocks: &[Block]) {
    is_safe_text(&plain_text(blocks));
}

fn is_safe_text(text: &str) {
    assert!(!text.contains(|c| c != '\n' && is_control(c)), "{text:?}");
}

fn play<'a>(mut run: Run, lines: impl Iterator<Item = &'a str>) {
    for line in lines.take(60) {
        let _ = (run.complete(line), run.preview(line), run.game().panes());
        let reply = run.send(line);
        is_safe(&reply.blocks);
        let _ = (run.report(&reply), run.game().ending());
    }
}

/// A byte that picks the world, a byte of seed, and then lines.
pub fn prompt(data: &[u8]) {
    let [world, seed, lines @ ..] = data else { return };
    let setup = Setup { seed: (*seed).into(), ..Setup::default() };
    if let Ok(run) = Run::start(&WORLDS[usize::from(*world) % WORLDS.len()].world, setup) {
        play(run, String::from_utf8_lossy(lines).lines());
    }
}

/// A world file of any kind. A short one is also proved, as by `check`.
pub fn world(data: &[u8]) {
    match if data.len() < 3000 { content::read_thoroughly(data) } else { content::read("fuzz", "fuzz", data) } {
        Ok((loaded, warnings)) => {
            is_safe_text(&warnings.to_string().replace('\t', " "));
            Run::start(&loaded.world, Setup::default()).into_iter().for_each(|run| play(run, TOUR.split('|')))
        }
        Err(faults) => is_safe_text(&faults.to_string().replace('\t', " ")),
    }
}

/// A state file. Its first line is also tried with a true checksum, which no fuzzer would hit on.
pub fn save(data: &[u8]) {
    let _ = Record::latest(data);
    let json = data.get(9..).unwrap_or_default().trim_ascii_end();
    let Ok(latest) = Record::latest(&[format!("{:08x} ", crc32fast::hash(json)).as_bytes(), json].concat()) else {
        return;
    };
    let Record { header, snapshot, .. } = latest.record;
    let world = WORLDS.iter().find(|world| world.name == header.world);
    if let Some(Ok(run)) = world.map(|world| Run::restore(&world.world, header.setup, &snapshot)) {
        is_safe(&run.game().recap().blocks);
        play(run, TOUR.split('|'));
    }
}

/// A challenge file. Its check, which no fuzzer would hit on, is made true.
pub fn challenge(data: &[u8]) {
    let text = crate::career::challenge::with_true_check(&String::from_utf8_lossy(data));
    for bytes in [data, text.as_bytes()] {
        match crate::career::challenge::Challenge::from_bytes(bytes) {
            Ok(challenge) => is_safe(&challenge.finale.blocks()),
            Err(error) => is_safe_text(&format!("{error:#}")),
        }
    }
}

/// A settings file, a zero byte, and then lines that may use or change the habits in it.
pub fn habits(data: &[u8]) {
    let (file, lines) = data.split_at(data.iter().position(|&byte| byte == 0).unwrap_or(data.len()));
    let mut habits = Habits::read(file).unwrap_or_default();
    for line in String::from_utf8_lossy(lines).lines().chain(["alias", "settings"]).map(printable) {
        let line = aliases::expand(&line, &habits.aliases).unwrap_or(line.into_owned());
        is_safe_text(&line);
        if let Some(answer) = commands::answer(&line, &habits, |_| false) {
            is_safe(&answer.reply.blocks);
            answer.change.inspect(|change| change.apply(&mut habits));
        }
    }
}

/// A reply from somebody else's server.
pub fn markup(data: &[u8]) {
    is_safe(&crate::quests::realm::markup::read(&String::from_utf8_lossy(data)));
}

/// Every input that a fuzzer has found a fault with is kept, under its target's name.
#[test]
fn what_the_fuzzers_found_stays_mended() {
    type Target = fn(&[u8]);
    let targets: [(&str, Target); 6] = [
        ("prompt", prompt),
        ("world", world),
        ("save", save),
        ("challenge", challenge),
        ("markup", markup),
        ("habits", habits),
    ];
    let found = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzzed")).unwrap();
    let paths: Vec<_> = found.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let name = path.file_name().unwrap().to_string_lossy();
        targets.iter().find(|(target, _)| name.starts_with(target)).unwrap().1(&std::fs::read(&path).unwrap());
    }
}
