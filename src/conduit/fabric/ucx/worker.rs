//! One UCX worker with its endpoints, keys and requests.

use super::context::Context;
use super::library::Library;
use super::sys::{self, ucp_ep_h, ucp_request_param_t, ucs_status_ptr_t, ucs_status_t};
use crate::conduit::amo::Amo;
use crate::conduit::fabric::interface::*;
use crate::sys::{limits, memory};
use rustix::mm::{Advice, madvise};
use slab::Slab;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::ops::Range;
use std::os::fd::RawFd;
use std::ptr::{self, NonNull};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, slice};

const PACKET_HANDLER: c_uint = 0;

/// What the RDMA transports that UCX chose can do.
#[derive(Clone, Copy)]
pub struct Hardware {
    /// Whether one-sided operations need a second endpoint, which does not report failures. On one
    /// that does, and on cards other than mlx5, UCX 1.16 to 1.19.0 emulate RMA in software, and
    /// from 1.16 on there are no atomics.
    needs_plain_endpoint: bool,
    /// Whether an endpoint is one ordered connection, so that a read follows earlier writes.
    is_single_path: bool,
    /// EFA's transport has no events, although arming it succeeds.
    has_events: bool,
}

/// What UCX's callbacks reach. They run only inside our calls to it.
struct Inbox {
    library: &'static Library,
    /// Set for the length of a `poll`.
    events: Cell<Option<NonNull<dyn Events>>>,
    /// Packets that came during some other call.
    packets: RefCell<Vec<Vec<u8>>>,
    completions: RefCell<Vec<(Token, ucs_status_t)>>,
    broken: RefCell<Vec<(ucp_ep_h, ucs_status_t)>>,
}

struct Connection {
    messages: ucp_ep_h,
    /// The same endpoint, or a plain one, or null until that is needed.
    one_sided: ucp_ep_h,
    /// Kept only until the plain endpoint is made.
    address: Vec<u8>,
    /// The keys that were written through since the last flush.
    written: Vec<Key>,
    /// Whether any of those writes had to wait inside UCX, where a read could pass it.
    has_queued_writes: bool,
}

/// UCX's own flush ends when the target's card has the data. A read through that card then ends
/// only when the data is in memory, so a flush goes on to read a byte under each key.
struct Flush {
    token: Token,
    endpoint: ucp_ep_h,
    unread: Vec<Key>,
}

pub struct UcxWorker {
    library: &'static Library,
    handle: sys::ucp_worker_h,
    event_fd: RawFd,
    address: Vec<u8>,
    hardware: Option<Hardware>,
    inbox: Box<Inbox>,
    connections: Vec<Connection>,
    /// The connection that `find_hardware` made.
    loopback: Option<Endpoint>,
    registrations: Slab<sys::ucp_mem_h>,
    /// Each with the address of its registration.
    keys: Slab<(sys::ucp_rkey_h, u64)>,
    flushes: Vec<Flush>,
    flush_target: Box<u8>,
    context: Arc<Context>,
}

// SAFETY: the worker is made for serialized use by any threads, which `&mut self` ensures.
unsafe impl Send for UcxWorker {}

unsafe extern "C" fn on_packet(
    inbox: *mut c_void,
    header: *const c_void,
    header_length: usize,
    data: *mut c_void,
    length: usize,
    params: *const sys::ucp_am_recv_param_t,
) -> ucs_status_t {
    // SAFETY: `inbox` is the one that we registered. The header and the data are valid during this
    // call, unless it announces a rendezvous, which no PE sends. `events` is alive while it is set.
    unsafe {
        let inbox = &*inbox.cast::<Inbox>();
        if length == 0 || (*params).recv_attr & u64::from(sys::UCP_AM_RECV_ATTR_FLAG_RNDV) != 0 {
            return sys::UCS_OK;
        }
        let data = slice::from_raw_parts(data.cast::<u8>(), length);
        let (head, body) = match header_length {
            0 => (data, &[][..]),
            _ => (slice::from_raw_parts(header.cast(), header_length), data),
        };
        match inbox.events.get() {
            Some(mut events) => events.as_mut().received(head, body),
            None => inbox.packets.borrow_mut().push([head, body].concat()),
        }
    }
    sys::UCS_OK
}

