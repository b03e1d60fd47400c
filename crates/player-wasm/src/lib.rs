//! The player for a browser's Worker: JSON in and JSON out, through one buffer.
//!
//! The script calls [`input`], writes its text there, and calls [`start`] or [`respond`]. That is little enough to need
//! no binding generator, and so no tool but the compiler.
#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe; there is no unsafe block")]

use std::cell::RefCell;

use player::{Bundle, Player};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Makes room for `length` bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    output()
}

/// Where the reply is.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// Takes the input as the site's [`Bundle`], in place of any before it. False if it is none.
#[unsafe(no_mangle)]
pub extern "C" fn start() -> bool {
    let Ok(bundle) = serde_json::from_slice::<Bundle>(&BUFFER.take()) else { return false };
    PLAYER.set(Some(bundle.into_player()));
    true
}

/// Takes the input as a [`player::Request`], and gives the length of the reply: 0 if it is none.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    let Ok(request) = serde_json::from_slice(&BUFFER.take()) else { return 0 };
    let reply = PLAYER.with_borrow(|player| player.as_ref().map(|player| player.respond(request)));
    let Some(reply) = reply else { return 0 };

    BUFFER.set(serde_json::to_vec(&reply).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
