//! Moving bytes and doing atomics on another PE's memory.

pub mod ipc;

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

/// Equal blocks at regular distances, all in bytes.
#[derive(Clone, Copy)]
pub struct Strides {
    pub block: usize,
    pub blocks: usize,
    pub dest: isize,
    pub source: isize,
}
