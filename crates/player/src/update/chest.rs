use super::turn::Turn;
use crate::event::Event;
use crate::state::{ChestPage, typed_name};

pub(super) fn update(page: &mut ChestPage, event: &Event, turn: &mut Turn<'_>) {
    match event {
        Event::Name(name) => page.name = typed_name(name),
        Event::Opened(is_opened) => {
            if let Some(chest) = turn.env.chest(&page.id) {
                turn.profile.progress.mark(chest, *is_opened);
            }
        }
        _ => {}
    }
}
