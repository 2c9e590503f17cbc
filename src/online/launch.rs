//! Starting a hub or a domain server, and saying where it is.

use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::net::{TcpListener, TcpSocket};

use super::database::Database;
use super::domain::{DomainServer, Services};
use super::guard::{Guard, Limits, new_secret};
use super::http::serve;
use super::hub::HubServer;
use super::peer::Peers;
use crate::content::shown;
use crate::engine::text::printable;
use crate::quests::realm::markup::plain;
use crate::store::files::private_file;

pub(super) const HUB_FILE: &str = "hub.sqlite";
const RETRY: Duration = Duration::from_millis(500);

pub(crate) struct HubPlan {
    pub(crate) folder: PathBuf,
    pub(crate) listen: String,
    pub(crate) public: Option<String>,
    /// The files of the domains to serve in this process.
    pub(crate) realm: Vec<String>,
    pub(crate) domains: Vec<String>,
    pub(crate) limits: Limits,
    pub(crate) require_token: bool,
}

pub(crate) struct DomainPlan {
    pub(crate) folder: PathBuf,
    pub(crate) listen: String,
    pub(crate) public: Option<String>,
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) hub: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) require_token: bool,
}

/// A server goes on if nobody is reading.
fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{}", printable(line));
}

/// Says why something is still awaited, but not the same thing twice running.
#[derive(Default)]
struct Waiting(String);

impl Waiting {
    fn say(&mut self, line: String) {
        if line != self.0 {
            say(&line);
            self.0 = line;
        }
    }
}

fn run(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // Each player holds a connection open, and the usual allowance is only 1,024 files.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(1 << 16)), maximum });
    }
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(work)
}

pub(super) fn domain_file(name: &str) -> String {
    let stem: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect();
    format!("domain-{stem}.sqlite")
}

fn chosen_token() -> Option<String> {
    Some(std::env::var("MINI_ADVENTURE_TOKEN").ok()?.trim().to_owned()).filter(|token| !token.is_empty())
}

fn tell_who_is_trusted(guard: &Guard, folder: &Path) {
    let token = chosen_token().map_or_else(|| shown(&folder.join("token")), |_| "MINI_ADVENTURE_TOKEN".to_owned());
    say(&match guard.trusts_loopback {
        true => format!(
            "Its operator is any program on this machine, or whoever has the token in {token}. \
             Behind a relay, or on a shared machine, use --require-token."
        ),
        false => format!("Its operator is whoever has the token in {token}, and nobody else."),
    });
}

/// On Ctrl-C or a request to stop, puts the whole database into its one file, and ends.
fn close_when_stopped(services: &Arc<Services>) -> anyhow::Result<()> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let services = Arc::clone(services);
        tokio::spawn(async move {
            signal.recv().await;
            services.database.close();
            std::process::exit(0)
        });
    }
    Ok(())
}

/// From the environment, or else from a file that is made the first time.
pub(super) fn token(folder: &Path) -> anyhow::Result<String> {
    if let Some(token) = chosen_token() {
        return Ok(token);
    }
    let (path, mut token) = (folder.join("token"), String::new());
    let mut read = || {
        let mut file = private_file(&path)?;
        // Where there are no locks, the token is made without one.
        let _ = file.lock();
        file.read_to_string(&mut token)?;
        if token.trim().is_empty() {
            token = new_secret()?;
            writeln!(file, "{token}")?;
        }
        anyhow::Ok(token.trim().to_owned())
    };
    read().with_context(|| format!("can't read or make {}", shown(&path)))
}

/// Gives the listener, the URL at which this machine can reach it, and all that a server needs besides.
async fn open(
    folder: &Path,
    file: &str,
    listen: &str,
    limits: Limits,
    require_token: bool,
) -> anyhow::Result<(TcpListener, String, Arc<Services>)> {
    let bind = async {
        let address = tokio::net::lookup_host(listen)
            .await?
            .next()
            .ok_or(std::io::Error::from(std::io::ErrorKind::AddrNotAvailable))?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        anyhow::Ok(socket.listen(4096)?)
    };
    let listener = bind.await.with_context(|| {
        format!("can't listen on {} (give --listen an address such as 127.0.0.1:8000)", printable(listen))
    })?;
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { IpAddr::from(Ipv4Addr::LOCALHOST) } else { Ipv6Addr::LOCALHOST.into() });
    }
    let services = Arc::new(Services {
        database: Database::open(&folder.join(file))?,
        peers: Peers::new()?,
        guard: Guard::new(token(folder)?, !require_token && chosen_token().is_none(), limits),
    });
    close_when_stopped(&services)?;
    Ok((listener, format!("http://{address}"), services))
}

