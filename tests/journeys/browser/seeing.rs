//! Chromium reads drawn locks: from a picture, from a shared tab while it is hidden, and from a fake camera.

use std::path::PathBuf;

use fastrand::Rng;
use image::imageops;
use journeys::browser::{Browser, LAPTOP, PHONE};
use journeys::{Hosting, Root, Server};
use lock_key::Lock;
use lock_pictures::{Drawing, RgbaImage, Variant, background, jpeg, pins};
use lock_solver::{Direction, press, solve};
use serde_json::json;

use super::player::IS_KEPT_OFFLINE;

/// Three of the starter's chests, as a trained player meets them.
const DEXTER: &str = "0066 A:B-,C+,D-;B:A+;D:B-";
const MILTEN: &str = "0300 B:C+;C:A-,B-;D:A-,C-";
const WHISTLER: &str = "6664 A:C-,D+;B:C-;D:B-";

const HEAR_SPEECH: &str = "(window.said = [], speechSynthesis.speak = ({ text }) => text && said.push(text))";

fn site() -> (Root, Hosting) {
    let root = Root::starter();
    root.ok("build-site");
    let hosting = Hosting::start(&root.path().join("site"));
    (root, hosting)
}

fn opened(browser: &Browser) -> serde_json::Value {
    browser.value("JSON.parse(localStorage['gothic-locks']).progress.opened")
}

fn drawing(pins: &[u16], selected: usize) -> Drawing {
    let is_open = pins.iter().all(|&pin| pin == 3);
    let pins: Vec<u8> = pins.iter().map(|&pin| pin as u8).collect();
    Drawing::new(&pins, if is_open { None } else { Some(selected as u8 + 1) })
}

/// The game, in a tab that the player's tab has opened.
struct GameTab<'a> {
    browser: &'a Browser,
    folder: PathBuf,
    frames: usize,
    lock: Lock,
    pins: Vec<u16>,
    selected: usize,
}

