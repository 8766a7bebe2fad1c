//! A worker's own domain, with one completion queue and one address vector for its one endpoint.

use super::ffi::{self, fi_addr_t, fi_cq_msg_entry};
use super::library::{Error, Info, Object, call, check, copy_text, functions};
use std::ffi::{c_int, c_void};
use std::mem::{self, MaybeUninit};
use std::os::fd::RawFd;
use std::ptr::{self, null_mut};

/// By default a write may complete before its data is visible, as it does on cxi.
pub const UNTIL_VISIBLE: u64 = (ffi::FI_COMPLETION | ffi::FI_DELIVERY_COMPLETE) as u64;

/// Far above any provider's.
const MAX_ADDRESS_BYTES: usize = 1024;

/// A structure that has grown in later releases of libfabric, followed by zeros for the new fields.
#[repr(C)]
struct Padded<T>(T, [u64; 16]);

/// It must be closed before its domain.
pub type Endpoint = Object<ffi::fid_ep>;

/// The fields close in this order.
pub struct Domain {
    addresses: Object<ffi::fid_av>,
    completions: Object<ffi::fid_cq>,
    pub domain: Object<ffi::fid_domain>,
    fabric: Object<ffi::fid_fabric>,
    info: Info,
    /// `None` if the provider has no descriptor to sleep on.
    pub wait_fd: Option<RawFd>,
}

/// An operation that ended badly.
pub struct Failure {
    pub context: *mut c_void,
    pub cause: String,
}

impl Endpoint {
    pub fn name(&self) -> Result<Vec<u8>, Error> {
        let (mut name, mut len) = (vec![0_u8; MAX_ADDRESS_BYTES], MAX_ADDRESS_BYTES);
        let (endpoint, room) = (self.raw(), name.as_mut_ptr().cast());
        // SAFETY: the endpoint is open, and `room` has `len` bytes.
        unsafe { call!("fi_getname", (*endpoint).cm, getname(endpoint.cast(), room, &mut len)) }?;
        name.truncate(len);
        Ok(name)
    }
}

impl Domain {
    pub fn open(info: &Info) -> Result<Self, Error> {
        // A copy, because providers take it as mutable.
        let info = info.clone();
        // SAFETY: each call is on an object that is open, and stores the object that it opens.
        // All zeros is a valid `fi_av_attr`, which leaves everything to the provider.
        unsafe {
            let fabric: Object<ffi::fid_fabric> = Object::open(|opened| {
                let status =
                    (functions().fi_fabric)(info.general().fabric_attr, opened, null_mut());
                check("fi_fabric", status as isize)
            })?;
            let domain: Object<ffi::fid_domain> = Object::open(|opened| {
                let fabric = fabric.raw();
                call!("fi_domain", (*fabric).ops, domain(fabric, info.raw(), opened, null_mut()))
            })?;
            let (completions, wait_fd) = open_completion_queue(&domain)?;
            let mut attributes = mem::zeroed::<Padded<ffi::fi_av_attr>>();
            attributes.0.type_ = info.domain().av_type;
            let addresses = Object::open(|opened| {
                let (domain, attributes) = (domain.raw(), (&raw mut attributes).cast());
                call!("fi_av_open", (*domain).ops, av_open(domain, attributes, opened, null_mut()))
            })?;
            Ok(Self { addresses, completions, domain, fabric, info, wait_fd })
        }
    }

    pub fn open_endpoint(&self) -> Result<Endpoint, Error> {
        let (domain, info) = (self.domain.raw(), self.info.raw());
        // SAFETY: the domain is open, and stores the endpoint that it opens.
        let endpoint = unsafe {
            Object::open(|opened| {
                call!("fi_endpoint", (*domain).ops, endpoint(domain, info, opened, null_mut()))
            })
        }?;
        endpoint.bind(&self.addresses, 0)?;
        endpoint.bind(&self.completions, ffi::FI_TRANSMIT | ffi::FI_RECV)?;
        endpoint.enable()?;
        Ok(endpoint)
    }

