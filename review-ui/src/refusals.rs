//! Why something was refused or left out, in a reader's words.

use chest_db::{Finding, UndoError};
use chest_ini::{Cause, Rejection};
use chest_model::json::JsonError;
use chest_review::limits::BadText;
use chest_review::staging::Refusal;
use chest_review::verdict::VerdictError;
use chest_store::{Paths, StoreError};
use chest_text::TextFault;
use lock_key::LockError;
use lock_solver::wizard::WizardError;

use crate::failure::Failure;
use crate::labels::label;
use crate::shrink::MAX_UPLOAD_BYTES;
use crate::words::Words;

impl Words {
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
            Failure::Verdict(VerdictError::AlreadyOpen) => self.get("refused-open"),
            Failure::Verdict(VerdictError::FromGame) => self.get("refused-from-game"),
            Failure::Verdict(VerdictError::NotStandard) => self.get("refused-not-standard"),
            Failure::Verdict(VerdictError::BadId(id)) => self.with("refused-id", [("id", id.into())]),
            Failure::Verdict(VerdictError::AlreadyThere(id)) => {
                self.with("refused-known", [("id", id.into())])
            }
            Failure::Verdict(VerdictError::Unsolvable(error)) => {
                format!("{} {}", self.get("refused-unsolvable"), self.solved(Err(error)))
            }
            Failure::Staging(Refusal::BadText(fault)) => self.text_fault(*fault),
            Failure::Staging(refusal) => self.get(match refusal {
                Refusal::Changed => "refused-changed",
                Refusal::Emptied => "staged-emptied",
                Refusal::Stale => "staged-stale",
                Refusal::NoFix | Refusal::BadText(_) | Refusal::Filled => "refused-not-applicable",
            }),
            Failure::Verdict(VerdictError::TextsWouldBeLost) => self.get("refused-texts"),
            Failure::Verdict(VerdictError::Clash(_)) => self.get("refused-clash"),
            Failure::Verdict(VerdictError::OtherTexts) => self.get("refused-other-texts"),
            Failure::Verdict(VerdictError::NoName) => self.get("refused-no-name"),
            Failure::Verdict(VerdictError::OutdatedSnapshot) => self.get("refused-outdated"),
            Failure::Verdict(VerdictError::ManyOrphans(count)) => self.count("refused-orphans", count),
            Failure::Verdict(VerdictError::NoOtherChest) => self.get("refused-no-other-chest"),
            Failure::Verdict(VerdictError::AliasWithoutLetters(alias)) => {
                self.with("refused-alias", [("alias", alias.into())])
            }
            Failure::Verdict(VerdictError::Twins) => self.get("chest-twins"),
            Failure::Verdict(VerdictError::BadText(BadText(field, fault))) => {
                format!("{}: {}", label(self, &field.to_string()), self.text_fault(*fault))
            }
            Failure::NoPicture => self.get("refused-no-picture"),
            Failure::PictureTooLarge => self.count("refused-large-picture", MAX_UPLOAD_BYTES >> 20),
            Failure::TooLarge(bytes) => self.count("refused-too-large", bytes >> 20),
            Failure::Lock(error)
            | Failure::Verdict(VerdictError::Lock(error))
            | Failure::Wizard(WizardError::Lock(error)) => self.lock_error(error),
            Failure::Solve(error) => self.solved(Err(error)),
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
            StoreError::Loss { path, loss } => self
                .with("store-loss", [file(path), ("lost", loss.lost.len().into()), ("of", loss.of.into())]),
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
            Cause::Split(field) => self.with("rejected-split", [("key", field.to_string().into())]),
        };
        format!("{} [{section}]: {cause}", self.count("role-ini", line))
    }
}
