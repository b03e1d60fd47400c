use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chest_db::{Branch, Build, Decisions, Solutions, Verdict};
use chest_ini::Ini;
use chest_model::{Database, json};
use chest_review::submissions::Submission;
use chest_review::verdict::Decided;
use chest_review::{GameSnapshot, Glossary, Snapshots, UmlSnapshot, WorldSnapshot};
use lock_key::Key;
use serde::de::DeserializeOwned;

use crate::cache::Cached;
use crate::files::{self, Locked, MAX_JSON_BYTES, MAX_TEXT_BYTES, parse_json};
use crate::{Paths, State, StoreError};

const GAME_SNAPSHOT: &str = "sources/game.json";
const WORLD_SNAPSHOT: &str = "sources/world.json";
const UML_SNAPSHOT: &str = "sources/unlockmyloot.json";

#[derive(Debug)]
pub struct Store {
    pub paths: Paths,
    pub solutions: Solutions,
    may_start_from_nothing: bool,
    cache: Mutex<Cache>,
}

#[derive(Debug, Default)]
struct Cache {
    ini: Cached<Ini>,
    decisions: Cached<Decisions>,
    game: Cached<GameSnapshot>,
    world: Cached<WorldSnapshot>,
    uml: Cached<UmlSnapshot>,
    glossary: Cached<Glossary>,
    submissions: Cached<Vec<Submission>>,
    no_ini: Arc<Ini>,
    no_decisions: Arc<Decisions>,
    build: Option<Arc<Build>>,
    state: Option<Arc<State>>,
}

pub fn read_database(path: &Path) -> Result<Database, StoreError> {
    parse_json(path, &files::read(path, MAX_JSON_BYTES)?, Database::parse)
}

/// The root's own `chests.json`.
pub fn read_built(paths: &Paths) -> Result<Database, StoreError> {
    let bytes = files::read_optional(&paths.out, MAX_JSON_BYTES)?;
    parse_json(&paths.out, &bytes.ok_or_else(|| StoreError::NotBuilt(paths.out.clone()))?, Database::parse)
}

/// The pages that `sync-uml` has read, each with its lock. Without a readable snapshot there are none.
pub fn read_synced_pages(paths: &Paths) -> Vec<(String, lock_key::Key)> {
    let path = paths.in_db(UML_SNAPSHOT);
    let Ok(bytes) = files::read(&path, MAX_JSON_BYTES) else { return Vec::new() };
    parse_json(&path, &bytes, |text| json::parse::<UmlSnapshot>(text)).unwrap_or_default().pages()
}

fn parse_submissions(path: &Path, bytes: &[u8]) -> Result<Vec<Submission>, StoreError> {
    parse_json(path, bytes, |text| {
        Ok(serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>()?)
    })
}

/// The present time, as the files write it.
pub fn now() -> String {
    format!("{:.3}", jiff::Timestamp::now())
}

impl Store {
    pub fn new(paths: Paths) -> Self {
        Self {
            paths,
            solutions: Solutions::default(),
            may_start_from_nothing: false,
            cache: Mutex::default(),
        }
    }

