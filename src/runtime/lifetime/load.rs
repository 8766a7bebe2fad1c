//! Sharing the globals when the library is loaded, and keeping them from forked children.

use crate::conduit::network;
use crate::runtime::instance::{Phase, enter, phase};
use crate::segment::address;
use crate::segment::globals::{fork, sharing};
use crate::sys::elf::imports::Object;

// In `segment/globals/fork_handlers.c`.
unsafe extern "C" {
    safe fn rushmem_watch_forks();
    safe fn rushmem_is_a_command() -> bool;
}

pub(super) fn watch_forks() {
    rushmem_watch_forks();
}

/// Shares the globals if the program needs the library. `objects` list their imports from it.
///
/// # Safety
/// It must be called by a constructor of the library's that runs before the executable's own.
pub unsafe fn share_globals(objects: &[Object]) {
    if !rushmem_is_a_command() && program_needs_library(objects) {
        // SAFETY: what an executable needs is loaded and initialized before its own code runs.
        unsafe { sharing::share() };
    }
}

/// Whether the executable, which is the first object, or a library that it needs uses OpenSHMEM.
/// If not, this library was preloaded under some other program, or came later by `dlopen`.
fn program_needs_library(objects: &[Object]) -> bool {
    let file_name = |path: &'_ str| path.rsplit('/').next().map(str::to_owned);
    let mut needed = vec![0];
    let mut visited = 0;
    while let Some(object) = needed.get(visited).map(|&index| &objects[index]) {
        if object.contains_this_code || !object.imports.is_empty() {
            return true;
        }
        for name in &object.needed {
            let has_name = |other: &Object| {
                other.soname.as_ref() == Some(name) || file_name(&other.name) == file_name(name)
            };
            needed
                .extend(objects.iter().position(has_name).filter(|index| !needed.contains(index)));
        }
        visited += 1;
    }
    false
}

#[unsafe(no_mangle)]
extern "C" fn rushmem_before_fork() {
    fork::before(phase() == Phase::Unstarted);
}

#[unsafe(no_mangle)]
extern "C" fn rushmem_in_fork_parent() {
    fork::in_parent();
}

#[unsafe(no_mangle)]
extern "C" fn rushmem_in_fork_child() {
    fork::in_child();
    if phase() != Phase::Unstarted {
        address::close();
        network::set_current(None);
        enter(Phase::ForkedChild);
    }
}
