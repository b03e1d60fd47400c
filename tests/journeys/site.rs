//! `build-site`, and its pages with no script.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use journeys::{Hosting, Root, Server, record};

use crate::INI;

fn get(url: &str) -> journeys::Page {
    chest_fetch::set_up_tls();
    Server::fetch(reqwest::blocking::Client::builder().no_proxy().build().unwrap().get(url))
}

#[test]
fn needs_only_the_database_and_gives_the_same_bytes_each_time() {
    let build = || {
        let root = Root::empty();
        root.write(
            "chests.json",
            Root::starter().read("chests.json").replacen("\"updated\"", "\"ignored\"", 1),
        );
        root.ok("build-site --base-url https://locks.example/a&b");
        root.ok("build-site --base-url https://locks.example/a&b/").says("0 files changed");
        root.files().into_iter().filter(|(name, _)| name.starts_with("site/")).collect::<Vec<_>>()
    };
    let files = build();
    assert!(files == build());
    let (_, sitemap) = files.iter().find(|(name, _)| name == "site/sitemap.xml").unwrap();
    assert!(sitemap.contains("<loc>https://locks.example/a&#38;b/de/chest/oc-chest-diego-lock/</loc>"));
    assert_eq!(
        sitemap.matches("<loc>").count() + 1,
        files.iter().filter(|(name, _)| name.ends_with("index.html")).count()
    );
    let foreign = regex::Regex::new(r#"(src|href)="(/|http)|/entry|/add"#).unwrap();
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
        let is_whole_on_purpose = |line: &str| match name.as_str() {
            "site/404.html" => line.starts_with("<base href=\"https://locks.example/"),
            _ if name.starts_with("site/credits/") => line.contains("<a rel=\"external\""),
            _ => line.contains("alternate") || line.contains("canonical"),
        };
        let lines = text.lines().filter(|line| !is_whole_on_purpose(line));
        assert_eq!(lines.filter(|line| foreign.is_match(line)).collect::<Vec<_>>(), [""; 0], "{name}");
    }
}

#[test]
fn a_reader_with_no_script_gets_from_the_front_page_to_a_solution() {
    let root = Root::starter();
    root.ok("build-site");
    let hosting = Hosting::start(&root.path().join("site"));
    let follow = |page: journeys::Page, css: &str| {
        get(reqwest::Url::parse(&page.url).unwrap().join(&page.attribute(css, "href")).unwrap().as_str())
            .has_status(200)
    };
    let list = follow(get(&format!("{}/", hosting.url)), "nav a");
    let chest =
        follow(follow(list, "[href*=old-camp]"), "[href*=chest-diego]").shows("Tier 5").shows("40 presses");
    assert_eq!(chest.texts(".variants .moves").len(), 3);
    assert!(
        chest.attribute("[name=description]", "content").contains("216547")
            && !chest.texts("#loot li").is_empty()
    );
    follow(chest, "a[hreflang=de]").shows("Ungeübt");
    assert!(!root.path().join("site/sitemap.xml").exists());
}

#[test]
fn removes_only_what_it_wrote_and_replaces_nothing_else() {
    let chests = ["well", "barn", "mill"].into_iter().zip(["123 A:B+", "456 B:C-", "121 C:A+"]);
    let records: Vec<String> = chests.map(|(name, lock)| record(name, name, lock, "")).collect();
    let root = Root::with_ini(&records);
    root.build();
    root.write("out/index.html", "Mine");
    root.run("build-site --out out").exits(2).says("index.html is not from build-site");
    assert_eq!(root.files().keys().filter(|name| name.starts_with("out/")).count(), 1);

    root.write("site/CNAME", "locks.example");
    root.ok("build-site");
    root.write("site/en/chest/barn/photo.txt", "Mine");
    root.write("site/de/chest/barn/index.html", "Edited");
    root.write(INI, &records[0]);
    root.ok("build-db --force");
    root.ok("build-site");
    let files = root.files();
    let left: Vec<&String> = files
        .keys()
        .filter(|name| ["barn", "mill", "CNAME"].iter().any(|part| name.contains(part)))
        .collect();
    assert_eq!(left, ["site/CNAME", "site/de/chest/barn/index.html", "site/en/chest/barn/photo.txt"]);
    assert_eq!(root.path().join("site/assets").read_dir().unwrap().count(), 1);
}

#[test]
fn says_what_is_wrong_with_its_input() {
    let root = Root::empty();
    root.run("build-site --root .").exits(2).says("chests.json does not exist; run build-db");
    root.write("chests.json", r#"{"v": 1, "entries": [{"id": "bad", "rules": "A:B", "pos": [1, 2]}]}"#);
    root.ok("build-site").says("1 entry is no valid lock");
    root.run("build-site --base-url example.org").exits(2).says("https://example.org/locks");
    root.run("build-site --repository javascript:x").exits(2);
}

#[test]
fn previews_the_site() {
    let root = Root::starter();
    let mut server = root
        .command("build-site --serve --port 0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap().replace("localhost", "127.0.0.1");
    let pages = ["/ru/locks?q=x", "/chests.json"].map(|path| get(&format!("{url}{path}")));
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_eq!((pages[0].status, pages[1].status), (200, 404));
    assert!(pages[1].source.contains("There is no such page"));
    assert!(pages[0].url.ends_with("/ru/locks/?q=x"));
}
