//! The service worker, with what it must know of one build.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chest_model::Database;
use ring::digest::{SHA256, digest};

/// `files` are all that the player needs to draw any page itself, by their paths. One whose name starts with `lazy-`
/// is fetched and kept only once it is used.
pub(crate) fn service_worker(
    files: &BTreeMap<String, Vec<u8>>,
    version: &str,
    database: &Database,
) -> anyhow::Result<String> {
    let (mut hashes, mut pages) = (BTreeMap::new(), BTreeMap::new());
    for (path, bytes) in files {
        if path.ends_with(".html") {
            pages.insert(path, std::str::from_utf8(bytes)?);
        } else {
            hashes.insert(path, integrity(bytes));
        }
    }

    let languages = database.languages();
    let build =
        serde_json::json!({ "version": version, "hashes": hashes, "pages": pages, "languages": languages });
    Ok(format!("self.BUILD = {build};\n{}", include_str!("../assets/sw.js")))
}

/// A hash in the form that a browser's `fetch` checks.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(digest(&SHA256, bytes)))
}
