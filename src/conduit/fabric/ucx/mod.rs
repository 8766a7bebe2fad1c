//! The fabric on UCX: active messages everywhere, and RDMA where the hardware has it.
//!
//! UCX's own atomics are not used. Their software form is missing from some releases on endpoints
//! that report failures, and their hardware form is not atomic with the processor's. Nor is its
//! RMA without RDMA hardware: the emulation writes wherever a packet says.

mod api;
mod context;

use super::{Fabric, Key, Transfer};
use crate::sys::signals;
pub use api::probe;
use api::{Api, Handle, RequestParams, Started, Status};
use context::with_memlock_hint;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ops::Range;
use std::os::fd::RawFd;
use std::ptr::{self, NonNull};
use std::time::{Duration, Instant};
use std::{mem, slice};

const PACKET_HANDLER: u32 = 0;

type Receive<'a> = NonNull<dyn FnMut(&[u8]) + 'a>;

/// What UCX's callbacks reach. They run only inside our calls to it.
#[derive(Default)]
struct Inbox {
    /// Set for the length of a `poll`.
    receive: Cell<Option<Receive<'static>>>,
    /// Packets that came during some other call.
    waiting: RefCell<Vec<Vec<u8>>>,
    broken: RefCell<Vec<(Handle, Status)>>,
}

struct Pending {
    request: Handle,
    pe: usize,
    /// Empty for RDMA.
    packet: Vec<u8>,
    /// 0 for a packet.
    ticket: u64,
}

pub struct Ucx {
    api: &'static Api,
    context: Handle,
    worker: Handle,
    event_fd: RawFd,
    address: Vec<u8>,
    has_rdma: bool,
    inbox: Box<Inbox>,
    endpoints: BTreeMap<usize, Handle>,
    pending: Vec<Pending>,
    backlog: usize,
    tickets: u64,
    failures: Vec<(usize, String)>,
    registrations: Vec<Handle>,
    keys: Vec<Handle>,
}

// SAFETY: the worker is made for serialized use by any threads, which `&mut self` ensures.
unsafe impl Send for Ucx {}

extern "C" fn on_packet(
    inbox: *mut c_void,
    _: *const u8,
    _: usize,
    data: *const u8,
    length: usize,
    params: *const api::ReceiveParams,
) -> Status {
    // SAFETY: `inbox` is the one that we registered, and `data` is valid during this call unless
    // it only announces a rendezvous, which no PE sends. `receive` is alive while it is set.
    unsafe {
        let inbox = &*inbox.cast::<Inbox>();
        if length != 0 && (*params).attributes & api::RECEIVE_IS_RENDEZVOUS == 0 {
            let packet = slice::from_raw_parts(data, length);
            match inbox.receive.get() {
                Some(mut receive) => receive.as_mut()(packet),
                None => inbox.waiting.borrow_mut().push(packet.to_vec()),
            }
        }
    }
    api::OK
}

extern "C" fn on_failure(inbox: *mut c_void, endpoint: Handle, status: Status) {
    // SAFETY: `inbox` is the one that we registered.
    unsafe { &*inbox.cast::<Inbox>() }.broken.borrow_mut().push((endpoint, status));
}

impl Ucx {
    pub fn open(n_pes: usize) -> Result<Self, String> {
        let api = Api::get()?;
        // UCX's thread inherits the mask, and so leaves the program's signals alone.
        let ucx = signals::with_all_blocked(|| Self::start(api, n_pes)).map_err(|error| {
            with_memlock_hint(format!(
                "cannot start UCX: {error}; check UCX_TLS and UCX_NET_DEVICES"
            ))
        })?;
        if ucx.has_rdma {
            context::check_locked_memory()?;
        }
        Ok(ucx)
    }

    fn start(api: &'static Api, n_pes: usize) -> Result<Self, String> {
        let (context, has_rdma) = context::best(api, n_pes)?;
        let inbox = Box::<Inbox>::default();
        let params = api::WorkerParams {
            field_mask: api::WORKER_THREAD_MODE,
            thread_mode: api::THREAD_MODE_SERIALIZED,
        };
        let handler = api::HandlerParams {
            field_mask: api::HANDLER_ALL_FIELDS,
            id: PACKET_HANDLER,
            flags: api::HANDLER_WHOLE_MESSAGES,
            callback: on_packet,
            argument: ptr::from_ref(&*inbox).cast_mut().cast(),
        };
        let (mut worker, mut event_fd, mut start, mut len) =
            (ptr::null_mut(), -1, ptr::null_mut(), 0);
        // SAFETY: the pointers are to locals, and the inbox outlives the worker.
        let address = unsafe {
            api.check((api.ucp_worker_create)(context, &params, &mut worker))?;
            api.check((api.ucp_worker_set_am_recv_handler)(worker, &handler))?;
            api.check((api.ucp_worker_get_efd)(worker, &mut event_fd))?;
            api.check((api.ucp_worker_get_address)(worker, &mut start, &mut len))?;
            let address = slice::from_raw_parts(start, len).to_vec();
            (api.ucp_worker_release_address)(worker, start);
            address
        };
        Ok(Self {
            api,
            context,
            worker,
            event_fd,
            address,
            has_rdma,
            inbox,
            endpoints: BTreeMap::new(),
            pending: Vec::new(),
            backlog: 0,
            tickets: 0,
            failures: Vec::new(),
            registrations: Vec::new(),
            keys: Vec::new(),
        })
    }

