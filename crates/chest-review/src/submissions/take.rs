//! From a text to the submissions that are worth keeping.

use std::collections::HashMap;

use chest_model::Catalogue;
use lock_key::Key;

use super::cut;
use super::judge::Judge;
use super::read::{on_one_line, read};
use super::submission::{Fate, Receipt, Submission, TooMany};
use crate::{Context, Kind};

const LONGEST_EXCERPT: usize = 80;

/// A receipt for each piece of `text`, and the submissions to keep. `source` says where the text is from.
pub fn take(
    context: &Context<'_>,
    catalogue: &Catalogue,
    text: &str,
    source: &str,
) -> Result<(Vec<Receipt>, Vec<Submission>), TooMany> {
    let mut intake = Intake { judge: Judge::new(context), by_lock: HashMap::new(), kept: Vec::new() };
    for submission in context.submissions {
        intake.remember(submission);
    }

    let mut receipts = Vec::new();
    for piece in cut::pieces(catalogue, &chest_text::plain_spaces(text.into()))? {
        let from = format!("{}:{}", on_one_line(source, LONGEST_EXCERPT), piece.line);
        let excerpt = on_one_line(&piece.text, LONGEST_EXCERPT);
        for read in read(catalogue, &piece) {
            let fate = match read.and_then(|sent| intake.queue(Submission { from: from.clone(), ..sent })) {
                Ok(kind) => Fate::Queued(kind),
                Err(fate) => fate,
            };
            receipts.push(Receipt { line: piece.line, excerpt: excerpt.clone(), fate });
        }
    }
    Ok((receipts, intake.kept))
}

struct Intake<'c, 'a> {
    judge: Judge<'c, 'a>,
    /// Every submission so far, by the lock of its first reading.
    by_lock: HashMap<Key, Vec<Submission>>,
    /// Those of this text that are new.
    kept: Vec<Submission>,
}

impl Intake<'_, '_> {
    fn remember(&mut self, submission: &Submission) {
        if let Some(first) = submission.readings.first() {
            self.by_lock.entry(first.lock.clone()).or_default().push(submission.clone());
        }
    }

    /// Keeps `sent` and gives its kind of item, or says why there is nothing to keep.
    fn queue(&mut self, sent: Submission) -> Result<Kind, Fate> {
        let submission = self.judge.narrowed(sent).map_err(Fate::Unreadable)?;
        let kind = self.judge.judge(&submission)?.kind;
        for reading in &submission.readings {
            let mut earlier = self.by_lock.get(&reading.lock).into_iter().flatten();
            if let Some(first) = earlier.find(|earlier| earlier.covers(&submission)) {
                return Err(Fate::Repeated(first.from.clone()));
            }
        }

        self.remember(&submission);
        self.kept.push(submission);
        Ok(kind)
    }
}
