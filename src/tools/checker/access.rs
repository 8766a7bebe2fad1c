//! One access to symmetric memory, as it is reported to the PE that owns the memory.

use super::clock::Timestamp;
use crate::tools::event::Extent;
use crate::tools::site::SiteId;
use std::sync::Arc;
use std::time::SystemTime;

/// What an access does, as bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct AccessFlags(pub u8);

impl AccessFlags {
    pub const WRITES: u8 = 1;
    pub const ATOMIC: u8 = 2;
    /// Its context comes from `SHMEM_TEAM_SHARED`, whose atomics are a domain apart.
    pub const NODE_DOMAIN: u8 = 4;
    /// A fence orders it.
    pub const FENCEABLE: u8 = 8;
    /// It is to a buffer of the calling PE's own.
    pub const LOCAL: u8 = 16;
    /// Its PE can synchronize in ways that the checker does not see.
    pub const UNSEEN_SYNCHRONIZATION: u8 = 32;

    pub fn is(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

#[derive(Clone)]
pub struct Access {
    pub site: SiteId,
    pub flags: AccessFlags,
    /// In the offsets of `clock::offset_of`.
    pub extent: Extent,
    pub begun: Timestamp,
    pub done: u64,
    /// When it began and was done, by `time_of_day`.
    pub times: [u64; 2],
    pub context: u64,
    /// How many fences its context had had.
    pub fence: u64,
    /// Of the data, for a put.
    pub fingerprint: u64,
}

/// In nanoseconds. It is the one clock that nodes roughly agree on.
pub fn time_of_day() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64
}

pub const ACCESS_WORDS: usize = 12;
/// In place of an access, says that a clock follows.
pub const NEW_CLOCK: u64 = 0;

impl Access {
    pub fn encode(&self) -> [u64; ACCESS_WORDS] {
        let Extent { start, block, blocks, stride } = self.extent;
        let head = 1 << 63 | u64::from(self.flags.0) << 32 | u64::from(self.site);
        let [start, block, blocks, stride] =
            [start, block, blocks, stride].map(|number| number as u64);
        [
            head,
            start,
            block,
            blocks,
            stride,
            self.begun.own,
            self.done,
            self.context,
            self.fence,
            self.fingerprint,
            self.times[0],
            self.times[1],
        ]
    }

    pub fn decode(words: [u64; ACCESS_WORDS], others: Arc<[u64]>) -> Self {
        let [
            head,
            start,
            block,
            blocks,
            stride,
            own,
            done,
            context,
            fence,
            fingerprint,
            times @ ..,
        ] = words;
        let [start, block, blocks, stride] =
            [start, block, blocks, stride].map(|number| number as usize);
        let (site, flags) = (head as SiteId, AccessFlags((head >> 32) as u8));
        let (extent, begun) = (Extent { start, block, blocks, stride }, Timestamp { own, others });
        Self { site, flags, extent, begun, done, times, context, fence, fingerprint }
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        let (both, either) =
            (self.flags.shared_with(other.flags), AccessFlags(self.flags.0 | other.flags.0));
        let is_harmless = self.extent == other.extent
            && match both.is(AccessFlags::ATOMIC) {
                true => both.is(AccessFlags::NODE_DOMAIN) == either.is(AccessFlags::NODE_DOMAIN),
                false => self.fingerprint != 0 && self.fingerprint == other.fingerprint,
            };
        // `buffers.rs` looks after a PE's own buffers.
        either.is(AccessFlags::WRITES) && !both.is(AccessFlags::LOCAL) && !is_harmless
    }
}

/// An access, and the PE that made it.
pub type PeAccess<'a> = (usize, &'a Access);