unsafe extern "C" fn on_completion(request: *mut c_void, status: ucs_status_t, inbox: *mut c_void) {
    // SAFETY: `inbox` is the one that we passed. `started` wrote the token into the request before
    // any progress was made, and this is the request's only callback.
    unsafe {
        let inbox = &*inbox.cast::<Inbox>();
        inbox.completions.borrow_mut().push((request.cast::<Token>().read(), status));
        (inbox.library.ucp_request_free)(request);
    }
}

unsafe extern "C" fn on_failure(inbox: *mut c_void, endpoint: ucp_ep_h, status: ucs_status_t) {
    // SAFETY: `inbox` is the one that we registered.
    unsafe { &*inbox.cast::<Inbox>() }.broken.borrow_mut().push((endpoint, status));
}

impl UcxWorker {
    pub fn open(context: &Arc<Context>, hardware: Option<Hardware>) -> Result<Self, String> {
        let library = context.library;
        let params = sys::ucp_worker_params_t {
            field_mask: sys::UCP_WORKER_PARAM_FIELD_THREAD_MODE.into(),
            thread_mode: sys::UCS_THREAD_MODE_SERIALIZED,
            ..Default::default()
        };
        let mut handle = ptr::null_mut();
        // SAFETY: the context is live, and the pointers are to locals.
        let status = unsafe { (library.ucp_worker_create)(context.handle, &params, &mut handle) };
        library.check(status)?;
        let (packets, completions, broken) = Default::default();
        let mut worker = Self {
            library,
            handle,
            event_fd: -1,
            address: Vec::new(),
            hardware,
            inbox: Box::new(Inbox {
                library,
                events: Cell::new(None),
                packets,
                completions,
                broken,
            }),
            connections: Vec::new(),
            loopback: None,
            registrations: Slab::new(),
            keys: Slab::new(),
            flushes: Vec::new(),
            flush_target: Box::new(0),
            context: Arc::clone(context),
        };
        let fields = sys::UCP_AM_HANDLER_PARAM_FIELD_ID
            | sys::UCP_AM_HANDLER_PARAM_FIELD_FLAGS
            | sys::UCP_AM_HANDLER_PARAM_FIELD_CB
            | sys::UCP_AM_HANDLER_PARAM_FIELD_ARG;
        let handler = sys::ucp_am_handler_param_t {
            field_mask: fields.into(),
            id: PACKET_HANDLER,
            flags: sys::UCP_AM_FLAG_WHOLE_MSG,
            cb: Some(on_packet),
            arg: worker.inbox_pointer(),
        };
        let (mut start, mut len) = (ptr::null_mut(), 0);
        // SAFETY: the inbox outlives the worker, and the address is copied before it is released.
        unsafe {
            library.check((library.ucp_worker_set_am_recv_handler)(handle, &handler))?;
            library.check((library.ucp_worker_get_efd)(handle, &mut worker.event_fd))?;
            library.check((library.ucp_worker_get_address)(handle, &mut start, &mut len))?;
            worker.address = slice::from_raw_parts(start.cast(), len).to_vec();
            (library.ucp_worker_release_address)(handle, start);
        }
        Ok(worker)
    }

