//! Getting the files of the node's other PEs.
//!
//! A PE opens them through `/proc`. If any PE cannot, as when each is in a container of its own,
//! they all pass their files over local sockets instead.

use crate::boot::Membership;
use crate::boot::job::Seat;
use crate::sys::descriptor::{self, Descriptor};
use crate::sys::fatal::Routine;
use crate::sys::{fill_random, process, sockets, wait};
use std::fs::{self, File};
use std::io;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::sync::atomic::Ordering::Relaxed;

/// Tells the other PEs where this one's files are. A muster must follow.
pub(super) fn offer(me: &Membership, heap: &Descriptor, globals: Option<&Descriptor>) {
    let offer = &me.own_seat().files;
    // Not the process's id, whose descriptors `/proc` hides once the main thread has ended.
    offer.thread.store(process::thread_id(), Relaxed);
    offer.heap.set(Some(heap));
    offer.globals.set(globals);
}

/// Collective. Calls `map` with the seat and the files of each PE of the node: its heap's, then
/// its globals' if `own` has both. It may do so twice for a seat.
pub(super) fn exchange(
    routine: Routine,
    me: &Membership,
    own: &[&File],
    map: impl Fn(usize, &[&File]) -> io::Result<()>,
) -> io::Result<()> {
    let seats = me.job.seats();
    let map = |seat, files: Vec<File>| map(seat, &files.iter().collect::<Vec<_>>());
    let peers = (0..seats.len()).filter(|&seat| seat != me.seat && !me.is_isolated);
    let mut needs_sockets = false;
    for seat in peers {
        match open_by_proc(&seats[seat], own.len()) {
            Some(files) => map(seat, files)?,
            None => needs_sockets = true,
        }
    }
    me.own_seat().files.needs_sockets.store(needs_sockets, Relaxed);
    me.muster(routine);
    if !seats.iter().any(|seat| seat.files.needs_sockets.load(Relaxed)) {
        return Ok(());
    }

    let mut name = [0; 8];
    fill_random(&mut name)?;
    me.own_seat().files.socket.store(u64::from_ne_bytes(name), Relaxed);
    let listener = UnixListener::bind_addr(&address_of(me.own_seat())?)?;
    listener.set_nonblocking(true)?;
    me.muster(routine);
    // One is received for each that is sent, which bounds the descriptors in flight.
    for peer in seats[me.seat + 1..].iter().chain(&seats[..me.seat]) {
        send(me.seat, own, peer)?;
        let (seat, files) = wait::until(|| receive(&listener, seats, own.len()).transpose())?;
        map(seat, files)?;
    }
    Ok(())
}

fn open_by_proc(seat: &Seat, count: usize) -> Option<Vec<File>> {
    let thread = seat.files.thread.load(Relaxed);
    let open = |(number, identity)| {
        let path = format!("/proc/{thread}/fd/{number}");
        // In another namespace the path may name any file, which even opening could disturb.
        fs::metadata(&path).ok().filter(|file| descriptor::identity(file) == identity)?;
        File::options().read(true).write(true).open(path).ok()
    };
    seat.files.offered().take(count).map(open).collect()
}

fn address_of(seat: &Seat) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("rushmem-{:x}", seat.files.socket.load(Relaxed)))
}

fn send(own_seat: usize, own: &[&File], peer: &Seat) -> io::Result<()> {
    let stream = UnixStream::connect_addr(&address_of(peer)?).map_err(|error| {
        io::Error::other(format!(
            "PE {} is out of reach ({error}); a node's PEs must share a network namespace, or \
             else their user and process namespaces",
            peer.pe()
        ))
    })?;
    sockets::require_same_user(&stream)?;
    sockets::send_files(&stream, own_seat as u64, own.iter().copied())
}

/// A peer's seat and files, if one has sent them. Anything else that connects is dropped.
fn receive(
    listener: &UnixListener,
    seats: &[Seat],
    count: usize,
) -> io::Result<Option<(usize, Vec<File>)>> {
    let stream = match listener.accept() {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
        accepted => accepted?.0,
    };
    if sockets::require_same_user(&stream).is_err() {
        return Ok(None);
    }
    let (seat, files) = sockets::receive_files(&stream)?;
    let received =
        files.iter().filter_map(|file| Some(descriptor::identity(&file.metadata().ok()?)));
    let offered = seats.get(seat as usize).map(|seat| seat.files.offered().take(count));
    let is_genuine =
        offered.is_some_and(|offered| offered.map(|(_, identity)| identity).eq(received));
    Ok(is_genuine.then_some((seat as usize, files)))
}
