//! The picture that is saved with an entry's form, and serving those that were saved.

use axum::body::Bytes;
use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use chest_model::Entry;
use chest_review::form::{Field, Typed};
use chest_review::verdict::VerdictError;

use crate::failure::Failure;
use crate::posted::{MAX_REQUEST_BYTES, SheetForm};
use crate::shrink::shrink;
use crate::visit::{Answer, Visit};

/// The form's texts, and the file that was chosen in it, if any was.
pub(crate) async fn read_form(mut parts: Multipart) -> Result<(SheetForm, Option<Bytes>), Failure> {
    let explain = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::PictureTooLarge,
        _ => VerdictError::NotApplicable.into(),
    };
    let (mut texts, mut text_bytes, mut picture) = (serde_json::Map::new(), 0, None);
    while let Some(part) = parts.next_field().await.map_err(explain)? {
        let name = part.name().unwrap_or_default().to_owned();
        if name != "picture" {
            let text = part.text().await.map_err(explain)?;
            text_bytes += name.len() + text.len();
            texts.insert(name, text.into());
        } else if part.file_name().is_some_and(|file_name| !file_name.is_empty()) {
            picture = Some(part.bytes().await.map_err(explain)?);
        }
    }
    if text_bytes > MAX_REQUEST_BYTES {
        return Err(Failure::TooLarge(MAX_REQUEST_BYTES));
    }
    let form = serde_json::from_value(texts.into()).map_err(|_| VerdictError::NotApplicable)?;
    Ok((form, picture))
}

/// Keeps the picture, and adds its line to the form as if that had been typed. So it is saved, or shown again, with the rest.
///
/// The file stays after an undo, for the history to point to.
pub(super) fn add_to(
    typed: &mut Typed,
    visit: &Visit,
    present: &Entry,
    uploaded: &[u8],
) -> Result<(), Failure> {
    if chest_store::is_cut_off_jpeg(uploaded) {
        return Err(Failure::NoPicture);
    }
    let jpeg = shrink(uploaded).map_err(|error| match error {
        image::ImageError::Limits(_) => Failure::PictureTooLarge,
        _ => Failure::NoPicture,
    })?;

    // Unless the list was edited, it is the present one that is added to, so another tab's picture stays.
    let lines = typed.value(&Field::Pictures, present);
    if lines == Field::Pictures.read(present) {
        typed.was.insert(Field::Pictures, lines.clone());
    }
    let line = chest_store::save_picture(&visit.store().paths, &jpeg)?;
    typed.now.insert(Field::Pictures, format!("{lines}\n{line}"));
    Ok(())
}

pub(crate) fn serve(visit: &Visit) -> Answer {
    let jpeg =
        chest_store::read_picture(&visit.store().paths, visit.last_of_path())?.ok_or(Failure::NotFound)?;
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], jpeg).into_response())
}
