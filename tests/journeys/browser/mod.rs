//! The pages in real browsers.

mod drafts;
mod offline;
mod player;
mod review;
mod seeing;
mod site;
mod staging;
