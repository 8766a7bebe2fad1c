//! The format of packets: a header, and then records. Parsing trusts nothing.
//!
//! Small puts and atomics make up nearly all of a stream, so they have an 8-byte header. Every
//! other record has a 16-byte one. The first byte says which.

use crate::conduit::amo::{Amo, AmoKind};
use crate::segment::address::SymAddr;
use zerocopy::little_endian::{U16, U32, U64};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, TryFromBytes};

/// The longest put that has a short header.
pub const SHORT_PUT_BYTES: usize = u8::MAX as usize;

/// One lane of one PE.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LaneId(u32);

impl LaneId {
    pub fn new(pe: usize, lane: usize) -> Self {
        Self((lane << 24 | pe) as u32)
    }

    /// The lane that serves a PE's memory.
    #[inline(always)]
    pub fn home(pe: usize) -> Self {
        Self(pe as u32)
    }

    pub fn pe(self) -> usize {
        self.0 as usize % (1 << 24)
    }

    pub fn is_home(self) -> bool {
        self == Self::home(self.pe())
    }
}

const _: () = assert!(crate::boot::job::MAX_JOB_PES <= 1 << 24);

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct PacketHeader {
    /// The job's secret. A packet without it is ignored.
    pub secret: U64,
    source: U32,
    /// Counts one lane's packets to another, and wraps.
    pub number: U32,
}

impl PacketHeader {
    pub fn new(secret: u64, source: LaneId, number: u32) -> Self {
        Self { secret: secret.into(), source: source.0.into(), number: number.into() }
    }

    pub fn source(&self) -> LaneId {
        LaneId(self.source.get())
    }
}

/// A target acts on one lane's records in order, and answers its requests in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Record {
    /// The payload is the data.
    Put(SymAddr),
    /// A request, if it fetches.
    Atomic { target: SymAddr, operation: Amo<u64>, bytes: usize, fetches: bool },
    /// A request for this many bytes.
    Get(SymAddr, u32),
    /// A request for nothing, whose reply shows that everything before it is done.
    AckRequest,
    /// The payload is the next part of what the oldest open request asked for.
    Reply { finalize_count: u64 },
    /// The payload is part of a message.
    Message { channel: u64, tag: u16, is_last: bool },
    /// The first record of a lane that is not in the directory. The payload is its address.
    Hello,
    /// Asks for `Regions`.
    ListRegions,
    /// The payload lists the source's registered memory.
    Regions,
    /// One more for the target's performance counter.
    Count,
    /// The source has passed this many final barriers, and may now exit.
    Goodbye(u64),
    /// The job has ended with this status.
    Abort(u8),
    /// Asks for a message on `WAIT_ANSWERS`, with this tag, that says what the target's node waits for.
    WaitQuery(u16),
}

/// The channel for the answer to a `WaitQuery`. All other channels are odd.
pub const WAIT_ANSWERS: u64 = 0;

#[derive(Clone, Copy, TryFromBytes, IntoBytes, Immutable)]
#[repr(u8)]
enum Kind {
    ShortPut,
    Atomic32,
    Atomic64,
    FetchingAtomic32,
    FetchingAtomic64,
    Put,
    Get,
    AckRequest,
    Reply,
    Message,
    Hello,
    ListRegions,
    Regions,
    Count,
    Goodbye,
    Abort,
    WaitQuery,
}

/// The kind, a put's length or an `AmoKind`, and a packed address, from the lowest bits up.
#[inline(always)]
fn short_header(kind: Kind, detail: u8, target: SymAddr) -> U64 {
    U64::new(kind as u64 | u64::from(detail) << 8 | pack(target) << 16)
}

#[derive(TryFromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct LongHeader {
    kind: Kind,
    flag: u8,
    tag: U16,
    /// Of the payload, or of what a get asks for.
    length: U32,
    word: U64,
}

