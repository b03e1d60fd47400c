//! The community's database, the game's list and unlockmyloot's pages, against their expected answers.

mod community;
mod game;
mod items;
mod lookup;
mod modkit;
mod patches;
mod site;
mod solving;
mod unlockmyloot;

use journeys::{Root, data};

use crate::{DECISIONS, INI};

fn read(name: &str) -> String {
    std::fs::read_to_string(data(name)).unwrap()
}

fn table(name: &str) -> Vec<Vec<String>> {
    read(name).lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

fn ini_alone() -> Root {
    let root = Root::empty();
    root.write(INI, read("community/chests.ini"));
    root
}

fn curated() -> Root {
    let root = ini_alone();
    root.write(DECISIONS, read("community/db-decisions.json"));
    root
}

fn sync_game(root: &Root) -> journeys::Ran {
    root.ok(&format!("sync-game --from '{}'", data("game/locks.as")))
}
