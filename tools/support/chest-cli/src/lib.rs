//! What the commands share, so that they all behave alike.
//!
//! Results go to stdout through [`say!`], and progress to stderr through [`note!`]. Exit 0 is done, 1 is a failed
//! check, and 2 is "could not run".

mod changes;
pub mod drawing;
pub mod git;
mod output;

use std::path::PathBuf;
use std::process::ExitCode;

use chest_store::{Paths, StoreError};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use changes::print_changes;
pub use output::{Tone, is_output_closed, print, print_note};

/// How a command that could run has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done,
    CheckFailed,
}

impl Status {
    pub fn failed_if(failed: bool) -> Self {
        if failed { Self::CheckFailed } else { Self::Done }
    }
}

#[derive(Debug, clap::Args)]
pub struct RootArg {
    /// The folder that holds db/ and chests.json [default: the nearest one, upwards from here]
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
}

impl RootArg {
    pub fn find(&self) -> Result<Paths, StoreError> {
        Paths::find(self.root.as_deref())
    }

    /// Like [`find`](Self::find), but a command that was given its ini can do with the current folder.
    pub fn find_with(&self, ini: Option<PathBuf>, decisions: Option<PathBuf>) -> Result<Paths, StoreError> {
        let paths = match self.find() {
            Err(StoreError::NoRoot(_)) if ini.is_some() => Paths::at("".as_ref()),
            found => found?,
        };
        Ok(paths.with_sources(ini, decisions))
    }
}

/// Parses an argument that is one of `all`, and lists their names in the help.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name))
        .try_map(move |given| all.into_iter().find(|&value| name(value) == given).ok_or("no such value"))
}

/// Parses the arguments, runs the command, and reports its error.
pub fn main<Args: clap::Parser>(run: impl FnOnce(Args) -> anyhow::Result<Status>) -> ExitCode {
    match run(Args::parse()).and_then(|status| output::finish().map(|()| status)) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::CheckFailed) => ExitCode::from(1),
        Err(error) => {
            print_note(Tone::Bad, format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// A bar on stderr, if that is a terminal. It leaves nothing behind.
pub fn progress(label: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("a valid template");
    ProgressBar::new(total as u64).with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
