//! The conduit to PEs on other nodes.
//!
//! Small operations are copied into a batch for their target, which leaves when it is full, when
//! the PE waits or tests, or after a moment (`progress.rs`). All contexts share the streams, so a
//! quiet may complete more than it must, but it never waits for what is posted after it.

mod engine;
mod progress;
mod questions;
mod rdma;
pub mod streams;
pub mod wire;

pub use questions::answer_with;

use super::fabric::Fabric;
use super::ucx::Ucx;
use super::{Amo, Completion, Strides};
use crate::boot::Membership;
use crate::boot::exchange::{self, Exchange};
use crate::segment::address::Place;
use crate::sys::alarm::Alarm;
use crate::sys::bell::Bell;
use crate::sys::current::Current;
use crate::sys::fatal::{Routine, fail};
use crate::sys::{ending, lock, wait};
use engine::Engine;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{ptr, thread};
use streams::Landing;
use wire::{CHUNK, Record};

/// A PE that has this much unsent or on its way back waits before it posts more.
const MOST_BUFFERED: usize = 2 << 20;
/// How often a long wait for a message asks whether its sender has left.
const PROBE_PERIOD: Duration = Duration::from_millis(250);
/// How long a PE that is leaving waits for its last words to arrive.
const LINGER: Duration = Duration::from_secs(1);

pub struct Network {
    me: &'static Membership,
    /// `None` once shut down.
    engine: Mutex<Option<Engine>>,
    pub has_rdma: bool,
    /// Rung when anything has arrived or finished.
    bell: Bell,
    alarm: Alarm,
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
    wait::set_progress(network.is_some(), || _ = current().map(Network::drive));
    ending::on_verdict(|status| _ = current().map(|network| network.spread(status)));
    if let Some(network) = network {
        network.with(|engine| engine.is_departing = false);
    }
}

/// The sender of an awaited message has finalized instead.
pub struct Departed;

