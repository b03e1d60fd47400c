//! The player with its game in view: someone presses the keys that the page shows, and never touches the page.

use player::{Player, Profile, Reply, Request};
use serde_json::{Value, json};

use crate::game::{Effect, Game};
use crate::mishaps::player_of;
use crate::tab::between;
use crate::world::{self, DIEGO, UNKNOWN};

const ATTIC: &str = "10244 A:B+;B:C-;D:E+";
const RIGHT: &str = "1066 A:C+;B:D-;D:C+";

pub(crate) struct Watcher<'a> {
    player: &'a Player,
    /// As the script holds it. Null with no capture.
    watch: Value,
    reply: Reply,
    last_sight: Value,
    /// The entries that were added to the browser's history.
    pages: usize,
    said: Vec<String>,
}

fn sight_of(game: &Game) -> Value {
    json!({ "pins": game.pins, "selected": if game.is_open() { None } else { Some(game.selected) } })
}

fn game_at(lock: &str, skill: usize) -> Game {
    Game::new(&world::at(lock, chest_model::Skill::ALL[skill]).to_string(), skill)
}

impl<'a> Watcher<'a> {
    /// On a new device, which knows no skill.
    pub(crate) fn new(player: &'a Player, source: &str) -> Self {
        let watch = json!({ "source": source, "doubt": null, "isMuted": false });
        let reply = player.respond(Request::open("solve"));
        Self { player, watch, reply, last_sight: Value::Null, pages: 0, said: Vec::new() }
    }

    fn send(&mut self, event: Value) {
        let request = json!({ "address": self.reply.address, "event": event, "watch": self.watch });
        let profile: Profile = self.reply.profile.clone();
        self.reply = self.player.respond(Request { profile, ..serde_json::from_value(request).unwrap() });
        assert!(!self.reply.html.contains('⟦'), "{}", self.reply.html);
        self.pages += usize::from(self.reply.is_new);
        self.said.extend(self.reply.announcement.clone());
    }

    /// The first one from the element with this id on.
    fn follow_link(&mut self, id: &str) {
        let (_, rest) = self.reply.html.split_once(&format!("id=\"{id}\"")).unwrap();
        let link = between(rest, "href=\"", "\"").replace("&#38;", "&");
        self.reply.address = link.trim_start_matches(['.', '/']).to_owned();
        self.send(json!("open"));
    }

    /// The lock comes into view.
    pub(crate) fn meets(&mut self, game: &Game, before: &str) {
        self.last_sight = sight_of(game);
        self.send(json!({ "saw": { "frame": { "sight": self.last_sight, "before": before } } }));
    }

    /// Gives the number of jams.
    fn strikes(&mut self, game: &mut Game, keys: &str) -> usize {
        let mut jams = 0;
        for key in keys.chars() {
            jams += usize::from(game.strike(key) != Effect::None);
            if sight_of(game) != self.last_sight {
                let before = std::mem::replace(&mut self.last_sight, sight_of(game));
                self.send(
                    json!({ "saw": { "frame": { "sight": sight_of(game), "before": { "lock": before } } } }),
                );
            }
        }
        jams
    }

    fn shows(&self, text: &str) -> bool {
        self.reply.html.contains(text)
    }

    fn next_key(&self) -> Option<String> {
        let (_, keys) = self.reply.html.split_once("class=\"keys\"")?;
        Some(between(keys, "<kbd>", "<").to_owned())
    }

    /// Presses what the page shows, up to a jam or this many keys. Tells whether it jammed.
    pub(crate) fn follows(&mut self, game: &mut Game, most_keys: usize) -> bool {
        for _ in 0..most_keys {
            let Some(key) = self.next_key() else { break };
            if self.strikes(game, &key) > 0 {
                return true;
            }
        }
        false
    }

    #[track_caller]
    fn opens(&mut self, game: &mut Game) {
        assert!(!self.follows(game, 300), "it jammed at {}", self.reply.address);
        assert!(game.is_open() && self.shows("class=\"open\""), "it stopped at {}", self.reply.address);
    }

    fn opened(&self) -> Value {
        serde_json::to_value(&self.reply.profile).unwrap()["progress"]["opened"].take()
    }
}

#[test]
fn chests_in_a_row_are_named_opened_and_marked_at_any_skill_with_one_page_each() {
    let player = player_of(&world::database());
    for skill in 0..3 {
        let mut watcher = Watcher::new(&player, "window");
        for lock in [DIEGO, ATTIC] {
            let mut game = game_at(lock, skill);
            watcher.meets(&game, "no-lock");
            watcher.opens(&mut game);
        }
        assert_eq!(watcher.opened(), json!(["OC_Chest_Attic_Lock", "OC_Chest_Diego_Lock"]));
        assert_eq!(watcher.pages, 2);
        assert!(watcher.said[0].starts_with("Diego's chest. Plate"), "{:?}", watcher.said);
        assert_eq!(serde_json::to_value(&watcher.reply.profile).unwrap()["skill"], Value::Null);
    }
}

