//! The maze's bots. Both type commands and see only JSON mode.
//!
//! The reckless one fetches the nearest gold, and picks up only what a door or the dark demands.
//! The careful one knows that empty hands are safe: unless its ears never fail, it explores and
//! arms itself first, posts a guard at home, and then carries gold by the way with the fewest rooms.
//! A `rogue` level is another game, and has bots of its own.

mod kit;
mod notes;
mod rogue;
mod sight;
mod takeover;

use self::notes::{Notes, Ways};
use self::rogue::RogueBot;
use self::sight::Sight;
use super::view::{Door, Sighted, Status};
use crate::engine::play::Bot;
use crate::quests::maze::model::{Hearing, Sound, Trait};

/// How often in a row a bot waits for a troll to move before it tries something else.
const LONGEST_WAIT: u32 = 12;
/// How long the careful bot looks for a troll's axe, or for gold that has been moved, before it retires.
const LONGEST_SEARCH: u32 = 600;
/// How often a bot lets itself be blocked before it throws something.
const LONGEST_SIEGE: u32 = 80;

#[derive(Clone, Default)]
pub(super) struct MazeBot {
    careful: bool,
    notes: Notes,
    waited: u32,
    /// The place that the last door was meant to lead to.
    expected: Option<usize>,
    /// The gold at home, and the turn since which it has been so.
    progress: (usize, u32),
    /// Whether the last command was a retreat from a blocked corridor.
    retreated: bool,
    /// How often a troll has been in the way since gold last came home.
    blockings: u32,
    /// Once it has begun to carry gold, it does not go back to exploring empty-handed.
    hauling: bool,
    /// Its own place and home, as the notes number them.
    here: usize,
    home: usize,
    chosen: String,
    rogue: RogueBot,
}

/// One decision.
struct Turn<'a> {
    careful: bool,
    sight: &'a Sight,
    notes: &'a Notes,
    here: usize,
    home: usize,
    ways: Ways,
    hauling: bool,
    /// No door is left that it could try.
    explored: bool,
    /// Every door has been tried, and no gold is known.
    searching: bool,
}

enum Plan {
    Say(String),
    /// Through one of the doors here, by its position among them.
    Door(usize),
}

impl MazeBot {
    /// Turns the wish to use a door into a command, minding whatever is in the way or beyond it.
    fn approach(&self, turn: &Turn, door: &Door, to: Option<usize>) -> String {
        let (sight, patient) = (turn.sight, self.waited < LONGEST_WAIT);
        if !door.reachable {
            return Self::give_way(sight, self.waited);
        }
        if door.state != "open" {
            return format!("open door {}", door.label);
        }
        let exposed = self.careful
            && !turn.is_baiting()
            && sight.held("gold") > 0
            && !sight.is_invisible()
            && !to.is_some_and(|to| self.notes.places[to].corridor);
        let heard = match door.sound {
            Some(Sound::ArmedTroll) => true,
            Some(Sound::Troll) => sight.status.hearing != Hearing::Keen,
            _ => false,
        };
        let quiet = sight.doors().find(|other| other.reachable && other.sound == Some(Sound::Nothing));
        let deaf = sight.status.hearing == Hearing::None && (sight.free_hands() == 0 || sight.gold_at_large() == 0);
        match turn.drink(Trait::Invisibility).filter(|_| exposed && (deaf || (heard && !patient))) {
            Some(drink) => drink,
            // A troll in a dead end can't come out past a player who fills the corridor.
            None if exposed && heard && !patient && sight.status.corridor && quiet.is_some() => {
                format!("go door {}", quiet.unwrap_or(door).label)
            }
            None if exposed && heard && self.waited < 4 * LONGEST_WAIT => "wait".to_owned(),
            None => format!("go door {}", door.label),
        }
    }

    /// A troll that is shut in a corridor comes out only once the player has left it.
    fn give_way(sight: &Sight, waited: u32) -> String {
        let way_back = sight.doors().find(|door| door.reachable && door.state == "open");
        let trapped = sight.doors().all(|door| door.reachable || door.state != "open");
        way_back
            .filter(|_| trapped || waited >= LONGEST_WAIT)
            .map_or("wait".to_owned(), |door| format!("go door {}", door.label))
    }
}

