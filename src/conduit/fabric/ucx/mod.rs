//! The fabric on UCX: active messages everywhere, and RDMA where the hardware has it.
//!
//! UCX's RMA is enabled only in a context that has nothing but RDMA transports, because its
//! software emulation writes wherever a packet says.

mod context;
mod library;
mod sys;
mod worker;

pub use library::probe;

use super::interface::{Caps, Fabric, Options, Worker};
use crate::base::lock;
use crate::sys::{limits, memory, signals};
use context::{Context, TCP_BODY_BYTES};
use library::Library;
use std::sync::{Arc, Mutex};
use worker::{Hardware, UcxWorker};

/// About what UCX pins for a worker's buffers, by default.
const POOL_BYTES: usize = 64 << 20;

struct Ucx {
    context: Arc<Context>,
    /// `None` without RDMA.
    hardware: Option<Hardware>,
    has_atomics: bool,
    /// How many RDMA workers besides the first fit in a sixteenth of this PE's share of memory.
    affordable_workers: usize,
    /// The worker that found the hardware, until it is handed out as the first.
    first_worker: Mutex<Option<UcxWorker>>,
}

pub fn open(options: Options) -> Result<Box<dyn Fabric>, String> {
    let library = Library::get()?;
    // UCX's thread inherits the mask, and so leaves the program's signals alone.
    let ucx = signals::with_all_blocked(|| match with_rdma(library, options)? {
        Some(ucx) => Ok(ucx),
        None => with_messages(library, options).map_err(cannot_start),
    })?;
    Ok(Box::new(ucx))
}

/// Asks UCX whether it can connect this PE to itself with RDMA transports alone.
fn with_rdma(library: &'static Library, options: Options) -> Result<Option<Ucx>, String> {
    let context = has_rdma_card().then(|| library.quietly(|| Context::for_rdma(library, options)));
    let Some(context) = context.flatten().map(Arc::new) else { return Ok(None) };
    // Checked first, so that a low limit cannot end in a silent use of TCP.
    check_locked_memory()?;
    let worker = library.quietly(|| {
        let mut worker = UcxWorker::open(&context, None).ok()?;
        Some((worker.find_hardware(options.wants_atomics)?, worker))
    });
    Ok(worker.map(|(hardware, worker)| Ucx {
        context,
        hardware: Some(hardware),
        has_atomics: options.wants_atomics,
        affordable_workers: limits::memory() / options.node_pes / 16 / POOL_BYTES,
        first_worker: Mutex::new(Some(worker)),
    }))
}

fn with_messages(library: &'static Library, options: Options) -> Result<Ucx, String> {
    let context = Arc::new(Context::for_messages(library, options)?);
    let first_worker = Mutex::new(Some(UcxWorker::open(&context, None)?));
    Ok(Ucx { context, hardware: None, has_atomics: false, affordable_workers: 0, first_worker })
}

impl Fabric for Ucx {
    fn caps(&self) -> Caps {
        let has_rdma = self.hardware.is_some();
        Caps {
            // On RDMA hardware, one of UCX's segments, which needs no reassembly.
            batch_bytes: if has_rdma { 8000 } else { 60 << 10 },
            body_bytes: if has_rdma || has_rdma_card() { 0 } else { TCP_BODY_BYTES },
            transfer_bytes: if has_rdma { 1 << 30 } else { 0 },
            has_atomics: self.has_atomics,
            needs_flush: true,
            uses_tcp: !has_rdma,
        }
    }

    fn open_worker(&self) -> Result<Box<dyn Worker>, String> {
        if let Some(worker) = lock(&self.first_worker).take() {
            return Ok(Box::new(worker));
        }
        if self.hardware.is_some() {
            // The fabric and each of its workers hold the context.
            if Arc::strong_count(&self.context) - 2 >= self.affordable_workers {
                return Err("another worker's pinned buffers would take too much memory".into());
            }
            check_locked_memory()?;
        }
        let open = || UcxWorker::open(&self.context, self.hardware).map_err(cannot_start);
        Ok(Box::new(signals::with_all_blocked(open)?))
    }
}

fn has_rdma_card() -> bool {
    std::fs::read_dir("/sys/class/infiniband").is_ok_and(|mut cards| cards.next().is_some())
}

/// UCX reports a refusal to pin its own buffers only as an I/O error.
fn cannot_start(error: String) -> String {
    let hint = limits::locked_memory().filter(|_| has_rdma_card()).map(|bytes| {
        format!("; `ulimit -l` is {} KiB, which may be too low for RDMA", bytes >> 10)
    });
    format!(
        "cannot start UCX: {error}; check UCX_TLS and UCX_NET_DEVICES{}",
        hint.unwrap_or_default()
    )
}

/// UCX would retry for ever. A user who has sized its pools knows their limit.
fn check_locked_memory() -> Result<(), String> {
    let is_tuned =
        std::env::vars_os().any(|(name, _)| name.as_encoded_bytes().ends_with(b"_BUFS_GROW"));
    if is_tuned || memory::may_lock(POOL_BYTES) {
        return Ok(());
    }
    Err(format!(
        "RDMA needs {} MiB of locked memory besides the heap; raise the limit on every node, as with \
         `ulimit -l unlimited`",
        POOL_BYTES >> 20
    ))
}