    /// Connects the worker to itself, and sees which transports UCX picks. `None` if it finds none.
    pub fn find_hardware(&mut self, wants_atomics: bool) -> Option<Hardware> {
        let messages = self.create_endpoint(&self.address, true).ok()?;
        let (transports, version) = (self.transports_of(messages), self.library.version);
        log::info!("RDMA transports: {transports:?}");
        let hardware = Hardware {
            needs_plain_endpoint: version >= (1, 16, 0)
                && (version < (1, 19, 1) || wants_atomics)
                && !transports.iter().any(|name| name.ends_with("_mlx5")),
            is_single_path: matches!(&transports[..], [name] if name.starts_with("rc_")),
            has_events: !transports.iter().any(|name| name == "srd"),
        };
        self.hardware = Some(hardware);
        self.loopback = Some(self.add_connection(messages, &self.address.clone()));
        self.hardware
    }

    /// The transport of each of an endpoint's lanes. UCX 1.13 names none.
    fn transports_of(&self, endpoint: ucp_ep_h) -> Vec<String> {
        /// `ucp_ep_attr_t` with the `transports` that UCX 1.14 added. An entry holds the names of a
        /// transport and of a device.
        #[repr(C)]
        struct Attributes {
            common: sys::ucp_ep_attr_t,
            entries: *mut [*const c_char; 2],
            num_entries: c_uint,
            entry_size: usize,
        }
        const FIELD_TRANSPORTS: u64 = 1 << 3;
        let mut entries = [[ptr::null(); 2]; 16];
        let mut attributes = Attributes {
            common: sys::ucp_ep_attr_t { field_mask: FIELD_TRANSPORTS, ..Default::default() },
            entries: entries.as_mut_ptr(),
            num_entries: entries.len() as c_uint,
            entry_size: size_of_val(&entries[0]),
        };
        // SAFETY: the endpoint is live, and UCX fills at most `num_entries`, with its own strings.
        unsafe {
            (self.library.ucp_ep_query)(endpoint, (&raw mut attributes).cast());
            let names = entries.iter().map(|entry| entry[0]).filter(|name| !name.is_null());
            names.map(|name| CStr::from_ptr(name).to_string_lossy().into()).collect()
        }
    }

    fn inbox_pointer(&self) -> *mut c_void {
        ptr::from_ref(&*self.inbox).cast_mut().cast()
    }

    fn create_endpoint(&self, address: &[u8], reports: bool) -> Result<ucp_ep_h, ucs_status_t> {
        let reporting =
            sys::UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE | sys::UCP_EP_PARAM_FIELD_ERR_HANDLER;
        let fields = sys::UCP_EP_PARAM_FIELD_REMOTE_ADDRESS | if reports { reporting } else { 0 };
        let params = sys::ucp_ep_params_t {
            field_mask: fields.into(),
            address: address.as_ptr().cast(),
            err_mode: sys::UCP_ERR_HANDLING_MODE_PEER,
            err_handler: sys::ucp_err_handler_t { cb: Some(on_failure), arg: self.inbox_pointer() },
            ..Default::default()
        };
        let mut endpoint = ptr::null_mut();
        // SAFETY: the address came from a worker of this job, and the inbox outlives the endpoint.
        match unsafe { (self.library.ucp_ep_create)(self.handle, &params, &mut endpoint) } {
            sys::UCS_OK => Ok(endpoint),
            status => Err(status),
        }
    }

    fn add_connection(&mut self, messages: ucp_ep_h, address: &[u8]) -> Endpoint {
        let (one_sided, address) = match self.hardware {
            Some(Hardware { needs_plain_endpoint: true, .. }) => {
                (ptr::null_mut(), address.to_vec())
            }
            _ => (messages, Vec::new()),
        };
        let (written, has_queued_writes) = Default::default();
        self.connections.push(Connection {
            messages,
            one_sided,
            address,
            written,
            has_queued_writes,
        });
        Endpoint(self.connections.len() - 1)
    }

    /// The parameters of a request on host memory, with `fields` besides.
    #[inline]
    fn params(&self, fields: sys::ucp_op_attr_t) -> ucp_request_param_t {
        ucp_request_param_t {
            op_attr_mask: fields
                | sys::UCP_OP_ATTR_FIELD_CALLBACK
                | sys::UCP_OP_ATTR_FIELD_USER_DATA,
            cb: sys::ucp_request_param_t__bindgen_ty_1 { send: Some(on_completion) },
            user_data: self.inbox_pointer(),
            memory_type: sys::UCS_MEMORY_TYPE_HOST,
            ..Default::default()
        }
    }

