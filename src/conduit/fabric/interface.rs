//! What the network conduit needs from a communication library.
//!
//! A [`Fabric`] is the library's state for one job, and opens a [`Worker`] for each lane. A worker
//! has its own address, endpoints, registrations and completions, and shares no lock with another
//! on its data path. The first worker that a PE opens is the target of every peer's requests and
//! RDMA. The others start operations and receive packets in reply.
//!
//! No call blocks, and a worker needs no call but `poll` to make progress. The conduit assumes no
//! order between any two operations: it numbers its packets and waits for completions itself.

use crate::conduit::amo::Amo;
use std::ops::Range;
use std::os::fd::RawFd;

/// What a fabric is opened for.
#[derive(Clone, Copy)]
pub struct Options {
    pub n_pes: usize,
    /// False if the PEs are on one machine, where loopback will do.
    pub spans_nodes: bool,
    /// This PE's number on its node, for choosing among several cards.
    pub local_rank: usize,
    /// How many PEs share the node, and so its memory.
    pub node_pes: usize,
    /// Whether `RUSHMEM_ATOMICS=nic` is set.
    pub wants_atomics: bool,
}

impl Options {
    /// For asking what a fabric offers, outside any job.
    pub const ONE_PE: Self =
        Self { n_pes: 1, spans_nodes: false, local_rank: 0, node_pes: 1, wants_atomics: false };
}

/// What a fabric can do. It is the same for all of its workers.
#[derive(Clone, Copy)]
pub struct Caps {
    /// The size at which a batch of small records is sent. At least 2 KiB.
    pub batch_bytes: usize,
    /// The longest `Packet::body`, or 0 if sending from the program's memory gains nothing.
    pub body_bytes: usize,
    /// The longest `Transfer`, or 0 without RDMA. Give 0 if the target's processor would do the
    /// work, as over TCP. Nothing from `Worker::register` down is called then.
    pub transfer_bytes: usize,
    /// Whether `Worker::atomic` does every `Amo` on 4 and 8 bytes, also on this PE's own memory
    /// through an endpoint to its first worker. It needs RDMA.
    pub has_atomics: bool,
    /// Whether a completed write may still be on its way, so that `Worker::flush` must follow.
    pub needs_flush: bool,
    /// Whether packets go through the kernel's TCP, which answers for a PE that is stopped.
    pub uses_tcp: bool,
}

/// The longest `Packet::head` that comes with a body.
pub const HEAD_BYTES: usize = 64;

/// The bytes of registered memory that an atomic operation may use.
pub const ATOMIC_SCRATCH_BYTES: usize = 32;

/// A connection, as `Worker::connect` numbered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endpoint(pub usize);

/// Registered local memory, as `Worker::register` named it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descriptor(pub usize);

/// A peer's registered memory, as `Worker::import` named it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub usize);

/// The conduit's name for an operation. Tokens are small numbers, and no two operations in flight
/// on a worker have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryKind {
    Host,
    /// With the device's ordinal.
    Cuda(u32),
    Rocm(u32),
}

/// Who will use a registration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// Only this worker, as the local side of transfers. It may be any memory of the program's, and
    /// if that cannot be registered the conduit copies instead, so a refusal should print nothing.
    Local,
    /// Peers too. Asked only of the first worker.
    Remote,
}

pub struct Registration {
    pub descriptor: Descriptor,
    /// What a peer must `import`: the key and, if the card takes addresses, the base. It may be
    /// empty for `Usage::Local`.
    pub exported: Vec<u8>,
}

/// An address in registered local memory.
#[derive(Clone, Copy)]
pub struct Local {
    pub address: usize,
    pub descriptor: Descriptor,
}

/// A place in a peer's registered memory, counted from the start of that registration.
#[derive(Clone, Copy)]
pub struct Remote {
    pub key: Key,
    pub offset: usize,
}

/// One message, in unregistered host memory: either a head of up to `Caps::batch_bytes` and no
/// body, or a head of up to `HEAD_BYTES` and a body of up to `Caps::body_bytes`.
#[derive(Clone, Copy)]
pub struct Packet<'a> {
    /// Never empty.
    pub head: &'a [u8],
    /// The program's memory, which may be read-only and which other PEs may be writing.
    pub body: *const [u8],
}

/// One RDMA write or read, of at least one byte.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub is_write: bool,
    pub local: Local,
    pub remote: Remote,
    pub bytes: usize,
}

/// One atomic operation by the target's card. Every one fetches.
#[derive(Clone, Copy)]
pub struct Atomic {
    pub operation: Amo<u64>,
    /// 4 or 8. The word is aligned, and the operands of a narrow one are their low halves.
    pub bytes: usize,
    pub remote: Remote,
    /// `ATOMIC_SCRATCH_BYTES`, aligned to 8, for the fabric's operands. On completion the first
    /// `bytes` of them hold the word's earlier value.
    pub scratch: Local,
}

