//! `--nocapture` shows the scores. `SEEDS=FROM..TO` makes other variants, and more of them.
//! One that should have been refused and was not is saved in `target/tmp/`.

#![allow(clippy::print_stdout)]

use std::collections::BTreeMap;

use fastrand::Rng;
use image::imageops;
use lock_pictures::screens::{self, Screen};
use lock_pictures::{RgbaImage, Scene, Score, Variant, blend, picture, slid, surroundings};
use lock_vision::{Doubt, Reading};

fn read(image: &RgbaImage) -> Result<Reading, Doubt> {
    lock_vision::read(picture(image)).reading
}

fn seeds() -> std::ops::Range<u64> {
    let Ok(seeds) = std::env::var("SEEDS") else { return 100..101 };
    let (from, to) = seeds.split_once("..").expect("SEEDS is like 0..5");
    from.parse().expect("a number")..to.parse().expect("a number")
}

/// By the kind of picture.
#[derive(Default)]
struct Scores(BTreeMap<String, Score>);

impl Scores {
    fn of(&mut self, kind: &str) -> &mut Score {
        self.0.entry(kind.to_owned()).or_default()
    }

    fn add_variants(&mut self, name: &str, scene: &Scene, rng: &mut Rng) {
        for (variant, _) in Variant::READABLE {
            self.of(&format!("{variant:?}")).add(name, &read(&variant.of(scene, rng)), &[&scene.truth]);
        }
        for variant in Variant::UNREADABLE {
            let image = variant.of(scene, rng);
            let reading = read(&image);
            if reading.is_ok() {
                image
                    .save(format!("{}/misread {variant:?} {name}.png", env!("CARGO_TARGET_TMPDIR")))
                    .expect("the build folder is writable");
            }
            self.of(&format!("{variant:?}")).add(name, &reading, &[]);
        }
    }

    fn add_blends(&mut self, name: &str, before: &Scene, after: &Scene) {
        for share in [0.2, 0.35, 0.5, 0.65, 0.8] {
            let reading = read(&blend(&before.image, &after.image, share));
            self.of("Blend").add(name, &reading, &[&before.truth, &after.truth]);
        }
    }
}

/// `seeds_each` says how many variants of each kind a picture gives, for each of `SEEDS`.
fn check(screens: &[Screen], seeds_each: impl Fn(usize, &Screen) -> u64) {
    let mut scores = Scores::default();
    let mut previous: Option<(&str, Scene)> = None;
    for (number, screen) in screens.iter().enumerate() {
        let image = screen.image();
        scores.of("As it is").add(&screen.name, &read(&image), &[&screen.truth]);

        let each = seeds_each(number, screen);
        let scene = if each > 0 { screen.scene(image) } else { None };
        let Some(scene) = scene else { continue };
        for seed in seeds().start * each..seeds().end * each {
            let mut rng = Rng::with_seed(seed * 1000 + number as u64);
            scores.add_variants(&format!("{}, seed {seed}", screen.name), &scene, &mut rng);
        }

        let Some((series, _)) = screen.name.split_once("-step-") else { continue };
        if let Some((earlier, before)) = &previous
            && *earlier == series
            && before.image.dimensions() == scene.image.dimensions()
        {
            scores.add_blends(&screen.name, before, &scene);
        }
        previous = Some((series, scene));
    }

    for (kind, score) in &scores.0 {
        println!("{kind:<12}{score}");
    }
    let mut misread: Vec<_> = scores.0.iter().map(|(kind, score)| (kind, &score.misread)).collect();
    misread.retain(|(_, names)| !names.is_empty());
    assert!(misread.is_empty(), "{misread:#?}");

    let originals = scores.of("As it is");
    assert_eq!(originals.with_selected, screens.len(), "{:#?}", originals.refused);
    for (variant, least) in Variant::READABLE {
        let score = scores.of(&format!("{variant:?}"));
        assert!(score.percent_read() >= least, "{variant:?}: {:#?}", score.refused);
    }
}

#[test]
#[ignore = "needs the real data"]
fn the_pictures_that_the_reader_was_tuned_on() {
    let mut screens = screens::all();
    screens.retain(|screen| !screen.is_kept_out());

    // Over half are one lock in one room, and would outweigh the rest.
    check(&screens, |number, screen| u64::from(!screen.name.starts_with("front-plate") || number % 4 == 0));
}

#[test]
#[ignore = "needs the real data"]
fn the_pictures_that_were_kept_out() {
    let mut screens = screens::all();
    screens.retain(Screen::is_kept_out);
    check(&screens, |_, _| 3);
}

/// At a low gamma the selected plate is nearly as dark as the scene, and here the picture's edge goes through it.
#[test]
#[ignore = "needs the real data"]
fn a_dark_blue_plate_that_is_cut_still_counts() {
    let mut screens = screens::all();
    screens.retain(|screen| screen.name.starts_with("gamma-1.2"));
    assert!(!screens.is_empty());
    for screen in screens {
        let image = screen.scene(screen.image()).unwrap().image;
        for right in (1580..1700).step_by(8) {
            let cut = imageops::crop_imm(&image, 1100, 0, right - 1100, 800).to_image();
            let reading = read(&cut);
            assert!(reading.is_err() || reading.as_ref() == Ok(&screen.truth), "{} to {right}", screen.name);
        }
    }
}

/// Only one side holds the lattice at the first and the last plate, so it bends to them most easily.
#[test]
#[ignore = "needs the real data"]
fn an_end_plate_that_has_slid_a_little_is_not_sure() {
    let mut misread = Vec::new();
    for (number, screen) in screens::all().iter().enumerate() {
        if screen.name.starts_with("front-plate") && number % 4 != 0 {
            continue;
        }
        let Some(scene) = screen.scene(screen.image()) else { continue };
        let scene = surroundings(&scene);
        let plates = screen.truth.pins.len();
        for plate in [0, plates - 1] {
            for shift in [-0.7, -0.3, 0.3, 0.7] {
                let mut shifts = vec![0.0; plates];
                shifts[plate] = shift;
                if let Ok(reading) = read(&slid(&scene, &shifts)) {
                    misread.push(format!("{}, plate {plate} by {shift}: {reading:?}", screen.name));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
