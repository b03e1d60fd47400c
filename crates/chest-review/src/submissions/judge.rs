//! How a submission stands against the database and the game.

use chest_db::{Build, Built, BuiltChest};
use chest_model::{Configuration, Entry};
use lock_key::Lock;

use super::label::label;
use super::submission::{Fate, Fault, News, Reading, Submission};
use crate::merge::drop_repeated_tags;
use crate::nearest::Nearest;
use crate::{Context, Kind, Mistake};

pub(crate) struct Judge<'c, 'a> {
    context: &'c Context<'a>,
    nearest: Nearest<'c>,
}

pub(crate) struct Judgement<'a> {
    pub(crate) kind: Kind,
    pub(crate) news: News,
    /// The submission as an entry, for each reading that is still open. There is at least one.
    pub(crate) sent: Vec<Sent>,
    /// The lock that it is, or was meant to be.
    pub(crate) meant: Lock,
    /// What has that lock already: a chest, both twins, or entries of no chest.
    pub(crate) ours: Vec<&'a Built>,
    /// Whether a person must look at its name first, because that is missing or a guess.
    pub(crate) is_name_in_doubt: bool,
}

/// One reading of a submission.
pub(crate) struct Sent {
    pub(crate) entry: Entry,
    /// The number of the first hole, if that is a guess.
    pub(crate) counted_from: Option<u8>,
}

/// How well a lock fits what is known, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    InGame,
    Known,
    NearGame,
    None,
}

/// `ours` with the texts and tags that were sent. Of a text that both have, `theirs_win` says which stays.
pub(crate) fn with_texts(ours: &Entry, sent: &Entry, theirs_win: bool) -> Entry {
    let mut result = ours.clone();
    for (field, code, text) in sent.all_texts() {
        if ours.text(field, code).is_none_or(|own| theirs_win && own != text) {
            result.set_text(field, code, text, None);
        }
    }
    result.tags.extend(sent.tags.iter().cloned());
    drop_repeated_tags(&mut result);
    result
}

impl<'c, 'a> Judge<'c, 'a> {
    pub(crate) fn new(context: &'c Context<'a>) -> Self {
        Self { context, nearest: context.nearest_puzzle() }
    }

    fn fit(&self, lock: &Lock) -> Fit {
        let is_near = |game| matches!(Mistake::between(lock, game), Mistake::Near(_) | Mistake::Reversed);
        if self.context.puzzles.contains_key(lock.key()) {
            Fit::InGame
        } else if !self.context.build.group(lock.key()).is_empty() {
            Fit::Known
        } else if self.nearest.to(lock).is_some_and(is_near) {
            Fit::NearGame
        } else {
            Fit::None
        }
    }

    /// The readings that fit best. One that fits better than the other is no longer a guess.
    fn best(&self, readings: &[Reading]) -> Vec<(Lock, Option<u8>)> {
        let mut valid = Vec::new();
        for reading in readings {
            if let Ok(lock) = reading.lock.to_lock()
                && lock.is_standard()
            {
                valid.push((lock, reading.counted_from));
            }
        }

        let best = valid.iter().map(|(lock, _)| self.fit(lock)).min();
        valid.retain(|(lock, _)| Some(self.fit(lock)) == best);
        if let [(_, counted_from)] = &mut valid[..]
            && best != Some(Fit::None)
        {
            *counted_from = None;
        }
        valid
    }

    /// Without the readings that cannot be right, and tied to its chest. It is done once, when a submission is taken.
    pub(super) fn narrowed(&self, submission: Submission) -> Result<Submission, Fault> {
        let mut readings = Vec::new();
        for (lock, counted_from) in self.best(&submission.readings) {
            let is_like_a_known_one = self.fit(&lock) != Fit::None || self.nearest.to(&lock).is_some();
            if is_like_a_known_one || lock_solver::solve(&lock).is_ok() {
                readings.push(Reading { lock: lock.key().clone(), counted_from });
            }
        }
        if readings.is_empty() {
            return Err(Fault::Unsolvable);
        }

        let build = self.context.build;
        let chests = match (&submission.chest, &readings[..]) {
            (Some(id), _) => Vec::from_iter(build.chest(id)),
            (None, [only]) => build.chests_at(&only.lock),
            (None, _) => Vec::new(),
        };
        let row = if let [only] = chests[..] { Some(only.row_name.clone()) } else { None };
        Ok(Submission { readings, row, ..submission })
    }

