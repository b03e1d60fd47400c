//! Stands in for the script and the browser: a history, a stored profile, and controls that send what they name.

use chest_model::Catalogue;
use lock_key::Lock;
use lock_solver::{Direction, press};
use player::{Bundle, Host, Player, Reply, Site};
use scraper::{ElementRef, Html, Selector};
use serde_json::{Value, json};

use crate::world::database;

pub(crate) struct Device {
    pub(crate) player: Player,
    pub(crate) profile: String,
    pub(crate) reply: Option<Reply>,
    history: Vec<String>,
    page: Html,
}

pub(crate) fn site() -> Site {
    let mut site = Site::default();
    site.base_url = Some("https://locks.example/sub/".to_owned());
    site.repository = Some("https://code.example/me/locks".to_owned());
    site
}

impl Device {
    pub(crate) fn of(player: Player, address: &str) -> Self {
        let mut device = Self {
            player,
            profile: String::new(),
            reply: None,
            history: Vec::new(),
            page: Html::new_document(),
        };
        device.open(address);
        device
    }

    /// On the site, with no skill chosen.
    pub(crate) fn new() -> Self {
        Self::of(Bundle::new(&database(), site()).into_player(), "")
    }

    pub(crate) fn at(skill: &str) -> Self {
        let mut device = Self::new();
        device.tap(&format!("#{skill}"));
        device
    }

    pub(crate) fn of_maintainer() -> Self {
        Self::of(Player::new(Catalogue::of(&database()).into(), Host::Review, Default::default()), "solve")
    }

    pub(crate) fn address(&self) -> String {
        self.history.last().unwrap().clone()
    }

    pub(crate) fn send(&mut self, event: Value) -> &mut Self {
        let request = json!({ "address": self.address(), "event": event, "profile": self.profile });
        let reply = self.player.respond(serde_json::from_value(request).unwrap());
        assert!(!reply.html.contains('⟦'), "a message that no file has: {}", reply.html);
        if !reply.is_new {
            self.history.pop();
        }
        self.history.push(reply.address.clone());
        self.profile = serde_json::to_string(&reply.profile).unwrap();
        self.page = Html::parse_fragment(&reply.html);
        self.reply = Some(reply);
        self
    }

    pub(crate) fn open(&mut self, address: &str) -> &mut Self {
        self.history.push(address.to_owned());
        self.reload()
    }

    /// As another tab that is still there.
    pub(crate) fn at_address(&mut self, address: &str) -> &mut Self {
        self.history.push(address.to_owned());
        self
    }

    pub(crate) fn reload(&mut self) -> &mut Self {
        self.send(json!("open"))
    }

    pub(crate) fn back(&mut self) -> &mut Self {
        self.history.pop();
        self.reload()
    }

    pub(crate) fn all(&self, css: &str) -> Vec<ElementRef<'_>> {
        self.page.select(&Selector::parse(css).unwrap()).collect()
    }

    pub(crate) fn texts(&self, css: &str) -> Vec<String> {
        let text = |one: ElementRef<'_>| {
            one.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        self.all(css).into_iter().map(text).collect()
    }

    #[track_caller]
    pub(crate) fn attribute(&self, css: &str, name: &str) -> String {
        let found = self.all(css).first().and_then(|one| one.attr(name));
        found.unwrap_or_else(|| panic!("no {css} with {name} in {:?}", self.texts("main"))).to_owned()
    }

    #[track_caller]
    pub(crate) fn tap(&mut self, css: &str) -> &mut Self {
        assert!(self.has(css), "no {css} in {:?}", self.texts("main"));
        let control = self.all(css)[0];
        let event =
            control.attr("data-send").map_or(json!("open"), |event| serde_json::from_str(event).unwrap());
        if let Some(link) = control.attr("href") {
            self.history.push(link.trim_start_matches(['.', '/']).to_owned());
        }
        self.send(event)
    }

    /// Taps a hole of each plate, from the first.
    pub(crate) fn tap_pins(&mut self, pins: &str) -> &mut Self {
        for (plate, digit) in pins.bytes().enumerate() {
            self.tap(&format!(r#"[data-send='{{"pin":[{plate},{}]}}']"#, digit - b'1'));
        }
        self
    }

    pub(crate) fn tap_links(&mut self, lock: &Lock) -> &mut Self {
        for link in lock.links() {
            for _ in 0..if link.shift > 0 { 1 } else { 2 } {
                self.tap(&format!(r#"[data-send='{{"link":[{},{}]}}']"#, link.from, link.to));
            }
        }
        self
    }

    /// `⏎`, `⌫` and `⎋` are Enter, Backspace and Escape.
    pub(crate) fn types(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let named = [('⏎', "enter"), ('⌫', "backspace"), ('⎋', "escape")]
                .into_iter()
                .find(|(sign, _)| *sign == key);
            self.send(json!({ "key": named.map_or(key.to_string(), |(_, name)| name.to_owned()) }));
        }
        self
    }

    pub(crate) fn has(&self, css: &str) -> bool {
        !self.all(css).is_empty()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, css: &str, text: &str) -> &mut Self {
        assert!(
            self.texts(css).iter().any(|one| one.contains(text)),
            "no {text:?} in {css} of {:?}",
            self.texts("main, #notice")
        );
        self
    }

    #[track_caller]
    pub(crate) fn shows_pins(&mut self, pins: &str) -> &mut Self {
        assert_eq!(self.attribute("[data-pins]", "data-pins"), pins);
        self
    }

    /// The plate, the direction and the presses of each step that `css` finds.
    pub(crate) fn steps(&self, css: &str) -> Vec<(usize, Direction, usize)> {
        let step = |code: &str| {
            let direction = if &code[1..2] == "A" { Direction::Left } else { Direction::Right };
            (usize::from(code.as_bytes()[0] - b'1'), direction, code[2..].parse().unwrap_or(1))
        };
        self.all(&format!("{css} [data-code]"))
            .iter()
            .map(|one| step(one.attr("data-code").unwrap()))
            .collect()
    }

    /// Does each step shown on the real lock, to the end. `Err` is the pins at a jam, with its step still shown.
    pub(crate) fn follow(&mut self, real: &Lock) -> Result<(), Vec<u16>> {
        let mut pins = real.pins().to_vec();
        while let Some(&(plate, direction, presses)) = self.steps("#step").first() {
            for _ in 0..presses {
                pins = press(real, &pins, plate, direction).map_err(|_| pins.clone())?;
            }
            self.tap("#forward");
        }
        if self.has("#step.open") && pins.iter().all(|&pin| pin == real.centre()) {
            Ok(())
        } else {
            Err(pins)
        }
    }

    #[track_caller]
    pub(crate) fn opens(&mut self, real: &Lock) -> &mut Self {
        assert_eq!(self.follow(real), Ok(()), "at {}", self.address());
        self
    }
}

pub(crate) fn digits(pins: &[u16]) -> String {
    pins.iter().map(|pin| (pin + 1).to_string()).collect()
}