/// Invites a domain until it has joined the `before` others. It may register under another name for
/// the same address, so the count will also do.
async fn await_domain(hub: &HubServer, domain: &str, own_url: &str, before: usize) {
    let (mut waiting, has_joined) = (Waiting::default(), || hub.has(domain) || hub.domains() > before);
    while !has_joined() && !hub.is_playing() {
        let (_, reply) = hub.invite(domain, None, own_url).await;
        if !has_joined() {
            waiting.say(format!("Waiting for {domain}. {}", plain(&reply)));
            tokio::time::sleep(RETRY).await;
        }
    }
}

pub(crate) fn run_hub(
    HubPlan { folder, listen, public, realm, domains, limits, require_token }: HubPlan,
) -> anyhow::Result<()> {
    run(async {
        let (listener, inside, services) = open(&folder, HUB_FILE, &listen, limits, require_token).await?;
        let url = public.clone().unwrap_or(inside.clone());
        let hub = HubServer::open(Arc::clone(&services), inside.clone(), public).await?;
        let housed = hub.house(&realm).await?;
        let has_other_realm = !realm.is_empty() && housed.len() != realm.len();
        let has_other_domains = !domains.is_empty() && hub.domains() != housed.len() + domains.len();
        if hub.is_playing() && (has_other_realm || has_other_domains) {
            bail!(
                "{} holds a game in play with other domains; move it and its -wal file away, or set MINI_ADVENTURE_HOME, to start another",
                shown(&folder.join(HUB_FILE))
            );
        }
        let (mut router, mut is_outdated) = (Arc::clone(&hub).router(), false);
        for (nth, &number) in housed.iter().enumerate() {
            let text = realm.get(nth).cloned().unwrap_or_default();
            let server =
                DomainServer::open(Arc::clone(&services), number, text, String::new(), Some(inside.clone())).await?;
            is_outdated |= !realm.is_empty() && server.is_outdated();
            router = router.nest(&format!("/domains/{number}"), server.router());
        }
        if !housed.is_empty() {
            services.peers.know_own(&inside, router.clone());
        }
        let serving = tokio::spawn(serve(listener, router));
        say(&format!("The hub is at {url}, and keeps its state in {}.", shown(&folder.join(HUB_FILE))));
        tell_who_is_trusted(&services.guard, &folder);
        if is_outdated {
            say("Its game began with other domain files, and goes on with those.");
        }
        for (nth, domain) in domains.iter().enumerate() {
            await_domain(&hub, domain, &url, housed.len() + nth).await;
        }
        let is_set_up = !realm.is_empty() || !domains.is_empty();
        if hub.is_playing() || (is_set_up && hub.start_play().await?) {
            say(&format!("Ready to play: mini-adventure join {url}"));
        } else {
            say(&format!("It is in set-up. Post each domain's URL to {url}/domain, then \"play\" to {url}/mode."));
        }
        Ok(serving.await?)
    })
}

pub(crate) fn run_domain(
    DomainPlan { folder, listen, public, name, text, hub, limits, require_token }: DomainPlan,
) -> anyhow::Result<()> {
    run(async {
        let file = domain_file(&name);
        let (listener, inside, services) = open(&folder, &file, &listen, limits, require_token).await?;
        let url = public.unwrap_or(inside);
        let server = DomainServer::open(Arc::clone(&services), 0, text, url.clone(), hub.clone()).await?;
        let serving = tokio::spawn(serve(listener, Arc::clone(&server).router()));
        say(&format!("The domain is at {url}, and keeps its state in {}.", shown(&folder.join(file))));
        tell_who_is_trusted(&services.guard, &folder);
        if server.is_outdated() {
            say("Its hub knows an earlier copy of this file, so it serves that copy until it joins a hub afresh.");
        }
        let mut waiting = Waiting::default();
        while let Some(hub) = hub.as_ref().filter(|&hub| server.hub().as_ref() != Some(hub)) {
            if let Err(fault) = server.register(hub).await {
                tokio::time::sleep(RETRY).await;
                // The hub may have invited it meanwhile.
                if server.hub().as_ref() != Some(hub) {
                    waiting.say(format!("Waiting to join {hub}: {}", fault.why));
                }
            }
        }
        say(&server.hub().map_or("It is waiting for a hub to invite it.".to_owned(), |hub| {
            format!("It belongs to the hub at {hub}. If its own address has changed, run `hub invite {url} --as NUMBER` there.")
        }));
        Ok(serving.await?)
    })
}
