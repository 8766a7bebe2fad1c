//! The mock's card: a thread that performs RDMA and atomics on registered memory, late and in any
//! order, without the conduit's knowledge.

use super::pipe::{Header, Kind, PAYLOAD_BYTES, PipeName, Reader, Writer};
use crate::base::fatal::Routine;
use crate::base::lock;
use crate::base::service_thread::ServiceThread;
use crate::conduit::amo::{Amo, AmoKind};
use crate::conduit::{atomic_of_width, ipc};
use crate::sys::process;
use rustc_hash::FxHashMap;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::ops::Range;
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::time::Duration;
use std::{io, thread};
use zerocopy::{FromBytes, TryFromBytes};

/// The memory that peers may reach, by key.
type Regions = Mutex<FxHashMap<u64, Range<usize>>>;

pub struct Card {
    pub name: PipeName,
    /// The thread ends when this is dropped.
    pub regions: Arc<Regions>,
}

impl Card {
    pub fn start(seed: u64) -> io::Result<Self> {
        let (reader, regions) = (Reader::new()?, Arc::default());
        let (fd, served) = (reader.fd(), Arc::downgrade(&regions));
        let (sender, receiver) = mpsc::channel();
        ServiceThread::MockCard.start(Routine(&"network"), move || {
            _ = sender.send(process::thread_id());
            serve(reader, &served, fastrand::Rng::with_seed(seed));
        });
        let thread = receiver.recv().map_err(io::Error::other)?;
        Ok(Self { name: PipeName { thread, fd }, regions })
    }
}

fn serve(mut reader: Reader, regions: &Weak<Regions>, mut random: fastrand::Rng) {
    let (mut requests, mut answers) = (Vec::new(), Vec::new());
    let mut origins = FxHashMap::default();
    while let Some(regions) = regions.upgrade() {
        if requests.is_empty() {
            let tv_nsec = if answers.is_empty() { 500_000_000 } else { 200_000 };
            let mut watched = [PollFd::new(reader.file(), PollFlags::IN)];
            _ = poll(&mut watched, Some(&Timespec { tv_sec: 0, tv_nsec }));
        }
        // Long enough for a message that was sent later to be acted on first.
        if random.u8(..32) == 0 {
            thread::sleep(Duration::from_micros(random.u64(..300)));
        }
        reader.receive(|header, payload| requests.push((header, payload.to_vec())));
        random.shuffle(&mut requests);
        for (header, payload) in requests.drain(random.usize(..=requests.len() / 2)..) {
            let found = perform(&lock(&regions), header, &payload);
            let kind = if found.is_some() { Kind::Done } else { Kind::Refused };
            answers.push((Header { kind, ..header }, found.unwrap_or_default()));
        }
        answers.retain(|(header, payload)| {
            let origin =
                origins.entry(header.reply_to).or_insert_with(|| Writer::open(header.reply_to));
            origin.as_ref().is_ok_and(|origin| !origin.send(*header, payload))
        });
    }
}

/// What the request reads, or `None` if it is not allowed.
fn perform(
    regions: &FxHashMap<u64, Range<usize>>,
    header: Header,
    payload: &[u8],
) -> Option<Vec<u8>> {
    let Header { kind, key, offset, bytes, .. } = header;
    let region = regions.get(&key).filter(|_| bytes <= PAYLOAD_BYTES)?;
    let target =
        (offset.checked_add(bytes)? <= region.len()).then(|| (region.start + offset) as *mut u8)?;
    let mut found = vec![0; if kind == Kind::Write { 0 } else { bytes }];
    // SAFETY: the bytes lie in a region, which stays registered while the table is locked.
    unsafe {
        match kind {
            Kind::Write if payload.len() == bytes => ipc::copy(target, payload.as_ptr(), bytes),
            Kind::Read => ipc::copy(found.as_mut_ptr(), target, bytes),
            Kind::Atomic if matches!(bytes, 4 | 8) && target.addr() % bytes == 0 => {
                let [kind, first, second] = <[u64; 3]>::read_from_bytes(payload).ok()?;
                let kind = AmoKind::try_read_from_bytes(&[kind as u8]).ok()?;
                // A read and then a write, like a real card's, so that it loses any update that a
                // processor makes in between.
                let mut word = 0u64;
                ipc::copy((&raw mut word).cast(), target, bytes);
                found.copy_from_slice(&word.to_le_bytes()[..bytes]);
                let (before, operation) = (word, Amo::join(kind, [first, second]));
                atomic_of_width((&raw mut word).cast(), operation, bytes);
                if fastrand::u8(..16) == 0 {
                    thread::yield_now();
                }
                if word != before {
                    ipc::copy(target, (&raw const word).cast(), bytes);
                }
            }
            _ => return None,
        }
    }
    ipc::quiet();
    Some(found)
}
