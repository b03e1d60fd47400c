//! Real browsers, through the `chromedriver` or `geckodriver` on the PATH. Whatever is looked for is waited for.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{
    Actions, InputSource, KeyAction, KeyActions, MouseActions, PointerAction, TouchActions,
};
use fantoccini::{Client, ClientBuilder, Locator};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::Server;
use crate::driver::Driver;

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const BACKSPACE: &str = "\u{e003}";
pub const UP: &str = "\u{e013}";
pub const DOWN: &str = "\u{e015}";
const CONTROL: char = '\u{e009}';
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Screen(pub u32, pub u32);

pub const LAPTOP: Screen = Screen(1366, 700);
pub const PHONE: Screen = Screen(375, 740);

pub struct Browser {
    driver: Driver,
    runtime: Runtime,
    client: Client,
    url: String,
}

/// Chromium will not start as root with its sandbox.
pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// The condition that an element is wholly on the screen, and not covered.
pub fn is_in_view(css: &str) -> String {
    format!(
        "(({{ top, bottom, left, right }}) => [top + 1, bottom - 1].every((y) => \
         $({css:?}).contains(document.elementFromPoint((left + right) / 2, y))))($({css:?}).getBoundingClientRect())"
    )
}

impl Browser {
    pub fn open(server: &Server, screen: Screen) -> Self {
        Self::chromium(&server.url, screen)
    }

    /// `url` is what [`go`](Self::go) puts in front of a path.
    pub fn chromium(url: &str, screen: Screen) -> Self {
        Self::chromium_with(url, screen, &[])
    }

    pub fn chromium_with(url: &str, Screen(width, height): Screen, more_flags: &[&str]) -> Self {
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server --accept-lang=en";
        let mut flags: Vec<&str> = flags.split(' ').collect();
        if is_root() {
            flags.push("--no-sandbox");
        }
        flags.extend(more_flags);
        let metrics =
            json!({ "width": width, "height": height, "pixelRatio": 1, "touch": false, "mobile": false });
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": metrics } });
        let driver = Driver::start(Command::new("chromedriver"), "started successfully");
        Self::start(driver, ("goog:chromeOptions", options), url)
    }

    /// Its window may be wider than asked: Firefox has a least width.
    pub fn firefox(url: &str, Screen(width, height): Screen) -> Self {
        let mut driver = Command::new("geckodriver");
        driver.arg("--websocket-port=0").stderr(Stdio::null());
        let flags =
            ["--headless".to_owned(), format!("--width={width}"), format!("--height={}", height + 90)];
        let options =
            json!({ "args": flags, "prefs": { "intl.accept_languages": "en", "network.proxy.type": 0 } });
        Self::start(Driver::start(driver, "Listening on"), ("moz:firefoxOptions", options), url)
    }

    fn start(driver: Driver, (name, options): (&str, Value), url: &str) -> Self {
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(hyper_util::client::legacy::connect::HttpConnector::new());
        let timeouts = json!({ "script": 10 * PATIENCE.as_millis() as u64 });
        builder.capabilities(
            [(name.to_owned(), options), ("timeouts".to_owned(), timeouts)].into_iter().collect(),
        );
        let client = runtime.block_on(builder.connect(&driver.address)).unwrap();
        Self { driver, runtime, client, url: url.to_owned() }
    }

