//! How a submission stands against the database and the game.

use chest_db::{Build, Built};
use chest_model::{Configuration, Entry, TextField};
use lock_key::Lock;

use super::{Fate, Fault, News, Reading, Submission};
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
    pub(crate) sent: Vec<(Entry, Option<u8>)>,
    /// The lock that it is, or was meant to be.
    pub(crate) meant: Lock,
    /// What has that lock already: a chest, both twins, or entries of no chest.
    pub(crate) ours: Vec<&'a Built>,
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
        match lock.key() {
            key if self.context.puzzles.contains_key(key) => Fit::InGame,
            key if !self.context.build.group(key).is_empty() => Fit::Known,
            _ if self.nearest.to(lock).is_some_and(is_near) => Fit::NearGame,
            _ => Fit::None,
        }
    }

    /// The readings that fit best. One that fits better than the other is no longer a guess.
    fn best(&self, readings: &[Reading]) -> Vec<(Lock, Option<u8>)> {
        let valid = |reading: &Reading| {
            Some((reading.lock.to_lock().ok().filter(Lock::is_standard)?, reading.counted_from))
        };
        let mut all: Vec<(Lock, Option<u8>)> = readings.iter().filter_map(valid).collect();
        let best = all.iter().map(|(lock, _)| self.fit(lock)).min();
        all.retain(|(lock, _)| Some(self.fit(lock)) == best);
        if let ([(_, counted_from)], false) = (&mut all[..], best == Some(Fit::None)) {
            *counted_from = None;
        }
        all
    }

    /// Without the readings that cannot be right. This solves them, so it is done once, when a submission is taken.
    pub(super) fn narrowed(&self, submission: Submission) -> Result<Submission, Fault> {
        let may_be = |(lock, _): &(Lock, _)| {
            self.fit(lock) != Fit::None || self.nearest.to(lock).is_some() || lock_solver::solve(lock).is_ok()
        };
        let best = self.best(&submission.readings).into_iter().filter(may_be);
        let readings: Vec<Reading> =
            best.map(|(lock, counted_from)| Reading { lock: lock.key().clone(), counted_from }).collect();
        if readings.is_empty() { Err(Fault::Unsolvable) } else { Ok(Submission { readings, ..submission }) }
    }

    /// What there is to decide, or why there is nothing.
    pub(crate) fn judge(&self, submission: &Submission) -> Result<Judgement<'a>, Fate> {
        let (build, best) = (self.context.build, self.best(&submission.readings));
        let sent: Vec<_> =
            best.into_iter().map(|(lock, first)| (as_entry(build, submission, lock), first)).collect();
        let (first, counted_from) = sent.first().ok_or(Fate::Unreadable(Fault::NoLock))?;
        let lock = first.lock();
        let is_exact = self.fit(lock) <= Fit::Known;
        if build.decisions.drops.contains(lock.key()) && !is_exact {
            return Err(Fate::Dropped);
        }
        let meant = self.nearest.to(lock).filter(|_| !is_exact).unwrap_or(lock).clone();
        let chest = submission.chest.as_ref().and_then(|id| build.chest(id));
        let ours = chest.map_or_else(|| build.subjects_of(meant.key()), |chest| vec![&chest.face]);
        let (kind, news) = match (ours.first(), self.context.puzzles.get(meant.key())) {
            (_, Some(Configuration { ids, skill, .. })) if meant != *lock && chest.is_none() => (
                Kind::Fix,
                News::Slip { ids: ids.clone(), skill: *skill, mistake: Mistake::between(lock, &meant) },
            ),
            (None, _) => (Kind::Add, if counted_from.is_some() { News::UnsureLock } else { News::Lock }),
            (Some(known), _) if self.says_nothing_new(first, &ours, chest.is_some()) => {
                return Err(Fate::Known(known.own.id.clone()));
            }
            (Some(_), _) => (if chest.is_some() { Kind::Chest } else { Kind::Enrich }, News::Texts),
        };
        Ok(Judgement { kind, news, sent, meant, ours })
    }

    /// A name that is only an alias is news if it is put forward as the better one.
    fn says_nothing_new(&self, sent: &Entry, ours: &[&Built], is_suggestion: bool) -> bool {
        let build = self.context.build;
        let shown =
            ours.iter().map(|built| build.chest_of(&built.own).map_or(&built.own, |chest| &chest.shown));
        let records = build.group(sent.key()).into_iter().flat_map(|built| [&built.own, &built.entry]);
        let known: Vec<_> = shown.chain(records.filter(|_| !is_suggestion)).collect();
        let has_text = |(field, code, text): (TextField, &str, &str)| {
            known.iter().any(|own| own.text(field, code) == Some(text))
        };
        let has_tag = |tag: &String| {
            known.iter().flat_map(|own| &own.tags).any(|own| own.to_lowercase() == tag.to_lowercase())
        };
        sent.all_texts().all(has_text) && sent.tags.iter().all(has_tag)
    }
}

fn as_entry(build: &Build, submission: &Submission, lock: Lock) -> Entry {
    // An addition would take the id from a record that has it, and links to that would break.
    let is_free = |id: &String| id.chars().count() > 2 && build.by_id(id).is_none();
    let id = submission.name.values().map(|name| chest_ini::slug(name)).find(is_free);
    let numbered = || (2..).map(|number| format!("lock-{}-{number}", lock.pin_digits()));
    let id =
        id.or_else(|| [format!("lock-{}", lock.pin_digits())].into_iter().chain(numbered()).find(is_free));
    let mut entry = Entry::new(id.unwrap_or_default(), lock);
    (entry.name, entry.desc, entry.tags) =
        (submission.name.clone(), submission.desc.clone(), submission.tags.clone());
    entry
}
