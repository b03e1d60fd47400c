//! Random edits, verdicts, changes to the ini and undos. What is saved is what was shown, and no typed text
//! disappears unless a verdict showed it going.

use chest_db::{Build, EntryChange, Patch};
use chest_model::TextField;
use chest_review::form::Field;
use chest_review::verdict::{self, VerdictError};
use chest_review::{Kind, Offer, Shown};
use fastrand::Rng;

use crate::desk::{Desk, record, typed};

const GAME: [(&str, &str); 2] =
    [("OC_Chest_Diego_Lock", "123 B:C+;A:B+"), ("NC_Chest_Lee_Lock", "423 A:B-;C:A+")];
const TEXTS: [&str; 4] = ["name.en", "name.de", "desc.en", "tags"];

/// So few locks that they collide, and some have no solution.
fn lock(rng: &mut Rng) -> String {
    format!("{}23 {}", rng.u8(1..5), rng.choice(["A:B+", "A:B-", "A:B+;B:A+", "B:C+;A:B+"]).unwrap())
}

fn any_record(rng: &mut Rng, number: usize) -> String {
    let name =
        rng.choice(["EN: Well", "123", "DE: Rabenturm", "EN: A very long name from the ini", "EN: Barn"]);
    let name = format!("{} {number}", name.unwrap());
    record(
        &format!("chest{number}"),
        &name,
        &lock(rng),
        rng.choice(["tags=Yard", "tags=yard", "desc=Raw"]).unwrap(),
    )
}

/// Every text that the maintainer can come across: in an entry, a chest or the queue.
fn in_sight(desk: &Desk) -> String {
    let build = desk.build();
    let entries = build.all_entries().iter().map(|built| built.published.clone());
    let queued = desk.items().into_iter().flat_map(|item| item.candidates).map(|candidate| candidate.entry);
    // A chest's item waits for those of its duplicates.
    let waiting: Vec<String> = build.chests().map(|chest| format!("{:?}", chest.unseen)).collect();
    serde_json::json!([entries.chain(queued).collect::<Vec<_>>(), build.database().chests, waiting])
        .to_string()
}

fn entries(build: &Build) -> String {
    serde_json::json!(build.database()).to_string()
}

struct Run {
    desk: Desk,
    rng: Rng,
    records: Vec<String>,
    /// Each is in one field of one form, so wherever it turns up, it is that text.
    typed: Vec<String>,
    saved: usize,
}

impl Run {
    fn fields(&mut self, shown: &Shown, step: usize) -> Vec<(&'static str, String)> {
        let mut fields = vec![(self.rng.choice(TEXTS).unwrap(), format!("Typed{step}x"))];
        if self.rng.u8(..5) == 0 {
            let lock = lock(&mut self.rng);
            fields.extend([("pins", lock[..3].to_owned()), ("rules", lock[4..].to_owned())]);
        }
        fields.retain(|(field, _)| shown.can_change(&field.parse().unwrap()));
        fields
    }

    /// The form must have come back as it was sent.
    fn assert_saved(&mut self, shown: &Shown, fields: &[(&str, &str)]) {
        let wanted = typed(&shown.entry, fields).patch(&shown.entry, &[]).unwrap().apply(&shown.entry);
        let moved = wanted.key() != shown.entry.key();
        let subject = if moved { chest_review::Target::of(&wanted) } else { shown.target.clone() };
        let last = self.desk.decisions.history().unwrap().pop();
        let saved = subject
            .in_build(&self.desk.build())
            .unwrap_or_else(|| panic!("{subject:?} is gone: {last:?}"))
            .entry;
        assert_eq!(saved.key(), wanted.key());
        // With another lock it may be another chest, which has texts of its own.
        for name in TEXTS.into_iter().filter(|name| !moved || fields[0].0 == *name) {
            let field: Field = name.parse().unwrap();
            assert_eq!(field.read(&saved), field.read(&wanted), "{name} after {fields:?}: {last:?}");
        }
        self.typed.extend(
            fields.iter().filter(|(name, _)| TEXTS.contains(name)).map(|(_, text)| (*text).to_owned()),
        );
    }

    /// Each of these gives all that its page showed.
    fn edit(&mut self, step: usize) -> Result<String, VerdictError> {
        let Some(id) = self.rng.choice(self.desk.column("id")) else { return Ok(String::new()) };
        let shown = self.desk.shown(&id);
        let fields = self.fields(&shown, step);
        let fields: Vec<(&str, &str)> = fields.iter().map(|(name, text)| (*name, &**text)).collect();
        self.desk.save(&id, &typed(&shown.entry, &fields))?;
        self.assert_saved(&shown, &fields);
        Ok(serde_json::json!(shown.entry).to_string())
    }

    fn rule(&mut self, step: usize) -> Result<String, VerdictError> {
        let Some(item) = self.rng.choice(self.desk.items()) else { return Ok(String::new()) };
        let offers: Vec<Offer> = item.offers().filter(|&offer| offer != Offer::Correct).collect();
        let offer = if self.rng.bool() { offers[0] } else { self.rng.choice(offers).unwrap() };
        let choice = self.rng.usize(..item.choices.len().max(1));
        let result =
            self.desk.look(|context, _| verdict::result(context, &item, choice))?.map(|(shown, _)| shown);
        let result = if offer == Offer::Accept { result } else { None };
        let fields = match &result {
            Some(shown) if self.rng.bool() => self.fields(shown, step),
            _ => Vec::new(),
        };
        let fields: Vec<(&str, &str)> = fields.iter().map(|(name, text)| (*name, &**text)).collect();
        let patch =
            result.iter().map(|it| typed(&it.entry, &fields).patch(&it.entry, &[])).next().transpose()?;
        self.desk
            .decide(|context, _| verdict::rule(context, &item, offer, choice, &patch.unwrap_or_default()))?;
        if let Some(shown) = &result {
            self.assert_saved(shown, &fields);
        }
        let on_page =
            item.candidates.iter().map(|one| &one.entry).chain(result.iter().map(|shown| &shown.entry));
        Ok(serde_json::json!(on_page.collect::<Vec<_>>()).to_string())
    }

