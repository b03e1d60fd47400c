//! A maintainer's files in memory, and the things that a maintainer does to them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use chest_db::{Build, Decisions, Solutions};
use chest_model::{Database, Entry, GameLock};
use chest_review::form::Typed;
use chest_review::submissions::Submission;
use chest_review::verdict::{self, Decided, VerdictError};
use chest_review::{
    Context, GameSnapshot, Glossary, Item, Kind, Note, Offer, Queue, Shown, Snapshots, Target, WorldSnapshot,
};
use serde_json::Value;

#[derive(Clone, Default)]
pub(crate) struct Desk {
    pub(crate) ini: String,
    pub(crate) decisions: Arc<Decisions>,
    pub(crate) snapshots: Snapshots,
    pub(crate) world: Option<Arc<WorldSnapshot>>,
    pub(crate) glossary: Option<Arc<Glossary>>,
    pub(crate) submissions: Vec<Submission>,
    solutions: Solutions,
}

pub(crate) fn record(section: &str, name: &str, lock: &str, more: &str) -> String {
    let (pins, rules) = lock.split_once(' ').unwrap();
    format!("[{section}]\nname={name}\nrules={rules}\nstart_pos={pins}\n{more}\n")
}

/// A form that showed `entry`, with these fields typed over.
pub(crate) fn typed(entry: &Entry, fields: &[(&str, &str)]) -> Typed {
    let now: indexmap::IndexMap<chest_review::form::Field, String> =
        fields.iter().map(|(name, text)| (name.parse().unwrap(), (*text).to_owned())).collect();
    Typed { was: now.keys().map(|field| (field.clone(), field.read(entry))).collect(), now }
}

impl Desk {
    pub(crate) fn new(records: &[String]) -> Self {
        Self { ini: records.concat(), ..Self::default() }
    }

    pub(crate) fn with_decisions(mut self, decisions: Value) -> Self {
        self.decisions = Decisions::parse(serde_json::to_string_pretty(&decisions).unwrap()).unwrap().into();
        self
    }

    /// Makes these game locks the snapshot, as `sync-game` would from the lock script alone.
    pub(crate) fn sync(&mut self, locks: &[(&str, &str)]) {
        let lock = |text: &str| {
            let (pins, rules) = text.split_once(' ').unwrap();
            GameLock::new(lock_key::Lock::from_rules(lock_key::parse_pins(pins).unwrap(), rules).unwrap())
        };
        let locks = locks.iter().map(|&(id, text)| (id.to_owned(), lock(text))).collect();
        self.snapshots.game = Some(GameSnapshot { locks, ..GameSnapshot::default() }.into());
    }

    pub(crate) fn change_ini(&mut self, old: &str, new: &str) {
        assert!(self.ini.contains(old), "{old}");
        self.ini = self.ini.replace(old, new);
    }

    /// As someone would in an editor.
    pub(crate) fn change_decisions(&mut self, old: &str, new: &str) {
        assert!(self.decisions.text().contains(old), "{old}");
        self.decisions = Decisions::parse(self.decisions.text().replace(old, new)).unwrap().into();
    }

    pub(crate) fn build(&self) -> Build {
        Build::new(
            chest_ini::parse(self.ini.as_bytes()).unwrap().into(),
            self.decisions.clone(),
            &self.solutions,
        )
    }

    pub(crate) fn database(&self) -> Database {
        self.build().database()
    }

    pub(crate) fn entries(&self) -> Vec<Value> {
        self.build().published_entries().map(|entry| serde_json::json!(entry)).collect()
    }

    pub(crate) fn locks(&self) -> Vec<String> {
        self.build().published_entries().map(|entry| entry.lock().to_string()).collect()
    }

    /// One field of each entry, as a form has it.
    pub(crate) fn column(&self, field: &str) -> Vec<String> {
        let field: chest_review::form::Field = field.parse().unwrap();
        self.build().published_entries().map(|entry| field.read(entry)).collect()
    }

