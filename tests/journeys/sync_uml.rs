//! unlockmyloot's catalogue, from a folder and from a site on loopback.

use std::collections::BTreeMap;

use journeys::site::{Reply, Site, lock_page, look_up};
use journeys::{Root, Server, record};

use crate::column;

const SNAPSHOT: &str = "db/sources/unlockmyloot.json";
const COUNTS: &str = "4 locks: 2 match, 1 conflict, 1 new";

fn ours() -> Root {
    let described = record("barn", "EN: Barn", "456 B:C-", "desc=EN: Ours");
    Root::with_ini(&[
        record("well", "EN: Well", "123 A:B+", ""),
        described,
        record("mill", "EN: Mill", "111 C:A+", ""),
    ])
}

fn theirs() -> BTreeMap<String, String> {
    let items = r#"[{"name": "Well", "url": "https://site.example/en/locks/well/"}, {"name": "Tower", "url": "/en/?lock=HU1Cg"}]"#;
    let catalogue = format!(
        r#"<script type="application/ld+json">{{"@type": "ItemList", "itemListElement": {items}}}</script>"#
    );
    let sitemap = ["barn", "mill", "moved"]
        .map(|slug| format!("<url><loc>https://site.example/en/locks/{slug}/</loc></url>"))
        .concat();
    let catalogue = format!(r#"{catalogue}<a class="lockcard" href="/?lock=HU1Cg" title="At the top"></a>"#);
    let pages = [
        (
            "en/locks/well/index.html",
            lock_page("Their well", "Bread &amp; ore. Stats: 3 plates, 3 moves, 1 link.", "123 A:B+"),
        ),
        ("en/locks/barn/index.html", lock_page("Their barn", "Theirs.", "456 B:C-")),
        (
            "en/locks/mill/index.html",
            lock_page("Their mill", "Upstairs. 4 moves.", "121 C:A+")
                + "<h2>Where it is</h2><p>Past the <b>pond</b>.</p><h2>FAQ</h2><p>No.</p>",
        ),
        ("en/locks/moved/index.html", r#"<meta http-equiv="refresh" content="0; url=../well/">"#.to_owned()),
        ("en/locks/index.html", catalogue.clone()),
        ("locks/index.html", catalogue),
        ("sitemap.xml", sitemap),
    ];
    pages.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

/// Each page fails in one of three ways before it comes.
pub fn flaky(files: BTreeMap<String, String>, every: usize) -> Site {
    Site::start(move |path, times| match (times, path.len() % every) {
        (0, 0) => Reply::Refusal(429, Some(0)),
        (0, 1) => Reply::Refusal(500, None),
        (0, 2) => Reply::Cut,
        _ => look_up(&files, path),
    })
}

#[test]
fn queues_only_what_adds_something_and_our_names_win() {
    let root = ours();
    for (name, text) in &theirs() {
        root.write(&format!("pages/{name}"), text);
    }
    let before = root.build();
    root.ok("sync-uml --cache pages").says(COUNTS).says("1 enrich, 1 conflict, 1 add");
    assert_eq!(root.build(), before);
    let queue = root.queue("");
    assert_eq!(column(&queue, "/proposed/name/en"), ["Well", "Mill", "Tower"]);
    assert_eq!(
        column(&queue, "/proposed/desc/en"),
        ["Bread & ore.", "Upstairs. Past the pond.", "At the top"]
    );
    for kind in ["enrich", "conflict", "add"] {
        root.ok(&format!("review-db accept {kind}"));
    }
    root.ok("sync-uml --cache pages").says("0 enrich, 0 conflict, 0 add");
}

#[test]
fn a_flaky_site_gives_the_same_and_is_then_the_cache() {
    let (root, site) = (ours(), flaky(theirs(), 3));
    root.ok(&format!("sync-uml --base-url {}", site.url)).says(COUNTS);
    let requests = site.requests.lock().unwrap().clone();
    assert_eq!(requests.len(), 14);
    assert!(
        requests
            .iter()
            .all(|head| head.contains("user-agent: sync-uml/") && head.contains("accept-encoding: gzip"))
    );
    root.ok(&format!("sync-uml --cache --base-url {}", site.url)).says(COUNTS);
    assert_eq!(site.requests.lock().unwrap().len(), 14);
}

#[test]
fn a_failed_run_keeps_the_last_snapshot_and_download() {
    let root = ours();
    root.ok(&format!("sync-uml --base-url {}", Site::start(|path, _| look_up(&theirs(), path)).url));
    let before = root.files();
    let failures: [(fn() -> Reply, _, _); 6] = [
        (|| Reply::Refusal(503, Some(0)), "answered 503", 5),
        (|| Reply::Refusal(429, Some(0)), "limits how often", 5),
        (|| Reply::Refusal(429, Some(3600)), "a wait of 3600 seconds", 1),
        (|| Reply::Refusal(404, Some(0)), "answered 404", 1),
        (|| Reply::Refusal(501, None), "answered 501", 1),
        (|| Reply::Page("x".repeat(9 << 20)), "over the limit of 8 MiB", 1),
    ];
    for (reply, message, tries) in failures {
        let site = Site::start(
            move |path, _| if path.contains("mill") { reply() } else { look_up(&theirs(), path) },
        );
        root.run(&format!("sync-uml --base-url {}", site.url)).exits(2).says(message);
        assert_eq!(site.requests.lock().unwrap().iter().filter(|head| head.contains("mill")).count(), tries);
        assert_eq!(root.files(), before);
    }
}

#[test]
fn a_site_that_answers_with_something_else_changes_nothing() {
    const BOT_CHECK: &str = r#"<title>Just a moment...</title><meta http-equiv="refresh" content="390">"#;
    let root = ours();
    let sync = |name: &'static str, text: &'static str, flag: &str| {
        let site =
            Site::start(
                move |path, _| if path == name { Reply::Page(text.into()) } else { look_up(&theirs(), path) },
            );
        root.run(&format!("sync-uml --base-url {} {flag}", site.url))
    };
    sync("", "", "").exits(0);
    let before = root.files();
    let shrunk = "<loc>/en/locks/barn/</loc>";
    for (name, text, message) in [
        ("/sitemap.xml", "<urlset></urlset>", "lists no pages"),
        ("/sitemap.xml", BOT_CHECK, "lists no pages"),
        ("/locks/", BOT_CHECK, "has no list of locks"),
        ("/en/locks/mill/", BOT_CHECK, "such as a bot check"),
        ("/sitemap.xml", shrunk, "1 of the 4 locks known before are gone"),
    ] {
        sync(name, text, "").exits(2).says(message);
        assert_eq!(root.files(), before);
    }
    sync("/sitemap.xml", shrunk, "--force").exits(0).says("3 locks");
}

#[test]
fn a_page_that_disagrees_with_its_code_or_is_over_a_limit_is_reported_and_not_used() {
    let root = ours();
    root.write("pages/well.en.html", lock_page("Well", "Fine.", "123 A:B+"));
    root.write("pages/barn.ru.html", lock_page("Амбар", "Верно.", "456 B:C-").replace("1 links", "2 links"));
    root.write("pages/mill.en.html", lock_page(&"Mill".repeat(300), "", "111 C:A+"));
    root.run("sync-uml --cache pages")
        .exits(1)
        .says("locks/mill/ was left out: name.en: it is over the limit of 1000 characters")
        .says("locks/barn/ was left out")
        .says("it states 2 links, and the code gives 1");
    assert!(root.read(SNAPSHOT).contains("Fine."));
    assert_eq!(column(root.json(SNAPSHOT)["locks"].as_array().unwrap(), "/slug"), ["well"]);
}

#[test]
fn with_no_download_the_samples_are_read_and_marked_everywhere() {
    let root = Root::starter();
    root.ok("sync-uml --cache").says("sample pages").says("3 locks (samples): 3 match").says("3 enrich");
    assert!(column(&root.queue("enrich"), "/note").iter().all(|note| note.contains("sample page")));
    let server = Server::start(&root);
    server.first("enrich").shows("A sample page");
    root.ok("review-db accept enrich");
    server.get("/lock?id=diego").shows("Source: sample");
}
