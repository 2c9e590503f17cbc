//! The Realm over real sockets, all on loopback.

mod client;
mod crashes;
mod guards;
mod net;
mod peers;
mod protocol;
mod said;