    /// A store for a bootstrap, which creates the decisions and may have no ini.
    pub fn for_bootstrap(paths: Paths) -> Self {
        Self { may_start_from_nothing: true, ..Self::new(paths) }
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The build of the ini and the decisions as they are now.
    pub fn build(&self) -> Result<Arc<Build>, StoreError> {
        let mut cache = self.cache();
        let decisions = self.decisions(&mut cache)?;
        let path = self.paths.ini();
        let parse = |bytes: &[u8]| {
            chest_ini::parse(bytes).map_err(|error| StoreError::Ini { path: path.clone(), error })
        };
        let ini = match cache.ini.load(&path, MAX_TEXT_BYTES, parse)? {
            Some(ini) => ini,
            None if self.paths.is_ini_given() => return Err(StoreError::Missing(path)),
            None if self.may_start_from_nothing || decisions.need_no_ini() => cache.no_ini.clone(),
            None => return Err(StoreError::MissingIni(path)),
        };
        let is_current =
            |build: &Arc<Build>| Arc::ptr_eq(&build.ini, &ini) && Arc::ptr_eq(&build.decisions, &decisions);
        let build = cache.build.take().filter(is_current);
        Ok(cache
            .build
            .insert(build.unwrap_or_else(|| Build::new(ini, decisions, &self.solutions).into()))
            .clone())
    }

    fn decisions(&self, cache: &mut Cache) -> Result<Arc<Decisions>, StoreError> {
        let path = self.paths.decisions();
        let parse = |bytes: &[u8]| parse_json(&path, bytes, |text| Decisions::parse(text.to_owned()));
        match cache.decisions.load(&path, MAX_JSON_BYTES, parse)? {
            Some(decisions) => Ok(decisions),
            None if self.paths.are_decisions_given() && !self.may_start_from_nothing => {
                Err(StoreError::Missing(path))
            }
            None => Ok(cache.no_decisions.clone()),
        }
    }

    /// The build, with what a review needs besides: the snapshots and the glossary.
    pub fn load(&self) -> Result<Arc<State>, StoreError> {
        fn snapshot<T: DeserializeOwned>(
            cached: &mut Cached<T>,
            path: PathBuf,
        ) -> Result<Option<Arc<T>>, StoreError> {
            cached.load(&path, MAX_JSON_BYTES, |bytes| parse_json(&path, bytes, |text| json::parse(text)))
        }
        let build = self.build()?;
        let mut cache = self.cache();
        let snapshots = Snapshots {
            game: snapshot(&mut cache.game, self.paths.in_db(GAME_SNAPSHOT))?,
            unlockmyloot: snapshot(&mut cache.uml, self.paths.in_db(UML_SNAPSHOT))?,
        };
        let path = self.paths.in_db("glossary.json");
        let glossary =
            cache.glossary.load(&path, MAX_TEXT_BYTES, |bytes| parse_json(&path, bytes, Glossary::parse))?;
        let world = snapshot(&mut cache.world, self.paths.in_db(WORLD_SNAPSHOT))?;
        let path = self.paths.submissions();
        let sent = cache.submissions.load(&path, MAX_TEXT_BYTES, |bytes| parse_submissions(&path, bytes))?;
        let state = State::new(build, snapshots, world, sent, glossary.unwrap_or_else(Glossary::built_in));
        let known = cache.state.take().filter(|known| known.is_made_of(&state));
        Ok(cache.state.insert(known.unwrap_or_else(|| state.into())).clone())
    }

    pub fn save_game_snapshot(&self, snapshot: &GameSnapshot) -> Result<(), StoreError> {
        files::write(&self.paths.in_db(GAME_SNAPSHOT), json::render(snapshot))
    }

    pub fn save_world_snapshot(&self, snapshot: &WorldSnapshot) -> Result<(), StoreError> {
        files::write(&self.paths.in_db(WORLD_SNAPSHOT), json::render(snapshot))
    }

    pub fn save_catalogue_snapshot(&self, snapshot: &UmlSnapshot) -> Result<(), StoreError> {
        files::write(&self.paths.in_db(UML_SNAPSHOT), json::render(snapshot))
    }

    /// Makes one verdict: locks, loads, lets `decide` change the state, and writes once. `false` if nothing changed.
    pub fn decide<E: From<StoreError>>(
        &self,
        decide: impl FnOnce(&State) -> Result<Decided<'_>, E>,
    ) -> Result<bool, E> {
        let transaction = self.begin()?;
        Ok(transaction.commit(decide(&*self.load()?)?)?)
    }

    /// Takes back the last verdict, if `check` finds nothing against that in the state under the lock.
    pub fn undo<E: From<StoreError>>(
        &self,
        check: impl FnOnce(&State) -> Result<(), E>,
    ) -> Result<Verdict, E> {
        let transaction = self.begin()?;
        check(&*self.load()?)?;
        Ok(transaction.undo()?)
    }

    /// Waits for the right to change the decisions. Load the state after this, not before.
    pub fn begin(&self) -> Result<Transaction<'_>, StoreError> {
        Ok(Transaction { store: self, file: Locked::new(&self.paths.decisions())? })
    }
}

