//! Every journey, in one binary. Those that need the real data, a browser, gettext or minutes are ignored.

mod artefacts;
mod browser;
mod build;
mod circles;
mod commands;
#[cfg(unix)]
mod faults;
mod finding;
mod history;
#[cfg(unix)]
mod limits;
mod lockpick;
#[cfg(unix)]
mod manual;
mod merging;
mod messages;
mod outputs;
mod patches;
mod pictures;
mod publishing;
mod purity;
mod reading;
mod real_data;
mod review;
mod routes;
mod server;
mod site;
mod staging;
mod submissions;
mod sync_game;
mod sync_uml;
mod translations;
mod translators;

use serde_json::Value;

const INI: &str = "db/chests.ini";
const DECISIONS: &str = "db/db-decisions.json";

/// One field of each of `values`, by a JSON pointer such as `/name/en`.
fn column(values: &[Value], pointer: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    values.iter().map(|value| value.pointer(pointer).map(text).unwrap_or_default()).collect()
}

/// An entry's lock in the gothic notation, with its links sorted.
fn lock_of(entry: &Value) -> String {
    format!("{} {}", column(entry["pos"].as_array().unwrap(), "").concat(), entry["rules"].as_str().unwrap())
        .parse::<lock_key::Lock>()
        .unwrap()
        .to_string()
}
