//! The part of the job's memory where a node's PEs say what they wait for. It is sparse, so a job
//! that never waits long never touches it.

use super::Status;
use crate::boot::job::Job;
use crate::collective::node::sync_pool::SyncPool;
use crate::sys::memory::Mapping;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, fence};
use std::time::{Duration, Instant};
use std::{io, slice, thread};

/// JSON with one writer at a time, whose version is odd while it writes.
#[repr(C)]
struct SeqlockJson<const BYTES: usize> {
    version: AtomicUsize,
    len: AtomicUsize,
    text: [AtomicU8; BYTES],
}

impl<const BYTES: usize> SeqlockJson<BYTES> {
    /// Returns whether it fitted.
    fn write(&self, value: &impl Serialize) -> bool {
        let Some(text) = serde_json::to_vec(value).ok().filter(|text| text.len() <= BYTES) else {
            return false;
        };
        self.version.fetch_add(1, Relaxed);
        fence(Release);
        self.len.store(text.len(), Relaxed);
        self.text.iter().zip(text).for_each(|(cell, byte)| cell.store(byte, Relaxed));
        self.version.fetch_add(1, Release);
        true
    }

    /// `None` if it is blank, or its writer has stopped half-way.
    fn read<T: DeserializeOwned>(&self) -> Option<T> {
        for _ in 0..20 {
            let version = self.version.load(Acquire);
            let cells = self.text.iter().take(self.len.load(Relaxed));
            let text: Vec<_> = cells.map(|cell| cell.load(Relaxed)).collect();
            fence(Acquire);
            if version.is_multiple_of(2) && self.version.load(Relaxed) == version {
                return serde_json::from_slice(&text).ok();
            }
            thread::sleep(Duration::from_micros(200));
        }
        None
    }
}

/// Only a PE can reach other nodes, so `rushmem waits` asks here and a waiting PE answers.
#[repr(C)]
struct RemoteQuery {
    is_asked: AtomicBool,
    is_being_answered: AtomicBool,
    answer: SeqlockJson<{ 4 << 20 }>,
}

type StatusJson = SeqlockJson<8176>;

pub struct WaitTable {
    job: Job,
    memory: Mapping,
}

impl WaitTable {
    fn len(job: &Job) -> usize {
        size_of::<RemoteQuery>() + job.records().len() * size_of::<StatusJson>()
    }

    /// Where the wait table ends in the job's file.
    pub fn file_end(job: &Job) -> usize {
        Self::file_start(job) + Self::len(job)
    }

    fn file_start(job: &Job) -> usize {
        SyncPool::file_end(job).next_multiple_of(1 << 16)
    }

    /// The file must have grown to `file_end` before the wait table is used.
    pub fn map(job: Job, file: &File) -> io::Result<Self> {
        let memory = Mapping::of_sparse_file(file, Self::file_start(&job), Self::len(&job))?;
        Ok(Self { job, memory })
    }

    fn parts(&self) -> (&RemoteQuery, &[StatusJson]) {
        let start = self.memory.start() as *const RemoteQuery;
        // SAFETY: the mapping covers both. They hold only atomics, and start as zeros.
        unsafe { (&*start, slice::from_raw_parts(start.add(1).cast(), self.job.records().len())) }
    }

    /// Leaves out what does not fit.
    pub(super) fn post(&self, local_rank: usize, mut status: Status) {
        while !self.parts().1[local_rank].write(&status) {
            if status.reorderings.pop().is_none() && status.locks.pop().is_none() {
                status.waits.pop();
            }
        }
    }

    /// Those of this node's PEs.
    pub fn statuses(&self) -> Vec<Status> {
        let entries = self.parts().1.iter().zip(self.job.records());
        let blank = |pe| Status { pe, ..Status::default() };
        entries.map(|(json, record)| json.read().unwrap_or_else(|| blank(record.pe()))).collect()
    }

    /// Those of the whole job, if a PE of this node waits and so can ask for them.
    pub fn query_all_nodes(&self, timeout: Duration) -> Option<Vec<Status>> {
        let (query, started) = (self.parts().0, Instant::now());
        let version = query.answer.version.load(Acquire);
        query.is_asked.store(true, Relaxed);
        while query.answer.version.load(Acquire) < version + 2 {
            if started.elapsed() >= timeout {
                return None;
            }
            thread::sleep(Duration::from_millis(20));
        }
        query.answer.read()
    }

    pub(super) fn answer_if_asked(&self, gather: fn() -> Vec<Status>) {
        let query = self.parts().0;
        if query.is_asked.load(Relaxed) && !query.is_being_answered.swap(true, Acquire) {
            query.is_asked.store(false, Relaxed);
            query.answer.write(&gather());
            query.is_being_answered.store(false, Release);
        }
    }
}
