//! What holds for every page, and for any run of taps.

use std::collections::BTreeSet;

use player::{Bundle, Credits, Request, Site};
use scraper::{Html, Selector};
use serde_json::json;

use crate::device::{Device, site};
use crate::world::{MARKUP, database};

#[test]
fn every_page_is_whole_and_its_links_lead_to_pages() {
    let player = Bundle::new(&database(), site()).into_player();
    let addresses = player.addresses();
    assert_eq!(addresses.iter().collect::<BTreeSet<_>>().len(), 5 * (4 + 4 + 8 + 2));
    for address in &addresses {
        assert!(
            address.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-/".contains(&byte)),
            "{address}"
        );
        let page = Html::parse_document(&player.document(Request::open(address)).unwrap());
        let all = |css: &str, name| -> Vec<&str> {
            page.select(&Selector::parse(css).unwrap()).map(|one| one.attr(name).unwrap()).collect()
        };
        assert_eq!(all("html", "lang"), [&address[..2]]);
        assert_eq!(all("[rel=canonical]", "href"), [format!("https://locks.example/sub/{address}")]);
        assert_eq!((all("link[hreflang]", "href").len(), all("#x", "id").len()), (6, 0));
        let root = "../".repeat(address.matches('/').count());
        let credits = Credits::address(address[..2].parse().unwrap());
        for link in all("a:not([target])", "href") {
            let path = link.strip_prefix(&root).unwrap().split('?').next().unwrap();
            let is_page = path == credits || addresses.iter().any(|address| address == path);
            assert!(is_page, "{link} in {address}");
        }
    }
    Device::new().open("en/chest/sc-chest-markup-lock/").sees("h1", MARKUP);
    assert!(player.document(Request::open("en/chest/nothing/")).is_err());
}

#[test]
fn the_root_takes_the_chosen_language_or_else_the_browser_s() {
    let mut device = Device::new();
    let address = |device: &Device, address: &str| {
        let request =
            json!({ "address": address, "languages": ["fr", "de-AT", "en"], "profile": device.profile });
        device.player.respond(serde_json::from_value(request).unwrap()).address
    };
    assert_eq!([address(&device, "?pins=21"), address(&device, "ru/index.html")], ["de/?pins=21", "ru/"]);
    assert_eq!(address(device.tap("[hreflang=pl]"), ""), "pl/");
}

#[test]
fn with_no_positions_there_is_no_map() {
    let mut database = database();
    database.chests.clear();
    let mut device = Device::of(Bundle::new(&database, Site::default()).into_player(), "");
    assert!(device.player.addresses().iter().all(|address| !address.contains("map")));
    assert!(
        !device
            .tap("#master")
            .types("216547⏎")
            .sees("#step", "Step 1")
            .tap("#known a")
            .has(".chart, [href*=map]")
    );
}

#[test]
fn the_brief_bundle_solves_as_the_whole_does_and_asks_for_the_rest() {
    let mut device =
        Device::of(Bundle::new(&database(), site()).brief(chest_text::Language::EN).into_player(), "");
    let steps = device.tap("#trained").types("216547⏎").sees("#known", "Diego").steps("#steps");
    assert_eq!(steps, Device::at("trained").types("216547⏎").steps("#steps"));
    assert!(!device.reply.take().unwrap().needs_all);
    assert!(device.tap("[hreflang=de]").reply.take().unwrap().needs_all);
    assert!(device.tap("[hreflang=en]").tap("#known a").reply.take().unwrap().needs_all);
    assert!(device.open("?lock=OC_Chest_Diego_Lock-master").reply.take().unwrap().needs_all);
}

/// Whatever is tapped or typed, the address holds the whole state: a reload draws the same page.
#[test]
fn any_run_of_taps_and_keys_survives_a_reload() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut device = if seed % 2 == 0 { Device::new() } else { Device::of_maintainer() };
        device.profile = "not a profile".to_owned();
        device.types(["216547⏎", "172365⏎", "2177", "21"][seed as usize % 4]);
        for _ in 0..60 {
            let controls = "main button[data-send]:not([data-send*=random], [data-send*=run], [data-send*=pin], [data-send*=link]), main a[href]:not([data-leaves], [target])";
            let chosen = rng.choice(device.all(if rng.clone().bool() {
                controls
            } else {
                "[data-send*=pin], [data-send*=link], #home"
            }));
            let tapped = if chosen.is_some() && rng.u8(..4) > 0 { chosen } else { None };
            match tapped
                .map(|one| (one.attr("href").map(str::to_owned), one.attr("data-send").map(str::to_owned)))
            {
                Some((Some(link), _)) => device.open(link.trim_start_matches(['.', '/'])),
                Some((_, Some(event))) => device.send(serde_json::from_str(&event).unwrap()),
                _ => device.types(
                    &rng.choice("0123456789wasd ⏎⌫⎋".chars().collect::<Vec<_>>()).unwrap().to_string(),
                ),
            };
            let main = |device: &Device| (device.address(), device.all("main")[0].html());
            let before = main(&device);
            assert_eq!(main(device.reload()), before, "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_address_never_stops_the_player() {
    let mut device = Device::at("trained");
    let starts = [
        "?chest=OC_Chest_Diego_Lock",
        "?lock=3.531.saaoaa",
        "?lock=3.531.saaoaa&solve",
        "?lock=0616&wizard=J-B-A___",
        "?",
        "en/locks/?",
        "en/map/?",
    ];
    let fields = [
        "pins", "at", "from", "step", "now", "next", "marks", "wizard", "help", "skill", "page", "q", "tier",
        "more", "told", "after", "correct",
    ];
    let values = [
        "",
        "0",
        "7",
        "9",
        "99999999999999999999",
        "18446744073709551615",
        "216547",
        "111",
        "_",
        "1.2.x",
        "jam",
        "broke",
        "AD_",
        "N3-J216547s9-RB-Cmaster.swapped.keys-V111-F9-S0-T-N99999",
        "%F0%9F%94%91",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for start in starts.into_iter().cycle().take(140) {
        let query: String = (0..3)
            .map(|_| format!("&{}={}", rng.choice(fields).unwrap(), rng.choice(values).unwrap()))
            .collect();
        assert!(device.open(&format!("{start}{query}")).types("⌫wa3⏎").has("h1"), "{start}{query}");
    }
}
