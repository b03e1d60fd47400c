//! Icons are drawn, because a font may lack any symbol.

use askama::filters::Safe;

use super::markup::Html;

pub(super) fn icon(name: &str) -> Html {
    let path = match name {
        "left" => "M20 12H4m7-7-7 7 7 7",
        "right" => "M4 12h16m-7-7 7 7-7 7",
        "up" => "M12 20V4m-7 7 7-7 7 7",
        "down" => "M12 4v16m-7-7 7 7 7-7",
        "back" => "m15 5-7 7 7 7",
        "next" => "m9 5 7 7-7 7",
        "play" => "M7 4v16l13-8z",
        "pause" => "M8 5v14m8-14v14",
        "check" => "m4 13 5 5L20 6",
        "search" => "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 6 6",
        "map" => "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
        "progress" => "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zm0-8h7m4 0h7m-11-2h4v5h-4z",
        "menu" => "M4 6h16M4 12h16M4 18h16",
        "copy" => "M9 9h11v11H9zM5 15H4V4h11v1",
        "link" => "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
        "share" => "M12 15V3M8 7l4-4 4 4M6 11H4v10h16V11h-2",
        "key" => "M11 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0m-1-3L20 3m-3 3 3 3",
        "again" => "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
        "keyboard" => "M2 6h20v12H2zm4 4h0m4 0h0m4 0h0m4 0h0M8 14h8",
        "controller" => "M7 6h10c3 0 5 7 5 10s-4 3-6-1H8c-2 4-6 4-6 1S4 6 7 6zm-1 5h4M8 9v4m8-3h0m1 2h0",
        "plus" => "M12 5v14M5 12h14",
        "minus" => "M5 12h14",
        _ => "M12 3a4 4 0 0 0-2 7.5L8 21h8l-2-10.5A4 4 0 0 0 12 3z",
    };
    Safe(format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#))
}
