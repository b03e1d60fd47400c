//! `translate-gaps`: export, import, check, finalize.

mod check;
mod export;
mod findings;
mod folder;
mod import;
mod language;
mod returned;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status};
use chest_store::Store;
use chest_text::Language;

use check::Job;
use findings::Selection;
use folder::Format;

/// Exports the texts that a language lacks, and brings their translations back through checks.
#[derive(clap::Parser)]
#[command(
    version,
    group = clap::ArgGroup::new("job").required(true),
    after_help = "Example:
  translate-gaps --export        then translate db/gaps/gaps-de.txt, keeping the [markers],
                                 in place or as db/gaps/gaps-de.translated.txt
  translate-gaps --import de
  translate-gaps --check
  translate-gaps --fix 1,2
  translate-gaps --finalize      then build-db"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// Write db/gaps/gaps-LANG.txt and .map.json for each of the database's languages
    #[arg(long, group = "job")]
    export: bool,
    /// Stage a translated file [default FILE: the translated text files in db/gaps/, or else gaps-LANG.po]
    #[arg(long, group = "job", num_args = 1..=2, value_names = ["LANG", "FILE"])]
    import: Option<Vec<PathBuf>>,
    /// List what looks wrong in the staged texts. Exits 1 if anything does
    #[arg(long, group = "job")]
    check: bool,
    /// Move the clean and the approved texts from staging to the translations
    #[arg(long, group = "job")]
    finalize: bool,
    /// Take the fixes of these findings, as last listed: numbers like 1,4-6, or all
    #[arg(long, group = "job", value_name = "FINDINGS")]
    fix: Option<Selection>,
    /// Wave these findings away
    #[arg(long, group = "job", value_name = "FINDINGS")]
    dismiss: Option<Selection>,
    /// Let the texts of these findings through, whatever is found in them
    #[arg(long, group = "job", value_name = "FINDINGS")]
    approve: Option<Selection>,
    /// Take the texts of these findings out of staging
    #[arg(long, group = "job", value_name = "FINDINGS")]
    discard: Option<Selection>,
    /// Make a language, such as pl, one that every text should be in
    #[arg(long, group = "job", value_name = "LANG")]
    add_language: Option<Language>,
    /// The kind of file to export or import. po is db/gaps/gaps-LANG.po, for Poedit and Weblate
    #[arg(long, value_enum, default_value = "txt")]
    format: Format,
    /// Also split the export into gaps-LANG.1.txt, .2.txt and so on, each this long at most
    #[arg(long, value_name = "N", conflicts_with_all = ["import", "check", "finalize"])]
    max_chars: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(args: Args) -> anyhow::Result<Status> {
    let store = Store::new(args.root.find()?);
    let answers = [
        (Job::Fix, args.fix),
        (Job::Dismiss, args.dismiss),
        (Job::Approve, args.approve),
        (Job::Discard, args.discard),
    ];
    for (job, selection) in answers {
        if let Some(selection) = selection {
            return check::answer(&store, job, &selection);
        }
    }

    if let Some([code, file @ ..]) = args.import.as_deref() {
        let language = language::parse_known(&store, &code.to_string_lossy())?;
        import::run(&store, language, file.first(), args.format)
    } else if let Some(language) = args.add_language {
        language::add(&store, language)
    } else if args.export {
        export::run(&store, args.format, args.max_chars)
    } else if args.finalize {
        check::finalize(&store)
    } else {
        check::list(&store)
    }
}
