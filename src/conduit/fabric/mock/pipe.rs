//! The mock's wire: frames through pipes, which a peer opens by their names under `/proc`.
//!
//! That reaches any process of the same user on this machine, in any network namespace, and leaves
//! no file behind.

use rustix::pipe::{PipeFlags, pipe_with};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, TryFromBytes};

/// The longest payload. A write of up to 4,096 bytes to a pipe is never divided.
pub const PAYLOAD_BYTES: usize = 4096 - size_of::<Header>();

/// A pipe, as a thread that holds it and its descriptor there.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct PipeName {
    pub thread: i32,
    pub fd: RawFd,
}

#[derive(Clone, Copy, PartialEq, TryFromBytes, IntoBytes, Immutable)]
#[repr(u32)]
pub enum Kind {
    Packet,
    Write,
    Read,
    /// The payload is the `AmoKind` and two operands, each in eight bytes.
    Atomic,
    /// A card's answer, with what was read.
    Done,
    /// A card's answer to a bad key, range or alignment.
    Refused,
}

#[derive(Clone, Copy, TryFromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Header {
    pub kind: Kind,
    pub payload: u32,
    pub reply_to: PipeName,
    /// The sender's number for this request, which the answer repeats.
    pub request: usize,
    pub key: u64,
    pub offset: usize,
    pub bytes: usize,
}

pub struct Reader {
    file: File,
    /// Held so that the pipe never reads as closed.
    _writer: File,
    unread: Vec<u8>,
}

impl Reader {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = pipe_with(PipeFlags::CLOEXEC | PipeFlags::NONBLOCK)?;
        Ok(Self { file: reader.into(), _writer: writer.into(), unread: Vec::new() })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn fd(&self) -> RawFd {
        self.file.as_raw_fd()
    }

    /// Passes on the frames that have come, and returns whether there were any.
    pub fn receive(&mut self, mut each: impl FnMut(Header, &[u8])) -> bool {
        // An empty pipe ends this with `WouldBlock`.
        _ = (&self.file).take(1 << 16).read_to_end(&mut self.unread);
        let mut rest = &self.unread[..];
        while let Ok((header, after)) = Header::try_read_from_prefix(rest)
            && let Some((payload, after)) = after.split_at_checked(header.payload as usize)
        {
            each(header, payload);
            rest = after;
        }
        let used = self.unread.len() - rest.len();
        self.unread.drain(..used);
        used != 0
    }
}

pub struct Writer(File);

impl Writer {
    /// Also opened for reading, so that a reader's death raises no `SIGPIPE`.
    pub fn open(PipeName { thread, fd }: PipeName) -> io::Result<Self> {
        use std::os::unix::fs::OpenOptionsExt;
        let mut options = File::options();
        options.read(true).write(true).custom_flags(libc::O_NONBLOCK);
        options.open(format!("/proc/{thread}/fd/{fd}")).map(Self)
    }

    /// Returns false if the pipe is full.
    pub fn send(&self, header: Header, payload: &[u8]) -> bool {
        let header = Header { payload: payload.len() as u32, ..header };
        (&self.0).write(&[header.as_bytes(), payload].concat()).is_ok()
    }
}
