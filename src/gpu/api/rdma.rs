//! Deciding whether the network's cards read and write GPU heaps by themselves.

use super::rma::{self, Target};
use crate::base::fatal::Routine;
use crate::base::settings::HeapKind;
use crate::base::wait;
use crate::conduit::fabric::MemoryKind;
use crate::conduit::network::{self, DeviceTransfer, Network};
use crate::gpu::session::{self, Session};
use std::sync::atomic::Ordering::Relaxed;

type Sample = [u8; 16];

/// Collective, once every proxy is running. RDMA is used if every PE's heap can be registered and a
/// test transfer is right. Otherwise all data goes on passing through host memory.
pub fn open(routine: Routine, session: &Session) {
    let Some(network) = network::current() else { return };
    let (own, device) = (session.own(), session.driver.number() as u32);
    let kind = match session.settings.heap_kind {
        Some(HeapKind::Host) => MemoryKind::Host,
        _ if session.driver.is_hip() => MemoryKind::Rocm(device),
        _ => MemoryKind::Cuda(device),
    };
    let holds_everywhere = |holds: bool| session::fold(routine, holds.into(), u64::min) != 0;
    let exposed = network.expose_device(own.start..own.control(), kind);
    if holds_everywhere(exposed.is_ok()) {
        let is_right = test(routine, session, network);
        if holds_everywhere(is_right) {
            log::info!("GPU memory goes straight to the network");
            return session.uses_rdma.store(true, Relaxed);
        }
        if session::fold(routine, if is_right { u64::MAX } else { session.me.pe as u64 }, u64::min)
            == session.me.pe as u64
        {
            routine.warn(format_args!(
                "GPU memory passes through host memory on its way to the network, because a test by RDMA gave wrong data"
            ));
        }
    }
    match exposed {
        Ok(()) => network.withdraw_device(),
        Err(cause) => {
            log::info!("GPU memory passes through host memory on its way to the network: {cause}")
        }
    }
}

/// Comes before the heap is freed, and after every PE's transfers are complete.
pub fn close(session: &Session) {
    if session.uses_rdma.load(Relaxed) {
        network::required().withdraw_device();
    }
}

/// Writes a sample to the next PE on another node, and reads it back both by RDMA and through that PE's
/// proxy. It uses the bounce buffers, where each PE has three places of its own.
fn test(routine: Routine, session: &Session, network: &Network) -> bool {
    let (me, n_pes, own) = (session.me.pe, session.me.n_pes(), session.own());
    let Some(pe) = (me..n_pes).chain(0..me).find(|&pe| session.mapped(pe).is_none()) else {
        return true;
    };
    let bytes = size_of::<Sample>();
    let [source, remote, dest] =
        [1, 2, 3].map(|place| own.symmetric_bytes - (3 * me + place) * bytes);
    let (sample, mut by_proxy, mut by_rdma) =
        (fastrand::u128(1..).to_le_bytes(), Sample::default(), Sample::default());
    let transfer = |is_write, local| {
        let transfer =
            DeviceTransfer { is_write, local: own.start + local, remote_offset: remote, bytes };
        // SAFETY: the local bytes are in this PE's allocation, which outlives the wait.
        let is_started = unsafe { network.device_transfer(pe, transfer) }.is_ok();
        let ticket = network.device_fence(pe);
        wait::until(|| network.is_complete(&ticket).then_some(is_started))
    };
    // SAFETY: each place has room for a sample, and no kernel uses the bounce buffers yet.
    unsafe {
        session.stream.copy_now(own.start + source, sample.as_ptr() as usize, bytes);
        let has_run = transfer(true, source) && transfer(false, dest);
        rma::get(
            routine,
            session,
            by_proxy.as_mut_ptr() as usize,
            Target { pe, offset: remote },
            bytes,
        );
        session.stream.copy_now(by_rdma.as_mut_ptr() as usize, own.start + dest, bytes);
        has_run && by_proxy == sample && by_rdma == sample
    }
}
