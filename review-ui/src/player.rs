//! Mounts the player: the same pages as the static site, on the database as a build would give it now.

use std::sync::{Arc, LazyLock};

use axum::extract::{OriginalUri, Path};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::CookieJar;
use player::{Event, Host, Player, Profile, Request, Resources};

use crate::app::App;
use crate::preferences::{Preferences, cookie};
use crate::visit::{Answer, Visit};

static RESOURCES: LazyLock<Arc<Resources>> = LazyLock::new(Arc::default);

pub(crate) fn routes() -> Router<Arc<App>> {
    let pages = ["/solve", "/locks", "/lock", "/loot", "/map", "/progress"];
    (pages.into_iter().fold(Router::new(), |router, path| router.route(path, get(page))))
        .route("/static/player/{name}", get(asset))
        .route("/api/play", post(play))
}

/// The solver is of use with no database at all.
fn player(visit: &Visit) -> Player {
    Player::new(visit.catalogue().unwrap_or_default(), Host::Review, RESOURCES.clone())
}

/// The language and the theme are the cookies', which the maintainer's pages share.
fn prefer(profile: &mut Profile, headers: &HeaderMap) {
    let Preferences { lang, theme } = Preferences::of(headers);
    (profile.language, profile.theme) = (Some(lang), theme);
}

async fn page(visit: Visit, OriginalUri(uri): OriginalUri, headers: HeaderMap) -> Response {
    let is_solver = uri.path() == "/solve";
    let show = move |visit: &Visit| -> Answer {
        if !is_solver {
            visit.catalogue()?;
        }
        let mut request = Request::open(uri.path_and_query().map_or("", |whole| &whole.as_str()[1..]));
        prefer(&mut request.profile, &headers);
        let document = player(visit).document(request);
        Ok(document.map(Html).map_err(|missing| (StatusCode::NOT_FOUND, Html(missing))).into_response())
    };
    if is_solver { visit.solve(show).await } else { visit.run(show).await }
}

async fn play(visit: Visit, headers: HeaderMap, Json(mut request): Json<Request>) -> Response {
    let respond = move |visit: &Visit| -> Answer {
        prefer(&mut request.profile, &headers);
        let chosen = match request.event {
            Event::Language(language) => CookieJar::new().add(cookie("lang", language)),
            Event::Theme(theme) => CookieJar::new().add(cookie("theme", theme)),
            _ => CookieJar::new(),
        };
        Ok((chosen, Json(player(visit).respond(request))).into_response())
    };
    visit.solve(respond).await
}

async fn asset(visit: Visit, Path(name): Path<String>) -> Response {
    let find = move |visit: &Visit| -> Answer {
        let found =
            player::assets(&visit.catalogue().unwrap_or_default()).into_iter().find(|it| it.name == name);
        let typed = found.map(|asset| ([(CONTENT_TYPE, player::media_type(asset.name))], asset.bytes));
        Ok(typed.ok_or(StatusCode::NOT_FOUND).into_response())
    };
    visit.run(find).await
}