    /// Interprets what a call with `params` returned: a status, or a request.
    #[inline]
    fn started(&self, result: ucs_status_ptr_t, token: Token) -> Posted {
        match result as isize {
            0 => Posted::Done,
            status if (sys::UCS_ERR_LAST.into()..0).contains(&status) => {
                Posted::Failed(self.library.describe(status as ucs_status_t))
            }
            _ => {
                // SAFETY: the context gives each request room for a token.
                unsafe { result.cast::<Token>().write(token) };
                Posted::Pending
            }
        }
    }

    fn continue_flush(&mut self, mut flush: Flush) -> Posted {
        while let Some(key) = flush.unread.pop() {
            let ((key, address), target) = (self.keys[key.0], (&raw mut *self.flush_target).cast());
            let params = self.params(sys::UCP_OP_ATTR_FIELD_MEMORY_TYPE);
            // SAFETY: the target lives as long as the worker, and a registration has a first byte.
            let result = unsafe {
                (self.library.ucp_get_nbx)(flush.endpoint, target, 1, address, key, &params)
            };
            match self.started(result, flush.token) {
                Posted::Done => {}
                Posted::Pending => return self.keep_flush(flush),
                failure => return failure,
            }
        }
        Posted::Done
    }

    fn keep_flush(&mut self, flush: Flush) -> Posted {
        self.flushes.push(flush);
        Posted::Pending
    }

    #[cold]
    fn report_broken(&mut self, events: &mut dyn Events) {
        for (endpoint, status) in self.inbox.broken.take() {
            let is_it = |connection: &Connection| connection.messages == endpoint;
            if let Some(index) = self.connections.iter().position(is_it) {
                events.disconnected(Endpoint(index), self.library.describe(status));
            }
        }
    }

    fn report_completions(&mut self, events: &mut dyn Events) {
        while let Some((token, status)) = self.inbox.completions.get_mut().pop() {
            let flush = self.flushes.iter().position(|flush| flush.token == token);
            let flush = flush.map(|index| self.flushes.swap_remove(index));
            match flush.filter(|_| status == sys::UCS_OK).map(|flush| self.continue_flush(flush)) {
                Some(Posted::Pending) => {}
                Some(Posted::Failed(cause)) => events.completed(token, Err(cause)),
                _ => events.completed(token, self.library.check(status)),
            }
        }
    }
}

impl Worker for UcxWorker {
    fn address(&self) -> Vec<u8> {
        self.address.clone()
    }

    fn connect(&mut self, address: &[u8]) -> Result<Endpoint, ConnectError> {
        if let Some(loopback) = self.loopback.filter(|_| address == self.address) {
            return Ok(loopback);
        }
        match self.create_endpoint(address, true) {
            Ok(messages) => Ok(self.add_connection(messages, address)),
            Err(sys::UCS_ERR_UNREACHABLE) => Err(no_transport(self.hardware.is_some())),
            Err(status) => Err(ConnectError::Failed(self.library.describe(status))),
        }
    }

    unsafe fn send(&mut self, to: Endpoint, Packet { head, body }: Packet, token: Token) -> Posted {
        let params = ucp_request_param_t {
            flags: sys::UCP_AM_SEND_FLAG_EAGER,
            ..self.params(sys::UCP_OP_ATTR_FIELD_FLAGS | sys::UCP_OP_ATTR_FIELD_MEMORY_TYPE)
        };
        let (header, data) =
            if body.is_empty() { (&[][..], ptr::from_ref(head)) } else { (head, body) };
        // SAFETY: the endpoint is live, and the caller keeps both parts until the token is reported.
        let result = unsafe {
            (self.library.ucp_am_send_nbx)(
                self.connections[to.0].messages,
                PACKET_HANDLER,
                header.as_ptr().cast(),
                header.len(),
                data.cast(),
                data.len(),
                &params,
            )
        };
        self.started(result, token)
    }

