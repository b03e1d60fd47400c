//! No source files import each other, directly or through others, so each crate can be read from the bottom up.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use journeys::workspace;
use syn::visit::{self, Visit};

/// A path within a crate: `["build", "audit"]` is `crate::build::audit`.
type CratePath = Vec<String>;

/// What one file takes from the rest of its crate. Its tests don't count.
#[derive(Default)]
struct Imports {
    /// Every path in a `use` or in the code, as written. A `pub use` only passes a name on, and is not here.
    paths: Vec<Vec<String>>,
    /// The path behind each name that a `use` brings in.
    names: BTreeMap<String, Vec<String>>,
}

impl Imports {
    fn add_use(&mut self, mut path: Vec<String>, tree: &syn::UseTree, is_private: bool) {
        let name = match tree {
            syn::UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(path, &next.tree, is_private);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree, is_private);
                }
                return;
            }
            syn::UseTree::Name(last) => {
                path.push(last.ident.to_string());
                last.ident.to_string()
            }
            syn::UseTree::Rename(last) => {
                path.push(last.ident.to_string());
                last.rename.to_string()
            }
            syn::UseTree::Glob(_) => "*".to_owned(),
        };
        if is_private {
            self.paths.push(path.clone());
        }
        self.names.insert(name, path);
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, matches!(item.vis, syn::Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<CratePath, Imports>);

impl Crate {
    /// From each file's path under `src/`, and its text.
    fn new(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut modules: BTreeMap<CratePath, Imports> = BTreeMap::new();
        for (name, text) in files {
            let mut module: CratePath = name.trim_end_matches(".rs").split('/').map(str::to_owned).collect();
            module.retain(|part| part != "mod" && part != "lib");
            if module == ["main"] && !modules.contains_key(&CratePath::new()) {
                module.clear();
            }
            modules.entry(module).or_default().visit_file(&syn::parse_file(&text).unwrap());
        }
        Self(modules)
    }

    fn read(source_folder: &Path) -> Self {
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(source_folder).sort_by_file_name().into_iter().flatten() {
            let name = entry.path().strip_prefix(source_folder).unwrap().to_string_lossy().replace('\\', "/");
            if name.ends_with(".rs") {
                files.push((name, std::fs::read_to_string(entry.path()).unwrap()));
            }
        }
        Self::new(files)
    }

    /// The module that defines what `path` names when it is written in `module`, through any re-exports.
    fn definer(&self, module: &CratePath, path: &[String]) -> CratePath {
        let Some((first, rest)) = path.split_first() else { return module.clone() };
        let child = [module.clone(), vec![first.clone()]].concat();
        match first.as_str() {
            "crate" => self.definer(&CratePath::new(), rest),
            "super" => self.definer(&module[..module.len() - 1].to_vec(), rest),
            "self" => self.definer(module, rest),
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            _ => match self.0[module].names.get(first) {
                Some(source) if source[0] != *first => self.definer(module, source),
                _ => module.clone(),
            },
        }
    }

    fn imported_by(&self, module: &CratePath) -> BTreeSet<CratePath> {
        let mut imported = BTreeSet::new();
        for path in &self.0[module].paths {
            // Any other bare name is a variable, or is defined here.
            if path.len() > 1 || self.0[module].names.contains_key(&path[0]) {
                imported.insert(self.definer(module, path));
            }
        }
        imported.remove(module);
        imported
    }

    /// The shortest circle through each module that is in one, as in `a -> b -> a`.
    fn circles(&self) -> BTreeSet<String> {
        let imports: BTreeMap<_, _> =
            self.0.keys().map(|module| (module, self.imported_by(module))).collect();
        let mut circles = BTreeSet::new();
        for start in self.0.keys() {
            let mut seen = BTreeSet::new();
            let mut routes = std::collections::VecDeque::from([vec![start]]);
            while let Some(route) = routes.pop_front() {
                let next_modules = &imports[route.last().unwrap()];
                if next_modules.contains(start) {
                    circles.insert(describe(route));
                    break;
                }
                for next in next_modules {
                    if seen.insert(next) {
                        routes.push_back([route.clone(), vec![next]].concat());
                    }
                }
            }
        }
        circles
    }
}

/// Starts at the first module in the alphabet, so that one circle has one description.
fn describe(mut circle: Vec<&CratePath>) -> String {
    let first = (0..circle.len()).min_by_key(|&at| circle[at]).unwrap();
    circle.rotate_left(first);
    circle.push(circle[0]);
    let name = |module: &&CratePath| if module.is_empty() { "crate".to_owned() } else { module.join("::") };
    circle.iter().map(name).collect::<Vec<_>>().join(" -> ")
}

#[test]
fn a_circle_is_found_through_re_exports_and_paths_in_code() {
    let files = [
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; pub use c::C;"),
        ("a.rs", "use crate::{b::inner::B, C}; pub struct A;"),
        ("b/mod.rs", "pub mod inner;"),
        ("b/inner.rs", "pub struct B(super::super::A);"),
        ("c.rs", "pub struct C; #[cfg(test)] mod tests { use crate::A; }"),
    ];
    let sample = Crate::new(files.map(|(name, text)| (name.to_owned(), text.to_owned())));
    assert_eq!(Vec::from_iter(sample.circles()), ["a -> b::inner -> a"]);
}

#[test]
fn no_files_import_each_other() {
    let mut circles = Vec::new();
    for top in ["crates", "tools", "review-ui"] {
        for entry in walkdir::WalkDir::new(workspace().join(top)).max_depth(3).into_iter().flatten() {
            if entry.file_name() != "src" {
                continue;
            }
            let folder = entry.path().strip_prefix(workspace()).unwrap().display();
            for circle in Crate::read(entry.path()).circles() {
                circles.push(format!("{folder}: {circle}"));
            }
        }
    }
    assert!(circles.is_empty(), "move what both need to a file below them:\n{}", circles.join("\n"));
}
