//! Deciding, undoing and rebuilding, on real files.
#![cfg(test)]

use std::fs;

use chest_model::Entry;
use chest_review::verdict;
use chest_store::{Paths, Store, StoreError};

const INI: &str = "[well]\nname=Well\nrules=A:B+\nstart_pos=123\n[bad]\nname=Bad\nrules=A:B\nstart_pos=456\n";

fn store(folder: &tempfile::TempDir) -> Store {
    let paths = Paths::at(folder.path());
    chest_store::files::write(&paths.ini(), INI).unwrap();
    Store::new(paths)
}

fn add(store: &Store, lock: &str) {
    let mut entry = Entry::new(format!("lock-{}", &lock[..3]), lock.parse().unwrap());
    entry.name.insert("en".into(), "Added".into());
    assert!(store.decide(|state| Ok::<_, StoreError>(verdict::add(&state.build, entry).unwrap())).unwrap());
}

#[test]
fn an_undo_notes_what_it_withdraws_in_the_same_write_and_a_later_one_clears_that() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(&folder);
    add(&store, "111 A:C+");
    store.rebuild(false).unwrap();
    store.undo(|_| Ok::<_, StoreError>(())).unwrap();
    assert_eq!(store.build().unwrap().decisions.withdrawn, ["1,1,1|1>3+".parse().unwrap()]);
    assert!(!store.paths.in_db("cache").exists());

    assert_eq!(Store::new(store.paths.clone()).rebuild(false).unwrap().counts(), [0, 1, 0]);
    add(&store, "222 A:C+");
    assert!(!fs::read_to_string(store.paths.decisions()).unwrap().contains("withdrawn"));
}

#[test]
fn a_verdict_that_fails_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(&folder);
    assert!(store.decide(|_| Err(StoreError::Missing("x".into()))).is_err());
    assert!(!store.paths.decisions().exists());
}

#[test]
fn the_report_says_what_became_of_each_record() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(&folder);
    fs::write(
        store.paths.ini(),
        format!("{INI}{}", "[twin]\nname=Twin\nrules=B:C+\nstart_pos=111\n".repeat(2)),
    )
    .unwrap();
    store.rebuild(false).unwrap();
    let report = fs::read_to_string(&store.paths.report).unwrap();
    let records = "1 new, 0 merged, 2 queued, 1 rejected, 0 dropped\n\
                   new      line 1 well\nrejected line 7\nqueued   line 9 twin\nqueued   line 13 twin-2\n";
    assert!(report.ends_with(records), "{report}");
}
