//! No output replaces an input.

use journeys::Root;

#[test]
fn no_path_given_to_build_db_replaces_what_the_tools_read() {
    let root = Root::starter();
    root.ok("translate-gaps --export");
    std::os::unix::fs::symlink("db", root.path().join("link")).unwrap();
    let before = root.files();
    for input in [
        "db/glossary.json",
        "link/glossary.json",
        "new/../db/db-decisions.json",
        "db/submissions.jsonl",
        "db/sources/game.json",
        "db/gaps/gaps-de.map.json",
        "db/samples/unlockmyloot/locks/diego/index.html",
    ] {
        for arguments in ["--export master", "--force db/chests.ini", "db/chests.ini chests.json"] {
            root.run(&format!("build-db {arguments} {input}")).exits(2).says("as an input and as an output");
        }
    }
    root.run("build-db db/chests.ini other.json --export master chests.json").exits(2);
    root.run("build-db db/chests.ini both.txt both.txt").exits(2);
    assert_eq!(root.files(), before);

    root.ok("build-db --export master db/master.json");
}
