//! Giving a command to the player's domain, in words that it is likely to take.

use super::Remote;
use super::foreign::{answer_of, is_speech, last_command_in, pared};
use super::shown::Shown;
use crate::online::RESULT_HEADER;
use crate::online::peer::{NoResponse, PeerResponse};
use crate::quests::realm::protocol::{Answer, ItemId};

fn is_absent(response: &PeerResponse) -> bool {
    matches!(response.status, 403 | 409) || response.header(RESULT_HEADER) == Some("absent")
}

impl Remote {
    /// Only our own domains give a sight.
    pub(super) fn is_in_anothers_domain(&self) -> bool {
        self.standing.sight.place.is_empty()
    }

    pub(super) fn command_domain(&mut self, words: &[String]) -> Answer {
        if !self.is_in_anothers_domain() {
            return self.exchange(words);
        }
        let words = pared(words);
        let by_id =
            if is_speech(&words) { words.clone() } else { self.shown.with_ids(&words, &self.standing.inventory) };
        match &by_id[..] {
            [verb, all] if verb == "take" && matches!(all.as_str(), "all" | "everything") => self.take_all(&words),
            [verb, id]
                if verb == "take"
                    && by_id != words
                    && let Ok(id) = id.parse() =>
            {
                self.take(id, &words)
            }
            _ => self.exchange(&by_id),
        }
    }

    fn holds(&self, item: ItemId) -> bool {
        self.standing.inventory.iter().any(|&(_, id)| id == item)
    }

    /// By its id; or if the domain takes no ids, by these `words`.
    fn take(&mut self, item: ItemId, words: &[String]) -> Answer {
        let by_id = self.exchange(&["take".to_owned(), item.to_string()]);
        self.read_inventory();
        if self.holds(item) || self.hub_is_silent || by_id.refused {
            return by_id;
        }
        let by_name = self.exchange(words);
        self.read_inventory();
        if self.holds(item) { by_name } else { by_id }
    }

    fn take_all(&mut self, words: &[String]) -> Answer {
        let earlier = self.shown.items();
        let look = self.exchange(&["look".to_owned()]);
        let mut items = self.shown.items();
        items.extend(earlier.into_iter().filter(|(id, _)| self.shown.items().iter().all(|(other, _)| other != id)));
        items.retain(|&(id, _)| !self.holds(id));
        if items.is_empty() {
            return if look.refused { look } else { self.exchange(words) };
        }
        let mut replies = Vec::new();
        for (item, name) in items {
            let answer = self.take(item, &["take".to_owned(), name]);
            replies.push(answer.markup);
            if answer.refused {
                return Answer::refuse(replies.join("\n"));
            }
        }
        Answer::done(replies.join("\n"))
    }

    fn exchange(&mut self, words: &[String]) -> Answer {
        let (was_adrift, address) = (self.is_adrift, self.login.domain.clone());
        self.remember(words);
        if was_adrift {
            self.find_feet(false);
        }
        let mut response = self.call_domain(words);
        // It has not heard the player arrive, or the operator may have given it a new address.
        let is_unknown_there = response.as_ref().is_ok_and(is_absent);
        if !was_adrift && (is_unknown_there || matches!(response, Err(NoResponse::Gone))) {
            self.find_feet(is_unknown_there);
            if is_unknown_there || self.login.domain != address {
                response = self.call_domain(words);
            }
        }
        let answer = match response {
            Ok(response) => answer_of("domain", &response),
            Err(failure) => {
                return Answer::refuse(format!(
                    "This domain {failure}. You have all your things, and can try again or <code>journey</code> away."
                ));
            }
        };
        if words.first().is_some_and(|verb| verb == "go") {
            self.shown = Shown::default();
        }
        self.shown.note(&answer.markup);
        Answer { offer: last_command_in(&answer.markup).filter(|_| words == ["hint"]), ..answer }
    }
}
