//! A worker: posting operations on one endpoint, and reporting how they end.

use super::atomics;
use super::buffers::Buffers;
use super::domain::{self, Domain, Failure, UNTIL_VISIBLE};
use super::ffi::{self, fi_addr_t};
use super::library::{Error, call};
use super::liveness::Probe;
use super::memory::{self, Region, RemoteKey};
use super::provider::{self, Class, Provider};
use crate::conduit::fabric::{
    Atomic, Caps, ConnectError, Descriptor, Endpoint, Events, HEAD_BYTES, Key, Local, MemoryKind,
    Packet, Posted, Registration, Remote, Token, Transfer, Usage, Wakeup, Worker,
};
use slab::Slab;
use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::{self, null_mut};
use std::slice;
use std::sync::Arc;
use std::time::{Duration, Instant};
use zerocopy::{FromBytes, IntoBytes};

/// Enough for a card to go on receiving between two polls.
const CARD_RECEIVES: usize = 64;
/// Over TCP the kernel holds what has not been received, and fewer buffers stay in the cache.
const TCP_RECEIVES: usize = 4;
const COPIED_PACKETS: usize = 64;
/// Operations that use the conduit's memory.
const OTHER_OPERATIONS: usize = 256;
const COMPLETIONS_PER_POLL: usize = 16;
/// How long closing waits for packets that the conduit takes to be sent.
const LINGER: Duration = Duration::from_millis(250);

/// Who is told how an operation ends.
#[derive(Clone, Copy)]
enum Waiter {
    Token(Token),
    /// The packet was copied, so the conduit has already been told that it is done.
    Nobody(Endpoint),
}

pub struct OfiWorker {
    provider: Arc<Provider>,
    address: Vec<u8>,
    peers: Vec<fi_addr_t>,
    /// For each peer over TCP.
    probes: Vec<Option<Probe>>,
    keys: Slab<RemoteKey>,
    inject_bytes: usize,
    copies_packets: bool,

    /// The slots of `buffers` below this are for receives.
    receives: usize,
    idle_receives: Vec<usize>,
    free_with_buffer: Vec<usize>,
    free_without_buffer: Vec<usize>,
    /// For each slot.
    waiters: Vec<Option<Waiter>>,
    /// For `buffers`, and null unless the provider asks for `FI_MR_LOCAL`.
    buffers_descriptor: *mut c_void,

    // These close in this order, since posted receives use the regions and the buffers.
    endpoint: domain::Endpoint,
    regions: Slab<Region>,
    domain: Domain,
    buffers: Buffers,
}

// SAFETY: the domain is opened for `FI_THREAD_DOMAIN`, so any thread may use it while no other does,
// which `&mut self` ensures.
unsafe impl Send for OfiWorker {}

impl OfiWorker {
    pub fn open(provider: &Arc<Provider>, caps: Caps) -> Result<Self, Error> {
        let copies_packets = provider.copies_packets();
        let receives = if copies_packets { CARD_RECEIVES } else { TCP_RECEIVES };
        let receives = receives.min(provider.info.receive_queue_size()).max(1);
        let with_buffer = receives + if copies_packets { COPIED_PACKETS } else { 0 };
        let slots = with_buffer + OTHER_OPERATIONS;
        let buffer_bytes = caps.batch_bytes.max(HEAD_BYTES + caps.body_bytes);
        let buffers = Buffers::new(slots, with_buffer, buffer_bytes)
            .map_err(|_| Error { call: "mmap", code: ffi::FI_ENOMEM })?;
        let domain = Domain::open(&provider.info)?;
        let endpoint = domain.open_endpoint()?;
        let mut worker = Self {
            provider: Arc::clone(provider),
            address: endpoint.name()?,
            peers: Vec::new(),
            probes: Vec::new(),
            keys: Slab::new(),
            inject_bytes: provider.info.transmit().inject_size,
            copies_packets,
            receives,
            idle_receives: (0..receives).collect(),
            free_with_buffer: (receives..with_buffer).collect(),
            free_without_buffer: (with_buffer..slots).collect(),
            waiters: vec![None; slots],
            buffers_descriptor: null_mut(),
            endpoint,
            regions: Slab::new(),
            domain,
            buffers,
        };
        if provider.has_mr_mode(ffi::FI_MR_LOCAL) {
            let region = worker.add_region(&worker.buffers.range(), Usage::Local)?;
            worker.buffers_descriptor = worker.regions[region].descriptor;
        }
        worker.post_receives()?;
        Ok(worker)
    }

