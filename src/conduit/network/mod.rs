//! The conduit to PEs on other nodes.
//!
//! Small operations are copied into a batch for their target, which leaves when it is full, when
//! the PE waits or tests, or after a moment (`progress.rs`). All contexts share the streams, so a
//! quiet may complete more than it must, but it never waits for what is posted after it.

mod engine;
mod messages;
mod one_sided;
mod progress;
mod rdma;
mod shutdown;
pub mod streams;
mod wait_query;
pub mod wire;

pub use messages::channel;

use super::Completion;
use super::fabric::Fabric;
use super::fabric::ucx::Ucx;
use crate::base::bell::Bell;
use crate::base::current::Current;
use crate::base::fatal::{Routine, fail};
use crate::base::{large_stack, lock, wait};
use crate::boot::LocalPe;
use crate::boot::launcher::exchange::{self, Exchange};
use crate::sys::event_fd::EventFd;
use engine::Engine;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// A PE that has this much unsent or on its way back waits before it posts more.
const MOST_BUFFERED: usize = 2 << 20;

pub struct Network {
    me: &'static LocalPe,
    /// `None` once shut down.
    engine: Mutex<Option<Engine>>,
    pub has_rdma: bool,
    /// Rung when anything has arrived or finished.
    bell: Bell,
    wakeup: EventFd,
    /// Hints between the program's threads and ours; see `progress.rs`.
    was_polled: AtomicBool,
    was_posted: AtomicBool,
    is_asleep: AtomicBool,
}

static CURRENT: Current<Network> = Current::none();

/// The running job's network, if it has one.
#[inline(always)]
pub fn current() -> Option<&'static Network> {
    CURRENT.get()
}

/// For a caller that has met a PE on another node.
#[inline]
pub fn required() -> &'static Network {
    current().expect("a job on several nodes has a network")
}

pub fn set_current(network: Option<&'static Network>) {
    CURRENT.set(network);
    wait::set_has_network(network.is_some());
    if let Some(network) = network {
        network.with(|engine| engine.is_finalizing = false);
    }
}

pub fn drive_current() {
    if let Some(network) = current() {
        network.drive();
    }
}

pub fn abort_other_nodes(status: u8) {
    if let Some(network) = current() {
        network.broadcast_abort(status);
    }
}

impl Network {
    /// Collective. `timeout` is how many seconds a peer may stay silent.
    pub fn open(
        routine: Routine,
        me: &'static LocalPe,
        exchange: &mut dyn Exchange,
        timeout: Option<u64>,
    ) -> &'static Self {
        let fabric = Ucx::open(me.n_pes()).unwrap_or_else(|problem| fail!(routine, "{problem}"));
        exchange::swap_addresses(routine, me, exchange, &fabric.address());
        let wakeup = EventFd::new().unwrap_or_else(|error| {
            fail!(routine, "cannot open a descriptor: {error}; check `ulimit -n`")
        });
        let network = &*Box::leak(Box::new(Self {
            me,
            has_rdma: fabric.has_rdma(),
            engine: Mutex::new(Some(Engine::new(me, Box::new(fabric), timeout))),
            bell: Bell::default(),
            wakeup,
            was_polled: AtomicBool::new(false),
            was_posted: AtomicBool::new(false),
            is_asleep: AtomicBool::new(false),
        }));
        network.start_thread(routine);
        network
    }

    /// Closes every connection and ends the thread.
    pub fn shut_down(&self) {
        self.abandon_if_closed();
        drop(lock(&self.engine).take());
        self.wakeup.close();
    }

    /// A program that closes every descriptor, as it may after finalize, closes the fabric's too,
    /// and their numbers then name its own files. Returns whether that has happened, in which case
    /// the fabric is never called again.
    pub fn abandon_if_closed(&self) -> bool {
        let is_closed = self.wakeup.is_lost();
        if is_closed {
            std::mem::forget(lock(&self.engine).take());
        }
        is_closed
    }

    #[inline]
    fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        if let Some(engine) = lock(&self.engine).as_mut() {
            return large_stack::ensure(|| work(engine));
        }
        // Another thread is ending the process.
        loop {
            thread::park();
        }
    }

    /// Like `with`, for work that leaves something to send.
    #[inline]
    fn post<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let (result, is_full) = self.with(|engine| {
            let result = work(engine);
            self.was_posted.store(true, Relaxed);
            let was_idle = self.is_asleep.load(Relaxed);
            // Batching pays where each packet costs a system call, or where packets are queueing.
            if was_idle || self.has_rdma && engine.fabric.backlog() == 0 {
                engine.flush(true);
            } else if !engine.streams.outbox.is_empty() {
                engine.dispatch();
            }
            if was_idle {
                self.is_asleep.store(false, Relaxed);
                self.wakeup.notify();
            }
            (result, engine.streams.buffered + engine.fabric.backlog() > MOST_BUFFERED)
        });
        if is_full {
            self.wait(|it| {
                (it.streams.buffered + it.fabric.backlog() <= MOST_BUFFERED / 2).then_some(())
            });
        }
        result
    }

    fn wait<T>(&self, mut poll: impl FnMut(&mut Engine) -> Option<T>) -> T {
        wait::until_rung(&self.bell, || self.with(&mut poll))
    }

    fn await_replies(&self, pe: usize, replies: u64) {
        self.wait(|engine| (engine.streams.peer(pe).replies >= replies).then_some(()));
    }
}
