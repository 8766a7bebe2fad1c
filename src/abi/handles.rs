//! The variables through which other libraries' headers, and bindings made from ours, reach
//! the predefined handles.
//!
//! They are initialised statically, because the loader may copy them into the executable before
//! any of our code runs.

use super::prelude::*;

macro_rules! variables {
    ($($name:ident: $type:ty = $value:expr;)+) => {
        $(
            #[allow(non_upper_case_globals)]
            #[unsafe(no_mangle)]
            static mut $name: $type = $value;
        )+
        pub const NAMES: &[&str] = &[$(stringify!($name)),+];
    };
}

variables! {
    rushmem_ctx_invalid: ContextHandle = ContextHandle::INVALID;
    rushmem_ctx_default: ContextHandle = ContextHandle::DEFAULT;
    rushmem_team_invalid: TeamHandle = TeamHandle::INVALID;
    rushmem_team_world: TeamHandle = TeamHandle::WORLD;
    rushmem_team_shared: TeamHandle = TeamHandle::SHARED;
    oshmem_ctx_default: ContextHandle = ContextHandle::DEFAULT;
    oshmem_team_world: TeamHandle = TeamHandle::WORLD;
    oshmem_team_shared: TeamHandle = TeamHandle::SHARED;
    SHMEM_CTX_DEFAULT: ContextHandle = ContextHandle::DEFAULT;
    SHMEM_TEAM_WORLD: TeamHandle = TeamHandle::WORLD;
    SHMEM_TEAM_SHARED: TeamHandle = TeamHandle::SHARED;
    SHMEMX_TEAM_NODE: TeamHandle = TeamHandle::SHARED;
}
