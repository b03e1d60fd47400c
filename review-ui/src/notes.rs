//! Typed notes, findings and failures in a reader's words.

use chest_db::json::JsonError;
use chest_db::{EntryChange, Finding, Origin, UndoError};
use chest_ini::{Cause, Rejection};
use chest_review::staging::Refusal;
use chest_review::verdict::VerdictError;
use chest_review::{Difference, Flag, Item, Mistake, Note, Pick, Role, Side};
use chest_store::{Paths, StoreError};
use chest_text::TextFault;
use lock_key::{Link, LockError, plate_letter};
use lock_solver::wizard::WizardError;
use lock_solver::{MAX_STATES, Solution, SolveError};

use crate::failure::Failure;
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
                let nearest = nearest
                    .iter()
                    .map(|mistake| self.with("note-nearest", [("cause", self.mistake(mistake).into())]));
                joined(
                    [self.with("note-orphan", [("decisions", decisions.into())])].into_iter().chain(nearest),
                    " ",
                )
            }
            Note::Changed => self.get("note-changed"),
            Note::Unsolvable => self.get("note-unsolvable"),
            Note::Enrich(places) => self.with(
                "note-enrich",
                [("places", joined(places.iter().map(|place| label(self, place)), ", ").into())],
            ),
            Note::Conflict(side) => {
                let side = match side {
                    Some(Side::Ours) => "ours",
                    Some(Side::Theirs) => "theirs",
                    Some(Side::Both) => "both",
                    Some(Side::Neither) => "neither",
                    None => "unknown",
                };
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
            Note::Departed(mistake) => {
                let how = mistake.iter().map(|mistake| format!("({})", self.mistake(mistake)));
                joined([self.get("note-departed")].into_iter().chain(how), " ")
            }
            Note::GameFacts { id } => self.with("note-game-facts", [("id", id.into())]),
            Note::Retired { id } => self.with("note-retired", [("id", id.into())]),
            Note::Chest(trouble) => self.of("trouble", <&str>::from(trouble)),
            Note::Reworded { was, languages } => {
                let languages = languages.join(", ").to_uppercase();
                self.with("note-reworded", [("was", was.into()), ("languages", languages.into())])
            }
        };
        if item.is_from_sample() { format!("{note} {}", self.get("note-sample")) } else { note }
    }

    pub(crate) fn fix_note(self, ids: &[String], skill: chest_db::Skill, mistake: &Mistake) -> String {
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
            Role::Submission => self.get("role-submission"),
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
            Pick::Proposal => self.get("verdict-accept"),
            Pick::Keep => self.get("pick-keep"),
            Pick::Ours(number) => self.count("pick-ours", number),
            Pick::Theirs(number) => self.count("pick-theirs", number),
            Pick::CountedFrom(first) => self.count("pick-counted-from", usize::from(*first)),
            Pick::AsSent => self.get("pick-as-sent"),
            Pick::Both => self.get("pick-both"),
            Pick::Spelling(tag) => format!("“{tag}”"),
        }
    }

    pub(crate) fn outcome(self, outcome: &Result<Solution, SolveError>) -> String {
        match outcome {
            Ok(solution) if solution.steps().is_empty() => self.get("already-open"),
            Ok(solution) => {
                let presses = self.count("presses", solution.presses() as usize);
                format!("{presses} · {}", self.count("steps", solution.steps().len()))
            }
            Err(error) => self.solve_error(error),
        }
    }

    fn solve_error(self, error: &SolveError) -> String {
        match error {
            SolveError::NoCombination => self.get("no-combination"),
            SolveError::Blocked => self.get("blocked"),
            SolveError::TooManyStates { .. } => self.count("too-many-states", MAX_STATES),
            other => other.to_string(),
        }
    }

    pub(crate) fn lock_error(self, error: &LockError) -> String {
        let link = |key, from, to| self.with(key, [("link", format!("{from}:{to}").into())]);
        match error {
            LockError::PlateCount(count) => self.count("bad-plate-count", count),
            LockError::PinOutOfRange { plate, first, last, .. } => self.with(
                "bad-pin",
                [("plate", plate.to_string().into()), ("first", first.into()), ("last", last.into())],
            ),
            LockError::PinSyntax(_) => self.get("bad-pins"),
            LockError::NoSign { from, to } => link("bad-no-sign", from, to),
            LockError::SelfLink(plate) => link("bad-self-link", plate, plate),
            LockError::Contradiction { from, to } => link("bad-contradiction", from, to),
            LockError::MissingPlate { plate, .. } => {
                self.with("bad-plate", [("plate", plate.to_string().into())])
            }
            LockError::RuleSyntax(near) => self.with("bad-rules", [("near", near.into())]),
            LockError::UnknownNotation => self.get("bad-notation"),
            other => self.with("bad-lock", [("detail", other.to_string().into())]),
        }
    }

    pub(crate) fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Verdict(VerdictError::AlreadyChanged) => self.get("refused-changed"),
            Failure::Verdict(VerdictError::NotApplicable) => self.get("refused-not-applicable"),
            Failure::Verdict(VerdictError::SameLock) => self.get("refused-same-lock"),
            Failure::Verdict(VerdictError::FromGame) => self.get("refused-from-game"),
            Failure::Verdict(VerdictError::NotStandard) => self.get("refused-not-standard"),
            Failure::Verdict(VerdictError::BadId(id)) => self.with("refused-id", [("id", id.into())]),
            Failure::Verdict(VerdictError::AlreadyThere(id)) => {
                self.with("refused-known", [("id", id.into())])
            }
            Failure::Verdict(VerdictError::Unsolvable(error)) => {
                format!("{} {}", self.get("refused-unsolvable"), self.solve_error(error))
            }
            Failure::Staging(Refusal::BadText(fault)) => self.text_fault(*fault),
            Failure::Staging(refusal) => self.get(match refusal {
                Refusal::Changed => "refused-changed",
                Refusal::Emptied => "staged-emptied",
                Refusal::Stale => "staged-stale",
                _ => "refused-not-applicable",
            }),
            Failure::Verdict(VerdictError::TextsWouldBeLost) => self.get("refused-texts"),
            Failure::Verdict(VerdictError::Clash(_)) => self.get("refused-clash"),
            Failure::Verdict(VerdictError::OtherTexts) => self.get("refused-other-texts"),
            Failure::Verdict(VerdictError::NoName) => self.get("refused-no-name"),
            Failure::Verdict(VerdictError::Twins) => self.get("chest-twins"),
            Failure::Verdict(VerdictError::BadText(field, fault)) => {
                format!("{}: {}", label(self, &field.to_string()), self.text_fault(*fault))
            }
            Failure::TooLarge(bytes) => self.count("refused-too-large", bytes >> 20),
            Failure::Lock(error)
            | Failure::Verdict(VerdictError::Lock(error))
            | Failure::Wizard(WizardError::Lock(error)) => self.lock_error(error),
            Failure::Solve(error) => self.solve_error(error),
            Failure::Wizard(WizardError::ImpossibleJam) => self.get("wizard-impossible-jam"),
            Failure::Wizard(WizardError::ImpossibleMove(plate)) => {
                self.count("wizard-impossible-move", plate + 1)
            }
            Failure::NoTags => self.get("tags-none"),
            Failure::NotFound => self.get("not-found"),
            Failure::Busy => self.get("busy"),
            Failure::Store(error) => self.store_error(error),
            Failure::Verdict(VerdictError::Trial(_)) | Failure::Render(_) => {
                self.with("store-failed", [("detail", failure.to_string().into())])
            }
        }
    }

    pub(crate) fn text_fault(self, fault: TextFault) -> String {
        match fault {
            TextFault::TooLong(most) => self.count("refused-too-long", most),
            TextFault::LineBreak => self.get("refused-line-break"),
            TextFault::Control(c) => {
                self.with("refused-control", [("code", format!("U+{:04X}", u32::from(c)).into())])
            }
        }
    }

    fn store_error(self, error: &StoreError) -> String {
        let file = |path: &std::path::Path| ("file", path.display().to_string().into());
        match error {
            StoreError::Loss { path, loss } => {
                self.with("store-loss", [file(path), ("lost", loss.lost.into()), ("of", loss.of.into())])
            }
            StoreError::DamagedOutput { path, error: JsonError::Invalid { line, column, .. } } => {
                self.with("store-damaged", [file(path), ("line", line.into()), ("column", column.into())])
            }
            StoreError::Json { path, error: JsonError::Invalid { line, column, problem } } => {
                let problem = ("problem", problem.into());
                self.with(
                    "store-json",
                    [file(path), ("line", line.into()), ("column", column.into()), problem],
                )
            }
            StoreError::ChangedUnderneath(path) => self.with("store-changed", [file(path)]),
            StoreError::Undo { error: UndoError::Nothing, .. } => self.get("history-empty"),
            StoreError::Undo { path, error: UndoError::EditedSince(section) } => {
                self.with("store-edited-since", [file(path), ("section", section.into())])
            }
            other => self.with("store-failed", [("detail", other.to_string().into())]),
        }
    }

    /// A record that is left out, with its line and the cause.
    pub(crate) fn rejection(self, paths: &Paths, finding: &Finding) -> String {
        let Finding::Rejected(Rejection { line, section, cause, .. }) = finding else {
            return paths.describe(finding);
        };
        let cause = match cause {
            Cause::Lock(error) => self.lock_error(error),
            Cause::Missing(_) => self.get("rejected-missing"),
            Cause::Placeholder => self.get("rejected-placeholder"),
            Cause::Ambiguous(_) => self.get("rejected-twice"),
            Cause::SplitRules => self.get("rejected-split"),
            other => other.to_string(),
        };
        format!("{} [{section}]: {cause}", self.count("role-ini", line))
    }
}
