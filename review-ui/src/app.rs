use std::sync::Arc;

use chest_store::Store;
use tokio::sync::Semaphore;

/// All that requests share.
pub(crate) struct App {
    pub(crate) store: Store,
    /// A permit for each solver that may run at once.
    pub(crate) solvers: Arc<Semaphore>,
}
