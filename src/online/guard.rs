//! Who may do what: secrets, the operator's token, and limits on floods.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use serde_json::Value;
use subtle::ConstantTimeEq;

use super::http::{Fault, HttpRequest};
use crate::store::random;

const FORWARDING: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

/// For each address. 0 is no limit.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) logins_a_minute: u32,
    pub(crate) requests_a_second: u32,
}

/// Whom a request is counted against. A proxy on this machine adds the address that it heard from at the very end of
/// `X-Forwarded-For`, perhaps with a port. One subscriber has a whole IPv6 /64.
fn client_address(request: &HttpRequest) -> IpAddr {
    let last_line =
        request.headers.get_all("x-forwarded-for").iter().next_back().filter(|_| request.peer.is_loopback());
    let last_hop = last_line.and_then(|line| str::from_utf8(line.as_bytes().rsplit(|&byte| byte == b',').next()?).ok());
    let read =
        |hop: &str| hop.parse().map(|it: SocketAddr| it.ip()).or_else(|_| hop.trim_matches(['[', ']']).parse()).ok();
    match last_hop.and_then(|hop| read(hop.trim())).unwrap_or(request.peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// 128 bits from the system's generator.
pub(super) fn new_secret() -> anyhow::Result<String> {
    Ok(format!("{:016x}{:016x}", random()?, random()?))
}

pub(super) fn is_secret(offered: &Value, secret: &str) -> bool {
    offered.as_str().is_some_and(|offered| offered.as_bytes().ct_eq(secret.as_bytes()).into())
}

/// For each address, a bucket that fills at a steady rate.
struct Meter {
    a_second: f64,
    burst: f64,
    buckets: Mutex<HashMap<IpAddr, (f64, Instant)>>,
}

impl Meter {
    fn charge(&self, request: &HttpRequest, what: &str) -> Result<(), Fault> {
        const MOST_ADDRESSES: usize = 50_000;
        if self.a_second == 0.0 {
            return Ok(());
        }
        let address = client_address(request);
        let (now, mut buckets) = (Instant::now(), self.buckets.lock().unwrap_or_else(PoisonError::into_inner));
        if buckets.len() >= MOST_ADDRESSES {
            buckets.clear();
        }
        let (left, then) = buckets.entry(address).or_insert((self.burst, now));
        *left = (*left + now.saturating_duration_since(*then).as_secs_f64() * self.a_second).min(self.burst);
        *then = now;
        if *left < 1.0 {
            return Err(Fault::new(429, format!("too many {what}; wait a moment")));
        }
        *left -= 1.0;
        Ok(())
    }
}

pub(super) struct Guard {
    pub(super) token: String,
    /// Whether a request from this machine is the operator's without it.
    pub(super) trusts_loopback: bool,
    logins: Meter,
    requests: Meter,
}

impl Guard {
    pub(super) fn new(token: String, trusts_loopback: bool, limits: Limits) -> Self {
        let meter = |a_second, burst| Meter { a_second, burst, buckets: Mutex::default() };
        let (logins, requests) = (f64::from(limits.logins_a_minute), f64::from(limits.requests_a_second));
        Self { token, trusts_loopback, logins: meter(logins / 60.0, logins), requests: meter(requests, 5.0 * requests) }
    }

    pub(super) fn count(&self, request: &HttpRequest) -> Result<(), Fault> {
        self.requests.charge(request, "requests")
    }

    pub(super) fn count_login(&self, request: &HttpRequest) -> Result<(), Fault> {
        self.count(request).and_then(|()| self.logins.charge(request, "logins"))
    }

    /// A hub and a domain may call each other as often as they need. Only their failures count.
    pub(super) fn forgive<T>(&self, request: &HttpRequest, known: Result<T, Fault>) -> Result<T, Fault> {
        known.or_else(|fault| self.count(request).and(Err(fault)))
    }

    /// The token; or if loopback is trusted, a request from this machine that no proxy has passed on and no other site's page has made.
    pub(super) fn operator(&self, request: &HttpRequest) -> Result<(), Fault> {
        let credentials = request.header("authorization").and_then(|value| value.split_once(' '));
        let offered = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token);
        let host = request.header("host").unwrap_or_default();
        let name = host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(host, |(name, _)| name);
        // Another site's name can be made to point here, so a page must be under one of this machine's own.
        let is_own =
            name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
        let is_local = self.trusts_loopback
            && request.peer.is_loopback()
            && !FORWARDING.iter().any(|&header| request.headers.contains_key(header))
            && request.headers.get("origin").is_none_or(|origin| is_own && *origin == format!("http://{host}"));
        if is_local || offered.is_some_and(|offered| is_secret(&offered.trim().into(), &self.token)) {
            return Ok(());
        }
        let how = if self.trusts_loopback { "from this machine, or with the token" } else { "with the token" };
        Err(Fault::new(403, format!("only the operator may do that: {how}")))
    }
}
