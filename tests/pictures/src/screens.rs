//! The real pictures: `screens/` under `CHEST_DATA`, or else under `../shared/data` beside the workspace.

use std::path::{Path, PathBuf};

use image::RgbaImage;
use lock_vision::{Point, Reading};

use crate::effects::cut;
use crate::scene::Scene;
use crate::view::View;

/// The locks and scenes that were not looked at while the reader's limits were set.
const KEPT_OUT: [&str; 6] =
    ["6p-plate-", "plate-count-5", "plate-count-6", "dark-6plate-door", "hdr-", "crop-dark-drawn-on"];

pub struct Screen {
    pub name: String,
    pub truth: Reading,
}

pub fn folder() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    std::env::var_os("CHEST_DATA").map_or_else(beside, PathBuf::from).join("screens")
}

pub fn all() -> Vec<Screen> {
    let labels =
        std::fs::read_to_string(folder().join("labels.tsv")).expect("set CHEST_DATA to the real data");
    let screen = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let truth = Reading { pins: crate::pins(fields[1]), selected: fields[2].parse().ok() };
        Screen { name: fields[0].to_owned(), truth }
    };
    labels.lines().skip(1).map(screen).collect()
}

impl Screen {
    pub fn is_kept_out(&self) -> bool {
        KEPT_OUT.iter().any(|start| self.name.starts_with(start))
    }

    pub fn image(&self) -> RgbaImage {
        image::open(folder().join(&self.name)).unwrap().into_rgba8()
    }

    /// The picture at 1080p at most. None for a crop in which the reader does not find the lock's place.
    pub fn scene(&self, mut image: RgbaImage) -> Option<Scene> {
        let plates = self.truth.pins.len();
        if self.name.starts_with("crop-") {
            let found = lock_vision::read(crate::picture(&image)).found?;
            let view = (found.pins.len() == plates).then(|| View::of_pins(&found.pins))?;
            return Some(Scene { image, truth: self.truth.clone(), view });
        }

        if image.width() > 1920 {
            let corner = Point::new(image.width() as f32, image.height() as f32);
            image = cut(&image, Point::default(), corner, 1920.0 / corner.x);
        }
        let view = View::of_frame(image.width(), image.height(), plates);
        Some(Scene { image, truth: self.truth.clone(), view })
    }
}
