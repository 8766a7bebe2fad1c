//! Sleeping on a descriptor, in a way that another thread can interrupt.

use super::descriptor::Descriptor;
use rustix::event::{EventfdFlags, PollFd, PollFlags, eventfd, poll};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{BorrowedFd, RawFd};
use std::sync::RwLock;
use std::time::Duration;

/// The descriptor is `None` once closed.
pub struct EventFd(RwLock<Option<Descriptor>>);

impl EventFd {
    pub fn new() -> io::Result<Self> {
        let file = File::from(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?);
        Ok(Self(RwLock::new(Some(Descriptor::of(&file)?))))
    }

    fn with_file<T>(&self, work: impl FnOnce(&File) -> T) -> Option<T> {
        self.0.read().ok()?.as_ref()?.file().map(work)
    }

    /// Whether the program has closed the descriptor.
    pub fn is_lost(&self) -> bool {
        self.0.read().is_ok_and(|open| open.as_ref().is_some_and(|own| own.file().is_none()))
    }

    /// Ends the present sleep, or else the next one.
    pub fn notify(&self) {
        // This fails only if the count is full, in which case the sleeper wakes anyway.
        self.with_file(|mut file| file.write(&1u64.to_ne_bytes()));
    }

    /// Returns after a `notify`, when `readable` is readable, or when the time is up.
    pub fn sleep(&self, readable: Option<RawFd>, timeout: Duration) {
        // SAFETY: the caller keeps it open during the call, and `poll` only reports one that is
        // not.
        let readable = readable.map(|number| unsafe { BorrowedFd::borrow_raw(number) });
        let was_notified = self.with_file(|file| {
            let own = PollFd::new(file, PollFlags::IN);
            let other = readable.map(|other| PollFd::from_borrowed_fd(other, PollFlags::IN));
            let mut watched = [own.clone(), other.unwrap_or(own)];
            // An interrupted sleep is only a short one.
            let _ = poll(&mut watched, timeout.try_into().ok().as_ref());
            !watched[0].revents().is_empty()
        });
        // The program may have closed the descriptor during the sleep, so it is looked up again.
        if was_notified == Some(true) {
            self.with_file(|mut file| file.read(&mut [0; 8]));
        }
    }

    /// Ends any sleep, and makes later ones return at once.
    pub fn close(&self) {
        self.notify();
        drop(self.0.write().map(|mut open| open.take()));
    }
}
