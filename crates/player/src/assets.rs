//! The styles, scripts and pictures that the pages ask for.

use chest_model::Catalogue;
use include_dir::{Dir, File, include_dir};

use crate::view::backdrop_picture;

/// A file of the assets' folder.
pub struct Asset {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");
/// They are served as one file, and a later one overrides an earlier.
const STYLES: [&str; 5] = ["base.css", "play.css", "pages.css", "guide.css", "seeing.css"];

/// All that a host serves for the player, but for the way to [`Player::respond`](crate::Player::respond).
pub fn assets(catalogue: &Catalogue) -> Vec<Asset> {
    let mut assets = Vec::new();
    for file in FILES.files() {
        if let Some(name) = file.path().to_str()
            && !STYLES.contains(&name)
        {
            assets.push(Asset { name, bytes: file.contents().into() });
        }
    }

    let styles = STYLES.iter().filter_map(|name| FILES.get_file(name)).flat_map(File::contents);
    assets.push(Asset { name: "player.css", bytes: styles.copied().collect() });
    if let Some(bytes) = catalogue.backdrop().and_then(backdrop_picture) {
        assets.push(Asset { name: "backdrop.png", bytes });
    }
    assets
}

/// The `Content-Type` of a file of the player or the site.
pub fn media_type(name: &str) -> &'static str {
    mime_guess::from_path(name).first_raw().unwrap_or("text/plain")
}
