//! Any packets, from a peer that knows the job's secret, to the receiver and bounds check that ship.
//! They may touch only the heap of a job of one PE, around which nothing is mapped, and the buffers
//! of requests, which are allocations of their own, so that AddressSanitizer sees a stray.
#![no_main]

use rushmem::internal::fuzzing::receiver::Receiver;
use rushmem::internal::fuzzing::streams::Streams;
use rushmem::internal::fuzzing::wire::{LaneId, PacketHeader, Record};
use rushmem::internal::fuzzing::{Caps, Permission, ReplyBuffer, Routine, SymAddr, identity};
use std::sync::LazyLock;
use zerocopy::IntoBytes;

const SECRET: u64 = 0x5ec7e7;
const PES: usize = 3;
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
    safe fn pshmem_malloc(size: usize) -> *mut u8;
}

/// The offset of the heap. The program's globals lie below it, and a peer may write those.
static HEAP: LazyLock<usize> = LazyLock::new(|| {
    pshmem_init();
    SymAddr::of(pshmem_malloc(256).addr(), 256, Permission::Write).unwrap().offset()
});

fn writes_globals(mut records: &[u8]) -> bool {
    std::iter::from_fn(|| Record::take(&mut records, &mut &[][..])).any(
        |(record, _)| match record {
            Record::Put(SymAddr::Slot(offset))
            | Record::Atomic { target: SymAddr::Slot(offset), .. } => offset < *HEAP,
            _ => false,
        },
    )
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    LazyLock::force(&HEAP);
    let mut streams = Streams::new(LaneId::home(0), SECRET, CAPS, Vec::new());
    let mut receiver = Receiver::new(identity(Routine(&"fuzz")), PES);
    let mut buffers = [8, 0, 3].map(|bytes| vec![0u8; bytes]);
    for buffer in &mut buffers {
        let buffer =
            ReplyBuffer { address: buffer.as_mut_ptr().addr(), bytes: buffer.len(), combine: None };
        // SAFETY: the buffers outlive the last packet.
        unsafe { streams.request(1, Record::AckRequest, buffer) };
    }

    // Each packet is a byte for its source and number, a byte for its length, and its records.
    let mut rest = input;
    while let Some((&[origin, len], after)) = rest.split_first_chunk() {
        let records;
        (records, rest) = after.split_at(after.len().min(len.into()));
        let source = LaneId::new(usize::from(origin % 4), usize::from(origin >> 7));
        let header = PacketHeader::new(SECRET, source, (origin / 4 % 32).into());
        if !writes_globals(records) {
            receiver.receive(&mut streams, &[header.as_bytes(), records].concat(), &[]);
        }
    }
    assert!(receiver.offender.is_none_or(|pe| pe < PES));

    // Whatever was asked, the answers are well formed.
    for (_, peer) in streams.peers.iter_mut().filter(|(_, peer)| !peer.batch.is_empty()) {
        let mut records = &peer.batch[size_of::<PacketHeader>()..];
        while !records.is_empty() {
            Record::take(&mut records, &mut &[][..]).unwrap();
        }
    }
});
