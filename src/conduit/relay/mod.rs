//! The conduit to memory that a PE of this node keeps private: globals that could not be shared,
//! and Sandia's external heap.
//!
//! The data passes through the sender's mailbox, and a thread of the target copies it or does the
//! atomic operation. Every operation is complete when it returns, so fences and quiets have
//! nothing to add.
//!
//! Each operation is unsafe for the same reason: the local buffer must be valid for its bytes.
#![allow(clippy::missing_safety_doc, reason = "the module says it once")]

mod mailbox;

use super::{Amo, Strides, ipc};
use crate::segment::address::{self, Access, Place};
use crate::segment::{MAILBOX_BYTES, Window};
use crate::sys::background::Duty;
use crate::sys::current::Current;
use crate::sys::fatal::{Routine, fail};
use crate::sys::{cpus, lock};
use mailbox::Mailbox;
use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

const DATA_BYTES: usize = MAILBOX_BYTES - 4096;

#[derive(Clone, Copy)]
enum Request {
    /// From the mailbox's data.
    Put(Place, Strides),
    /// To the mailbox's data.
    Get(Place, Strides),
    /// On a word of so many bytes, whose earlier value goes to the mailbox's data.
    Atomic(Place, Amo<u64>, usize),
}

/// What each PE has in shared memory.
#[repr(C)]
struct Shared {
    mailbox: Mailbox,
    request: UnsafeCell<MaybeUninit<Request>>,
    data: UnsafeCell<[u64; DATA_BYTES / 8]>,
}

const _: () = assert!(size_of::<Shared>() <= MAILBOX_BYTES);

static WINDOW: Current<Window> = Current::none();
static THREAD: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
static IS_CLOSING: AtomicBool = AtomicBool::new(false);
/// Held by the thread that is using this PE's mailbox, and by the one that is serving the others'.
static SENDING: Mutex<()> = Mutex::new(());
static SERVING: Mutex<()> = Mutex::new(());

/// Starts serving, if this PE has company and has not started yet. A barrier must follow.
pub fn open(routine: Routine, window: &'static Window) {
    if window.seats().len() == 1 || WINDOW.get().is_some() {
        return;
    }
    if let Err(error) = window.open_mailboxes() {
        fail!(routine, "cannot map memory: {error}; raise vm.max_map_count");
    }
    WINDOW.set(Some(window));
    IS_CLOSING.store(false, Relaxed);
    *lock(&THREAD) = Some(Duty::Relay.start(routine, move || {
        cpus::prefer_low_latency();
        let arrivals = &shared(window, window.me.seat).mailbox.arrivals;
        let poll = || (IS_CLOSING.load(Relaxed) || serve(window, &lock(&SERVING))).then_some(());
        while !IS_CLOSING.load(Relaxed) {
            arrivals.poll_or_sleep(poll, Duration::from_secs(3600));
        }
    }));
}

/// Stops serving. No PE may send to this one any more.
pub fn close() {
    if let Some((window, thread)) = WINDOW.get().zip(lock(&THREAD).take()) {
        IS_CLOSING.store(true, Relaxed);
        shared(window, window.me.seat).mailbox.arrivals.ring();
        let _ = thread.join();
        WINDOW.set(None);
    }
}

fn shared(window: &Window, seat: usize) -> &Shared {
    // SAFETY: `open` made the mailboxes accessible. They start as zeros, and hold only atomics
    // and cells.
    unsafe { &*(window.mailbox(seat) as *const Shared) }
}

/// Acts on every request for this PE, and returns whether there was one.
fn serve(window: &Window, _serving: &()) -> bool {
    window.seats().map(|seat| shared(window, seat)).fold(false, |found, sender| {
        // SAFETY: the mailbox's protocol gives us the request, which its sender wrote, and the data.
        let act =
            || unsafe { act(sender.request.get().read().assume_init(), sender.data.get().cast()) };
        found | sender.mailbox.serve(window.me.seat as u32, act)
    })
}