    fn note(&mut self, pe: usize, status: Status) {
        if let Err(cause) = self.api.check(status).map_err(with_memlock_hint) {
            let remedy = "it died, or the link failed; check that PE's node and the network";
            self.failures.push((pe, format!("lost the connection to PE {pe} ({cause}): {remedy}")));
        }
    }

    /// Makes a call on `pe`'s endpoint, if it has one, and keeps `packet` until the call is done.
    fn begin(
        &mut self,
        pe: usize,
        packet: Vec<u8>,
        ticket: u64,
        call: impl FnOnce(Handle) -> Handle,
    ) {
        match self.endpoints.get(&pe).map(|&endpoint| call(endpoint).into()) {
            Some(Started::Finished(status)) => self.note(pe, status),
            Some(Started::Request(request)) => {
                self.backlog += packet.len();
                self.pending.push(Pending { request, pe, packet, ticket });
            }
            None => {}
        }
    }

    fn begin_ticket(&mut self, pe: usize, call: impl FnOnce(Handle) -> Handle) -> u64 {
        self.tickets += 1;
        self.begin(pe, Vec::new(), self.tickets, call);
        self.tickets
    }

    /// Returns whether any request had finished.
    fn reap(&mut self) -> bool {
        let (api, mut pending) = (self.api, mem::take(&mut self.pending));
        let before = pending.len();
        pending.retain(|it| {
            // SAFETY: the request is live, and is freed once, as it is dropped from the list.
            unsafe {
                let status = (api.ucp_request_check_status)(it.request);
                if status != api::IN_PROGRESS {
                    (api.ucp_request_free)(it.request);
                    self.backlog -= it.packet.len();
                    self.note(it.pe, status);
                }
                status == api::IN_PROGRESS
            }
        });
        self.pending = pending;
        self.pending.len() != before
    }
}

impl Fabric for Ucx {
    fn address(&self) -> Vec<u8> {
        self.address.clone()
    }

    fn connect(&mut self, pe: usize, address: &[u8]) {
        let params = api::EndpointParams {
            field_mask: api::ENDPOINT_ADDRESS_MODE_AND_HANDLER,
            address: address.as_ptr(),
            err_mode: api::ERR_HANDLING_MODE_PEER,
            err_handler: on_failure,
            err_argument: ptr::from_ref(&*self.inbox).cast_mut().cast(),
        };
        let mut endpoint = ptr::null_mut();
        // SAFETY: the address came from a peer's worker, and the inbox outlives the endpoint.
        match unsafe { (self.api.ucp_ep_create)(self.worker, &params, &mut endpoint) } {
            api::OK => drop(self.endpoints.insert(pe, endpoint)),
            api::UNREACHABLE => self.failures.push((pe, context::no_transport_to(pe))),
            status => self.note(pe, status),
        }
    }

    fn send(&mut self, pe: usize, packet: Vec<u8>) {
        let (api, data, len) = (self.api, packet.as_ptr(), packet.len());
        let params = RequestParams {
            mask: api::REQUEST_FLAGS,
            flags: api::SEND_EAGER,
            ..Default::default()
        };
        // SAFETY: `begin` keeps the packet until UCX has finished with it.
        self.begin(pe, packet, 0, |endpoint| unsafe {
            (api.ucp_am_send_nbx)(endpoint, PACKET_HANDLER, ptr::null(), 0, data, len, &params)
        });
    }

    fn backlog(&self) -> usize {
        self.backlog
    }

