//! A fabric for tests, which imitates an RDMA card between the processes of one machine.
//!
//! It takes every liberty that the interface allows. By a seed it refuses, delays and reorders
//! operations and their pieces, reads local buffers as late as it may, and varies its `Caps`. It
//! ends the process if the conduit breaks the interface's rules.
//!
//! | Bit of the seed | If set |
//! |---|---|
//! | 1 | A write completes before it is in memory, and needs a flush |
//! | 2 | Packets may have bodies |
//! | 4 | There is no descriptor to sleep on |
//! | 8 | GPU memory cannot be registered |
//! | 16 | Registering the program's own buffers fails half of the time |

mod card;
mod pipe;

use super::interface::*;
use crate::base::lock;
use crate::base::settings::MockSettings;
use crate::conduit::ipc;
use card::Card;
use pipe::{Header, Kind, PAYLOAD_BYTES, PipeName, Reader, Writer};
use rustc_hash::FxHashMap;
use slab::Slab;
use std::ops::Range;
use std::sync::Arc;
use zerocopy::{FromBytes, IntoBytes};

/// Operations in flight on a worker, beyond which it says to try again.
const QUEUE_DEPTH: usize = 48;

struct Mock {
    settings: MockSettings,
    card: Arc<Card>,
}

pub fn open(settings: MockSettings) -> Result<Box<dyn Fabric>, String> {
    let card = Arc::new(Card::start(settings.seed).map_err(cannot_start)?);
    Ok(Box::new(Mock { settings, card }))
}

fn cannot_start(error: std::io::Error) -> String {
    format!("cannot start the mock fabric: {error}; check `ulimit -n`")
}

impl Fabric for Mock {
    fn caps(&self) -> Caps {
        let seed = self.settings.seed;
        Caps {
            batch_bytes: PAYLOAD_BYTES,
            body_bytes: if seed & 2 == 0 { 0 } else { PAYLOAD_BYTES - HEAD_BYTES },
            transfer_bytes: 100_000,
            has_atomics: true,
            needs_flush: seed & 1 == 1,
            uses_tcp: false,
        }
    }

    fn open_worker(&self) -> Result<Box<dyn Worker>, String> {
        Ok(Box::new(MockWorker {
            settings: self.settings,
            caps: self.caps(),
            card: Arc::clone(&self.card),
            inbox: Reader::new().map_err(cannot_start)?,
            random: fastrand::Rng::with_seed(self.settings.seed),
            connections: Vec::new(),
            registrations: Slab::new(),
            keys: Slab::new(),
            operations: FxHashMap::default(),
            unsent: Vec::new(),
            unanswered: Slab::new(),
            flushes: Vec::new(),
            transfers: 0,
            packets: 0,
        }))
    }
}

struct Connection {
    inbox: Writer,
    card: Writer,
}

/// A packet, or as much of another operation as fits a frame.
struct Piece {
    to: Endpoint,
    /// `None` for a write that has completed but is not yet in the target's memory.
    token: Option<Token>,
    header: Header,
    /// What the payload is gathered from, when it is sent.
    parts: [Range<usize>; 2],
    /// Where the answer's payload goes.
    dest: usize,
}

struct MockWorker {
    settings: MockSettings,
    caps: Caps,
    card: Arc<Card>,
    inbox: Reader,
    random: fastrand::Rng,
    connections: Vec<Connection>,
    /// Each with its key.
    registrations: Slab<(Range<usize>, u64)>,
    keys: Slab<u64>,
    /// How many pieces each operation has left, and its outcome so far.
    operations: FxHashMap<usize, (usize, Result<(), String>)>,
    unsent: Vec<Piece>,
    unanswered: Slab<Piece>,
    flushes: Vec<(Endpoint, Token)>,
    transfers: u64,
    packets: u64,
}

impl MockWorker {
    fn own_name(&self) -> PipeName {
        PipeName { thread: self.card.name.thread, fd: self.inbox.fd() }
    }

    fn header(&self, kind: Kind, remote: Option<Remote>, bytes: usize) -> Header {
        let (key, offset) =
            remote.map_or((0, 0), |remote| (self.keys[remote.key.0], remote.offset));
        Header { kind, payload: 0, reply_to: self.own_name(), request: 0, key, offset, bytes }
    }

    fn check_local(&self, Local { address, descriptor }: Local, bytes: usize) {
        let (range, _) = &self.registrations[descriptor.0];
        assert!(range.start <= address && address + bytes <= range.end, "an unregistered buffer");
    }

    fn is_busy(&mut self) -> bool {
        self.operations.len() >= QUEUE_DEPTH || self.random.u8(..8) == 0
    }

