//! Notices a change to memory or messages that processes share, whose version was not raised.
//!
//! Processes of different builds refuse each other only if their versions differ. This test hashes
//! the field types of every `repr` item, and the values of the constants that size shared memory.
//! Field names, comments and the order of items do not count.

use quote::ToTokens;
use siphasher::sip::SipHasher13;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use syn::Item;

/// Where a version is set, the sources that it covers, and each version with the hash that it had.
struct Layout {
    version: (&'static str, &'static str),
    sources: &'static [&'static str],
    hashes: &'static [(&'static str, u64)],
}

const JOB: Layout = Layout {
    version: ("boot/job/mod.rs", "LAYOUT"),
    sources: &[
        "base",
        "boot/job",
        "collective",
        "conduit/amo.rs",
        "conduit/network",
        "conduit/relay",
        "gpu/jobs",
        "gpu/session",
        "segment",
        "tools/waits",
    ],
    hashes: &[("* b\"rushjob8\"", 0xb59b_79f6_19f2_c5d6)],
};

const GPU: Layout = Layout {
    version: ("gpu/layout.rs", "LAYOUT_VERSION"),
    sources: &["gpu/layout.rs"],
    hashes: &[("2", 0xae9d_136c_cd71_7f05)],
};

fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string()
}

fn items(path: &Path) -> Vec<Item> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| items(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() != Some("rs".as_ref()) => Vec::new(),
        Err(_) => syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items,
    }
}

fn constant(item: &Item) -> Option<(String, String)> {
    match item {
        Item::Const(item) => Some((item.ident.to_string(), text(&item.expr))),
        Item::Static(item) => Some((item.ident.to_string(), text(&item.expr))),
        _ => None,
    }
}

/// What decides an item's layout, if it has a fixed one.
fn shape(item: &Item) -> Option<String> {
    let types =
        |fields: &syn::Fields| fields.iter().map(|field| text(&field.ty) + ";").collect::<String>();
    let variant = |variant: &syn::Variant| {
        let number = variant.discriminant.as_ref().map(|(_, number)| text(number));
        format!("{} {number:?} {}", variant.ident, types(&variant.fields))
    };
    let (attributes, body) = match item {
        Item::Struct(item) => (&item.attrs, types(&item.fields)),
        Item::Enum(item) => (&item.attrs, item.variants.iter().map(variant).collect()),
        _ => return None,
    };
    let repr = attributes.iter().find(|attribute| attribute.path().is_ident("repr"))?;
    Some(text(repr) + &body)
}

fn hash(items: &[Item]) -> u64 {
    let mut parts: Vec<_> = items.iter().filter_map(shape).collect();
    let shapes = parts.concat();
    let sizes_memory = |name: &str| {
        let mut words = shapes.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        name.ends_with("_BYTES") || name.ends_with("BLOCKS") || words.any(|word| word == name)
    };
    let sizes =
        items.iter().filter_map(constant).filter(|(name, _)| name != "_" && sizes_memory(name));
    parts.extend(sizes.map(|(name, value)| name + &value));
    parts.sort();
    SipHasher13::new().hash(parts.concat().as_bytes())
}

#[test]
fn a_changed_layout_has_a_new_version() {
    let read = |path: &str| items(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path));
    for Layout { version: (file, name), sources, hashes } in [JOB, GPU] {
        let constants: BTreeMap<_, _> = read(file).iter().filter_map(constant).collect();
        let found = hash(&sources.iter().flat_map(|path| read(path)).collect::<Vec<_>>());
        let recorded = hashes.iter().find(|(version, _)| *version == constants[name]);
        assert!(
            recorded.is_some_and(|&(_, hash)| hash == found),
            "a shared layout has changed: raise {name} in src/{file}, and record the new version here \
             with the hash {found:#x}"
        );
    }
}

#[test]
fn only_what_moves_bytes_changes_the_hash() {
    let of = |code| hash(&syn::parse_file(code).unwrap().items);
    let original = of("const N: usize = 2; #[repr(C)] struct A { a: u32, b: [u64; N] }");
    assert_eq!(
        original,
        of(
            "/** Why. */ #[repr(C)] struct A { x: u32, y: [u64; N] } const N: usize = 2; struct B(u8);"
        )
    );
    for changed in [
        "const N: usize = 3; #[repr(C)] struct A { a: u32, b: [u64; N] }",
        "const N: usize = 2; #[repr(C)] struct A { b: [u64; N], a: u32 }",
        "const N: usize = 2; #[repr(C, align(64))] struct A { a: u32, b: [u64; N] }",
    ] {
        assert_ne!(original, of(changed), "{changed}");
    }
}
