//! The reader on locks that are drawn here, and on the real pictures.

mod drawn;
mod real_data;