impl GameTab<'_> {
    fn show(&mut self, frame: &RgbaImage) {
        self.frames += 1;
        std::fs::write(self.folder.join(format!("{}.jpg", self.frames)), jpeg(frame, 90)).unwrap();
        self.browser
            .value(&format!("game.document.images[0].src = game.location.href + '{}.jpg'", self.frames));
    }

    /// Shows the lock, and waits until the player has taken it in.
    fn show_lock(&mut self) {
        self.show(&drawing(&self.pins, self.selected).frame(1280, 720));
        let digits: String = self.pins.iter().map(|pin| (pin + 1).to_string()).collect();
        let selected = if self.is_open() { String::new() } else { format!("s{}", self.selected + 1) };
        let told = "new URLSearchParams(location.search).get('told')";
        self.browser.until(&format!("{told}.endsWith('V{digits}{selected}')")).settled();
    }

    fn go_to(&mut self, lock: &str, name: &str) {
        self.show(&background(1280, 720, &mut Rng::with_seed(1)));
        self.browser.until("$('#watch-advice').textContent.includes('Start picking')");
        self.lock = lock.parse().unwrap();
        (self.pins, self.selected) = (self.lock.pins().to_vec(), 0);
        self.show_lock();
        self.browser.until(&format!("$('#known').textContent.includes('{name}') && document.hidden"));
    }

    fn is_open(&self) -> bool {
        self.pins.iter().all(|&pin| pin == 3)
    }

    /// A jam fails the test.
    fn strike(&mut self, key: &str, times: usize) {
        for _ in 0..times {
            match key {
                "W" => self.selected += 1,
                "S" => self.selected -= 1,
                _ => {
                    let direction = if key == "A" { Direction::Left } else { Direction::Right };
                    self.pins = press(&self.lock, &self.pins, self.selected, direction).expect("no jam");
                }
            }
        }
        self.show_lock();
    }

    /// Strikes the first run of keys that the page shows, this many times or until the lock is open.
    fn follow(&mut self, runs: usize) {
        for _ in 0..runs {
            if self.is_open() {
                return;
            }
            let run = self.browser.value("$('#step .keys > span').textContent");
            let (key, times) = run.as_str().unwrap().split_once('×').unwrap();
            self.strike(key, times.parse().unwrap());
        }
    }

    fn open(&mut self) {
        self.follow(60);
        self.browser.until("$('#step.open') && document.hidden");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_tab_follows_three_chests_through_a_wrong_skill_a_slip_and_a_break() {
    let (root, hosting) = site();
    root.write(
        "site/game/index.html",
        // A tab sends frames only while something moves in it, as a game always does.
        "<!DOCTYPE html><title>The game</title><style>@keyframes flicker { to { background: #040404 } }</style>\
         <body style='margin: 0; overflow: hidden; background: black'><img style='height: 100vh'>\
         <i style='position: fixed; left: 0; padding: 4px; animation: flicker 1s steps(4) infinite'></i>",
    );
    hosting.refuse(&["sw.js"]);
    let browser =
        Browser::chromium_with(&hosting.url, LAPTOP, &["--auto-select-tab-capture-source-by-title=The game"]);
    browser.go("/").click("[data-send*=untrained]").settled().value(HEAR_SPEECH);
    browser.value(&format!("void (window.game = open('{}/game/'))", hosting.url));
    browser.until("game.document.images.length");

    // WebDriver would bring the tab to the front for a click.
    let tap = |css: &str| {
        let expression = format!("document.querySelector('{css}').click()");
        browser.devtools("Runtime.evaluate", json!({ "expression": expression, "userGesture": true }));
    };
    tap("#watch-window");
    browser.until("$('#watching') && document.hidden");
    let pages = browser.value("history.length").as_u64().unwrap();

    let folder = root.path().join("site/game");
    let mut game = GameTab {
        browser: &browser,
        folder,
        frames: 0,
        lock: DEXTER.parse().unwrap(),
        pins: Vec::new(),
        selected: 0,
    };
    game.go_to(DEXTER, "Dexter");
    game.open();

    // A slip: a plate that was not asked for.
    game.go_to(MILTEN, "Milten");
    game.strike("W", 1);
    game.strike("A", 1);
    game.open();

    // A break leaves a trained player's pins as they are, and selects plate 1.
    game.go_to(WHISTLER, "Whistler");
    game.follow(2);
    while game.selected == 0 {
        game.follow(1);
    }
    game.selected = 0;
    game.show_lock();
    game.open();

    assert_eq!(
        opened(&browser),
        json!(["OC_Chest_Dexter_Lock", "OC_Chest_Milten_Lock", "OC_Chest_Whistler_Lock"])
    );
    assert_eq!(browser.value("history.length"), pages + 3);
    assert_eq!(browser.value("said.filter((text) => text === 'The lock is open.').length"), 3);

    game.show(&RgbaImage::new(2000, 720));
    browser.until("$('#watch-advice').textContent.includes('borderless')");
    tap("#watch-float");
    browser.until("documentPictureInPicture.window.document.body.textContent.includes('The lock is open')");

    browser.value("game.close()");
    browser
        .sees("#remark", "no longer see")
        .until("!$('#watching') && $('#step.open') && !documentPictureInPicture.window");
}

#[test]
#[ignore = "needs Chromium"]
fn review_db_follows_a_chest_from_a_camera() {
    let lock: Lock = WHISTLER.parse().unwrap();
    let mut film = Vec::new();
    let mut hold = |pins: &[u16], selected: usize, seconds: usize| {
        let photo = Variant::Photo.of(&drawing(pins, selected).scene(1920, 1080), &mut Rng::with_seed(2));
        let mut frame = RgbaImage::new(960, 720);
        imageops::replace(&mut frame, &photo, 0, 0);
        film.extend(jpeg(&frame, 70).repeat(30 * seconds));
    };

    let mut pins = lock.pins().to_vec();
    hold(&pins, 0, 5);
    for step in solve(&lock).unwrap().steps() {
        for _ in 0..step.presses {
            pins = press(&lock, &pins, step.plate, step.direction).unwrap();
        }
        hold(&pins, step.plate, 2);
    }

    let root = Root::starter();
    root.write("camera.mjpeg", film);
    let camera = format!("--use-file-for-fake-video-capture={}", root.path().join("camera.mjpeg").display());
    let flags = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream", &camera];
    let server = Server::start(&root);
    let browser = Browser::chromium_with(&server.url, PHONE, &flags);

    browser.go("/solve").click("#watch-camera").sees("#known", "Whistler").fits();
    browser.value("void (window.stream = $('#watch-preview').srcObject)");
    browser
        .until("stream.active && $('#step.open')")
        .click("#watch-stop")
        .until("!$('#watching') && !stream.active");
    assert_eq!(opened(&browser), json!(["OC_Chest_Whistler_Lock"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_picture_is_chosen_pasted_or_dropped_and_the_reader_is_kept_for_offline() {
    let (root, hosting) = site();
    let file = |name: &str, bytes: Vec<u8>| {
        root.write(name, bytes);
        root.path().join(name)
    };
    let diego = file("diego.jpg", jpeg(&Drawing::new(&pins("105436"), Some(1)).frame(1920, 1080), 85));
    let wall = file("wall.jpg", jpeg(&background(640, 480, &mut Rng::with_seed(1)), 85));

    let browser = Browser::chromium_with(
        &hosting.url,
        PHONE,
        &["--use-fake-device-for-media-stream", "--deny-permission-prompts"],
    );
    hosting.refuse(&["lazy-vision.wasm"]);
    browser.go("/").click("[data-send*=untrained]").until(IS_KEPT_OFFLINE);
    browser.upload("#picture", &diego).sees("#remark", "did not load");
    browser.click("#watch-camera").sees("#remark", "not allowed");

    hosting.refuse(&[]);
    browser.upload("#picture", &wall).sees("#remark", "I see no lock");
    browser.upload("#picture", &file("notes.png", b"216547".to_vec())).sees("#remark", "cannot open");

    hosting.refuse(&["/"]);
    browser.reload().upload("#picture", &diego).sees("#known", "Diego").sees("#step", "Step 1 of").fits();
    browser.sees("#remark", "216547").click("#correct-reading").until("$('#pins').dataset.pins === '216547'");

    let milten = jpeg(&Drawing::new(&pins("0300"), Some(1)).frame(800, 600), 85);
    for event in ["ClipboardEvent('paste', { clipboardData", "DragEvent('drop', { dataTransfer"] {
        browser.go("/en/progress/").settled().value(&format!(
            "((files) => (files.items.add(new File([new Uint8Array({milten:?})], 'shot.jpg')), \
             document.body.dispatchEvent(new {event}: files, bubbles: true }}))))(new DataTransfer())"
        ));
        browser.sees("#known", "Milten");
    }
}
