//! The longest calls in the Trace Event format, with a process for each PE.

use super::load::Profile;
use rushmem::internal::tools::profiler::format::Event;
use serde_json::json;
use std::cmp::Reverse;
use std::io::{self, Write};

/// Keeps the file near 50 MB at most.
const MOST_EVENTS: usize = 300_000;

pub fn write(file: &mut dyn Write, profile: &Profile) -> io::Result<()> {
    let mut separator = r#"{"displayTimeUnit":"ns","traceEvents":["#;
    let mut emit = |event: serde_json::Value| {
        writeln!(file, "{}{event}", std::mem::replace(&mut separator, ","))
    };
    let microseconds = |nanoseconds: u64| nanoseconds as f64 / 1e3;
    for pe in &profile.pes {
        // Viewers take id 0 for the kernel's idle task, and expect each thread's to be unique.
        let pid = pe.pe + 1;
        emit(
            json!({"ph": "M", "name": "process_name", "pid": pid, "args": {"name": format!("PE {}", pe.pe)}}),
        )?;
        let mut events = pe.events.clone();
        events.sort_by_key(|event| Reverse(event.3));
        events.truncate((MOST_EVENTS / profile.pes.len()).max(1));
        events.sort_by_key(|event| event.2);
        for Event(site, thread, start, duration) in events {
            let site = &pe.sites[site as usize];
            emit(json!({
                "ph": "X", "name": site.routine, "cat": site.category,
                "pid": pid, "tid": pid + thread as usize * profile.n_pes,
                "ts": microseconds(start), "dur": microseconds(duration), "args": {"at": site.place},
            }))?;
        }
    }
    writeln!(file, "]}}")
}
