#![cfg(test)]

use std::sync::Arc;

use chest_db::{Act, Branch, Build, ChestInGame, Decisions, Editor, MergeError, Patch, Provenance, Slot};
use chest_db::{Solutions, Stage, UndoError, merge};
use chest_model::{Entry, GameLock, TextField};
use lock_key::{Key, Lock};
use serde_json::{Value, json};

const CHEST: &str = "OC_Chest_Well_Lock";

fn lock(number: usize) -> Lock {
    format!("{}{}1 A:B+;B:C-", number / 7, number % 7).parse().unwrap()
}

fn key(number: usize) -> Key {
    lock(number).key().clone()
}

/// The decisions of one branch, over an ini of six records. The last is a game lock.
#[derive(Clone)]
struct Tip(String);

impl Tip {
    fn start() -> Self {
        Self(Decisions::default().text().to_owned()).after("start", |editor| {
            let (row_name, id) = (CHEST.to_owned(), CHEST.to_owned());
            let locks = [(id.clone(), GameLock::new(lock(5)))].into();
            let chest = ChestInGame { row_name, id, lock: GameLock::new(lock(5)), facts: None };
            editor.accept_chest(&chest, &chest_model::configurations(&locks));
        })
    }

    fn decisions(&self) -> Decisions {
        Decisions::parse(self.0.clone()).unwrap()
    }

    fn build(&self) -> Build {
        let record = |n: usize| {
            let (rules, pins) = (lock(n).rules(), lock(n).pin_digits());
            format!(
                "[box{n}]\nname=EN: Box {n}; DE: Kiste {n}\nrules={rules}\nstart_pos={pins}\ntags=old, dusty\n"
            )
        };
        let ini = chest_ini::parse((0..6).map(record).collect::<String>().as_bytes()).unwrap();
        Build::new(Arc::new(ini), self.decisions().into(), &Solutions::default())
    }

    fn after(&self, at: &str, change: impl FnOnce(&mut Editor)) -> Self {
        let build = self.build();
        let mut editor = Editor::new(&build);
        change(&mut editor);
        Self(editor.finish(Act::Edit, "", at).unwrap().unwrap_or(self.0.clone()))
    }

    fn patched(&self, at: &str, number: usize, change: impl FnOnce(&mut Patch)) -> Self {
        let mut patch = Patch::default();
        change(&mut patch);
        self.after(at, |editor| {
            if let Some(chest) = editor.build().chests_at(&key(number)).first() {
                editor.patch_chest(chest, &patch);
            } else if let Some(entry) = editor.entries(&key(number)).first() {
                editor.patch(&key(number), &entry.id, &patch);
            }
        })
    }

    fn named(&self, number: usize, code: &str, name: &str) -> Self {
        self.patched(name, number, |patch| patch.set_text(TextField::Name, code, name, None))
    }

    fn merged(&self, base: &Self, theirs: &Self) -> Self {
        Self(merge(&base.build(), &self.decisions(), &theirs.decisions(), "merge").unwrap().text().to_owned())
    }

    fn settled(&self, places: &[usize], keep: Branch) -> Self {
        Self(self.decisions().with_conflicts_settled(places, keep, "settle").unwrap())
    }

    fn undone(&self) -> Self {
        Self(self.decisions().undo().unwrap_or_else(|error| panic!("{error}: {}", self.0)).1)
    }

    fn entry(&self, number: usize) -> Value {
        json!(self.build().group(&key(number)).first().map(|built| &built.published))
    }

    fn conflicts(&self) -> Vec<String> {
        self.decisions().conflicts.iter().map(ToString::to_string).collect()
    }

    fn verdicts(&self) -> usize {
        self.decisions().history().unwrap().len()
    }

    /// Every row but the history's, whatever their order.
    fn rows(&self) -> Value {
        let mut file: Value = self.0.parse().unwrap();
        file.as_object_mut().unwrap().remove("history");
        for rows in file.as_object_mut().unwrap().values_mut().filter_map(Value::as_array_mut) {
            rows.sort_by_key(|row| format!("{}{}{}{row}", row["key"], row["id"], row["pos"]));
        }
        file
    }
}

