//! The server as a neighbour on a laptop.

use journeys::{Root, Server, record};

use crate::review::duplicates;
use crate::{DECISIONS, INI};

#[test]
fn refuses_a_foreign_host_a_cross_site_post_and_a_huge_one() {
    let root = duplicates();
    let server = Server::start(&root);
    for host in ["other.example", "localhost.other.example:3210", "127.0.0.1.example"] {
        Server::fetch(server.client.get(&server.url).header("host", host)).has_status(403);
    }
    let form = server.first("dedup").main_form();
    let post = || server.request(&form, &[("verdict", "accept")]);
    for (name, value) in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("origin", "http://127.0.0.1:1"),
        ("sec-fetch-site", "same-site"),
        ("referer", "http://other.example/"),
    ] {
        Server::fetch(post().header(name, value)).has_status(403);
    }
    // Just one byte over, so that the server has read it all before it hangs up.
    for (path, kind) in [("/submit", "application/x-www-form-urlencoded"), ("/api/read", "application/json")]
    {
        let huge = server.client.post(format!("{}{path}", server.url)).body("x".repeat((1 << 20) + 1));
        Server::fetch(huge.header("content-type", kind)).has_status(413).shows("1 MiB");
    }
    assert_eq!(root.queue("dedup").len(), 1);
    let page = Server::fetch(post().header("origin", &server.url).header("sec-fetch-site", "same-origin"))
        .has_status(200);
    assert!(page.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    duplicates().run(&format!("review-db --port {port}")).exits(2).says(&format!("port {port} is in use"));
}

#[test]
fn shows_a_typo_in_the_decisions_and_recovers_when_it_is_mended() {
    let root = duplicates();
    root.build();
    root.write(DECISIONS, "{\n  \"drops\": [\"1,2,3|1>2+;2>3-\",]\n}");
    let server = Server::start(&root);
    server.get("/").has_status(500).shows("db-decisions.json: line 2, column 31");
    server.get("/locks?q=well").has_status(200).shows("The old well");
    root.replace(DECISIONS, ",]", "]");
    server.get("/").shows("0 items wait");
    root.write(INI, root.read(INI) + &record("stuck", "Stuck", "12 A:B+;B:A+", ""));
    server.get("/").shows("1 item waits");
}

#[test]
fn every_page_is_whole_in_every_language_and_keeps_markup_as_text() {
    let markup = "</textarea></title><b id=x>&amp;'";
    let root = Root::with_ini(&[0, 1].map(|_| {
        record("<b id=x>/..?#", &format!("EN: {markup}"), "123 A:B+", "tags=<b id=x>\ndesc=<b id=x>")
    }));
    root.ok("translate-gaps --export");
    root.write("de.txt", root.read("db/gaps/gaps-de.txt"));
    root.ok("translate-gaps --import de de.txt");
    let server = Server::start(&root);
    let lock = server.get("/locks").attribute(".chests a", "href");
    let entry = server.get(&lock).shows(markup).attribute(".edit", "href");
    let item = server.get("/").attribute("#start", "href");
    for path in [
        "/",
        "/queue",
        &item,
        "/accept/dedup",
        &entry,
        "/add",
        "/history",
        "/rebuild",
        "/translations",
        "/locks",
        &lock,
        "/solve",
    ] {
        for (asked, lang) in [("en-GB", "en"), ("ru", "ru"), ("fr, de;q=0.5", "de"), ("uk-UA", "uk")] {
            let page = Server::fetch(
                server.client.get(format!("{}{path}", server.url)).header("accept-language", asked),
            )
            .has_status(200);
            assert_eq!(page.attribute("html", "lang"), lang);
            assert!(page.texts("#x, [src^=http], [href^=http]").is_empty(), "{path}");
            assert!(!page.texts("body").concat().contains("{$"), "{path}");
        }
    }
    server.get("/nowhere").has_status(404).shows("no such page");
}

#[test]
fn remembers_a_chosen_language_and_stays_on_the_site() {
    let root = duplicates();
    let server = Server::start(&root);
    let client = reqwest::blocking::Client::builder()
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .unwrap();
    let reply = Server::fetch(
        client
            .get(format!("{}/prefer?lang=uk", server.url))
            .header("referer", "http://x.example//y.example?a=1"),
    );
    assert_eq!(reply.headers["location"], "/y.example?a=1");
    Server::fetch(
        client
            .get(&server.url)
            .header("cookie", &reply.headers["set-cookie"])
            .header("accept-language", "de"),
    )
    .shows("Огляд");
}
