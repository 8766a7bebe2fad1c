//! The C program's standard streams.

use std::ffi::{c_int, c_void};
use std::io::Write;
use std::time::{Duration, Instant};
use std::{fmt, io, ptr, thread};

unsafe extern "C" {
    static stdout: *mut libc::FILE;
    fn __fbufsize(stream: *mut libc::FILE) -> libc::size_t;
    fn __fpending(stream: *mut libc::FILE) -> libc::size_t;
    fn fflush_unlocked(stream: *mut libc::FILE) -> c_int;
    fn ftrylockfile(stream: *mut libc::FILE) -> c_int;
    fn funlockfile(stream: *mut libc::FILE);
    // No header has these, but they are part of glibc's ABI.
    fn _IO_list_lock();
    fn _IO_list_unlock();
    fn _IO_iter_begin() -> *mut c_void;
    fn _IO_iter_end() -> *mut c_void;
    fn _IO_iter_next(place: *mut c_void) -> *mut c_void;
    fn _IO_iter_file(place: *mut c_void) -> *mut libc::FILE;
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

/// Writes what every C stream has buffered. `fflush(NULL)` would stop for ever at a stream that
/// another thread is blocked reading.
pub fn flush_all() {
    let deadline = Instant::now() + Duration::from_millis(300);
    // SAFETY: glibc keeps the streams on its list open while the list is locked. A stream whose
    // lock never comes is flushed without it, as `exit` does.
    unsafe {
        _IO_list_lock();
        let mut place = _IO_iter_begin();
        while place != _IO_iter_end() {
            let stream = _IO_iter_file(place);
            while __fpending(stream) != 0 {
                let is_locked = ftrylockfile(stream) == 0;
                if is_locked || Instant::now() > deadline {
                    fflush_unlocked(stream);
                    if is_locked {
                        funlockfile(stream);
                    }
                    break;
                }
                thread::sleep(Duration::from_micros(100));
            }
            place = _IO_iter_next(place);
        }
        _IO_list_unlock();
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
