//! Bounded reads and atomic, synced writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::StoreError;

/// The largest JSON file that is read or written. The whole game's `chests.json` is a twentieth of it.
pub const MAX_JSON_BYTES: u64 = 32 << 20;
/// The most [values](check_values) in a JSON file. Bytes alone do not bound memory: `[[[0]]]` takes 500 times its size.
const MAX_JSON_VALUES: usize = 2_000_000;
/// The largest file of any other kind.
pub const MAX_TEXT_BYTES: u64 = 64 << 20;

const TEMPORARY: &str = ".chests.tmp";

/// A file's bytes, or `None` if there is no such file.
pub fn read_optional(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    let failed = |error| StoreError::Read { path: path.to_owned(), error };
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?,
    };
    let size = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize + 1);
        // A pipe or a device has no size to go by.
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit });
    }
    Ok(Some(bytes))
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    read_optional(path, limit)?.ok_or_else(|| StoreError::Missing(path.to_owned()))
}

/// The text of a file that is read line by line, in whatever encoding it was saved.
pub fn read_text(path: &Path) -> Result<String, StoreError> {
    let bytes = read(path, MAX_TEXT_BYTES)?;
    let text = chest_text::decode_lines(&bytes)
        .map_err(|error| StoreError::Decode { path: path.to_owned(), error })?;
    Ok(text.into_owned())
}

/// Decodes the bytes of the JSON file `path`, and parses them.
pub fn parse_json<T>(
    path: &Path,
    bytes: &[u8],
    parse: impl FnOnce(&str) -> Result<T, chest_model::json::JsonError>,
) -> Result<T, StoreError> {
    let text =
        chest_text::decode(bytes).map_err(|error| StoreError::Decode { path: path.to_owned(), error })?;
    check_values(path, &text)?;
    parse(&text).map_err(|error| StoreError::Json { path: path.to_owned(), error })
}

/// Refuses JSON that might not fit in memory once parsed. Writers check too, so that they leave no such file.
pub(crate) fn check_values(path: &Path, json: &str) -> Result<(), StoreError> {
    // A list or an object starts with room for four values, and a comma adds one.
    let mut values = 0;
    for byte in json.as_bytes() {
        match byte {
            b'[' | b'{' => values += 4,
            b',' => values += 1,
            _ => {}
        }
    }
    if values > MAX_JSON_VALUES {
        return Err(StoreError::TooManyValues { path: path.to_owned(), limit: MAX_JSON_VALUES });
    }
    Ok(())
}

/// Replaces a file, creating its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), StoreError> {
    Locked::new(path)?.write(contents.as_ref())
}

/// Adds to a text file those of `lines` that it lacks, creating it if need be. `false` if it had them all.
pub fn add_lines(path: &Path, lines: &[impl AsRef<str>]) -> Result<bool, StoreError> {
    let mut bytes = read_optional(path, MAX_TEXT_BYTES)?.unwrap_or_default();
    let old = String::from_utf8_lossy(&bytes).into_owned();
    let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let missing = lines.iter().map(AsRef::as_ref).filter(|&line| !old.lines().any(|known| known == line));
    let added: String = missing.flat_map(|line| [line, line_end]).collect();
    if added.is_empty() {
        return Ok(false);
    }
    let gap = if old.is_empty() || old.ends_with('\n') { "" } else { line_end };
    bytes.extend(gap.bytes().chain(added.bytes()));
    write(path, bytes).map(|()| true)
}

/// The sole right to replace a file, held until it is dropped or the process ends.
#[derive(Debug)]
pub struct Locked {
    path: PathBuf,
    /// `None` for something like `/dev/stdout`, which must be written to and never replaced.
    lock: Option<File>,
}

impl Locked {
    pub fn new(path: &Path) -> Result<Self, StoreError> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Self { path: path.to_owned(), lock: None });
        }
        // A link's target is what gets replaced, so that the link stays one.
        let path =
            if path.is_symlink() { fs::canonicalize(path).ok() } else { None }.unwrap_or(path.to_owned());
        let folder = folder_of(&path);
        let locked = |file: File| file.lock().map(|()| file);
        // Locking the folder itself leaves nothing behind. Windows and some network drives need a file.
        let lock = fs::create_dir_all(folder).and_then(|()| {
            File::open(folder).and_then(locked).or_else(|_| {
                File::options()
                    .create(true)
                    .truncate(false)
                    .write(true)
                    .open(folder.join(".chests.lock"))
                    .and_then(locked)
            })
        });
        match lock {
            Ok(lock) => Ok(Self { path, lock: Some(lock) }),
            Err(error) => Err(StoreError::Write { path, error }),
        }
    }

    pub fn write(&self, contents: &[u8]) -> Result<(), StoreError> {
        if contents.len() as u64 > MAX_JSON_BYTES {
            return Err(StoreError::TooLarge { path: self.path.clone(), limit: MAX_JSON_BYTES });
        }
        let written =
            if self.lock.is_some() { self.replace(contents) } else { fs::write(&self.path, contents) };
        written.map_err(|error| StoreError::Write { path: self.path.clone(), error })
    }

    /// The lock makes one temporary name enough, so the next write clears what a killed one left.
    fn replace(&self, contents: &[u8]) -> io::Result<()> {
        let folder = folder_of(&self.path);
        let _absent = fs::remove_file(folder.join(TEMPORARY));
        // `tempfile`'s own way of creating one would keep it from other users.
        let mut file = tempfile::Builder::new()
            .prefix(TEMPORARY)
            .rand_bytes(0)
            .make_in(folder, |path| File::create_new(path))?;
        file.as_file_mut().write_all(contents)?;
        if let Ok(old) = fs::metadata(&self.path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        // This makes the rename itself durable, where the system can sync a folder.
        let _best_effort = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `text` with the byte-order mark and line ends of the file that it replaces, so a diff shows only what changed.
pub(crate) fn in_style_of(old: &[u8], text: &str) -> String {
    let first_line = old.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let mark = if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
    if first_line.ends_with(b"\r\n") {
        mark.to_owned() + &text.replace('\n', "\r\n")
    } else {
        mark.to_owned() + text
    }
}
