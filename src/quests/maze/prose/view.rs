//! The place that the player is in: on arriving, on `view`, and to the ear.

use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, Tone, a, agree, capital, count, figure, list, number};
use crate::quests::maze::MazeGame;
use crate::quests::maze::model::{Bar, Creature, Exit, GOLD, Hearing, KindId, Sound, Target, Trait, tally};

/// How many distances are given for one kind before the rest are left out.
const DISTANCES_TOLD: usize = 5;
const USUAL_BLOCKS: usize = 4;

impl MazeGame {
    pub(crate) fn tell_goal(&self) -> String {
        if self.is_rogue() {
            return self.tell_rogue_goal();
        }
        if self.state.lost() > 0 {
            return "This run can no longer be won. What you bring home still scores: `retire` there when you have had enough.".to_owned();
        }
        let gold = match self.state.gold {
            1 => format!("the {}", Tone::Gold.mark("one piece of gold")),
            2 => Tone::Gold.mark("both pieces of gold"),
            pieces => format!("all {}", self.some(GOLD, pieces)),
        };
        format!("Bring {gold} home to {}. You have one life.", self.place_name(self.maze.home))
    }

    pub(crate) fn tell_opening(&self) -> Reply {
        let mut blocks: Vec<Block> =
            self.maze.intro.iter().flat_map(|text| [Block::prose(text.as_str()), Block::gap()]).collect();
        blocks.extend([Block::prose(self.tell_goal()), Block::gap()]);
        blocks.extend(self.arrival(true));
        if self.state.stranded > 0 {
            blocks.push(Block::prose(self.stranding(self.state.stranded)));
        }
        blocks.push(Block::gap());
        blocks.push(Block::aside(&format!(
            "Type a command, such as `{}`, `hint` or `help`.",
            self.command_for(self.advice().step)
        )));
        Reply::of(blocks)
    }

    /// Scripts read this sentence, so its form is fixed.
    fn contents(&self) -> Block {
        let sort = if self.here().corridor { "corridor" } else { "room" };
        let kinds =
            self.floor().iter().map(|lying| lying.item.kind).chain(self.company().map(|creature| creature.kind));
        let counted =
            |(kind, n): (KindId, usize)| self.tone(kind).mark(count(n, &self.kinds[kind].one, &self.kinds[kind].many));
        let mut parts: Vec<String> = tally(kinds).into_iter().map(counted).collect();
        let labels: Vec<String> =
            self.here().exits.iter().map(|&exit| Tone::Noun.mark(self.maze.label(exit))).collect();
        parts.push(match labels.len() {
            0 => "no doors".to_owned(),
            n => [count(n, "door", "doors"), list(&labels, "and")].join(", "),
        });
        let (name, parts) = (self.place_name(self.state.player.place), list(&parts, "and"));
        // This is in most replies, and `concat` allocates once where `format!` may have to grow.
        Block::prose(["You are in ", sort, " \"", &name, "\". The ", sort, " contains ", &parts, "."].concat())
    }

    pub(crate) fn tell_description(&self) -> impl Iterator<Item = Block> {
        self.here().description.iter().map(|text| Block::prose(Tone::Scenery.mark(text)))
    }

    /// What the author wrote about each feature, and then every sentence of the description.
    pub(crate) fn tell_scenery(&self) -> Vec<(String, String)> {
        let sentences = self.here().description.iter().flat_map(|text| text.split_inclusive(". ")).map(str::trim);
        let plain =
            sentences.map(|sentence| (sentence.to_owned(), format!("{sentence} There is no more to it than that.")));
        self.here().scenery.iter().cloned().chain(plain).collect()
    }

    /// Briefer than `view`: only what bears on the next move.
    pub(super) fn arrival(&self, first_time: bool) -> Vec<Block> {
        let mut blocks = Vec::with_capacity(USUAL_BLOCKS);
        blocks.push(self.contents());
        if first_time {
            blocks.extend(self.tell_description());
        }
        let is_back_home = self.is_home() && self.state.turn > 0 && !self.is_rogue();
        let mut notes = Vec::with_capacity(USUAL_BLOCKS);
        notes.extend(is_back_home.then(|| "You are home.".to_owned()));
        notes.append(&mut self.room_notes());
        notes.append(&mut self.company_notes());
        let exits = || self.here().exits.iter().copied();
        // By what would open them, which for a seal is no tool.
        for tool in [Some(Trait::Chops), Some(Trait::Unlocks), None] {
            let shut: Vec<Exit> = exits()
                .filter(|&exit| self.state.bar(exit).is_some_and(|bar| bar.tool() == tool && bar != Bar::Flooded))
                .collect();
            if let Some(&first) = shut.first() {
                let (doors, are) = (self.doors(&shut, "and"), agree(shut.len(), "is", "are"));
                notes.push(capital(&format!("{doors} {are} {}.", self.door_state(first))));
            }
        }
        notes.extend(
            self.state
                .came_by
                .filter(|_| exits().count() > 1 && !self.is_rogue())
                .map(|exit| format!("You came in by {}.", self.door(exit))),
        );
        blocks.extend((!notes.is_empty()).then(|| Block::prose(notes.join(" "))));
        blocks.extend(self.unasked());
        blocks
    }

