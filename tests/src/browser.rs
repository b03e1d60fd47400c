//! Real Chromium, through the `chromedriver` on the PATH. Whatever is looked for is waited for.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::{Client, ClientBuilder, Locator};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::Server;

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const UP: &str = "\u{e013}";
pub const DOWN: &str = "\u{e015}";
const CONTROL: char = '\u{e009}';
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Screen(u32, u32);

pub const LAPTOP: Screen = Screen(1366, 700);
pub const PHONE: Screen = Screen(375, 740);

pub struct Browser {
    driver: Child,
    runtime: Runtime,
    client: Client,
    url: String,
}

/// Chromium will not start as root with its sandbox.
pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

impl Browser {
    pub fn open(server: &Server, Screen(width, height): Screen) -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is on the PATH");
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let started = lines.find(|line| line.contains("started successfully")).unwrap();
        std::thread::spawn(move || lines.count());
        let address =
            format!("http://127.0.0.1:{}", started.rsplit(' ').next().unwrap().trim_end_matches('.'));

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server --accept-lang=en";
        let flags: Vec<&str> = flags.split(' ').chain(is_root().then_some("--no-sandbox")).collect();
        let metrics =
            json!({ "width": width, "height": height, "pixelRatio": 1, "touch": false, "mobile": false });
        let options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": metrics } });
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(hyper_util::client::legacy::connect::HttpConnector::new());
        builder.capabilities([("goog:chromeOptions".to_owned(), options)].into_iter().collect());
        let client = runtime.block_on(builder.connect(&address)).unwrap();
        Self { driver, runtime, client, url: server.url.clone() }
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
            self.until(&format!("$({css:?}).checkVisibility()"));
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
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
