use std::path::{Path, PathBuf};

use crate::StoreError;

/// Where a database's files are.
#[derive(Debug, Clone)]
pub struct Paths {
    pub root: PathBuf,
    pub out: PathBuf,
    pub report: PathBuf,
    ini: Option<PathBuf>,
    decisions: Option<PathBuf>,
}

impl Paths {
    pub fn at(root: &Path) -> Self {
        let (out, report) = (root.join("chests.json"), root.join("db").join("report.txt"));
        Self { root: root.to_owned(), out, report, ini: None, decisions: None }
    }

    /// The given root, or else the nearest folder with a database, upwards from the current one.
    pub fn find(root: Option<&Path>) -> Result<Self, StoreError> {
        if let Some(root) = root {
            return if root.is_dir() {
                Ok(Self::at(root))
            } else {
                Err(StoreError::Missing(root.to_owned()))
            };
        }
        let here = std::env::current_dir().map_err(|error| StoreError::Read { path: ".".into(), error })?;
        let is_root = |paths: &Self| {
            [paths.ini(), paths.decisions(), paths.out.clone()].iter().any(|file| file.is_file())
        };
        // Messages are shorter with paths from the current folder.
        let found = here
            .ancestors()
            .map(|folder| Self::at(if folder == here { Path::new("") } else { folder }))
            .find(is_root);
        found.ok_or(StoreError::NoRoot(here))
    }

    /// Uses these files in place of the root's. Unlike the root's, they must exist.
    pub fn with_sources(self, ini: Option<PathBuf>, decisions: Option<PathBuf>) -> Self {
        Self { ini: ini.or(self.ini), decisions: decisions.or(self.decisions), ..self }
    }

    pub fn ini(&self) -> PathBuf {
        self.ini.clone().unwrap_or_else(|| self.in_db("chests.ini"))
    }

    pub fn decisions(&self) -> PathBuf {
        self.decisions.clone().unwrap_or_else(|| self.in_db("db-decisions.json"))
    }

    pub(crate) fn submissions(&self) -> PathBuf {
        self.in_db("submissions.jsonl")
    }

    /// A file or folder under `db/`, given with `/` between its parts.
    pub fn in_db(&self, relative: &str) -> PathBuf {
        relative.split('/').fold(self.root.join("db"), |path, part| path.join(part))
    }

    pub(crate) fn is_ini_given(&self) -> bool {
        self.ini.is_some()
    }

    pub(crate) fn are_decisions_given(&self) -> bool {
        self.decisions.is_some()
    }
}
