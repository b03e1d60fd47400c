//! Drives the real commands as their users do: in a folder, over HTTP, and in a browser.

pub mod browser;
mod driver;
mod hosting;
mod kit;
mod root;
mod server;
pub mod site;

use std::path::{Path, PathBuf};

pub use hosting::Hosting;
pub use kit::Kit;
pub use root::{Ran, Root, binary};
pub use server::{Form, Page, Server};

/// The locks that take the solver longest, of those that we know: for the fewest keys, and for the fewest presses.
pub const HARDEST: [&str; 2] = [
    "55650215 A:B-,E-;B:F-;C:A-,E-,F-;D:A-,H-;E:C+;F:D-,G-;G:F+,H-;H:B-",
    "56310265 A:D+,F+;B:F-,G+,H-;C:F-;D:B-,E-,F-,G+;E:A+;F:A-,B+,C+,E-;G:D-,E+;H:B+,C-,E+,F+,G+",
];

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A file of the real data: under `CHEST_DATA`, or else `../shared/data` beside the workspace.
pub fn data(relative: &str) -> String {
    let folder = std::env::var_os("CHEST_DATA").map_or(workspace().join("../shared/data"), PathBuf::from);
    assert!(folder.is_dir(), "the real data is not in {}; set CHEST_DATA", folder.display());
    folder.join(relative).display().to_string()
}

/// One block of an ini. `lock` is in the gothic notation, and `more` is any other lines.
pub fn record(section: &str, name: &str, lock: &str, more: &str) -> String {
    let (pins, rules) = lock.split_once(' ').unwrap();
    format!("[{section}]\nname={name}\nrules={rules}\nstart_pos={pins}\n{more}\n")
}

/// A ModKit script of these locks, whose links keep their order.
pub fn script(locks: &[(&str, &str)]) -> String {
    let class = |&(id, lock): &(&str, &str)| {
        let lock: lock_key::Lock = lock.parse().unwrap();
        let pieces = lock
            .pins()
            .iter()
            .zip(0..)
            .map(|(&pin, plate)| format!("AddPiece({plate}, {})", i32::from(pin) - 3));
        let links = lock
            .links()
            .iter()
            .map(|link| format!("AddConnection({}, {}, {})", link.from, link.to, link.shift));
        let body: String = pieces.chain(links).map(|call| format!("    default {call};\n")).collect();
        format!("UCLASS()\nclass U{id}: UGothicLockConfig\n{{\n{body}}}\n")
    };
    locks.iter().map(class).collect()
}

/// A root with the community's data and the whole game in it, in five languages, and its site built.
pub fn whole_game_site() -> Root {
    let root = Root::empty();
    for name in ["chests.ini", "db-decisions.json"] {
        root.write(&format!("db/{name}"), std::fs::read(data(&format!("community/{name}"))).unwrap());
    }
    root.ok("translate-gaps --add-language pl");
    root.ok(&format!("review-db setup --from '{}'", data("game/modkit")));
    root.ok("build-site");
    root
}
