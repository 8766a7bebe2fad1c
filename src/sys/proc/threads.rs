//! What the kernel says this process's threads are doing.

use rustix::fs::RawDir;
use std::fs::{self, File};
use std::mem::MaybeUninit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    /// Only another thread can wake it, as from a join or a condition variable with no timeout.
    Parked,
    /// Waiting for a descriptor, as the threads of communication libraries do.
    Listening,
    /// Anything else, or not known.
    Busy,
}

pub struct Thread {
    pub id: i32,
    pub name: String,
    pub activity: Activity,
    /// Rises whenever it has run.
    pub switches: u64,
    /// The state's letter in `/proc`, or `None` if the thread has ended.
    pub state: Option<char>,
    /// The blocked signals. Bit 0 is signal 1.
    pub blocked: u64,
}

/// Visits the id of each thread, or of none without `/proc`. Allocates nothing.
pub fn for_each_id(mut visit: impl FnMut(i32)) {
    let Ok(folder) = File::open("/proc/self/task") else { return };
    let mut buffer = [MaybeUninit::uninit(); 512];
    let mut entries = RawDir::new(folder, &mut buffer);
    while let Some(Ok(entry)) = entries.next() {
        if let Some(id) = entry.file_name().to_str().ok().and_then(|name| name.parse().ok()) {
            visit(id);
        }
    }
}

pub fn ids() -> Vec<i32> {
    let mut ids = Vec::new();
    for_each_id(|id| ids.push(id));
    ids
}

pub fn describe(id: i32) -> Thread {
    let read =
        |file| fs::read_to_string(format!("/proc/self/task/{id}/{file}")).unwrap_or_default();
    let status = read("status");
    let field = |name: &str| {
        status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default().trim()
    };
    let count = |name| field(name).parse().unwrap_or(0);
    let has_ended = field("State:").starts_with('Z');
    Thread {
        id,
        name: field("Name:").into(),
        activity: if has_ended { Activity::Parked } else { activity(&read("syscall")) },
        switches: count("voluntary_ctxt_switches:") + count("nonvoluntary_ctxt_switches:"),
        state: field("State:").chars().next(),
        blocked: u64::from_str_radix(field("SigBlk:"), 16).unwrap_or(0),
    }
}

pub fn live() -> Vec<Thread> {
    ids()
        .into_iter()
        .map(describe)
        .filter(|thread| thread.state.is_some_and(|state| state != 'Z'))
        .collect()
}

/// `call` is a system call's number, then its arguments in hexadecimal.
fn activity(call: &str) -> Activity {
    let mut words = call.split_whitespace();
    match words.next().and_then(|number| number.parse().ok()) {
        Some(libc::SYS_futex) if words.nth(3) == Some("0x0") => Activity::Parked,
        Some(libc::SYS_epoll_pwait | libc::SYS_ppoll | libc::SYS_pselect6) => Activity::Listening,
        #[cfg(target_arch = "x86_64")]
        Some(libc::SYS_epoll_wait | libc::SYS_poll | libc::SYS_select) => Activity::Listening,
        _ => Activity::Busy,
    }
}