    fn accept_all(&mut self) -> String {
        let Some(kind) = self.rng.choice(self.desk.kinds()) else { return String::new() };
        let (after, changes) = self.desk.look(|context, queue| {
            verdict::accept_all(context, kind, queue.of_kind(kind)).0.preview().unwrap()
        });
        let items = self.desk.items().into_iter().filter(|item| item.kind == kind && item.has_proposal());
        let passed_over: Vec<String> = items.map(|item| item.passed_over(&after).concat()).collect();
        self.desk.accept(&[kind]);
        assert_eq!(entries(&self.desk.build()), entries(&after));
        let going = |change: &EntryChange| match change {
            EntryChange::Changed { fields, .. } => fields.iter().map(|field| field.before.clone()).collect(),
            other => serde_json::json!(other.entry()).to_string(),
        };
        changes.iter().map(going).chain(passed_over).collect()
    }

    fn change_ini(&mut self, step: usize) {
        let at = self.rng.usize(..self.records.len());
        match self.rng.u8(..4) {
            0 if self.records.len() > 1 => drop(self.records.remove(at)),
            1 => self.records[at] = self.records[at].replace("A:B+", "A:B-"),
            2 => self.records[at] = self.records[at].replace("\nrules", " anew\nrules"),
            _ => self.records.push(any_record(&mut self.rng, 100 + step)),
        }
        self.desk.ini = self.records.concat();
    }

    fn step(&mut self, step: usize) {
        let (before, built) = (self.desk.decisions.clone(), entries(&self.desk.build()));
        let showed = match self.rng.u8(..12) {
            0..=2 => self.edit(step),
            3..=6 => self.rule(step),
            7 => Ok(self.accept_all()),
            8 => self.desk.add(&format!("added{step}"), &format!("Typed{step}x"), &lock(&mut self.rng)).map(
                |()| {
                    self.typed.push(format!("Typed{step}x"));
                    String::new()
                },
            ),
            _ => {
                self.change_ini(step);
                Ok(String::new())
            }
        };
        let is_saved = before.text() != self.desk.decisions.text();
        assert!(showed.is_ok() || !is_saved);
        self.saved += usize::from(is_saved);
        if is_saved && self.rng.u8(..6) == 0 {
            self.desk.undo();
            let rows = |text: &str| text.parse::<serde_json::Value>().unwrap();
            assert_eq!(
                (rows(self.desk.decisions.text()), entries(&self.desk.build())),
                (rows(before.text()), built.clone())
            );
            self.typed.retain(|text| *text != format!("Typed{step}x"));
        }
        let (showed, in_sight) = (showed.unwrap_or_default(), in_sight(&self.desk));
        // One that was typed over has gone, though some item may still have it among its candidates.
        let now = entries(&self.desk.build());
        let is_gone = |text: &str| !in_sight.contains(text) || (built.contains(text) && !now.contains(text));
        self.typed.retain(|text| !is_gone(text) || !showed.contains(text));
        let lost: Vec<&String> = self.typed.iter().filter(|text| !in_sight.contains(*text)).collect();
        let last = if is_saved { self.desk.decisions.history().unwrap().pop() } else { None };
        assert!(lost.is_empty(), "step {step} lost {lost:?}: {last:?}");
    }
}

#[test]
fn what_is_saved_was_shown_and_no_typed_text_goes_unseen() {
    let (seeds, mut saved) = ([0, 1, 2, 3, 5, 7, 11, 17, 25, 29, 96, 117, 189, 245, 261, 397], 0);
    for seed in seeds {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let records: Vec<String> = (0..8).map(|number| any_record(&mut rng, number)).collect();
        let mut run = Run { desk: Desk::new(&records), rng, records, typed: Vec::new(), saved: 0 };
        if seed % 2 == 1 {
            run.desk.sync(&GAME);
            run.desk.accept(&[Kind::Game][..usize::from(seed % 4 == 1)]);
        }
        for step in 0..40 {
            run.step(step);
        }
        saved += run.saved;
    }
    assert!(saved > seeds.len() * 12, "{saved}");
}

#[test]
fn any_run_of_verdicts_leaves_no_orphan_and_undone_restores_each_build_on_the_way() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let mut desk = Desk::new(&(0..12).map(|number| any_record(&mut rng, number)).collect::<Vec<_>>());
        desk.sync(&GAME);
        let state =
            |desk: &Desk| (desk.decisions.text().parse::<serde_json::Value>().unwrap(), desk.entries());
        let mut states = vec![state(&desk)];
        for _ in 0..48 {
            let Some(item) = rng.choice(desk.items()) else { break };
            let (offer, mut patch) =
                (rng.choice(item.offers().collect::<Vec<_>>()).unwrap(), Patch::default());
            match rng.u8(..3) {
                0 => patch.set_text(TextField::Name, "uk", "Скриня", None),
                1 => patch.lock = lock(&mut rng).parse().ok(),
                _ => {}
            }
            let _may_be_refused = desk.decide(|context, _| verdict::rule(context, &item, offer, 0, &patch));
            states.push(state(&desk));
            assert_eq!(desk.notes(Kind::Orphan), [], "seed {seed}");
        }
        states.dedup();
        assert!(states.len() > 5, "seed {seed}");
        for earlier in states.iter().rev().skip(1) {
            desk.undo();
            assert_eq!(state(&desk), *earlier, "seed {seed}");
        }
    }
}
