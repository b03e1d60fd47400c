use std::path::Path;
use std::sync::Arc;

use crate::StoreError;
use crate::files::read_optional;

/// What a file last parsed to.
#[derive(Debug)]
pub(crate) struct Cached<T>(Option<(u128, Arc<T>)>);

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Cached<T> {
    /// Reads the file, and parses it only if its bytes have changed. `None` if there is no such file.
    pub(crate) fn load(
        &mut self,
        path: &Path,
        limit: u64,
        parse: impl FnOnce(&[u8]) -> Result<T, StoreError>,
    ) -> Result<Option<Arc<T>>, StoreError> {
        let Some(bytes) = read_optional(path, limit)? else { return Ok(None) };
        let hash = xxhash_rust::xxh3::xxh3_128(&bytes);
        if self.0.as_ref().is_none_or(|(known, _)| *known != hash) {
            self.0 = Some((hash, Arc::new(parse(&bytes)?)));
        }
        Ok(self.0.as_ref().map(|(_, value)| value.clone()))
    }

    /// Notes what bytes that are about to be written parse to.
    pub(crate) fn expect(&mut self, bytes: &[u8], value: Arc<T>) {
        self.0 = Some((xxhash_rust::xxh3::xxh3_128(bytes), value));
    }
}