/// What became of an operation that was posted.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Posted {
    /// It is complete, and its token will not be reported.
    Done,
    /// `Events::completed` will report its token once.
    Pending,
    /// Nothing was done. The conduit posts it again after a `poll`.
    TryAgain,
    /// With the library's words for the cause.
    Failed(String),
}

/// Why `Worker::connect` failed.
pub enum ConnectError {
    /// The settings leave no way to that peer. The text gives the settings and the remedy, and
    /// follows "no transport reaches PE 3: ".
    NoTransport(String),
    /// With the library's words for the cause.
    Failed(String),
}

/// How to wait for a worker's next event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wakeup {
    /// There is work now: poll again.
    Now,
    /// This descriptor turns readable when there is work.
    Readable(RawFd),
    /// Nothing says so reliably. The conduit polls after short naps, which a descriptor may end.
    Timer(Option<RawFd>),
}

/// Receives what `Worker::poll` finds. It never calls the worker.
pub trait Events {
    /// A packet has arrived. Its bytes are `head` and then `body`. A fabric either divides them as
    /// the sender did, or gives them all in `head`.
    fn received(&mut self, head: &[u8], body: &[u8]);
    /// A pending operation has ended. An error has the library's words for the cause.
    fn completed(&mut self, token: Token, result: Result<(), String>);
    /// A connection has broken, whether or not an operation was using it.
    fn disconnected(&mut self, endpoint: Endpoint, cause: String);
}

pub trait Fabric: Send + Sync {
    fn caps(&self) -> Caps;
    /// An error is a whole message with a remedy. If any but the first worker fails, its lane is
    /// not made and the job goes on. Every worker is dropped before the fabric.
    fn open_worker(&self) -> Result<Box<dyn Worker>, String>;
}

/// Used by one thread at a time, but not always the same one. Dropping it closes its endpoints
/// without waiting for peers, and undoes its registrations and imports.
pub trait Worker: Send {
    /// What another worker needs in order to connect. At most 4,000 bytes, and less than
    /// `Caps::batch_bytes` by 64.
    fn address(&self) -> Vec<u8>;
    /// Called once for each address. Packets may arrive from a worker that was never connected to.
    fn connect(&mut self, address: &[u8]) -> Result<Endpoint, ConnectError>;
    /// Delivers the packet once and whole. It is complete when its memory may be reused.
    ///
    /// # Safety
    /// The head and the body must stay valid until then.
    unsafe fn send(&mut self, to: Endpoint, packet: Packet, token: Token) -> Posted;
    /// Makes progress, and returns whether there was any.
    fn poll(&mut self, events: &mut dyn Events) -> bool;
    /// Prepares to sleep, after a `poll` that found nothing.
    fn arm(&mut self) -> Wakeup;
    /// Called once a second while an awaited peer is silent, for a fabric that would not otherwise
    /// notice a peer's death. An error has the cause.
    fn check_peer(&mut self, _: Endpoint) -> Result<(), String> {
        Ok(())
    }

    /// Pins `memory`, which need not be aligned and may overlap other registrations.
    fn register(
        &mut self,
        memory: Range<usize>,
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration, String>;
    /// No operation in flight uses the descriptor.
    fn deregister(&mut self, descriptor: Descriptor);
    /// `exported` came from a registration by the worker at the far end of `from`.
    fn import(&mut self, from: Endpoint, exported: &[u8]) -> Result<Key, String>;
    /// No operation in flight uses the key.
    fn release(&mut self, key: Key);
    /// A read is complete when the local buffer is filled. A write is complete when the buffer may
    /// be reused and, unless `Caps::needs_flush`, the data is visible in the target's memory.
    ///
    /// # Safety
    /// The local bytes must lie in their registration, and stay valid until then.
    unsafe fn transfer(&mut self, to: Endpoint, transfer: Transfer, token: Token) -> Posted;
    /// Complete when every write posted to `to` before it is visible in the target's memory, to its
    /// processor and through any of its cards. Called only if `Caps::needs_flush`, after a write,
    /// and never while another flush to `to` is in flight.
    fn flush(&mut self, to: Endpoint, token: Token) -> Posted;
    /// Complete when the earlier value is in the scratch. Called only if `Caps::has_atomics`.
    ///
    /// # Safety
    /// The scratch must lie in its registration, and stay valid until then.
    unsafe fn atomic(&mut self, to: Endpoint, atomic: Atomic, token: Token) -> Posted;
}
