//! A record that the checker let one operation pass another, as a network may.

use super::site::Site;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The call that would have kept two operations in order.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Missing {
    Fence,
    ContextFence,
    Quiet,
    ContextQuiet,
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Fence => "shmem_fence",
            Self::ContextFence => "shmem_ctx_fence on their context",
            Self::Quiet => "shmem_quiet",
            Self::ContextQuiet => "shmem_ctx_quiet on the first one's context",
        })
    }
}

/// An operation that a later call of the same PE went ahead of.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reordering {
    pub origin: usize,
    /// Of the earlier one.
    pub target: usize,
    pub earlier: Site,
    pub later: Site,
    pub missing: Missing,
    /// The name of the word, if both are atomics on one, whose result depends on their order.
    pub word: Option<String>,
}

impl fmt::Display for Reordering {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { origin, target, earlier, later, missing, word } = self;
        write!(f, "PE {origin}: {earlier} arrived only after that PE's later {later}")?;
        if let Some(word) = word {
            write!(f, ", both for {word} on PE {target}")?;
        }
        write!(f, "; there is no {missing} between them")
    }
}

impl Reordering {
    pub fn has_calls_of(&self, other: &Self) -> bool {
        (&self.earlier, &self.later) == (&other.earlier, &other.later)
    }
}
