//! Verdicts. The pages and the command line both come through here.

use std::sync::Arc;

use chest_db::{Act, Build, Built, Editor, Entry, GameLock, Origin};
use chest_text::{Lang, fingerprint};
use lock_key::Lock;
use lock_solver::SolveError;

use crate::action::Action;
use crate::{Context, Item, Kind, Note, Queue};

/// A verdict that is ready to be saved.
pub struct Decided<'a> {
    pub editor: Editor<'a>,
    pub act: Act,
    /// What it was about, for the history.
    pub subject: String,
}

pub enum Ruling {
    /// One of the item's choices, with its result as the maintainer has edited it.
    Accept { choice: usize, edited: Option<Entry> },
    /// Leave things as they are. For duplicates it means that they are different chests.
    Reject,
    /// Drop the lock or, for an orphan, delete its decisions.
    Drop,
    /// Give all the lock's entries this entry's lock. See also [`Item::correction_saves_texts`].
    Correct(Entry),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum VerdictError {
    #[error("this has already changed, so nothing was saved; look at it again")]
    AlreadyChanged,
    #[error("that verdict does not apply here")]
    NotApplicable,
    #[error("the lock was not saved: {0}")]
    Unsolvable(#[from] SolveError),
    #[error("the lock is as it was; change a pin or a link first")]
    SameLock,
    #[error("the id `{0}` is empty or belongs to another entry; choose another")]
    BadId(String),
    #[error("this entry is made from the game's list, so only its texts can change")]
    FromGame,
    #[error("the database already has this lock, as `{0}`")]
    AlreadyThere(String),
    #[error("the database holds only locks with 7 holes and links of one step")]
    NotStandard,
}

/// Changes whenever the entry does.
pub fn entry_version(entry: &Entry) -> String {
    fingerprint([chest_db::json::render(entry)])
}

/// A verdict on the item `id`, which must still be at the `version` that the maintainer saw.
pub fn decide<'a>(
    context: &Context<'a>,
    queue: &Queue,
    (id, version): (&str, &str),
    ruling: Ruling,
) -> Result<Decided<'a>, VerdictError> {
    let item = queue.get(id).filter(|item| item.version() == version).ok_or(VerdictError::AlreadyChanged)?;
    let mut editor = Editor::new(context.build);
    let act = match (ruling, &item.note) {
        (Ruling::Accept { choice, edited }, _) => {
            accept(context, &mut editor, item, choice, edited)?;
            Act::Accept
        }
        (Ruling::Reject, _) => {
            match &item.on_reject {
                Some(action) => action.apply(&mut editor, context.glossary),
                None => settle(&mut editor, item, Act::Reject),
            }
            if item.kind == Kind::Dedup { Act::Distinct } else { Act::Reject }
        }
        (Ruling::Drop, Note::Orphan { decisions, .. }) => {
            Action::Forget(item.key.clone(), decisions.clone()).apply(&mut editor, context.glossary);
            Act::Drop
        }
        _ if !item.is_about_our_lock() => return Err(VerdictError::NotApplicable),
        (Ruling::Drop, _) => {
            editor.drop_lock(&item.key);
            Act::Drop
        }
        (Ruling::Correct(edited), _) => {
            if *edited.key() == item.key {
                return Err(VerdictError::SameLock);
            }
            check_lock(edited.lock())?;
            editor.correct(&item.key, edited.lock());
            if let Some(seen) = item.entry().filter(|_| item.correction_saves_texts()) {
                check_id(context.build, &edited, &[&seen.id])?;
                editor.replace(&edited.key().clone(), &seen.id, edited);
            }
            Act::Correct
        }
    };
    Ok(Decided { editor, act, subject: subject(item) })
}

fn subject(item: &Item) -> String {
    format!("{}: {}", item.kind, item.title(Lang::En))
}

fn settle(editor: &mut Editor<'_>, item: &Item, act: Act) {
    editor.settle(&item.about, &format!("{} {}", act.name(), subject(item)));
}

