//! Typed notes and findings in a reader's words.

use chest_db::{EntryChange, Origin};
use chest_review::{Difference, Flag, Item, Mistake, Note, Pick, Role};
use lock_key::{Link, plate_letter};

use crate::labels::label;
use crate::words::Words;

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

fn counted_tags(tags: &[(String, usize)]) -> String {
    joined(tags.iter().map(|(tag, uses)| format!("“{tag}” ×{uses}")), ", ")
}

impl Words {
    pub(crate) fn note(self, item: &Item) -> String {
        let note = match &item.note {
            Note::Duplicates(count) => self.count("note-dedup", count),
            Note::Orphan { decisions, nearest } => {
                let decisions = joined(decisions.iter().map(|kind| self.of("orphaned", kind.name())), ", ");
                let note = self.with("note-orphan", [("decisions", decisions.into())]);
                match nearest {
                    Some(mistake) => format!(
                        "{note} {}",
                        self.with("note-nearest", [("cause", self.mistake(mistake).into())])
                    ),
                    None => note,
                }
            }
            Note::Changed => self.get("note-changed"),
            Note::Unsolvable => self.get("note-unsolvable"),
            Note::Enrich(places) => self.with(
                "note-enrich",
                [("places", joined(places.iter().map(|place| label(self, place)), ", ").into())],
            ),
            Note::Conflict(side) => {
                let side = side.map_or("unknown", Into::into);
                format!("{} {}", self.get("note-conflict"), self.of("side", side))
            }
            Note::Add => self.get("note-add"),
            Note::Game { id, is_new } => {
                self.with(if *is_new { "note-game-new" } else { "note-game-changed" }, [("id", id.into())])
            }
            Note::Fix { ids, skill, mistake } => self.fix_note(ids, *skill, mistake),
            Note::Unknown => self.get("note-unknown"),
            Note::Text(flags) => {
                let distinct: indexmap::IndexSet<String> = flags.iter().map(|flag| self.flag(flag)).collect();
                joined(distinct, " ")
            }
            Note::Spellings(tags) if tags[0].1 == 0 => self.with(
                "note-glossary-spelling",
                [("right", (&tags[0].0).into()), ("tags", counted_tags(&tags[1..]).into())],
            ),
            Note::Spellings(tags) => self.with("note-spellings", [("spellings", counted_tags(tags).into())]),
            Note::RegionTags { region, tags } => self.with(
                "note-region-tags",
                [("region", region.title(self.0).into()), ("tags", counted_tags(tags).into())],
            ),
            Note::Submitted { from, said, news } => self.submitted(from, said.as_deref(), news),
            Note::Baseline { records, overrides } => {
                self.with("note-baseline", [("records", records.into()), ("overrides", overrides.into())])
            }
            Note::Departed(None) => self.get("note-departed"),
            Note::Departed(Some(mistake)) => {
                format!("{} ({})", self.get("note-departed"), self.mistake(mistake))
            }
            Note::GameFacts { id } => self.with("note-game-facts", [("id", id.into())]),
            Note::Renamed { from, to, displaces } => self.with(
                if *displaces { "note-swapped" } else { "note-renamed" },
                [("from", from.into()), ("to", to.into())],
            ),
            Note::OtherObject { id } => self.with("note-other-object", [("id", id.into())]),
            Note::Retired { id } => self.with("note-retired", [("id", id.into())]),
            Note::Chest(trouble) => self.of("trouble", <&str>::from(trouble)),
            Note::Reworded { was, languages } => {
                let languages = languages.join(", ").to_uppercase();
                self.with("note-reworded", [("was", was.into()), ("languages", languages.into())])
            }
        };
        if item.is_from_sample() { format!("{note} {}", self.get("note-sample")) } else { note }
    }