    /// Sends Chromium a command of its DevTools protocol.
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        let session = self.runtime.block_on(self.client.session_id()).unwrap().unwrap();
        chest_fetch::set_up_tls();
        let client = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
        let request = client.post(format!("{}/session/{session}/goog/cdp/execute", self.driver.address));
        let reply = request.json(&json!({ "cmd": command, "params": parameters })).send().unwrap();
        reply.error_for_status().unwrap().json::<Value>().unwrap()["value"].take()
    }

    /// Not WebDriver's refresh, which in Firefox goes round the service worker.
    pub fn reload(&self) -> &Self {
        self.settled().value("[window.isOld = true, location.reload()]");
        self.until("!window.isOld")
    }

    pub fn back(&self) -> &Self {
        self.settled().runtime.block_on(self.client.back()).unwrap();
        self
    }

    /// Does something in a second tab, and comes back.
    pub fn in_another_tab(&self, visit: impl FnOnce(&Self)) -> &Self {
        let first = self.runtime.block_on(self.client.window()).unwrap();
        let second = self.runtime.block_on(self.client.new_window(true)).unwrap().handle;
        self.runtime.block_on(self.client.switch_to_window(second)).unwrap();
        visit(self);
        self.settled().runtime.block_on(self.client.close_window()).unwrap();
        self.runtime.block_on(self.client.switch_to_window(first)).unwrap();
        self
    }

    /// Does something with the page this narrow. Only Chromium can, so Firefox does it at its own width.
    pub fn narrowed_to(&self, width: u32, visit: impl FnOnce(&Self)) {
        if self.value("'chrome' in window") != true {
            return visit(self);
        }
        let (own_width, height) = (self.value("innerWidth"), self.value("innerHeight"));
        let resize = |width: Value| {
            let metrics =
                json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        };
        resize(width.into());
        visit(self);
        resize(own_width);
    }

    /// The player has drawn every event so far, and would not take a tap for the second of a double one.
    #[track_caller]
    pub fn settled(&self) -> &Self {
        self.until("!$('[data-busy], [data-settling], [data-host]:not([data-ready])')")
    }

    /// The middle of an element, on the screen.
    #[track_caller]
    pub fn middle(&self, css: &str) -> (f64, f64) {
        let rect = self
            .settled()
            .until(&format!("$({css:?})"))
            .value(&format!("$({css:?}).getBoundingClientRect().toJSON()"));
        let half = |from: &str, to: &str| (rect[from].as_f64().unwrap() + rect[to].as_f64().unwrap()) / 2.0;
        (half("left", "right").round(), half("top", "bottom").round())
    }

    /// Two taps on one spot of the player, the second on whatever the first has drawn there. A script makes them, since a
    /// busy driver can leave more time between its clicks than a double tap has.
    #[track_caller]
    pub fn double_tap(&self, css: &str) -> &Self {
        let (x, y) = self.middle(css);
        let tapped = self.value(&format!(
            "new Promise((done) => {{
               const click = () => new MouseEvent('click', {{ bubbles: true, cancelable: true, detail: 1, clientX: {x}, clientY: {y} }});
               const tap = () => document.elementFromPoint({x}, {y}).dispatchEvent(click());
               const drawn = new MutationObserver(() => $('[data-busy]') || [drawn.disconnect(), tap(), done(true)]);
               drawn.observe(document.documentElement, {{ attributeFilter: ['data-busy'] }});
               tap();
             }})"
        ));
        assert_eq!(tapped, true, "cannot tap {css}");
        self
    }

    /// By its place on the screen, which also works for a part of a drawing.
    pub fn click_middle(&self, css: &str) -> &Self {
        let (x, y) = self.middle(css);
        let mouse = MouseActions::new("mouse".into())
            .then(PointerAction::MoveTo { duration: None, x, y })
            .then(PointerAction::Down { button: 0 })
            .then(PointerAction::Up { button: 0 });
        self.runtime.block_on(self.client.perform_actions(mouse)).unwrap();
        self
    }

    /// Draws each finger from one point to another, all at once.
    pub fn swipe(&self, fingers: &[[(f64, f64); 2]]) -> &Self {
        let to = |(x, y)| PointerAction::MoveTo { duration: None, x, y };
        let finger = |(number, &[from, end]): (usize, &[(f64, f64); 2])| {
            let actions =
                [to(from), PointerAction::Down { button: 0 }, to(end), PointerAction::Up { button: 0 }];
            actions.into_iter().fold(TouchActions::new(format!("finger {number}")), TouchActions::then)
        };
        let all = fingers.iter().enumerate().map(finger).fold(Actions::default(), Actions::and);
        self.runtime.block_on(self.client.perform_actions(all)).unwrap();
        self
    }

    pub fn select(&self, css: &str, value: &str) -> &Self {
        let list = self.settled().runtime.block_on(self.client.find(Locator::Css(css))).unwrap();
        self.runtime.block_on(list.select_by_value(value)).unwrap();
        self
    }

    /// Chooses a file for a field.
    pub fn upload(&self, css: &str, path: &Path) -> &Self {
        let field = self.settled().runtime.block_on(self.client.find(Locator::Css(css))).unwrap();
        self.runtime.block_on(field.send_keys(&path.to_string_lossy())).unwrap();
        self
    }

    pub fn go(&self, path: &str) -> &Self {
        self.runtime.block_on(self.client.goto(&format!("{}{path}", self.url))).unwrap();
        self
    }

    /// The value of a JavaScript expression, in which `$` finds an element. Null if it throws.
    pub fn value(&self, expression: &str) -> Value {
        let script = format!("const $ = (css) => document.querySelector(css); return {expression}");
        self.runtime.block_on(self.client.execute(&script, Vec::new())).unwrap_or_default()
    }

    #[track_caller]
    pub fn until(&self, condition: &str) -> &Self {
        let start = Instant::now();
        while self.value(&format!("document.readyState === 'complete' && Boolean({condition})")) != true {
            assert!(
                start.elapsed() < PATIENCE,
                "never {condition} at {}: {}",
                self.value("location.href"),
                self.value("document.body.innerText")
            );
            std::thread::sleep(Duration::from_millis(25));
        }
        self
    }

    #[track_caller]
    pub fn sees(&self, css: &str, text: &str) -> &Self {
        self.until(&format!(
            "$({0:?}).checkVisibility() && $({0:?}).innerText.includes({1})",
            css,
            json!(text)
        ))
    }

    /// Tries again if the page has redrawn the element meanwhile.
    #[track_caller]
    pub fn click(&self, css: &str) -> &Self {
        let start = Instant::now();
        loop {
            self.settled().until(&format!("$({css:?}).checkVisibility()"));
            self.value(&format!("$({css:?}).scrollIntoView({{ block: 'center' }})"));
            match self.runtime.block_on(async { self.client.find(Locator::Css(css)).await?.click().await }) {
                Ok(()) => return self,
                Err(error) => assert!(start.elapsed() < PATIENCE, "cannot click {css}: {error}"),
            }
        }
    }

    /// Replaces a field's text by typing.
    #[track_caller]
    pub fn fill(&self, css: &str, text: &str) -> &Self {
        self.click(css).with_control("a").types(text)
    }

    pub fn types(&self, keys: &str) -> &Self {
        self.perform(keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]))
    }

    pub fn with_control(&self, key: &str) -> &Self {
        self.perform([KeyAction::Down { value: CONTROL }])
            .types(key)
            .perform([KeyAction::Up { value: CONTROL }])
    }

    fn perform(&self, actions: impl IntoIterator<Item = KeyAction>) -> &Self {
        let keyboard = actions.into_iter().fold(KeyActions::new("keyboard".into()), KeyActions::then);
        self.runtime.block_on(self.client.perform_actions(keyboard)).unwrap();
        self
    }

    /// Nothing makes the page scroll sideways.
    #[track_caller]
    pub fn fits(&self) -> &Self {
        self.until("document.documentElement.scrollWidth <= innerWidth")
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}
