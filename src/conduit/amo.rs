//! Atomic memory operations, and the types that they act on.

use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// An atomic operation on a 32-bit or 64-bit word, with its operands.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// An `Amo` without its operands, as packets and the GPU's queue number it.
#[derive(Clone, Copy, Debug, PartialEq, TryFromBytes, IntoBytes, Immutable)]
#[repr(u8)]
pub enum AmoKind {
    Fetch,
    Set,
    Swap,
    CompareSwap,
    Add,
    And,
    Or,
    Xor,
}

impl Amo<u64> {
    /// The kind and the operands. Those that it lacks are 0.
    #[inline(always)]
    pub fn split(self) -> (AmoKind, [u64; 2]) {
        match self {
            Self::Fetch => (AmoKind::Fetch, [0, 0]),
            Self::Set(value) => (AmoKind::Set, [value, 0]),
            Self::Swap(value) => (AmoKind::Swap, [value, 0]),
            Self::CompareSwap(expected, new) => (AmoKind::CompareSwap, [expected, new]),
            Self::Add(value) => (AmoKind::Add, [value, 0]),
            Self::And(value) => (AmoKind::And, [value, 0]),
            Self::Or(value) => (AmoKind::Or, [value, 0]),
            Self::Xor(value) => (AmoKind::Xor, [value, 0]),
        }
    }

    #[inline(always)]
    pub fn join(kind: AmoKind, [first, second]: [u64; 2]) -> Self {
        match kind {
            AmoKind::Fetch => Self::Fetch,
            AmoKind::Set => Self::Set(first),
            AmoKind::Swap => Self::Swap(first),
            AmoKind::CompareSwap => Self::CompareSwap(first, second),
            AmoKind::Add => Self::Add(first),
            AmoKind::And => Self::And(first),
            AmoKind::Or => Self::Or(first),
            AmoKind::Xor => Self::Xor(first),
        }
    }
}

/// A 32-bit or 64-bit type for which every bit pattern is a value.
pub trait Word: Copy + Default {
    fn bits(self) -> u64;
}

macro_rules! words {
    ($($T:ty),+ => |$word:ident| $bits:expr) => {$(
        impl Word for $T {
            fn bits(self) -> u64 {
                let $word = self;
                $bits as u64
            }
        }
    )+};
}

words!(i32, i64, isize, u32, u64, usize => |word| word);
words!(f32, f64 => |word| word.to_bits());
