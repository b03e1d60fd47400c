//! The pictures under `db/pictures/`. Each is named by its contents, so two branches never give one name to two.

use chest_model::{PICTURES_FOLDER, stored_picture};
use chest_text::fingerprint;

use crate::{Paths, StoreError, files};

/// Many times what an upload is shrunk to.
const MAX_PICTURE_BYTES: u64 = 8 << 20;

/// Gives what `img` is to have for it.
pub fn save_picture(paths: &Paths, jpeg: &[u8]) -> Result<String, StoreError> {
    let one_char_a_byte: String = jpeg.iter().copied().map(char::from).collect();
    let img = format!("{PICTURES_FOLDER}{}.jpg", fingerprint([one_char_a_byte]));
    files::write(&paths.root.join(&img), jpeg)?;
    Ok(img)
}

/// `None` if there is no such file, or `file` is no name that an upload gives.
pub fn read_picture(paths: &Paths, file: &str) -> Result<Option<Vec<u8>>, StoreError> {
    let img = format!("{PICTURES_FOLDER}{file}");
    match stored_picture(&img) {
        Some(_) => files::read_optional(&paths.root.join(&img), MAX_PICTURE_BYTES),
        None => Ok(None),
    }
}

/// The decoder fills in what a JPEG lacks, and gives no error. A whole one has the marker that ends a picture after the
/// last that starts a scan.
pub fn is_cut_off_jpeg(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    bytes.starts_with(&[0xff, 0xd8]) && last(0xda) > last(0xd9)
}
