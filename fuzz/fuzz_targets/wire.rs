//! Any packets, from a peer that knows the job's secret. They may touch only symmetric memory and
//! the buffers of requests, which are allocations of their own, so AddressSanitizer sees a stray.
#![no_main]

use rushmem::internal::fuzzing::streams::{ReplyBuffer, Streams, TargetPe};
use rushmem::internal::fuzzing::wire::{self, Header, Record};
use rushmem::internal::fuzzing::{Permission, SymAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SECRET: u64 = 0x5ec7e7;
const PES: usize = 3;

#[derive(Clone, Default)]
struct Memory {
    variables: Arc<[AtomicU64; 32]>,
    constants: Arc<[AtomicU64; 4]>,
}

impl TargetPe for Memory {
    fn resolve(&self, sym_addr: SymAddr, bytes: usize, access: Permission) -> Option<*mut u8> {
        let (words, offset): (&[AtomicU64], _) = match sym_addr {
            SymAddr::Slot(offset) => (&*self.variables, offset),
            SymAddr::Constant(offset) if access == Permission::Read => (&*self.constants, offset),
            _ => return None,
        };
        let start = words.as_ptr().cast::<u8>().cast_mut();
        (offset.checked_add(bytes)? <= size_of_val(words)).then(|| start.wrapping_add(offset))
    }

    fn finalize_count(&self) -> u64 {
        0
    }

    fn count_received(&self) {}
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let memory = Memory::default();
    let mut streams = Streams::new(Box::new(memory.clone()), SECRET, 0, PES);
    let mut buffers = [8, 0, 3].map(|bytes| vec![0u8; bytes]);
    for buffer in &mut buffers {
        let reply_buffer =
            ReplyBuffer { address: buffer.as_mut_ptr() as usize, bytes: buffer.len() };
        // SAFETY: the buffers outlive the last packet.
        unsafe { streams.request(1, Record::AckRequest, &[], reply_buffer) };
    }

    // Each packet is a byte for its source and number, a byte for its length, and its records.
    let mut rest = input;
    while let Some((&[origin, len], after)) = rest.split_first_chunk() {
        let records;
        (records, rest) = after.split_at(after.len().min(len.into()));
        let header =
            Header { secret: SECRET, source: usize::from(origin % 4), number: (origin / 4).into() };
        streams.receive(&[&header.encode(), records].concat());
    }
    streams.receive(input);
    assert!(memory.constants.iter().all(|word| word.load(Relaxed) == 0));
    assert!(streams.offender.is_none_or(|pe| pe != 0 && pe < PES));

    // Whatever was asked, the answers are well formed.
    streams.seal_batches(true);
    for (_, packet) in &streams.outbox {
        let (_, mut records) = Header::split(packet).unwrap();
        while !records.is_empty() {
            Record::take(&mut records).unwrap();
        }
    }
    let parts: Vec<_> = wire::unpack(input).map(<[u8]>::to_vec).collect();
    assert!(input.starts_with(&wire::pack(&parts)));
});