    fn poll(&mut self, events: &mut dyn Events) -> bool {
        let packets = mem::take(self.inbox.packets.get_mut());
        packets.iter().for_each(|packet| events.received(packet, &[]));
        // SAFETY: only the lifetime changes, and the pointer is cleared before the borrow ends.
        let count = unsafe {
            let events = NonNull::from(&mut *events);
            self.inbox
                .events
                .set(Some(mem::transmute::<NonNull<dyn Events>, NonNull<dyn Events + 'static>>(
                    events,
                )));
            let count = (self.library.ucp_worker_progress)(self.handle);
            self.inbox.events.set(None);
            count
        };
        let is_broken = !self.inbox.broken.get_mut().is_empty();
        let has_completions = !self.inbox.completions.get_mut().is_empty();
        if is_broken {
            self.report_broken(events);
        }
        self.report_completions(events);
        count != 0 || is_broken || has_completions || !packets.is_empty()
    }

    fn arm(&mut self) -> Wakeup {
        let Inbox { packets, completions, .. } = &mut *self.inbox;
        let has_work = !packets.get_mut().is_empty() || !completions.get_mut().is_empty();
        // SAFETY: the worker is live, and has the wake-up feature.
        match unsafe { (self.library.ucp_worker_arm)(self.handle) } {
            _ if has_work => Wakeup::Now,
            sys::UCS_ERR_BUSY => Wakeup::Now,
            sys::UCS_OK if self.hardware.is_none_or(|hardware| hardware.has_events) => {
                Wakeup::Readable(self.event_fd)
            }
            _ => Wakeup::Timer(None),
        }
    }

    fn register(
        &mut self,
        range: Range<usize>,
        kind: MemoryKind,
        usage: Usage,
    ) -> Result<Registration, String> {
        // UCX prints an error for memory that it cannot pin for writing.
        if (kind, usage) == (MemoryKind::Host, Usage::Local) && !can_pin(&range) {
            return Err("the memory is read-only, or over the limit on locked memory".into());
        }
        let fields = sys::UCP_MEM_MAP_PARAM_FIELD_ADDRESS
            | sys::UCP_MEM_MAP_PARAM_FIELD_LENGTH
            | sys::UCP_MEM_MAP_PARAM_FIELD_MEMORY_TYPE;
        let params = sys::ucp_mem_map_params_t {
            field_mask: fields.into(),
            address: range.start as *mut c_void,
            length: range.len(),
            memory_type: match kind {
                MemoryKind::Host => sys::UCS_MEMORY_TYPE_HOST,
                MemoryKind::Cuda(_) => sys::UCS_MEMORY_TYPE_CUDA,
                MemoryKind::Rocm(_) => sys::UCS_MEMORY_TYPE_ROCM,
            },
            ..Default::default()
        };
        let (library, context) = (self.library, self.context.handle);
        let (mut handle, mut start, mut len) = (ptr::null_mut(), ptr::null_mut(), 0);
        // SAFETY: the pointers are to locals, and the packed key is copied before it is released.
        unsafe {
            library.check((library.ucp_mem_map)(context, &params, &mut handle))?;
            let descriptor = Descriptor(self.registrations.insert(handle));
            let mut exported = Vec::new();
            if usage == Usage::Remote {
                library.check((library.ucp_rkey_pack)(context, handle, &mut start, &mut len))?;
                exported.extend((range.start as u64).to_le_bytes());
                exported.extend(slice::from_raw_parts(start.cast::<u8>(), len));
                (library.ucp_rkey_buffer_release)(start);
            }
            Ok(Registration { descriptor, exported })
        }
    }

    fn deregister(&mut self, descriptor: Descriptor) {
        let handle = self.registrations.remove(descriptor.0);
        // SAFETY: the handle is live, and has just left the table.
        unsafe { (self.library.ucp_mem_unmap)(self.context.handle, handle) };
    }

    fn import(&mut self, from: Endpoint, exported: &[u8]) -> Result<Key, String> {
        let (address, packed) = exported.split_first_chunk().ok_or("the key is cut short")?;
        if self.connections[from.0].one_sided.is_null() {
            let address = mem::take(&mut self.connections[from.0].address);
            let plain = self.create_endpoint(&address, false);
            self.connections[from.0].one_sided =
                plain.map_err(|status| self.library.describe(status))?;
        }
        let (endpoint, mut key) = (self.connections[from.0].one_sided, ptr::null_mut());
        // SAFETY: the endpoint is live, and the bytes are what a PE of this job packed.
        self.library.check(unsafe {
            (self.library.ucp_ep_rkey_unpack)(endpoint, packed.as_ptr().cast(), &mut key)
        })?;
        Ok(Key(self.keys.insert((key, u64::from_le_bytes(*address)))))
    }

    fn release(&mut self, key: Key) {
        // SAFETY: the key is live, and has just left the table.
        unsafe { (self.library.ucp_rkey_destroy)(self.keys.remove(key.0).0) }
    }

    unsafe fn transfer(&mut self, to: Endpoint, transfer: Transfer, token: Token) -> Posted {
        let Transfer { is_write, local, remote, bytes } = transfer;
        let ((key, base), endpoint) = (self.keys[remote.key.0], self.connections[to.0].one_sided);
        let (buffer, address) = (local.address as *mut c_void, base + remote.offset as u64);
        let params = ucp_request_param_t {
            memh: self.registrations[local.descriptor.0],
            ..self.params(sys::UCP_OP_ATTR_FIELD_MEMH)
        };
        // SAFETY: the caller keeps the local buffer until the token is reported, and the target's
        // card checks the remote one.
        let result = unsafe {
            match is_write {
                true => (self.library.ucp_put_nbx)(endpoint, buffer, bytes, address, key, &params),
                false => (self.library.ucp_get_nbx)(endpoint, buffer, bytes, address, key, &params),
            }
        };
        let connection = &mut self.connections[to.0];
        if is_write && !connection.written.contains(&remote.key) {
            connection.written.push(remote.key);
        }
        connection.has_queued_writes |= is_write && !result.is_null();
        self.started(result, token)
    }

    fn flush(&mut self, to: Endpoint, token: Token) -> Posted {
        let connection = &mut self.connections[to.0];
        let (endpoint, unread) = (connection.one_sided, mem::take(&mut connection.written));
        let flush = Flush { token, endpoint, unread };
        if !mem::take(&mut connection.has_queued_writes)
            && self.hardware.is_some_and(|hardware| hardware.is_single_path)
        {
            return self.continue_flush(flush);
        }
        // SAFETY: the endpoint is live, since a write went through it.
        let result = unsafe { (self.library.ucp_ep_flush_nbx)(endpoint, &self.params(0)) };
        match self.started(result, token) {
            Posted::Done => self.continue_flush(flush),
            Posted::Pending => self.keep_flush(flush),
            failure => failure,
        }
    }

    unsafe fn atomic(&mut self, to: Endpoint, atomic: Atomic, token: Token) -> Posted {
        let Atomic { operation, bytes, remote, scratch } = atomic;
        // UCX takes a compare-and-swap's new value from the buffer that receives the old one.
        let (opcode, operand, initial) = match operation {
            Amo::Fetch => (sys::UCP_ATOMIC_OP_ADD, 0, 0),
            Amo::Set(value) | Amo::Swap(value) => (sys::UCP_ATOMIC_OP_SWAP, value, 0),
            Amo::CompareSwap(expected, new) => (sys::UCP_ATOMIC_OP_CSWAP, expected, new),
            Amo::Add(value) => (sys::UCP_ATOMIC_OP_ADD, value, 0),
            Amo::And(value) => (sys::UCP_ATOMIC_OP_AND, value, 0),
            Amo::Or(value) => (sys::UCP_ATOMIC_OP_OR, value, 0),
            Amo::Xor(value) => (sys::UCP_ATOMIC_OP_XOR, value, 0),
        };
        let ((key, base), endpoint) = (self.keys[remote.key.0], self.connections[to.0].one_sided);
        let (words, address) = (scratch.address as *mut u64, base + remote.offset as u64);
        let params = ucp_request_param_t {
            datatype: (bytes as u64) << sys::UCP_DATATYPE_SHIFT
                | u64::from(sys::UCP_DATATYPE_CONTIG),
            reply_buffer: words.cast(),
            ..self.params(sys::UCP_OP_ATTR_FIELD_DATATYPE | sys::UCP_OP_ATTR_FIELD_REPLY_BUFFER)
        };
        // SAFETY: the caller keeps the scratch, which holds two aligned words, until the token is
        // reported. On a little-endian processor a narrow operand is a wide one's first bytes.
        let result = unsafe {
            words.cast::<[u64; 2]>().write([initial, operand]);
            let operand = words.add(1).cast();
            (self.library.ucp_atomic_op_nbx)(endpoint, opcode, operand, 1, address, key, &params)
        };
        self.started(result, token)
    }
}

