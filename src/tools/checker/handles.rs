//! The rules on which thread may call what, and on the lives of contexts and teams.

use super::access::AccessFlags;
use super::problem::Problem;
use super::{Checker, Scope};
use super::{DEFAULT_CONTEXT, SHARED_TEAM};
use crate::base::lock;
use crate::sys::process;
use crate::tools::ObservedCall;
use crate::tools::site::SiteId;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreadLevel {
    Single,
    Funneled,
    Serialized,
    Multiple,
}

/// The highest that an open init has asked for.
static LEVEL: AtomicU8 = AtomicU8::new(0);

/// A checked program is given only the level that it asks for, as another library might do.
pub fn set_requested_level(level: ThreadLevel, is_first_init: bool) {
    if is_first_init {
        LEVEL.store(level as u8, Relaxed)
    } else {
        _ = LEVEL.fetch_max(level as u8, Relaxed)
    }
}

#[derive(Clone, Copy, Default)]
pub struct ContextOptions {
    pub is_private: bool,
    pub is_serialized: bool,
}

struct Context {
    options: ContextOptions,
    team: usize,
    domain: u8,
    created: SiteId,
    creator: i32,
    user: Option<SiteId>,
}

pub struct Handles {
    main_thread: i32,
    /// One more than the site of the call in progress, at the serialized level.
    caller: AtomicU32,
    contexts: Mutex<FxHashMap<usize, Context>>,
    /// The teams that come from `SHMEM_TEAM_SHARED`.
    node_teams: Mutex<FxHashSet<usize>>,
}

impl Handles {
    pub fn new() -> Self {
        Self {
            main_thread: process::thread_id(),
            caller: AtomicU32::new(0),
            contexts: Mutex::default(),
            node_teams: Mutex::new([SHARED_TEAM].into_iter().collect()),
        }
    }
}

/// A call's use of a context, which ends when this is dropped.
pub struct Usage<'a> {
    /// `AccessFlags::NODE_DOMAIN` or 0.
    pub domain: u8,
    serialized: Option<(&'a Handles, usize)>,
}

impl Drop for Usage<'_> {
    fn drop(&mut self) {
        if let Some((handles, context)) = self.serialized {
            lock(&handles.contexts).entry(context).and_modify(|context| context.user = None);
        }
    }
}

impl Checker {
    pub fn thread_level(&self) -> ThreadLevel {
        use ThreadLevel::*;
        [Single, Funneled, Serialized, Multiple][usize::from(LEVEL.load(Relaxed))]
    }

    pub(super) fn check_thread_level(&self, site: SiteId, thread: i32) {
        const FIX: &str = "ask shmem_init_thread for a higher level, such as SHMEM_THREAD_MULTIPLE";
        match self.thread_level() {
            ThreadLevel::Single | ThreadLevel::Funneled if thread != self.handles.main_thread => {
                let what = "a second thread makes a call, below SHMEM_THREAD_SERIALIZED";
                self.report(Problem::Thread, what, &[self.call(site)], FIX);
            }
            ThreadLevel::Serialized => {
                if let Some(other) = self.handles.caller.swap(site + 1, Relaxed).checked_sub(1) {
                    let what = "two threads make calls at once, at SHMEM_THREAD_SERIALIZED";
                    self.report(Problem::Thread, what, &[self.call(other), self.call(site)], FIX);
                }
            }
            _ => {}
        }
    }

    /// Ends one of the program's calls.
    pub(in crate::tools) fn leave(&self) {
        if self.thread_level() == ThreadLevel::Serialized {
            self.handles.caller.store(0, Relaxed);
        }
    }

    pub fn context_created(
        &self,
        observed: &ObservedCall,
        handle: usize,
        team: usize,
        options: ContextOptions,
    ) {
        let domain = if lock(&self.handles.node_teams).contains(&team) {
            AccessFlags::NODE_DOMAIN
        } else {
            0
        };
        let (created, creator) = (observed.site, observed.thread.id.get());
        lock(&self.handles.contexts)
            .insert(handle, Context { options, team, domain, created, creator, user: None });
    }

