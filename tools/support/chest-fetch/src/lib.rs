//! Downloads that are polite and always end: a User-Agent, compression, time-outs, a cap on size, and a few retries.

mod shrinkage;

use std::error::Error;
use std::io::{self, ErrorKind, Read};
use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::blocking::{Client, Response};
use reqwest::header::RETRY_AFTER;

pub use reqwest::Url;
pub use shrinkage::Shrinkage;

pub const MAX_PAGE_BYTES: u64 = 8 << 20;
const TRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A limit on callers is commonly counted by the minute, and the pauses between the tries add up to that.
const FIRST_PAUSE_AT_A_LIMIT: Duration = Duration::from_secs(4);
/// A server that asks for a longer wait than this is left alone.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const PAGE_TIMEOUT: Duration = Duration::from_secs(20);
const FILE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("cannot set up HTTP: {0}; check that the system has CA certificates, and the proxy settings")]
    Setup(String),
    #[error(
        "{url} answered 429 Too Many Requests: the server limits how often this network may ask, and the address \
         is not at fault; try again in an hour"
    )]
    TooManyRequests { url: String },
    #[error("{url} answered {status}; check the address, or try again later")]
    Status { url: String, status: StatusCode },
    #[error("{url} asks for a wait of {} seconds; try again after that", wait.as_secs())]
    Limited { url: String, wait: Duration },
    #[error("{url} is over the limit of {} MiB for a page; check the address", MAX_PAGE_BYTES >> 20)]
    TooLarge { url: String },
    #[error("{url} is over the limit of {} MiB for a file; check the address", limit >> 20)]
    FileTooLarge { url: String, limit: u64 },
    #[error("cannot download {url}: {cause}; check the address and your connection")]
    Connection { url: String, cause: String },
}

impl FetchError {
    pub fn is_not_found(&self) -> bool {
        matches!(self, Self::Status { status: StatusCode::NOT_FOUND, .. })
    }
}

/// Any reqwest client in the process needs this first.
pub fn set_up_tls() {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds without CMake or NASM")]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
}

pub struct Fetcher(Client);

enum Failure {
    Final(FetchError),
    /// Worth another try, after the wait that the server asked for.
    Passing(FetchError, Option<Duration>),
}

impl Fetcher {
    /// `user_agent` names the tool, as in `sync-uml/0.1.0`.
    pub fn new(user_agent: &str) -> Result<Self, FetchError> {
        set_up_tls();
        let client = Client::builder().user_agent(user_agent).build();
        client.map(Self).map_err(|error| FetchError::Setup(with_causes(&error)))
    }

    /// A page, of at most [`MAX_PAGE_BYTES`].
    pub fn get(&self, url: &Url) -> Result<Vec<u8>, FetchError> {
        self.fetch(url, MAX_PAGE_BYTES, PAGE_TIMEOUT).map_err(|error| match error {
            FetchError::FileTooLarge { url, .. } => FetchError::TooLarge { url },
            other => other,
        })
    }

    /// A larger file, which is given longer. `limit` counts its bytes once they are unpacked.
    pub fn get_file(&self, url: &Url, limit: u64) -> Result<Vec<u8>, FetchError> {
        self.fetch(url, limit, FILE_TIMEOUT)
    }

    fn fetch(&self, url: &Url, limit: u64, timeout: Duration) -> Result<Vec<u8>, FetchError> {
        let mut tries = 0;
        loop {
            tries += 1;
            let (error, asked_wait) = match self.try_once(url, limit, timeout) {
                Ok(bytes) => return Ok(bytes),
                Err(Failure::Final(error)) => return Err(error),
                Err(Failure::Passing(error, asked_wait)) => (error, asked_wait),
            };

            let wait = asked_wait.unwrap_or_else(|| pause_after(&error, tries));
            if asked_wait.is_some() && wait > LONGEST_WAIT {
                return Err(FetchError::Limited { url: url.to_string(), wait });
            }
            if tries == TRIES {
                return Err(error);
            }
            std::thread::sleep(wait);
        }
    }

    fn try_once(&self, address: &Url, limit: u64, timeout: Duration) -> Result<Vec<u8>, Failure> {
        let url = address.to_string();
        let failed = |error: &(dyn Error + 'static)| FetchError::Connection {
            url: url.clone(),
            cause: with_causes(error),
        };

        // Set on the request, the time-out covers the whole body, so a server cannot drip it for ever.
        let response = match self.0.get(address.clone()).timeout(timeout).send() {
            Ok(response) => response,
            Err(error) if may_pass(&error) => {
                return Err(Failure::Passing(failed(&error.without_url()), None));
            }
            Err(error) => return Err(Failure::Final(failed(&error.without_url()))),
        };
        if !response.status().is_success() {
            return Err(refusal(url, &response));
        }

        let mut bytes = Vec::new();
        let declared = response.content_length().unwrap_or(0);
        if declared <= limit {
            let read = response.take(limit.saturating_add(1)).read_to_end(&mut bytes);
            read.map_err(|error| Failure::Passing(failed(&error), None))?;
        }
        if declared.max(bytes.len() as u64) > limit {
            return Err(Failure::Final(FetchError::FileTooLarge { url, limit }));
        }
        Ok(bytes)
    }
}

fn refusal(url: String, response: &Response) -> Failure {
    let (status, wait) = (response.status(), retry_after(response));
    match status.as_u16() {
        429 => Failure::Passing(FetchError::TooManyRequests { url }, wait),
        408 | 500 | 502..=504 => Failure::Passing(FetchError::Status { url, status }, wait),
        // GitHub's limit on callers may also be a 403 with a wait.
        403 if wait.is_some() => Failure::Passing(FetchError::Status { url, status }, wait),
        _ => Failure::Final(FetchError::Status { url, status }),
    }
}

/// How long to wait after so many `tries`, if the server does not say.
fn pause_after(error: &FetchError, tries: u32) -> Duration {
    let is_limit = matches!(error, FetchError::TooManyRequests { .. });
    let first = if is_limit { FIRST_PAUSE_AT_A_LIMIT } else { FIRST_PAUSE };
    first * 2_u32.pow(tries - 1)
}

/// An HTTP error by itself says little more than "builder error".
fn with_causes(error: &(dyn Error + 'static)) -> String {
    let mut messages: Vec<String> = causes(error).map(ToString::to_string).collect();
    messages.dedup();
    messages.join(": ")
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| error.source())
}

/// A connection that broke may hold next time. An unknown host, a bad certificate or a redirect loop will not mend.
fn may_pass(error: &reqwest::Error) -> bool {
    let was_cut = causes(error).filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|cause| {
        matches!(
            cause.kind(),
            ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::UnexpectedEof
        )
    });
    error.is_timeout() || was_cut || (error.is_request() && !error.is_connect())
}

fn retry_after(response: &Response) -> Option<Duration> {
    let value = response.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    if let Ok(seconds) = value.parse() {
        return Some(Duration::from_secs(seconds));
    }
    let until = httpdate::parse_http_date(value).ok()?;
    Some(until.duration_since(SystemTime::now()).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tries_at_a_limit_on_callers_are_spread_over_a_minute() {
        let limited = FetchError::TooManyRequests { url: String::new() };
        let pauses: Vec<u64> = (1..TRIES).map(|tries| pause_after(&limited, tries).as_secs()).collect();
        assert_eq!(pauses, [4, 8, 16, 32]);
    }
}
