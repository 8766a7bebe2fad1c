//! What an id holds, and what a PE and the id's server say to each other over TCP.
//!
//! 1. The PE sends a `Greeting`, which shows one of the id's tokens.
//! 2. The server shows the other token, so a stranger who has taken its port cannot pose as it.
//! 3. Once every PE has arrived, or one cannot, the server sends a frame with the outcome.
//! 4. In a job on several nodes, each PE then sends a `Data` frame for each allgather, and gets one
//!    with everybody's bytes. The PEs hang up at the end of their init.

use crate::boot::launcher::node_join::JobKey;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use zerocopy::little_endian::{U16, U32, U64};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout, TryFromBytes};

pub const MAGIC: [u8; 8] = *b"rushmem1";

pub type Token = [u8; 16];

/// The 128 bytes of an id.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Contents {
    pub magic: [u8; 8],
    /// For a job on one node. It never goes over TCP.
    pub key: JobKey,
    pub member_token: Token,
    pub server_token: Token,
    /// Where the id was made.
    pub node: U64,
    /// An IPv4 address is in its mapped form.
    pub ip: [u8; 16],
    /// 0 if the id has no server.
    pub port: U16,
    pub unused: [u8; 30],
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Greeting {
    pub member_token: Token,
    pub pe: U32,
    pub n_pes: U32,
    pub node: U64,
}

#[derive(Clone, Copy, PartialEq, Eq, TryFromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(u8)]
pub enum FrameKind {
    AllOnOneNode,
    AllOnSeveralNodes,
    Data,
    /// The payload is the cause.
    Failure,
    /// Another PE of the receiver's node has been sent the cause.
    FailureReportedElsewhere,
}

/// A frame is its kind, the length of its payload, and the payload.
pub fn write_frame(mut stream: &TcpStream, kind: FrameKind, payload: &[u8]) -> io::Result<()> {
    let len = U64::new(payload.len() as u64);
    stream.write_all(&[kind.as_bytes(), len.as_bytes(), payload].concat())
}

pub fn read_frame(stream: &TcpStream) -> io::Result<(FrameKind, Vec<u8>)> {
    let kind =
        FrameKind::try_read_from_bytes(&[read(stream)?]).map_err(|_| io::ErrorKind::InvalidData)?;
    let (len, mut payload) = (read::<U64>(stream)?.get(), Vec::new());
    match stream.take(len).read_to_end(&mut payload)? as u64 == len {
        true => Ok((kind, payload)),
        false => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}

pub fn read<T: FromBytes + IntoBytes>(mut stream: &TcpStream) -> io::Result<T> {
    let mut value = <T as FromZeros>::new_zeroed();
    stream.read_exact(value.as_mut_bytes()).map(|()| value)
}
