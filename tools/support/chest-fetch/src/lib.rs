//! Downloads that are polite and always end: a User-Agent, time-outs, a cap on size, and a few retries.

use std::io::Read;
use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::blocking::{Client, Response};
use reqwest::header::RETRY_AFTER;

pub use reqwest::Url;

pub const MAX_PAGE_BYTES: u64 = 8 << 20;
const TRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for a longer wait than this is left alone.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FetchError {
    #[error("cannot set up HTTP: {0}")]
    Setup(reqwest::Error),
    #[error("{url} answered {status}; check the address, or try again later")]
    Status { url: String, status: StatusCode },
    #[error("{url} asks for a wait of {} seconds; try again after that", wait.as_secs())]
    Limited { url: String, wait: Duration },
    #[error("{url} is over the limit of {} MiB for a page; check the address", MAX_PAGE_BYTES >> 20)]
    TooLarge { url: String },
    #[error("cannot download {url}: {cause}; check the address and your connection")]
    Connection { url: String, cause: String },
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

    pub fn get(&self, url: &Url) -> Result<Vec<u8>, FetchError> {
        let mut tries = 0;
        loop {
            tries += 1;
            match self.try_once(url) {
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

    fn try_once(&self, address: &Url) -> Result<Vec<u8>, Failure> {
        let url = address.to_string();
        let cut = |error: &dyn std::error::Error| {
            let cause = std::iter::successors(Some(error), |error| error.source())
                .last()
                .unwrap_or(error)
                .to_string();
            Failure::Passing(FetchError::Connection { url: url.clone(), cause }, None)
        };
        // Set on the request, the time-out covers the whole body, so a server cannot drip it for ever.
        let response = self.0.get(address.clone()).timeout(TIMEOUT).send().map_err(|error| cut(&error))?;
        let (status, wait) = (response.status(), retry_after(&response));
        if !status.is_success() {
            let passes = status.is_server_error() || matches!(status.as_u16(), 408 | 429) || wait.is_some();
            let error = FetchError::Status { url, status };
            return Err(if passes { Failure::Passing(error, wait) } else { Failure::Final(error) });
        }
        let mut bytes = Vec::new();
        let declared = response.content_length().unwrap_or(0);
        if declared <= MAX_PAGE_BYTES {
            response.take(MAX_PAGE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| cut(&error))?;
        }
        if declared.max(bytes.len() as u64) > MAX_PAGE_BYTES {
            return Err(Failure::Final(FetchError::TooLarge { url }));
        }
        Ok(bytes)
    }
}

fn retry_after(response: &Response) -> Option<Duration> {
    let value = response.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until =
        || Some(httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    value.parse().ok().map(Duration::from_secs).or_else(until)
}
