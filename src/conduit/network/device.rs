//! RDMA between GPU heaps, for the GPU proxy.

use super::Network;
use super::peer::Ticket;
use super::rdma::Request;
use super::wire::Segment;
use crate::conduit::fabric::MemoryKind;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct DeviceTransfer {
    pub is_write: bool,
    /// An address in this PE's exposed range.
    pub local: usize,
    /// From the start of the peer's.
    pub remote_offset: usize,
    pub bytes: usize,
}

impl Network {
    /// Lets cards reach the GPU heap. Transfers may start once this has succeeded on every PE.
    pub fn expose_device(&self, memory: Range<usize>, kind: MemoryKind) -> Result<(), String> {
        if !self.has_rdma {
            return Err("the network has no RDMA".into());
        }
        self.home()
            .with(|engine| engine.expose((Segment::Device, kind), 0..memory.len(), memory.start))
    }

    /// Comes before the GPU heap is freed, and after every PE's transfers are complete.
    pub fn withdraw_device(&self) {
        self.home().quiet();
        self.home().with(|engine| engine.withdraw(Segment::Device));
    }

    /// Starts a transfer. It waits only for a peer's keys, on first use, and for a long backlog.
    /// A message that is sent to `pe` later arrives after the data.
    ///
    /// # Safety
    /// The local bytes must stay valid until a later `device_fence` is complete.
    pub unsafe fn device_transfer(
        &self,
        pe: usize,
        transfer: DeviceTransfer,
    ) -> Result<(), String> {
        let DeviceTransfer { is_write, local, remote_offset: offset, bytes } = transfer;
        let request = Request { pe, is_write, segment: Segment::Device, offset, local, bytes };
        // SAFETY: the caller keeps the local bytes valid.
        let (started, _) = unsafe { self.home().transfer_request(request, false) };
        (started == bytes)
            .then_some(())
            .ok_or_else(|| format!("PE {pe} or this PE has not exposed that GPU memory"))
    }

    /// A ticket for all earlier transfers with `pe`. Later ones follow them.
    pub fn device_fence(&self, pe: usize) -> Ticket {
        self.home().post(true, |engine| engine.streams.settle(pe))
    }

    /// Makes progress, and says whether the ticket has been reached.
    pub fn is_complete(&self, ticket: &Ticket) -> bool {
        self.home().drive();
        self.home().with(|engine| engine.streams.home_of(ticket.pe).has_reached(ticket))
    }
}
