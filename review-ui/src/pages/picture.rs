//! Uploading a chest's picture, and serving those that were uploaded.

use std::sync::Arc;

use axum::Router;
use axum::extract::multipart::MultipartRejection;
use axum::extract::{DefaultBodyLimit, Multipart};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use chest_db::Patch;
use chest_review::verdict;

use super::{entry, go_to};
use crate::app::App;
use crate::failure::Failure;
use crate::shrink::{MAX_UPLOAD_BYTES, shrink};
use crate::visit::{Answer, Visit, address};

pub(crate) fn routes() -> Router<Arc<App>> {
    let upload = post(receive).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES));
    Router::new()
        .route("/entry/picture", upload.get(Redirect::to("/locks")))
        .route("/pictures/{file}", get(|visit: Visit| visit.run(serve)))
}

async fn receive(visit: Visit, form: Result<Multipart, MultipartRejection>) -> Response {
    let uploaded = uploaded_file(form).await;
    visit.run(move |visit| add_to_chest(visit, &uploaded?)).await
}

async fn uploaded_file(form: Result<Multipart, MultipartRejection>) -> Result<Vec<u8>, Failure> {
    let Ok(mut form) = form else { return Err(Failure::NoPicture) };
    let bytes = match form.next_field().await {
        Ok(Some(field)) => field.bytes().await,
        Ok(None) => return Err(Failure::NoPicture),
        Err(error) => Err(error),
    };
    match bytes {
        Ok(bytes) => Ok(bytes.into()),
        Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Failure::PictureTooLarge),
        Err(_) => Err(Failure::NoPicture),
    }
}

/// The file is written before the verdict that names it. It stays after an undo, for the history to point to.
fn add_to_chest(visit: &Visit, uploaded: &[u8]) -> Answer {
    let jpeg = shrink(uploaded).map_err(|error| match error {
        image::ImageError::Limits(_) => Failure::PictureTooLarge,
        _ => Failure::NoPicture,
    })?;

    let mut id = String::new();
    let notice = visit.commit(|state| {
        let shown = entry::find(visit, state).ok_or(Failure::CHANGED)?;
        id.clone_from(&shown.entry.id);
        let mut img = shown.entry.img.clone();
        let stored = chest_store::save_picture(&visit.store().paths, &jpeg)?.into();
        if !img.contains(&stored) {
            img.push(stored);
        }
        Ok(verdict::patch(&state.build, &shown.target, &Patch { img: Some(img), ..Patch::default() })?)
    })?;
    go_to(&address("/entry", [("id", &*id), ("notice", notice.name())]))
}

fn serve(visit: &Visit) -> Answer {
    let jpeg =
        chest_store::read_picture(&visit.store().paths, visit.last_of_path())?.ok_or(Failure::NotFound)?;
    Ok(([(header::CONTENT_TYPE, "image/jpeg")], jpeg).into_response())
}
