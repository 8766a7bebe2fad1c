//! Sleeping on a descriptor, for a background thread that must react quickly.

use super::checked;
use super::descriptor::Descriptor;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::ptr;
use std::sync::RwLock;
use std::time::Duration;

/// Lets one thread interrupt another's sleep.
pub struct EventFd(RwLock<Option<Descriptor>>);

impl EventFd {
    pub fn new() -> io::Result<Self> {
        // SAFETY: nothing else owns the new descriptor.
        unsafe {
            let fd = checked(libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK))?;
            Ok(Self(RwLock::new(Some(Descriptor::of(&File::from_raw_fd(fd))?))))
        }
    }

    fn with(&self, work: impl FnOnce(&File)) {
        if let Some(file) = self.0.read().iter().find_map(|descriptor| descriptor.as_ref()?.file())
        {
            work(file);
        }
    }

    /// Whether the program has closed the descriptor.
    pub fn is_lost(&self) -> bool {
        self.0
            .read()
            .is_ok_and(|descriptor| descriptor.as_ref().is_some_and(|it| it.file().is_none()))
    }

    pub fn notify(&self) {
        // Fails only if it has sounded very often already.
        self.with(|mut file| drop(file.write(&1u64.to_ne_bytes())));
    }

    /// Returns when the alarm has sounded, `readable` is readable, or the time is up.
    pub fn sleep(&self, readable: Option<RawFd>, timeout: Duration) {
        let mut was_notified = false;
        self.with(|file| {
            let watch = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            let mut watched = [watch(file.as_raw_fd()), watch(readable.unwrap_or(-1))];
            // SAFETY: both pointers are to locals, and the array has two entries.
            unsafe { libc::ppoll(watched.as_mut_ptr(), 2, &super::timespec(timeout), ptr::null()) };
            was_notified = watched[0].revents != 0;
        });
        if was_notified {
            self.with(|mut file| drop(file.read(&mut [0; 8])));
        }
    }

    /// Ends any sleep, and makes later ones return at once.
    pub fn close(&self) {
        self.notify();
        drop(self.0.write().map(|mut file| file.take()));
    }
}