/// An address in 48 bits. No segment comes near the 64 TiB that this leaves for offsets.
#[inline(always)]
fn pack(address: SymAddr) -> u64 {
    let (segment, offset) = match address {
        SymAddr::Slot(offset) => (0, offset),
        SymAddr::Constant(offset) => (1, offset),
        SymAddr::ExternalHeap(offset) => (2, offset),
    };
    (offset as u64) << 2 | segment
}

#[inline(always)]
fn unpack(bits: u64) -> Option<SymAddr> {
    let offset = (bits >> 2) as usize;
    match bits % 4 {
        0 => Some(SymAddr::Slot(offset)),
        1 => Some(SymAddr::Constant(offset)),
        2 => Some(SymAddr::ExternalHeap(offset)),
        _ => None,
    }
}

/// A record that is a short header and one word, as most of a stream is: a put of 8 bytes, or an
/// atomic that has one operand and fetches nothing. It fits in two registers.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WordRecord {
    header: U64,
    word: U64,
}

impl WordRecord {
    #[inline(always)]
    pub fn put(target: SymAddr, value: u64) -> Self {
        Self { header: short_header(Kind::ShortPut, 8, target), word: value.into() }
    }

    #[inline(always)]
    pub fn update(target: SymAddr, operation: Amo<u64>, bytes: usize) -> Option<Self> {
        let Encoded { words: [header, word, _], len } =
            Record::Atomic { target, operation, bytes, fetches: false }.encode(0);
        (len == size_of::<Self>()).then_some(Self { header, word })
    }

    #[inline(always)]
    pub fn words(self) -> (u64, u64) {
        (self.header.get(), self.word.get())
    }

    /// The offset in a slot that it names, if it is such a record at all.
    #[inline(always)]
    pub fn offset(self) -> usize {
        (self.header.get() >> 18) as usize
    }

    /// What it does to 8 bytes of a slot, if it is one of the two commonest records.
    #[inline(always)]
    pub fn as_put_or_add(self) -> Option<Amo<u64>> {
        let is = |kind, detail| {
            self.header.get() % (1 << 18) == short_header(kind, detail, SymAddr::Slot(0)).get()
        };
        match self.word.get() {
            value if is(Kind::ShortPut, 8) => Some(Amo::Set(value)),
            value if is(Kind::Atomic64, AmoKind::Add as u8) => Some(Amo::Add(value)),
            _ => None,
        }
    }
}

/// A record without its payload: the first `len` bytes of `words`.
pub struct Encoded {
    pub words: [U64; 3],
    pub len: usize,
}

impl Record {
    /// The header for a payload of that many bytes, with an atomic's operands.
    #[inline(always)]
    pub fn encode(self, payload: usize) -> Encoded {
        let long = |kind, flag, tag: u16, length: u32, word: u64| {
            let header = LongHeader {
                kind,
                flag,
                tag: tag.into(),
                length: length.into(),
                word: word.into(),
            };
            let [first, second]: [U64; 2] = zerocopy::transmute!(header);
            Encoded { words: [first, second, U64::ZERO], len: size_of::<LongHeader>() }
        };
        let plain = |kind, word| long(kind, 0, 0, payload as u32, word);
        match self {
            Self::Put(target) if payload <= SHORT_PUT_BYTES => {
                let header = short_header(Kind::ShortPut, payload as u8, target);
                Encoded { words: [header, U64::ZERO, U64::ZERO], len: 8 }
            }
            Self::Atomic { target, operation, bytes, fetches } => {
                let kind = match (fetches, bytes) {
                    (false, 4) => Kind::Atomic32,
                    (false, _) => Kind::Atomic64,
                    (true, 4) => Kind::FetchingAtomic32,
                    (true, _) => Kind::FetchingAtomic64,
                };
                let (amo, [first, second]) = operation.split();
                let words = [short_header(kind, amo as u8, target), first.into(), second.into()];
                Encoded { words, len: if amo == AmoKind::CompareSwap { 24 } else { 16 } }
            }
            Self::Put(target) => plain(Kind::Put, pack(target)),
            Self::Get(target, bytes) => long(Kind::Get, 0, 0, bytes, pack(target)),
            Self::AckRequest => plain(Kind::AckRequest, 0),
            Self::Reply { finalize_count } => plain(Kind::Reply, finalize_count),
            Self::Message { channel, tag, is_last } => {
                long(Kind::Message, is_last.into(), tag, payload as u32, channel)
            }
            Self::Hello => plain(Kind::Hello, 0),
            Self::ListRegions => plain(Kind::ListRegions, 0),
            Self::Regions => plain(Kind::Regions, 0),
            Self::Count => plain(Kind::Count, 0),
            Self::Goodbye(finalize_count) => plain(Kind::Goodbye, finalize_count),
            Self::Abort(status) => plain(Kind::Abort, status.into()),
            Self::WaitQuery(tag) => long(Kind::WaitQuery, 0, tag, 0, 0),
        }
    }