    /// For `loot` and `haul`, which have moved the gold by the time that the place is told of.
    pub(super) fn arrival_on_an_errand(&self, first_time: bool) -> Vec<Block> {
        let mut others = self.items_in_sight();
        others.retain(|&(kind, _)| kind != GOLD && !self.is_home());
        others
            .extend(tally(self.company().filter(|creature| creature.named().is_none()).map(|creature| creature.kind)));
        let trolls = self.company().filter_map(Creature::named).map(|id| self.troll_name(id));
        let finds: Vec<String> = others.into_iter().map(|(kind, count)| self.some(kind, count)).chain(trolls).collect();
        let find = if finds.is_empty() { String::new() } else { format!(", and find {}", list(&finds, "and")) };
        let reach = Block::prose(format!("You reach {}{find}.", self.place_name(self.state.player.place)));
        [reach].into_iter().chain(self.tell_description().filter(|_| first_time)).collect()
    }

    fn company_notes(&self) -> Vec<String> {
        if self.is_rogue() {
            return self.rogue_notes();
        }
        let mut notes = Vec::new();
        for (kind, all) in tally(self.company().map(|creature| creature.kind)) {
            let these = || self.company().filter(move |creature| creature.kind == kind);
            let (the, armed) = (capital(&self.the(kind)), these().filter(|it| it.weapon.is_some()).count());
            let weapon =
                these().find_map(|it| it.weapon).map(|weapon| Tone::Danger.mark(self.one(weapon))).unwrap_or_default();
            let many = &self.kinds[kind].many;
            notes.extend(self.kinds[kind].has(Trait::Wields).then(|| match (all, armed) {
                (1, 0) => format!("{the} is unarmed."),
                (1, _) => format!("{the} has {weapon}."),
                (_, 0) => format!("The {many} are unarmed."),
                _ if armed == all => format!("Each of the {many} has {weapon}."),
                _ => format!("{} of the {many} {} {weapon}.", capital(&number(armed)), agree(armed, "has", "have")),
            }));
            let loot: usize = these().map(|it| it.gold).sum();
            notes.extend((loot > 0).then(|| {
                format!(
                    "{} {}.",
                    if all == 1 { format!("{the} clutches") } else { format!("The {many} clutch") },
                    self.some(GOLD, loot)
                )
            }));
        }
        let barred = self.here().exits.iter().copied().filter(|&exit| self.blocker(Target::Door(exit)).is_some());
        let barred: Vec<Exit> = barred.collect();
        notes.extend((!barred.is_empty()).then(|| format!("You can't get past to {}.", self.doors(&barred, "or"))));
        notes
    }

    pub(crate) fn tell_view(&self) -> Reply {
        let mut blocks = Vec::with_capacity(USUAL_BLOCKS);
        blocks.push(self.contents());
        blocks.extend(self.tell_description());
        blocks.extend(Some(self.room_notes().join(" ")).filter(|notes| !notes.is_empty()).map(Block::prose));
        let things = self
            .items_in_sight()
            .into_iter()
            .map(|(kind, _)| (self.tone(kind).mark(&self.kinds[kind].label), self.lie(kind)));
        let creatures = self.company().map(|it| match it.named() {
            Some(id) => (self.troll_name(id), self.troll_note(id)),
            None => (Tone::Danger.mark(&self.kinds[it.kind].label), self.creature_note(it)),
        });
        let mut rows = things.chain(creatures).chain(self.door_rows()).peekable();
        blocks.extend(rows.peek().is_some().then(|| Block::list(rows)));
        blocks.extend(self.unasked());
        if self.is_rogue() {
            blocks.extend(self.tell_answers());
            if let Some(exit) = self.door_held_up_at() {
                blocks.extend([Block::prose(self.troll_in_the_way(exit))].into_iter().chain(self.tell_ways_past(exit)));
            }
        } else {
            blocks.extend(self.state.standoff.map(|_| self.standoff_choice()));
        }
        Reply::of(blocks)
    }

