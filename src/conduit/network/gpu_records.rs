#![allow(dead_code, reason = "the GPU proxy uses only some records")]
//! The format of the GPU proxy's batches: records, each a header and a payload. Little-endian.
//! Parsing trusts nothing.

use crate::conduit::Amo;
use crate::segment::address::SymAddr;

pub const RECORD_HEADER: usize = 16;
/// The longest payload.
pub const CHUNK: usize = (60 << 10) - 64;

/// A target acts on one source's records in order. Those marked as requests get a `Reply` each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Record {
    /// The payload is the data.
    Put(SymAddr),
    /// A request.
    Get(SymAddr, u16),
    /// A request if it fetches. The payload is two operands.
    Atomic { sym_addr: SymAddr, operation: u8, is_wide: bool, fetches: bool },
    /// A request whose reply only shows that everything before it is done.
    AckRequest,
    /// The payload is what was asked for.
    Reply { finalize_count: u64 },
    /// Part of a message between collectives.
    Message { channel: u64, tag: u16, is_last: bool },
    /// Asks for a message on `REGIONS` that lists the target's registered memory.
    ListRegions,
    /// One more for the target's performance counter.
    Count,
    /// The source has passed this many final barriers, and may now exit.
    Goodbye(u64),
    /// The job has ended with this status.
    End(u8),
    /// Asks for a message on `ANSWERS`, with this tag, that says what the target's node waits for.
    Question(u16),
}

/// The channel for the answer to `ListRegions`.
pub const REGIONS: u64 = 0;
/// The channel for the answer to `Question`. Those of collectives are odd.
pub const ANSWERS: u64 = 2;

const _: () = assert!(CHUNK <= u16::MAX as usize);

impl Record {
    /// A kind, a small argument, a medium one, the payload's length, and a word.
    #[inline]
    pub fn encode(self, payload: usize) -> [u8; RECORD_HEADER] {
        let at = |kind, sym_addr, medium| match sym_addr {
            SymAddr::Slot(offset) => (kind, 0, medium, offset as u64),
            SymAddr::ExternalHeap(offset) => (kind, 1, medium, offset as u64),
            SymAddr::Constant(offset) => (kind, 2, medium, offset as u64),
        };
        let (kind, small, medium, word): (u8, u8, u16, u64) = match self {
            Self::Put(sym_addr) => at(0, sym_addr, 0),
            Self::Get(sym_addr, bytes) => at(1, sym_addr, bytes),
            Self::Atomic { sym_addr, operation, is_wide, fetches } => at(
                2,
                sym_addr,
                u16::from(operation) << 2 | u16::from(is_wide) << 1 | u16::from(fetches),
            ),
            Self::AckRequest => (3, 0, 0, 0),
            Self::Reply { finalize_count } => (4, 0, 0, finalize_count),
            Self::Message { channel, tag, is_last } => (5, is_last.into(), tag, channel),
            Self::ListRegions => (6, 0, 0, 0),
            Self::Count => (7, 0, 0, 0),
            Self::Goodbye(finalize_count) => (8, 0, 0, finalize_count),
            Self::End(status) => (9, status, 0, 0),
            Self::Question(tag) => (10, 0, tag, 0),
        };
        let front = u64::from(kind)
            | u64::from(small) << 8
            | u64::from(medium) << 16
            | (payload as u64) << 32;
        (u128::from(front) | u128::from(word) << 64).to_le_bytes()
    }

    /// Takes the first record and its payload off `records`.
    #[inline]
    pub fn take<'a>(records: &mut &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (header, rest) = records.split_first_chunk()?;
        let bits = u128::from_le_bytes(*header);
        let (small, medium, word) = ((bits >> 8) as u8, (bits >> 16) as u16, (bits >> 64) as u64);
        let (payload, rest) = rest.split_at_checked((bits >> 32) as u32 as usize)?;
        let sym_addr =
            [SymAddr::Slot, SymAddr::ExternalHeap, SymAddr::Constant].get(usize::from(small));
        let sym_addr = || sym_addr.map(|area| area(word as usize));
        let record = match bits as u8 {
            0 => Self::Put(sym_addr()?),
            1 => Self::Get(sym_addr()?, medium),
            2 => Self::Atomic {
                sym_addr: sym_addr()?,
                operation: (medium >> 2) as u8,
                is_wide: medium & 2 != 0,
                fetches: medium & 1 != 0,
            },
            3 => Self::AckRequest,
            4 => Self::Reply { finalize_count: word },
            5 => Self::Message { channel: word, tag: medium, is_last: small != 0 },
            6 => Self::ListRegions,
            7 => Self::Count,
            8 => Self::Goodbye(word),
            9 => Self::End(small),
            10 => Self::Question(medium),
            _ => return None,
        };
        *records = rest;
        Some((record, payload))
    }
}

/// An atomic operation's number and payload.
#[inline]
pub fn encode_atomic(operation: Amo<u64>) -> (u8, [u8; 16]) {
    let (number, first, second) = match operation {
        Amo::Fetch => (0, 0, 0),
        Amo::Set(value) => (1, value, 0),
        Amo::Swap(value) => (2, value, 0),
        Amo::CompareSwap(expected, new) => (3, expected, new),
        Amo::Add(value) => (4, value, 0),
        Amo::And(value) => (5, value, 0),
        Amo::Or(value) => (6, value, 0),
        Amo::Xor(value) => (7, value, 0),
    };
    (number, (u128::from(first) | u128::from(second) << 64).to_le_bytes())
}

#[inline]
pub fn decode_atomic(number: u8, payload: &[u8]) -> Option<Amo<u64>> {
    let operands = u128::from_le_bytes(payload.try_into().ok()?);
    let (first, second) = (operands as u64, (operands >> 64) as u64);
    Some(match number {
        0 => Amo::Fetch,
        1 => Amo::Set(first),
        2 => Amo::Swap(first),
        3 => Amo::CompareSwap(first, second),
        4 => Amo::Add(first),
        5 => Amo::And(first),
        6 => Amo::Or(first),
        7 => Amo::Xor(first),
        _ => return None,
    })
}

/// Joins byte strings so that `unpack` can part them.
pub fn pack<'a>(parts: impl IntoIterator<Item = &'a Vec<u8>>) -> Vec<u8> {
    let mut packed = Vec::new();
    for part in parts {
        packed.extend((part.len() as u64).to_le_bytes());
        packed.extend(part);
    }
    packed
}

/// Stops at the first part that is cut short.
pub fn unpack(mut packed: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (len, rest) = packed.split_first_chunk()?;
        let part;
        (part, packed) = rest.split_at_checked(u64::from_le_bytes(*len) as usize)?;
        Some(part)
    })
}
