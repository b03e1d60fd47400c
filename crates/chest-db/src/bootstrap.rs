use std::sync::Arc;

use indexmap::IndexMap;
use lock_key::Key;
use serde_json::Value;

use crate::decisions::{ORDER, WITHOUT_INI};
use crate::json::JsonError;
use crate::{Act, Build, Database, Decisions, Editor, Entry, Origin, Orphaned, Solutions, Stored};

/// The changes to `build`'s decisions after which a build gives `target` back. Drops and translations stay.
pub fn bootstrap<'a>(
    build: &'a Build,
    target: &Database,
    solutions: &Solutions,
) -> Result<Editor<'a>, JsonError> {
    let mut editor = Editor::new(build);
    let mut wanted: IndexMap<&Key, Vec<Arc<Entry>>> = IndexMap::new();
    for stored in &target.entries {
        match stored {
            Stored::Valid(entry) => wanted.entry(entry.key()).or_default().push(entry.clone()),
            Stored::Invalid(_) => editor.keep_invalid(stored.clone()),
        }
    }
    for key in build.keys().filter(|key| !wanted.contains_key(key)) {
        if build.group(key).iter().any(|built| built.origin != Origin::Derived) {
            editor.drop_lock(key);
        }
    }
    for (key, entries) in wanted {
        let group = build.group(key);
        if !group.iter().map(|built| &built.entry).eq(&entries) || group.iter().any(|built| built.renamed) {
            editor.set_entries(key, entries);
            editor.acknowledge(key);
        }
        if !build.sources.contains_key(key) && !build.dropped.contains(key) {
            editor.forget(key, Orphaned::Override);
        }
    }
    editor.set_setting(WITHOUT_INI, build.ini.records.is_empty().then_some(Value::Bool(true)));
    editor.set_setting(ORDER, None);

    let trial = editor.clone().finish(Act::Bootstrap, "", "")?;
    let decisions =
        trial.map(Decisions::parse).transpose()?.map_or_else(|| build.decisions.clone(), Arc::new);
    let trial = Build::new(build.ini.clone(), decisions, solutions);
    let ids = || target.valid_entries().map(|entry| entry.id.as_str());
    if !trial.all().iter().map(|built| built.entry.id.as_str()).take(ids().count()).eq(ids()) {
        editor.set_setting(ORDER, Some(ids().collect()));
    }
    Ok(editor)
}
