//! `build-site`: the player as a folder that any static host serves.

mod contents;
mod files;
mod folder;
mod offline;
mod pictures;
mod preview;

use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status, counted, note, say};
use player::Site;
use url::Url;

/// Builds the players' site from chests.json. It works under any sub-path, and offline after one visit.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  build-site --serve                                   build site/, and preview it
  build-site --base-url https://example.org/locks/     add a sitemap, and links between the languages
  build-site --repository https://github.com/me/locks  let players send locks and names as issues"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// The folder to write [default: site/ in the root]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the site will be published
    #[arg(long, value_name = "URL", value_parser = web_address)]
    base_url: Option<String>,
    /// The repository that takes players' submissions as issues
    #[arg(long, value_name = "URL", value_parser = web_address)]
    repository: Option<String>,
    /// Then serve the site on this computer, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 3211, requires = "serve")]
    port: u16,
}

/// With no `/` at the end.
fn web_address(text: &str) -> Result<String, &'static str> {
    let is_plain = |url: &Url| url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") && is_plain(&url) => {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => Err("write it like https://example.org/locks, with no ?, # or password"),
    }
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(args: Args) -> anyhow::Result<Status> {
    let paths = args.root.find()?;
    let out = args.out.unwrap_or_else(|| paths.root.join("site"));
    // Of two builds at once, the one that writes last must have read last.
    let folder = folder::Folder::lock(&out)?;
    let database = chest_store::read_built(&paths)?;
    let invalid = database.entries.len() - database.valid_entries().count();
    if invalid > 0 {
        let entries = counted(invalid, "entry is", "entries are");
        note!(Warning: "warning: {entries} no valid lock, and left out; verify-db says why");
    }
    let mut site = Site::default();
    site.base_url = args.base_url.map(|url| url + "/");
    site.repository = args.repository.map(|url| url.trim_end_matches(".git").to_owned());

    let mut contents = files::of(&database, site)?;
    contents.files.extend(pictures::of(&database, &paths)?);
    let changed = folder.write(&contents)?;

    let pages = contents.page_count();
    let (languages, changed) = (database.languages().len(), counted(changed, "file", "files"));
    say!(Good: "{}: {pages} pages in {languages} languages; {changed} changed", out.display());
    if args.serve {
        preview::serve(contents, args.port)?;
    }
    Ok(Status::Done)
}
