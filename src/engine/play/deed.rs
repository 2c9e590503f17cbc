//! What happened in a run that is worth recording. The log keeps deeds, and the timeline is made from them.

use serde::{Deserialize, Serialize};

use super::ending::{Ending, Outcome};
use crate::engine::text::{a, capital, count};

/// Names are the true ones, with no article. This is part of the log's format: add to it, never rename.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "deed", rename_all = "snake_case")]
pub(crate) enum Deed {
    BankedGold {
        home: usize,
        total: usize,
    },
    BankedTreasure {
        home: usize,
    },
    PileDestroyed {
        pieces: usize,
        place: String,
        by: String,
    },
    GoldStranded {
        pieces: usize,
    },
    Robbed {
        pieces: usize,
    },
    TookKit {
        kit: String,
    },
    /// `peril` is "water", "fire" or "roof".
    GoldLostToPeril {
        pieces: usize,
        place: String,
        peril: String,
    },
    GoldStolen {
        pieces: usize,
        by: String,
    },
    Bribed {
        pieces: usize,
        to: String,
    },
    ForcedDoor {
        door: String,
        place: String,
    },
    /// With no place, it is one kill among many, and the timeline leaves it out.
    Killed {
        victim: String,
        place: Option<String>,
    },
    Banished {
        creature: String,
        place: String,
    },
    Ambushed {
        place: String,
    },
    RescuedByPotion {
        landed: String,
    },
    Fell {
        from: String,
    },
    Carried {
        by: String,
        to: String,
    },
    Drank {
        potion: String,
        is_new: bool,
    },
    /// `chance` is in thousandths.
    Wagered {
        foe: String,
        stake: i64,
        chance: i64,
        won: bool,
        could_kill: bool,
    },
    Spent {
        treasure: String,
    },
    /// Double or nothing.
    Tossed {
        points: i64,
        won: bool,
    },
    ClearedLevel {
        level: usize,
        score: i64,
    },
    Descended {
        floor: u32,
        hp: i64,
    },
    /// A kill by position.
    Outwitted {
        victim: String,
    },
    BeatGuardian {
        guardian: String,
    },
    DugUp {
        treasure: String,
        place: String,
        difficulty: i64,
    },
    BoughtRumour {
        place: String,
    },
    FoundSecret {
        domain: String,
    },
    FinishedDomain {
        domain: String,
    },
    Praised {
        domain: String,
        text: String,
    },
    Reported {
        domain: String,
        text: String,
    },
    /// The start of a leg, which counts from 1. A `lead` is a job that an earlier one led to.
    TookJob {
        job: String,
        quest: String,
        leg: usize,
        health: i64,
        is_a_lead: bool,
    },
    /// `seals` counts the quests in which a job has been done.
    EndedJob {
        job: String,
        outcome: Outcome,
        points: i64,
        health: i64,
        seals: usize,
    },
    GotRelic {
        relic: String,
    },
    SoldRelic {
        relic: String,
    },
    Bought {
        thing: String,
    },
    Rested {
        health: i64,
    },
    Noted {
        text: String,
    },
    Ended {
        outcome: Outcome,
        cause: String,
        killer: Option<String>,
    },
}

impl From<Ending> for Deed {
    fn from(Ending { outcome, cause, killer, .. }: Ending) -> Self {
        Self::Ended { outcome, cause, killer }
    }
}

impl Deed {
    /// Its line in the timeline. A routine deed has none.
    pub(crate) fn timeline(&self) -> Option<String> {
        Some(match self {
            Self::BankedGold { home, total } => format!("{home} of {total} gold home"),
            Self::BankedTreasure { home } => capital(&format!("{} home", count(*home, "treasure", "treasures"))),
            Self::PileDestroyed { pieces, place, by } => format!("Lost {pieces} gold in {place} to {}'s touch", a(by)),
            Self::GoldStranded { pieces } => format!("Lost {pieces} gold behind doors that nothing can open"),
            Self::Robbed { pieces } => format!("Stunned, and robbed of {pieces} gold"),
            Self::TookKit { kit } => format!("Took the {kit}'s kit"),
            Self::GoldLostToPeril { pieces, place, peril } => format!("Lost {pieces} gold in {place} to the {peril}"),
            Self::GoldStolen { pieces, by } => format!("{by} stole {pieces} gold"),
            Self::Bribed { pieces, to } => format!("Paid {to} {pieces} gold"),
            Self::ForcedDoor { door, place } => format!("Forced door {door} in {place}"),
            Self::Killed { victim, place } => format!("Killed {} in {}", a(victim), place.as_ref()?),
            Self::Banished { creature, place } => format!("Sent {} away from {place}", a(creature)),
            Self::Ambushed { place } => format!("Ambushed in {place}"),
            Self::RescuedByPotion { landed } => format!("Saved by a potion, and landed in {landed}"),
            Self::Fell { from } => format!("Fell through the floor of {from}"),
            Self::Carried { by, to } => format!("Carried to {to} by {}", a(by)),
            Self::Drank { potion, is_new: true } => format!("Tried the {potion}"),
            Self::Drank { potion, is_new: false } => format!("Drank {}", a(potion)),
            Self::Wagered { won: true, could_kill: false, .. } => return None,
            Self::Wagered { foe, stake, chance, won, .. } => {
                let result = if *won { "Risked death with" } else { "Lost" };
                let end = if *won { ", and won" } else { "" };
                format!("{result} {stake} on the {foe} at {}%{end}", *chance as f64 / 10.0)
            }
            Self::Spent { treasure } => format!("Spent the {treasure}"),
            Self::Tossed { points, won } => format!("{} {points} points on a toss", if *won { "Won" } else { "Lost" }),
            Self::ClearedLevel { level, score } => format!("Cleared level {level}, with {score} points"),
            Self::Descended { floor, hp } => format!("Reached floor {floor}, with {hp} hp"),
            Self::Outwitted { .. } => return None,
            Self::BeatGuardian { guardian } => format!("Beat the {guardian}"),
            Self::DugUp { treasure, place, difficulty } => {
                format!("Dug up the {treasure}, {place} (difficulty {difficulty})")
            }
            Self::BoughtRumour { place } => format!("Bought a rumour in {place}"),
            Self::FoundSecret { domain } => format!("Found a secret in {domain}"),
            Self::FinishedDomain { domain } => format!("Finished {domain}"),
            Self::Praised { domain, text } => format!("Praised {domain}: {text}"),
            Self::Reported { domain, text } => format!("Reported {domain}: {text}"),
            Self::TookJob { job, quest, leg, .. } => format!("Leg {leg}: set out on {job} ({quest})"),
            Self::EndedJob { outcome: Outcome::Died, .. } => return None,
            Self::EndedJob { job, outcome: Outcome::Abandoned, health, .. } => {
                format!("Left {job}, with {health} health")
            }
            Self::EndedJob { job, outcome, points, health, .. } => {
                let result = if *outcome == Outcome::Won { "Finished" } else { "Fell short in" };
                format!("{result} {job}, with {points} points and {health} health")
            }
            Self::GotRelic { relic } => format!("Gained the {relic}"),
            Self::SoldRelic { relic } => format!("Sold the {relic}"),
            Self::Bought { thing } => format!("Bought {}", a(thing)),
            Self::Rested { health } => format!("Rested, to {health} health"),
            Self::Noted { text } => format!("Note: {text}"),
            Self::Ended { cause, .. } => capital(cause),
        })
    }
}
