//! Another launcher's store of keys and values, as an exchange.

use super::exchange::Exchange;
use super::node_join::hex;
use super::{Launcher, with_launcher};
use std::fs::File;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Values are hexadecimal, in parts that fit PMI's limit. A part that has a successor ends in `+`.
pub struct LauncherStore;

static PUBLICATIONS: AtomicUsize = AtomicUsize::new(0);

const PART_BYTES: usize = 400;

fn key(pe: usize, part: usize) -> String {
    format!("rushmem-{}-{pe}-{part}", PUBLICATIONS.load(Relaxed))
}

impl Exchange for LauncherStore {
    fn publish(&mut self, bytes: &[u8]) -> Result<(), String> {
        PUBLICATIONS.fetch_add(1, Relaxed);
        with_launcher(|launcher| {
            for (index, part) in bytes.chunks(PART_BYTES).enumerate() {
                let more = if (index + 1) * PART_BYTES < bytes.len() { "+" } else { "" };
                launcher.put(&key(launcher.place().0, index), &(hex(part) + more))?;
            }
            launcher.fence()
        })
    }

    fn read(&mut self, pe: usize) -> Result<Vec<u8>, String> {
        with_launcher(|launcher| read_parts(launcher, pe))
    }

    fn keepalive_files(&mut self) -> Vec<File> {
        with_launcher(|launcher| Ok(launcher.keepalive_files())).unwrap_or_default()
    }
}

pub fn read_parts(launcher: &mut dyn Launcher, pe: usize) -> Result<Vec<u8>, String> {
    let mut text = String::new();
    for index in 0.. {
        text += &launcher.get(pe, &key(pe, index))?;
        if !text.ends_with('+') {
            break;
        }
        text.pop();
    }
    let byte = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    let bytes: Option<_> = (0..text.len()).step_by(2).map(byte).collect();
    bytes.ok_or(format!("the launcher returned {text:?}"))
}
