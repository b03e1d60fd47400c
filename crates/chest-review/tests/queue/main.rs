//! The queue and its verdicts, with text in and text out.
#![cfg(test)]

mod chests;
mod desk;
mod edits;
mod ini_changes;
mod model;
mod submissions;
mod tags;
mod unknown_fields;
