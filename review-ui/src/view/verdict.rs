//! A recorded verdict in a reader's words: what it was about, and what each of its rows changed.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::{
    Build, Change, ChestRow, Conflict, EntryChange, FieldChange, Override, RecordTexts, Section, Translation,
    Verdict, compare,
};
use chest_model::{Entry, Stored};
use chest_review::Kind;
use chest_text::Language;
use lock_key::Key;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::changes::Changes;
use super::game_verdict;
use crate::words::Words;

/// The history has it in English, as `dedup: Diego's chest`, `text × 12` or just a name.
pub(crate) fn title(t: Words, build: &Build, verdict: &Verdict) -> String {
    let name = |english: &str| in_readers_language(t, build, english);
    let what = |word: &str| match word {
        "translations" => t.get("nav-translations"),
        _ => Kind::named(word).map_or_else(|| word.to_uppercase(), |kind| t.of("kind", kind)),
    };
    let subject = &verdict.subject;
    let counted =
        subject.split_once(" × ").filter(|(word, count)| !word.contains(' ') && count.parse::<u32>().is_ok());
    let subject = match (counted, subject.split_once(": ").filter(|(kind, _)| Kind::named(kind).is_some())) {
        (Some((word, count)), _) => format!("{} × {count}", what(word)),
        (_, Some((kind, english))) => format!("{}: {}", what(kind), name(english)),
        _ if verdict.act == chest_db::Act::Bootstrap => "chests.json".to_owned(),
        _ => name(subject),
    };
    format!("{} · {subject}", t.of("act", verdict.act.name()))
}

/// The name that is `english` in English, if a chest or an entry still has it.
fn in_readers_language(t: Words, build: &Build, english: &str) -> String {
    let chests = build.chests().map(|chest| &chest.published.name);
    let entries = build.all_entries().iter().map(|built| &built.translated.name);
    let decided = build.decisions.chests.values().filter_map(ChestRow::name);
    let composed = build.decisions.game_locks.values().map(|lock| &lock.name);

    let mut names = chests.chain(entries).chain(decided).chain(composed);
    let same = names.find(|name| Language::EN.pick(name) == Some(english));
    same.and_then(|name| t.0.pick(name)).unwrap_or(english).to_owned()
}

/// A change's row before and after, where it has one that can be read as a `T`.
fn sides<T: DeserializeOwned>(change: &Change) -> [Option<T>; 2] {
    [change.before(), change.after()].map(|row| serde_json::from_value(row?).ok())
}

fn between([before, after]: [Option<Value>; 2]) -> Vec<FieldChange> {
    FieldChange::between(before.as_ref(), after.as_ref())
}

/// The rows of a verdict that say what it did. The others only follow a lock that it changed.
pub(crate) fn worth_telling(verdict: &Verdict) -> Vec<&Change> {
    let has = |section| verdict.changes.iter().filter(move |change| change.section == section);
    let is_patch = has(Section::GameLocks).any(|change| change.before().is_some());
    let locks: HashSet<_> = has(Section::GameLocks).map(|change| &change.name).collect();
    let is_correction = has(Section::Corrections).next().is_some();
    let follows = |change: &&Change| match change.section {
        Section::Translations | Section::TranslationsPending => is_patch || is_correction,
        Section::Overrides | Section::Additions | Section::Corrections | Section::Drops => is_patch,
        Section::GameFacts => locks.contains(&change.name),
        Section::Chests => !locks.is_empty(),
        _ => false,
    };
    verdict.changes.iter().filter(|change| !follows(change)).collect()
}

