use std::sync::Arc;

use chest_text::{Language, Texts};
use indexmap::IndexMap;
use lock_key::{GAME_HOLES, Key, Lock, LockError, plate_letter};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use strum::{Display, VariantArray};

use crate::Skill;
use crate::json::{or_empty, unique};

/// One puzzle, with the texts of the chest or door that it is on.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub id: String,
    pub name: Texts,
    pub desc: Texts,
    pub tags: Vec<String>,
    pub img: Vec<Value>,
    pub in_game: Option<InGame>,
    /// Where a text that came from outside was taken from, by its place, such as `desc.en`.
    pub sources: IndexMap<String, String>,
    /// Fields that we don't know.
    pub extra: Map<String, Value>,
    lock: Lock,
    /// The rules as a file had them, if that is a well-formed spelling other than ours.
    spelling: Option<String>,
    /// The fields of `inGame` that we don't know.
    label_extra: Map<String, Value>,
}

/// The game's locks that an entry is, and for whom.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct InGame {
    pub ids: Vec<String>,
    pub skill: Skill,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TextField {
    Name,
    Desc,
}

impl TextField {
    pub const ALL: [Self; 2] = *Self::VARIANTS.as_array().unwrap();

    /// Names one text of an entry, as in `desc.en`.
    pub fn place(self, code: &str) -> String {
        format!("{self}.{code}")
    }
}

impl Entry {
    /// An entry with no texts. Its lock should be [standard](Lock::is_standard): files hold no other kind.
    pub fn new(id: String, lock: Lock) -> Self {
        Self {
            id,
            name: Texts::new(),
            desc: Texts::new(),
            tags: Vec::new(),
            img: Vec::new(),
            in_game: None,
            sources: IndexMap::new(),
            extra: Map::new(),
            lock,
            spelling: None,
            label_extra: Map::new(),
        }
    }

    pub fn lock(&self) -> &Lock {
        &self.lock
    }

    pub fn key(&self) -> &Key {
        self.lock.key()
    }

    pub fn rules(&self) -> String {
        self.spelling.clone().unwrap_or_else(|| self.lock.rules())
    }

    /// This entry on another lock, which the game's label no longer fits.
    pub fn with_lock(&self, lock: &Lock) -> Self {
        if *lock == self.lock {
            return self.clone();
        }
        Self { lock: lock.clone(), spelling: None, in_game: None, ..self.clone() }
    }

    pub fn has_unknown_fields(&self) -> bool {
        !self.extra.is_empty() || !self.label_extra.is_empty()
    }

    /// Takes the fields that we don't know from `other`, where this has none of the same name.
    pub fn keep_unknown_fields(&mut self, other: &Self) {
        for (own, others) in [(&mut self.extra, &other.extra), (&mut self.label_extra, &other.label_extra)] {
            for (name, value) in others {
                own.entry(name).or_insert_with(|| value.clone());
            }
        }
    }

    pub fn texts(&self, field: TextField) -> &Texts {
        if field == TextField::Name { &self.name } else { &self.desc }
    }

    pub fn texts_mut(&mut self, field: TextField) -> &mut Texts {
        if field == TextField::Name { &mut self.name } else { &mut self.desc }
    }

    /// A text, unless it is missing or blank.
    pub fn text(&self, field: TextField, code: &str) -> Option<&str> {
        self.texts(field).get(code).map(String::as_str).filter(|text| !text.trim().is_empty())
    }

    /// Every text that is not blank, with its field and language.
    pub fn all_texts(&self) -> impl Iterator<Item = (TextField, &str, &str)> {
        let of = move |field| {
            self.texts(field).iter().map(move |(code, text)| (field, code.as_str(), text.as_str()))
        };
        TextField::ALL.into_iter().flat_map(of).filter(|(.., text)| !text.trim().is_empty())
    }

    /// Sets a text along with its source. An empty one is removed.
    pub fn set_text(&mut self, field: TextField, code: &str, text: &str, source: Option<&str>) {
        match source {
            Some(source) if !text.is_empty() => self.sources.insert(field.place(code), source.to_owned()),
            _ => self.sources.shift_remove(&field.place(code)),
        };
        match text {
            "" => self.texts_mut(field).shift_remove(code),
            _ => self.texts_mut(field).insert(code.to_owned(), text.to_owned()),
        };
    }

    pub fn source(&self, field: TextField, code: &str) -> Option<&str> {
        self.sources.get(&field.place(code)).map(String::as_str)
    }

