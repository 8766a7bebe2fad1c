//! Getting the files of the node's other PEs.
//!
//! A PE opens them through `/proc`. If any PE cannot, as when each is in a container of its own,
//! they all pass their files over local sockets instead.

use crate::base::fatal::Routine;
use crate::base::wait;
use crate::boot::LocalPe;
use crate::boot::job::PeRecord;
use crate::sys::descriptor::{self, Descriptor};
use crate::sys::{fill_random, process, sockets};
use std::fs::{self, File};
use std::io;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::sync::atomic::Ordering::Relaxed;

/// Tells the other PEs where this one's files are. A boot barrier must follow.
pub(super) fn offer(me: &LocalPe, heap: &Descriptor, globals: Option<&Descriptor>) {
    let offer = &me.own_record().files;
    // Not the process's id, whose descriptors `/proc` hides once the main thread has ended.
    offer.thread.store(process::thread_id(), Relaxed);
    offer.heap.set(Some(heap));
    offer.globals.set(globals);
}

/// Collective. Calls `map` with the local rank and the files of each PE of the node: its heap's,
/// then its globals' if `own` has both. It may do so twice for a local rank.
pub(super) fn exchange(
    routine: Routine,
    me: &LocalPe,
    own: &[&File],
    map: impl Fn(usize, &[&File]) -> io::Result<()>,
) -> io::Result<()> {
    let records = me.job.records();
    let map = |local_rank, files: Vec<File>| map(local_rank, &files.iter().collect::<Vec<_>>());
    let peers =
        (0..records.len()).filter(|&local_rank| local_rank != me.local_rank && !me.is_isolated);
    let mut needs_sockets = false;
    for local_rank in peers {
        match open_by_proc(&records[local_rank], own.len()) {
            Some(files) => map(local_rank, files)?,
            None => needs_sockets = true,
        }
    }
    me.own_record().files.needs_sockets.store(needs_sockets, Relaxed);
    me.boot_barrier(routine);
    if !records.iter().any(|record| record.files.needs_sockets.load(Relaxed)) {
        return Ok(());
    }

    let mut name = [0; 8];
    fill_random(&mut name)?;
    me.own_record().files.socket.store(u64::from_ne_bytes(name), Relaxed);
    let listener = UnixListener::bind_addr(&address_of(me.own_record())?)?;
    listener.set_nonblocking(true)?;
    me.boot_barrier(routine);
    // One is received for each that is sent, which bounds the descriptors in flight.
    for peer in records[me.local_rank + 1..].iter().chain(&records[..me.local_rank]) {
        send(me.local_rank, own, peer)?;
        let (local_rank, files) =
            wait::until(|| receive(&listener, records, own.len()).transpose())?;
        map(local_rank, files)?;
    }
    Ok(())
}

fn open_by_proc(record: &PeRecord, count: usize) -> Option<Vec<File>> {
    let thread = record.files.thread.load(Relaxed);
    let open = |(number, identity)| {
        let path = format!("/proc/{thread}/fd/{number}");
        // In another namespace the path may name any file, which even opening could disturb.
        fs::metadata(&path).ok().filter(|file| descriptor::identity(file) == identity)?;
        File::options().read(true).write(true).open(path).ok()
    };
    record.files.offered().take(count).map(open).collect()
}

fn address_of(record: &PeRecord) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("rushmem-{:x}", record.files.socket.load(Relaxed)))
}

fn send(own_rank: usize, own: &[&File], peer: &PeRecord) -> io::Result<()> {
    let stream = UnixStream::connect_addr(&address_of(peer)?).map_err(|error| {
        io::Error::other(format!(
            "PE {} is out of reach ({error}); a node's PEs must share a network namespace, or \
             else their user and process namespaces",
            peer.pe()
        ))
    })?;
    sockets::require_same_user(&stream)?;
    sockets::send_files(&stream, own_rank as u64, own.iter().copied())
}

/// A peer's local rank and files, if one has sent them. Anything else that connects is dropped.
fn receive(
    listener: &UnixListener,
    records: &[PeRecord],
    count: usize,
) -> io::Result<Option<(usize, Vec<File>)>> {
    let stream = match listener.accept() {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
        accepted => accepted?.0,
    };
    if sockets::require_same_user(&stream).is_err() {
        return Ok(None);
    }
    let (local_rank, files) = sockets::receive_files(&stream)?;
    let received =
        files.iter().filter_map(|file| Some(descriptor::identity(&file.metadata().ok()?)));
    let offered = records.get(local_rank as usize).map(|record| record.files.offered().take(count));
    let is_genuine =
        offered.is_some_and(|offered| offered.map(|(_, identity)| identity).eq(received));
    Ok(is_genuine.then_some((local_rank as usize, files)))
}
