//! The C program's standard streams.

use std::fmt;
use std::io::Write;
use std::time::Duration;
use std::{io, ptr, thread};

unsafe extern "C" {
    static stdout: *mut libc::FILE;
    fn __fbufsize(stream: *mut libc::FILE) -> libc::size_t;
}

/// Writes one line to standard error in one piece, so that PEs' lines do not mix.
pub fn error_line(line: fmt::Arguments) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints through C's `stdout`, to stay in order with the program's own output.
pub fn print(text: &str) {
    // SAFETY: `text` is valid for its length, and `stdout` is libc's own stream.
    unsafe { libc::fwrite(text.as_ptr().cast(), 1, text.len(), stdout) };
}

/// PEs share one output file, where full buffering would cut their lines into each other.
/// A program that chose no buffer, or a big one, keeps its choice.
pub fn buffer_stdout_by_line() {
    // SAFETY: `stdout` is libc's own stream; glibc lets its mode change after first use.
    unsafe {
        let size = __fbufsize(stdout);
        if size != 1 && size <= libc::BUFSIZ as usize {
            libc::setvbuf(stdout, ptr::null_mut(), libc::_IOLBF, 0);
        }
    }
}

/// Flushes every C stream. Gives up on the others if, after `stdout`, one stays locked, as it does
/// while a thread is blocked reading it.
pub fn flush_all() {
    // SAFETY: `stdout` is libc's own stream, and `fflush` locks it.
    unsafe { libc::fflush(stdout) };
    // SAFETY: null means every open stream.
    let flush = || unsafe { libc::fflush(ptr::null_mut()) };
    let (done, is_done) = std::sync::mpsc::sync_channel(1);
    match thread::Builder::new().spawn(move || done.send(flush())) {
        Ok(_) => drop(is_done.recv_timeout(Duration::from_millis(300))),
        Err(_) => drop(flush()),
    }
}

/// What `print` writes to the C stream that it is given.
pub fn capture(print: impl FnOnce(*mut libc::FILE)) -> String {
    let (mut start, mut len) = (ptr::null_mut(), 0);
    // SAFETY: closing the stream leaves a string from `malloc` in `start`, which is ours to free.
    unsafe {
        let stream = libc::open_memstream(&mut start, &mut len);
        assert!(!stream.is_null(), "out of memory");
        print(stream);
        libc::fclose(stream);
        let text = std::ffi::CStr::from_ptr(start).to_string_lossy().into_owned();
        libc::free(start.cast());
        text
    }
}
