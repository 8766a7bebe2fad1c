//! The findings that the user has silenced, by kind, by place or by both.

use super::problem::Problem;
use crate::base::spelling;

struct Rule {
    problem: Option<Problem>,
    /// A file, a `file:line`, a `module+0xoffset` or a `function()`.
    place: Option<String>,
}

pub struct Ignored(Vec<Rule>);

fn parse_kind(word: &str) -> Result<Problem, String> {
    let names = Problem::ALL.map(Problem::name);
    Problem::ALL.into_iter().find(|problem| problem.name().eq_ignore_ascii_case(word)).ok_or_else(
        || {
            format!(
                "RUSHMEM_CHECK_IGNORE has {word:?}, which is not a kind of finding{}; use {}, or a \
             place such as halo.c, halo.c:31, exchange() or race@halo.c:31",
                spelling::suggestion(word, names, 2),
                names.join(", ")
            )
        },
    )
}

/// Findings name a file without its folder.
fn parse_place(word: &str) -> Result<String, String> {
    let place = word.rsplit('/').next().unwrap_or_default();
    let has_bad_line = !place.ends_with("()")
        && place.split_once(':').is_some_and(|(_, line)| line.parse::<u32>().is_err());
    if has_bad_line || !is_place(place) {
        return Err(format!(
            "RUSHMEM_CHECK_IGNORE has {word:?}, which is not a place; write it as halo.c, \
             halo.c:31, exchange() or race@halo.c:31"
        ));
    }
    Ok(place.into())
}

fn is_place(word: &str) -> bool {
    word.contains(['.', ':', '+']) || word.ends_with("()")
}

/// `place` is as a finding prints it: `halo.c:31 (exchange)`.
fn is_at(pattern: &str, place: &str) -> bool {
    let (line, function) = place.split_once(" (").unwrap_or((place, ""));
    match pattern.strip_suffix("()") {
        // A C++ function is printed with its parameters.
        Some(name) => function.strip_prefix(name).is_some_and(|rest| rest.starts_with(['(', ')'])),
        None => line
            .strip_prefix(pattern)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with([':', '+'])),
    }
}

impl Ignored {
    pub fn parse(list: &str) -> Result<Self, String> {
        let words =
            list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let rule = |word: &str| {
            let (kind, place) = match word.split_once('@') {
                Some((kind, place)) => (Some(kind), Some(place)),
                None if is_place(word) => (None, Some(word)),
                None => (Some(word), None),
            };
            Ok(Rule {
                problem: kind.map(parse_kind).transpose()?,
                place: place.map(parse_place).transpose()?,
            })
        };
        words.map(rule).collect::<Result<_, _>>().map(Self)
    }

    /// Whether a finding whose calls are at `places` is silenced. With none, whether its kind is.
    pub(super) fn covers(&self, problem: Problem, places: &[String]) -> bool {
        self.0.iter().any(|rule| {
            rule.problem.is_none_or(|kind| kind == problem)
                && rule
                    .place
                    .as_ref()
                    .is_none_or(|pattern| places.iter().any(|place| is_at(pattern, place)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn silences(list: &str, place: &str) -> bool {
        Ignored::parse(list).unwrap().covers(Problem::Race, &[place.into()])
    }

    #[test]
    fn a_place_matches_whole_names_and_numbers() {
        for list in ["halo.c", "src/halo.c:31", "RACE@halo.c:31\r", "lock, swap()", "race"] {
            assert!(silences(list, "halo.c:31 (swap)"), "{list}");
        }
        for list in ["halo.c:3", "halo.cc", "alo.c", "psync@halo.c:31", "swa()", ""] {
            assert!(!silences(list, "halo.c:31 (swap)"), "{list}");
        }
        assert!(silences("grid::swap()", "halo.cc:31 (grid::swap(int))"));
        assert!(silences("app+0x12ab", "app+0x12ab (main)"));
    }

    #[test]
    fn what_could_never_match_is_refused() {
        for list in ["races", "race@", "@halo.c", "halo.c:x", "race:halo.c:31", "race@swap"] {
            assert!(Ignored::parse(list).is_err(), "{list}");
        }
    }
}
