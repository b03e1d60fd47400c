use super::turn::Turn;
use crate::event::Event;
use crate::state::Notice;

pub(super) fn update(event: &Event, turn: &mut Turn<'_>) {
    match event {
        Event::Export => turn.download = Some(turn.profile.progress.export()),
        Event::Import(text) => {
            let is_progress = import(text, turn);
            if !is_progress {
                turn.notice = Some(Notice::ImportFailed);
            }
        }
        Event::Forget => {
            turn.profile.progress = Default::default();
            turn.profile.unfinished = None;
            turn.profile.left_earlier.clear();
        }
        _ => {}
    }
}

/// Adds exported progress to this device's. False if the text is none.
pub(super) fn import(text: &str, turn: &mut Turn<'_>) -> bool {
    let Ok(progress) = serde_json::from_str(text.trim_start_matches('\u{feff}')) else { return false };
    turn.profile.progress.take_in(progress);
    turn.notice = Some(Notice::Imported);
    true
}
