//! The pages in real Chromium.

mod review;
mod solver;
