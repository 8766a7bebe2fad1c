//! The streams on a network that reorders and corrupts, against the real symmetric heap of a job of
//! one PE, and so against the bounds check that ships.

use super::*;
use crate::base::fatal::Routine;
use crate::conduit::fabric::Caps;
use crate::conduit::network::peer::{Operation, Queued, Work};
use crate::runtime::instance;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{ptr, slice};
use zerocopy::IntoBytes;

const SECRET: u64 = 0x5ec7e7;
const WORDS: usize = 8;
const CAPS: Caps = Caps {
    batch_bytes: 2048,
    body_bytes: 4096,
    transfer_bytes: 0,
    has_atomics: false,
    needs_flush: false,
    uses_tcp: false,
};

unsafe extern "C" {
    safe fn pshmem_init();
    safe fn pshmem_calloc(count: usize, size: usize) -> *mut AtomicU64;
}

/// The same words for every test would race, and so would two calls that allocate.
fn symmetric_words() -> (&'static [AtomicU64], SymAddr) {
    static START: Once = Once::new();
    static ALLOCATING: std::sync::Mutex<()> = std::sync::Mutex::new(());
    START.call_once(|| pshmem_init());
    let _alone = crate::base::lock(&ALLOCATING);
    let words = pshmem_calloc(WORDS, 8);
    let address = SymAddr::of(words.addr(), WORDS * 8, Permission::Write).unwrap();
    // SAFETY: the block is never freed, and is only used atomically.
    (unsafe { slice::from_raw_parts(words, WORDS) }, address)
}

struct Side(Streams, Receiver);

impl Side {
    fn new(pe: usize, secret: u64) -> Self {
        let me = instance::identity(Routine(&"test"));
        Self(Streams::new(LaneId::home(pe), secret, CAPS, Vec::new()), Receiver::new(me, 2))
    }

    fn put(&mut self, target: SymAddr, value: u64) {
        // SAFETY: the payload is a local word, which is copied.
        unsafe { self.0.write(1, Record::Put(target), (&raw const value).cast(), 8) };
    }

    fn deliver_shuffled(&mut self, to: &mut Self, picks: &[usize]) {
        self.0.seal_batches(true);
        let mut queue = Vec::from(mem::take(&mut self.0.peer(to.0.id).queue));
        for pick in picks.iter().cycle().take(queue.len()) {
            let Queued::Operation(operation) = queue.swap_remove(pick % queue.len()) else {
                panic!("a barrier")
            };
            let Operation { work: Work::Packet { head, body }, .. } = &operation else {
                panic!("not a packet")
            };
            // SAFETY: a body is part of a test's own buffer.
            let body = (!body.is_empty())
                .then(|| unsafe { slice::from_raw_parts(body.start as *const u8, body.len()) });
            to.1.receive(&mut to.0, head, body.unwrap_or_default());
            self.0.retire(to.0.id, operation);
        }
    }
}

