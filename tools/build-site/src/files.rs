//! Every file of the site. They depend on nothing but the arguments, so a build gives the same bytes each time.

use askama::Template;
use chest_model::{Catalogue, Database};
use player::{Bundle, Credits, Site};
use xxhash_rust::xxh3::Xxh3;

use crate::contents::{Contents, Files, NOT_FOUND_PAGE};
use crate::offline::service_worker;

macro_rules! embed {
    ($($name:literal),*) => {
        [$(($name.to_owned(), include_bytes!(concat!("../assets/", $name)).to_vec())),*]
    };
}

#[derive(Template)]
#[template(
    ext = "xml",
    source = r#"<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for address in addresses %}
<url><loc>{{ base }}{{ address }}</loc></url>
{%- endfor %}
</urlset>
"#
)]
struct Sitemap<'a> {
    base: &'a str,
    addresses: &'a [String],
}

pub(crate) fn of(database: &Database, site: Site) -> anyhow::Result<Contents> {
    let base = site.base_url.clone();
    let mut bundle = Bundle::new(database, site);
    let shared = player::assets(&Catalogue::of(database)).into_iter();
    let mut assets: Files = shared.map(|asset| (asset.name.to_owned(), asset.bytes)).collect();
    assets.extend(embed!["worker.js", "player.wasm"]);
    // A folder of its own for each build, so that no cache can mix one build's module with another's data.
    let folder = format!("assets/{}/", version(assets.values().chain([&serde_json::to_vec(&bundle)?])));
    bundle.keep_assets_in(&folder);
    assets.insert("bundle.json".to_owned(), serde_json::to_vec(&bundle)?);
    let mut briefs = Files::new();
    for language in database.languages() {
        briefs.insert(format!("{folder}brief-{language}.json"), serde_json::to_vec(&bundle.brief(language))?);
    }
    let player = bundle.into_player();

    let mut files: Files =
        assets.into_iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes)).collect();
    files.extend(embed!["manifest.webmanifest", "icon-192.png", "icon-512.png"]);
    files.insert("app.html".to_owned(), player.shell().into());
    let credits = Credits::of(database);
    for language in database.languages() {
        files.insert(Credits::address(language), player.credits(credits, language).into());
    }
    files.insert("sw.js".to_owned(), service_worker(&files, &version(files.values()), database)?.into());
    files.extend(briefs);
    files.insert(NOT_FOUND_PAGE.to_owned(), player.not_found().into());
    // Or GitHub Pages, given a branch, would run the site through Jekyll.
    files.insert(".nojekyll".to_owned(), Vec::new());

    if let Some(base) = &base {
        files.insert(
            "sitemap.xml".to_owned(),
            Sitemap { base, addresses: &player.addresses() }.render()?.into(),
        );
    }
    Ok(Contents::new(files, player))
}

fn version<'a>(contents: impl Iterator<Item = &'a Vec<u8>>) -> String {
    let mut hash = Xxh3::new();
    for bytes in contents {
        hash.update(bytes);
    }
    format!("{:010x}", hash.digest() >> 24)
}
