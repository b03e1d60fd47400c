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
        let query = Query::default().with("lock", Some(address_code(lock)));
        (self.is_review() && lock.is_standard()).then(|| format!("/add{}", query.write()))
    }

    /// A block of the ini: for a new lock or, with `chest`, for a better name.
    pub(super) fn submission(&self, lock: &Lock, chest: Option<&Chest>, name: &str) -> Html {
        let (t, pins) = (self.t, write_pins(lock.pins()));
        let marked = |name: &str| format!("name={}: {name}", t.language.code().to_uppercase());
        let start: Vec<String> = lock.pins().iter().map(u16::to_string).collect();
        let lines = [
            Some(format!("[lock-{}]", lock.pin_digits())),
            Some(name.trim()).filter(|name| !name.is_empty()).map(marked),
            Some(format!("rules={}", lock.sorted().rules())),
            Some(format!("start_pos={}", start.join(","))),
            chest.filter(|chest| chest.region().is_some()).map(|chest| format!("chest={}", chest.id())),
        ];
        let text = lines.into_iter().flatten().map(|line| line + "\n").collect::<String>();
        let text = Some(text).filter(|_| chest.is_none() || !name.trim().is_empty());
        // The maintainer reads the title, so it is not translated.
        let title = chest.map_or(format!("New lock {pins}"), |chest| format!("A name for {}", chest.id()));
        let repository = self.env.site().and_then(|site| site.repository.as_deref());
        let issue = repository.zip(text.as_deref()).map(|(repository, text)| {
            let query =
                Query::default().with("title", Some(title)).with("body", Some(format!("```ini\n{text}```")));
            format!("{repository}/issues/new{}", query.write())
        });
        let heading = t.get(if chest.is_some() { "suggest-name" } else { "send-lock" });
        html(Submission { t, heading, name, text, issue })
    }
}
