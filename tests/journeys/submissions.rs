//! What players send, through the command and the page; and the page of tags.

use journeys::{Ran, Root, Server, record};

use crate::{INI, column};

const KEPT: &str = "db/submissions.jsonl";
const BARN: &str = "[lock-0123]\nname=DE: Große Scheune\nrules=A:B-\nstart_pos=0,1,2,3\n";

fn root() -> Root {
    Root::with_ini(&[
        record("mill", "EN: Mill", "111 C:A+", "tags=hut, loft"),
        record("well", "EN: Well", "456 A:B+", "tags=shack"),
    ])
}

#[test]
fn a_submission_is_kept_apart_from_the_ini_and_reaches_the_database_by_a_verdict() {
    let root = root();
    root.write("in/chat.txt", format!("\u{feff}{BARN}\n111 C:A+\nthanks!").replace('\n', "\r\n"));
    root.ok("review-db submit in/chat.txt")
        .says("1 queued, 1 known, 1 unreadable")
        .says("line 6: Already known, as mill");
    assert!(column(&root.queue("add"), "/note")[0].contains("(chat.txt:1)"));
    assert_eq!(root.build().len(), 2);

    let kept = root.read(KEPT);
    Ran::of(&mut root.command("review-db submit -"), BARN.as_bytes())
        .exits(0)
        .says("sent before (chat.txt:1)");
    Ran::of(&mut root.command("review-db submit -"), b"thanks!").exits(1).says("no lock in it");
    root.run("review-db submit -").exits(2).says("is empty");
    assert_eq!(root.read(KEPT), kept);

    root.write(INI, root.read(INI).replace("Well", "Old well"));
    root.ok("review-db accept add");
    assert_eq!(column(&root.build(), "/name/de"), ["", "", "Große Scheune"]);
    root.write(KEPT, format!("{kept}{{\"readings\": 1}}\n"));
    root.run("review-db list").exits(2).says("submissions.jsonl: line 2");
}

#[test]
fn a_saved_mail_gives_what_its_text_would() {
    let root = root();
    let headers = "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable";
    let body = BARN.replace('=', "=3D").replace('ß', "=C3=\n=9F");
    root.write("Lock.EML", format!("{headers}\n\n{body}"));
    root.ok("review-db submit Lock.EML").says("1 queued, 0 known, 0 unreadable");
    Ran::of(&mut root.command("review-db submit -"), BARN.as_bytes()).says("sent before (Lock.EML:1)");
}

#[test]
fn the_page_takes_submissions_and_keeps_what_it_could_not_read() {
    let root = root();
    let server = Server::start(&root);
    let form = server.get(&server.get("/queue").attribute("[href='/submit']", "href")).main_form();
    let text = format!("{BARN}\n<b>sly</b>: 2345 A:D+\n\n123 A:B\n\nhi\n\nbye");
    let page = server
        .submit(&form, &[("text", &text), ("from", "Discord")])
        .shows("2 queued, 0 known, 3 unreadable");
    assert_eq!((page.texts("#receipts li").len(), page.texts("#chatter p").len()), (2, 3));
    server.get(&page.attribute("#receipts a", "href")).shows("Große Scheune");
    let known = server.submit(&form, &[("text", "111 C:A+")]);
    assert_eq!(server.get(&known.attribute("#receipts a", "href")).texts("h1"), ["Mill"]);
    assert_eq!(page.main_form().fields["text"].replace('\r', ""), text);
    server
        .get("/queue?kind=add&lang=de")
        .shows("(Discord:6). “<b>sly</b>: 2345 A:D+”")
        .shows("ab 0 oder ab 1");
    server.decide("add", &[("verdict", "accept")]);
    let asks = server.first("add").shows("Add it, with pins counted from 1");
    assert_eq!(asks.texts("thead .row"), ["1Pins counted from 0", "2Pins counted from 1"]);
    assert_eq!(root.build().len(), 3);
}

#[test]
fn setup_accepts_nothing_that_a_player_sent() {
    let root = root();
    root.write("game.as", journeys::script(&[("OC_Chest_Diego_Lock", "111 C:A+")]));
    root.ok("review-db setup --from game.as");
    root.write("name.txt", record("x", "EN: Rude words", "111 C:A+", "chest=OC_Chest_Diego_Lock"));
    root.ok("review-db submit name.txt").says("1 queued");
    root.ok("review-db setup --from game.as").says("1 chest");
    assert_eq!(root.build()[0]["name"]["en"], "Mill");
}

#[test]
fn the_overview_lists_the_chests_that_have_only_a_composed_name() {
    let root = Root::with_ini(&[
        record("mill", "EN: Mill", "111 C:A+", ""),
        record("copy", "EN: Old Camp, Mud, chest", "222 C:A+", ""),
    ]);
    let locks = [
        ("OC_Chest_Diego_Lock", "111 C:A+"),
        ("OC_Chest_Mud_Lock", "222 C:A+"),
        ("OC_Chest_Snaf_Lock", "444 C:A+"),
    ];
    root.write("game.as", journeys::script(&locks));
    root.ok("review-db setup --from game.as");
    let listed = Server::start(&root).get("/").texts("#unnamed li");
    assert_eq!(listed, ["Old Camp, Mud, chest", "Old Camp, Snaf, chest"]);
}

#[test]
fn filters_need_no_accents() {
    let root = Root::with_ini(&[
        record("a", "DE: Hütte", "111 C:A+", "tags=Hütte, łąka, Tor"),
        record("b", "DE: Kleine Hütte", "111 C:A+", ""),
    ]);
    let server = Server::start(&root);
    assert_eq!(server.get("/tags?q=HUTTE,laka").texts(".tags label"), ["Hütte", "łąka"]);
    let items =
        |query| server.get(&format!("/queue?kind=dedup&q={query}")).texts(".list [href^='/item/']").len();
    assert_eq!(["hutte", "halle"].map(items), [1, 0]);
}

#[test]
fn the_page_of_tags_merges_and_deletes_the_ticked_ones() {
    let root = root();
    let server = Server::start(&root);
    let page = server.get("/tags");
    assert_eq!(page.texts(".tags li"), ["hut ×1Mill", "loft ×1Mill", "shack ×1Well"]);
    assert_eq!(server.get("/tags?q=HUT,+sha").texts(".tags label"), ["hut", "shack"]);
    let id = |row: usize| page.attribute(&format!(".tags li:nth-child({row}) input"), "value");
    let post = |fields: &[(&str, &str)]| {
        Server::fetch(server.client.post(format!("{}/tags", server.url)).form(fields))
    };
    let merge = [("tag", &id(1)[..]), ("tag", &id(3)[..]), ("to", "house")];
    assert_eq!(post(&merge[..2]).has_status(422).texts(".tags [checked]").len(), 2);
    post(&merge).shows("#hut, #shack → #house");
    post(&merge).has_status(409);
    let deleted = || post(&[("tag", &id(2)), ("delete", "")]).shows("Saved");
    assert_eq!(server.submit(&deleted().form(".notice form"), &[]).texts(".tags label"), ["house", "loft"]);
    deleted();
    let filtered = server.get("/tags?q=lof&notice=saved");
    assert_eq!(server.submit(&filtered.form(".notice form"), &[]).texts(".tags label"), ["loft"]);
    deleted();
    assert_eq!(column(&root.build(), "/tags"), [r#"["house"]"#; 2]);
    server.get("/tags?q=LOF").shows("No tag fits");
}
