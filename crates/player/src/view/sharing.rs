//! Giving a lock to someone else: as a code for another site, or as a text for the maintainer.

use askama::Template;
use chest_model::Chest;
use lock_key::{Lock, Notation};

use super::context::View;
use super::icons::icon;
use super::markup::{Html, html};
use crate::query::{Query, address_code, write_pins};
use crate::words::Words;

#[derive(Template)]
#[template(path = "codes.html")]
struct Codes<'a> {
    t: Words<'a>,
    codes: Vec<(Notation, String)>,
}

#[derive(Template)]
#[template(path = "submission.html")]
struct Submission<'a> {
    t: Words<'a>,
    heading: String,
    name: &'a str,
    /// `None` until there is something to send.
    text: Option<String>,
    issue: Option<String>,
}

impl View<'_> {
    pub(super) fn codes(&self, lock: &Lock) -> Html {
        let codes =
            Notation::ALL.into_iter().filter_map(|notation| Some((notation, notation.write(lock).ok()?)));
        html(Codes { t: self.t, codes: codes.collect() })
    }

    /// Where the maintainer adds a lock to the database.
    pub(super) fn add_link(&self, lock: &Lock) -> Option<String> {
        if !self.is_review() || !lock.is_standard() {
            return None;
        }
        Some(format!("/add{}", Query::default().with("lock", Some(address_code(lock))).write()))
    }

    /// The form that sends a new lock or, with `chest`, a better name.
    pub(super) fn submission(&self, lock: &Lock, chest: Option<&Chest>, name: &str) -> Html {
        let t = self.t;
        let heading = t.get(if chest.is_some() { "suggest-name" } else { "send-lock" });
        if chest.is_some() && name.trim().is_empty() {
            return html(Submission { t, heading, name, text: None, issue: None });
        }

        let text = self.ini_block(lock, chest, name.trim());
        // The maintainer reads the title, so it is not translated.
        let title = match chest {
            Some(chest) => format!("A name for {}", chest.id()),
            None => format!("New lock {}", write_pins(lock.pins())),
        };
        let query =
            Query::default().with("title", Some(title)).with("body", Some(format!("```ini\n{text}```")));
        let repository = self.env.site().and_then(|site| site.repository.as_deref());
        let issue = repository.map(|repository| format!("{repository}/issues/new{}", query.write()));
        html(Submission { t, heading, name, text: Some(text), issue })
    }

    fn ini_block(&self, lock: &Lock, chest: Option<&Chest>, name: &str) -> String {
        let mut block = format!("[lock-{}]\n", lock.pin_digits());
        if !name.is_empty() {
            block += &format!("name={}: {name}\n", self.t.language.code().to_uppercase());
        }
        let pins: Vec<String> = lock.pins().iter().map(u16::to_string).collect();
        block += &format!("rules={}\nstart_pos={}\n", lock.sorted().rules(), pins.join(","));
        if let Some(chest) = chest
            && chest.region().is_some()
        {
            block += &format!("chest={}\n", chest.id());
        }
        block
    }
}
