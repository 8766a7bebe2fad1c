//! The streams on a network that reorders and corrupts.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SECRET: u64 = 0x5ec7e7;
const WORDS: usize = 8;

/// Symmetric memory with as much again on each side, which nothing may touch.
#[derive(Clone, Default)]
struct Memory(Arc<[[AtomicU64; WORDS]; 3]>);

impl Memory {
    fn part(&self, index: usize) -> [u64; WORDS] {
        self.0[index].each_ref().map(|word| word.load(Relaxed))
    }
}

impl TargetPe for Memory {
    fn resolve(&self, sym_addr: SymAddr, bytes: usize, _: Permission) -> Option<*mut u8> {
        let SymAddr::Slot(offset) = sym_addr else { return None };
        let start = self.0[1].as_ptr().cast::<u8>().cast_mut();
        (offset.checked_add(bytes)? <= WORDS * 8).then(|| start.wrapping_add(offset))
    }

    fn finalize_count(&self) -> u64 {
        0
    }

    fn count_received(&self) {}
}

fn pe(number: usize) -> (Streams, Memory) {
    let memory = Memory::default();
    (Streams::new(Box::new(memory.clone()), SECRET, number, 2), memory)
}

fn deliver_shuffled(from: &mut Streams, to: &mut Streams, picks: &[usize]) {
    from.seal_batches(true);
    for pick in picks.iter().cycle().take(from.outbox.len()) {
        to.receive(&from.outbox.swap_remove(pick % from.outbox.len()).1);
    }
}

fn put(streams: &mut Streams, offset: usize, value: u64) {
    // SAFETY: the payload is a local word.
    unsafe { streams.write(1, Record::Put(SymAddr::Slot(offset)), (&raw const value).cast(), 8) };
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn operations_take_effect_in_order_however_packets_arrive(
        steps in prop::collection::vec((0..3, 0..WORDS, any::<u64>(), any::<bool>()), 1..60),
        picks in prop::collection::vec(any::<usize>(), 1..20),
    ) {
        let ((mut source, _), (mut target, memory)) = (pe(0), pe(1));
        let (mut model, mut expected) = ([0u64; WORDS], Vec::new());
        let fetched: Vec<_> = steps.iter().map(|_| AtomicU64::new(0)).collect();
        for (action, word, value, ends_packet) in steps {
            let sym_addr = SymAddr::Slot(word * 8);
            let (operation, operands) = wire::encode_atomic(Amo::Add(value));
            let add = Record::Atomic { sym_addr, operation, is_wide: true, fetches: true };
            if action == 0 {
                put(&mut source, word * 8, value);
                model[word] = value;
            } else {
                let reply_buffer = ReplyBuffer { address: fetched[expected.len()].as_ptr() as usize, bytes: 8 };
                let (record, payload) = if action == 1 { (Record::Get(sym_addr, 8), &[][..]) } else { (add, &operands[..]) };
                // SAFETY: `fetched` outlives the replies.
                unsafe { source.request(1, record, payload, reply_buffer) };
                expected.push(model[word]);
                model[word] = model[word].wrapping_add(if action == 2 { value } else { 0 });
            }
            if ends_packet {
                source.seal(1);
            }
        }
        let awaited = source.confirm(1);
        deliver_shuffled(&mut source, &mut target, &picks);
        deliver_shuffled(&mut target, &mut source, &picks);
        prop_assert_eq!(memory.part(1), model);
        prop_assert!(fetched.iter().zip(expected).all(|(seen, value)| seen.load(Relaxed) == value));
        prop_assert_eq!((source.peer(1).replies, source.buffered), (awaited, 0));
        prop_assert!(source.unsettled.is_empty());
    }

    #[test]
    fn no_packet_writes_outside_symmetric_memory(
        records in prop::collection::vec((0..12u8, 0..4u8, any::<u16>(), 0..40u32, -80..160i64), 1..8),
        noise in prop::collection::vec(1..=255u8, 40),
    ) {
        let (mut target, memory) = pe(1);
        let mut packet = Header { secret: SECRET, source: 0, number: 0 }.encode().to_vec();
        for (kind, small, medium, len, offset) in records {
            packet.extend([kind, small].into_iter().chain((medium % 40).to_le_bytes()));
            packet.extend(len.to_le_bytes().into_iter().chain(offset.to_le_bytes()));
            packet.extend(&noise[..len as usize]);
        }
        target.receive(&packet);
        prop_assert_eq!([memory.part(0), memory.part(2)], [[0; WORDS]; 2]);
    }
}

#[test]
fn a_put_past_the_end_writes_nothing_and_names_its_source() {
    let ((mut source, _), (mut target, memory)) = (pe(0), pe(1));
    put(&mut source, WORDS * 8 - 4, u64::MAX);
    deliver_shuffled(&mut source, &mut target, &[0]);
    assert_eq!((target.offender, memory.part(1)), (Some(0), [0; WORDS]));
}

#[test]
fn another_jobs_packet_is_ignored() {
    let (mut target, memory) = pe(1);
    let mut stranger = Streams::new(Box::new(Memory::default()), SECRET + 1, 0, 2);
    put(&mut stranger, 0, 7);
    deliver_shuffled(&mut stranger, &mut target, &[0]);
    assert_eq!((target.offender, memory.part(1)), (None, [0; WORDS]));
}

#[test]
fn a_long_message_arrives_whole_from_shuffled_packets() {
    let ((mut source, _), (mut target, _)) = (pe(0), pe(1));
    let message: Vec<u8> = (0..3 * CHUNK + 5).map(|at| (at % 251) as u8).collect();
    source.send(1, 9, 4, &message);
    deliver_shuffled(&mut source, &mut target, &[3, 1, 0]);
    assert_eq!(target.take_message(0, 9), Some((4, message)));
}