#[test]
fn first_edits_of_one_entry_or_chest_merge_field_by_field_and_undo_one_by_one() {
    let tags = |tags: &'static str| {
        move |patch: &mut Patch| patch.tags = Some(tags.split(' ').map(Into::into).collect())
    };
    for number in [0, 5] {
        let base = Tip::start();
        let ours = base.named(number, "en", "Trunk").patched("a", number, tags("old dusty loft"));
        let theirs = base.named(number, "de", "Truhe").patched("b", number, tags("dusty cellar"));
        let merged = ours.merged(&base, &theirs);
        assert_eq!(merged.conflicts(), [""; 0]);
        let entry = merged.entry(number);
        assert_eq!((&entry["name"]["en"], &entry["name"]["de"]), (&json!("Trunk"), &json!("Truhe")));
        assert_eq!(entry["tags"], json!(["dusty", "loft", "cellar"]));
        assert_eq!(merged.undone().entry(number)["tags"], json!(["old", "dusty", "loft"]));
        assert_eq!(merged.undone().undone().rows(), ours.rows());
    }
}

#[test]
fn a_true_conflict_keeps_both_values_until_a_verdict_chooses() {
    let base = Tip::start();
    let ours = base.named(0, "en", "Ours").named(5, "de", "Unsere");
    let theirs = base.named(0, "en", "Theirs").named(5, "de", "Ihre").named(1, "en", "Other");
    let merged = ours.merged(&base, &theirs);
    let expected = [format!("overrides {} entries.0.name.en", key(0)), format!("chests {CHEST} name.de")];
    assert_eq!(merged.conflicts(), expected);
    assert_eq!([&merged.entry(0)["name"]["en"], &merged.entry(1)["name"]["en"]], ["Ours", "Other"]);

    let settled = merged.settled(&[1], Branch::Theirs).settled(&[0], Branch::Ours);
    assert_eq!([&settled.entry(0)["name"]["en"], &settled.entry(5)["name"]["de"]], ["Ours", "Ihre"]);
    assert_eq!(settled.conflicts(), [""; 0]);
    assert_eq!(settled.undone().undone().rows(), merged.rows());
    let beyond = merged.decisions().with_conflicts_settled(&[2], Branch::Ours, "");
    assert_eq!(beyond, Err(MergeError::NoSuchConflict(3)));
}

#[test]
fn a_row_that_one_side_removed_and_the_other_edited_is_a_conflict() {
    let base = Tip::start().named(0, "en", "First");
    let (removed, edited) = (base.undone(), base.named(0, "de", "Zweite"));
    for (ours, theirs) in [(&removed, &edited), (&edited, &removed)] {
        let merged = ours.merged(&base, theirs);
        assert_eq!(merged.conflicts(), [format!("overrides {}", key(0))]);
        assert_eq!(merged.settled(&[0], Branch::Theirs).rows(), theirs.rows());
        assert_eq!(merged.settled(&[0], Branch::Ours).rows(), ours.rows());
    }
}

#[test]
fn different_locks_added_under_one_id_are_both_kept() {
    let base = Tip::start();
    let adding = |at, number| base.after(at, |editor| editor.add(Entry::new("new".into(), lock(number))));
    let merged = adding("a", 10).merged(&base, &adding("b", 11));
    assert!(merged.conflicts().is_empty() && merged.entry(10).is_object() && merged.entry(11).is_object());
    assert_eq!(adding("a", 10).merged(&base, &adding("b", 10)).decisions().additions.len(), 1);
}

