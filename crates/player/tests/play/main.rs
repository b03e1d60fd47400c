//! The player, used as a person would: by tapping what its pages show. Pins count from 1, as they do there.
#![cfg(test)]

mod device;
mod entering;
mod finding;
mod following;
mod guide;
mod pages;
mod wizard;
mod world;
