//! A whole start-up, with the input as all that the launcher replies.
#![no_main]

use rushmem::internal::boot::launcher::{Launcher, pmi::Pmi, store::read_parts};
use std::io::Write;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

libfuzzer_sys::fuzz_target!(|replies: &[u8]| {
    let (mut launcher, ours) = UnixStream::pair().unwrap();
    launcher.write_all(replies).unwrap();
    launcher.shutdown(Shutdown::Write).unwrap();
    // Nobody reads the requests, so a full socket must fail them.
    ours.set_nonblocking(true).unwrap();
    let greeted = Pmi::introduce(OwnedFd::from(ours).into(), 0);
    let Ok(mut pmi) = greeted.and_then(Pmi::start) else { return };
    let (rank, size) = pmi.place();
    assert!(rank < size);
    let published = pmi.put("key", "00").and_then(|()| pmi.fence());
    match published.and_then(|()| read_parts(&mut pmi, 0)) {
        Ok(bytes) => assert!(2 * bytes.len() < replies.len()),
        Err(message) => assert!(!message.contains('\n'), "{message}"),
    }
    pmi.disconnect();
});