impl Bot<Sighted, Status> for MazeBot {
    const ROGUE_STYLES: &'static [&'static str] = &["scout", "raider", "hunter", "nearest", "richest", "lazy", "hint"];
    const READS_PROSE: bool = false;

    fn new(style: &str) -> Self {
        Self { careful: style == "careful", rogue: RogueBot::new(style), ..Self::default() }
    }

    fn observe(&mut self, sight: &Sight) {
        if let Some(status) = &sight.status.rogue {
            return self.rogue.observe(sight, status, sight.typed == self.chosen);
        }
        (self.here, self.home) = (self.notes.take_in(sight), self.notes.id(&sight.status.home));
        if sight.typed != self.chosen {
            (self.expected, self.retreated) = (None, false);
        }
        // Thrown elsewhere: the room that was skipped is worth a second look, if only for the axe.
        if let Some(skipped) = self.expected.take().filter(|&expected| expected != self.here) {
            self.notes.places[skipped].seen = None;
        }
        if self.progress.0 < sight.status.gold_home {
            (self.progress, self.blockings) = ((sight.status.gold_home, sight.turn), 0);
        }
        self.blockings += u32::from(sight.is_blocked());
    }

    fn choose(&mut self, sight: &Sight) -> String {
        self.chosen = match &sight.status.rogue {
            Some(status) => self.rogue.choose(sight, status),
            None => self.decide(sight),
        };
        self.chosen.clone()
    }

    fn aim(&self, sight: &Sight) -> Option<String> {
        let aim = match self.chosen.as_str() {
            "wait" => "letting the troll move on",
            "drop axe" if sight.sees("gold") && !sight.is_home() => "freeing a hand for gold",
            _ if sight.status.rogue.is_some() => return self.rogue.aim(),
            "take gold" if sight.status.unguarded => "breaking up the pile",
            "drop gold" => "going on with empty hands",
            drop if sight.is_home() && drop.strip_prefix("drop ").is_some_and(|it| it.ends_with("potion")) => {
                "guarding the gold"
            }
            _ => return None,
        };
        Some(aim.to_owned())
    }
}

impl MazeBot {
    fn decide(&mut self, sight: &Sight) -> String {
        let (here, home) = (self.here, self.home);
        let ways = self.notes.ways(here, self.careful && sight.held("gold") > 0);
        let mut turn = Turn {
            careful: self.careful,
            sight,
            notes: &self.notes,
            here,
            home,
            ways,
            hauling: self.hauling,
            explored: false,
            searching: false,
        };
        turn.take_stock();
        self.hauling = turn.hauling;
        let weary = turn.searching && sight.turn - self.progress.1 > LONGEST_SEARCH;
        let blocked = sight.is_blocked();
        // Trolls that are shut in together can take turns in a corridor for ever.
        if let Some(command) = turn.clear_the_way().filter(|_| blocked && self.blockings > LONGEST_SIEGE) {
            self.blockings = 0;
            return command;
        }
        let command = match turn.plan(weary) {
            _ if std::mem::take(&mut self.retreated) && !sight.status.standoff => "wait".to_owned(),
            Plan::Say(command) if command == "wait" => Self::give_way(sight, self.waited),
            Plan::Say(command) => command,
            Plan::Door(nth) => match sight.doors().nth(nth) {
                Some(door) => {
                    let to = self.notes.places[here].doors[nth].to;
                    let command = self.approach(&turn, door, to);
                    self.expected = to.filter(|_| door.reachable && command == format!("go door {}", door.label));
                    command
                }
                None => "wait".to_owned(),
            },
        };
        self.retreated =
            command.starts_with("go") && (blocked || (self.waited >= LONGEST_WAIT && sight.status.corridor));
        self.waited = if command == "wait" { self.waited + 1 } else { 0 };
        command
    }
}

