//! Where in the program a routine was called.
//!
//! Unwinding finds that, but is slow. It also shows how far up the stack the return address lies,
//! which is the same on the routine's next call. So a later call reads that one word, and trusts
//! it if it is a place from which this routine has been called before.

use super::symbols;
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::sys::elf::{loaded, unwind};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Mutex;

/// Numbers this process's sites in order of first use.
pub type SiteId = u32;

/// A call, in a form that another process can put in words.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Site {
    pub routine: String,
    /// Empty if the caller was not found.
    pub module: String,
    /// Of the call instruction, as the module's file numbers it.
    pub address: u64,
}

impl Site {
    /// The call that this thread is in.
    pub fn here(routine: Routine) -> Self {
        Self::new(routine, calling_frame().map_or(0, |frame| frame.return_address))
    }

    /// Its number, for a call that the tools have not yet been shown.
    pub fn id_here(routine: Routine) -> SiteId {
        let return_address = calling_frame().map_or(0, |frame| frame.return_address);
        register(routine, (std::ptr::from_ref(routine.0).addr(), return_address))
    }

    fn new(routine: Routine, return_address: usize) -> Self {
        let site = Self { routine: routine.0.to_string(), ..Self::default() };
        match loaded::module_at(return_address) {
            Some(module) => Self {
                module: module.path,
                address: (return_address - module.bias - 1) as u64,
                ..site
            },
            None => site,
        }
    }

    pub fn numbered(id: SiteId) -> Self {
        lock(&REGISTRY).sites[id as usize].clone()
    }

    /// As in `halo.c:31 (exchange)`.
    pub fn place(&self) -> String {
        symbols::place(&self.module, self.address)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.routine)?;
        if self.module.is_empty() { Ok(()) } else { write!(f, " at {}", self.place()) }
    }
}

/// The innermost frame that is the program's.
fn calling_frame() -> Option<unwind::Frame> {
    unwind::frames(32).into_iter().find(|frame| !symbols::is_library(frame.return_address - 1))
}

/// A routine, by the address of its name, and a return address.
type Key = (usize, usize);

struct Registry {
    sites: Vec<Site>,
    ids: BTreeMap<Key, SiteId>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { sites: Vec::new(), ids: BTreeMap::new() });

fn register(routine: Routine, key: Key) -> SiteId {
    let site = Site::new(routine, key.1);
    let Registry { sites, ids } = &mut *lock(&REGISTRY);
    *ids.entry(key).or_insert_with(|| {
        sites.push(site);
        sites.len() as SiteId - 1
    })
}

/// One thread's memory of the sites that it has seen.
#[derive(Default)]
pub struct SiteCache {
    latest: FxHashMap<usize, Latest>,
    ids: FxHashMap<Key, SiteId>,
    /// The highest stack pointer that a caller has had. The stack may end anywhere above it.
    ceiling: usize,
}

/// A routine's latest call.
struct Latest {
    /// The words from `caller_of`'s frame up to the return address.
    distance: usize,
    return_address: usize,
    id: SiteId,
}

impl SiteCache {
    #[inline(never)]
    pub fn caller_of(&mut self, routine: Routine) -> SiteId {
        let name = std::ptr::from_ref(routine.0).addr();
        let anchor = std::hint::black_box(&raw const name).expose_provenance();
        // SAFETY: each word is between this frame and the stack pointer of a caller on this stack.
        let word_at = |distance: usize| unsafe {
            std::ptr::with_exposed_provenance::<usize>(anchor).add(distance).read_volatile()
        };
        // A routine may be reached through deep frames on one call and shallow ones on the next.
        let room = self.ceiling.saturating_sub(anchor) / size_of::<usize>();
        if let Some(latest) = self.latest.get_mut(&name).filter(|latest| latest.distance < room) {
            let return_address = word_at(latest.distance);
            if return_address == latest.return_address {
                return latest.id;
            }
            if let Some(&id) = self.ids.get(&(name, return_address)) {
                *latest = Latest { return_address, id, ..*latest };
                return id;
            }
        }
        self.unwind(routine, name, anchor, &word_at)
    }

    #[cold]
    #[inline(never)]
    fn unwind(
        &mut self,
        routine: Routine,
        name: usize,
        anchor: usize,
        word_at: &dyn Fn(usize) -> usize,
    ) -> SiteId {
        const DEEPEST: usize = 1 << 10;
        let frame = calling_frame();
        self.ceiling = self.ceiling.max(frame.map_or(0, |frame| frame.stack_pointer));
        let key @ (_, return_address) = (name, frame.map_or(0, |frame| frame.return_address));
        let id = *self.ids.entry(key).or_insert_with(|| register(routine, key));
        let depth = frame
            .map_or(0, |frame| frame.stack_pointer.saturating_sub(anchor) / size_of::<usize>());
        // A caller that is further away may be on another stack, with no memory between.
        if depth <= DEEPEST
            && let Some(distance) =
                (0..depth).rev().find(|&distance| word_at(distance) == return_address)
        {
            self.latest.insert(name, Latest { distance, return_address, id });
        }
        id
    }
}