    /// The name to show a reader of `language`, or else the id.
    pub fn title(&self, language: Language) -> &str {
        language.pick(&self.name).unwrap_or(&self.id)
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("name", &self.name)?;
        if !self.desc.is_empty() {
            map.serialize_entry("desc", &self.desc)?;
        }
        map.serialize_entry("rules", &self.rules())?;
        map.serialize_entry("pos", self.lock.pins())?;
        map.serialize_entry("tags", &self.tags)?;
        map.serialize_entry("img", &self.img)?;
        match self.in_game.clone() {
            Some(known) => {
                map.serialize_entry("inGame", &Label { known, extra: self.label_extra.clone() })?
            }
            None if self.label_extra.is_empty() => {}
            None => map.serialize_entry("wasInGame", &self.label_extra)?,
        }
        if !self.sources.is_empty() {
            map.serialize_entry("sources", &self.sources)?;
        }
        for (name, value) in &self.extra {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

/// An entry as a file has it. One whose lock is not valid is still kept, and written back.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Stored {
    Valid(Arc<Entry>),
    Invalid(Arc<BadEntry>),
}

#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{}: {error}", written.id)]
#[serde(transparent)]
pub struct BadEntry {
    written: Written,
    #[serde(skip)]
    pub error: LockError,
}

impl Stored {
    pub fn valid(&self) -> Option<&Arc<Entry>> {
        match self {
            Self::Valid(entry) => Some(entry),
            Self::Invalid(_) => None,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Valid(entry) => &entry.id,
            Self::Invalid(bad) => &bad.written.id,
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an entry")]
struct Written {
    id: String,
    #[serde(default, deserialize_with = "unique")]
    name: Texts,
    #[serde(default, deserialize_with = "unique", skip_serializing_if = "Texts::is_empty")]
    desc: Texts,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<usize>,
    rules: String,
    pos: Vec<i64>,
    #[serde(default, deserialize_with = "or_empty")]
    tags: Vec<String>,
    #[serde(default, deserialize_with = "or_empty")]
    img: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_game: Option<Label>,
    /// The unknown fields of a label that a correction took away.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    was_in_game: Map<String, Value>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    sources: IndexMap<String, String>,
    #[serde(flatten)]
    extra: Map<String, Value>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Label {
    #[serde(flatten)]
    known: InGame,
    #[serde(flatten)]
    extra: Map<String, Value>,
}

impl Written {
    fn lock(&self) -> Result<Lock, LockError> {
        if let Some(cells) = self.cells.filter(|&cells| cells != self.pos.len()) {
            return Err(LockError::CellCount { cells: cells.to_string(), pins: self.pos.len() });
        }
        let narrow = |(plate, &pin): (usize, &i64)| {
            let (plate, last) = (plate_letter(plate), GAME_HOLES - 1);
            u16::try_from(pin).map_err(|_| LockError::PinOutOfRange { plate, pin, first: 0, last })
        };
        Lock::from_rules(self.pos.iter().enumerate().map(narrow).collect::<Result<_, _>>()?, &self.rules)
    }
}

/// Whether any app can read `rules`: they have nothing of what our parser forgives.
fn is_well_formed(rules: &str, lock: &Lock) -> bool {
    let is_link = |link: &[u8]| matches!(link, [b'A'..=b'H', b'+' | b'-']);
    let has_no_repeat = rules.matches(['+', '-']).count() == lock.links().len();
    has_no_repeat
        && rules.split(';').all(|group| match group.as_bytes() {
            [b'A'..=b'H', b':', links @ ..] => links.split(|&byte| byte == b',').all(is_link),
            _ => false,
        })
}

impl<'de> Deserialize<'de> for Stored {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Written::deserialize(deserializer)?;
        let lock = match written.lock() {
            Ok(lock) => lock,
            Err(error) => return Ok(Self::Invalid(Arc::new(BadEntry { written, error }))),
        };
        let Written { id, name, desc, rules, tags, img, in_game, was_in_game, sources, extra, .. } = written;
        let (in_game, label_extra) =
            in_game.map_or((None, was_in_game), |label| (Some(label.known), label.extra));
        let spelling = (rules != lock.rules() && is_well_formed(&rules, &lock)).then_some(rules);
        Ok(Self::Valid(Arc::new(Entry {
            id,
            name,
            desc,
            tags,
            img,
            in_game,
            sources,
            extra,
            lock,
            spelling,
            label_extra,
        })))
    }
}
