//! Reverse offload: the shipping host code against the shipping device code.
//!
//! `queue.hpp`, `service.hpp` and `gate.hpp` of `device/` are compiled here for a target whose every
//! access calls loom. The queue has one line, so every ticket after the first must wait for it.

#[path = "../../src/gpu/jobs/gate.rs"]
mod gate;
#[path = "../../src/gpu/layout.rs"]
pub mod layout;
#[allow(dead_code, reason = "the model launches no kernel")]
#[path = "../../src/gpu/jobs/offer.rs"]
mod offer;
#[allow(dead_code, reason = "a fence is only a wait for one more counter")]
#[path = "../../src/gpu/offload/queue.rs"]
mod queue;

use super::base::primitives::{AtomicU64, fence};
use super::{Payload, model};
use layout::*;
use libloading::Library;
use queue::Queue;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release, SeqCst};

/// What the device code asks of loom, as in `device/target.hpp` beside this file.
#[allow(dead_code, reason = "only the device code makes them")]
#[repr(u32)]
enum Step {
    Load,
    Poll,
    EndPolling,
    Store,
    Add,
    Swap,
    Release,
    Fence,
    Pause,
    UseResult,
}

/// How each vendor's target makes an acquire load.
#[derive(Clone, Copy, PartialEq)]
enum Vendor {
    /// The load itself acquires.
    Nvidia,
    /// A fence follows the last relaxed one.
    Amd,
}

// Loom runs all of a model's threads on the test's own.
thread_local! {
    static VENDOR: Cell<Vendor> = const { Cell::new(Vendor::Nvidia) };
    static WORDS: RefCell<HashMap<usize, *const AtomicU64>> = RefCell::default();
    static PAUSES: RefCell<HashMap<loom::thread::ThreadId, usize>> = RefCell::default();
    /// Only the gate relies on the order that using a result gives. Loom needs a fence for that.
    static DEPENDENCIES_ORDER: Cell<bool> = const { Cell::new(false) };
    static HAS_FINISHED: Cell<bool> = const { Cell::new(false) };
}

/// Yields, and returns whether the thread should give up. Loom cannot schedule two threads that spin.
fn pause() -> bool {
    loom::thread::yield_now();
    let thread = loom::thread::current().id();
    PAUSES.with_borrow_mut(|pauses| {
        *pauses.entry(thread).and_modify(|count| *count += 1).or_insert(1) > 3
    })
}

fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    loop {
        match poll() {
            None if !pause() => continue,
            outcome => return outcome,
        }
    }
}

extern "C-unwind" fn take_step(step: Step, address: usize, value: u64) -> u64 {
    // SAFETY: the words are those of the running model's card, which outlives its threads.
    let word = || unsafe { &*WORDS.with_borrow(|words| words[&address]) };
    match (step, VENDOR.get()) {
        (Step::Load, _) | (Step::Poll, Vendor::Amd) => return word().load(Relaxed),
        (Step::Poll, Vendor::Nvidia) => return word().load(Acquire),
        (Step::Add, _) => {
            // A 32-bit word's decrement arrives without its sign.
            let step = if value == u32::MAX.into() { u64::MAX } else { value };
            return word().fetch_add(step, Relaxed);
        }
        (Step::Swap, _) => return word().swap(value, Relaxed),
        (Step::Pause, _) => return pause().into(),
        (Step::Store, _) => word().store(value, Relaxed),
        (Step::EndPolling, Vendor::Amd) => fence(Acquire),
        (Step::UseResult, _) if DEPENDENCIES_ORDER.get() => fence(AcqRel),
        (Step::EndPolling, Vendor::Nvidia) | (Step::UseResult, _) => {}
        (Step::Release, _) => fence(Release),
        (Step::Fence, _) => fence(SeqCst),
    }
    0
}

