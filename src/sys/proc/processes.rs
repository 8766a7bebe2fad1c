//! Other processes of this machine, as `/proc` shows them.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

/// The kernel's `PF_FORKNOEXEC`.
const HAS_NOT_EXECED: u32 = 0x40;

pub struct Process {
    pub id: u32,
    /// Stays tied to the process even if its id is reused.
    stat: File,
}

impl Process {
    pub fn open(id: u32) -> Option<Self> {
        Some(Self { id, stat: File::open(format!("/proc/{id}/stat")).ok()? })
    }

    pub fn this() -> Option<Self> {
        // Not `getpid`: this `/proc` may number processes for another namespace.
        Self::open(fs::read_link("/proc/self").ok()?.to_str()?.parse().ok()?)
    }

    /// A field of `stat`, counted from the one after the name. Allocates nothing.
    fn field<T: std::str::FromStr>(&self, index: usize) -> std::io::Result<Option<T>> {
        let mut line = [0; 256];
        let len = self.stat.read_at(&mut line, 0)?;
        let after_name = line[..len].rsplit(|&byte| byte == b')').next().unwrap_or_default();
        let fields = str::from_utf8(after_name).unwrap_or_default();
        Ok(fields.split_whitespace().nth(index).and_then(|field| field.parse().ok()))
    }

    /// Also false if the program has closed our descriptor, since nothing is known then.
    pub fn has_ended(&self) -> bool {
        match self.field(0) {
            // A first thread that has ended looks the same, while others run.
            Ok(state) => {
                matches!(state, Some('Z' | 'X')) && !matches!(self.field(17), Ok(Some(2..)))
            }
            Err(error) => error.raw_os_error() == Some(libc::ESRCH),
        }
    }

    pub fn has_execed(&self) -> bool {
        matches!(self.field::<u32>(6), Ok(Some(flags)) if flags & HAS_NOT_EXECED == 0)
    }

    pub fn parent(&self) -> Option<Self> {
        Self::open(self.field(1).ok()??)
    }

    /// A variable as it was when the process started.
    pub fn variable(&self, name: &str) -> Option<String> {
        // Any thread will do, but the first may have ended.
        let read =
            |thread: PathBuf| fs::read(thread.join("environ")).ok().filter(|text| !text.is_empty());
        let all = self.threads()?.into_iter().find_map(read)?;
        let value = all
            .split(|&byte| byte == 0)
            .find_map(|entry| entry.strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
        Some(String::from_utf8_lossy(value).into())
    }

    pub fn executable_name(&self) -> Option<String> {
        let path = fs::read_link(format!("/proc/{}/exe", self.id)).ok()?;
        Some(path.file_name()?.to_string_lossy().into())
    }

    pub fn standard_error(&self) -> Option<PathBuf> {
        fs::read_link(format!("/proc/{}/fd/2", self.id)).ok()
    }

    fn threads(&self) -> Option<Vec<PathBuf>> {
        let entries = fs::read_dir(format!("/proc/{}/task", self.id)).ok()?;
        entries.map(|entry| Some(entry.ok()?.path())).collect()
    }

    /// Whether every thread is waiting for an event.
    pub fn is_idle(&self) -> bool {
        let is_asleep = |thread: &PathBuf| {
            let stat = File::open(thread.join("stat"));
            stat.is_ok_and(|stat| matches!(Self { id: self.id, stat }.field(0), Ok(Some('S'))))
        };
        self.threads().is_some_and(|threads| threads.iter().all(is_asleep))
    }

    /// The ids of its child processes, or `None` if they cannot be read.
    pub fn children(&self) -> Option<Vec<u32>> {
        let lists =
            self.threads()?.into_iter().map(|thread| fs::read_to_string(thread.join("children")));
        let lists: Vec<_> = lists.collect::<Result<_, _>>().ok()?;
        lists.iter().flat_map(|list| list.split_whitespace()).map(|id| id.parse().ok()).collect()
    }
}