fn accept(
    context: &Context<'_>,
    editor: &mut Editor<'_>,
    item: &Item,
    choice: usize,
    edited: Option<Entry>,
) -> Result<(), VerdictError> {
    let choice = item.choices.get(choice).ok_or(VerdictError::NotApplicable)?;
    let edit = choice.result.as_ref().zip(edited).filter(|(result, edited)| ***result != *edited);
    if choice.action.needs_settling() || (edit.is_some() && item.kind == Kind::Text) {
        settle(editor, item, Act::Accept);
    }
    let Some((result, edited)) = edit else {
        choice.action.apply(editor, context.glossary);
        return Ok(());
    };
    if let Action::Game(id, lock) = &choice.action {
        editor.accept_game_lock(id, GameLock { name: edited.name, ..lock.clone() });
        return Ok(());
    }
    if edited.lock() != result.lock() {
        check_lock(edited.lock())?;
    }
    let merged_away =
        item.candidates.iter().filter(|_| item.kind == Kind::Dedup).map(|candidate| &candidate.entry.id);
    check_id(context.build, &edited, &merged_away.chain([&result.id]).collect::<Vec<_>>())?;
    // A correction goes straight to the edited lock, and does not pass through the proposed one.
    let key = if let Action::Correct { from, .. } = &choice.action {
        editor.correct(from, edited.lock());
        edited.key().clone()
    } else {
        choice.action.apply(editor, context.glossary);
        result.key().clone()
    };
    editor.replace(&key, &result.id, edited);
    Ok(())
}

/// Accepts the proposal of every item of a kind that has one. Also gives how many that is.
pub fn accept_all<'a>(context: &Context<'a>, queue: &Queue, kind: Kind) -> (Decided<'a>, usize) {
    let mut editor = Editor::new(context.build);
    let items = queue.of_kind(kind).iter();
    let count = items.filter(|item| accept(context, &mut editor, item, 0, None).is_ok()).count();
    (Decided { editor, act: Act::Accept, subject: format!("{kind} × {count}") }, count)
}

/// Changes any entry, queued or not, or with `None` drops it.
pub fn edit<'a>(
    build: &'a Build,
    (id, version): (&str, &str),
    edited: Option<Entry>,
) -> Result<Decided<'a>, VerdictError> {
    let Built { entry, origin, .. } = build
        .by_id(id)
        .filter(|built| entry_version(&built.entry) == version)
        .ok_or(VerdictError::AlreadyChanged)?;
    let keeps_lock = edited.as_ref().is_some_and(|edited| edited.lock() == entry.lock());
    if *origin == Origin::Derived && !keeps_lock {
        return Err(VerdictError::FromGame);
    }
    let mut editor = Editor::new(build);
    let act = match edited {
        Some(edited) if edited == **entry => Act::Edit,
        Some(edited) => {
            if !keeps_lock {
                check_lock(edited.lock())?;
            }
            check_id(build, &edited, &[&entry.id])?;
            editor.replace(entry.key(), id, edited);
            if keeps_lock { Act::Edit } else { Act::Correct }
        }
        None => {
            let others: Vec<Arc<Entry>> =
                editor.entries(entry.key()).into_iter().filter(|other| other.id != id).collect();
            if others.is_empty() {
                editor.drop_lock(entry.key())
            } else {
                editor.set_entries(entry.key(), others)
            }
            Act::Drop
        }
    };
    Ok(Decided { editor, act, subject: entry.title(Lang::En).to_owned() })
}

/// Adds a lock that the database lacks.
pub fn add(build: &Build, entry: Entry) -> Result<Decided<'_>, VerdictError> {
    if let Some(known) = build.group(entry.key()).first() {
        return Err(VerdictError::AlreadyThere(known.entry.id.clone()));
    }
    check_lock(entry.lock())?;
    check_id(build, &entry, &[])?;
    let (mut editor, subject) = (Editor::new(build), entry.title(Lang::En).to_owned());
    editor.add(entry);
    Ok(Decided { editor, act: Act::Add, subject })
}

fn check_lock(lock: &Lock) -> Result<(), VerdictError> {
    if !lock.is_standard() {
        return Err(VerdictError::NotStandard);
    }
    Ok(lock_solver::solve_checked(lock).map(drop)?)
}

fn check_id(build: &Build, entry: &Entry, own_ids: &[&String]) -> Result<(), VerdictError> {
    let is_taken = !own_ids.contains(&&entry.id) && build.by_id(&entry.id).is_some();
    if is_taken || entry.id.trim().is_empty() { Err(VerdictError::BadId(entry.id.clone())) } else { Ok(()) }
}
