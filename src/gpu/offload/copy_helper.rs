//! A helper process that makes the proxy's copies.
//!
//! While one thread waits for a kernel inside `cudaMemcpy`, `cudaFree` or another kernel's first
//! launch, every driver call of that process blocks. If the kernel is waiting for the proxy, only
//! another process can help.
//!
//! The two share a list of orders. The PE fills it and raises `posted` (release); the copy helper makes the
//! copies and raises `done` (release). A socket carries the start-up, and shows either's death.

use super::copier::STAGING_BYTES;
use crate::base::bell::Bell;
use crate::base::fatal::{Routine, fail};
use crate::base::wait;
use crate::gpu::driver::{Driver, Export, HeapMemory};
use crate::gpu::embedded;
use crate::gpu::engine::{Engine, Move};
use crate::gpu::kernel::Kernel;
use crate::gpu::layout::MOST_MOVES;
use crate::sys::memory::{self, Mapping};
use crate::sys::{process, signals};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};

const READY: u8 = 0;

#[repr(C, align(4096))]
struct CopyRing {
    count: AtomicUsize,
    posted: AtomicUsize,
    moves: [[AtomicUsize; 4]; MOST_MOVES],
    for_helper: Bell,
    done: AtomicUsize,
    for_pe: Bell,
}

/// The orders, and after them the staging memory.
struct Shared(Mapping);

impl Shared {
    const BYTES: usize = size_of::<CopyRing>() + STAGING_BYTES;

    fn map(file: &File) -> io::Result<Self> {
        Mapping::of_file(file, 0, Self::BYTES).map(Self)
    }

    fn orders(&self) -> &CopyRing {
        // SAFETY: the mapping starts with the orders, which are all atomics and begin as zeros.
        unsafe { &*(self.0.start() as *const CopyRing) }
    }

    fn staging(&self) -> usize {
        self.0.start() + size_of::<CopyRing>()
    }
}

/// A heap that the helper copies to and from. It has no padding.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ServedHeap {
    /// In the PE's process.
    pub address: usize,
    /// The number of the GPU that makes its copies.
    pub device: usize,
    pub export: Export,
}

type EncodedHeap = [u8; size_of::<ServedHeap>()];

pub struct CopyHelper {
    shared: Shared,
    socket: UnixStream,
    child: Child,
}

impl CopyHelper {
    /// With `kernels`, the helper copies with `rushmem_move` from that file.
    pub fn spawn_helper(
        driver: &Driver,
        heaps: &[ServedHeap],
        kernels: Option<&Path>,
    ) -> io::Result<Self> {
        let (file, (socket, theirs)) =
            (memory::create_file(c"rushmem-courier")?, UnixStream::pair()?);
        memory::resize(&file, Shared::BYTES)?;
        let shared = Shared::map(&file)?;
        let program = embedded::path("courier")?;
        // A signal to the whole job is the PE's to act on.
        let spawned = signals::with_all_blocked(|| {
            let mut command = Command::new(&program);
            command.arg(driver.file()).arg(heaps.len().to_string()).args(kernels);
            // Or else HIP makes short copies with a shader, which waits for room on the card.
            command.env("GPU_FORCE_BLIT_COPY_SIZE", "0");
            command.env_remove("LD_PRELOAD").stdin(OwnedFd::from(theirs)).stdout(file).spawn()
        });
        let child = spawned.map_err(|error| io::Error::other(format!("{program:?}: {error}")))?;
        let mut courier = Self { shared, socket, child };
        for &heap in heaps {
            // SAFETY: it is integers with no padding.
            let encoded = unsafe { std::mem::transmute::<ServedHeap, EncodedHeap>(heap) };
            courier.socket.write_all(&encoded)?;
        }
        let mut answer = vec![0];
        courier.socket.read_exact(&mut answer)?;
        if answer != [READY] {
            courier.socket.read_to_end(&mut answer)?;
            return Err(io::Error::other(String::from_utf8_lossy(&answer)));
        }
        courier.socket.set_nonblocking(true)?;
        Ok(courier)
    }

    pub fn staging(&self) -> usize {
        self.shared.staging()
    }

