use std::sync::Arc;

use chest_db::{Act, Build, Built, BuiltChest, Editor, Origin};
use chest_model::Entry;
use chest_text::{Language, fingerprint};
use indexmap::IndexSet;
use lock_key::Key;

use crate::action::Action;
use crate::form::{entry_version, is_mostly_the_same};
use crate::{Candidate, Choice, Context, Glossary, Kind, Note, Offer, Pick, Role, Target};

/// One thing to decide.
#[derive(Debug, Clone)]
pub struct Item {
    /// Made from its kind and its identity, so it is the same each time that the queue is worked out.
    pub id: String,
    pub kind: Kind,
    pub key: Key,
    pub note: Note,
    /// What to compare. A decision about a broken record has nothing to show.
    pub candidates: Vec<Candidate>,
    /// The ways to accept it, the proposal first. An item that only a person can mend has none.
    pub choices: Vec<Choice>,
    /// Its ways to reject and to drop.
    verdicts: Vec<(Offer, Action)>,
    correction: Option<Correction>,
    /// The chest that its result is, if that is no single entry.
    chest: Option<String>,
    is_by_hand: bool,
    /// The chest whose name it goes by.
    pub(crate) named_after: Option<Arc<Entry>>,
    /// Whether an edited result keeps it away, though the edit may leave its cause in place.
    pub(crate) is_settled_by_an_edit: bool,
    /// A fingerprint of what it is about. A verdict settles that, so the item returns when that changes.
    pub(crate) about: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Correction {
    LockAlone,
    WithTexts,
}

impl Item {
    /// An item with no choices, that can only be rejected. `identity` tells it from the others of its kind.
    pub(crate) fn new(kind: Kind, identity: &str, key: &Key, note: Note, candidates: Vec<Candidate>) -> Self {
        let id = format!("{kind}-{}", fingerprint([identity]));
        Self {
            about: id.clone(),
            id,
            kind,
            key: key.clone(),
            note,
            candidates,
            choices: Vec::new(),
            verdicts: vec![(Offer::Reject, Action::leave())],
            correction: None,
            chest: None,
            is_by_hand: false,
            named_after: None,
            is_settled_by_an_edit: false,
        }
    }

    pub(crate) fn about<T: AsRef<str>>(self, facts: impl IntoIterator<Item = T>) -> Self {
        Self { about: format!("{}-{}", self.kind, fingerprint(facts)), ..self }
    }

    pub(crate) fn proposing(mut self, result: Option<Entry>, action: Action) -> Self {
        self.choices.push(Choice::new(Pick::Proposal, result, action));
        self
    }

    /// Adds a way to drop, or replaces the way to reject.
    pub(crate) fn offering(mut self, offer: Offer, action: Action) -> Self {
        self.verdicts.retain(|(own, _)| own.verb() != offer.verb());
        self.verdicts.push((offer, action));
        self.verdicts.sort_by_key(|(own, _)| own.verb() == Offer::Drop);
        self
    }

    /// Lets its lock be corrected or dropped, if we have stored it.
    pub(crate) fn on_our_lock(mut self) -> Self {
        let is_stored = |one: &Candidate| {
            matches!(one.role, Role::Ours(origin) if origin != Origin::Derived)
                && *one.entry.key() == self.key
        };
        if !self.candidates.iter().any(is_stored) {
            return self;
        }
        let key = self.key.clone();
        self.correction = Some(Correction::LockAlone);
        self.offering(Offer::Drop, Action::mend(move |editor, _| editor.drop_lock(&key)))
    }

    /// [`on_our_lock`](Self::on_our_lock), for an item whose result is just its entry.
    pub(crate) fn on_our_entry(self) -> Self {
        let item = self.on_our_lock();
        Self { correction: item.correction.and(Some(Correction::WithTexts)), ..item }
    }

    /// Makes its result the chest with this id, so that its page edits that.
    pub(crate) fn on_chest(self, id: &str) -> Self {
        Self { chest: Some(id.to_owned()), ..self }
    }

    /// For an item about one of the build's [text owners](Build::text_owners).
    pub(crate) fn on_text_owner(self, context: &Context<'_>, built: &Built) -> Self {
        match context.build.chest_of(&built.translated) {
            Some(chest) => self.on_chest(chest.id()),
            // A drop takes every entry of the lock, and this shows only one.
            None if context.build.group(built.translated.key()).len() > 1 => self,
            None => self.on_our_lock(),
        }
    }

    /// Gives it its chest's name as its title, unless its lock is that of twins.
    pub(crate) fn named_after_its_chest(self, build: &Build) -> Self {
        let chest = match (&self.chest, &build.chests_at(&self.key)[..]) {
            (Some(id), _) => build.chest(id),
            (None, &[only]) => Some(only),
            (None, _) => None,
        };
        Self { named_after: self.named_after.or(chest.map(|chest| chest.published.clone())), ..self }
    }

