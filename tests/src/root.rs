use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

/// A command of the workspace, built in the profile of whatever is running.
pub fn binary(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--workspace", "--bins"]).current_dir(crate::workspace());
        cargo.arg("--target-dir").arg(folder.parent().unwrap());
        if folder.ends_with("release") {
            cargo.arg("--release");
        }
        // Build scripts watch these, and would run again each time.
        for (name, _) in std::env::vars()
            .filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
        {
            cargo.env_remove(name);
        }
        assert!(cargo.status().unwrap().success());
        folder
    });
    FOLDER.join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

/// A command that has ended.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    pub fn json(&self) -> Vec<Value> {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// A database's folder, removed at the end.
pub struct Root(tempfile::TempDir);

impl Root {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn starter() -> Self {
        let root = Self::empty();
        root.ok("build-db --init");
        root
    }

    pub fn with_ini(records: &[String]) -> Self {
        let root = Self::empty();
        root.write("db/chests.ini", records.concat());
        root
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(self.path().join(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old:?}");
        self.write(name, self.read(name).replace(old, new));
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn decisions(&self) -> Value {
        self.json("db/db-decisions.json")
    }

    /// Every file's text, by its path with `/`.
    pub fn files(&self) -> BTreeMap<String, String> {
        let files = walkdir::WalkDir::new(self.path())
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let name = |path: &Path| path.strip_prefix(self.path()).unwrap().to_string_lossy().replace('\\', "/");
        files
            .map(|file| {
                (name(file.path()), String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).into())
            })
            .collect()
    }

    /// A command line, run in this folder. Single quotes hold an argument together.
    pub fn command(&self, line: &str) -> Command {
        let parts = line.split('\'').zip([false, true].into_iter().cycle());
        let mut words =
            parts.flat_map(
                |(part, is_quoted)| if is_quoted { vec![part] } else { part.split_whitespace().collect() },
            );
        let mut command = Command::new(binary(words.next().unwrap()));
        command.args(words).current_dir(self.path()).env("NO_PROXY", "*").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), b"")
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.run(line).exits(0)
    }

    /// The entries after a rebuild.
    #[track_caller]
    pub fn build(&self) -> Vec<Value> {
        self.ok("build-db");
        serde_json::from_value(self.json("chests.json")["entries"].take()).unwrap()
    }

    /// The items of one kind or, with `""`, of all.
    #[track_caller]
    pub fn queue(&self, kind: &str) -> Vec<Value> {
        self.ok(&format!("review-db list --json {kind}")).json()
    }
}