    fn start(&mut self, token: Token, pieces: impl IntoIterator<Item = Piece>) -> Posted {
        let before = self.unsent.len();
        self.unsent.extend(pieces);
        let other = self.operations.insert(token.0, (self.unsent.len() - before, Ok(())));
        assert!(other.is_none(), "a token that is in use");
        Posted::Pending
    }

    /// Counts a transfer or an atomic, and gives a key that the card refuses if it is to fail.
    fn count(&mut self, header: Header) -> Header {
        self.transfers += 1;
        let fails = self.settings.failing_operation == self.transfers;
        Header { key: if fails { 0 } else { header.key }, ..header }
    }

    fn finish_piece(&mut self, token: Token, result: Result<(), String>, events: &mut dyn Events) {
        let (left, outcome) = self.operations.get_mut(&token.0).expect("a piece has an operation");
        *left -= 1;
        if result.is_err() {
            *outcome = result;
        }
        if *left == 0 {
            let (_, outcome) = self.operations.remove(&token.0).expect("it was just seen");
            events.completed(token, outcome);
        }
    }

    /// Sends some of the unsent pieces, and returns whether the pipes had room for any.
    fn send_some(&mut self, events: &mut dyn Events) -> bool {
        let mut has_moved = false;
        for _ in 0..self.random.usize(..=self.unsent.len().min(16)) {
            let index = self.random.usize(..self.unsent.len());
            let Piece { to, header, ref parts, .. } = self.unsent[index];
            let mut payload = vec![0; parts[0].len() + parts[1].len()];
            for (part, at) in
                parts.iter().zip([0, parts[0].len()]).filter(|(part, _)| !part.is_empty())
            {
                // SAFETY: whoever posted the operation keeps its buffers until it completes.
                unsafe {
                    ipc::copy(payload[at..].as_mut_ptr(), part.start as *const u8, part.len())
                };
            }
            let Connection { inbox, card } = &self.connections[to.0];
            let pipe = if header.kind == Kind::Packet { inbox } else { card };
            if !pipe.send(Header { request: self.unanswered.vacant_key(), ..header }, &payload) {
                continue;
            }
            has_moved = true;
            let mut piece = self.unsent.swap_remove(index);
            let is_complete =
                header.kind == Kind::Packet || header.kind == Kind::Write && self.caps.needs_flush;
            if let Some(token) = piece.token.take_if(|_| is_complete) {
                self.finish_piece(token, Ok(()), events);
            }
            if header.kind != Kind::Packet {
                self.unanswered.insert(piece);
            }
        }
        has_moved
    }

    fn is_writing_to(&self, to: Endpoint) -> bool {
        let mut pieces = self.unsent.iter().chain(self.unanswered.iter().map(|(_, piece)| piece));
        pieces.any(|piece| piece.to == to && piece.header.kind == Kind::Write)
    }
}

impl Worker for MockWorker {
    fn address(&self) -> Vec<u8> {
        [self.own_name(), self.card.name].as_bytes().to_vec()
    }

    fn connect(&mut self, address: &[u8]) -> Result<Endpoint, ConnectError> {
        let names = <[PipeName; 2]>::read_from_bytes(address);
        let [inbox, card] =
            names.map_err(|_| ConnectError::Failed("a malformed address".into()))?;
        let open =
            |name| Writer::open(name).map_err(|error| ConnectError::Failed(error.to_string()));
        self.connections.push(Connection { inbox: open(inbox)?, card: open(card)? });
        Ok(Endpoint(self.connections.len() - 1))
    }

    unsafe fn send(&mut self, to: Endpoint, Packet { head, body }: Packet, token: Token) -> Posted {
        let longest_head = if body.is_empty() { self.caps.batch_bytes } else { HEAD_BYTES };
        assert!((1..=longest_head).contains(&head.len()) && body.len() <= self.caps.body_bytes);
        if self.is_busy() {
            return Posted::TryAgain;
        }
        self.packets += 1;
        if self.packets == self.settings.lost_packet {
            return Posted::Done;
        }
        let parts = [head, body].map(|part: *const [u8]| part.addr()..part.addr() + part.len());
        let header = self.header(Kind::Packet, None, head.len());
        self.start(token, [Piece { to, token: Some(token), header, parts, dest: 0 }])
    }