    /// Takes the first record and its payload off `records`. The payload of a packet's last record
    /// may instead be `body`, which is then taken too.
    #[inline(always)]
    pub fn take<'a>(records: &mut &'a [u8], body: &mut &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (first, mut rest) = U64::read_from_prefix(records).ok()?;
        let (kind, detail) = (first.get() as u8, (first.get() >> 8) as u8);
        let target = || unpack(first.get() >> 16);
        let mut atomic = |bytes, fetches| {
            let kind = AmoKind::try_read_from_bytes(&[detail]).ok()?;
            let mut operand = || Some(U64::read_from_bytes(rest.split_off(..8)?).ok()?.get());
            let operands = [operand()?, if kind == AmoKind::CompareSwap { operand()? } else { 0 }];
            let operation = Amo::join(kind, operands);
            Some((Self::Atomic { target: target()?, operation, bytes, fetches }, &[][..]))
        };
        let taken = match Kind::try_read_from_bytes(&[kind]).ok()? {
            Kind::ShortPut => (Self::Put(target()?), rest.split_off(..usize::from(detail))?),
            Kind::Atomic32 => atomic(4, false)?,
            Kind::Atomic64 => atomic(8, false)?,
            Kind::FetchingAtomic32 => atomic(4, true)?,
            Kind::FetchingAtomic64 => atomic(8, true)?,
            _ => return Self::take_long(records, body),
        };
        *records = rest;
        Some(taken)
    }

    #[inline(always)]
    fn take_long<'a>(records: &mut &'a [u8], body: &mut &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (header, rest) = LongHeader::try_read_from_prefix(records).ok()?;
        let LongHeader { kind, flag, tag, length, word } = header;
        *records = rest;
        let (tag, length, word) = (tag.get(), length.get(), word.get());
        let record = match kind {
            Kind::Put => Self::Put(unpack(word)?),
            Kind::Get => return Some((Self::Get(unpack(word)?, length), &[])),
            Kind::AckRequest => Self::AckRequest,
            Kind::Reply => Self::Reply { finalize_count: word },
            Kind::Message => Self::Message { channel: word, tag, is_last: flag != 0 },
            Kind::Hello => Self::Hello,
            Kind::ListRegions => Self::ListRegions,
            Kind::Regions => Self::Regions,
            Kind::Count => Self::Count,
            Kind::Goodbye => Self::Goodbye(word),
            Kind::Abort => Self::Abort(word as u8),
            Kind::WaitQuery => Self::WaitQuery(tag),
            _ => return None,
        };
        let holder = if records.is_empty() { body } else { records };
        Some((record, holder.split_off(..length as usize)?))
    }
}

/// Which memory a region is part of.
#[derive(Clone, Copy, Debug, PartialEq, TryFromBytes, IntoBytes, Immutable)]
#[repr(u8)]
pub enum Segment {
    /// The shared globals and the heap, by their offsets in a PE's slot.
    Slot,
    /// The GPU heap.
    Device,
}

/// An entry of `Record::Regions`. What the fabric exported follows it.
#[derive(TryFromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct RegionHeader {
    pub segment: Segment,
    pub start: U64,
    pub end: U64,
    pub exported_bytes: U32,
}