impl Drop for UcxWorker {
    fn drop(&mut self) {
        let (library, started) = (self.library, Instant::now());
        // Without a handshake, since the peers may have gone. Only a reporting endpoint allows
        // that, so the plain ones go with the worker.
        let params = ucp_request_param_t {
            flags: sys::UCP_EP_CLOSE_FLAG_FORCE,
            ..self.params(sys::UCP_OP_ATTR_FIELD_FLAGS)
        };
        const CLOSING: Token = Token(usize::MAX);
        // SAFETY: each handle is live, and is not used again.
        unsafe {
            self.keys.drain().for_each(|(key, _)| (library.ucp_rkey_destroy)(key));
            let close = |connection: &&Connection| {
                let result = (library.ucp_ep_close_nbx)(connection.messages, &params);
                self.started(result, CLOSING) == Posted::Pending
            };
            let mut closing = self.connections.iter().filter(close).count();
            while closing != 0 && started.elapsed() < Duration::from_secs(1) {
                (library.ucp_worker_progress)(self.handle);
                let completions = self.inbox.completions.take();
                closing -= completions.iter().filter(|(token, _)| *token == CLOSING).count();
            }
            (library.ucp_worker_destroy)(self.handle);
            for registration in self.registrations.drain() {
                (library.ucp_mem_unmap)(self.context.handle, registration);
            }
        }
    }
}

fn can_pin(range: &Range<usize>) -> bool {
    let pages = memory::pages_around(range);
    // SAFETY: this advice only faults pages in, as pinning them would, and changes no byte.
    unsafe { madvise(pages.start as *mut c_void, pages.len(), Advice::LinuxPopulateWrite) }.is_ok()
        && (limits::locked_memory().is_none() || memory::may_lock(pages.len()))
}

/// UCX's shared-memory transports cannot report a peer's failure, which we ask for, so they do not
/// count even within a node.
fn no_transport(has_rdma: bool) -> ConnectError {
    let setting = |name| match std::env::var_os(name) {
        Some(value) => format!("{name}={value:?}"),
        None => format!("{name} unset"),
    };
    let remedy = match has_rdma {
        true => "this PE uses RDMA alone, so if some node has no RDMA card set UCX_TLS=tcp on all",
        false => {
            "allow tcp or an RDMA transport, on a device that joins the nodes and that no firewall \
             blocks"
        }
    };
    let (transports, devices) = (setting("UCX_TLS"), setting("UCX_NET_DEVICES"));
    ConnectError::NoTransport(format!("UCX has {transports} and {devices}; {remedy}"))
}
