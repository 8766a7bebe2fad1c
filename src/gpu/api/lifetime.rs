//! Starting and stopping the use of a GPU.

use super::{rdma, rma, teams};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::base::service_thread::ServiceThread;
use crate::collective::node::group::Purpose;
use crate::gpu::driver::Driver;
use crate::gpu::offload::proxy;
use crate::gpu::session::{self, Holdings, Session};
use crate::gpu::{faults, modules};
use crate::runtime::teams::collectives;
use crate::runtime::teams::team::{self, TeamHandle};
use crate::runtime::{heap, instance};
use std::ptr;
use std::sync::atomic::Ordering::Release;
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

/// The open session's proxy thread and holdings.
static TO_CLOSE: Mutex<Option<(JoinHandle<()>, Holdings)>> = Mutex::new(None);

/// Ends the job unless a GPU is in use.
pub fn running(routine: Routine) -> Arc<Session> {
    let Some(session) = session::current() else {
        crate::boot::prepare_to_fail();
        fail!(routine, "called before rocshmem_init or after rocshmem_finalize")
    };
    instance::running(routine);
    modules::fill_waiting(&session);
    session
}

/// Collective. Ends the job if a PE has no GPU.
pub fn open(routine: Routine) {
    if session::current().is_none() {
        start(routine, Driver::open().unwrap_or_else(|problem| fail!(routine, "{problem}")));
    }
}

/// Collective. Fails on all PEs alike if one has no GPU.
pub fn try_open(routine: Routine) -> Result<Arc<Session>, String> {
    if session::current().is_none() {
        let driver = Driver::open();
        let all_have_one = session::fold(routine, driver.is_ok().into(), u64::min);
        let driver = driver?;
        if all_have_one == 0 {
            return Err("another PE has no GPU".into());
        }
        start(routine, driver);
    }
    Ok(running(routine))
}

fn start(routine: Routine, driver: Driver) {
    let (session, holdings) = session::start(routine, driver);
    let session = Arc::new(session);
    teams::open(routine, &session);
    modules::fill_all(&session);
    if let Ok(kernels) = &session.kernels {
        // SAFETY: the module stays loaded until the session closes.
        let filled = unsafe { modules::fill_module(routine, &session, kernels.module) };
        filled.unwrap_or_else(|problem| fail!(routine, "{problem}"));
    }
    // SAFETY: `close` takes the mailbox back before it frees it.
    unsafe { faults::stop_kernels_at_exit(session.mailbox()) };

    let shared = session.clone();
    let proxy = ServiceThread::GpuProxy.start(routine, move || proxy::serve(&shared));
    log::info!(
        "GPU heap of {} bytes; reverse offload: {}",
        session.settings.heap_bytes,
        session.is_offloading
    );
    *lock(&TO_CLOSE) = Some((proxy, holdings));
    session::set_current(Some(session.clone()));
    rdma::open(routine, &session);
    collectives::barrier_all(routine);
}

/// Collective. Does nothing if no GPU is in use.
pub fn close(routine: Routine) {
    let Some(session) = session::current() else { return };
    let gpu = session.driver.bind();
    gpu.await_device();
    rma::quiet(&session);
    // Not a plain barrier, which a PE that is still running could complete.
    let await_all =
        || team::run(routine, TeamHandle::WORLD, |world| world.meet(routine, Purpose::Lifetime));
    await_all();
    let Some((proxy, Holdings { heap, imports, resources })) = lock(&TO_CLOSE).take() else {
        return;
    };
    session::set_current(None);
    session.is_closing.store(true, Release);
    session.staging().header().proxy_bell.ring();
    let _ = proxy.join();
    session.stop_jobs();
    rdma::close(&session);
    modules::clear_all(&session);
    teams::close(routine, &session);
    // SAFETY: no kernel runs, the library's threads have ended, and finalize may overlap no other
    // call. A heap is freed only once every peer has unmapped it.
    unsafe {
        faults::stop_kernels_at_exit(ptr::null());
        imports.into_iter().for_each(|import| gpu.release_heap(import));
        await_all();
        // A tensor that outlives the job must still have its memory.
        if lock(&session.tensors).live == 0 {
            gpu.release_heap(heap)
        } else {
            std::mem::forget(heap)
        }
        resources.into_iter().for_each(|(kind, handle)| gpu.release(kind, handle));
    }
    heap::free(routine, session.host_block as *mut u8);
}