    pub fn run(&mut self, moves: &[Move]) {
        let orders = self.shared.orders();
        for batch in moves.chunks(orders.moves.len()) {
            for (words, it) in orders.moves.iter().zip(batch) {
                let values = [it.address, it.staged, it.len, it.is_write.into()];
                words.iter().zip(values).for_each(|(word, value)| word.store(value, Relaxed));
            }
            orders.count.store(batch.len(), Relaxed);
            let (number, started) = (orders.posted.load(Relaxed) + 1, Instant::now());
            orders.posted.store(number, Release);
            orders.for_helper.ring();
            wait::until_rung(&orders.for_pe, || {
                let is_done = orders.done.load(Acquire) == number;
                let is_slow = !is_done && started.elapsed() > Duration::from_millis(200);
                if is_slow && matches!((&self.socket).read(&mut [0]), Ok(0)) {
                    fail!(Routine(&"GPU proxy"), "its helper process, rushmem/courier, has died");
                }
                is_done.then_some(())
            });
        }
    }
}

impl Drop for CopyHelper {
    fn drop(&mut self) {
        // The program may have collected the child already.
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.child.wait();
    }
}

/// The helper's own mapping of each heap, and an engine for each GPU.
#[derive(Default)]
struct Helper {
    /// By their addresses in the PE's process, each with its GPU.
    heaps: BTreeMap<usize, (HeapMemory, usize)>,
    engines: BTreeMap<usize, (Arc<Driver>, Engine)>,
}

impl Helper {
    fn add(
        &mut self,
        heap: ServedHeap,
        library: &str,
        kernels: Option<&Path>,
        staging: usize,
    ) -> Result<(), String> {
        let is_first = self.engines.is_empty();
        if let Entry::Vacant(entry) = self.engines.entry(heap.device) {
            let driver = Arc::new(Driver::join(library, heap.device)?);
            if is_first {
                // SAFETY: the memory stays mapped until the process ends.
                unsafe { driver.bind().pin_existing(staging, STAGING_BYTES) }?;
            }
            let mut engine = Engine::new(driver.clone(), staging)?;
            if let Some(path) = kernels {
                engine.use_kernel(Kernel::load(&driver.bind(), path.into())?.moves, true)?;
            }
            entry.insert((driver, engine));
        }
        let memory = self.engines[&heap.device].0.bind().import(heap.export)?;
        self.heaps.insert(heap.address, (memory, heap.device));
        Ok(())
    }

    /// The GPU that makes a move of the PE's, and the move in this process.
    fn translate(&self, words: &[AtomicUsize; 4]) -> (usize, Move) {
        let [address, staged, len, is_write] = words.each_ref().map(|word| word.load(Relaxed));
        let (theirs, (ours, device)) =
            self.heaps.range(..=address).next_back().expect("it is in a heap");
        (
            *device,
            Move { address: ours.start + (address - theirs), staged, len, is_write: is_write != 0 },
        )
    }
}

/// The copy helper's whole life. Its standard input is the socket, and its output the shared memory.
pub fn serve(library: &str, heap_count: usize, kernels: Option<&Path>) -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let shared = Shared::map(&io::stdout().as_fd().try_clone_to_owned()?.into())?;
    let mut heaps: Vec<EncodedHeap> = vec![[0; _]; heap_count];
    socket.read_exact(heaps.as_flattened_mut())?;
    let mut helper = Helper::default();
    for heap in heaps {
        // SAFETY: any bytes are such integers.
        let heap = unsafe { std::mem::transmute::<EncodedHeap, ServedHeap>(heap) };
        if let Err(problem) = helper.add(heap, library, kernels, shared.staging()) {
            return socket.write_all(problem.as_bytes());
        }
    }
    socket.write_all(&[READY])?;
    std::thread::spawn(move || {
        let _ = socket.read(&mut [0]);
        process::exit_now(0)
    });

    let orders = shared.orders();
    for number in 1.. {
        wait::until_rung(&orders.for_helper, || {
            (orders.posted.load(Acquire) == number).then_some(())
        });
        let posted = &orders.moves[..orders.count.load(Relaxed)];
        let moves: Vec<_> = posted.iter().map(|words| helper.translate(words)).collect();
        for run in moves.chunk_by(|first, second| first.0 == second.0) {
            let (_, engine) = helper.engines.get_mut(&run[0].0).expect("each heap has one");
            // SAFETY: the PE's copier vouches for each move.
            unsafe { engine.run(&run.iter().map(|&(_, step)| step).collect::<Vec<_>>()) };
        }
        orders.done.store(number, Release);
        orders.for_pe.ring();
    }
    Ok(())
}
