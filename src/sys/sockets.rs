//! Local sockets: who is at the other end, and passing files to them.

use rustix::fs::{FileType, fstat};
use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use std::ffi::c_int;
use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

/// The most files that one message carries.
const MOST_FILES: usize = 4;
const CONTROL_BYTES: usize = rustix::cmsg_space!(ScmRights(MOST_FILES));

/// A copy of an inherited descriptor, if it is an open socket.
pub fn inherited(number: RawFd) -> Option<OwnedFd> {
    // SAFETY: the number is not negative, and both calls only fail if it is not open.
    let socket = (number >= 0).then(|| unsafe { BorrowedFd::borrow_raw(number) })?;
    let is_socket = FileType::from_raw_mode(fstat(socket).ok()?.st_mode).is_socket();
    is_socket.then(|| socket.try_clone_to_owned().ok())?
}

pub fn require_same_user(stream: &UnixStream) -> io::Result<()> {
    let is_same = peer_user(stream)? == rustix::process::geteuid().as_raw();
    if is_same { Ok(()) } else { Err(io::Error::other("it runs as another user")) }
}

/// Not by rustix, whose answer cannot hold the process id 0 of a peer in another namespace.
fn peer_user(stream: &UnixStream) -> io::Result<libc::uid_t> {
    // SAFETY: any bytes are a valid `ucred`.
    Ok(unsafe { option::<libc::ucred>(stream, libc::SOL_SOCKET, libc::SO_PEERCRED) }?.uid)
}

/// Sends copies of the files, and a number.
pub fn send_files<'a>(
    stream: &UnixStream,
    number: u64,
    files: impl IntoIterator<Item = &'a File>,
) -> io::Result<()> {
    let files: Vec<_> = files.into_iter().map(AsFd::as_fd).collect();
    let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
    let mut control = SendAncillaryBuffer::new(&mut space);
    assert!(control.push(SendAncillaryMessage::ScmRights(&files)), "too many files");
    let bytes = number.to_le_bytes();
    retry_on_intr(|| sendmsg(stream, &[IoSlice::new(&bytes)], &mut control, SendFlags::NOSIGNAL))?;
    Ok(())
}

pub fn receive_files(stream: &UnixStream) -> io::Result<(u64, Vec<File>)> {
    let (mut number, mut space) = ([0; 8], [MaybeUninit::uninit(); CONTROL_BYTES]);
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(stream, &mut [IoSliceMut::new(&mut number)], &mut control, RecvFlags::CMSG_CLOEXEC)
    })?;
    if received.bytes != number.len() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let files = match control.drain().next() {
        // The copies cannot have the numbers of closed standard streams.
        Some(RecvAncillaryMessage::ScmRights(files)) => {
            files.map(|file| File::from(file).try_clone()).collect::<io::Result<_>>()?
        }
        _ => Vec::new(),
    };
    Ok((u64::from_le_bytes(number), files))
}

/// # Safety
/// Any bytes must be a valid `T`.
pub(super) unsafe fn option<T>(socket: impl AsFd, level: c_int, name: c_int) -> io::Result<T> {
    let (socket, mut len) = (socket.as_fd().as_raw_fd(), size_of::<T>() as libc::socklen_t);
    let mut value = MaybeUninit::<T>::zeroed();
    // SAFETY: the call writes no more than `len` bytes, and any bytes are a valid `T`.
    unsafe {
        super::checked(libc::getsockopt(socket, level, name, value.as_mut_ptr().cast(), &mut len))?;
        Ok(value.assume_init())
    }
}
