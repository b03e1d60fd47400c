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
/// A server that asks for a longer wait than this is left alone.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const PAGE_TIMEOUT: Duration = Duration::from_secs(20);
const FILE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("cannot set up HTTP: {0}")]
    Setup(reqwest::Error),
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
        Client::builder().user_agent(user_agent).build().map(Self).map_err(FetchError::Setup)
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
            match self.try_once(url, limit, timeout) {
                Ok(bytes) => return Ok(bytes),
                Err(Failure::Passing(_, Some(wait))) if wait > LONGEST_WAIT => {
                    return Err(FetchError::Limited { url: url.to_string(), wait });
                }
                Err(Failure::Passing(_, wait)) if tries < TRIES => {
                    std::thread::sleep(wait.unwrap_or(FIRST_PAUSE * 2_u32.pow(tries - 1)));
                }
                Err(Failure::Passing(error, _) | Failure::Final(error)) => return Err(error),
            }
        }
    }

    fn try_once(&self, address: &Url, limit: u64, timeout: Duration) -> Result<Vec<u8>, Failure> {
        let url = address.to_string();
        let failed = |error: &(dyn Error + 'static)| {
            let cause = causes(error).last().unwrap_or(error).to_string();
            FetchError::Connection { url: url.clone(), cause }
        };
        // Set on the request, the time-out covers the whole body, so a server cannot drip it for ever.
        let response = self.0.get(address.clone()).timeout(timeout).send().map_err(|error| {
            if may_pass(&error) {
                Failure::Passing(failed(&error), None)
            } else {
                Failure::Final(failed(&error))
            }
        })?;
        let (status, wait) = (response.status(), retry_after(&response));
        if !status.is_success() {
            // GitHub's limit on callers is a 403 with a wait.
            let passes = matches!((status.as_u16(), wait), (408 | 429 | 500 | 502..=504, _) | (403, Some(_)));
            let error = FetchError::Status { url, status };
            return Err(if passes { Failure::Passing(error, wait) } else { Failure::Final(error) });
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
    let until =
        || Some(httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    value.parse().ok().map(Duration::from_secs).or_else(until)
}
