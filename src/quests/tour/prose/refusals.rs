//! Why something can't be done, and what can.

use super::{coins, the};
use crate::engine::play::Vocabulary;
use crate::engine::prompt::Reply;
use crate::engine::text::{Block, count, list};
use crate::quests::tour::Town;
use crate::quests::tour::state::Ware;
use crate::quests::tour::tables::STOPS;
use crate::quests::tour::verbs::Verb;
use crate::quests::tour::words::Refusal;

impl Town {
    fn tell_jobs_posted(&self) -> String {
        if self.is_the_trial_next() {
            return "Only the trial is left: `take trial`.".to_owned();
        }
        let jobs =
            self.state.board.iter().zip(1..).map(|(it, nth)| format!("`job {nth}` ({})", self.tour.quest_of(it.job)));
        format!("The board has {}.", list(&Vec::from_iter(jobs), "and"))
    }

    fn tell_why_not_for_sale(&self, ware: Ware) -> String {
        let state = &self.state;
        let payer = state.board.iter().position(|posting| posting.relic.map(Ware::Relic) == Some(ware));
        let is_held = match ware {
            Ware::Relic(relic) => state.relics.contains(&relic),
            Ware::Good(good) => state.goods.contains(&good),
        };
        match (payer, the(self.gear(ware))) {
            (_, the) if is_held => format!("You have {the} already. `shop` lists what is for sale."),
            (Some(nth), the) => format!("You can't buy {the}, but `job {}` would earn it.", nth + 1),
            (None, the) => format!("You can't buy {the} today. `shop` lists what is for sale."),
        }
    }

    pub(crate) fn tell_refusal(&self, refusal: Refusal) -> Reply {
        Reply::refuse(match refusal {
            Refusal::Kit(why) => return self.draw.refuse_kit(why, &self.try_this()),
            Refusal::WhichJob => format!("Which job? {}", self.tell_jobs_posted()),
            Refusal::NoSuchJob => format!("There is no such job. {}", self.tell_jobs_posted()),
            Refusal::TrialIsLater => {
                format!(
                    "The Council will see you after {}. Try `jobs`.",
                    count(STOPS - self.stop(), "more leg", "more legs")
                )
            }
            Refusal::Overloaded => self.tell_overload(),
            Refusal::BuyWhat => {
                return Reply {
                    refused: true,
                    ..Reply::of([vec![Block::prose("Buy what?")], self.tell_shop()].concat())
                };
            }
            Refusal::NotForSale(ware) => self.tell_why_not_for_sale(ware),
            Refusal::TooDear(what, price) => {
                format!(
                    "{what} costs {}, and you have {}. `shop` has the other prices.",
                    coins(price),
                    self.state.coins
                )
            }
            Refusal::SellWhat if self.state.relics.is_empty() => "You have no relic to sell. Try `jobs`.".to_owned(),
            Refusal::SellWhat => {
                let offer = |&relic: &usize| format!("{} for {}", the(&self.tour.relics[relic]), self.resale(relic));
                let example = self.completions(Verb::Sell).swap_remove(0);
                format!(
                    "You could sell {}, as in `sell {example}`.",
                    list(&Vec::from_iter(self.state.relics.iter().map(offer)), "or")
                )
            }
            Refusal::NotHeld(Ware::Good(_)) => "The shop buys only relics. Try `relics`.".to_owned(),
            Refusal::NotHeld(ware) => format!("You don't have {}. Try `relics`.", the(self.gear(ware))),
            Refusal::Unhurt => "You are as well as you can be, and keep your coins. Try `jobs`.".to_owned(),
            Refusal::NoRumour => "Nobody knows of any other job just now. Try `jobs`.".to_owned(),
            Refusal::NoLeg => "You are not on a job. Try `jobs`.".to_owned(),
            Refusal::Unconfirmed(command) => {
                let score = self.score_for_stopping();
                let words =
                    format!("That would end the whole tour, with {score} points. Say `{command}` if you mean it.");
                return Reply::refuse(words).offering_warily(command);
            }
            Refusal::Extra(command) => format!("Nothing was done. If you mean `{command}`, say only that."),
            Refusal::NoWalking => "Everything in Moonhaven is a step away. Try `jobs`, or `shop`.".to_owned(),
        })
    }
}
