//! Keeps imports pointing one way.
//!
//! A top-level module may name only those that `src/lib.rs` lists after it. Inside one, a module
//! may use its parent's items, but modules that share a parent must not import each other in a
//! circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};

/// A path from the crate's root, as in `["boot", "job"]`.
type ItemPath = Vec<String>;

/// The paths that one module's file names, as they are written.
#[derive(Default)]
struct Named {
    paths: Vec<ItemPath>,
    /// What each `use` brings into scope.
    imports: BTreeMap<String, ItemPath>,
}

impl Named {
    fn add_tree(&mut self, mut path: ItemPath, tree: &syn::UseTree) {
        let (item, name) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_tree(path, &step.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(item) => (&item.ident, &item.ident),
            syn::UseTree::Rename(item) => (&item.ident, &item.rename),
        };
        path.push(item.to_string());
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Named {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's body is only tokens, so its paths are found in the text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        self.paths.extend(words.map(|word| word.split("::").map(Into::into).collect()));
    }

    /// Unit tests may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

#[derive(Default)]
struct Crate(BTreeMap<ItemPath, Named>);

impl Crate {
    fn add(&mut self, module: ItemPath, code: &str) -> Vec<String> {
        let file = syn::parse_file(code).unwrap();
        self.0.entry(module).or_default().visit_file(&file);
        let child = |item: &syn::Item| match item {
            syn::Item::Mod(child) if child.content.is_none() => Some(child.ident.to_string()),
            _ => None,
        };
        file.items.iter().filter_map(child).filter(|name| !name.ends_with("tests")).collect()
    }

    /// Reads a module and those below it, and returns its children in order.
    fn read(&mut self, module: ItemPath) -> Vec<String> {
        let path = root().join("src").join(module.join("/"));
        let files = [path.join("lib.rs"), path.join("mod.rs"), path.with_extension("rs")];
        let code = files.iter().find_map(|file| fs::read_to_string(file).ok());
        let children = self.add(module.clone(), &code.unwrap_or_else(|| panic!("no {path:?}")));
        for child in &children {
            self.read([&module[..], std::slice::from_ref(child)].concat());
        }
        children
    }

    /// The module that defines what `path` names in `module`, through any re-exports.
    fn resolve(&self, module: &[String], path: &[String]) -> ItemPath {
        let Some((first, rest)) = path.split_first() else { return module.into() };
        let child = [module, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0[module].imports.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(import)) if import[0] != *first => self.resolve(module, import),
            _ => module.into(),
        }
    }

    /// Each pair of modules with one parent of which the first uses the second, and a file that does.
    fn dependencies(&self) -> BTreeMap<(ItemPath, ItemPath), String> {
        let mut pairs = BTreeMap::new();
        for (user, named) in &self.0 {
            for used in named.paths.iter().map(|path| self.resolve(user, path)) {
                if let Some(fork) = user.iter().zip(&used).position(|(ours, theirs)| ours != theirs)
                {
                    pairs.insert((user[..=fork].into(), used[..=fork].into()), user.join("::"));
                }
            }
        }
        pairs
    }

    /// The dependencies that lie on a circle.
    fn circles(&self) -> Vec<String> {
        let pairs = self.dependencies();
        let leads_to = |start: &ItemPath, goal: &ItemPath| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
            while let Some(module) = next.pop() {
                let used = pairs.keys().filter(|(user, _)| user == module).map(|(_, used)| used);
                next.extend(used.filter(|&used| seen.insert(used)));
            }
            seen.contains(goal)
        };
        let on_circle = pairs.iter().filter(|((user, used), _)| leads_to(used, user));
        on_circle.map(|((_, used), file)| format!("{file} uses {}", used.join("::"))).collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The library, and its layers from the top down.
fn library() -> (Crate, Vec<String>) {
    let mut library = Crate::default();
    let layers = library.read(Vec::new());
    (library, layers)
}

#[test]
fn imports_point_down() {
    let (library, layers) = library();
    let level = |module: &ItemPath| layers.iter().position(|layer| *layer == module[0]);
    let mut upward = library.dependencies();
    upward.retain(|(user, used), _| level(used) < level(user));
    assert!(upward.is_empty(), "a layer may use only those below it: {upward:#?}");
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let circles = library().0.circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circles = |code_of_b| {
        let mut sample = Crate::default();
        sample.add(Vec::new(), "pub use a::Item;");
        sample.add(vec!["a".into()], "use crate::b;");
        sample.add(vec!["b".into()], code_of_b);
        sample.circles()
    };
    for code in
        ["use super::{a::*};", "use super::Item;", "fn f() { crate::a::g() }", "m!(crate::a::g);"]
    {
        assert_eq!(circles(code), ["a uses b", "b uses a"], "{code}");
    }
    assert_eq!(circles("use super::own_item; use std::a;"), [""; 0]);
}

#[test]
fn the_architecture_page_lists_the_layers_in_order() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.split(['/', '.']).next());
    let layers = library().1;
    assert_eq!(rows.skip(1).take(layers.len()).collect::<Vec<_>>(), layers);
}
