//! Comparing what is typed in a page's filter with what it lists.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Without case or accents: a maintainer's keyboard has the letters of only some of the database's languages.
pub(crate) fn plain(text: &str) -> String {
    chest_text::fold(text).nfd().filter(|&c| !is_combining_mark(c)).collect::<String>().replace('ł', "l")
}
