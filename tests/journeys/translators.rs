//! No export, import or fix loses a translator's work.

use std::process::Command;

use journeys::{Ran, Root, Server, record};

use crate::{INI, column};

const EXPORT: &str = "db/gaps/gaps-de.txt";
const PO: &str = "db/gaps/gaps-de.po";

fn exported(flags: &str) -> Root {
    let door = record("door", "EN: Green door", "123 A:B+", "");
    let root = Root::with_ini(&[door, record("chest", "EN: Big chest", "456 A:B+", "")]);
    root.ok(&format!("translate-gaps --export {flags}"));
    root
}

fn add_a_gap(root: &Root) {
    root.write(INI, root.read(INI) + &record("well", "EN: Well", "111 A:B+", ""));
}

fn german(root: &Root) -> Vec<String> {
    root.ok("translate-gaps --finalize");
    column(&root.build(), "/name/de")
}

#[test]
fn a_file_translated_in_place_outlives_exports_and_is_found_by_the_import() {
    for (flags, file) in [("", EXPORT), ("--max-chars 25", "db/gaps/gaps-de.1.txt")] {
        let root = exported(flags);
        root.run("translate-gaps --import de").exits(2).says("there is nothing to import");
        root.replace(file, "Green door", "Grüne Tür");
        root.ok(&format!("translate-gaps --export {flags}")).says("is left as it is");

        add_a_gap(&root);
        root.run("translate-gaps --export").exits(2).says("have not been imported").says("ru: names 0/3");
        root.ok("translate-gaps --import de");
        assert_eq!(german(&root), ["Grüne Tür", "", ""]);

        root.ok("translate-gaps --export").says("is kept as");
        assert!(root.read(EXPORT).contains("Well"));
    }
}

#[test]
fn an_empty_file_is_no_import() {
    for (flags, file) in [("--format po", PO), ("", "de.txt")] {
        let root = exported(flags);
        root.write(file, "\n");
        root.run(&format!("translate-gaps --import de {file} {flags}")).exits(2).says("the file is empty");
    }
}

#[test]
fn an_export_waits_for_a_translation_that_needs_the_last_one_s_map() {
    let root = exported("");
    root.write("db/gaps/gaps-de.translated.txt", "Grüne Tür\nGroße Truhe\n");
    add_a_gap(&root);
    root.run("translate-gaps --export").exits(2).says("gaps-de.translated.txt");
    root.ok("translate-gaps --import de");
    assert_eq!(german(&root), ["Grüne Tür", "Große Truhe", ""]);

    // The new export has two lines too, and the old file has no markers to tell it by.
    root.write(INI, root.read(INI) + &record("mill", "EN: Mill", "222 A:B+", ""));
    root.ok("translate-gaps --export");
    root.run("translate-gaps --import de").exits(2).says("there is nothing to import");
}

#[test]
fn the_translation_of_a_reworded_source_is_named_and_kept() {
    let root = exported("");
    root.replace(EXPORT, "Green door", "Grüne Tür");
    root.replace(EXPORT, "Big chest", "Große Truhe");
    root.replace(INI, "Green door", "Red door");
    root.ok("translate-gaps --import de").says("line 1: stale").says("Staged 1 text");
    root.ok("translate-gaps --export");
    let kept = root.files().into_iter().find(|(name, _)| name.starts_with("db/gaps/old/"));
    assert!(kept.unwrap().1.contains("Grüne Tür"));
}

#[test]
fn a_gap_that_was_filled_by_hand_keeps_that_text_and_the_commands_say_so() {
    let root = exported("");
    root.write("de.txt", "Grüne Tür\nGroße Truhe\n");
    root.ok("translate-gaps --import de de.txt");
    let server = Server::start(&root);
    server.edit("door", &[("name.de", "Meine Tür")]);

    server.get("/translations").shows("has since been filled with “Meine Tür”");
    root.ok("translate-gaps --finalize")
        .says("filled with “Meine Tür”")
        .says("Finalized 1 text; 1 held back");
    root.ok("translate-gaps --approve 1").says("Left 1");
    root.ok("translate-gaps --discard 1").says("0 texts staged");
    assert_eq!(column(&root.build(), "/name/de"), ["Meine Tür", "Große Truhe"]);
    root.ok("translate-gaps --import de de.txt").says("the database has them by now: 2 texts");
}

#[test]
fn each_fix_is_for_its_own_word_and_the_fixed_text_is_printed() {
    let root = Root::with_ini(&[record("chest", "EN: Cor Kalom's chest by Cor Kalom", "123 A:B+", "")]);
    root.ok("translate-gaps --export");
    root.write("de.txt", "Cor Galoms Truhe bei Cor Galom");
    root.ok("translate-gaps --import de de.txt");
    root.ok("translate-gaps --fix all").says("Fixed 2, name.de of chest: Cor Kaloms Truhe bei Cor Kalom\n");
    root.ok("review-db undo");

    let server = Server::start(&root);
    let page = server.get("/translations");
    let second = page.attribute(".flag + .flag .primary", "value");
    server.submit(&page.form(".staged"), &[("answer", &second)]);
    root.run("translate-gaps --check").says("de  Cor Galoms Truhe bei Cor Kalom\n");
}

#[test]
#[ignore = "needs gettext"]
fn msgfmt_msgmerge_and_msgcat_agree_with_a_round_of_exports() {
    let root = exported("--format po");
    let gettext =
        |line: &str| Ran::of(Command::new("sh").args(["-c", line]).current_dir(root.path()), b"").exits(0);
    root.write("template.pot", root.read(PO));
    root.replace(PO, "door\"\nmsgstr \"\"", "door\"\nmsgstr \"Grüne Tür\"");
    root.replace(PO, "chest\"\nmsgstr \"\"", "chest\"\nmsgstr \"Große Truhe\"");
    root.replace(PO, "#. The name of chest", "# Not Kiste\n#. The name of chest");
    root.replace(PO, "Automatically generated", "Translator");
    gettext(&format!("msgmerge {PO} template.pot | msgcat -i --width 20 --to-code ISO-8859-1 -o {PO} -"));

    root.replace(INI, "Big chest", "Big old chest");
    root.ok("translate-gaps --import de").says("stale").says("Staged 1 text");
    assert_eq!(german(&root), ["Grüne Tür", ""]);
    root.ok("translate-gaps --export --format po");
    assert_eq!(gettext(&format!("msgfmt --check -o out.mo {PO}")).stderr, "");
    gettext(&format!("msgattrib --only-fuzzy {PO}"))
        .says("Große Truhe")
        .says("# Not Kiste")
        .says(": Translator");
    gettext(&format!("msgattrib --only-obsolete {PO}")).says("Grüne Tür");

    gettext(&format!("msgattrib --clear-fuzzy {PO} | msgcat --escape -o {PO} -"));
    root.ok("translate-gaps --import de");
    assert_eq!(german(&root), ["Grüne Tür", "Große Truhe"]);
}
