//! The chests' own pictures. The service worker does not list them, so each is loaded only with its chest's page.

use chest_cli::note;
use chest_model::{Catalogue, Database, stored_picture};
use chest_store::{Paths, read_picture};
use chest_text::printable;

use crate::contents::Files;

/// Those that a chest names. One that was uploaded and taken off again is not published.
pub(crate) fn of(database: &Database, paths: &Paths) -> anyhow::Result<Files> {
    let catalogue = Catalogue::of(database);
    let mut files = Files::new();
    for chest in catalogue.chests().iter().chain(catalogue.unused()) {
        let id = printable(chest.id());
        for img in chest.about().img.iter().filter_map(|img| img.as_str()) {
            let Some(file) = stored_picture(img) else {
                if !img.contains("://") {
                    let img = printable(img);
                    note!(Warning: "warning: {id} names the file {img}, which is not shown; upload it in review-db");
                }
                continue;
            };
            match read_picture(paths, file)? {
                Some(jpeg) => _ = files.insert(format!("pictures/{file}"), jpeg),
                None => {
                    note!(Warning: "warning: {id} names {img}, which is missing; commit it, or upload it again")
                }
            }
        }
    }
    Ok(files)
}
