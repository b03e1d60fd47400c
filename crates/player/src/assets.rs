//! The styles, scripts and pictures that the pages ask for.

use chest_model::Catalogue;

use crate::view::backdrop_picture;

/// A file of the assets' folder.
#[non_exhaustive]
pub struct Asset {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../static/", $name)))),*] };
}

/// All that a host serves for the player, but for the way to [`Player::respond`](crate::Player::respond).
pub fn assets(catalogue: &Catalogue) -> Vec<Asset> {
    let files = embed!["icon.svg", "early.js", "main.js", "device.js", "host.js", "map.js", "morph.js"];
    let styles = embed!["base.css", "play.css", "pages.css"].map(|(_, text)| text).concat();
    let texts = files.into_iter().chain([("player.css", styles.as_str())]);
    let backdrop =
        catalogue.backdrop().and_then(backdrop_picture).map(|bytes| Asset { name: "backdrop.png", bytes });
    texts.map(|(name, text)| Asset { name, bytes: text.into() }).chain(backdrop).collect()
}

/// The `Content-Type` of a file of the player or the site.
pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" | "webmanifest" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "wasm" => "application/wasm",
        "xml" => "application/xml",
        _ => "text/plain; charset=utf-8",
    }
}