#[test]
fn no_skill_is_shown_as_the_player_s_until_the_plates_have_told_it() {
    let player = player_of(&world::database());
    let (mut watcher, mut game) = (Watcher::new(&player, "window"), game_at(DIEGO, 1));
    let is_shown =
        |watcher: &Watcher, skill: &str| watcher.shows(&format!(r#""{skill}"}}' aria-pressed="true""#));
    watcher.meets(&game, "no-lock");
    assert!(!is_shown(&watcher, "untrained") && !is_shown(&watcher, "trained"));
    watcher.opens(&mut game);
    watcher.meets(&game_at(ATTIC, 1), "no-lock");
    assert!(is_shown(&watcher, "trained"));
}

#[test]
fn a_skill_that_was_learnt_is_not_warned_of_at_the_next_chest_and_can_still_be_saved() {
    let player = player_of(&world::database());
    let mut watcher = Watcher::new(&player, "window");
    watcher.send(json!({ "skill": "untrained" }));
    for lock in [ATTIC, DIEGO] {
        let mut game = game_at(lock, 1);
        watcher.meets(&game, "no-lock");
        assert!(!watcher.shows("another skill"));
        watcher.opens(&mut game);
    }
    assert!(watcher.shows("id=\"keep\""));
    watcher.send(json!("keep"));
    assert_eq!(serde_json::to_value(&watcher.reply.profile).unwrap()["skill"], "trained");
}

#[test]
fn a_slip_a_break_and_a_reset_need_no_button() {
    let player = player_of(&world::database());
    for skill in 0..3 {
        for mishap in ["WA", "WWWD", "SSSSSAAAAAAAAAAAAA", "R"] {
            let (mut watcher, mut game) = (Watcher::new(&player, "window"), game_at(DIEGO, skill));
            watcher.meets(&game, "no-lock");
            watcher.follows(&mut game, 9);
            watcher.strikes(&mut game, mishap);
            watcher.opens(&mut game);
            assert_eq!(watcher.pages, 1);
        }
    }
}

#[test]
fn two_chests_with_the_same_start_are_told_apart() {
    let player = player_of(&world::database());
    let (mut watcher, mut game) = (Watcher::new(&player, "window"), game_at(RIGHT, 0));
    watcher.meets(&game, "no-lock");
    assert!(watcher.shows("The left one") && watcher.shows("The right one"));
    watcher.opens(&mut game);
    assert_eq!(watcher.opened(), json!(["NC_Chest_Right_Lock"]));
    assert!(!watcher.shows("id=\"rival\""));
}

#[test]
fn a_tap_on_next_counts_only_while_the_lock_is_out_of_view() {
    let player = player_of(&world::database());
    let mut watcher = Watcher::new(&player, "window");
    watcher.meets(&game_at(DIEGO, 0), "no-lock");
    let place = watcher.reply.address.clone();
    watcher.send(json!("next"));
    assert_eq!(watcher.reply.address, place);

    watcher.watch["doubt"] = json!("black");
    watcher.send(json!("next"));
    assert_ne!(watcher.reply.address, place);
}

#[test]
fn the_wizard_answers_itself_for_a_camera_that_sees_no_tint() {
    let player = player_of(&world::database());
    let (mut watcher, mut game) = (Watcher::new(&player, "window"), game_at("24152 A:B+;C:D-;E:A+", 0));
    watcher.meets(&game, "no-lock");
    while watcher.shows("id=\"wizard\"") {
        let step = between(&watcher.reply.html, "data-code=\"", "\"").as_bytes();
        game.selected = usize::from(step[0] - b'1');
        assert_eq!(game.strike(char::from(step[1])), Effect::None);
        let sight = json!({ "pins": game.pins, "selected": null });
        let before = std::mem::replace(&mut watcher.last_sight, sight.clone());
        watcher.send(json!({ "saw": { "frame": { "sight": sight, "before": { "lock": before } } } }));
    }
    assert!(watcher.shows("24152 A:B+;C:D-;E:A+"), "{}", watcher.reply.address);
}

#[test]
fn a_step_is_said_once_and_a_sighting_that_changes_nothing_changes_nothing() {
    let player = player_of(&world::database());
    let (mut watcher, mut game) = (Watcher::new(&player, "camera"), game_at(DIEGO, 0));
    watcher.meets(&game, "no-lock");
    watcher.follows(&mut game, 12);
    let before = (watcher.reply.address.clone(), watcher.reply.html.clone(), watcher.said.len());
    watcher.meets(&game, "unknown");
    assert_eq!((watcher.reply.address.clone(), watcher.reply.html.clone(), watcher.said.len()), before);

    watcher.opens(&mut game);
    let sightings = watcher.reply.address.matches('V').count();
    assert!(watcher.said.len() * 2 < sightings, "{:?}", watcher.said);
    assert_eq!(watcher.said.last().unwrap(), "The lock is open.");
}

#[test]
fn a_lock_first_seen_half_done_needs_a_reset_and_is_never_taken_for_the_last_one() {
    let player = player_of(&world::database());
    let (mut watcher, mut diego) = (Watcher::new(&player, "camera"), game_at(DIEGO, 0));
    diego.strike('A');
    watcher.meets(&diego, "no-lock");
    assert!(watcher.said[0].contains("Press R") && watcher.next_key().is_none());
    watcher.strikes(&mut diego, "AR");
    assert!(watcher.shows("id=\"known\""));

    watcher.follows(&mut diego, 5);
    watcher.meets(&game_at(UNKNOWN, 0), "unknown");
    assert!(watcher.shows("Press R") && watcher.next_key().is_none());
    watcher.meets(&diego, "unknown");
    watcher.opens(&mut diego);
}

#[test]
fn the_wizard_answers_itself_and_goes_on_to_the_solution() {
    let player = player_of(&world::database());
    let lock = "24152 A:B+;C:D-;E:A+";
    for (source, keys) in [("window", ""), ("camera", "RW")] {
        let (mut watcher, mut game) = (Watcher::new(&player, source), game_at(lock, 0));
        watcher.meets(&game, "no-lock");
        watcher.strikes(&mut game, keys);
        assert!(watcher.shows("id=\"wizard\""), "{source}");
        watcher.opens(&mut game);
        assert!(watcher.shows(lock), "{}", watcher.reply.html);
    }
}

#[test]
fn when_the_capture_ends_the_player_goes_on_by_hand_from_the_same_place() {
    let player = player_of(&world::database());
    let (mut watcher, mut game) = (Watcher::new(&player, "window"), game_at(DIEGO, 0));
    watcher.meets(&game, "no-lock");
    watcher.follows(&mut game, 14);
    let place = (watcher.reply.address.clone(), watcher.next_key());

    watcher.watch["doubt"] = json!("black");
    watcher.send(json!({ "saw": "lost" }));
    assert!(watcher.shows("borderless"));

    watcher.watch = Value::Null;
    watcher.send(json!({ "saw": { "failed": "ended" } }));
    assert!(watcher.shows("id=\"watch-window\"") && !watcher.shows("id=\"watch-stop\""));
    assert!(watcher.said.last().unwrap().contains("by hand"));
    assert_eq!((watcher.reply.address.clone(), watcher.next_key()), place);
}

#[test]
fn a_picture_gives_the_chest_from_its_selected_plate_or_says_what_to_do() {
    let player = player_of(&world::database());
    let shown = |saw: Value| {
        let mut watcher = Watcher::new(&player, "window");
        watcher.watch = Value::Null;
        watcher.send(json!({ "saw": saw }));
        watcher
    };
    let picture =
        |pins: Value, selected: Value| shown(json!({ "picture": { "pins": pins, "selected": selected } }));

    let mut diego = picture(json!([1, 0, 5, 4, 3, 6]), json!(5));
    assert!(diego.shows("216547. Plate 6 is selected") && diego.shows("id=\"correct-reading\""));
    diego.send(json!({ "skill": "untrained" }));
    assert_eq!(diego.next_key().unwrap(), "S");

    // Whatever is chosen after a picture, its keys do not start from plate 1.
    let mut twins = picture(json!([1, 0, 6, 6]), json!(2));
    assert!(twins.shows("The left one") && twins.shows("The right one"));
    twins.send(json!({ "skill": "untrained" }));
    twins.follow_link("matches");
    assert!(twins.shows("Select plate"));
    let mut corrected = picture(json!([1, 0, 5, 4, 3, 6]), json!(5));
    corrected.follow_link("correct-reading");
    corrected.send(json!({ "skill": "untrained" }));
    corrected.send(json!({ "pin": [0, 1] }));
    assert!(corrected.shows("Select plate"));

    let half_done = picture(json!([2, 0, 5, 4, 3, 6]), json!(0));
    assert!(half_done.shows("press R") && !half_done.shows("Diego"));
    assert!(picture(json!([9, 9]), json!(u64::MAX)).shows("id=\"setup\""));

    for doubt in ["black", "no-lock", "cut", "unclear", "upside-down", "several"] {
        assert!(shown(json!({ "unread": doubt })).shows("could not read"));
    }
    for failure in
        "window-refused window-missing camera-refused camera-missing file reader floating".split(' ')
    {
        assert!(shown(json!({ "failed": failure })).shows("id=\"remark\""));
    }
}
