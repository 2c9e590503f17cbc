//! The same clock in three sets of words: a river, a fire, and a falling roof.

use crate::quests::maze::MazeGame;
use crate::quests::maze::model::Peril;
use crate::quests::maze::rules::FELT_WITHIN;

pub(crate) struct PerilWords {
    pub(crate) noun: &'static str,
    /// What the player may call it.
    pub(crate) names: &'static [&'static str],
    /// Of a place: "Spooky floods in 3", and "Spooky is flooded".
    pub(crate) verb: &'static str,
    pub(crate) state: &'static str,
    pub(super) summary: &'static str,
    pub(super) openings: &'static [&'static str],
    /// A place is lost. `{}` stands for its name.
    pub(super) losses: &'static [&'static str],
    /// In the player's own place, with one turn left, two, and three.
    pub(super) felt: [&'static [&'static str]; FELT_WITHIN as usize],
    pub(super) burst: &'static str,
    pub(super) closing: &'static str,
    pub(crate) cause: &'static str,
    pub(crate) death: &'static str,
}

pub(super) fn words_for(peril: Peril) -> &'static PerilWords {
    match peril {
        Peril::Water => &WATER,
        Peril::Fire => &FIRE,
        Peril::Roof => &ROOF,
    }
}

impl MazeGame {
    pub(crate) fn peril(&self) -> &'static PerilWords {
        words_for(self.level.rogue.unwrap_or_default().peril)
    }
}

const WATER: PerilWords = PerilWords {
    noun: "water",
    names: &["water", "river"],
    verb: "floods",
    state: "flooded",
    summary: "a rising river",
    openings: &[
        "The river is coming back.",
        "It has rained for nine days.",
        "The dam is making a new noise.",
        "The rats left at dawn.",
    ],
    losses: &[
        "A long gulp, far off: {} is under.",
        "Your ears pop. The river has {}.",
        "Cold air shoves past you, pushed out of {}.",
        "The floor hums as {} fills.",
        "A door booms somewhere, and {} goes quiet.",
        "Something wooden knocks along the ceiling of {}.",
        "The drains cough. That was {}.",
    ],
    felt: [
        &[
            "The water is at your chest, and pulling.",
            "Your feet keep leaving the floor.",
            "The water closes over your belt, and your breath goes short.",
        ],
        &[
            "The water is at your knees.",
            "A stool floats by, with a rat at the helm.",
            "The cold gets in over your boot tops.",
        ],
        &[
            "Water creeps between the flagstones.",
            "Your steps have begun to splash.",
            "A thin black tongue slides under the door.",
        ],
    ],
    burst: "The weight of water bursts a door on your way home.",
    closing: "The river stops at the doorstep, with nothing left to take.",
    cause: "drowned",
    death: "The water meets the ceiling. You are dead.",
};

const FIRE: PerilWords = PerilWords {
    noun: "fire",
    names: &["fire", "flames", "smoke"],
    verb: "burns",
    state: "ablaze",
    summary: "a spreading fire",
    openings: &[
        "Something was left on the boil.",
        "There is a smell of hot varnish.",
        "A spark has found the sawdust.",
    ],
    losses: &[
        "A soft thump: {} has caught.",
        "Glass pops, jar after jar, in {}.",
        "The draught turns round, and runs to feed {}.",
        "Green smoke rolls out of {}.",
        "A beam comes down in {}, in a rush of sparks.",
    ],
    felt: [
        &["Your sleeves are smoking.", "Flame runs along the ceiling, just over your hair."],
        &["The paint is blistering.", "The smoke has come down to your shoulders."],
        &["The wall is warm to the hand.", "Smoke threads up between the boards."],
    ],
    burst: "The heat splits a door on your way home.",
    closing: "The fire stops at the doorstep, with nothing left to eat.",
    cause: "burnt",
    death: "The air itself catches. You are dead.",
};

const ROOF: PerilWords = PerilWords {
    noun: "roof",
    names: &["roof", "ceiling", "collapse"],
    verb: "falls",
    state: "buried",
    summary: "a falling roof",
    openings: &["The props are giving way.", "The hill has begun to sit down.", "There is grit in the tea again."],
    losses: &[
        "A rumble like the last train: {} is down.",
        "The floor jumps. That was {}.",
        "A wall of dust walks out of {}.",
        "Rivets go off like pistols in {}, and then it is quiet.",
        "The hill closes over {}.",
    ],
    felt: [
        &["Bricks are falling all round you.", "The roof has come down to meet your hat."],
        &["A crack runs overhead, faster than you can walk.", "A prop bends, and starts to sing."],
        &["Dust sifts down your collar.", "A tile drops, and then another."],
    ],
    burst: "The strain springs a door on your way home.",
    closing: "The last fall stops at the doorstep, and the dust settles.",
    cause: "buried",
    death: "The roof comes down all at once. You are dead.",
};
