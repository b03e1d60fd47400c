use lock_key::{Link, Lock, LockError};
use serde::{Deserialize, Serialize};

/// A lock in a question or a reply. Plates and pins count from 0, and a link is `[from, to, shift]`.
#[derive(Serialize, Deserialize)]
pub(super) struct Figures {
    holes: u16,
    pins: Vec<u16>,
    links: Vec<(usize, usize, i32)>,
}

impl Figures {
    pub(super) fn lock(self) -> Result<Lock, LockError> {
        let links = self.links.into_iter().map(|(from, to, shift)| Link { from, to, shift });
        Lock::with_holes(self.holes, self.pins, links)
    }
}

impl From<&Lock> for Figures {
    fn from(lock: &Lock) -> Self {
        let links = lock.sorted().links().iter().map(|link| (link.from, link.to, link.shift)).collect();
        Self { holes: lock.holes(), pins: lock.pins().to_vec(), links }
    }
}
