//! From an imported translation to the database: an ini and decisions in, decisions out.
#![cfg(test)]

use std::sync::Arc;

use chest_db::{Build, Decisions, Solutions, TextField};
use chest_review::gaps::gaps;
use chest_review::staging::{self, Answer, Refusal, Reply, Staged};
use chest_review::verdict::{self, Decided};
use chest_review::{Context, Flag, Glossary, Kind, Queue, Snapshots};
use chest_text::{Language, TextFault};

struct Desk(Build);

impl Desk {
    fn new(name: &str) -> Self {
        let ini = chest_ini::parse(format!("[chest]\nname={name}\nrules=A:B+\nstart_pos=123\n").as_bytes());
        Self(Build::new(Arc::new(ini.unwrap()), Arc::default(), &Solutions::default()))
    }

    fn after(&self, Decided { editor, act, subject }: Decided<'_>) -> Self {
        let text = editor.finish(act, &subject, "2026-01-01T00:00:00Z").unwrap();
        let decisions = text.map_or(self.0.decisions.clone(), |text| Decisions::parse(text).unwrap().into());
        Self(Build::new(self.0.ini.clone(), decisions, &Solutions::default()))
    }

    fn import(&self, code: &str, text: &str) -> Self {
        let language: Language = code.parse().unwrap();
        let translated: Vec<_> =
            gaps(&self.0, language).into_iter().map(|gap| (gap, text.to_owned())).collect();
        self.after(staging::import(&self.0, language, &translated))
    }

    fn staged(&self) -> Vec<Staged> {
        staging::staged(&self.0, &Glossary::built_in())
    }

    fn texts(&self) -> Vec<String> {
        self.staged().into_iter().map(|staged| staged.text).collect()
    }

    fn findings(&self) -> Vec<String> {
        self.staged()[0].flags.iter().map(Flag::code).collect()
    }

    fn answer(&self, typed: Option<&str>, reply: Reply) -> Result<Self, Refusal> {
        let staged = self.staged();
        let answer =
            Answer { id: staged[0].id(), version: staged[0].version(), typed: typed.map(Into::into), reply };
        Ok(self.after(staging::answer(&self.0, &Glossary::built_in(), &staged, &[answer])?))
    }

    fn fix(&self) -> Result<Self, Refusal> {
        self.answer(None, Reply::Fix(self.findings()))
    }

    fn finalize(&self) -> Self {
        self.after(staging::finalize(&self.0, &self.staged()))
    }

    fn name(&self, code: &str) -> Option<&str> {
        self.0.all()[0].entry.text(TextField::Name, code)
    }

    fn text_items(&self) -> usize {
        Queue::derive(&Context::new(&self.0, &Snapshots::default(), &Glossary::built_in()))
            .of_kind(Kind::Text)
            .len()
    }

    fn accept_all_text(&self) -> Self {
        let (snapshots, glossary) = (Snapshots::default(), Glossary::built_in());
        let context = Context::new(&self.0, &snapshots, &glossary);
        self.after(verdict::accept_all(&context, &Queue::derive(&context), Kind::Text).0)
    }
}

fn tower() -> Desk {
    Desk::new("EN: Raven's Tower, Cor Kalom's chest").import("de", "Rabenturm, Cor Galoms Truhe")
}

#[test]
fn fixes_edits_and_discards_survive_a_second_import_but_a_new_text_is_staged() {
    for (answered, left) in [
        (tower().fix(), &["Ravens Turm, Cor Kaloms Truhe"][..]),
        (tower().answer(Some(" Mein Turm "), Reply::Save), &["Mein Turm"]),
        (tower().answer(None, Reply::Discard), &[]),
    ] {
        let again = answered.unwrap().import("de", "Rabenturm, Cor Galoms Truhe");
        assert_eq!(again.texts(), left);
        assert_eq!(again.import("de", "Neuer Versuch").texts(), ["Neuer Versuch"]);
    }
    let approved = tower().answer(None, Reply::Approve).unwrap();
    assert!(approved.import("de", "Rabenturm, Cor Galoms Truhe").staged()[0].is_ready());
}

#[test]
fn a_fix_is_made_in_what_was_typed() {
    let fixed = tower()
        .answer(Some("Rabenturm, Cor Kaloms Kiste"), Reply::Fix(vec!["wrong-form Ravens Turm".into()]));
    assert_eq!(fixed.unwrap().texts(), ["Ravens Turm, Cor Kaloms Kiste"]);
}

