//! How the prompt tells a wish from a remark, judged by the game's state.
//!
//! Each row of `tests/meant-or-not/` has a position, a label and a line. The label is the plain command that the line
//! wishes for, or `-` if nothing is meant. A language model wrote the rows and their labels without trying the lines.
//!
//! A `typical-` set is what its writer thought typical at a prompt. A `chatty-` set is from six kinds of talker, and
//! many of its wishes have a remark beside the order, so that the rule makes them free. Only its unmeant half is held
//! to a figure.

use crate::support::home::files;
use crate::support::positions::position;
use crate::support::project;

#[derive(Debug, Default)]
struct Counts {
    unmeant: usize,
    acted: usize,
    wishes: usize,
    done: usize,
}

fn measure(rows: &str) -> Counts {
    let mut counts = Counts::default();
    for row in rows.lines() {
        let [at, label, line] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("not a row: {row}") };
        let (mut game, is_wish) = (position(at), label != "-");
        let wanted = if is_wish { position(at).does(label).facts() } else { game.facts() };
        game.send(line);
        let is_right = game.facts() == wanted;
        if !is_right {
            println!("{row} => {}", game.last.text.lines().next().unwrap_or_default());
        }
        counts.unmeant += usize::from(!is_wish);
        counts.acted += usize::from(!is_wish && !is_right);
        counts.wishes += usize::from(is_wish);
        counts.done += usize::from(is_wish && is_right);
    }
    counts
}

#[test]
fn one_unmeant_line_in_a_hundred_acts_at_most_and_nine_wishes_in_ten_are_done() {
    let sets = files(&project("tests/meant-or-not"));
    assert!(!sets.is_empty());
    let measured = sets.into_iter().map(|(name, rows)| {
        let counts = measure(&String::from_utf8(rows).unwrap());
        println!("{name}: {counts:?}");
        (name, counts)
    });
    for (name, counts) in Vec::from_iter(measured) {
        assert!(counts.unmeant >= 150 && counts.wishes >= 150, "{name}");
        assert!(100 * counts.acted <= counts.unmeant, "{name}: {counts:?}");
        assert!(name.starts_with("chatty-") || 10 * counts.done >= 9 * counts.wishes, "{name}: {counts:?}");
    }
}