    fn add_region(&mut self, memory: &Range<usize>, usage: Usage) -> Result<usize, Error> {
        let spare_key = self.regions.vacant_key() as u64 + 1;
        let region = Region::register(
            &self.provider,
            (&self.domain, &self.endpoint),
            memory,
            usage,
            spare_key,
        )?;
        Ok(self.regions.insert(region))
    }

    /// Posts as many of the idle receives as the provider accepts.
    #[inline]
    fn post_receives(&mut self) -> Result<(), Error> {
        while let Some(&slot) = self.idle_receives.last() {
            let (endpoint, descriptor) = (self.endpoint.raw(), self.buffers_descriptor);
            let (buffer, len) = (self.buffers.buffer(slot).cast(), self.buffers.buffer_bytes);
            let context = self.buffers.context(slot);
            // SAFETY: the slot is idle, and its buffer and context outlive the endpoint.
            let posted = unsafe {
                call!(
                    "fi_recv",
                    (*endpoint).msg,
                    recv(endpoint, buffer, len, descriptor, ffi::ADDR_UNSPEC, context)
                )
            };
            match posted {
                Ok(_) => self.idle_receives.pop(),
                Err(error) if error.code == ffi::FI_EAGAIN => break,
                Err(error) => return Err(error),
            };
        }
        Ok(())
    }

    /// Takes a free slot for the operation that `post` starts, if the provider accepts it.
    #[inline]
    fn start(
        &mut self,
        waiter: Waiter,
        needs_buffer: bool,
        post: impl FnOnce(&Self, usize) -> Result<usize, Error>,
    ) -> Posted {
        let free =
            if needs_buffer { &mut self.free_with_buffer } else { &mut self.free_without_buffer };
        let Some(slot) = free.pop() else { return Posted::TryAgain };
        match post(self, slot) {
            Ok(_) => {
                self.waiters[slot] = Some(waiter);
                if matches!(waiter, Waiter::Token(_)) { Posted::Pending } else { Posted::Done }
            }
            Err(error) => {
                self.free(slot);
                if error.code == ffi::FI_EAGAIN {
                    Posted::TryAgain
                } else {
                    Posted::Failed(self.provider.cause(error))
                }
            }
        }
    }

    #[inline]
    fn free(&mut self, slot: usize) {
        match slot {
            _ if slot < self.receives => self.idle_receives.push(slot),
            _ if self.buffers.has_buffer(slot) => self.free_with_buffer.push(slot),
            _ => self.free_without_buffer.push(slot),
        }
    }

    /// A receive that fails is only posted again. Its sender has failed, or is not of this job.
    #[inline]
    fn finish(&mut self, slot: usize, result: Result<(), String>, events: &mut dyn Events) {
        self.free(slot);
        match (self.waiters[slot].take(), result) {
            (Some(Waiter::Token(token)), result) => events.completed(token, result),
            (Some(Waiter::Nobody(peer)), Err(cause)) => events.disconnected(peer, cause),
            _ => {}
        }
    }

    /// Takes an error from reading the completion queue. Returns whether it made progress.
    #[cold]
    fn report_failure(&mut self, error: Error, events: &mut dyn Events) -> bool {
        if error.code != ffi::FI_EAVAIL {
            // The queue itself has failed, so nothing more will complete.
            (0..self.peers.len())
                .for_each(|peer| events.disconnected(Endpoint(peer), error.to_string()));
            return false;
        }
        let Some(Failure { context, cause }) = self.domain.read_failure() else { return false };
        match self.buffers.slot_of(context) {
            Some(slot) => self.finish(slot, Err(cause), events),
            None => log::debug!("libfabric reports {cause}"),
        }
        true
    }

    /// # Safety
    /// The pieces must stay valid until the send completes, unless `flags` has `FI_INJECT`, and must
    /// lie in `buffers` if those are registered.
    #[inline]
    unsafe fn post_send(
        &self,
        slot: usize,
        to: Endpoint,
        pieces: &[*const [u8]],
        flags: u32,
    ) -> Result<usize, Error> {
        let vector = |index: usize| {
            let piece = pieces[index.min(pieces.len() - 1)];
            ffi::iovec { iov_base: piece as *mut c_void, iov_len: piece.len() }
        };
        let vectors = [vector(0), vector(1)];
        let is_injected = flags & ffi::FI_INJECT != 0;
        let mut descriptors = [if is_injected { null_mut() } else { self.buffers_descriptor }; 2];
        let message = ffi::fi_msg {
            msg_iov: vectors.as_ptr(),
            desc: descriptors.as_mut_ptr(),
            iov_count: pieces.len(),
            addr: self.peers[to.0],
            context: self.buffers.context(slot),
            data: 0,
        };
        let (endpoint, flags) = (self.endpoint.raw(), flags | ffi::FI_COMPLETION);
        // SAFETY: the pieces are valid for as long as the provider reads them, and it copies the rest.
        unsafe { call!("fi_sendmsg", (*endpoint).msg, sendmsg(endpoint, &message, flags.into())) }
    }

