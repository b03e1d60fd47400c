//! The pages in real browsers.

mod player;
mod review;
mod site;
mod staging;
