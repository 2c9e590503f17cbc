//! Calls to another server, which may be slow, gone or lying.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Context, bail};
use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Request, Uri};
use http_body_util::{BodyExt, Full, Limited};
use hyper::service::Service;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde_json::Value;
use tokio::sync::Semaphore;

use super::http::LARGEST_BODY;
use crate::engine::text::quote;

/// How long one server waits for another.
pub(super) const TIMEOUT: Duration = Duration::from_secs(3);

const CALLS_AT_ONCE: usize = 128;

/// An address to which a route can be added: http or https, a host, and no slash at the end.
pub(crate) fn base_url(text: &str) -> anyhow::Result<String> {
    let text = text.trim().trim_end_matches('/');
    let uri = text.parse::<Uri>().ok().filter(|uri| {
        matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some_and(|host| !host.is_empty())
    });
    let Some(uri) = uri.filter(|_| text.len() <= 500 && !text.contains(['?', '#', '@'])) else {
        bail!("{} is not an address such as http://127.0.0.1:10340", quote(text));
    };
    // `Uri` takes a port that it can't read for none, which would mean port 80.
    let port =
        uri.authority().and_then(|authority| authority.as_str().strip_prefix(authority.host())?.strip_prefix(':'));
    if let Some(port) = port.filter(|port| !port.is_empty() && uri.port().is_none()) {
        bail!("{} is not a port; ports go up to 65535", quote(port));
    }
    Ok(text.to_owned())
}

/// Why there is no reply. Each reads on from the name of the server.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum NoResponse {
    #[error("can't be reached")]
    Gone,
    #[error("has a certificate that this machine does not trust (SSL_CERT_FILE can name a file of those to trust)")]
    Untrusted,
    #[error(
        "has a certificate that is marked as an authority's (make it again, and give `openssl req` the option \
         -addext basicConstraints=critical,CA:FALSE)"
    )]
    CertifiedAsAuthority,
    #[error(
        "has a certificate for another name (make it again, and give `openssl req` the option \
         -addext subjectAltName=DNS:NAME, or IP:ADDRESS)"
    )]
    CertifiedForAnother,
    #[error("did not answer in time")]
    Slow,
    #[error("sent a reply that is broken or too large")]
    Garbled,
}

impl NoResponse {
    /// The cause is wrapped so deep that only its debug form shows it.
    fn of(error: hyper_util::client::legacy::Error) -> Self {
        let (error, causes) = (
            format!("{error:?}"),
            [
                ("CaUsedAsEndEntity", Self::CertifiedAsAuthority),
                ("NotValidForName", Self::CertifiedForAnother),
                ("InvalidCertificate", Self::Untrusted),
            ],
        );
        causes.into_iter().find(|(name, _)| error.contains(name)).map_or(Self::Gone, |(_, cause)| cause)
    }
}

/// Why a call came to nothing, for the log. A reply's own words are left out, because they may repeat a secret.
pub(super) fn failure_of(result: &Result<PeerResponse, NoResponse>) -> Option<String> {
    match result {
        Ok(response) => (!response.is_ok()).then(|| format!("answered with status {}", response.status)),
        Err(failure) => Some(failure.to_string()),
    }
}

pub(super) struct PeerResponse {
    pub(super) status: u16,
    headers: HeaderMap,
    body: Bytes,
}

impl PeerResponse {
    pub(super) fn is_ok(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// Only if it says that it is JSON. Then an empty body is `null`.
    pub(super) fn json(&self) -> Option<Value> {
        self.header(CONTENT_TYPE.as_str()).filter(|kind| kind.contains("json"))?;
        if self.body.trim_ascii().is_empty() { Some(Value::Null) } else { serde_json::from_slice(&self.body).ok() }
    }

    /// The `error` of a JSON reply, whatever its status.
    pub(super) fn error(&self) -> Option<String> {
        self.json()?.get("error").map(|error| error.as_str().map_or_else(|| error.to_string(), str::to_owned))
    }
}

pub(super) struct Peers {
    client: Client<HttpsConnector<HttpConnector>, Full<Bytes>>,
    /// For each server, the calls that may be under way. The rest wait their turn, which spares memory.
    turns: Mutex<HashMap<String, Arc<Semaphore>>>,
    /// This process's own address and routes. A call to those needs no socket.
    own: OnceLock<(String, TowerToHyperService<Router>)>,
}

/// A call that has not been made yet.
pub(super) struct Call<'a> {
    peers: &'a Peers,
    request: axum::http::request::Builder,
    timeout: Duration,
    is_own: bool,
}

