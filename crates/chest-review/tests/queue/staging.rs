//! From an imported translation to the database: an ini and decisions in, decisions out.

use chest_review::gaps::gaps;
use chest_review::staging::{self, Answer, Refusal, Reply, Staged};
use chest_review::{Glossary, Kind};
use chest_text::{Language, TextFault};

use crate::desk::{Desk, record};

fn named(name: &str) -> Desk {
    Desk::new(&[record("chest", name, "123 A:B+", "")])
}

impl Desk {
    fn import(mut self, code: &str, text: &str) -> Self {
        let language: Language = code.parse().unwrap();
        let translated: Vec<_> =
            gaps(&self.build(), language).into_iter().map(|gap| (gap, text.to_owned())).collect();
        self.commit(|context, _| staging::import(context.build, language, &translated));
        self
    }

    fn staged(&self) -> Vec<Staged> {
        staging::staged(&self.build(), &Glossary::built_in())
    }

    fn texts(&self) -> Vec<String> {
        self.staged().into_iter().map(|staged| staged.text).collect()
    }

    fn findings(&self) -> Vec<String> {
        self.staged()[0].flags.keys().cloned().collect()
    }

    fn answer(&self, typed: Option<&str>, reply: Reply) -> Result<Self, Refusal> {
        let (mut desk, staged) = (self.clone(), self.staged());
        let answer =
            Answer { id: staged[0].id(), version: staged[0].version(), typed: typed.map(Into::into), reply };
        desk.decide(|context, _| staging::answer(context.build, context.glossary, &staged, &[answer]))?;
        Ok(desk)
    }

    fn fix(&self) -> Result<Self, Refusal> {
        self.answer(None, Reply::Fix(self.findings()))
    }

    fn finalize(mut self) -> Self {
        let staged = self.staged();
        self.commit(|context, _| staging::finalize(context.build, &staged));
        self
    }

    fn name(&self, code: &str) -> String {
        self.column(&format!("name.{code}")).concat()
    }
}

fn tower() -> Desk {
    named("EN: Raven's Tower, Cor Kalom's chest").import("de", "Rabenturm, Cor Galoms Truhe")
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
        staging::answer(&desk.build(), &Glossary::built_in(), &desk.staged(), &[late]).err(),
        Some(Refusal::Changed)
    );
}

#[test]
fn a_finding_that_was_waved_away_stays_away_until_its_text_changes() {
    for reply in [Reply::Dismiss(tower().findings()), Reply::Approve] {
        let mut desk = tower().answer(None, reply).unwrap().finalize();
        assert_eq!((&*desk.name("de"), desk.kinds()), ("Rabenturm, Cor Galoms Truhe", vec![]));
        desk.change_decisions("Galoms Truhe", "Galoms Kiste");
        assert_eq!(desk.kinds(), [Kind::Text]);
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
        let desk = named(source).import(code, text);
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
        let mut desk = named(&format!("{source}; {}: {text}", code.to_uppercase()));
        assert_eq!(desk.kinds(), [Kind::Text], "{text}");
        desk.accept(&[Kind::Text]);
        assert_eq!(
            (&*desk.name(code), desk.kinds().len()),
            (fixed.unwrap_or(text), usize::from(fixed.is_none()))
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
            named("EN: Diego's chest 2 in the Old Camp").import(code, text).findings(),
            findings,
            "{text}"
        );
    }
}

#[test]
fn a_flagged_text_is_held_back_with_its_fix_if_that_is_sure() {
    for (source, code, text, finding, fix) in [
        ("EN: Green door", "de", "Green door", "unchanged", None),
        ("EN: Green door", "uk", "Zeleni dveri", "wrong-script", None),
        ("EN: Door 12", "de", "Tür 21", "numbers 12", None),
        ("EN: Green door", "de", "GrÃ¼ne TÃ¼r", "encoding", Some("Grüne Tür")),
        ("EN: Green door", "de", "Grüne Tür, und dann noch die ganze nächste Zeile", "length 10", None),
        ("EN: Diego's chest", "de", "Die Truhe", "glossary-missing Diego", None),
        ("RU: Сундук сектантов", "de", "Truhe der Kultisten", "wrong-form Sektierer", None),
        (
            "RU: Сундук Кор Галома",
            "en",
            "Cor Galom's chest",
            "wrong-form Cor Kalom",
            Some("Cor Kalom's chest"),
        ),
        ("EN: Ring of damage", "uk", "Перстень, збитки", "wrong-form шкода", Some("Перстень, шкода")),
    ] {
        let desk = named(source).import(code, text).finalize();
        assert_eq!((desk.findings(), desk.name(code)), (vec![finding.to_owned()], String::new()));
        assert_eq!(desk.staged()[0].flags[0].fix.as_deref(), fix);
    }
}

#[test]
fn inflected_terms_and_a_lock_that_is_a_schloss_pass() {
    for (source, code, text) in [
        ("EN: Chest in the Old Camp, by Gorn", "ru", "Сундук в Старом лагере, у Горна"),
        ("EN: Chest in the Old Camp", "uk", "Скриня у Старому таборі"),
        ("EN: A hard lock in the Old Mine", "de", "Ein schweres Schloss in der Alten Mine"),
    ] {
        assert_eq!(named(source).import(code, text).finalize().name(code), text);
    }
}

#[test]
fn one_wrong_word_twice_is_two_findings_with_an_answer_each() {
    let desk = named("RU: Замок, замок").import("de", "Schloss, Schloss");
    let [first, second] = [0, 1].map(|at| vec![desk.findings()[at].clone()]);
    assert_eq!(desk.answer(None, Reply::Fix(second.clone())).unwrap().texts(), ["Schloss, Burg"]);
    assert_eq!(desk.fix().unwrap().texts(), ["Burg, Burg"]);

    let dismissed = desk.answer(None, Reply::Dismiss(second)).unwrap();
    assert_eq!(dismissed.findings(), first);
    let done = dismissed.fix().unwrap().finalize();
    assert_eq!((&*done.name("de"), done.kinds()), ("Burg, Schloss", vec![]));
}