    fn descriptor(&self, local: Local) -> *mut c_void {
        self.regions[local.descriptor.0].descriptor
    }

    /// The key, and the address in the form that the provider takes.
    fn resolve(&self, remote: Remote) -> (u64, u64) {
        let RemoteKey { key, base } = self.keys[remote.key.0];
        (key, base + remote.offset as u64)
    }
}

impl Worker for OfiWorker {
    fn address(&self) -> Vec<u8> {
        self.address.clone()
    }

    fn connect(&mut self, address: &[u8]) -> Result<Endpoint, ConnectError> {
        // An address of another length is of another family, such as IPv6.
        let inserted = match address.len() == self.address.len() {
            true => self
                .domain
                .insert(address)
                .map_err(|error| ConnectError::Failed(error.to_string()))?,
            false => None,
        };
        let rejected = || {
            ConnectError::NoTransport(format!(
                "libfabric's provider {} rejects its address, with {}; choose like interfaces on every node",
                self.provider.name,
                provider::settings()
            ))
        };
        self.peers.push(inserted.ok_or_else(rejected)?);
        self.probes.push(Probe::new(address).filter(|_| self.provider.class == Class::Tcp));
        Ok(Endpoint(self.peers.len() - 1))
    }

    unsafe fn send(&mut self, to: Endpoint, packet: Packet, token: Token) -> Posted {
        let Packet { head, body } = packet;
        if body.is_empty() && head.len() <= self.inject_bytes {
            // SAFETY: the provider copies an injected packet before it returns.
            self.start(Waiter::Nobody(to), false, |worker, slot| unsafe {
                worker.post_send(slot, to, &[head], ffi::FI_INJECT)
            })
        } else if self.copies_packets {
            assert!(body.is_empty() && head.len() <= self.buffers.buffer_bytes);
            // SAFETY: the slot is free, so nothing uses its buffer, which has room for the head.
            self.start(Waiter::Nobody(to), true, |worker, slot| unsafe {
                let copy = worker.buffers.buffer(slot);
                copy.copy_from_nonoverlapping(head.as_ptr(), head.len());
                worker.post_send(slot, to, &[ptr::slice_from_raw_parts(copy, head.len())], 0)
            })
        } else {
            let pieces = &[head, body][..if body.is_empty() { 1 } else { 2 }];
            // SAFETY: the conduit keeps both until the token is reported, and a provider that needs
            // registered buffers takes the branch above.
            self.start(Waiter::Token(token), false, |worker, slot| unsafe {
                worker.post_send(slot, to, pieces, 0)
            })
        }
    }

    fn poll(&mut self, events: &mut dyn Events) -> bool {
        // Receives are posted again only now, so that replies to the last packets left first. One
        // that cannot be posted stays idle; if all do, the conduit's timeout ends the job.
        let has_posted_all = self.post_receives().is_ok() && self.idle_receives.is_empty();
        let mut room = [const { MaybeUninit::uninit() }; COMPLETIONS_PER_POLL];
        let completions = match self.domain.read_completions(&mut room) {
            Ok(completions) => completions,
            Err(error) => return self.report_failure(error, events),
        };
        // A provider that has said "try again" may accept them now, before sends fill it up.
        if !has_posted_all && let Err(error) = self.post_receives() {
            log::debug!("{error}");
        }
        for completion in completions {
            let Some(slot) = self.buffers.slot_of(completion.op_context) else { continue };
            if slot < self.receives && completion.len != 0 {
                let len = completion.len.min(self.buffers.buffer_bytes);
                // SAFETY: the receive has completed, so nothing writes to its buffer until it is
                // posted again.
                events.received(
                    unsafe { slice::from_raw_parts(self.buffers.buffer(slot), len) },
                    &[],
                );
            }
            self.finish(slot, Ok(()), events);
        }
        !completions.is_empty()
    }