impl Peers {
    /// It follows no redirect and uses no proxy.
    pub(super) fn new() -> anyhow::Result<Self> {
        let mut roots = rustls::RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        #[expect(
            deprecated,
            reason = "ring lacks only post-quantum key exchange, and builds in a fraction of the time"
        )]
        let tls = rustls::ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .context("can't set up TLS")?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        let connector =
            HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http().enable_http1().wrap_connector(tcp);
        // Shorter than most servers keep an idle connection, so that none is closed as it is used.
        let idle = Duration::from_secs(4);
        let client = Client::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .pool_idle_timeout(idle)
            .build(connector);
        Ok(Self { client, turns: Mutex::default(), own: OnceLock::new() })
    }

    fn turn(&self, uri: &Uri) -> Arc<Semaphore> {
        let (server, mut turns) =
            (uri.authority().map(ToString::to_string), self.turns.lock().unwrap_or_else(PoisonError::into_inner));
        Arc::clone(turns.entry(server.unwrap_or_default()).or_insert_with(|| Arc::new(Semaphore::new(CALLS_AT_ONCE))))
    }

    pub(super) fn know_own(&self, url: &str, router: Router) {
        let _ = self.own.set((format!("{url}/"), TowerToHyperService::new(router)));
    }

    pub(super) fn to(&self, base: &str, route: &str) -> Call<'_> {
        let url = format!("{base}{route}");
        let is_own = self.own.get().is_some_and(|(own, _)| url.starts_with(own));
        Call { peers: self, request: Request::builder().uri(url), timeout: TIMEOUT, is_own }
    }
}

impl Call<'_> {
    pub(super) fn header(self, name: &str, value: &str) -> Self {
        Self { request: self.request.header(name, value), ..self }
    }

    pub(super) fn within(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub(super) async fn get(self) -> Result<PeerResponse, NoResponse> {
        self.send("GET", String::new()).await
    }

    pub(super) async fn post(self, body: &Value) -> Result<PeerResponse, NoResponse> {
        self.header("content-type", "application/json").send("POST", body.to_string()).await
    }

    pub(super) async fn post_text(self, body: &str) -> Result<PeerResponse, NoResponse> {
        self.header("content-type", "text/plain; charset=utf-8").send("POST", body.to_owned()).await
    }

    async fn send(self, method: &str, body: String) -> Result<PeerResponse, NoResponse> {
        let request = self.request.method(method).body(Full::from(body)).map_err(|_| NoResponse::Gone)?;
        let exchange = async {
            let reply = match self.peers.own.get().filter(|_| self.is_own) {
                // As a task of its own, it is seen through even if the caller gives up.
                Some((_, routes)) => {
                    tokio::spawn(routes.call(request)).await.ok().and_then(Result::ok).ok_or(NoResponse::Gone)
                }
                None => {
                    let _turn = self.peers.turn(request.uri()).acquire_owned().await;
                    self.peers
                        .client
                        .request(request)
                        .await
                        .map(|reply| reply.map(axum::body::Body::new))
                        .map_err(NoResponse::of)
                }
            };
            let (parts, body) = reply?.into_parts();
            let body = Limited::new(body, LARGEST_BODY).collect().await.map_err(|_| NoResponse::Garbled)?.to_bytes();
            Ok(PeerResponse { status: parts.status.as_u16(), headers: parts.headers, body })
        };
        tokio::time::timeout(self.timeout, exchange).await.map_err(|_| NoResponse::Slow)?
    }
}
