//! A helper process that calls the driver for a PE that uses reverse offload.
//!
//! While one thread waits for a kernel inside `cudaMemcpy`, `cudaFree` or another kernel's first
//! launch, every driver call of that process blocks. If the kernel is waiting for the proxy, only
//! another process can help.
//!
//! The two talk through the staging memory's header. A socket carries the start-up, and shows each
//! when the other has died.

use super::dma::Dma;
use super::job::Job;
use super::service_kernel::{Allocation, ServiceKernel};
use super::staging::{Parts, Staging};
use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::gpu::driver::{Driver, Export};
use crate::gpu::embedded;
use crate::gpu::kernel::Kernels;
use crate::gpu::layout::FOR_HELPERS_KERNEL;
use crate::sys::{process, signals};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};
use zerocopy::{FromBytes, Immutable, IntoBytes};

const PROGRAM: &str = "gpu_helper";
const READY: u8 = 0;

/// What a helper must know to start.
pub struct Orders {
    /// The driver's library.
    pub library: PathBuf,
    pub device: usize,
    pub kernels: Option<PathBuf>,
    pub symmetric_bytes: usize,
    /// The PE's own allocation, and then those of its peers whose gates the helper must close.
    pub exports: Vec<Export>,
    pub has_own_gates: bool,
}

/// The first bytes on the socket. The exports follow.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Greeting {
    parts: Parts,
    device: usize,
    symmetric_bytes: usize,
    exports: usize,
    first_gated: usize,
}

pub struct Helper {
    staging: Arc<Staging>,
    socket: UnixStream,
    child: Child,
}

impl Helper {
    pub(super) fn spawn(orders: Orders, staging: Arc<Staging>) -> io::Result<Self> {
        let Orders { library, device, kernels, symmetric_bytes, exports, has_own_gates } = orders;
        let ((socket, theirs), program) = (UnixStream::pair()?, embedded::path(PROGRAM)?);
        // A signal to the whole job is the PE's to act on.
        let spawned = signals::with_all_blocked(|| {
            let mut command = Command::new(&program);
            command.arg(library).args(kernels).env_remove("LD_PRELOAD");
            // Or else HIP makes short copies with a shader, which waits for room on the card.
            command.env("GPU_FORCE_BLIT_COPY_SIZE", "0");
            command.stdin(OwnedFd::from(theirs)).stdout(staging.file.try_clone()?).spawn()
        });
        let child = spawned.map_err(|error| io::Error::other(format!("{program:?}: {error}")))?;
        let (parts, first_gated) = (staging.parts, usize::from(!has_own_gates));
        let greeting =
            Greeting { parts, device, symmetric_bytes, exports: exports.len(), first_gated };
        let mut helper = Self { staging, socket, child };
        helper.socket.write_all(&[greeting.as_bytes(), exports.as_bytes()].concat())?;
        let mut answer = vec![0];
        helper.socket.read_exact(&mut answer)?;
        if answer != [READY] {
            helper.socket.read_to_end(&mut answer)?;
            return Err(io::Error::other(String::from_utf8_lossy(&answer)));
        }
        helper.socket.set_nonblocking(true)?;
        Ok(helper)
    }

    /// Ends the job if the helper has died.
    pub(super) fn check(&self) {
        if matches!((&self.socket).read(&mut [0]), Ok(0)) {
            fail!(Routine(&"GPU proxy"), "its helper process, rushmem/{PROGRAM}, has died");
        }
    }

    pub(super) fn run_by_dma(&self, job: &Job) {
        let header = self.staging.header();
        header
            .dma_job
            .iter()
            .zip(job.to_words())
            .for_each(|(word, value)| word.store(value, Relaxed));
        let (number, posted) = (header.dma_posted.load(Relaxed) + 1, Instant::now());
        header.dma_posted.store(number, Release);
        header.dma_bell.ring();
        wait::until(|| {
            if posted.elapsed() > Duration::from_millis(200) {
                self.check();
            }
            (header.dma_done.load(Acquire) == number).then_some(())
        });
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        // The program may have collected the child already.
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.child.wait();
    }
}

fn receive<T: FromBytes + IntoBytes>(socket: &mut UnixStream) -> io::Result<T> {
    let mut value = T::new_zeroed();
    socket.read_exact(value.as_mut_bytes()).map(|()| value)
}

/// Maps what the PE has named. Nothing is released before the process ends.
fn prepare(
    socket: &mut UnixStream,
    library: &str,
    kernels: Option<&Path>,
) -> Result<(Arc<Staging>, Dma, Option<ServiceKernel>), String> {
    let text = |error: io::Error| error.to_string();
    let greeting = receive::<Greeting>(socket).map_err(text)?;
    let exports = (0..greeting.exports).map(|_| receive::<Export>(socket));
    let exports = exports.collect::<io::Result<Vec<_>>>().map_err(text)?;
    let driver = Arc::new(Driver::join(library, greeting.device)?);
    let file = io::stdout().as_fd().try_clone_to_owned().map_err(text)?;
    let staging = Arc::new(Staging::pin(driver.clone(), file.into(), greeting.parts)?);
    let import = |export| {
        let start = std::mem::ManuallyDrop::new(driver.bind().import(export)?).start;
        Ok(Allocation { start, symmetric_bytes: greeting.symmetric_bytes })
    };
    let allocations = exports.into_iter().map(import).collect::<Result<Vec<_>, String>>()?;
    let (own, gated) = (allocations[0], &allocations[greeting.first_gated..]);
    let load = |path: &Path| {
        let function = Kernels::load(&driver.bind(), path.into())?.serve;
        // SAFETY: that is the service kernel, which stays loaded, and the PE has filled in its
        // control block.
        unsafe { ServiceKernel::new(&driver, function, staging.clone(), own) }
    };
    let kernel = kernels.map(load).transpose()?;
    Ok((staging.clone(), Dma::new(&driver, staging, own, gated)?, kernel))
}

/// The helper's whole life. Its standard input is the socket, and its output the staging memory.
pub fn serve(library: &str, kernels: Option<&Path>) -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (staging, dma, kernel) = match prepare(&mut socket, library, kernels) {
        Ok(prepared) => prepared,
        Err(problem) => return socket.write_all(problem.as_bytes()),
    };
    socket.write_all(&[READY])?;
    let header = staging.header();
    std::thread::scope(|threads| {
        threads.spawn(|| {
            let _ = (&socket).read(&mut [0]);
            // A process that dies while its kernel runs can hang a card that it shares.
            let (launcher, began) = (&header.launchers[1], Instant::now());
            wait::until(|| {
                (!launcher.is_launched.load(Relaxed) || began.elapsed().as_millis() > 100)
                    .then_some(())
            });
            process::exit_now(0)
        });
        if let Some(kernel) = &kernel {
            threads
                .spawn(|| kernel.run_on_demand(&header.launchers[1], FOR_HELPERS_KERNEL, || false));
        }
        for number in 1.. {
            wait::until_rung(&header.dma_bell, || {
                (header.dma_posted.load(Acquire) == number).then_some(())
            });
            let job = Job::from_words(header.dma_job.each_ref().map(|word| word.load(Relaxed)));
            // SAFETY: the PE's executor passes on only checked jobs on its own heap.
            unsafe { dma.run(&job) };
            header.dma_done.store(number, Release);
        }
    });
    Ok(())
}