/// The right to make one change to the decisions.
pub struct Transaction<'a> {
    store: &'a Store,
    file: Locked,
}

impl Transaction<'_> {
    /// Saves a verdict. `false` if it changed nothing.
    pub fn commit(self, Decided { editor, act, subject }: Decided<'_>) -> Result<bool, StoreError> {
        let before = editor.build();
        let text = editor.finish(act, &subject, &now()).map_err(|error| self.invalid(error))?;
        text.map_or(Ok(false), |text| self.save(before, text).map(|()| true))
    }

    /// Takes back the last verdict.
    pub fn undo(self) -> Result<Verdict, StoreError> {
        let before = self.store.build()?;
        let failed = |error| StoreError::Undo { path: self.store.paths.decisions(), error };
        let (verdict, text) = before.decisions.undo().map_err(failed)?;
        self.save(&before, text).map(|()| verdict)
    }

    /// Settles the conflicts of a merge that are at `places` for one branch, as a verdict.
    pub fn settle_conflicts(self, places: &[usize], keep: Branch) -> Result<(), StoreError> {
        let before = self.store.build()?;
        let failed = |error| StoreError::Merge { path: self.store.paths.decisions(), error };
        self.save(&before, before.decisions.with_conflicts_settled(places, keep, &now()).map_err(failed)?)
    }

    fn invalid(&self, error: json::JsonError) -> StoreError {
        StoreError::Json { path: self.store.paths.decisions(), error }
    }

    fn save(&self, before: &Build, text: String) -> Result<(), StoreError> {
        // Building from the new text first proves that it can be read back.
        let build_from = |text| {
            let decisions = Decisions::parse(text).map_err(|error| self.invalid(error))?;
            Ok::<_, StoreError>(Build::new(before.ini.clone(), decisions.into(), &self.store.solutions))
        };
        let mut after = build_from(text)?;
        let withdrawn = self.withdrawn(before, &after);
        if withdrawn != after.decisions.withdrawn {
            after =
                build_from(after.decisions.with_withdrawn(&withdrawn).map_err(|error| self.invalid(error))?)?;
        }
        let decisions = after.decisions.clone();

        let path = self.store.paths.decisions();
        let old = files::read_optional(&path, MAX_JSON_BYTES)?;
        // An editor or git takes no lock.
        if old.as_ref().is_some_and(|old| chest_text::decode(old).as_deref() != Ok(before.decisions.text())) {
            return Err(StoreError::ChangedUnderneath(path));
        }
        let bytes = files::in_style_of(&old.unwrap_or_default(), decisions.text());
        files::check_values(&path, &bytes)?;
        self.file.write(bytes.as_bytes())?;
        let mut cache = self.store.cache();
        cache.decisions.expect(bytes.as_bytes(), decisions);
        cache.build = Some(after.into());
        Ok(())
    }

    /// The locks of `chests.json` that this write or an earlier one has taken out, with no decision to say so.
    fn withdrawn(&self, before: &Build, after: &Build) -> Vec<Key> {
        let known = before.decisions.withdrawn.iter().chain(before.keys());
        let mut gone: Vec<Key> = known.filter(|key| !after.accounts_for(key)).cloned().collect();
        if !gone.is_empty() {
            let built = read_database(&self.store.paths.out).unwrap_or_default();
            let mut built: HashSet<&Key> = built.valid_entries().map(|entry| entry.key()).collect();
            gone.retain(|key| built.remove(key));
        }
        gone
    }
}