    pub(crate) fn look<T>(&self, look: impl FnOnce(&Context<'_>, &Queue) -> T) -> T {
        let (build, glossary) = (self.build(), self.glossary.clone().unwrap_or_else(Glossary::built_in));
        let context = Context::new(&build, &self.snapshots, &glossary)
            .with_world(self.world.as_deref())
            .with_submissions(&self.submissions);
        look(&context, &Queue::derive(&context))
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        self.look(|_, queue| queue.items().to_vec())
    }

    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.items().iter().map(|item| item.kind).collect()
    }

    pub(crate) fn notes(&self, kind: Kind) -> Vec<Note> {
        self.items().into_iter().filter(|item| item.kind == kind).map(|item| item.note).collect()
    }

    pub(crate) fn decide<E>(
        &mut self,
        decide: impl for<'a> FnOnce(&Context<'a>, &Queue) -> Result<Decided<'a>, E>,
    ) -> Result<(), E> {
        // A merge knows a verdict by its time.
        static CLOCK: AtomicU32 = AtomicU32::new(0);
        let now = CLOCK.fetch_add(1, Ordering::Relaxed).to_string();
        let text = self.look(|context, queue| {
            decide(context, queue).map(|made| made.editor.finish(made.act, &made.subject, &now).unwrap())
        })?;
        if let Some(text) = text {
            self.decisions = Decisions::parse(text).unwrap().into();
        }
        Ok(())
    }

    /// A verdict that cannot be refused.
    pub(crate) fn commit(&mut self, decide: impl for<'a> FnOnce(&Context<'a>, &Queue) -> Decided<'a>) {
        self.decide(|context, queue| Ok::<_, ()>(decide(context, queue))).unwrap();
    }

    pub(crate) fn accept(&mut self, kinds: &[Kind]) {
        for &kind in kinds {
            self.commit(|context, queue| verdict::accept_all(context, kind, queue.of_kind(kind)).0);
        }
    }

    /// The Result on the page of the first item of a kind.
    pub(crate) fn result(&self, kind: Kind, choice: usize) -> Shown {
        self.look(|context, queue| {
            verdict::result(context, &queue.of_kind(kind)[0], choice).unwrap().unwrap().0
        })
    }

    /// A verdict on the first item of a kind, with these fields typed over its Result.
    pub(crate) fn rule(&mut self, kind: Kind, offer: Offer, choice: usize, fields: &[(&str, &str)]) {
        let shown = (!fields.is_empty()).then(|| self.result(kind, choice).entry);
        let patch = shown.map(|shown| typed(&shown, fields).patch(&shown, &[]).unwrap()).unwrap_or_default();
        self.decide(|context, queue| verdict::rule(context, &queue.of_kind(kind)[0], offer, choice, &patch))
            .unwrap();
    }

    pub(crate) fn shown(&self, id: &str) -> Shown {
        let build = self.build();
        Target::named(&build, id).unwrap().in_build(&build).unwrap()
    }

    pub(crate) fn save(&mut self, id: &str, form: &Typed) -> Result<(), VerdictError> {
        let shown = self.shown(id);
        self.decide(|context, _| {
            verdict::patch(context.build, &shown.target, &form.patch(&shown.entry, &[])?)
        })
    }

    pub(crate) fn edit(&mut self, id: &str, fields: &[(&str, &str)]) {
        self.save(id, &typed(&self.shown(id).entry, fields)).unwrap();
    }

    pub(crate) fn add(&mut self, id: &str, name: &str, lock: &str) -> Result<(), VerdictError> {
        let mut entry = Entry::new(id.to_owned(), lock.parse().unwrap());
        entry.name.insert("en".into(), name.into());
        self.decide(|context, _| verdict::add(context.build, entry))
    }

    pub(crate) fn undo(&mut self) {
        self.decisions = Decisions::parse(self.decisions.undo().unwrap().1).unwrap().into();
    }
}
