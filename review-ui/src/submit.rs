//! `review-db submit`: queues what players have sent.

use std::io::Read;
use std::path::Path;

use anyhow::Context;
use chest_cli::{Status, note, say};
use chest_review::submissions::{Fate, Receipt};
use chest_store::Store;
use chest_store::files::{self, MAX_TEXT_BYTES};
use chest_text::printable;

use crate::mail;
use crate::words::Words;

pub(crate) fn run(store: &Store, file: &Path) -> anyhow::Result<Status> {
    // The name is committed with each submission, so it must not have the folders of this computer.
    let (text, source) = match file.file_name().filter(|&name| name != "-") {
        Some(name) => (read_file(file)?, name.to_string_lossy()),
        None => (read_stdin().context("cannot read the standard input")?, "stdin".into()),
    };
    anyhow::ensure!(!text.trim().is_empty(), "{source} is empty; give it ini blocks, links or chat messages");
    let receipts = store.submit(&text, &source)?;
    for Receipt { line, excerpt, fate, .. } in &receipts {
        let told = Words::ENGLISH.fate(fate);
        match fate {
            Fate::Queued(_) => say!(Good: "line {line}: {} ({excerpt})", printable(&told)),
            Fate::Unreadable(_) => say!(Warning: "line {line}: {} ({excerpt})", printable(&told)),
            _ => say!("line {line}: {} ({excerpt})", printable(&told)),
        }
    }
    say!(Strong: "{}", Words::ENGLISH.tally(&receipts));
    if receipts.iter().any(|receipt| matches!(receipt.fate, Fate::Queued(_))) {
        note!("Next: decide them in review-db, and commit db/submissions.jsonl");
    }
    Ok(Status::failed_if(receipts.iter().all(|receipt| matches!(receipt.fate, Fate::Unreadable(_)))))
}

fn read_file(file: &Path) -> anyhow::Result<String> {
    let is_mail = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("eml"));
    if !is_mail {
        return Ok(files::read_text(file)?);
    }
    mail::text_of(&files::read(file, MAX_TEXT_BYTES)?).with_context(|| file.display().to_string())
}

fn read_stdin() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(
        bytes.len() as u64 <= MAX_TEXT_BYTES,
        "it is over the limit of {} MiB",
        MAX_TEXT_BYTES >> 20
    );
    Ok(chest_text::decode_lines(&bytes)?.into_owned())
}
