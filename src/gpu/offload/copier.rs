//! Many small reads and writes of GPU memory, in as few driver calls as possible.

use super::copy_helper::CopyHelper;
use crate::gpu::engine::{Engine, Move};
use std::ops::Range;
use std::ptr;

pub const STAGING_BYTES: usize = 4 << 20;
const LONGEST_MOVE: usize = STAGING_BYTES / 2;
/// The widest word of a copy.
const VECTOR_BYTES: usize = 16;
/// Reading a gap this short costs less than a second copy.
const GAP: usize = 256;

/// The process that calls the driver.
pub enum CopyBackend {
    InProcess(Engine),
    Helper(CopyHelper),
}

pub struct Copier {
    hands: CopyBackend,
    /// Not yet made. They use the staging memory in order.
    moves: Vec<Move>,
}

/// A copy of some parts of GPU memory.
#[derive(Default)]
pub struct Snapshot {
    /// Each run's address, and where it starts in `bytes`.
    runs: Vec<(usize, usize)>,
    bytes: Vec<u8>,
}

impl Snapshot {
    /// `span` must be one that was read.
    pub fn at(&mut self, span: Range<usize>) -> &mut [u8] {
        let (address, start) = self.runs[self.runs.partition_point(|run| run.0 <= span.start) - 1];
        &mut self.bytes[start + (span.start - address)..][..span.len()]
    }
}

impl Copier {
    pub fn new(hands: CopyBackend) -> Self {
        Self { hands, moves: Vec::new() }
    }

    fn staging(&self) -> usize {
        match &self.hands {
            CopyBackend::InProcess(engine) => engine.staging,
            CopyBackend::Helper(courier) => courier.staging(),
        }
    }

    /// Completes every write.
    pub fn finish(&mut self) {
        self.finish_into(&mut Vec::new());
    }

    /// Makes the moves, and appends what they read.
    fn finish_into(&mut self, read: &mut Vec<u8>) {
        match &mut self.hands {
            _ if self.moves.is_empty() => {}
            // SAFETY: the callers of `write` and `read` vouched for the addresses.
            CopyBackend::InProcess(engine) => unsafe { engine.run(&self.moves) },
            CopyBackend::Helper(courier) => courier.run(&self.moves),
        }
        let staging = self.staging();
        for Move { staged, len, .. } in self.moves.drain(..).filter(|it| !it.is_write) {
            read.reserve(len);
            // SAFETY: the move has filled that part of the staging memory, and the room was reserved.
            unsafe {
                ptr::copy_nonoverlapping(
                    (staging + staged) as *const u8,
                    read.as_mut_ptr().add(read.len()),
                    len,
                );
                read.set_len(read.len() + len);
            }
        }
    }

    /// Where a move can be staged, aligned like its address so that no word is split.
    fn room(&mut self, address: usize, len: usize, read: &mut Vec<u8>) -> usize {
        let used = self.moves.last().map_or(0, |last| last.staged + last.len);
        let staged = used + address.wrapping_sub(used) % VECTOR_BYTES;
        if staged + len <= STAGING_BYTES {
            return staged;
        }
        self.finish_into(read);
        address % VECTOR_BYTES
    }

    /// Writes each piece at its address, after all earlier writes and by the next `finish` or
    /// `read`. Of two pieces for one address, the later wins.
    ///
    /// # Safety
    /// Every address must be in a GPU heap's allocation, with room for its piece.
    pub unsafe fn write(&mut self, pieces: &mut [(usize, &[u8])]) {
        pieces.sort_by_key(|piece| piece.0);
        // The bytes of one copy land in any order, so an earlier call's copy must not be extended.
        let mut may_extend = false;
        for &(first, piece) in &*pieces {
            for (address, part) in (first..).step_by(LONGEST_MOVE).zip(piece.chunks(LONGEST_MOVE)) {
                let (len, staged) = (part.len(), self.room(address, part.len(), &mut Vec::new()));
                // SAFETY: the part fits there, and no move uses that room.
                unsafe {
                    ptr::copy_nonoverlapping(
                        part.as_ptr(),
                        (self.staging() + staged) as *mut u8,
                        len,
                    )
                };
                match self.moves.last_mut() {
                    Some(last) if may_extend && last.address + last.len == address => {
                        last.len += len
                    }
                    _ => self.moves.push(Move { address, staged, len, is_write: true }),
                }
                may_extend = true;
            }
        }
    }

    /// Reads after all earlier writes.
    ///
    /// # Safety
    /// The spans must all lie in one GPU heap.
    pub unsafe fn read(&mut self, mut spans: Vec<Range<usize>>) -> Snapshot {
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|next, run| {
            let joins = next.start <= run.end + GAP;
            run.end = if joins { run.end.max(next.end) } else { run.end };
            joins
        });
        let (mut snapshot, mut total) = (Snapshot::default(), 0);
        for run in &spans {
            snapshot.runs.push((run.start, total));
            total += run.len();
            for address in run.clone().step_by(LONGEST_MOVE) {
                let len = LONGEST_MOVE.min(run.end - address);
                let staged = self.room(address, len, &mut snapshot.bytes);
                self.moves.push(Move { address, staged, len, is_write: false });
            }
        }
        if !spans.is_empty() {
            self.finish_into(&mut snapshot.bytes);
        }
        snapshot
    }
}