impl Network {
    /// Collective. `patience` is how many seconds a peer may stay silent.
    pub fn open(
        routine: Routine,
        me: &'static Membership,
        exchange: &mut dyn Exchange,
        patience: Option<u64>,
    ) -> &'static Self {
        let fabric = Ucx::open(me.n_pes()).unwrap_or_else(|problem| fail!(routine, "{problem}"));
        exchange::swap_addresses(routine, me, exchange, &fabric.address());
        let alarm = Alarm::new().unwrap_or_else(|error| {
            fail!(routine, "cannot open a descriptor: {error}; check `ulimit -n`")
        });
        let network = &*Box::leak(Box::new(Self {
            me,
            has_rdma: fabric.has_rdma(),
            engine: Mutex::new(Some(Engine::new(me, Box::new(fabric), patience))),
            bell: Bell::default(),
            alarm,
            was_polled: AtomicBool::new(false),
            was_posted: AtomicBool::new(false),
            is_asleep: AtomicBool::new(false),
        }));
        network.start_thread(routine);
        network
    }

    /// Closes every connection and ends the thread.
    pub fn shut_down(&self) {
        drop(lock(&self.engine).take());
        self.alarm.close();
    }

    #[inline]
    fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        if let Some(engine) = lock(&self.engine).as_mut() {
            return work(engine);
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
                self.alarm.sound();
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

    /// # Safety
    /// `source` must be valid for `bytes`; with `Completion::ByQuiet`, until the next quiet.
    #[inline]
    pub unsafe fn put(
        &self,
        pe: usize,
        place: Place,
        source: *const u8,
        bytes: usize,
        completion: Completion,
    ) {
        // SAFETY: passed on to the caller.
        unsafe {
            if self.has_rdma
                && self.try_rdma((pe, place), (source as usize, bytes), true, completion)
            {
                return;
            }
            self.land_writes(pe);
            for done in (0..bytes).step_by(CHUNK) {
                let (record, len) =
                    (Record::Put(place.plus(done as isize)), CHUNK.min(bytes - done));
                self.post(|engine| engine.streams.write(pe, record, source.add(done), len));
            }
        }
    }

    /// # Safety
    /// `dest` must be valid for `bytes`; with `Completion::ByQuiet`, until the next quiet.
    pub unsafe fn get(
        &self,
        pe: usize,
        place: Place,
        dest: *mut u8,
        bytes: usize,
        completion: Completion,
    ) {
        let local = (dest as usize, bytes);
        // SAFETY: passed on to the caller.
        if self.has_rdma && unsafe { self.try_rdma((pe, place), local, false, completion) } {
            return;
        }
        self.land_writes(pe);
        let mut replies = 0;
        for done in (0..bytes).step_by(CHUNK) {
            let landing = Landing { address: dest as usize + done, bytes: CHUNK.min(bytes - done) };
            let record = Record::Get(place.plus(done as isize), landing.bytes as u16);
            // SAFETY: passed on to the caller.
            replies =
                self.post(|engine| unsafe { engine.streams.request(pe, record, &[], landing) });
        }
        if completion == Completion::Now {
            self.await_replies(pe, replies);
        }
    }

    /// # Safety
    /// `source` must be valid for every block.
    pub unsafe fn put_strided(&self, pe: usize, place: Place, source: *const u8, strides: Strides) {
        for (to, from, bytes) in strides.runs() {
            // SAFETY: passed on to the caller.
            unsafe { self.put(pe, place.plus(to), source.offset(from), bytes, Completion::Now) };
        }
    }

    /// # Safety
    /// `dest` must be valid for every block.
    pub unsafe fn get_strided(&self, pe: usize, place: Place, dest: *mut u8, strides: Strides) {
        for (to, from, bytes) in strides.runs() {
            // SAFETY: the caller vouches for `dest`, and the quiet follows.
            unsafe { self.get(pe, place.plus(from), dest.offset(to), bytes, Completion::ByQuiet) };
        }
        self.quiet_pes(&[pe]);
    }

    /// An atomic operation on a word of `bytes`, whose earlier value goes to `result` if given.
    ///
    /// # Safety
    /// `result` must be valid for `bytes`; with `Completion::ByQuiet`, until the next quiet.
    #[inline]
    pub unsafe fn atomic(
        &self,
        (pe, place): (usize, Place),
        (operation, bytes): (Amo<u64>, usize),
        result: Option<*mut u8>,
        completion: Completion,
    ) {
        let (operation, operands) = wire::encode_atomic(operation);
        let record =
            Record::Atomic { place, operation, is_wide: bytes == 8, fetches: result.is_some() };
        self.land_writes(pe);
        let Some(result) = result else {
            // SAFETY: the operands are a local array.
            return self.post(|it| unsafe {
                it.streams.write(pe, record, operands.as_ptr(), operands.len())
            });
        };
        let landing = Landing { address: result as usize, bytes };
        // SAFETY: passed on to the caller.
        let replies =
            self.post(|engine| unsafe { engine.streams.request(pe, record, &operands, landing) });
        if completion == Completion::Now {
            self.await_replies(pe, replies);
        }
    }

    /// Sends `pe`'s batch now, for something that it is likely to be waiting for.
    pub fn hurry(&self, pe: usize) {
        self.post(|engine| engine.streams.seal(pe));
    }

    /// Adds one to `pe`'s performance counter.
    pub fn count(&self, pe: usize) {
        // SAFETY: no bytes are read.
        self.post(|engine| unsafe { engine.streams.write(pe, Record::Count, ptr::dangling(), 0) });
    }

    /// The streams are in order anyway.
    #[inline(never)]
    pub fn fence(&self) {
        if self.has_rdma {
            self.with(|engine| engine.rdma.fences += 1);
        }
    }

    #[inline(never)]
    pub fn quiet(&self) {
        let pes: Vec<_> = self.with(|engine| {
            let transferring = engine.rdma.unfinished(&*engine.fabric);
            engine.streams.unsettled.iter().copied().chain(transferring).collect()
        });
        if !pes.is_empty() {
            self.quiet_pes(&pes);
        }
    }

    /// Completes what has been posted to these PEs, which must be on other nodes.
    pub fn quiet_pes(&self, pes: &[usize]) {
        let mut awaited: Vec<_> = self.post(|engine| {
            let marks =
                |&pe| (pe, engine.streams.confirm(pe), engine.rdma.finish(&mut *engine.fabric, pe));
            pes.iter().map(marks).collect()
        });
        self.wait(|engine| {
            let mut is_done = |&mut (pe, replies, ticket): &mut _| {
                engine.streams.peer(pe).replies >= replies && engine.fabric.is_done(pe, ticket)
            };
            while awaited.pop_if(&mut is_done).is_some() {}
            awaited.is_empty().then_some(())
        });
    }

    /// Sends a message. Those to one PE on one channel arrive in order. Channel 0 is taken.
    ///
    /// # Safety
    /// `data` must be valid for `bytes`.
    pub unsafe fn send(&self, pe: usize, channel: u64, tag: u16, data: *const u8, bytes: usize) {
        self.post(|engine| {
            // SAFETY: passed on to the caller.
            unsafe { engine.streams.send(pe, channel, tag, data, bytes) };
            engine.streams.seal(pe);
        });
    }

    /// The messages that have come on `channel`, with their senders.
    pub fn take_messages(&self, channel: u64) -> Vec<(usize, Vec<u8>)> {
        self.with(|engine| engine.streams.take_messages(channel))
    }

    /// Waits for a message, and returns it with its tag.
    pub fn receive(&self, pe: usize, channel: u64) -> Result<streams::Message, Departed> {
        let mut probed_at = Instant::now();
        let outcome = self.wait(|engine| {
            if let Some(message) = engine.streams.take_message(pe, channel) {
                engine.traffic.rounds += 1;
                return Some(Ok(Ok(message)));
            }
            // A reply comes after every message that was sent before it.
            if engine.streams.peer(pe).departures > self.me.departures() {
                return Some(Ok(Err(Departed)));
            }
            if probed_at.elapsed() > PROBE_PERIOD && engine.streams.peer(pe).is_settled() {
                probed_at = Instant::now();
                engine.streams.probe(pe);
                engine.flush(true);
            }
            engine.lost.get(&pe).cloned().map(Err)
        });
        outcome.unwrap_or_else(|fault| self.give_up(&fault))
    }

    /// Comes before the final barrier, during which peers start to leave.
    pub fn begin_departure(&self) {
        self.quiet();
        self.with(|engine| engine.is_departing = true);
    }

    /// Comes after the final barrier. Waits until each peer has passed it too, and so needs
    /// nothing more from this PE.
    pub fn finish_departure(&self) {
        let (departures, mut greeted) = (self.me.departures(), std::collections::BTreeSet::new());
        let mut deadline = Instant::now() + 5 * LINGER;
        self.wait(|engine| {
            // Peers that first speak now are greeted too.
            for pe in engine.streams.peers.keys().copied().collect::<Vec<_>>() {
                if greeted.insert(pe) {
                    engine.streams.notify(pe, Record::Goodbye(departures));
                    deadline = Instant::now() + 5 * LINGER;
                }
            }
            engine.flush(true);
            let mut peers = engine.streams.peers.iter();
            let all_passed =
                peers.all(|(pe, it)| it.goodbyes >= departures || engine.lost.contains_key(pe));
            (all_passed && engine.fabric.backlog() == 0 || Instant::now() > deadline).then_some(())
        });
        self.with(|engine| log::info!("network: {}", engine.traffic));
    }

    /// Tells every other host that the job has ended. The caller may have failed with the engine
    /// locked, and `sys::wait` gives up in an ended job, so this has its own bounded loop.
    fn spread(&self, status: u8) {
        let (started, directory) = (Instant::now(), self.me.job.directory());
        let mut awaited: Vec<_> = directory
            .hosts()
            .filter(|&pe| directory.seat(pe).is_none())
            .map(|pe| (pe, None))
            .collect();
        while !awaited.is_empty() && started.elapsed() < LINGER {
            if let Ok(Some(engine)) = self.engine.try_lock().as_deref_mut() {
                engine.is_spreading = true;
                awaited.retain_mut(|(pe, replies)| {
                    let replies = *replies.get_or_insert_with(|| {
                        engine.streams.notify(*pe, Record::End(status));
                        engine.streams.probe(*pe)
                    });
                    engine.streams.peer(*pe).replies < replies
                });
                engine.flush(true);
                engine.poll();
                engine.is_spreading = false;
                if !awaited.is_empty() && awaited.iter().all(|(pe, _)| engine.lost.contains_key(pe))
                {
                    return;
                }
            }
            thread::sleep(Duration::from_micros(100));
        }
        if awaited.is_empty() {
            self.me.job.mark_verdict_shared();
        }
    }
}