    #[inline]
    pub(super) fn use_context(&self, observed: &ObservedCall, handle: usize) -> Usage<'_> {
        let mut usage = Usage { domain: 0, serialized: None };
        if handle == DEFAULT_CONTEXT {
            return usage;
        }
        let mut contexts = lock(&self.handles.contexts);
        let Some(context) = contexts.get_mut(&handle) else { return usage };
        let created = || self.call(context.created).which("created it");
        if context.options.is_private && context.creator != observed.thread.id.get() {
            let what = "a SHMEM_CTX_PRIVATE context is used by a thread that did not create it";
            let fix = "create it in the thread that uses it, or without that option";
            self.report(Problem::Thread, what, &[self.call(observed.site), created()], fix);
        }
        if context.options.is_serialized {
            if let Some(other) = context.user {
                let what = "two threads use a SHMEM_CTX_SERIALIZED context at once";
                let fix = "guard it with a mutex, or give each thread its own";
                self.report(
                    Problem::Thread,
                    what,
                    &[self.call(other), self.call(observed.site), created()],
                    fix,
                );
            }
            context.user = Some(observed.site);
            usage.serialized = Some((&self.handles, handle));
        }
        usage.domain = context.domain;
        usage
    }

    pub fn destroy_context(&self, observed: &ObservedCall, handle: usize) {
        self.quiet(observed, handle, None);
        lock(&self.handles.contexts).remove(&handle);
        lock(&self.origin).fences.remove(&handle);
    }

    pub fn check_triplet(
        &self,
        observed: &ObservedCall,
        [start, stride, size]: [i64; 3],
        parent_size: usize,
    ) {
        let parent = 0..parent_size as i64;
        let fault = match stride {
            _ if size < 2 || !parent.contains(&start) => return,
            0 => "has a stride of 0",
            _ if parent.contains(&(start + (size - 1) * stride)) => return,
            _ => "runs out of its parent, and must not wrap round",
        };
        let what = format!(
            "the split (start {start}, stride {stride}, size {size}) of {parent_size} PEs {fault}"
        );
        let fix = "choose distinct PEs of the parent; a stride of 0 goes only with a size of 1";
        self.report(Problem::Argument, &what, &[self.call(observed.site)], fix);
    }

    pub fn team_created(&self, team: usize, parent: usize) {
        let mut node_teams = lock(&self.handles.node_teams);
        if node_teams.contains(&parent) {
            node_teams.insert(team);
        }
    }

    pub fn destroy_team(&self, observed: &ObservedCall, team: usize) {
        self.check_no_private_context(observed.site, Some(team));
        let owned = |_: &usize, context: &mut Context| context.team == team;
        let contexts: Vec<_> =
            lock(&self.handles.contexts).extract_if(owned).map(|entry| entry.0).collect();
        contexts.into_iter().for_each(|context| self.complete(Scope::Context(context)));
        lock(&self.handles.node_teams).remove(&team);
    }

    fn check_no_private_context(&self, site: SiteId, team: Option<usize>) {
        let is_left = |context: &&Context| {
            context.options.is_private && team.is_none_or(|team| team == context.team)
        };
        if let Some(context) = lock(&self.handles.contexts).values().find(is_left) {
            let evidence = [self.call(site), self.call(context.created).which("created it")];
            let what = "a SHMEM_CTX_PRIVATE context outlives its team";
            self.report(Problem::Context, what, &evidence, "call shmem_ctx_destroy on it first");
        }
    }

    /// For the finalize that matches the first init.
    pub fn check_finalize(&self, observed: &ObservedCall) {
        if observed.thread.id.get() != self.handles.main_thread {
            let what = "a thread other than the one that started the library finalizes it";
            self.report(
                Problem::Thread,
                what,
                &[self.call(observed.site)],
                "make both calls from one thread",
            );
        }
        self.check_no_private_context(observed.site, None);
    }
}
