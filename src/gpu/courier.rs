//! A helper process that makes the proxy's copies.
//!
//! While one thread waits for a kernel inside `cudaMemcpy`, `cudaFree` or another kernel's first
//! launch, every driver call of that process blocks. If the kernel is waiting for the proxy, only
//! another process can help.
//!
//! The two share a list of orders. The PE fills it and raises `posted` (release); the courier makes the
//! copies and raises `done` (release). A socket carries the start-up, and shows either's death.

use super::copier::{Move, STAGING_BYTES, make_moves};
use super::driver::{Driver, Export};
use crate::sys::bell::Bell;
use crate::sys::fatal::{Routine, fail};
use crate::sys::memory::{self, Mapping};
use crate::sys::{libraries, process, signals, wait};
use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::{Duration, Instant};

const READY: u8 = 0;

#[repr(C, align(4096))]
struct Orders {
    count: AtomicUsize,
    posted: AtomicUsize,
    moves: [[AtomicUsize; 4]; 8192],
    for_courier: Bell,
    done: AtomicUsize,
    for_pe: Bell,
}

/// The orders, and after them the staging memory.
struct Shared(Mapping);

impl Shared {
    const BYTES: usize = size_of::<Orders>() + STAGING_BYTES;

    fn map(file: &File) -> io::Result<Self> {
        Mapping::of_file(file, 0, Self::BYTES).map(Self)
    }

    fn orders(&self) -> &Orders {
        // SAFETY: the mapping starts with the orders, which are all atomics and begin as zeros.
        unsafe { &*(self.0.start() as *const Orders) }
    }

    fn staging(&self) -> usize {
        self.0.start() + size_of::<Orders>()
    }
}

pub struct Courier {
    shared: Shared,
    socket: UnixStream,
    child: Child,
}

impl Courier {
    /// `heaps` has the address in this process of each allocation that it will copy to or from.
    pub(super) fn hire(driver: &Driver, heaps: &[(usize, Export)]) -> io::Result<Self> {
        let (file, (socket, theirs)) =
            (memory::create_file(c"rushmem-courier")?, UnixStream::pair()?);
        memory::resize(&file, Shared::BYTES)?;
        let shared = Shared::map(&file)?;
        let (library, device) = driver.identity().map_err(io::Error::other)?;
        let program = libraries::own_folder().join("rushmem/courier");
        // A signal to the whole job is the PE's to act on.
        let spawned = signals::with_all_blocked(|| {
            let mut command = Command::new(&program);
            command.arg(library).args([device, heaps.len()].map(|number| number.to_string()));
            command.env_remove("LD_PRELOAD").stdin(OwnedFd::from(theirs)).stdout(file).spawn()
        });
        let child = spawned.map_err(|error| io::Error::other(format!("{program:?}: {error}")))?;
        let mut courier = Self { shared, socket, child };
        for (address, export) in heaps {
            courier.socket.write_all(&[&address.to_le_bytes()[..], &export.0].concat())?;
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

    pub(super) fn staging(&self) -> usize {
        self.shared.staging()
    }

    pub(super) fn run(&mut self, moves: &[Move]) {
        let orders = self.shared.orders();
        for batch in moves.chunks(orders.moves.len()) {
            for (words, it) in orders.moves.iter().zip(batch) {
                let values = [it.address, it.staged, it.len, it.is_write.into()];
                words.iter().zip(values).for_each(|(word, value)| word.store(value, Relaxed));
            }
            orders.count.store(batch.len(), Relaxed);
            let (number, started) = (orders.posted.load(Relaxed) + 1, Instant::now());
            orders.posted.store(number, Release);
            orders.for_courier.ring();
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

impl Drop for Courier {
    fn drop(&mut self) {
        // The program may have collected the child already.
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.child.wait();
    }
}

/// The courier's whole life. Its standard input is the socket, and its output the shared memory.
pub fn serve(library: &str, device: usize, heap_count: usize) -> io::Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let shared = Shared::map(&io::stdout().as_fd().try_clone_to_owned()?.into())?;
    let mut exports = vec![([0; 8], Export([0; 64])); heap_count];
    for (address, export) in &mut exports {
        socket.read_exact(address).and_then(|()| socket.read_exact(&mut export.0))?;
    }
    let prepared = Driver::join(library, device).and_then(|driver| {
        let gpu = driver.bind();
        let import = |&(address, export)| Ok((usize::from_le_bytes(address), gpu.import(export)?));
        let heaps = exports.iter().map(import).collect::<Result<Vec<_>, String>>()?;
        // SAFETY: the memory stays mapped until the process ends.
        unsafe { gpu.pin_existing(shared.staging(), STAGING_BYTES) }?;
        let stream = gpu.create_stream()?;
        drop(gpu);
        Ok((driver, heaps, stream))
    });
    let (driver, mut heaps, stream) = match prepared {
        Ok(prepared) => prepared,
        Err(problem) => return socket.write_all(problem.as_bytes()),
    };
    heaps.sort_unstable();
    socket.write_all(&[READY])?;
    std::thread::spawn(move || {
        let _ = socket.read(&mut [0]);
        process::exit_now(0)
    });

    let (gpu, orders) = (driver.bind(), shared.orders());
    for number in 1.. {
        wait::until_rung(&orders.for_courier, || {
            (orders.posted.load(Acquire) == number).then_some(())
        });
        let moves = orders.moves[..orders.count.load(Relaxed)].iter().map(|words| {
            let [address, staged, len, is_write] = words.each_ref().map(|word| word.load(Relaxed));
            let (theirs, ours) = heaps[heaps.partition_point(|heap| heap.0 <= address) - 1];
            Move { address: ours + (address - theirs), staged, len, is_write: is_write != 0 }
        });
        // SAFETY: the PE's copier vouches for each move.
        unsafe { make_moves(&gpu, stream, shared.staging(), moves) };
        orders.done.store(number, Release);
        orders.for_pe.ring();
    }
    Ok(())
}