    /// `None` if it is about no one chest, or the game has removed that.
    fn chest_of(&self, submission: &Submission) -> Option<&'a BuiltChest> {
        // Earlier releases kept no row, and named each after its chest's id.
        let row_name = submission.row.as_ref().or(submission.chest.as_ref())?;
        self.context.build.chest_of_row(row_name).filter(|chest| !chest.is_retired())
    }

    /// What there is to decide, or why there is nothing.
    pub(crate) fn judge(&self, submission: &Submission) -> Result<Judgement<'a>, Fate> {
        let (build, best) = (self.context.build, self.best(&submission.readings));
        let (lock, counted_from) = best.first().cloned().ok_or(Fate::Unreadable(Fault::NoLock))?;
        let is_exact = self.fit(&lock) <= Fit::Known;
        if build.decisions.drops.contains(lock.key()) && !is_exact {
            return Err(Fate::Dropped);
        }

        let meant = if is_exact { &lock } else { self.nearest.to(&lock).unwrap_or(&lock) }.clone();
        let chest = self.chest_of(submission);
        let is_suggestion = chest.is_some() && submission.chest.is_some();
        let ours = chest.map_or_else(|| build.text_owners_at(meant.key()), |chest| vec![&chest.given_texts]);

        // The words of a message are offered only to a lock that has no name of ours.
        let (mut named, mut is_name_in_doubt) = (submission.clone(), submission.is_joined_on_a_guess);
        if ours.is_empty() && named.name.is_empty() {
            let label = label(submission.said.as_deref().unwrap_or_default(), self.context.glossary);
            (named.name, is_name_in_doubt) = (label.name, !label.is_sure);
        }
        let mut sent = Vec::new();
        for (lock, counted_from) in best {
            sent.push(Sent { entry: as_entry(build, &named, lock), counted_from });
        }

        let (kind, news) = if let Some(Configuration { ids, skill, .. }) =
            self.context.puzzles.get(meant.key())
            && meant != lock
            && chest.is_none()
        {
            let mistake = Mistake::between(&lock, &meant);
            (Kind::Fix, News::NearMiss { ids: ids.clone(), skill: *skill, mistake })
        } else if let Some(known) = ours.first() {
            if self.says_nothing_new(&sent[0].entry, &ours, is_suggestion) {
                return Err(Fate::Known(known.translated.id.clone()));
            }
            (if is_suggestion { Kind::Chest } else { Kind::Enrich }, News::Texts)
        } else if counted_from.is_some() {
            (Kind::Add, News::UnsureLock)
        } else if is_name_in_doubt {
            (Kind::Add, News::UnnamedLock)
        } else {
            (Kind::Add, News::Lock)
        };
        Ok(Judgement { kind, news, sent, meant, ours, is_name_in_doubt })
    }

    /// A name that is only an alias is news if it is put forward as the better one.
    fn says_nothing_new(&self, sent: &Entry, ours: &[&Built], is_suggestion: bool) -> bool {
        let build = self.context.build;
        let mut known = Vec::new();
        for built in ours {
            known.push(build.chest_of(&built.translated).map_or(&built.translated, |chest| &chest.published));
        }
        if !is_suggestion {
            for built in build.group(sent.key()) {
                known.extend([&built.translated, &built.published]);
            }
        }

        let has_texts = sent
            .all_texts()
            .all(|(field, code, text)| known.iter().any(|own| own.text(field, code) == Some(text)));
        let has_tag = |tag: &String| {
            known.iter().flat_map(|own| &own.tags).any(|own| own.to_lowercase() == tag.to_lowercase())
        };
        has_texts && sent.tags.iter().all(has_tag)
    }
}

fn as_entry(build: &Build, submission: &Submission, lock: Lock) -> Entry {
    let mut entry = Entry::new(free_id(build, submission, &lock), lock);
    entry.name = submission.name.clone();
    entry.desc = submission.desc.clone();
    entry.tags = submission.tags.clone();
    entry
}

/// An addition would take the id from a record that has it, and links to that would break.
fn free_id(build: &Build, submission: &Submission, lock: &Lock) -> String {
    let by_pins = format!("lock-{}", lock.pin_digits());
    let by_name = submission.name.values().map(|name| chest_ini::slug(name));
    let numbered = (2..).map(|number| format!("{by_pins}-{number}"));
    let mut ids = by_name.chain([by_pins.clone()]).chain(numbered);
    ids.find(|id| id.chars().count() > 2 && build.by_id(id).is_none()).unwrap_or_default()
}
