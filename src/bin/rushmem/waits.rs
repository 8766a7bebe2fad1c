//! `rushmem waits`: reads a running job's wait table through one of its processes.

use rushmem::internal::boot::job::{FILE_LABEL, Job};
use rushmem::internal::tools::waits::report;
use rushmem::internal::tools::waits::wait_table::WaitTable;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::path::PathBuf;
use std::time::Duration;

/// How long a waiting PE gets to ask the other nodes.
const TIMEOUT: Duration = Duration::from_secs(3);

struct Process {
    parent: u32,
    name: String,
    /// The inode and path of each job's memory that it has open.
    jobs: Vec<(u64, PathBuf)>,
}

fn read_process(pid: u32) -> Option<Process> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    let descriptors = fs::read_dir(format!("/proc/{pid}/fd")).into_iter().flatten().flatten();
    let job_link = format!("/memfd:{} (deleted)", FILE_LABEL.to_string_lossy());
    let is_job =
        |path: &PathBuf| fs::read_link(path).is_ok_and(|target| target == Path::new(&job_link));
    let jobs = descriptors.map(|entry| entry.path()).filter(is_job);
    Some(Process {
        parent: field("PPid:")?.parse().ok()?,
        name: field("Name:")?.replace(char::is_control, "?"),
        jobs: jobs.filter_map(|path| Some((fs::metadata(&path).ok()?.ino(), path))).collect(),
    })
}

/// Reports on the jobs of a process and its descendants, or on every job that we may read.
pub fn describe(root: Option<&OsStr>) -> Result<String, String> {
    let parse = |text: &OsStr| text.to_str()?.trim().parse::<u32>().ok();
    let root =
        root.map(|text| parse(text).ok_or(format!("{text:?} is not a process id"))).transpose()?;
    let pids = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| parse(&entry.file_name()));
    let processes: BTreeMap<_, _> =
        pids.filter_map(|pid| Some((pid, read_process(pid)?))).collect();
    let is_wanted = |pid: u32| {
        let ancestors = std::iter::successors(Some(pid), |pid| Some(processes.get(pid)?.parent));
        root.is_none_or(|root| ancestors.take(processes.len()).any(|ancestor| ancestor == root))
    };
    let mut jobs = BTreeMap::new();
    for (&pid, process) in processes.iter().filter(|(pid, _)| is_wanted(**pid)) {
        // The last process is a PE rather than its launcher.
        jobs.extend(process.jobs.iter().map(|(inode, path)| (inode, (pid, &process.name, path))));
    }
    if jobs.is_empty() {
        return Err(match root {
            Some(pid) => format!(
                "no running job of yours belongs to process {pid}; name its launcher or one of its PEs"
            ),
            None => "no job of yours is running on this host".into(),
        });
    }
    // One that is of another version, or is just starting or ending, must not hide the rest.
    let (mut reports, mut problems) = (BTreeMap::new(), Vec::new());
    // All are opened first. A report can take seconds, and a PE's descriptor changes during init.
    let open = |(pid, name, path)| (pid, name, File::options().read(true).write(true).open(path));
    for (pid, name, file) in jobs.into_values().map(open).collect::<Vec<_>>() {
        let opened = file.and_then(|file| Ok((Job::open(&file)?, file)));
        let (job, file) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                problems.push(format!("cannot read the job of process {pid}: {error}"));
                continue;
            }
        };
        // Nodes that share a machine, as containers do, hold parts of one job.
        reports.entry(job.secret()).or_insert_with(|| {
            let n_pes = job.directory().n_pes();
            format!(
                "{name} (process {pid}), {n_pes} PE{}:\n  {}\n",
                if n_pes == 1 { "" } else { "s" },
                lines(job, &file).join("\n  ")
            )
        });
    }
    if reports.is_empty() {
        return Err(problems.remove(0));
    }
    Ok(reports.into_values().chain(problems.into_iter().map(|problem| problem + "\n")).collect())
}

fn lines(job: Job, file: &File) -> Vec<String> {
    let has_wait_table =
        file.metadata().is_ok_and(|metadata| metadata.len() >= WaitTable::file_end(&job) as u64);
    let Some(wait_table) = has_wait_table.then(|| WaitTable::map(job, file).ok()).flatten() else {
        return vec!["some PEs have yet to call shmem_init".into()];
    };
    let n_pes = job.directory().n_pes();
    let everyone =
        (job.records().len() < n_pes).then(|| wait_table.query_all_nodes(TIMEOUT)).flatten();
    report::lines(&everyone.unwrap_or_else(|| wait_table.statuses()), n_pes)
}
