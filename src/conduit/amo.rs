//! Atomic memory operations, and the types that they act on.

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