/// Nothing for a row that is only bookkeeping.
pub(crate) fn describe(t: Words, build: &Build, verdict: &Verdict, change: &Change) -> Vec<Changes> {
    let name = change.name.as_deref().unwrap_or_default();
    let what = match (change.before(), change.after()) {
        (None, _) => "added",
        (_, None) => "removed",
        _ => "changed",
    };
    let one = |what, title: &str, fields: Vec<FieldChange>| vec![Changes::new(t, what, title, &fields)];
    match change.section {
        Section::Overrides => overrides(t, build, sides(change)),
        Section::Additions => {
            let [before, after] = sides::<Stored>(change);
            let all =
                compare(before.iter().filter_map(Stored::valid), after.iter().filter_map(Stored::valid));
            all.iter().map(|change| Changes::of(t, change)).collect()
        }
        Section::Drops => {
            let [before, after] = sides::<Key>(change);
            let what = if after.is_some() { "dropped" } else { "undropped" };
            let Some(key) = after.or(before) else { return Vec::new() };
            one(what, &lock_title(t, build, &key), Vec::new())
        }
        Section::Corrections => {
            let Ok(written) = name.parse::<Key>() else { return Vec::new() };
            let keys = sides::<Key>(change).map(|key| key.unwrap_or(written.clone()));
            let locks = keys.each_ref().map(|key| Some(json!({ "lock": gothic(key) })));
            one("corrected", &lock_title(t, build, &keys[1]), between(locks))
        }
        Section::Translations | Section::TranslationsPending => {
            let texts = |row: Translation| {
                let all = row
                    .texts()
                    .into_iter()
                    .map(|(slot, text, _)| (slot.field.place(&slot.code), text.into()));
                Value::Object(all.collect())
            };
            let what = if change.section == Section::Translations { "translated" } else { "staged" };
            let title = name.parse().map(|key| lock_title(t, build, &key)).unwrap_or_default();
            one(what, &title, between(sides(change).map(|row| row.map(texts))))
        }
        Section::Chests => {
            let Some(known) = build.chest_of_row(name) else { return Vec::new() };
            let shown = |row: Option<ChestRow>| {
                let chest = build.chest_with(known, row.as_ref());
                let mut texts = json!(chest.published);
                texts["aliases"] = json!(chest.aliases().join(" · "));
                Some(texts)
            };
            let fields = between(sides(change).map(shown));
            let [seen_before, seen_after] =
                [change.before(), change.after()].map(|row| row?.get("seen").cloned());
            match (fields.is_empty(), seen_before == seen_after) {
                (false, _) => one("changed", known.published.title(t.0), fields),
                (true, false) => one("seen", known.published.title(t.0), fields),
                (true, true) => Vec::new(),
            }
        }
        Section::GameLocks | Section::GameFacts => game_verdict::describe(t, build, verdict, change),
        Section::GameItems => {
            let item = build.decisions.game_items.get(name).and_then(|item| t.0.pick(&item.name));
            let names = [change.before(), change.after()].map(|row| Some(json!({ "name": row?["name"] })));
            one(what, item.unwrap_or(name), between(names))
        }
        Section::Conflicts => {
            let mut all = Vec::new();
            for conflict in sides::<Conflict>(change).into_iter().flatten() {
                let values = json!({ "ours": conflict.ours, "theirs": conflict.theirs });
                all.extend(one(what, &conflict.to_string(), between([None, Some(values)])));
            }
            all
        }
        Section::Unknown => one("unknown", name, Vec::new()),
        Section::Distinct | Section::Settled | Section::Settings | Section::History | Section::Withdrawn => {
            Vec::new()
        }
    }
}

fn gothic(key: &Key) -> String {
    key.to_lock().map_or_else(|_| key.to_string(), |lock| lock.to_string())
}

fn lock_title(t: Words, build: &Build, key: &Key) -> String {
    let record = || build.ini.records.iter().find(|record| record.lock.key() == key);
    let name = build.group(key).first().map(|built| built.published.title(t.0));
    name.or_else(|| t.0.pick(&record()?.name)).map_or_else(|| gothic(key), str::to_owned)
}

/// Where there was no override, or is none any more, the ini's records stand for that side.
fn overrides(t: Words, build: &Build, [before, after]: [Option<Override>; 2]) -> Vec<Changes> {
    let Some(row) = after.as_ref().or(before.as_ref()) else { return Vec::new() };
    let entries = |row: &Override| row.entries.iter().filter_map(Stored::valid).cloned().collect::<Vec<_>>();
    let (own, records) = (entries(row), build.records(&row.key));
    let as_entry = |old: &RecordTexts| {
        let unchanged = records.iter().find(|record| old.is_of(record)).map(|&record| Entry::from(record));
        let mut entry =
            unchanged.or_else(|| Some(Entry::new(own.first()?.id.clone(), own[0].lock().clone())))?;
        (entry.name, entry.desc, entry.tags) = (old.name.clone(), old.desc.clone(), old.tags.clone());
        Some(Arc::new(entry))
    };

    let old = match &before {
        Some(before) => entries(before),
        None => row.replaces.iter().flatten().filter_map(as_entry).collect(),
    };
    let new = if after.is_some() { own.as_slice() } else { &[] };
    let all: Vec<EntryChange> = compare(old.iter(), new.iter());
    let mut all: Vec<Changes> =
        all.iter().map(|change| Changes::of(t, change)).filter(|one| !one.is_empty()).collect();
    if all.is_empty() {
        all.push(Changes::new(t, "seen", &lock_title(t, build, &row.key), &[]));
    }
    all
}