    pub(crate) fn fix_note(self, ids: &[String], skill: chest_model::Skill, mistake: &Mistake) -> String {
        let (ids, cause) = (ids.join(", ").into(), self.mistake(mistake).into());
        self.with("note-fix", [("ids", ids), ("skill", skill.word(self.0).into()), ("cause", cause)])
    }

    fn mistake(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::Near(all) if all.is_empty() => self.get("mistake-none"),
            Mistake::Near(all) => {
                let differences = joined(all.iter().map(|&one| self.difference(one)), "; ");
                self.with("mistake-near", [("differences", differences.into())])
            }
            Mistake::Reversed => self.get("mistake-reversed"),
            Mistake::Shifted => self.get("mistake-shifted"),
            Mistake::OtherPins => self.get("mistake-other-pins"),
        }
    }

    fn difference(self, difference: Difference) -> String {
        match difference {
            Difference::Pin { plate, recorded, right } => {
                let plate = plate_letter(plate).to_string();
                self.with(
                    "difference-pin",
                    [("plate", plate.into()), ("recorded", recorded.into()), ("right", right.into())],
                )
            }
            Difference::Link { from, to, recorded, right } => {
                let link = |shift| lock_key::write_rules(&[Link { from, to, shift }]).into();
                match (recorded, right) {
                    (0, _) => self.with("difference-missing", [("link", link(right))]),
                    (_, 0) => self.with("difference-extra", [("link", link(recorded))]),
                    _ => self.with("difference-sign", [("recorded", link(recorded)), ("right", link(right))]),
                }
            }
        }
    }

    pub(crate) fn flag(self, flag: &Flag) -> String {
        let values = [("found", (&flag.found).into()), ("expected", (&flag.expected).into())];
        let text = self.with(&format!("check-{}", flag.check.name()), values);
        if flag.is_for_editing() { format!("{text} {}", self.get("check-for-editing")) } else { text }
    }

    pub(crate) fn role(self, role: Role) -> String {
        match role {
            Role::Ours(Origin::Ini { line }) => self.count("role-ini", line),
            Role::Ours(Origin::Override) => self.get("role-override"),
            Role::Ours(Origin::Addition) => self.get("role-addition"),
            Role::Ours(Origin::Derived) => self.get("role-derived"),
            Role::IniBefore => self.get("role-ini-before"),
            Role::IniNow => self.get("role-ini-now"),
            Role::Orphan => self.get("role-orphan"),
            Role::Catalogue { is_sample: false } => "unlockmyloot".to_owned(),
            Role::Catalogue { is_sample: true } => self.get("role-sample"),
            Role::Chest => self.get("role-chest"),
            Role::Submission { counted_from: None } => self.get("role-submission"),
            Role::Submission { counted_from: Some(first) } => {
                self.count("role-counted-from", usize::from(first))
            }
            Role::Game => self.get("role-game"),
            Role::GameBefore => self.get("role-game-before"),
        }
    }

    pub(crate) fn changes(self, changes: &[EntryChange]) -> String {
        let [added, removed, changed] = EntryChange::count(changes).map(Into::into);
        match changes {
            [] => self.get("rebuild-same"),
            _ => self.with("rebuild-counts", [("added", added), ("removed", removed), ("changed", changed)]),
        }
    }

    pub(crate) fn pick(self, pick: &Pick) -> String {
        match pick {
            Pick::Proposal => self.get("pick-move"),
            Pick::Keep => self.get("pick-keep"),
            Pick::Ours(number) => self.count("pick-ours", number),
            Pick::Theirs(number) => self.count("pick-theirs", number),
            Pick::CountedFrom(first) => self.count("pick-counted-from", usize::from(*first)),
            Pick::AsSent => self.get("pick-as-sent"),
            Pick::SameChest => self.get("pick-same-chest"),
            Pick::AnotherChest => self.get("pick-another-chest"),
            Pick::Both => self.get("pick-both"),
            Pick::Spelling(tag) => format!("“{tag}”"),
        }
    }
}
