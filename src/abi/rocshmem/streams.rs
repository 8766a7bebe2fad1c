//! Calls that run in a stream's order. Each only launches kernels, so a graph can capture it.

use super::prelude::*;
use crate::gpu::api::collectives::Buffers;
use crate::gpu::api::streams::OnStream;
use crate::gpu::kernel::Number;
use crate::gpu::layout::*;

families! {
    /// A put from memory that a kernel can read.
    [rocshmem - one("putmem_on_stream")]
    fn(call, dest: *mut c_void, source: *const c_void, nelems: usize, pe: c_int, stream: *mut c_void) {
        // SAFETY: the symmetric buffer is checked, and the API requires a stream and a local one that a kernel can use.
        unsafe { enqueue(call, stream, put(call, dest, source, nelems, pe)) }
    }

    /// A get into memory that a kernel can write.
    [rocshmem - one("getmem_on_stream")]
    fn(call, dest: *mut c_void, source: *const c_void, nelems: usize, pe: c_int, stream: *mut c_void) {
        target(call, &enter(call), ("source", source), nelems, pe);
        let (dest, source) = (local(call, "dest", dest, nelems), source as usize);
        // SAFETY: the symmetric buffer is checked, and the API requires a stream and a local one that a kernel can use.
        unsafe { enqueue(call, stream, Command { kind: RUN_GET, pe, dest, source, bytes: nelems, ..Command::default() }) }
    }

    /// A put, and then a signal on the same PE.
    [rocshmem - one("putmem_signal_on_stream")]
    fn(
        call, dest: *mut c_void, source: *const c_void, nelems: usize,
        sig_addr: *mut u64, signal: u64, sig_op: c_int, pe: c_int, stream: *mut c_void,
    ) {
        word(call, &enter(call), ("sig_addr", sig_addr), pe);
        check_signal_operation(call.routine, sig_op);
        let (operation, value, signal) = (sig_op as u8, signal, sig_addr as usize);
        // SAFETY: both symmetric arguments are checked, and the API requires a stream and a source that a kernel can use.
        unsafe { enqueue(call, stream, Command { operation, signal, value, ..put(call, dest, source, nelems, pe) }) }
    }

    /// Holds the stream until a signal of this PE compares with cmp_value as cmp says.
    [rocshmem - one("signal_wait_until_on_stream")]
    fn(call, sig_addr: *mut u64, cmp: c_int, cmp_value: u64, stream: *mut c_void) {
        word(call, &enter(call), ("sig_addr", sig_addr), 0);
        comparison(call.routine, cmp);
        let (operation, signal, value) = (cmp as u8, sig_addr as usize, cmp_value);
        // SAFETY: the caller passes a stream.
        unsafe { enqueue(call, stream, Command { kind: RUN_WAIT, operation, signal, value, ..Command::default() }) }
    }

    /// Completes what earlier kernels have posted.
    [rocshmem - one("quiet_on_stream")]
    fn(call, stream: *mut c_void) {
        // SAFETY: the caller passes a stream.
        unsafe { enqueue(call, stream, Command { kind: RUN_QUIET, ..Command::default() }) }
    }

    /// As a kernel's rocshmem_barrier_all.
    [rocshmem - one("barrier_all_on_stream")]
    fn(call, stream: *mut c_void) {
        // SAFETY: the caller passes a stream.
        unsafe { barrier(call, RUN_BARRIER, GpuTeam::ALL, stream) }
    }

    /// As a kernel's rocshmem_sync_all.
    [rocshmem - one("sync_all_on_stream")]
    fn(call, stream: *mut c_void) {
        // SAFETY: the caller passes a stream.
        unsafe { barrier(call, RUN_SYNC, GpuTeam::ALL, stream) }
    }

    /// A team's barrier. Does nothing for ROCSHMEM_TEAM_INVALID.
    [rocshmem - one("barrier_on_stream")]
    fn(call, team: GpuTeam, stream: *mut c_void) {
        // SAFETY: the caller passes a stream.
        unsafe { barrier(call, RUN_BARRIER, team, stream) }
    }

    /// A team's sync. Does nothing for ROCSHMEM_TEAM_INVALID.
    [rocshmem - one("team_sync_on_stream")]
    fn(call, team: GpuTeam, stream: *mut c_void) {
        // SAFETY: the caller passes a stream.
        unsafe { barrier(call, RUN_SYNC, team, stream) }
    }

    /// Copies source on the team's pe_root to dest on every member.
    [rocshmem - one("broadcastmem_on_stream")]
    fn(call, team: GpuTeam, dest: *mut c_void, source: *const c_void, nelems: usize, pe_root: c_int, stream: *mut c_void) {
        check::rank(call.routine, "pe_root", pe_root, team_or_set(call, team).members(call.routine).size);
        Buffers::new(call.routine, &enter(call), dest, source, nelems);
        let command = Command { pe: pe_root, ..collective(RUN_BROADCAST, team, dest, source, nelems) };
        // SAFETY: the caller passes a stream.
        unsafe { enqueue(call, stream, command) }
    }

    /// Sends size bytes to each member of a team.
    [rocshmem - one("alltoallmem_on_stream")]
    fn(call, team: GpuTeam, dest: *mut c_void, source: *const c_void, size: usize, stream: *mut c_void) {
        let total = check::bytes(call.routine, "size", size, team_or_set(call, team).members(call.routine).size);
        Buffers::new(call.routine, &enter(call), dest, source, total);
        // SAFETY: the caller passes a stream.
        unsafe { enqueue(call, stream, collective(RUN_ALL_TO_ALL, team, dest, source, size)) }
    }
}

