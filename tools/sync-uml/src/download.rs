use std::collections::BTreeSet;

use anyhow::Context;
use chest_cli::{note, progress};
use chest_fetch::{Fetcher, Url};
use rayon::prelude::*;

use crate::page::{self, Page};
use crate::site::{Address, Site};

const AT_ONCE: usize = 4;
const MAX_PAGES: usize = 5000;

/// Every page that the sitemap or a catalogue lists, or an error: half a site would look like locks removed.
pub(crate) fn site(base: &Url) -> anyhow::Result<Site> {
    note!("Downloading from {base}");
    fetch_all(base).context("the last snapshot stays (--cache works offline)")
}

fn fetch_all(base: &Url) -> anyhow::Result<Site> {
    let fetcher =
        Fetcher::new(concat!("sync-uml/", env!("CARGO_PKG_VERSION"), " (a Gothic 1 Remake lock database)"))?;
    let get = |path: &str| anyhow::Ok(fetcher.get(&base.join(path)?)?);

    let mut listed = page::sitemap(&chest_text::decode(&get("sitemap.xml")?).context("sitemap.xml")?);
    anyhow::ensure!(!listed.is_empty(), "{base}sitemap.xml lists no pages; try again later");

    let mut site = Site::default();
    for address in Address::catalogues() {
        let bytes = get(&address.path())?;
        match page::parse(&bytes) {
            Ok(Page::List(items)) => listed.extend(items.into_iter().map(|item| item.url)),
            _ => anyhow::bail!("{base}{} has no list of locks; the site may have changed", address.path()),
        }
        site.pages.insert(address, bytes);
    }

    let wanted: BTreeSet<Address> =
        listed.iter().filter_map(|url| Address::parse(url)).filter(|page| !page.slug.is_empty()).collect();
    anyhow::ensure!(wanted.len() <= MAX_PAGES, "the site lists more than the limit of {MAX_PAGES} pages");

    let bar = progress("Pages", wanted.len());
    let fetch = |address: Address| {
        let bytes = get(&address.path())?;
        bar.inc(1);
        anyhow::Ok((address, bytes))
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(AT_ONCE).build()?;
    let pages: anyhow::Result<Vec<_>> = pool.install(|| wanted.into_par_iter().map(fetch).collect());
    site.pages.extend(pages?);
    Ok(site)
}