#[test]
fn a_bad_answer_is_refused_with_its_cause() {
    let long = "x".repeat(70_000);
    for (typed, reply, refusal) in [
        (" \r\n", Reply::Approve, Refusal::Emptied),
        ("", Reply::Save, Refusal::Emptied),
        ("Turm,\r\nTruhe", Reply::Save, Refusal::BadText(TextFault::LineBreak)),
        (&long, Reply::Save, Refusal::BadText(TextFault::TooLong(1000))),
        ("Turm", Reply::Dismiss(vec!["length".into()]), Refusal::Changed),
    ] {
        assert_eq!(tower().answer(Some(typed), reply).err(), Some(refusal));
    }
    let (desk, seen) = (tower().fix().unwrap(), &tower().staged()[0]);
    let late = Answer { id: seen.id(), version: seen.version(), typed: None, reply: Reply::Discard };
    assert_eq!(
        staging::answer(&desk.0, &Glossary::built_in(), &desk.staged(), &[late]).err(),
        Some(Refusal::Changed)
    );
}

#[test]
fn a_finding_that_was_waved_away_stays_away_until_its_text_changes() {
    for reply in [Reply::Dismiss(tower().findings()), Reply::Approve] {
        let desk = tower().answer(None, reply).unwrap().finalize();
        assert_eq!((desk.name("de"), desk.text_items()), (Some("Rabenturm, Cor Galoms Truhe"), 0));

        let changed =
            Decisions::parse(desk.0.decisions.text().replace("Galoms Truhe", "Galoms Kiste")).unwrap();
        assert_eq!(
            Desk(Build::new(desk.0.ini.clone(), changed.into(), &Solutions::default())).text_items(),
            1
        );
    }
}

#[test]
fn a_term_is_put_in_only_where_its_form_is_sure() {
    for (source, code, text, fixed) in [
        ("EN: Chest in the New Camp", "de", "Truhe im Neuen Camp", None),
        ("EN: Chest in the castle", "de", "Truhe im Schloss", None),
        ("EN: Chest, New Camp", "de", "Truhe, Neuen Camp", None),
        ("EN: Chest with a lockpick", "ru", "Сундук с мастер-ключом", None),
        ("EN: Chest in the Swamp Camp", "pl", "Skrzynia w Bagiennym Obozie", None),
        ("EN: Chest, New Camp", "de", "Truhe, Neues Camp", Some("Truhe, Neues Lager")),
        ("EN: Chest by Cavalorn", "ru", "Сундук у Ковалорна", Some("Сундук у Кавалорна")),
        ("EN: Xardas' chest", "pl", "Skrzynia Ksardasa", Some("Skrzynia Xardasa")),
        ("RU: Отмычки в сундуке", "en", "Master keys in the chest", Some("Lockpicks in the chest")),
    ] {
        let desk = Desk::new(source).import(code, text);
        assert!(
            matches!(&desk.findings()[..], [only] if only.starts_with("wrong-form")),
            "{text}: {:?}",
            desk.findings()
        );
        assert_eq!(
            desk.fix().map(|desk| desk.texts().remove(0)),
            fixed.map(String::from).ok_or(Refusal::NoFix)
        );

        // In the database it is an item, which accepting all of its kind mends or leaves by the same rule.
        let desk = Desk::new(&format!("{source}; {}: {text}", code.to_uppercase()));
        assert_eq!(desk.text_items(), 1, "{text}");
        let desk = desk.accept_all_text();
        assert_eq!(
            (desk.name(code), desk.text_items()),
            (fixed.or(Some(text)), usize::from(fixed.is_none()))
        );
    }
}

#[test]
fn an_added_language_gets_the_checks_that_are_known_for_it() {
    for (code, text, findings) in [
        ("pl", "Druga skrzynia Diega w Starym Obozie", &[][..]),
        ("pl", "Skrzynia 2 w Starym Obozie", &["glossary-missing Diego"]),
        ("pl", "Сундук Диего 2 в Старом лагере", &["wrong-script"]),
        ("cs", "Diegova truhla 2 za branou na hradě", &[]),
        ("cs", "The chest of Diego, 2", &["wrong-language"]),
        ("ja", "オールドキャンプのディエゴの宝箱 2", &[]),
    ] {
        assert_eq!(
            Desk::new("EN: Diego's chest 2 in the Old Camp").import(code, text).findings(),
            findings,
            "{text}"
        );
    }
}
