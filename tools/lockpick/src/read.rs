//! `lockpick read`: the pins in pictures, and the chests that start so.

use std::path::{Path, PathBuf};

use chest_cli::drawing::draw_lock;
use chest_cli::{Status, note, say};
use chest_model::{Catalogue, Chest};
use chest_text::Language;
use lock_key::Lock;
use lock_vision::{Doubt, Picture, Reading};
use serde_json::json;

use crate::describe::one_line;
use crate::{marks, picture_file};

pub(crate) struct Options {
    pub(crate) json: bool,
    /// The folder for the marked pictures.
    pub(crate) mark: Option<PathBuf>,
    pub(crate) lang: Language,
}

pub(crate) fn run(
    files: &[PathBuf],
    catalogue: Option<&Catalogue>,
    options: &Options,
) -> anyhow::Result<Status> {
    let mut all_read = true;
    for (number, path) in (1..).zip(files) {
        // Two folders may each hold a `shot.png`, so the number keeps their marked copies apart.
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let marked = options.mark.as_ref().map(|folder| folder.join(format!("{number}-{name}.marked.png")));
        let reading = read_file(path, marked.as_deref())?;
        all_read &= reading.is_some();

        let chests = match (catalogue, &reading) {
            (Some(catalogue), Some(reading)) => Some(starting_with(catalogue, &reading.pins)),
            _ => None,
        };
        if options.json {
            print_json(reading.as_ref(), &chests.unwrap_or_default());
        } else if let Some(reading) = &reading {
            print_lock(path, reading)?;
            if let Some(chests) = chests {
                print_chests(&chests, options.lang);
            }
        }
    }
    Ok(Status::failed_if(!all_read))
}

/// Says why, where there is no reading. Only a marked picture that can't be written is an error.
fn read_file(path: &Path, marked: Option<&Path>) -> anyhow::Result<Option<Reading>> {
    let file = match picture_file::open(path) {
        Ok(file) => file,
        Err(error) => {
            note!("{error:#}");
            return Ok(None);
        }
    };

    let look = lock_vision::read(Picture::new(&file.image, file.image.width() as usize));
    match look.reading {
        Ok(_) => {}
        Err(_) if file.seems_cut_short => {
            note!(
                "{}: the file is damaged (it is cut short); copy it or take the picture again",
                path.display()
            );
        }
        Err(doubt) => note!("{}: not sure: {doubt}; {}", path.display(), remedy(doubt)),
    }

    if let Some(marked) = marked {
        marks::write(marked, file.image, &look)?;
        note!("Wrote {}", marked.display());
    }
    Ok(look.reading.ok())
}

fn remedy(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Black => "set the game to borderless window, and take another",
        Doubt::NoLock => "take one that shows all the plates, upright, sharp and large",
        Doubt::Cut => "take one with some room around the plates",
        Doubt::Sliding => "take one when the plates are at rest",
        Doubt::Unclear | Doubt::HiddenPlate { .. } => "take a sharp one, with nothing in front of the holes",
        Doubt::UpsideDown => "turn the picture",
        Doubt::SeveralLocks => "crop the picture to one",
    }
}

fn starting_with<'a>(catalogue: &'a Catalogue, pins: &[u8]) -> Vec<&'a Chest> {
    let pins: Vec<u16> = pins.iter().map(|&pin| pin.into()).collect();
    let starts_so = |lock: &Lock| lock.holes() == 7 && lock.pins() == pins;
    catalogue
        .chests()
        .iter()
        .chain(catalogue.earlier())
        .filter(|chest| starts_so(chest.first().lock()))
        .collect()
}

fn print_json(reading: Option<&Reading>, chests: &[&Chest]) {
    let mut game_ids: Vec<&String> = chests.iter().flat_map(|chest| chest.game_ids()).collect();
    game_ids.sort();
    game_ids.dedup();

    let pins = reading.map(|reading| &reading.pins);
    let selected = reading.and_then(|reading| reading.selected);
    say!("{}", json!({ "pins": pins, "selected": selected, "chests": game_ids }));
}

fn print_lock(path: &Path, reading: &Reading) -> anyhow::Result<()> {
    let digits: String = reading.pins.iter().map(u8::to_string).collect();
    let selected = match reading.selected {
        Some(plate) => format!("plate {plate} is selected"),
        None => "no plate is clearly selected".to_owned(),
    };
    say!(Strong: "{}: pins {digits}, counted from 0; {selected}", path.display());
    draw_lock(&digits.parse()?);
    Ok(())
}

fn print_chests(chests: &[&Chest], language: Language) {
    for chest in chests {
        say!("  {}  ({})", one_line(chest.title(language)), one_line(chest.id()));
    }
    if chests.is_empty() {
        say!("  No known chest starts so. If you have moved a plate, press R and take another picture.");
    }
}
