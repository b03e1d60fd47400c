//! The queue and its verdicts, with text in and text out.
#![cfg(test)]

mod chests;
mod desk;
mod edits;
mod game;
mod glossary;
mod ini_changes;
mod merging;
mod model;
mod patch_merges;
mod patch_model;
mod patches;
mod replay;
mod staging;
mod submissions;
mod tags;
mod text_checks;
mod uml;
mod unknown_fields;
mod world;