    fn poll(&mut self, receive: &mut dyn FnMut(&[u8])) -> bool {
        let waiting = self.inbox.waiting.take();
        waiting.iter().for_each(|packet| receive(packet));
        // SAFETY: only the lifetime changes, and the pointer is cleared before the borrow ends.
        let events = unsafe {
            self.inbox
                .receive
                .set(Some(mem::transmute::<Receive, Receive<'static>>(receive.into())));
            let events = (self.api.ucp_worker_progress)(self.worker);
            self.inbox.receive.set(None);
            events
        };
        for (endpoint, status) in self.inbox.broken.take() {
            if let Some((&pe, _)) = self.endpoints.iter().find(|(_, it)| **it == endpoint) {
                self.note(pe, status);
            }
        }
        self.reap() || events != 0 || !waiting.is_empty()
    }

    fn take_failure(&mut self) -> Option<(usize, String)> {
        self.failures.pop()
    }

    fn arm(&mut self) -> Option<RawFd> {
        // SAFETY: the worker is live, and has the wake-up feature.
        let is_armed = unsafe { (self.api.ucp_worker_arm)(self.worker) } == api::OK;
        (is_armed && self.inbox.waiting.borrow().is_empty()).then_some(self.event_fd)
    }

    fn has_rdma(&self) -> bool {
        self.has_rdma
    }

    fn register(&mut self, memory: Range<usize>) -> Result<Vec<u8>, String> {
        let (api, field_mask) = (self.api, api::MEMORY_ADDRESS_AND_LENGTH);
        let params = api::MemoryParams { field_mask, address: memory.start, length: memory.len() };
        let (mut registration, mut start, mut len) = (ptr::null_mut(), ptr::null_mut(), 0);
        // SAFETY: the pointers are to locals, and the packed key is copied before it is released.
        unsafe {
            api.check((api.ucp_mem_map)(self.context, &params, &mut registration))?;
            self.registrations.push(registration);
            api.check((api.ucp_rkey_pack)(self.context, registration, &mut start, &mut len))?;
            let exported = slice::from_raw_parts(start, len).to_vec();
            (api.ucp_rkey_buffer_release)(start);
            Ok(exported)
        }
    }

    fn import(&mut self, pe: usize, exported: &[u8]) -> Option<Key> {
        let (&endpoint, mut key) = (self.endpoints.get(&pe)?, ptr::null_mut());
        // SAFETY: the bytes are what a PE of this job packed.
        let status =
            unsafe { (self.api.ucp_ep_rkey_unpack)(endpoint, exported.as_ptr(), &mut key) };
        self.api.check(status).ok()?;
        self.keys.push(key);
        Some(Key(self.keys.len() - 1))
    }

    fn forget_memory(&mut self) {
        // SAFETY: each handle is live, and leaves its list here.
        unsafe {
            self.keys.drain(..).for_each(|key| (self.api.ucp_rkey_destroy)(key));
            for registration in self.registrations.drain(..) {
                (self.api.ucp_mem_unmap)(self.context, registration);
            }
        }
    }

    unsafe fn transfer(&mut self, pe: usize, transfer: Transfer) -> u64 {
        let Transfer { is_write, local, remote, key, bytes } = transfer;
        let call = if is_write { self.api.ucp_put_nbx } else { self.api.ucp_get_nbx };
        let (key, params) = (self.keys[key.0], RequestParams::default());
        // SAFETY: the caller vouches for the local buffer, and the card checks the remote one.
        self.begin_ticket(pe, |endpoint| unsafe {
            call(endpoint, local, bytes, remote, key, &params)
        })
    }

    fn flush(&mut self, pe: usize) -> u64 {
        let (flush, params) = (self.api.ucp_ep_flush_nbx, RequestParams::default());
        // SAFETY: the endpoint is live.
        self.begin_ticket(pe, |endpoint| unsafe { flush(endpoint, &params) })
    }

    fn is_done(&self, pe: usize, ticket: u64) -> bool {
        ticket == 0
            || !self.pending.iter().any(|it| it.pe == pe && (1..=ticket).contains(&it.ticket))
    }
}

impl Drop for Ucx {
    fn drop(&mut self) {
        let (api, started) = (self.api, Instant::now());
        self.forget_memory();
        // Without a handshake: the peers may have gone.
        let params = RequestParams {
            mask: api::REQUEST_FLAGS,
            flags: api::CLOSE_FORCE,
            ..Default::default()
        };
        for pe in self.endpoints.keys().copied().collect::<Vec<_>>() {
            // SAFETY: the endpoint is live, and is not used again.
            self.begin_ticket(pe, |endpoint| unsafe { (api.ucp_ep_close_nbx)(endpoint, &params) });
        }
        while !self.pending.is_empty() && started.elapsed() < Duration::from_secs(1) {
            self.poll(&mut |_| ());
        }
        // SAFETY: nothing uses either again.
        unsafe {
            (api.ucp_worker_destroy)(self.worker);
            (api.ucp_cleanup)(self.context);
        }
    }
}
