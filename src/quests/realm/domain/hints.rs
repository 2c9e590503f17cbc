//! `hint`: a nudge towards the nearest progress, and the next step only when it is asked again.

use super::search::{Liberties, NAMESAKES, Pose, Search, Step};
use super::visit::{Spot, Thing, Visit, What};
use super::{Host, bit};
use crate::engine::prompt::key;
use crate::quests::realm::markup::{escape, written};
use crate::quests::realm::protocol::{Answer, FINISHED, Item};

/// A hint must be quick, so it looks no further than this many states.
const BOUND: usize = 20_000;
/// A chain at the prompt stops at ten.
const LONGEST_WALK: usize = 8;

/// What `hint` has to give.
pub(crate) enum Hint {
    /// As markup.
    Nudge(String),
    Step(Vec<String>),
    /// The domain is finished, and holds nothing more.
    Finished,
    Elsewhere,
    /// A puzzle that stands alone can't be finished.
    Stuck,
    /// The search was cut short, so nothing is known.
    TooDeep,
}

struct Plan {
    nudge: String,
    /// Any walking, and then one deed.
    commands: Vec<String>,
    deed: String,
}

impl Hint {
    pub(crate) fn answer(&self) -> Answer {
        let words = match self {
            Self::Nudge(nudge) => {
                &format!("{nudge}\n<em>For the next step itself, ask for another</em> <code>hint</code><em>.</em>")
            }
            Self::Step(commands) => &format!("The next step: <code>{}</code>.", escape(&commands.join(". "))),
            Self::Finished => {
                "You have finished this domain, and found all that it hides for others. Try <code>region</code>."
            }
            Self::Elsewhere => {
                "You have done all that you can here with what you carry. What you lack is in another domain. Try <code>region</code>."
            }
            Self::Stuck => {
                "There is no way to finish from here. That is a fault in the puzzle, which <code>mini-adventure check</code> will explain."
            }
            Self::TooDeep => {
                "There are too many ways on from here for a hint to find the right one. Try <code>look</code>."
            }
        };
        Answer::say(words).offering(match self {
            Self::Nudge(_) => "hint".to_owned(),
            Self::Step(commands) => commands.join(". "),
            Self::Finished | Self::Elsewhere => "region".to_owned(),
            Self::Stuck | Self::TooDeep => "look".to_owned(),
        })
    }
}

impl Host {
    fn pose(&self, visit: &Visit) -> Pose {
        let bits = |thing: &Thing| match &thing.what {
            What::Own(prop) => bit(*prop),
            What::Foreign(item) => self
                .items
                .iter()
                .position(|own| key(&own.name) == key(&item.name))
                .map_or(0, |prop| bit(NAMESAKES + prop)),
        };
        let held = visit.things.iter().filter(|thing| thing.spot == Spot::Held).fold(0, |all, thing| all | bits(thing));
        Pose { at: visit.at, flags: visit.flags, held, moved: visit.moved, dropped: None }
    }

    /// Towards a prize or a better score; failing that, towards something that was dropped. The error is the hint to give instead.
    fn plan(&self, visit: &Visit) -> Result<Plan, Hint> {
        let domain = &self.domain;

        let in_reach = |pose: &Pose, dropped: bool| {
            visit.things.iter().find(|thing| match (thing.spot, &thing.what) {
                (Spot::Hidden(depth), _) => domain.shows(depth, pose.at, pose.flags),
                (Spot::Lying(_), What::Own(prop)) if visit.moved & domain.tools() & bit(*prop) == 0 => false,
                (spot, _) => dropped && spot == Spot::Lying(pose.at),
            })
        };
        let is_better = |pose: &Pose| domain.score(pose.flags) > visit.score;
        let enough = |pose: &Pose| is_better(pose) || in_reach(pose, false).is_some();
        let search = Search::new(domain, self.pose(visit), Liberties::default(), BOUND, enough);
        let nearest =
            |dropped| search.poses.iter().position(|pose| is_better(pose) || in_reach(pose, dropped).is_some());
        let lost = || match () {
            () if !search.is_whole => Hint::TooDeep,
            () if visit.score >= FINISHED => Hint::Finished,
            () if self.domain.stands_alone() => Hint::Stuck,
            () => Hint::Elsewhere,
        };
        let goal = nearest(false).or_else(|| nearest(true)).ok_or_else(lost)?;
        let (way, end) = (search.way_to(goal), &search.poses[goal]);

        let name = |item: &Item| {
            let namesakes = visit.things.iter().filter(|thing| key(&self.item(thing).name) == key(&item.name)).count();
            let is_plain = namesakes < 2 && item.name.chars().all(|c| c == ' ' || c.is_alphabetic());
            if is_plain { item.name.clone() } else { item.id.unwrap_or_default().to_string() }
        };
        let mut commands: Vec<String> =
            way.iter().map(|&step| domain.command_for(step, |prop| name(&self.items[prop]))).collect();
        commands.extend(in_reach(end, true).map(|thing| format!("take {}", name(self.item(thing)))));
        let walk = way.iter().take_while(|(_, step)| matches!(step, Step::Go(_))).count();
        let deed = commands.get(walk).ok_or_else(lost)?.clone();
        commands.truncate(walk.min(LONGEST_WALK) + 1);

        let rule =
            way.iter().find_map(
                |&(pose, step)| if let Step::Say(_, rule) = step { Some((pose, &domain.rules[rule])) } else { None },
            );
        let whereabouts = |at: usize| match at {
            _ if at == visit.at => "here".to_owned(),
            _ if visit.seen & bit(at) == 0 => "somewhere that you have not been".to_owned(),
            _ => format!("in {}", escape(&domain.locations[at].name)),
        };
        let nudge = match rule {
            Some((pose, rule)) if rule.nudge.is_empty() => {
                format!("There is something to be done {}.", whereabouts(pose.at))
            }
            Some((_, rule)) => written(&rule.nudge),
            None => format!("Something worth taking lies {}.", whereabouts(end.at)),
        };
        Ok(Plan { nudge, commands, deed })
    }

    /// Whether anything can be done here with what the player has.
    pub(crate) fn has_work(&self, visit: &Visit) -> bool {
        self.plan(visit).is_ok()
    }

    pub(crate) fn hint(&self, visit: &mut Visit) -> Hint {
        visit.asked = None;
        match (self.plan(visit), &mut visit.nudged) {
            (Err(hint), _) => hint,
            (Ok(Plan { commands, deed, .. }), Some((nudged, given))) if *nudged == deed => {
                visit.steps_given += u32::from(!std::mem::replace(given, true));
                Hint::Step(commands)
            }
            (Ok(Plan { nudge, deed, .. }), nudged) => {
                *nudged = Some((deed, false));
                visit.nudges_given = visit.nudges_given.saturating_add(1);
                Hint::Nudge(nudge)
            }
        }
    }

    /// Whether `hint` would now give away a step that it has not given before.
    pub(crate) fn would_give_a_step(&self, visit: &Visit) -> bool {
        let mut visit = visit.clone();
        let before = visit.steps_given;
        self.hint(&mut visit);
        visit.steps_given > before
    }
}