    /// Makes a peer's `name` known. `None` if the provider rejects it.
    pub fn insert(&self, name: &[u8]) -> Result<Option<fi_addr_t>, Error> {
        // The provider is not told the length, so it gets a copy that is long enough and aligned.
        let mut padded = [0_u64; MAX_ADDRESS_BYTES / 8];
        let room = zerocopy::IntoBytes::as_mut_bytes(&mut padded[..]);
        room.iter_mut().zip(name).for_each(|(cell, byte)| *cell = *byte);
        let (vector, name, mut address) = (self.addresses.raw(), padded.as_ptr().cast(), 0);
        // SAFETY: the vector is open, and there is one name and room for one address.
        let count = unsafe {
            call!(
                "fi_av_insert",
                (*vector).ops,
                insert(vector, name, 1, &mut address, 0, null_mut())
            )
        }?;
        Ok((count == 1).then_some(address))
    }

    /// Makes progress, and returns the operations that have succeeded. The error `FI_EAVAIL` means
    /// that the next one has failed.
    #[inline]
    pub fn read_completions<'a>(
        &self,
        room: &'a mut [MaybeUninit<fi_cq_msg_entry>],
    ) -> Result<&'a [fi_cq_msg_entry], Error> {
        let (queue, first) = (self.completions.raw(), room.as_mut_ptr());
        // SAFETY: the queue is open, and has this format. It fills as many entries as it counts.
        unsafe {
            match call!("fi_cq_read", (*queue).ops, read(queue, first.cast(), room.len())) {
                Ok(count) => Ok(std::slice::from_raw_parts(first.cast(), count)),
                Err(Error { code: ffi::FI_EAGAIN | ffi::FI_EINTR, .. }) => Ok(&[]),
                Err(error) => Err(error),
            }
        }
    }

    #[cold]
    pub fn read_failure(&self) -> Option<Failure> {
        let queue = self.completions.raw();
        // SAFETY: the queue is open. All zeros is a valid entry, which asks the provider to lend its
        // own details until the next read. The library returns null or a string for each text.
        unsafe {
            let mut padded = mem::zeroed::<Padded<ffi::fi_cq_err_entry>>();
            let room = (&raw mut padded).cast();
            call!("fi_cq_readerr", (*queue).ops, readerr(queue, room, 0)).ok()?;
            let entry = padded.0;
            let mut cause = copy_text((functions().fi_strerror)(entry.err.abs()));
            let has_details = entry.prov_errno != 0 && entry.prov_errno.abs() != entry.err.abs();
            if let Some(describe) = (*(*queue).ops).strerror.filter(|_| has_details) {
                let details = describe(queue, entry.prov_errno, entry.err_data, null_mut(), 0);
                cause = format!("{cause}: {}", copy_text(details).replace('\n', " "));
            }
            Some(Failure { context: entry.op_context, cause })
        }
    }

    /// Asks for `wait_fd` to be signalled at the next event. `FI_EAGAIN` means that there is one now.
    pub fn try_wait(&self) -> Result<(), Error> {
        let (fabric, mut queue) = (self.fabric.raw(), self.completions.fid());
        // SAFETY: both objects are open, and the list has one entry.
        unsafe { call!("fi_trywait", (*fabric).ops, trywait(fabric, &mut queue, 1)) }.map(drop)
    }
}

/// With a descriptor to sleep on, if the provider has one. efa refuses it while it uses shared memory.
fn open_completion_queue(
    domain: &Object<ffi::fid_domain>,
) -> Result<(Object<ffi::fid_cq>, Option<RawFd>), Error> {
    // SAFETY: the domain is open, and stores the queue that it opens. All zeros is a valid
    // `fi_cq_attr`.
    let open = |wait_object| unsafe {
        let (domain, mut attributes) = (domain.raw(), mem::zeroed::<Padded<ffi::fi_cq_attr>>());
        attributes.0.format = ffi::FI_CQ_FORMAT_MSG;
        attributes.0.wait_obj = wait_object;
        let attributes = (&raw mut attributes).cast();
        Object::open(|opened| {
            call!("fi_cq_open", (*domain).ops, cq_open(domain, attributes, opened, null_mut()))
        })
    };
    let Ok(queue) = open(ffi::FI_WAIT_FD) else { return Ok((open(ffi::FI_WAIT_NONE)?, None)) };
    let (fid, command, mut fd) = (queue.fid(), ffi::FI_GETWAIT as c_int, -1);
    let room = ptr::from_mut::<RawFd>(&mut fd).cast();
    // SAFETY: the queue is open, and for `FI_WAIT_FD` this command stores an `int`.
    let answer = unsafe { call!("fi_control", (*fid).ops, control(fid, command, room)) };
    Ok((queue, answer.is_ok().then_some(fd)))
}
