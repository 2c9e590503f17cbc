//! One binary for all the targets, so that the game is built once. `TARGET` names which.
#![no_main]

use std::sync::LazyLock;

use mini_adventure::fuzz;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("TARGET").as_deref() {
    Ok("prompt") => fuzz::prompt,
    Ok("world") => fuzz::world,
    Ok("save") => fuzz::save,
    Ok("challenge") => fuzz::challenge,
    Ok("markup") => fuzz::markup,
    Ok("habits") => fuzz::habits,
    _ => panic!("set TARGET to prompt, world, save, challenge, habits or markup"),
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| TARGET(data));
