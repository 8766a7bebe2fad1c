//! Teams, active sets and contexts, and the collective calls on them.

pub mod collectives;
pub mod context;
pub mod observed;
pub mod split;
pub mod team;
pub mod team_or_set;
