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
use crate::base::current::{CurrentInJob, JobRef};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::service_thread::ServiceThread;
use crate::segment::address::{self, Permission, SymAddr};
use crate::segment::{MAILBOX_BYTES, Window};
use crate::sys::cpus;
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
    Put(SymAddr, Strides),
    /// To the mailbox's data.
    Get(SymAddr, Strides),
    /// On a word of so many bytes, whose earlier value goes to the mailbox's data.
    Atomic(SymAddr, Amo<u64>, usize),
}

/// What each PE has in shared memory.
#[repr(C)]
struct Shared {
    mailbox: Mailbox,
    request: UnsafeCell<MaybeUninit<Request>>,
    data: UnsafeCell<[u64; DATA_BYTES / 8]>,
}

const _: () = assert!(size_of::<Shared>() <= MAILBOX_BYTES);

static WINDOW: CurrentInJob<Window> = CurrentInJob::none();
static THREAD: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
static IS_CLOSING: AtomicBool = AtomicBool::new(false);
/// Held by the thread that is using this PE's mailbox, and by the one that is serving the others'.
static SENDING: Mutex<()> = Mutex::new(());
static SERVING: Mutex<()> = Mutex::new(());

/// Starts serving, if this PE has company and has not started yet. A barrier must follow.
pub fn open(routine: Routine, window: JobRef<Window>) {
    if window.local_ranks().len() == 1 || WINDOW.get().is_some() {
        return;
    }
    if let Err(error) = window.open_mailboxes() {
        fail!(routine, "cannot map memory: {error}; raise vm.max_map_count");
    }
    WINDOW.set(Some(window));
    IS_CLOSING.store(false, Relaxed);
    *lock(&THREAD) = Some(ServiceThread::Relay.start(routine, move || {
        cpus::prefer_low_latency();
        let arrivals = &shared(&window, window.me.local_rank).mailbox.arrivals;
        let poll = || (IS_CLOSING.load(Relaxed) || serve(&window, &lock(&SERVING))).then_some(());
        while !IS_CLOSING.load(Relaxed) {
            arrivals.poll_or_sleep(poll, Duration::from_secs(3600));
        }
    }));
}

/// Stops serving. No PE may send to this one any more.
pub fn close() {
    if let Some((window, thread)) = WINDOW.get().zip(lock(&THREAD).take()) {
        IS_CLOSING.store(true, Relaxed);
        shared(&window, window.me.local_rank).mailbox.arrivals.ring();
        let _ = thread.join();
        WINDOW.set(None);
    }
}

fn shared(window: &Window, local_rank: usize) -> &Shared {
    // SAFETY: `open` made the mailboxes accessible. They start as zeros, and hold only atomics
    // and cells.
    unsafe { &*(window.mailbox(local_rank) as *const Shared) }
}

/// Acts on every request for this PE, and returns whether there was one.
fn serve(window: &Window, _serving: &()) -> bool {
    window.local_ranks().map(|local_rank| shared(window, local_rank)).fold(
        false,
        |found, sender| {
            // SAFETY: the mailbox's protocol gives us the request, which its sender wrote, and the
            // data.
            let act = || unsafe {
                act(sender.request.get().read().assume_init(), sender.data.get().cast())
            };
            found | sender.mailbox.serve(window.me.local_rank as u32, act)
        },
    )
}

unsafe fn act(request: Request, data: *mut u8) {
    let own = |sym_addr: SymAddr, stride: isize, Strides { block, blocks, .. }, access| {
        let last = stride * (blocks as isize - 1);
        let start = address::own(sym_addr.plus(last.min(0)), last.unsigned_abs() + block, access);
        start.expect("the sender checked the same place").wrapping_offset(-last.min(0))
    };
    // SAFETY: `own` has checked this PE's memory, and the sender sized the request for the data.
    unsafe {
        match request {
            Request::Put(sym_addr, strides) => ipc::copy_strided(
                own(sym_addr, strides.dest, strides, Permission::Write),
                data,
                strides,
            ),
            Request::Get(sym_addr, strides) => ipc::copy_strided(
                data,
                own(sym_addr, strides.source, strides, Permission::Read),
                strides,
            ),
            Request::Atomic(sym_addr, operation, bytes) => {
                let access = if matches!(operation, Amo::Fetch) {
                    Permission::Read
                } else {
                    Permission::Write
                };
                let word = own(sym_addr, 0, Strides::contiguous(bytes), access);
                match bytes {
                    8 => ipc::store(data.cast(), ipc::atomic(word.cast(), operation)),
                    _ => ipc::store(
                        data.cast(),
                        ipc::atomic(word.cast(), operation.map(|operand| operand as u32)),
                    ),
                }
            }
        }
    }
}

/// Has `pe` act on `request`. `fill` and `drain` get the mailbox's data before and after.
fn call(pe: usize, request: Request, fill: impl FnOnce(*mut u8), drain: impl FnOnce(*mut u8)) {
    let window = WINDOW.get().expect("a node with private memory has a relay");
    let (target, own) = (
        window.me.local_rank_of(pe).expect("it is on this node"),
        shared(&window, window.me.local_rank),
    );
    let _sending = lock(&SENDING);
    // SAFETY: the mailbox is idle, so its request is this PE's, and the lock makes it this
    // thread's.
    unsafe { own.request.get().write(MaybeUninit::new(request)) };
    fill(own.data.get().cast());
    // This PE's own thread may be waiting for the core that this one has.
    let serve_others = || _ = SERVING.try_lock().map(|serving| serve(&window, &serving));
    own.mailbox.call(target as u32, &shared(&window, target).mailbox, serve_others);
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
pub unsafe fn put(pe: usize, sym_addr: SymAddr, source: *const u8, strides: Strides) {
    for (to, from, part) in parts(strides) {
        let packed = part.block as isize;
        // SAFETY: the part is within the caller's buffer, and fits the mailbox.
        let fill = |data| unsafe {
            ipc::copy_strided(data, source.offset(from), Strides { dest: packed, ..part })
        };
        call(pe, Request::Put(sym_addr.plus(to), Strides { source: packed, ..part }), fill, |_| ());
    }
}

#[inline(never)]
pub unsafe fn get(pe: usize, sym_addr: SymAddr, dest: *mut u8, strides: Strides) {
    for (to, from, part) in parts(strides) {
        let packed = part.block as isize;
        // SAFETY: the part is within the caller's buffer, and fits the mailbox.
        let drain = |data: *mut u8| unsafe {
            ipc::copy_strided(dest.offset(to), data, Strides { source: packed, ..part })
        };
        call(
            pe,
            Request::Get(sym_addr.plus(from), Strides { dest: packed, ..part }),
            |_| (),
            drain,
        );
    }
}

/// An atomic operation on a word of `bytes`, whose earlier value goes to `result` if given.
#[inline(never)]
pub unsafe fn atomic(
    pe: usize,
    sym_addr: SymAddr,
    operation: Amo<u64>,
    bytes: usize,
    result: Option<*mut u8>,
) {
    let drain = |data: *mut u8| {
        if let Some(result) = result {
            // SAFETY: `result` has room for `bytes`, and the target has left as many.
            unsafe { ipc::copy(result, data, bytes) };
        }
    };
    call(pe, Request::Atomic(sym_addr, operation, bytes), |_| (), drain);
}
