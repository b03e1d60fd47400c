//! The parts that pages are made of.

pub(crate) mod diff;
pub(crate) mod lock;
pub(crate) mod pager;
pub(crate) mod sheet;
