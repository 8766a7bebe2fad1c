//! What the network conduit needs of a communication library. UCX is one; another, such as
//! libfabric, would implement this and touch nothing else.

pub mod ucx;

use std::ops::Range;
use std::os::fd::RawFd;

/// A peer's registered memory, as `Fabric::import` numbered it.
#[derive(Clone, Copy)]
pub struct Key(pub usize);

/// One RDMA write or read.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub is_write: bool,
    pub local: usize,
    pub remote: usize,
    pub key: Key,
    pub bytes: usize,
}

/// Used by one thread at a time. Nothing blocks. Whatever goes wrong with a peer comes out of
/// `take_failure`.
pub trait Fabric: Send {
    /// What a peer needs in order to connect.
    fn address(&self) -> Vec<u8>;
    /// Comes before anything else that names `pe`.
    fn connect(&mut self, pe: usize, address: &[u8]);
    /// Delivers the packet once and whole, in any order with others.
    fn send(&mut self, pe: usize, packet: Vec<u8>);
    /// The bytes that `send` still holds.
    fn backlog(&self) -> usize;
    /// Makes progress, and returns whether there was any.
    fn poll(&mut self, receive: &mut dyn FnMut(&[u8])) -> bool;
    /// A peer that can not be reached, and a whole message that gives the cause and the remedy.
    fn take_failure(&mut self) -> Option<(usize, String)>;
    /// A descriptor that turns readable when `poll` has work, unless it has some now.
    fn arm(&mut self) -> Option<RawFd>;

    /// Whether the hardware moves data by itself. If not, nothing below is called.
    fn has_rdma(&self) -> bool;
    /// Pins memory, and returns what a peer must `import` to reach it.
    fn register(&mut self, memory: Range<usize>) -> Result<Vec<u8>, String>;
    fn import(&mut self, pe: usize, exported: &[u8]) -> Option<Key>;
    /// Undoes every `register` and `import`.
    fn forget_memory(&mut self);
    /// Starts a transfer. Its ticket is done when the local buffer is free or filled.
    ///
    /// # Safety
    /// The local buffer must stay valid until then.
    unsafe fn transfer(&mut self, pe: usize, transfer: Transfer) -> u64;
    /// A ticket that is done when all earlier writes to `pe` are in its memory.
    fn flush(&mut self, pe: usize) -> u64;
    /// Whether this ticket and all earlier ones for `pe` are done. 0 always is.
    fn is_done(&self, pe: usize, ticket: u64) -> bool;
}