fn values(words: &[AtomicU64]) -> Vec<u64> {
    words.iter().map(|word| word.load(Relaxed)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn operations_take_effect_in_order_however_packets_arrive(
        steps in prop::collection::vec((0..3, 0..WORDS, any::<u64>(), any::<bool>()), 1..60),
        picks in prop::collection::vec(any::<usize>(), 1..20),
    ) {
        let (memory, start) = symmetric_words();
        let (mut source, mut target) = (Side::new(0, SECRET), Side::new(1, SECRET));
        let (mut model, mut expected) = ([0u64; WORDS], Vec::new());
        let fetched: Vec<_> = steps.iter().map(|_| AtomicU64::new(0)).collect();
        for (action, word, value, ends_packet) in steps {
            let address = start.plus(word as isize * 8);
            if action == 0 {
                source.put(address, value);
                model[word] = value;
            } else {
                let add = Record::Atomic { target: address, operation: Amo::Add(value), bytes: 8, fetches: true };
                let buffer = ReplyBuffer { address: fetched[expected.len()].as_ptr().addr(), bytes: 8, combine: None };
                // SAFETY: `fetched` outlives the replies.
                unsafe { source.0.request(1, if action == 1 { Record::Get(address, 8) } else { add }, buffer) };
                expected.push(model[word]);
                model[word] = model[word].wrapping_add(if action == 2 { value } else { 0 });
            }
            if ends_packet {
                source.0.seal(LaneId::home(1));
            }
        }
        let ticket = source.0.settle(1);
        source.deliver_shuffled(&mut target, &picks);
        target.deliver_shuffled(&mut source, &picks);
        prop_assert_eq!(values(memory), model);
        prop_assert_eq!(&values(&fetched)[..expected.len()], expected);
        prop_assert!(source.0.home_of(1).has_reached(&ticket) && source.0.home_of(1).is_settled());
        prop_assert_eq!(source.0.buffered, 0);
    }
}

#[test]
fn an_access_outside_symmetric_memory_touches_nothing_and_names_its_source() {
    let (memory, start) = symmetric_words();
    // Each kind of address, aimed at a word that is mapped but not symmetric.
    let private = Box::new(AtomicU64::new(0));
    let beyond = start.plus(1 << 40);
    let aimed = start.plus(private.as_ptr().addr().wrapping_sub(memory.as_ptr().addr()) as isize);
    let add = |target| Record::Atomic { target, operation: Amo::Add(1), bytes: 8, fetches: false };
    let mut records = vec![(add(start.plus(4)), 0), (Record::Get(start, u32::MAX), 0)];
    for address in [beyond, aimed, SymAddr::Constant(0), SymAddr::ExternalHeap(0)] {
        records.extend([(Record::Put(address), 8), (Record::Put(address), 300), (add(address), 0)]);
        records.push((Record::Get(address, 8), 0));
    }
    for (record, payload) in records {
        let (mut target, header) = (Side::new(1, SECRET), record.encode(payload));
        let packet = PacketHeader::new(SECRET, LaneId::home(0), 0);
        let packet =
            [packet.as_bytes(), &header.words.as_bytes()[..header.len], &vec![0xff; payload]]
                .concat();
        target.1.receive(&mut target.0, &packet, &[]);
        assert_eq!(target.1.offender, Some(0), "{record:?}");
        assert!(target.0.batching.is_empty(), "{record:?} was answered");
    }
    assert_eq!((values(memory), private.load(Relaxed)), (vec![0; WORDS], 0));
}

#[test]
fn the_heap_that_a_packet_sees_ends_where_the_real_one_does() {
    let (_, start) = symmetric_words();
    let own = |address| address::own(address, 8, Permission::Write);
    for step in [-1, 1] {
        let mut addresses = (0..).map(|distance| start.plus(step * distance * 4096));
        let outside = addresses.find(|&address| own(address).is_none()).unwrap();
        for address in (-4096..=4096).map(|distance| outside.plus(distance)) {
            assert_eq!(OwnHeap::now().own(address, 8, Permission::Write), own(address));
        }
    }
}

#[test]
fn another_jobs_packet_is_ignored() {
    let (memory, start) = symmetric_words();
    let (mut stranger, mut target) = (Side::new(0, SECRET + 1), Side::new(1, SECRET));
    stranger.put(start, 7);
    stranger.deliver_shuffled(&mut target, &[0]);
    assert_eq!((target.1.offender, values(memory)), (None, vec![0; WORDS]));
}

#[test]
fn a_reply_that_is_too_long_or_unasked_for_fills_nothing() {
    let (_, start) = symmetric_words();
    for asked in [None, Some(4)] {
        let (mut source, mut target, mut word) = (Side::new(0, SECRET), Side::new(1, SECRET), 0u64);
        if let Some(bytes) = asked {
            let buffer =
                ReplyBuffer { address: ptr::from_mut(&mut word).addr(), bytes, combine: None };
            // SAFETY: the word outlives the reply.
            unsafe { source.0.request(1, Record::Get(start, 4), buffer) };
        }
        target.0.notify(LaneId::home(0), Record::Reply { finalize_count: 0 }, &[0xff; 8]);
        target.deliver_shuffled(&mut source, &[0]);
        assert_eq!((source.1.offender, word), (Some(1), 0));
    }
}

#[test]
fn a_long_message_arrives_whole_from_shuffled_bodies() {
    symmetric_words();
    let (mut source, mut target) = (Side::new(0, SECRET), Side::new(1, SECRET));
    let message: Vec<u8> = (0..3 * CAPS.body_bytes + 5).map(|at| (at % 251) as u8).collect();
    for piece in message.chunks(CAPS.body_bytes) {
        let record = Record::Message { channel: 9, tag: 4, is_last: piece.len() == 5 };
        // SAFETY: the message outlives its delivery.
        unsafe { source.0.add(LaneId::home(1), record, piece.as_ptr(), piece.len()) };
    }
    source.deliver_shuffled(&mut target, &[3, 1, 0]);
    assert_eq!(target.1.take_message(0, 9), Some((4, message)));
}
