//! Moving bytes and doing atomics on another PE's memory.

mod fabric;
pub mod ipc;
pub mod network;
pub(crate) mod ucx;

/// When the caller needs its local buffer back, or filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    Now,
    ByQuiet,
}

/// Completes everything that this PE has done, on every conduit.
#[inline(always)]
pub fn quiet() {
    ipc::quiet();
    quiet_network();
}

/// The same, for a caller whose next step is a release that orders its stores anyway.
#[inline(always)]
pub fn quiet_network() {
    if let Some(network) = network::current() {
        network.quiet();
    }
}

#[inline(always)]
pub fn fence() {
    ipc::fence();
    if let Some(network) = network::current() {
        network.fence();
    }
}

/// An atomic operation on a 32-bit or 64-bit word, with its operands.
#[derive(Clone, Copy)]
pub enum Amo<T> {
    Fetch,
    /// A swap whose result is not wanted.
    Set(T),
    Swap(T),
    /// The expected value, then the new one.
    CompareSwap(T, T),
    Add(T),
    And(T),
    Or(T),
    Xor(T),
}

impl<T> Amo<T> {
    #[inline]
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Amo<U> {
        match self {
            Self::Fetch => Amo::Fetch,
            Self::Set(value) => Amo::Set(convert(value)),
            Self::Swap(value) => Amo::Swap(convert(value)),
            Self::CompareSwap(expected, new) => Amo::CompareSwap(convert(expected), convert(new)),
            Self::Add(value) => Amo::Add(convert(value)),
            Self::And(value) => Amo::And(convert(value)),
            Self::Or(value) => Amo::Or(convert(value)),
            Self::Xor(value) => Amo::Xor(convert(value)),
        }
    }
}

/// Equal blocks at regular distances, all in bytes.
#[derive(Clone, Copy)]
pub struct Strides {
    pub block: usize,
    pub blocks: usize,
    pub dest: isize,
    pub source: isize,
}

impl Strides {
    fn is_contiguous(&self) -> bool {
        self.dest == self.block as isize && self.source == self.block as isize
    }

    /// Each unbroken run's offset in the destination and in the source, and its length.
    fn runs(self) -> impl Iterator<Item = (isize, isize, usize)> {
        let (runs, bytes) = if self.is_contiguous() {
            (1, self.block * self.blocks)
        } else {
            (self.blocks, self.block)
        };
        (0..runs as isize).map(move |index| (index * self.dest, index * self.source, bytes))
    }
}
