//! The pages in real browsers.

mod drafts;
mod player;
mod review;
mod site;
mod staging;
