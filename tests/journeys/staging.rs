//! Answering findings on staged translations, and adding a language.

use journeys::{Root, Server, record};

use crate::{DECISIONS, column};

/// Two German texts with a finding each, and two Russian ones that are ready.
pub fn staged() -> Root {
    let root = Root::with_ini(&[
        record("tower", "EN: Raven's Tower, chest", "123 A:B+", ""),
        record("lab", "EN: Cor Kalom's chest", "456 A:B+", ""),
    ]);
    root.ok("translate-gaps --export");
    for (lang, text) in
        [("de", "Rabenturm, Truhe\nCor Galoms Truhe"), ("ru", "Башня Ворона, сундук\nСундук Кор Галома")]
    {
        root.write("out.txt", text);
        root.ok(&format!("translate-gaps --import {lang} out.txt"));
    }
    root
}

#[test]
fn a_number_means_the_finding_that_was_listed() {
    let root = staged();
    root.run("translate-gaps --check").exits(1).says("2. wrong-form: “Cor Galoms”");
    let server = Server::start(&root);
    server.submit(&server.get("/translations").form(".staged"), &[("answer", "approve")]).shows("Saved.");
    let before = root.read(DECISIONS);
    root.run("translate-gaps --fix 1,2").exits(2).says("finding 1: that text has changed or been answered");
    assert_eq!(root.read(DECISIONS), before);
    root.ok("translate-gaps --fix 2").says("Fixed 2, name.de of lab: Cor Kaloms Truhe");
    root.ok("translate-gaps --finalize");
    assert_eq!(column(&root.build(), "/name/de"), ["Rabenturm, Truhe", "Cor Kaloms Truhe"]);
}

#[test]
fn fixing_all_leaves_what_is_unsure_and_a_second_import_undoes_nothing() {
    let root = staged();
    root.write("out.txt", "Truhe im Rabenturm\nCor Galoms Truhe");
    root.ok("translate-gaps --import de out.txt");
    root.ok("translate-gaps --fix all").says("Left 1, name.de of tower").says("Fixed 1 text.");
    root.ok("translate-gaps --import de out.txt").says("Left as you fixed, edited or discarded them: 1 text");
    root.ok("translate-gaps --finalize").says("1 held back");
    assert_eq!(column(&root.build(), "/name/de"), ["", "Cor Kaloms Truhe"]);
}

#[test]
fn finalize_acts_on_what_the_filter_shows() {
    let root = staged();
    root.ok("translate-gaps --fix all");
    let server = Server::start(&root);
    let page = server.get("/translations?into=ru").shows("Finalize the ready ones: 2");
    let page = server.submit(&page.form("[action*=finalize]"), &[]).shows("2 staged");
    assert!(page.url.contains("into=ru") && page.texts(".staged").is_empty());
    assert_eq!(column(&root.build(), "/name/de"), [""; 2]);
    assert_eq!(column(&root.build(), "/name/ru"), ["Башня Ворона, сундук", "Сундук Кор Галома"]);
}

#[test]
fn an_emptied_field_is_refused_and_the_page_speaks_the_reader_s_language() {
    let root = staged();
    let server = Server::start(&root);
    let (before, form) = (root.read(DECISIONS), server.get("/translations?lang=ru").form(".staged"));
    let refused =
        server.submit(&form, &[("answer", "approve"), ("text", " ")]).has_status(422).shows("Текст пуст");
    assert_eq!(root.read(DECISIONS), before);
    let finalized = server.submit(&refused.form("[action*=finalize]"), &[]);
    let finalized = server.get(&format!("{}&lang=ru", finalized.url.replace(&server.url, "")));
    for page in [refused, finalized] {
        let own_words = page.texts("h1, main button, .error, .badge, .notice span").concat();
        assert!(!own_words.replace("ru ×", "").contains(|c: char| c.is_ascii_lowercase()), "{own_words}");
    }
}

#[test]
fn an_added_language_makes_the_round_trip_in_a_po_file() {
    let root = Root::with_ini(&[record("hut", "EN: Diego's chest", "123 A:B+", "")]);
    root.run("translate-gaps --import pl").exits(2).says("--add-language pl");
    root.run("translate-gaps --add-language ../pl").exits(2).says("not a language code");
    root.ok("translate-gaps --add-language PL").says("Added pl. The languages are ru, en, de, uk, pl");
    root.ok("translate-gaps --add-language pl").says("there already");
    root.ok("translate-gaps --export --format po").says("pl: names 0/1");
    let po = root.read("db/gaps/gaps-pl.po");
    assert!(po.contains("Glossary: Diego = Diego"));
    root.write("db/gaps/gaps-pl.po", format!("{}\n\"Skrzynia Diega\"", po.trim_end()));
    root.ok("translate-gaps --import pl").says("Staged 1 text in pl; 0 flagged");
    let server = Server::start(&root);
    let in_polish =
        server.client.get(format!("{}/translations", server.url)).header("accept-language", "pl-PL");
    Server::fetch(in_polish).shows("1 oczekujące tłumaczenie");
    root.ok("translate-gaps --finalize");
    assert_eq!(column(&root.build(), "/name/pl"), ["Skrzynia Diega"]);
    root.ok("translate-gaps --export").says("pl: names 1/1, descriptions 0/0; no gaps");
}