    /// "2 and 4 paces away", "a guarded pile at your feet".
    pub(super) fn lie(&self, kind: KindId) -> String {
        let targets = self.targets(kind);
        let mut paces: Vec<usize> = targets.iter().map(|&target| self.distance(target)).collect();
        paces.dedup();
        let mut text = match paces[..] {
            [only] => away(only),
            _ => {
                let figures: Vec<String> = paces.iter().take(DISTANCES_TOLD).map(usize::to_string).collect();
                format!("{} paces away", list(&figures, "and"))
            }
        };
        let place = self.state.player.place;
        if kind == GOLD && self.is_rogue() {
            text.extend(
                self.state.rogue.ledger.get(&place).map(|tiers| format!(", worth {} each", self.worths(tiers))),
            );
        } else if kind == GOLD && self.has_unguarded_pile(place) {
            text += &format!(", in {}", Tone::Danger.mark("an unguarded pile"));
        } else if kind == GOLD && self.heaps(place).values().any(|heap| heap.is_pile()) {
            text += ", in a guarded pile";
        }
        match targets.iter().find_map(|&target| self.blocker(target)) {
            Some(foe) if targets.iter().all(|&target| self.blocker(target).is_some()) => {
                format!("{text}, past {}", self.the(foe))
            }
            Some(foe) => format!("{text}, some of it past {}", self.the(foe)),
            None => text,
        }
    }

    pub(super) fn creature_note(&self, creature: &Creature) -> String {
        let mut parts = vec![beside(self.distance(Target::Creature(*creature)))];
        match creature.weapon {
            Some(weapon) => parts.push(Tone::Danger.mark(format!("armed with {}", self.one(weapon)))),
            None if self.kinds[creature.kind].has(Trait::Wields) => parts.push("unarmed".to_owned()),
            None => {}
        }
        parts.extend((creature.gold > 0).then(|| format!("clutching {}", self.some(GOLD, creature.gold))));
        parts.join(", ")
    }

    fn door_rows(&self) -> impl Iterator<Item = (String, String)> {
        self.here().exits.iter().map(|&exit| {
            let mut note = String::with_capacity(64);
            match self.distance(Target::Door(exit)) {
                0 => note += "beside you",
                paces => note += &figure(paces, "pace"),
            }
            if self.state.bar(exit).is_some() {
                note.extend([", ", self.door_state(exit)]);
            }
            match self.known_beyond(exit) {
                Some(place) => note.extend([", to ", &self.place_name(place)]),
                None => note += ", unexplored",
            }
            if let Some(foe) = self.blocker(Target::Door(exit)) {
                note.extend([", past ", &self.the(foe)]);
            }
            (self.door(exit), note)
        })
    }

    pub(super) fn tell_doors(&self) -> Reply {
        match self.here().exits.len() {
            0 => Reply::say("There are no doors here."),
            n => Reply::of(vec![
                Block::prose(format!(
                    "There {} {}. {}",
                    agree(n, "is", "are"),
                    count(n, "door", "doors"),
                    self.way_out()
                )),
                Block::list(self.door_rows()),
            ]),
        }
    }

    /// A command that leaves by some door, or failing that any that works.
    pub(super) fn way_out(&self) -> String {
        let usable = |exit: &Exit| self.is_clear(*exit);
        let best =
            self.here().exits.iter().copied().filter(usable).min_by_key(|exit| self.state.tried.contains(&exit.door()));
        match best.filter(|_| self.state.standoff.is_none()) {
            Some(exit) => format!("Try `go {}`.", self.maze.label(exit)),
            None => self.try_this(),
        }
    }

    /// The warnings that come without asking, while the player has gold to lose.
    pub(super) fn unasked(&self) -> Option<Block> {
        let mut heard = if self.is_rogue() { self.troll_warnings() } else { self.noises(&self.warnings()) };
        heard.extend(self.chinking(None).filter(|_| !self.is_rogue()));
        (!heard.is_empty() && self.state.standoff.is_none()).then(|| Block::prose(heard.join(" ")))
    }

