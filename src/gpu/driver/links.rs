//! What the vendor's runtime says of the link between two GPUs.

use super::api::*;
use super::{Driver, Vendor};
use crate::base::fatal::{Routine, fail};
use std::ffi::{CStr, c_int};

/// A GPU's PCI address as a C string. Unlike its number, it is the same in every process.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
pub struct BusId([u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    SameGpu,
    /// It carries stores and every atomic operation.
    Native,
    NoAtomics,
    /// The other GPU is hidden from this process, so the runtime cannot say.
    Unknown,
    /// AMD GPUs without XGMI. PCIe has no AND, OR or XOR, and a store can stay in the target's host
    /// data path (HDP) until a register there is written.
    AmdPcie,
}

impl Driver {
    pub fn bus_id(&self) -> BusId {
        let own = self.bus_id_of(self.number());
        own.unwrap_or_else(|error| {
            fail!(Routine(&"GPU"), "the driver gives no PCI address: {error}")
        })
    }

    fn bus_id_of(&self, number: usize) -> Result<BusId, String> {
        let mut text = [0; 32];
        // SAFETY: the text has room for that many bytes, and keeps its last zero.
        let status = unsafe { (self.shared.bus_id)(text.as_mut_ptr().cast(), 31, number as c_int) };
        self.check(status).map(|()| BusId(text))
    }

    /// A line for the driver, and one for each GPU with its link to this one.
    pub fn describe(&self) -> Vec<String> {
        let gpus = (0..).map_while(|number| self.bus_id_of(number).ok()).enumerate().map(
            |(number, gpu)| {
                let address =
                    CStr::from_bytes_until_nul(&gpu.0).unwrap_or_default().to_string_lossy();
                format!(
                    "GPU {number}: at {address}; link to GPU {}: {:?}",
                    self.number(),
                    self.link_to(gpu)
                )
            },
        );
        [format!("GPU Driver: {}", self.file().display())].into_iter().chain(gpus).collect()
    }

    /// That GPU's number, if this process can see it.
    pub fn number_of(&self, gpu: BusId) -> Option<usize> {
        let mut number = 0;
        // SAFETY: the pointers are to a local and a C string.
        let status = unsafe { (self.shared.find_device)(&mut number, gpu.0.as_ptr().cast()) };
        self.check(status).ok().map(|()| number as usize)
    }

    pub fn link_to(&self, gpu: BusId) -> Link {
        if gpu == self.bus_id() {
            return Link::SameGpu;
        }
        let Some(to) = self.number_of(gpu) else { return Link::Unknown };
        let (from, to) = (self.number() as c_int, to as c_int);
        if let Vendor::Hip(hip) = &self.vendor {
            let (mut link, mut hops) = (0, 0);
            // SAFETY: the pointers are to locals.
            let status =
                unsafe { (hip.hipExtGetLinkTypeAndHopCount)(from, to, &mut link, &mut hops) };
            if self.check(status).is_err() || link != HIP_XGMI_LINK {
                return Link::AmdPcie;
            }
        }
        let attribute = if self.is_hip() { HIP_NATIVE_ATOMICS } else { CUDA_NATIVE_ATOMICS };
        let mut is_native = 0;
        // SAFETY: the pointer is to a local.
        let status = unsafe { (self.shared.peer_attribute)(&mut is_native, attribute, from, to) };
        if self.check(status).is_ok() && is_native != 0 { Link::Native } else { Link::NoAtomics }
    }
}
