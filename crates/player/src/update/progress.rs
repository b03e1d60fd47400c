use super::turn::Turn;
use crate::event::Event;
use crate::state::Notice;

pub(super) fn update(event: &Event, turn: &mut Turn<'_>) {
    match event {
        Event::Export => turn.download = serde_json::to_string(&turn.profile.progress).ok(),
        Event::Import(text) => match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(progress) => {
                turn.profile.progress.take_in(progress);
                turn.notice = Some(Notice::Imported);
            }
            Err(_) => turn.notice = Some(Notice::ImportFailed),
        },
        Event::Forget => {
            turn.profile.progress = Default::default();
            turn.profile.unfinished = None;
        }
        _ => {}
    }
}
