//! `lockpick`: the solver and the database for a player at a terminal.

mod describe;
mod find;
mod input;
mod marks;
mod picture_file;
mod read;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status, note, one_of, say};
use chest_model::{Catalogue, Skill};
use chest_store::{read_built, read_synced_pages};
use chest_text::Language;
use lock_key::{Lock, Notation};
use lock_solver::Fewest;
use lock_solver::random::{self, Difficulty};

/// Solves, converts, finds and makes up Gothic 1 Remake locks.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "A LOCK is in any notation, or is a whole link with ?lock= in it.

Examples:
  lockpick solve '040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-'
  lockpick find diego
  lockpick read shot.png
  lockpick convert --to dotted HU1Cg
  lockpick random hard --seed 7 | lockpick solve -"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the best solution. Exits 1 if there is none
    #[command(
        after_help = "Examples:\n  lockpick solve HU1Cg\n  lockpick solve --fewest keys HU1Cg\n  lockpick solve --skill master 216547"
    )]
    Solve {
        /// A lock, or - to read a lock a line
        #[arg(required = true)]
        lock: Vec<String>,
        /// Print {"presses", "steps", "moves"} a line, with nulls where there is no solution
        #[arg(long)]
        json: bool,
        /// What to have the fewest of. Keys count W and S too, and add "keys" and "sequence" to the output
        #[arg(long, default_value = "presses", value_parser = one_of(Fewest::ALL, Fewest::name))]
        fewest: Fewest,
        /// Solve a chest of the database as it is at this skill. LOCK may then be just its pins, or its id
        #[arg(long, value_parser = one_of(Skill::ALL, Skill::name))]
        skill: Option<Skill>,
    },
    /// Write a lock in another notation
    #[command(after_help = "Example:\n  lockpick convert --to byte-array 3.531.saaoaa")]
    Convert {
        #[arg(long, value_name = "NOTATION", value_parser = one_of(Notation::ALL, Notation::name))]
        to: Notation,
        /// A lock, or - to read a lock a line
        #[arg(required = true)]
        lock: Vec<String>,
    },
    /// Look chests up by name, region or loot, by pins however they are counted, or by a pasted lock. Exits 1 if there are none
    #[command(
        after_help = "Examples:\n  lockpick find old camp fisk\n  lockpick find amulet\n  lockpick find 216547 --skill trained"
    )]
    Find {
        #[arg(required = true)]
        query: Vec<String>,
        /// Print an array of entries
        #[arg(long)]
        json: bool,
        /// Only the entries for this skill, and those whose skill is not known
        #[arg(long, value_parser = one_of(Skill::ALL, Skill::name))]
        skill: Option<Skill>,
        /// The most chests to print [default: 10, and all with --json]
        #[arg(long, value_name = "N")]
        limit: Option<usize>,
        /// The language of the names
        #[arg(long, default_value = "en", value_name = "CODE")]
        lang: Language,
    },
    /// Read the pins from screenshots or photos of a lock, and name the chest. Exits 1 if a picture gave no pins
    #[command(after_help = "Examples:\n  lockpick read shot.png\n  lockpick read --json --mark marked *.jpg")]
    Read {
        /// PNG, JPEG, WebP or BMP, of up to 210 megapixels
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print {"pins", "selected", "chests"} a line, with null for what is not surely seen
        #[arg(long)]
        json: bool,
        /// Write each picture into this folder, with what was found drawn on it
        #[arg(long, value_name = "DIR")]
        mark: Option<PathBuf>,
        /// The language of the names
        #[arg(long, default_value = "en", value_name = "CODE")]
        lang: Language,
    },
    /// Make up a solvable lock
    #[command(after_help = "Example:\n  lockpick random medium --seed 7")]
    Random {
        #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name))]
        difficulty: Difficulty,
        /// The same seed gives the same lock
        #[arg(long)]
        seed: Option<u64>,
    },
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(Args { root, command }: Args) -> anyhow::Result<Status> {
    let catalogue = || {
        let paths = root.find()?;
        anyhow::Ok(Catalogue::of(&read_built(&paths)?).with_pages(read_synced_pages(&paths)))
    };
    match command {
        Command::Solve { lock, json, fewest, skill } => {
            let variant = skill.map(|skill| catalogue().map(|catalogue| (catalogue, skill))).transpose()?;
            solve::run(&lock.join(" "), json, fewest, variant.as_ref())
        }
        Command::Convert { to, lock } => input::for_each_lock(&lock.join(" "), |text| {
            say!("{}", to.write(&text.parse::<Lock>()?)?);
            Ok(Status::Done)
        }),
        Command::Find { query, json, skill, limit, lang } => {
            Ok(find::run(&catalogue()?, &query.join(" "), find::Options { json, skill, limit, lang }))
        }
        Command::Read { files, json, mark, lang } => {
            let catalogue = match catalogue() {
                Err(error) if root.root.is_none() => {
                    note!("No chest can be named: {error:#}");
                    None
                }
                loaded => Some(loaded?),
            };
            read::run(&files, catalogue.as_ref(), &read::Options { json, mark, lang })
        }
        Command::Random { difficulty, seed } => {
            let chosen = seed.unwrap_or_else(|| fastrand::u32(..).into());
            if seed.is_none() {
                note!("--seed {chosen} gives this lock again");
            }
            say!("{}", random::generate(difficulty, chosen));
            Ok(Status::Done)
        }
    }
}