/// # Safety
/// The stream must be live or null, the command's symmetric arguments checked, and its local buffer
/// one that a kernel can use.
unsafe fn enqueue(call: Call, stream: *mut c_void, command: Command) {
    let session = enter(call);
    // SAFETY: the stream and the one command are as `OnStream` needs them.
    let on_stream = unsafe { OnStream::new(call.routine, &session, stream as usize) };
    match command.kind {
        RUN_PUT | RUN_GET => on_stream.transfer(command),
        RUN_BROADCAST | RUN_ALL_TO_ALL | RUN_REDUCE => on_stream
            .collective(&team_or_set(call, GpuTeam(command.team)).members(call.routine), command),
        _ => on_stream.run(command),
    }
}

fn put(call: Call, dest: *mut c_void, source: *const c_void, bytes: usize, pe: c_int) -> Command {
    target(call, &enter(call), ("dest", dest), bytes, pe);
    let (dest, source) = (dest as usize, local(call, "source", source, bytes));
    Command { kind: RUN_PUT, pe, dest, source, bytes, ..Command::default() }
}

fn collective<T>(kind: u8, team: GpuTeam, dest: *mut T, source: *const T, bytes: usize) -> Command {
    Command {
        kind,
        team: team.0,
        dest: dest as usize,
        source: source as usize,
        bytes,
        ..Command::default()
    }
}

/// # Safety
/// The stream must be live or null.
unsafe fn barrier(call: Call, kind: u8, team: GpuTeam, stream: *mut c_void) {
    team_or_set(call, team);
    if team != GpuTeam::INVALID {
        // SAFETY: the stream is live or null, and the command has no buffer.
        unsafe { enqueue(call, stream, Command { kind, team: team.0, ..Command::default() }) }
    }
}

/// # Safety
/// The stream must be live or null.
#[inline(never)]
pub(super) unsafe fn reduce<T: Number>(
    call: Call,
    team: GpuTeam,
    (dest, source, count): (*mut T, *const T, c_int),
    operation: u8,
    stream: *mut c_void,
) -> c_int {
    team_or_set(call, team).members(call.routine);
    let (_, Buffers { bytes, .. }) = buffers(call, dest, source, count);
    check::same_or_apart(call.routine, dest as usize, source as usize, bytes);
    let (element_bytes, element_kind) = (size_of::<T>() as u8, T::KIND);
    let command = collective(RUN_REDUCE, team, dest, source, bytes);
    // SAFETY: the stream is live or null, and both buffers have just been checked.
    unsafe { enqueue(call, stream, Command { operation, element_bytes, element_kind, ..command }) };
    0
}