static KERNELS: LazyLock<Library> = LazyLock::new(|| {
    let (root, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let (layout, library) = (scratch.join("one_line_layout.h"), scratch.join("loom_kernels.so"));
    let text = include_str!("../../device/layout.h")
        .replace(&format!("QUEUE_LINES = {QUEUE_LINES}"), "QUEUE_LINES = 1");
    std::fs::write(&layout, format!("#include <stddef.h>\n#include <stdint.h>\n{text}")).unwrap();
    let mut compiler = Command::new("c++");
    compiler
        .current_dir(root)
        .args("-std=c++17 -O1 -Wall -Wextra -Werror -shared -fPIC -Idevice -Iinclude".split(' '));
    compiler
        .arg(r#"-DRUSHMEM_TARGET_HEADER="../tests/loom/device/target.hpp""#)
        .arg("-include")
        .arg(layout);
    assert!(
        compiler
            .arg("tests/loom/device/kernels.cpp")
            .arg("-o")
            .arg(&library)
            .status()
            .unwrap()
            .success()
    );
    // SAFETY: the library has just been built from that source, in which the variable has this type.
    unsafe {
        let library = Library::new(library).unwrap();
        **library.get::<*mut extern "C-unwind" fn(Step, usize, u64) -> u64>("take_step").unwrap() =
            take_step;
        library
    }
});

/// Runs a function of `kernels.cpp` that takes no argument. `None` if it gave up.
fn run(name: &str) -> Option<()> {
    // SAFETY: each that is named here has that type.
    unsafe { KERNELS.get::<extern "C-unwind" fn() -> bool>(name) }.unwrap()().then_some(())
}

/// Returns the reply, or the word itself if there is none.
fn post(mut word: u64, has_reply: bool) -> Option<u64> {
    // SAFETY: that is its type.
    let post = unsafe { KERNELS.get::<extern "C-unwind" fn(&mut u64, bool) -> bool>("post") };
    post.unwrap()(&mut word, has_reply).then_some(word)
}

#[derive(Default)]
struct Card {
    requests: [Line; 1],
    replies: [Line; 1],
    /// Batched, issued, completed, oldest and answered.
    counters: [AtomicU64; 5],
    offer: Offer,
    heap: AtomicU64,
    /// Its entries and its exits.
    gate: [AtomicU64; 2],
    staging: [AtomicU64; 14],
    /// Those that only the GPU uses.
    own: [AtomicU64; 24],
    /// What a put reads, and what it writes.
    source: Payload,
    dest: Payload,
    is_withdrawn: Cell<bool>,
}

impl Card {
    /// In the order of `list_words` in `kernels.cpp`.
    fn words(&self) -> impl Iterator<Item = &AtomicU64> {
        let Self { requests, replies, counters, offer, heap, gate, staging, own, .. } = self;
        let lines =
            requests.iter().chain(replies).flat_map(|line| line.body.iter().chain([&line.stamp]));
        let single = [&offer.offered, &offer.accepted, &offer.finished, heap];
        lines.chain(counters).chain(single).chain(gate).chain(&offer.job).chain(staging).chain(own)
    }

    fn host_end(&self) -> Queue<'_> {
        let [batched, issued, completed, ..] = &self.counters;
        let (oldest, answered) = self.counters[3..].split_at(1);
        Queue {
            requests: &self.requests,
            replies: &self.replies,
            batched,
            issued,
            completed,
            oldest,
            answered,
        }
    }
}

/// A card that the device code is using.
struct Connected(Box<Card>);

impl Default for Connected {
    fn default() -> Self {
        let (card, mut addresses) = (Box::<Card>::default(), [0; 128]);
        // SAFETY: that is its type, and it lists fewer words than that.
        let count =
            unsafe { KERNELS.get::<extern "C" fn(&mut [usize; 128]) -> usize>("list_words") }
                .unwrap()(&mut addresses);
        assert_eq!(count, card.words().count());
        WORDS.set(addresses.into_iter().zip(card.words().map(std::ptr::from_ref)).collect());
        PAUSES.take();
        Self(card)
    }
}

impl Drop for Connected {
    fn drop(&mut self) {
        let has_run = || self.0.heap.load(Relaxed) != 0;
        assert!(
            std::thread::panicking() || !(self.0.is_withdrawn.get() && has_run()),
            "both sides ran the job"
        );
    }
}

/// Checks a model for each vendor. Its last member must get to its end in some order.
macro_rules! check {
    ($size:literal, $preemptions:literal, |$card:ident, $rank:ident| $member:expr) => {
        for vendor in [Vendor::Nvidia, Vendor::Amd] {
            VENDOR.set(vendor);
            model($size, $preemptions, |Connected($card): &'static Connected, $rank| {
                let outcome: Option<()> = $member;
                HAS_FINISHED.set(HAS_FINISHED.get() || outcome.is_some() && $rank + 1 == $size);
            });
            assert!(HAS_FINISHED.take());
        }
    };
}

/// Answers two requests, which must be 10 and 11 in either order.
fn answer_two(card: &Card) -> Option<()> {
    let (queue, mut sum) = (card.host_end(), 0);
    for ticket in 0..2 {
        let [_, _, word, ..] = soon(|| queue.read(ticket))?;
        sum += word;
        queue.reply(ticket, &(word + 100).to_le_bytes());
        queue.set_answered(0, ticket + 1);
        queue.report(ticket + 1, ticket + 1);
    }
    assert_eq!(sum, 21);
    Some(())
}