    fn arm(&mut self) -> Wakeup {
        let can_receive = self.post_receives().is_ok() && self.idle_receives.is_empty();
        let Some(fd) = self.domain.wait_fd else { return Wakeup::Timer(None) };
        match self.domain.try_wait() {
            Ok(()) if can_receive && self.provider.has_reliable_wakeups() => Wakeup::Readable(fd),
            Ok(()) => Wakeup::Timer(Some(fd)),
            Err(error) if error.code == ffi::FI_EAGAIN => Wakeup::Now,
            Err(_) => Wakeup::Timer(None),
        }
    }

    fn check_peer(&mut self, peer: Endpoint) -> Result<(), String> {
        let has_died = self.probes[peer.0].as_mut().is_some_and(Probe::is_refused);
        if has_died { Err("its port is closed".into()) } else { Ok(()) }
    }

    fn register(
        &mut self,
        memory: Range<usize>,
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration, String> {
        if kind != MemoryKind::Host {
            return Err("GPU memory is not registered with libfabric".into());
        }
        let index = self.add_region(&memory, usage).map_err(|error| error.to_string())?;
        memory::keep_in_forked_children(&memory, usage);
        let exported = self.regions[index].remote_key.as_bytes().to_vec();
        Ok(Registration { descriptor: Descriptor(index), exported })
    }

    fn deregister(&mut self, descriptor: Descriptor) {
        self.regions.remove(descriptor.0);
    }

    fn import(&mut self, _: Endpoint, exported: &[u8]) -> Result<Key, String> {
        let key = RemoteKey::read_from_bytes(exported).map_err(|_| "a key has the wrong length")?;
        Ok(Key(self.keys.insert(key)))
    }

    fn release(&mut self, key: Key) {
        self.keys.remove(key.0);
    }

    unsafe fn transfer(&mut self, to: Endpoint, transfer: Transfer, token: Token) -> Posted {
        let Transfer { is_write, local, remote, bytes } = transfer;
        let ((key, addr), mut descriptor) = (self.resolve(remote), self.descriptor(local));
        self.start(Waiter::Token(token), false, |worker, slot| {
            let message = ffi::fi_msg_rma {
                msg_iov: &ffi::iovec { iov_base: local.address as *mut c_void, iov_len: bytes },
                desc: &mut descriptor,
                iov_count: 1,
                addr: worker.peers[to.0],
                rma_iov: &ffi::fi_rma_iov { addr, len: bytes, key },
                rma_iov_count: 1,
                context: worker.buffers.context(slot),
                data: 0,
            };
            let (endpoint, until_filled) = (worker.endpoint.raw(), ffi::FI_COMPLETION.into());
            // SAFETY: the conduit keeps the local bytes, which lie in that region, until the token is
            // reported. The target's card checks the remote ones.
            unsafe {
                match is_write {
                    true => call!(
                        "fi_writemsg",
                        (*endpoint).rma,
                        writemsg(endpoint, &message, UNTIL_VISIBLE)
                    ),
                    false => call!(
                        "fi_readmsg",
                        (*endpoint).rma,
                        readmsg(endpoint, &message, until_filled)
                    ),
                }
            }
        })
    }

    /// Every write completes only once it is visible, so there is nothing to wait for.
    fn flush(&mut self, _: Endpoint, _: Token) -> Posted {
        Posted::Done
    }

    unsafe fn atomic(&mut self, to: Endpoint, atomic: Atomic, token: Token) -> Posted {
        let (remote, descriptor) = (self.resolve(atomic.remote), self.descriptor(atomic.scratch));
        self.start(Waiter::Token(token), false, |worker, slot| {
            let (peer, context) = (worker.peers[to.0], worker.buffers.context(slot));
            // SAFETY: the conduit keeps the scratch, which lies in that region, until the token is
            // reported, and the slot keeps the context as long.
            unsafe { atomics::post(&worker.endpoint, peer, &atomic, remote, descriptor, context) }
        })
    }
}

/// Drops whatever happens while a worker closes.
struct Ignore;

impl Events for Ignore {
    fn received(&mut self, _: &[u8], _: &[u8]) {}
    fn completed(&mut self, _: Token, _: Result<(), String>) {}
    fn disconnected(&mut self, _: Endpoint, _: String) {}
}

impl Drop for OfiWorker {
    fn drop(&mut self) {
        // Closing an endpoint discards the packets that have not left yet.
        let started = Instant::now();
        while self.waiters.iter().any(Option::is_some) && started.elapsed() < LINGER {
            self.poll(&mut Ignore);
            std::thread::yield_now();
        }
        // cxi refuses to close an endpoint that regions are bound to.
        if self.provider.has_mr_mode(ffi::FI_MR_ENDPOINT) {
            self.regions.clear();
        }
    }
}
