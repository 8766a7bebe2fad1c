//! Guessing which name or word was meant.

/// The closest of `known`, whatever the case, if at most `slips` keystrokes away.
pub fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
    slips: usize,
) -> Option<&'a str> {
    let typed = typed.trim().to_lowercase();
    let distance = |word: &str| strsim::osa_distance(&typed, &word.to_lowercase());
    known.into_iter().filter(|word| distance(word) <= slips).min_by_key(|word| distance(word))
}