unsafe fn act(request: Request, data: *mut u8) {
    let own = |place: Place, stride: isize, Strides { block, blocks, .. }, access| {
        let last = stride * (blocks as isize - 1);
        let start = address::own(place.plus(last.min(0)), last.unsigned_abs() + block, access);
        start.expect("the sender checked the same place").wrapping_offset(-last.min(0))
    };
    // SAFETY: `own` has checked this PE's memory, and the sender sized the request for the data.
    unsafe {
        match request {
            Request::Put(place, strides) => {
                ipc::copy_strided(own(place, strides.dest, strides, Access::Write), data, strides)
            }
            Request::Get(place, strides) => {
                ipc::copy_strided(data, own(place, strides.source, strides, Access::Read), strides)
            }
            Request::Atomic(place, operation, bytes) => {
                let access =
                    if matches!(operation, Amo::Fetch) { Access::Read } else { Access::Write };
                let word = own(place, 0, Strides::contiguous(bytes), access);
                match bytes {
                    8 => ipc::store(data.cast(), ipc::atomic(word.cast(), operation)),
                    _ => ipc::store(
                        data.cast(),
                        ipc::atomic(word.cast(), operation.map(|it| it as u32)),
                    ),
                }
            }
        }
    }
}

/// Has `pe` act on `request`. `fill` and `drain` get the mailbox's data before and after.
fn call(pe: usize, request: Request, fill: impl FnOnce(*mut u8), drain: impl FnOnce(*mut u8)) {
    let window = WINDOW.get().expect("a node with private memory has a relay");
    let (target, own) =
        (window.me.seat_of(pe).expect("it is on this node"), shared(window, window.me.seat));
    let _sending = lock(&SENDING);
    // SAFETY: the mailbox is idle, so its request is this PE's, and the lock makes it this thread's.
    unsafe { own.request.get().write(MaybeUninit::new(request)) };
    fill(own.data.get().cast());
    // This PE's own thread may be waiting for the core that this one has.
    let serve_others = || _ = SERVING.try_lock().map(|serving| serve(window, &serving));
    own.mailbox.call(target as u32, &shared(window, target).mailbox, serve_others);
    drain(own.data.get().cast());
}

/// Splits a transfer into parts that fit a mailbox. Each has its offsets in the destination and in
/// the source.
fn parts(strides: Strides) -> impl Iterator<Item = (isize, isize, Strides)> {
    let whole =
        if strides.is_contiguous() { Strides::contiguous(strides.bytes()) } else { strides };
    let blocks_at_once = (DATA_BYTES / whole.block.max(1)).max(1);
    (0..whole.blocks).step_by(blocks_at_once).flat_map(move |first| {
        let blocks = blocks_at_once.min(whole.blocks - first);
        (0..whole.block).step_by(DATA_BYTES).map(move |done| {
            let offset = |stride| first as isize * stride + done as isize;
            let part = Strides { block: DATA_BYTES.min(whole.block - done), blocks, ..whole };
            (offset(whole.dest), offset(whole.source), part)
        })
    })
}

#[inline(never)]
pub unsafe fn put(pe: usize, place: Place, source: *const u8, strides: Strides) {
    for (to, from, part) in parts(strides) {
        let packed = part.block as isize;
        // SAFETY: the part is within the caller's buffer, and fits the mailbox.
        let fill = |data| unsafe {
            ipc::copy_strided(data, source.offset(from), Strides { dest: packed, ..part })
        };
        call(pe, Request::Put(place.plus(to), Strides { source: packed, ..part }), fill, |_| ());
    }
}

#[inline(never)]
pub unsafe fn get(pe: usize, place: Place, dest: *mut u8, strides: Strides) {
    for (to, from, part) in parts(strides) {
        let packed = part.block as isize;
        // SAFETY: the part is within the caller's buffer, and fits the mailbox.
        let drain = |data: *mut u8| unsafe {
            ipc::copy_strided(dest.offset(to), data, Strides { source: packed, ..part })
        };
        call(pe, Request::Get(place.plus(from), Strides { dest: packed, ..part }), |_| (), drain);
    }
}

/// An atomic operation on a word of `bytes`, whose earlier value goes to `result` if given.
#[inline(never)]
pub unsafe fn atomic(
    pe: usize,
    place: Place,
    operation: Amo<u64>,
    bytes: usize,
    result: Option<*mut u8>,
) {
    let drain = |data: *mut u8| {
        if let Some(result) = result {
            // SAFETY: the caller vouches for `result`, and the target has left as many bytes.
            unsafe { ipc::copy(result, data, bytes) };
        }
    };
    call(pe, Request::Atomic(place, operation, bytes), |_| (), drain);
}