    /// A thief is heard by its gold, beyond the one door or beyond any.
    fn chinking(&self, at: Option<Exit>) -> Option<String> {
        // Usually nobody carries gold, and then no door need be listened at.
        self.state.creatures.iter().find(|creature| creature.gold > 0)?;
        let exits =
            self.here().exits.iter().copied().filter(|&exit| at.is_none_or(|at| at == exit) && self.chinks(exit));
        let exits: Vec<Exit> = exits.collect();
        (!exits.is_empty()).then(|| {
            format!("{} somewhere beyond {}.", Tone::Gold.mark("Stolen gold chinks"), self.doors(&exits, "and"))
        })
    }

    fn noises(&self, sounds: &[(Exit, Sound)]) -> Vec<String> {
        let noise = |wanted: Sound, what: &str, meaning: &str| {
            let exits: Vec<Exit> =
                sounds.iter().filter(|&&(_, sound)| sound == wanted).map(|&(exit, _)| exit).collect();
            let each = if exits.len() > 1 { " at each" } else { "" };
            (!exits.is_empty())
                .then(|| format!("{what} beyond {}: {}{each}.", self.doors(&exits, "and"), Tone::Danger.mark(meaning)))
        };
        if sounds.iter().all(|&(_, sound)| sound == Sound::Nothing) {
            return Vec::new();
        }
        let foe = &self.ambusher().one;
        let plain = if self.level.hearing == Hearing::Keen { format!("{}, unarmed", a(foe)) } else { a(foe) };
        let noises = [
            noise(Sound::ArmedTroll, "Iron scrapes on stone", &format!("an armed {foe}")),
            noise(Sound::Troll, "Heavy steps", &plain),
        ];
        noises.into_iter().flatten().collect()
    }

    pub(super) fn tell_sounds(&self, at: Option<Exit>) -> Reply {
        if self.level.hearing == Hearing::None {
            return Reply::say(format!(
                "You hear only your own pulse. On this level, {} give no warning.",
                self.ambusher().many
            ));
        }
        let mut sounds = self.sounds();
        sounds.retain(|&(exit, _)| at.is_none_or(|at| at == exit));
        if sounds.is_empty() {
            return Reply::say(format!("No sound comes through a shut door, and no {} either.", self.ambusher().one));
        }
        let mut heard = if self.is_rogue() { self.troll_noises(&sounds) } else { self.noises(&sounds) };
        let quiet: Vec<Exit> =
            sounds.iter().filter(|&&(_, sound)| sound == Sound::Nothing).map(|&(exit, _)| exit).collect();
        if !quiet.is_empty() {
            heard.push(format!("Nothing stirs beyond {}.", self.doors(&quiet, "or")));
            if self.level.hearing == Hearing::Dull {
                heard.push(Tone::Aside.mark(format!("(Your ears miss one {} in four.)", self.ambusher().one)));
            }
        }
        heard.extend(self.chinking(at));
        Reply::say(heard.join(" "))
    }

    pub(super) fn tell_door(&self, exit: Exit) -> Reply {
        let (door, label) = (capital(&self.door(exit)), self.maze.label(exit));
        let leads = match self.known_beyond(exit) {
            Some(place) => format!("It leads to {}.", self.place_name(place)),
            None => "You have not been through it.".to_owned(),
        };
        let mut reply = Reply::say(match self.state.bar(exit) {
            Some(Bar::Flooded) => format!("{door} is {}. {leads}", self.door_state(exit)),
            Some(Bar::Stuck) => format!("{door} is stuck fast. With an axe in hand, `open {label}` forces it."),
            Some(Bar::Locked) => {
                format!("{door} is locked, and no axe will shift it. With a key in hand, `open {label}` unlocks it.")
            }
            Some(Bar::Sealed(_)) => {
                format!(
                    "{door} is sealed, and no {} can pass. {leads} `open {label}` breaks the seal.",
                    self.ambusher().one
                )
            }
            None => format!(
                "{door} stands open, {}. {leads} `go {label}` takes you through, and that takes a turn.",
                beside(self.distance(Target::Door(exit)))
            ),
        });
        if self.state.bar(exit).is_none() && self.level.hearing != Hearing::None {
            reply.append(self.tell_sounds(Some(exit)));
        }
        reply
    }
}

fn away(paces: usize) -> String {
    if paces == 0 { "at your feet".to_owned() } else { format!("{} away", figure(paces, "pace")) }
}

fn beside(paces: usize) -> String {
    if paces == 0 { "right beside you".to_owned() } else { away(paces) }
}
