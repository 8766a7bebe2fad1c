//! Guessing which name or word was meant.

/// Words to end a message with, if one of `known` is at most `edits` keystrokes away, ignoring
/// case.
pub fn suggestion<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
    edits: usize,
) -> String {
    let typed = typed.trim().to_lowercase();
    let distance = |word: &&str| strsim::osa_distance(&typed, &word.to_lowercase());
    // Start-up asks about every variable that looks like ours, and a distance is slow to work out.
    let lacks = |word: &str| {
        typed
            .bytes()
            .filter(|letter| !word.bytes().any(|own| own.eq_ignore_ascii_case(letter)))
            .count()
    };
    let may_be_near = |word: &&str| {
        typed.len().abs_diff(word.len()).max(lacks(word)) <= edits || !typed.is_ascii()
    };
    let near = known.into_iter().filter(may_be_near).filter(|word| distance(word) <= edits);
    let nearest = near.min_by_key(distance);
    nearest.map(|word| format!(" (did you mean {word}?)")).unwrap_or_default()
}