impl Turn<'_> {
    fn take_stock(&mut self) {
        let explored = self.explore().is_none();
        self.explored = explored;
        let sure_ears = self.sight.status.hearing == Hearing::Keen && (self.has_guard() || self.potions() > 0);
        self.hauling = self.hauling || !self.careful || sure_ears || (explored && self.fetch_tool().is_none());
        self.searching = explored && self.gold_places().next().is_none();
    }

    fn plan(&self, weary: bool) -> Plan {
        let sight = self.sight;
        let laden = sight.held("gold") > 0;
        let homeward = || self.towards(self.home).or_else(|| self.explore());
        let done = sight.gold_at_large() == 0 || weary;
        if let Some(command) = self
            .attack()
            .or_else(|| self.put_right(done))
            .or_else(|| self.at_home(done))
            .or_else(|| self.rearrange())
            .or_else(|| self.taste())
        {
            return Plan::Say(command);
        }
        let plan = if !done && self.is_baiting() {
            self.bait()
        } else if done && !sight.is_home() {
            self.recall_home().or_else(homeward)
        } else if !self.hauling && laden && self.can_bank_safely() {
            homeward()
        } else if !self.hauling {
            self.explore().or_else(|| self.fetch_tool())
        } else if self.careful
            && !laden
            && !self.has_guard()
            && self.potions() > 0
            && sight.status.hearing != Hearing::Keen
        {
            homeward()
        } else if laden {
            self.top_up().or_else(|| self.recall_home()).or_else(homeward)
        } else {
            self.fetch_kit().or_else(|| self.fetch_gold()).or_else(|| self.explore())
        };
        plan.or_else(|| self.search()).unwrap_or(Plan::Say("wait".to_owned()))
    }

    fn at_home(&self, done: bool) -> Option<String> {
        let potion = self.sight.inventory.iter().find(|kind| self.notes.is_potion(kind));
        match potion.filter(|_| self.careful && self.hauling && !self.has_guard()) {
            _ if !self.sight.is_home() => None,
            Some(potion) => Some(format!("drop {potion}")),
            None if !done && self.is_baiting() => (self.sight.held("gold") == 0).then(|| "take gold".to_owned()),
            None if self.sight.held("gold") > 0 && (self.hauling || done) => Some("drop all gold".to_owned()),
            None => (done || self.is_beaten()).then(|| "retire".to_owned()),
        }
    }

    /// The gold that is left may be behind a stuck door, and every axe is in a troll's hands.
    fn lacks_an_axe(&self) -> bool {
        self.careful && self.searching && self.notes.has_door("stuck") && self.fetch_tool().is_none()
    }

    /// With a potion in hand, an ambush costs only the potion, and leaves the axe on the floor.
    fn is_baiting(&self) -> bool {
        let gold = self.sight.held("gold");
        self.lacks_an_axe()
            && self.potions() > 0
            && self.has_guard()
            && gold <= 1
            && gold + self.sight.status.gold_home > 0
    }

    fn bait(&self) -> Option<Plan> {
        if self.sight.held("gold") == 0 {
            return self.towards(self.home);
        }
        self.sight.doors().position(|door| door.sound == Some(Sound::ArmedTroll)).map(Plan::Door)
    }

    fn is_beaten(&self) -> bool {
        self.lacks_an_axe() && self.potions() == 0 && self.fetch_kit().is_none()
    }

    fn towards(&self, place: usize) -> Option<Plan> {
        self.ways[place].filter(|_| place != self.here).map(|(_, first)| Plan::Door(first))
    }

    /// The places that a way is known to, with its cost.
    fn known(&self) -> impl Iterator<Item = (usize, usize)> {
        self.ways.iter().enumerate().filter_map(|(place, way)| Some((way.as_ref()?.0, place)))
    }

    fn nearest(&self, keep: impl Fn(usize) -> bool) -> Option<usize> {
        self.known().filter(|&(_, place)| keep(place)).min().map(|(_, place)| place)
    }

    fn gold_places(&self) -> impl Iterator<Item = usize> {
        self.known().map(|(_, place)| place).filter(|&place| place != self.home && self.notes.places[place].has("gold"))
    }

    fn explore(&self) -> Option<Plan> {
        let passable = |state: &str| match state {
            "stuck" => self.held_that(Trait::Chops).is_some(),
            "locked" => self.held_that(Trait::Unlocks).is_some(),
            _ => true,
        };
        let untried = |place: usize| {
            self.notes.places[place].doors.iter().position(|door| door.to.is_none() && passable(door.state))
        };
        let unseen =
            |place: &notes::Place| place.seen.is_none() || (place.unlit && self.held_that(Trait::Lights).is_some());
        let place = self.nearest(|place| untried(place).is_some() || unseen(&self.notes.places[place]))?;
        self.towards(place).or_else(|| untried(place).map(Plan::Door))
    }

    fn fetch(&self, keep: impl Fn(&str) -> bool) -> Option<Plan> {
        let wanted =
            |place: usize| self.notes.places[place].things.iter().any(|kind| keep(kind) && self.wants(kind, place));
        self.towards(self.nearest(|place| place != self.here && wanted(place))?)
    }

    /// Something that opens up more of the maze.
    fn fetch_tool(&self) -> Option<Plan> {
        let needs = [
            (Trait::Chops, self.notes.has_door("stuck")),
            (Trait::Unlocks, self.notes.has_door("locked")),
            (Trait::Lights, self.notes.places.iter().any(|place| place.unlit)),
        ];
        self.fetch(|kind| needs.iter().any(|&(quality, needed)| needed && self.notes.does(kind, quality)))
    }

    fn fetch_kit(&self) -> Option<Plan> {
        self.fetch(|_| true)
    }

    fn pick_up_gold(&self, place: usize) -> Option<Plan> {
        self.towards(place)
            .or(Some(Plan::Say(if self.sight.within_reach("gold") { "take all gold" } else { "wait" }.to_owned())))
    }

    /// The careful bot starts from the far end, so as to carry gold through as few rooms as it can.
    fn fetch_gold(&self) -> Option<Plan> {
        let from_home = self.notes.ways(self.home, true);
        let place = match self.careful && self.sight.status.hearing != Hearing::Keen {
            true => self.gold_places().max_by_key(|&place| (from_home[place].map(|(cost, _)| cost), place)),
            false => self.gold_places().min_by_key(|&place| self.ways[place]),
        };
        self.pick_up_gold(place.filter(|_| self.sight.free_hands() > 0)?)
    }

    /// More gold, if the detour costs less than a trip of its own would.
    fn top_up(&self) -> Option<Plan> {
        if self.sight.free_hands() == 0 {
            return None;
        }
        let (from_home, direct) =
            (self.notes.ways(self.home, self.careful), self.ways[self.home].map(|(cost, _)| cost));
        let detour = |place: usize| Some((self.ways[place]?.0, from_home[place]?.0));
        let worthwhile = |&place: &usize| {
            !self.careful
                || place == self.here
                || detour(place).zip(direct).is_some_and(|((there, _), direct)| there <= direct)
        };
        let place = self
            .gold_places()
            .filter(worthwhile)
            .min_by_key(|&place| detour(place).map(|(there, back)| 2 * there + back));
        match place {
            Some(place) => self.pick_up_gold(place),
            None => self.explore().filter(|_| !self.careful || self.sight.status.hearing == Hearing::Keen),
        }
    }

    fn recall_home(&self) -> Option<Plan> {
        let far = self.ways[self.home].is_none_or(|(cost, _)| cost > 12);
        self.drink(Trait::Recall).filter(|_| far && self.sight.held("gold") > 0).map(Plan::Say)
    }

    /// Thieves drop gold as they run, so look again wherever it is longest since.
    fn search(&self) -> Option<Plan> {
        if self.is_beaten() {
            return self.towards(self.home);
        }
        let glint = self.sight.doors().position(|door| door.glints && door.state == "open").map(Plan::Door);
        let oldest = self
            .known()
            .filter(|&(_, place)| place != self.here)
            .min_by_key(|&(cost, place)| (self.notes.places[place].seen, cost));
        glint.or_else(|| self.drink(Trait::Sight).map(Plan::Say)).or_else(|| self.towards(oldest?.1))
    }
}
