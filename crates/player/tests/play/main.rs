//! The player, used as a person would: by tapping what its pages show. Pins count from 1, as they do there.
#![cfg(test)]

mod device;
mod entering;
mod finding;
mod following;
mod game;
mod guide;
mod mishaps;
mod pages;
mod patched;
mod person;
mod real_data;
mod recovering;
mod returning;
mod tab;
mod watching;
mod wizard;
mod world;