    fn poll(&mut self, events: &mut dyn Events) -> bool {
        let mut answers = Vec::new();
        let (random, unanswered) = (&mut self.random, &mut self.unanswered);
        let has_received = self.inbox.receive(|header, payload| match header.kind {
            Kind::Packet => {
                let (head, body) =
                    payload.split_at(if random.bool() { header.bytes } else { payload.len() });
                events.received(head, body);
            }
            kind => {
                let piece = unanswered.remove(header.request);
                if !payload.is_empty() {
                    // SAFETY: whoever posted the operation keeps its buffer until it completes.
                    unsafe { ipc::copy(piece.dest as *mut u8, payload.as_ptr(), payload.len()) };
                }
                answers.push((piece, kind));
            }
        });
        for (piece, kind) in answers {
            let result =
                if kind == Kind::Done { Ok(()) } else { Err("remote access error".into()) };
            match (piece.token, result) {
                (Some(token), result) => self.finish_piece(token, result, events),
                (None, Err(cause)) => events.disconnected(piece.to, cause),
                (None, Ok(())) => {}
            }
        }
        let has_sent = self.send_some(events);
        let landed = self.flushes.iter().position(|&(to, _)| !self.is_writing_to(to));
        if let Some(index) = landed {
            events.completed(self.flushes.swap_remove(index).1, Ok(()));
        }
        has_received || has_sent || landed.is_some()
    }

    fn arm(&mut self) -> Wakeup {
        match self.unsent.is_empty() && self.flushes.is_empty() {
            true if self.settings.seed & 4 == 0 => Wakeup::Readable(self.inbox.fd()),
            false if self.random.u8(..4) != 0 => Wakeup::Now,
            _ => Wakeup::Timer(None),
        }
    }

    fn register(
        &mut self,
        range: Range<usize>,
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration, String> {
        if kind != MemoryKind::Host && self.settings.seed & 8 != 0 {
            return Err("this card cannot reach GPU memory".into());
        }
        // Never a worker's first, which is its bounce buffers.
        let may_refuse = self.settings.seed & 16 != 0 && !self.registrations.is_empty();
        if usage == Usage::Local && may_refuse && self.random.bool() {
            return Err("refused by chance".into());
        }
        let key = fastrand::u64(1..);
        if usage == Usage::Remote {
            lock(&self.card.regions).insert(key, range.clone());
        }
        let descriptor = Descriptor(self.registrations.insert((range, key)));
        Ok(Registration { descriptor, exported: key.as_bytes().to_vec() })
    }

    fn deregister(&mut self, descriptor: Descriptor) {
        let (_, key) = self.registrations.remove(descriptor.0);
        lock(&self.card.regions).remove(&key);
    }

    fn import(&mut self, _: Endpoint, exported: &[u8]) -> Result<Key, String> {
        let key = u64::read_from_bytes(exported).map_err(|_| "a malformed key")?;
        Ok(Key(self.keys.insert(key)))
    }

    fn release(&mut self, key: Key) {
        self.keys.remove(key.0);
    }

    unsafe fn transfer(&mut self, to: Endpoint, transfer: Transfer, token: Token) -> Posted {
        let Transfer { is_write, local, remote, bytes } = transfer;
        assert!((1..=self.caps.transfer_bytes).contains(&bytes));
        self.check_local(local, bytes);
        if self.is_busy() {
            return Posted::TryAgain;
        }
        let kind = if is_write { Kind::Write } else { Kind::Read };
        let whole = self.count(self.header(kind, Some(remote), bytes));
        let pieces = (0..bytes).step_by(PAYLOAD_BYTES).map(|done| {
            let (address, bytes) = (local.address + done, PAYLOAD_BYTES.min(bytes - done));
            let header = Header { offset: whole.offset + done, bytes, ..whole };
            let parts = [address..address + if is_write { bytes } else { 0 }, 0..0];
            Piece { to, token: Some(token), header, parts, dest: address }
        });
        self.start(token, pieces)
    }

    fn flush(&mut self, to: Endpoint, token: Token) -> Posted {
        assert!(self.caps.needs_flush && self.flushes.iter().all(|&(other, _)| other != to));
        if self.is_busy() {
            return Posted::TryAgain;
        }
        self.flushes.push((to, token));
        Posted::Pending
    }

    unsafe fn atomic(&mut self, to: Endpoint, atomic: Atomic, token: Token) -> Posted {
        let Atomic { operation, bytes, remote, scratch } = atomic;
        self.check_local(scratch, ATOMIC_SCRATCH_BYTES);
        if self.is_busy() {
            return Posted::TryAgain;
        }
        let ((kind, [first, second]), address) = (operation.split(), scratch.address);
        // SAFETY: the scratch is ours until the operation completes, and holds four aligned words.
        unsafe { (address as *mut [u64; 3]).write([kind as u64, first, second]) };
        let header = self.count(self.header(Kind::Atomic, Some(remote), bytes));
        let parts = [address..address + size_of::<[u64; 3]>(), 0..0];
        self.start(token, [Piece { to, token: Some(token), header, parts, dest: address }])
    }
}

impl Drop for MockWorker {
    fn drop(&mut self) {
        let mut regions = lock(&self.card.regions);
        self.registrations.iter().for_each(|(_, (_, key))| _ = regions.remove(key));
    }
}
