//! Choosing the kernels and grids that run a call on a stream.

use crate::base::fatal::Routine;
use crate::collective::members::Members;
use crate::gpu::driver::Handle;
use crate::gpu::layout::*;
use crate::gpu::session::Session;
use crate::gpu::statistics::Counter;

const THREADS: u32 = 512;
/// What a block moves in one trip to memory, with one vector for each thread.
const BLOCK_BYTES: usize = 16 * THREADS as usize;
/// Up to this, one block is as fast as several.
const MOST_ONE_BLOCK_BYTES: usize = 4 * BLOCK_BYTES;
const MOST_BLOCKS: usize = 2048;
/// A collective's blocks keep their room while they wait for the team. So few wait that the other
/// kernels on the card, and PEs that share it, still find room.
const MOST_WAITING_BLOCKS: usize = 32;

/// Launches the library's kernels on one of the program's streams.
pub struct OnStream<'a> {
    routine: Routine,
    session: &'a Session,
    stream: Handle,
}

fn grid_for(bytes: usize, most_blocks: usize) -> [u32; 2] {
    [bytes.div_ceil(BLOCK_BYTES).clamp(1, most_blocks) as u32, THREADS]
}

impl<'a> OnStream<'a> {
    /// # Safety
    /// The stream must be live or null. Every command given to the result must have checked symmetric
    /// arguments, and a local buffer that a kernel can use.
    pub unsafe fn new(routine: Routine, session: &'a Session, stream: Handle) -> Self {
        Self { routine, session, stream }
    }

    fn launch(&self, kernel: Handle, grid: [u32; 2], command: Command) {
        self.session.statistics.add(Counter::KernelLaunches, 1);
        // SAFETY: each of these kernels takes a command, and `new`'s caller has checked its buffers
        // and the stream.
        unsafe { self.session.driver.bind().launch(kernel, grid, self.stream, command) }
    }

    /// Runs any command in one block.
    pub fn run(&self, command: Command) {
        let threads = match command.kind {
            RUN_SYNC | RUN_BARRIER => RADIX as u32,
            _ if command.bytes == 0 => 1,
            _ => THREADS,
        };
        self.launch(self.session.kernels(self.routine).run, [1, threads], command)
    }

    /// A put, with or without a signal, or a get.
    pub fn transfer(&self, command: Command) {
        let Command { kind, dest, source, bytes, signal, .. } = command;
        let symmetric = if kind == RUN_PUT { dest } else { source };
        let mapped = self.session.pointer(symmetric, command.pe as usize) as usize;
        if mapped == 0 || signal != 0 && bytes <= MOST_ONE_BLOCK_BYTES {
            return self.run(command);
        }
        let copy = match kind {
            RUN_PUT => Command { dest: mapped, ..command },
            _ => Command { source: mapped, ..command },
        };
        self.launch(self.session.kernels(self.routine).copy, grid_for(bytes, MOST_BLOCKS), copy);
        if signal != 0 {
            self.run(Command { bytes: 0, ..command });
        }
    }

    /// A broadcast, all-to-all or reduction. Every member chooses alike.
    pub fn collective(&self, members: &Members, command: Command) {
        if command.bytes <= MOST_ONE_BLOCK_BYTES / 2 || !self.session.maps_all(members) {
            return self.run(command);
        }
        let kernel = self.session.kernels(self.routine).collective;
        if command.bytes <= MOST_WAITING_BLOCKS * MOST_ONE_BLOCK_BYTES {
            return self.launch(kernel, grid_for(command.bytes, MOST_WAITING_BLOCKS), command);
        }
        let sync = Command { kind: RUN_SYNC, ..command };
        self.run(sync);
        self.launch(
            kernel,
            grid_for(command.bytes / 4, MOST_BLOCKS),
            Command { has_synced: 1, ..command },
        );
        self.run(sync);
    }
}
