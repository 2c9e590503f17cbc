//! The Realm over HTTP: a hub, domain servers and a client. The rules are all in `quests::realm`.
//!
//! `docs/online.md` gives the routes, and how a crash at any point is survived.

mod database;
mod domain;
mod guard;
mod http;
mod hub;
mod join;
mod launch;
mod log;
mod membership;
mod operator;

mod peer;

pub(crate) use self::guard::Limits;
pub(crate) use self::hub::feedback;
pub(crate) use self::join::join;
pub(crate) use self::launch::{DomainPlan, HubPlan, run_domain, run_hub};
pub(crate) use self::operator::{back_up, invite};
pub(crate) use self::peer::base_url;

/// On the reply to a journey: the new domain's URL.
const DOMAIN_HEADER: &str = "adventure-domain";
/// On the reply to a command: `refused`, `acted`, `told`, or `absent` if the domain has not heard the player arrive.
const RESULT_HEADER: &str = "adventure-result";
/// A request that has this gets it back, with what the panes show as percent-encoded JSON.
const PANES_HEADER: &str = "adventure-panes";
