//! The pictures that the maintainer has uploaded, as `img` names them.

/// Where they are kept, from the root.
pub const PICTURES_FOLDER: &str = "db/pictures/";

/// The name of the file that `img` stands for, if that is an uploaded picture. Any other path is none: it could lead
/// out of the folder, or to a file that still has its metadata.
pub fn stored_picture(img: &str) -> Option<&str> {
    let file = img.strip_prefix(PICTURES_FOLDER)?;
    let hash = file.strip_suffix(".jpg")?;
    (hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(file)
}

#[cfg(test)]
mod tests {
    use super::stored_picture;

    #[test]
    fn only_a_name_that_an_upload_gives_is_a_stored_picture() {
        assert_eq!(stored_picture("db/pictures/0123456789abcdef.jpg"), Some("0123456789abcdef.jpg"));
        for other in ["db/pictures/../../../secret.jpg", "db/pictures/holiday.jpg", "0123456789abcdef.jpg"] {
            assert_eq!(stored_picture(other), None, "{other}");
        }
    }
}
