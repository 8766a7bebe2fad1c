//! Guessing which name or word was meant.

/// Words to end a message with, if one of `known` is at most `slips` keystrokes away in any case.
pub fn suggestion<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
    slips: usize,
) -> String {
    let typed = typed.trim().to_lowercase();
    let distance = |word: &&str| strsim::osa_distance(&typed, &word.to_lowercase());
    let nearest = known.into_iter().filter(|word| distance(word) <= slips).min_by_key(distance);
    nearest.map(|word| format!(" (did you mean {word}?)")).unwrap_or_default()
}
