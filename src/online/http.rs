//! What both servers share of HTTP: accepting connections, reading a request, and wording a reply.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::header::{CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

use super::log::log;
use super::{PANES_HEADER, RESULT_HEADER};
use crate::engine::play::LONGEST_LINE;
use crate::quests::realm::protocol::Answer;

/// For a request, and for a peer's reply.
pub(super) const LARGEST_BODY: usize = 1 << 20;
const MOST_CONNECTIONS: usize = 20_000;
/// How long a connection may be idle, take over its headers or its body, or leave a reply unread.
const TIMEOUT: Duration = Duration::from_secs(30);
/// Proxies refuse replies with long headers.
const LONGEST_PANES: usize = 3500;

pub(super) async fn serve(listener: TcpListener, router: Router) {
    let (service, room) = (TowerToHyperService::new(router), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    while let Ok(seat) = Arc::clone(&room).acquire_owned().await {
        let Ok((stream, address)) = listener.accept().await else {
            // Most likely out of file descriptors, which time will mend.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let (service, peer, mut stream) = (service.clone(), address.ip().to_canonical(), TimeoutStream::new(stream));
        stream.set_write_timeout(Some(TIMEOUT));
        let answer = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(peer);
            let (uri, reply) = (request.uri().clone(), service.call(request));
            async move { reply.await.inspect(|reply| log_any_fault(reply, uri.path(), peer)) }
        });
        tokio::spawn(async move {
            let mut http = hyper::server::conn::http1::Builder::new();
            // With `half_close`, a request is seen through even if its sender hangs up.
            http.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(64 << 10).half_close(true);
            let _ = http.serve_connection(TokioIo::new(Box::pin(stream)), answer).await;
            drop(seat);
        });
    }
}

/// A flood is left out, or it would fill the log.
fn log_any_fault(reply: &Response, path: &str, peer: IpAddr) {
    if let Some(Fault { status, why }) = reply.extensions().get().filter(|fault: &&Fault| fault.status != 429) {
        log("refused", &format!("{path} from {peer}, with {status}: {why}"));
    }
}

/// A whole request. Its declared type is ignored, because clients of this protocol declare any.
pub(super) struct HttpRequest {
    pub(super) peer: IpAddr,
    pub(super) headers: HeaderMap,
    query: String,
    body: Bytes,
}

impl<S: Sync> FromRequest<S> for HttpRequest {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &S) -> Result<Self, Fault> {
        let (parts, mut body) = request.into_parts();
        let read = async {
            match Limited::new(&mut body, LARGEST_BODY).collect().await {
                Ok(body) => Ok(body.to_bytes()),
                Err(error) if error.is::<LengthLimitError>() => {
                    // A sender that is cut off in mid-flow never reads why, so some more is let pass.
                    let mut rest = Limited::new(&mut body, 16 * LARGEST_BODY);
                    while let Some(Ok(_)) = rest.frame().await {}
                    Err(Fault::new(413, "the body is larger than 1 MiB"))
                }
                Err(_) => Err(Fault::new(400, "the body was cut short")),
            }
        };
        let body =
            tokio::time::timeout(TIMEOUT, read).await.map_err(|_| Fault::new(408, "the body took too long"))??;
        let peer = parts.extensions.get().copied().unwrap_or(IpAddr::from([0; 4]));
        Ok(Self { peer, headers: parts.headers, query: parts.uri.query().unwrap_or_default().to_owned(), body })
    }
}

impl HttpRequest {
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// A value from the query, decoded.
    pub(super) fn parameter(&self, name: &str) -> Option<String> {
        form_urlencoded::parse(self.query.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).trim().to_owned()
    }

    pub(super) fn json(&self) -> Result<Value, Fault> {
        serde_json::from_slice(&self.body)
            .ok()
            .filter(Value::is_object)
            .ok_or_else(|| Fault::new(400, "the body must be a JSON object"))
    }
}

pub(super) fn need<'a>(body: &'a Value, field: &str) -> Result<&'a Value, Fault> {
    body.get(field).ok_or_else(|| Fault::new(400, format!("`{field}` is missing")))
}

pub(super) fn words(body: &Value) -> Result<Vec<String>, Fault> {
    let words = body["command"]
        .as_array()
        .and_then(|words| words.iter().map(|word| word.as_str().map(str::to_owned)).collect());
    let words: Vec<String> = words.ok_or_else(|| Fault::new(400, "`command` must be a list of strings"))?;
    if words.iter().map(|word| word.chars().count() + 1).sum::<usize>() > LONGEST_LINE + 20 {
        return Err(Fault::new(413, "a command is capped at 1,000 characters"));
    }
    Ok(words)
}

pub(super) type Handled = Result<Response, Fault>;

/// A request that is turned down, as `{"error": why}`.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) status: u16,
    pub(super) why: String,
}

impl Fault {
    pub(super) fn new(status: u16, why: impl Into<String>) -> Self {
        Self { status, why: why.into() }
    }
}

/// Something failed, most likely the database. The operator is told why; the player, only that nothing was recorded.
impl From<anyhow::Error> for Fault {
    fn from(error: anyhow::Error) -> Self {
        log("error", &format!("{error:#}"));
        Self::new(503, "the server can't record anything just now")
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let mut reply = json(self.status, &serde_json::json!({ "error": self.why }));
        if self.status == 429 {
            reply.headers_mut().insert("retry-after", HeaderValue::from_static("1"));
        }
        reply.extensions_mut().insert(self);
        reply
    }
}

pub(super) fn typed(status: u16, kind: &'static str, body: String) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_GATEWAY);
    (
        status,
        [(CONTENT_TYPE, kind), (X_CONTENT_TYPE_OPTIONS, "nosniff")]
            .map(|(name, value)| (name, HeaderValue::from_static(value))),
        body,
    )
        .into_response()
}

pub(super) fn text(status: u16, body: impl Into<String>) -> Response {
    typed(status, "text/plain; charset=utf-8", body.into())
}

pub(super) fn json(status: u16, body: &Value) -> Response {
    typed(status, "application/json", body.to_string())
}

pub(super) fn done(what: &str) -> Handled {
    Ok(json(200, &serde_json::json!({ "ok": what })))
}

pub(super) fn with(mut reply: Response, name: &'static str, value: &str) -> Response {
    reply
        .headers_mut()
        .extend(HeaderValue::from_str(value).ok().map(|value| (axum::http::HeaderName::from_static(name), value)));
    reply
}

/// The reply to a command, with the panes if they were asked for.
pub(super) fn answered(status: u16, answer: Answer, panes: Option<impl Serialize>) -> Response {
    let result = if answer.refused {
        "refused"
    } else if answer.acted {
        "acted"
    } else {
        "told"
    };
    let reply = with(text(status, answer.markup), RESULT_HEADER, result);
    const UNSAFE: &percent_encoding::AsciiSet = &CONTROLS.add(b'%');
    let encode = |json: String| utf8_percent_encode(&json, UNSAFE).to_string();
    match panes.and_then(|panes| serde_json::to_string(&panes).ok()).map(encode) {
        Some(panes) if panes.len() <= LONGEST_PANES => with(reply, PANES_HEADER, &panes),
        _ => reply,
    }
}
