//! Reads a lock from a picture: pixels in; the pins and the selected plate out, or a [`Doubt`].
//!
//! The tops of the plates lie in one plane, and a plate at rest has moved by whole holes. So all of a lock's
//! holes lie on one *lattice*, with a *row* for each plate and the pins in one *column*. A crop, a window or a
//! photo of the screen changes only the homography from that lattice to the picture. The distance from one
//! hole to the next is the *pitch*.
//!
//! | Stage | Finds |
//! |---|---|
//! | `grey` | The picture in grey, at halving sizes |
//! | `spots` | Dark spots in a lighter ring, of the size that holes of some pitch have |
//! | `seeds` | Three spots in a line, with another three where the next plate would be |
//! | `lattice` | Every spot that fits with a seed, and their homography |
//! | `surface` | Tones and colours, at places of the lattice |
//! | `layout` | The plates, the column of pins, and how each plate stands |
//! | `rows` | That each plate is at rest and plainly seen |
//! | `ends` | That the first and last rows are the lock's first and last plates |
//! | `selected` | The blue plate |
//!
//! For a video, [`Follower`] narrows where to look, and [`Steady`] says when a reading is news.
//!
//! The stages up to `layout` only propose, and may be wrong. Those after it measure the picture afresh, and
//! refuse whatever is not plainly a whole lock at rest. They compare tones only with others nearby.

mod doubt;
mod ends;
mod follower;
mod geometry;
mod grey;
mod homography;
mod lattice;
mod layout;
mod nearby;
mod picture;
mod rows;
mod search;
mod seeds;
mod selected;
mod spots;
mod steady;
mod surface;

pub use doubt::Doubt;
pub use follower::Follower;
pub use geometry::{Point, Region};
pub use picture::Picture;
pub use search::{Found, Look, Reading, read};
pub use steady::{Before, News, Steady};
