//! The Realm over real sockets, all on loopback.

mod client;
mod crashes;
mod guards;
mod net;
mod operator;
mod peers;
mod protocol;
mod real_peers;
mod said;
