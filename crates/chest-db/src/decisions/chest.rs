use chest_model::{Entry, TextField};
use chest_text::Texts;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// What has been decided of a chest's texts. A field that is not here still follows the chest's entries.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a chest's texts")]
pub struct ChestTexts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desc: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub img: Option<Vec<Value>>,
    /// The other names of entries that it no longer has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub sources: IndexMap<String, String>,
    /// Fingerprints of its entries' texts that a verdict has shown and passed over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<String>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl ChestTexts {
    pub(crate) fn texts_mut(&mut self, field: TextField) -> &mut Option<Texts> {
        if field == TextField::Name { &mut self.name } else { &mut self.desc }
    }

    pub(crate) fn lay_over(&self, face: &mut Entry) {
        for (field, texts) in [(TextField::Name, &self.name), (TextField::Desc, &self.desc)] {
            let Some(texts) = texts else { continue };
            for code in face.texts(field).clone().keys() {
                face.set_text(field, code, "", None);
            }
            for (code, text) in texts {
                face.set_text(field, code, text, self.sources.get(&field.place(code)).map(String::as_str));
            }
        }
        self.tags.iter().for_each(|tags| face.tags.clone_from(tags));
        self.img.iter().for_each(|img| face.img.clone_from(img));
    }
}
