//! Times the reader on one thread: on the real 1080p frames if they are there, and else on drawn ones.
//!
//! A picture's time is the best of several runs. Given a folder, it also writes some frames there as raw RGBA,
//! for `crates/vision-wasm/benches/module.mjs`.

#![allow(clippy::print_stdout)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lock_pictures::{Drawing, RgbaImage, Scene, Variant, background, picture, pins, screens};
use lock_vision::{Follower, read};

fn scenes() -> Vec<Scene> {
    if !screens::folder().is_dir() {
        println!("The real pictures are not here, so these are drawn");
        return ["1066", "02602", "105436", "6566013"]
            .map(|digits| Drawing::new(&pins(digits), Some(1)).scene(1920, 1080))
            .into();
    }
    let full_hd = screens::all().into_iter().filter(|screen| screen.name.contains("1920x1080"));
    full_hd.filter_map(|screen| screen.scene(screen.image())).collect()
}

fn report(what: &str, images: &[RgbaImage], mut work: impl FnMut(&RgbaImage)) {
    let mut times: Vec<Duration> = Vec::new();
    for image in images {
        let time = |_| {
            let start = Instant::now();
            work(black_box(image));
            start.elapsed()
        };
        times.push((0..9).map(time).min().unwrap_or_default());
    }

    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{what:<28} median {median:>8.2?}, slowest {slowest:>8.2?}, of {}", times.len());
}

fn main() -> std::io::Result<()> {
    let scenes = scenes();
    let mut rng = Rng::with_seed(1);
    let mut variants = |variant: Variant| scenes.iter().map(|scene| variant.of(scene, &mut rng)).collect();
    let (crops, photos): (Vec<_>, Vec<_>) = (variants(Variant::Crop), variants(Variant::Photo));
    let empty: Vec<_> = (0..4).map(|_| background(1920, 1080, &mut rng)).collect();
    let frames: Vec<_> = scenes.into_iter().map(|scene| scene.image).collect();

    let mut follower = Follower::default();
    report("following, 1080p", &frames, |image| drop(black_box(follower.follow(picture(image)))));
    let find = |image: &RgbaImage| drop(black_box(read(picture(image))));
    report("finding, 1080p", &frames, find);
    report("finding, in a crop", &crops, find);
    report("finding, in a photo", &photos, find);
    report("finding nothing, 1080p", &empty, find);

    if let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        std::fs::create_dir_all(&folder)?;
        for (number, frame) in frames.iter().enumerate() {
            std::fs::write(format!("{folder}/{number}.rgba"), frame.as_raw())?;
        }
    }
    Ok(())
}