    /// Keeps its choices out of Accept all.
    pub(crate) fn by_hand(self) -> Self {
        Self { is_by_hand: true, ..self }
    }

    /// Whether Accept all takes its first choice.
    pub fn has_proposal(&self) -> bool {
        !self.choices.is_empty() && !self.is_by_hand
    }

    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        let mut offers = Vec::new();
        if !self.choices.is_empty() {
            offers.push(Offer::Accept);
        }
        if self.correction.is_some() {
            offers.push(Offer::Correct);
        }
        offers.extend(self.verdicts.iter().map(|&(offer, _)| offer));
        offers.into_iter()
    }

    pub(crate) fn action_of(&self, offer: Offer) -> Action {
        self.verdicts
            .iter()
            .find(|(own, _)| *own == offer)
            .map_or_else(Action::leave, |(_, action)| action.clone())
    }

    /// What to show as the result of a choice. An item that only a person can mend shows its entry.
    pub fn target(&self, choice: usize) -> Option<Target> {
        let entry = match self.choices.get(choice) {
            Some(choice) => choice.result.as_ref()?,
            None if self.is_about_our_lock() => self.entry()?,
            None => return None,
        };
        Some(self.chest.clone().map_or_else(|| Target::of(entry), Target::Chest))
    }

    /// Applies one of its actions, and settles it if that leaves its cause in place. `act` is noted with that.
    pub(crate) fn carry_out(&self, action: &Action, act: Act, editor: &mut Editor<'_>, glossary: &Glossary) {
        action.apply(editor, glossary);
        if action.needs_settling() {
            self.settle(editor, act);
        }
    }

    /// What the history calls a verdict on it.
    pub(crate) fn label(&self) -> String {
        format!("{}: {}", self.kind, self.title(Language::EN))
    }

    pub(crate) fn settle(&self, editor: &mut Editor<'_>, act: Act) {
        editor.settle(&self.about, &format!("{} {}", act.name(), self.label()));
    }

    pub(crate) fn is_settled(&self, build: &Build) -> bool {
        build.decisions.settled.contains_key(&self.about)
    }

    pub fn proposed(&self) -> Option<&Arc<Entry>> {
        self.choices.first()?.result.as_ref()
    }

    /// The entry that the item goes by.
    pub fn entry(&self) -> Option<&Arc<Entry>> {
        let first = self.candidates.first().map(|candidate| &candidate.entry);
        self.proposed().filter(|entry| !entry.name.is_empty()).or(first)
    }

    /// What to call the item for a reader of `language`.
    pub fn title(&self, language: Language) -> &str {
        match &self.note {
            Note::Spellings(tags) | Note::RegionTags { tags, .. } => &tags[0].0,
            Note::Baseline { .. } => "chests.ini",
            _ => {
                let all = self
                    .named_after
                    .iter()
                    .chain(self.entry())
                    .chain(self.candidates.iter().map(|one| &one.entry));
                let readable = all.into_iter().find(|entry| entry.name.contains_key(language.code()));
                readable.or(self.entry()).map_or(self.key.as_str(), |entry| entry.title(language))
            }
        }
    }

    /// Whether the item is about a lock of ours that can be corrected or dropped.
    pub fn is_about_our_lock(&self) -> bool {
        self.correction.is_some()
    }

    /// Whether correcting the lock also saves edited texts. Where not, accepting does.
    pub(crate) fn correction_saves_texts(&self) -> bool {
        self.correction == Some(Correction::WithTexts)
    }

    /// The names and descriptions of its candidates that its result, as `after` has it, keeps nowhere.
    pub fn passed_over(&self, after: &Build) -> Vec<&str> {
        let Some(result) = self.target(0).and_then(|target| target.in_build(after)) else {
            return Vec::new();
        };
        let aliases = result.chests.iter().flat_map(BuiltChest::aliases);
        let kept: Vec<&str> = result.entry.all_texts().map(|(.., text)| text).chain(aliases).collect();
        let ours = self.candidates.iter().filter(|one| matches!(one.role, Role::Ours(_) | Role::IniNow));
        let texts: IndexSet<&str> =
            ours.flat_map(|one| one.entry.all_texts()).map(|(.., text)| text).collect();
        texts
            .into_iter()
            .filter(|text| !kept.iter().any(|kept| kept.contains(text) || is_mostly_the_same(text, kept)))
            .collect()
    }

    pub fn is_submitted(&self) -> bool {
        matches!(self.note, Note::Submitted { .. })
    }

    pub fn is_from_sample(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.role == Role::Catalogue { is_sample: true })
    }

    /// Changes whenever anything that the item shows does, so a verdict can prove that it saw the present state.
    pub fn version(&self) -> String {
        let results = self.choices.iter().filter_map(|choice| choice.result.as_ref());
        let shown = self.candidates.iter().map(|candidate| &candidate.entry).chain(results);
        fingerprint(shown.map(|entry| entry_version(entry)).chain([self.about.clone()]))
    }
}