#[test]
fn sections_that_we_do_not_know_are_merged_or_refused() {
    let with = |section: &str| Tip(format!("{{\n  \"drops\": [],\n  \"later\": {section}\n}}\n"));
    let (base, ours) = (with(r#"{"a": 1}"#), with(r#"{"a": 2}"#));
    assert_eq!(
        ours.merged(&base, &with(r#"{"a": 1, "b": null}"#)).rows()["later"],
        json!({ "a": 2, "b": null })
    );
    let refused = merge(&base.build(), &ours.decisions(), &with(r#"{"a": 3}"#).decisions(), "");
    assert_eq!(refused.unwrap_err(), MergeError::UnknownSection("later".into()));
}

/// A verdict of any kind, on so few locks and fields that two branches often meet.
fn after_any_verdict(tip: &Tip, rng: &mut fastrand::Rng) -> Tip {
    let (number, code) = (rng.usize(..8), ["en", "de", "ru"][rng.usize(..3)]);
    let (at, text) = (rng.u64(..).to_string(), ["", "One", "Two", "Three"][rng.usize(..4)]);
    match rng.u8(..9) {
        0 => tip.after(&at, |editor| editor.drop_lock(&key(number))),
        1 => tip.after(&at, |editor| {
            let mut ids = (0..).map(|n| format!("new{n}"));
            let id = ids.find(|id| editor.build().by_id(id).is_none()).unwrap();
            editor.add(Entry::new(id, lock(number)));
        }),
        2 => tip.after(&at, |editor| editor.correct(&key(number), &lock(rng.usize(6..9)))),
        3 => tip.after(&at, |editor| editor.settle(text, &at)),
        4 => tip.after(&at, |editor| {
            let slot = Slot { id: None, field: TextField::Desc, code: code.into() };
            let text = if text.is_empty() { None } else { Some((text, Provenance::default())) };
            editor.translate(Stage::Final, &key(number % 3), &slot, text);
        }),
        5 => tip.patched(&at, number, |patch| patch.tags = Some(vec!["old".into(), code.into()])),
        _ => tip.patched(&at, number, |patch| patch.set_text(TextField::Name, code, text, None)),
    }
}

#[test]
fn any_two_branches_merge_and_every_verdict_of_both_is_undone_in_turn() {
    let (mut rng, mut with_conflicts) = (fastrand::Rng::with_seed(1), 0);
    let mut grown =
        |tip: &Tip, verdicts| (0..verdicts).fold(tip.clone(), |tip, _| after_any_verdict(&tip, &mut rng));
    let undone_to =
        |tip: &Tip, older: &Tip| (older.verdicts()..tip.verdicts()).fold(tip.clone(), |tip, _| tip.undone());
    for _ in 0..50 {
        let base = grown(&Tip::start(), 4);
        let (ours, theirs) = (grown(&base, 6), grown(&base, 6));
        assert_eq!(undone_to(&ours, &base).rows(), base.rows());
        assert_eq!(ours.merged(&base, &base).0, ours.0);
        assert_eq!(ours.merged(&base, &ours).0, ours.0);
        assert_eq!(
            base.merged(&base, &theirs).0.parse::<Value>().unwrap(),
            theirs.0.parse::<Value>().unwrap()
        );

        let merged = ours.merged(&base, &theirs);
        let conflicts: Vec<usize> = (0..merged.conflicts().len()).collect();
        with_conflicts += usize::from(!conflicts.is_empty());
        let verdicts = ours.verdicts() + theirs.verdicts() - base.verdicts();
        assert_eq!(merged.verdicts(), verdicts + conflicts.len().min(1));
        assert_eq!(theirs.merged(&base, &ours).conflicts().len(), conflicts.len());
        assert_eq!(undone_to(&merged, &ours).rows(), ours.rows());

        // They go on, and then merge us, who have their earlier verdicts after our own.
        let (settled, later) = (merged.settled(&conflicts, Branch::Theirs), grown(&theirs, 3));
        assert_eq!(undone_to(&later.merged(&theirs, &settled), &later).rows(), later.rows());
    }
    assert!((3..30).contains(&with_conflicts), "{with_conflicts}");
}

#[test]
fn the_history_does_not_repeat_a_row_and_still_gives_it_whole() {
    let first = Tip::start().named(0, "en", "First");
    let second = first.named(0, "ru", "Второй").named(0, "de", "");
    let history = second.0.split("\"history\"").nth(1).unwrap();
    assert!(!history.contains("Box 0") && !history.contains("dusty"), "{history}");
    assert_eq!(second.undone().undone().0, first.0);

    let verdicts = second.decisions().history().unwrap();
    assert_eq!(verdicts[1].changes[0].after().unwrap(), first.rows()["overrides"][0]);
    assert_eq!(verdicts[2].changes[0].before(), verdicts[1].changes[0].after());
    assert_eq!(verdicts[3].changes[0].after().unwrap(), second.rows()["overrides"][0]);
}

#[test]
fn an_undo_never_takes_back_what_was_edited_by_hand() {
    let first = Tip::start().named(0, "en", "First");
    let by_hand = |tip: &Tip, old, new| {
        Tip(tip.0.replacen(&format!("\"en\": \"{old}\""), &format!("\"en\": \"{new}\""), 1))
    };
    let refusal = |tip: Tip| tip.decisions().undo().unwrap_err();
    assert_eq!(refusal(by_hand(&first, "First", "Mine")), UndoError::EditedSince("overrides".into()));
    assert_eq!(
        refusal(by_hand(&first.named(0, "en", "Next"), "Next", "Mine")),
        UndoError::EditedSince("overrides".into())
    );
    let undone = by_hand(&first.named(0, "de", "Andere"), "First", "Mine").undone();
    assert_eq!(undone.entry(0)["name"], json!({ "en": "Mine", "de": "Kiste 0" }));
}
