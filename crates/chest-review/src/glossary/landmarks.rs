//! The places that a player knows. The glossary says which of the game's spots they are, and what they are called.

use chest_model::Landmark;
use chest_text::Language;

use super::term::Term;
use super::{Glossary, Scope};

impl Glossary {
    pub fn landmark_spots(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().filter_map(Term::spot)
    }

    /// `landmark` with the glossary's name in each of `languages`. One that the glossary lacks keeps its own.
    pub(crate) fn describe_landmark(&self, landmark: &Landmark, languages: &[Language]) -> Landmark {
        let mut described = landmark.clone();
        for &language in languages {
            if let Some(name) = self.lookup(Scope::Everything, &landmark.id, language) {
                described.name.insert(language.into(), name.to_owned());
            }
        }
        described
    }
}