#[test]
fn a_full_queue_loses_no_request() {
    check!(2, 3, |card, rank| match rank {
        0 => (10..12).try_for_each(|word| post(word, false).map(drop)),
        _ => answer_two(card),
    });
}

#[test]
fn each_thread_gets_its_own_reply() {
    check!(3, 1, |card, rank| match rank as u64 {
        2 => answer_two(card),
        rank => post(10 + rank, true).map(|reply| assert_eq!(reply, 110 + rank)),
    });
}

#[test]
fn a_put_reads_its_source_before_it_is_issued_and_lands_before_a_quiet_ends() {
    fn put(card: &Card, quiet: &str) -> Option<()> {
        card.source.write(7);
        post(0, false)?;
        run("await_issued")?;
        card.source.write(8);
        run(quiet).map(|()| assert_eq!(card.dest.read(), 7))
    }
    fn send(card: &Card) -> Option<()> {
        let queue = card.host_end();
        queue.set_oldest(0, None);
        soon(|| queue.read(0))?;
        let data = card.source.read();
        queue.set_oldest(0, Some(0));
        queue.report(1, 0);
        card.dest.write(data);
        queue.set_oldest(0, None);
        queue.report(1, 1);
        Some(())
    }
    check!(2, 2, |card, rank| if rank == 0 { send(card) } else { put(card, "await_pe") });
    check!(2, 2, |card, rank| if rank == 0 { send(card) } else { put(card, "await_completed") });
}

/// One thread may learn of the host's counter only from the other's copy of it.
#[test]
fn a_mirror_passes_on_what_the_host_has_done() {
    check!(3, 2, |card, rank| {
        if rank == 0 {
            card.dest.write(7);
            card.host_end().report(1, 1);
            Some(())
        } else {
            run("await_first_ticket").map(|()| assert_eq!(card.dest.read(), 7))
        }
    });
}

/// Offers a job that stores 5 in the heap's word, and then twice adds 1 to it and fetches it.
fn post_job(card: &Card) {
    let on_word = |code: u8, operand, data| Operation {
        offset: 0,
        data,
        bytes: 8,
        code: code.into(),
        operands: [operand, 0],
    };
    let words: [u64; 12] = zerocopy::transmute!([
        on_word(AMO_SET, 5, 0),
        on_word(AMO_ADD, 1, 96),
        on_word(AMO_ADD, 1, 104)
    ]);
    card.staging.iter().zip(words).for_each(|(word, value)| word.store(value, Relaxed));
    let mut job = [0; JOB_WORDS];
    job[JOB_ENDS..].copy_from_slice(&[0, 1, 1, 3, 3]);
    card.offer.post(1, FOR_OWN_KERNEL, job);
}

fn expect_job_done(card: &Card) -> Option<()> {
    soon(|| card.offer.is_finished(1).then_some(()))?;
    let [first, second, last] =
        [&card.staging[12], &card.staging[13], &card.heap].map(|word| word.load(Relaxed));
    assert_eq!((first.min(second), first.max(second), last), (5, 6, 7));
    Some(())
}

#[test]
fn a_job_is_run_by_at_most_one_side() {
    check!(2, 3, |card, rank| {
        if rank == 0 {
            run("serve")
        } else {
            post_job(card);
            card.is_withdrawn.set(card.offer.withdraw(1, FOR_OWN_KERNEL));
            if card.is_withdrawn.get() { None } else { expect_job_done(card) }
        }
    });
}

#[test]
fn a_jobs_lists_run_in_order_whichever_threads_share_them() {
    check!(2, 2, |card, rank| {
        if rank == 0 {
            post_job(card);
        }
        run("serve").and_then(|()| expect_job_done(card))
    });
}

/// Adds 1 to the heap's word as the host does by DMA, whose copies are in order and never stale.
fn add_by_dma(card: &Card) -> Option<()> {
    let [entries, exits] = &card.gate;
    let count_at =
        |offset| if offset == std::mem::offset_of!(Gate, entries) { entries } else { exits };
    entries.fetch_or(1, AcqRel);
    let read_counts = || gate::COUNTS.map(|offset| count_at(offset).fetch_add(0, AcqRel));
    soon(|| gate::is_closed_and_empty(read_counts()).then_some(()))?;
    let before = card.heap.fetch_add(0, AcqRel);
    assert_eq!(card.heap.swap(before + 1, AcqRel), before, "a wave's update was lost");
    entries.fetch_and(!1, AcqRel);
    Some(())
}

#[test]
fn a_closed_gate_keeps_every_wave_out_of_an_atomic_by_dma() {
    DEPENDENCIES_ORDER.set(true);
    check!(3, 3, |card, rank| if rank == 2 { add_by_dma(card) } else { run("add_behind_gate") });
    DEPENDENCIES_ORDER.set(false);
}
