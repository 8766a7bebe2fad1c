//! Sends the PEs' streams to files, and puts a prefix before their lines.

use crate::hosts;
use crate::options::Streams;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

const NAMES: [&str; 2] = ["stdout", "stderr"];
/// A longer line is passed on in parts.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Replaces `%r` and the like in a pattern, as Hydra does.
fn fill_in(pattern: &str, pe: usize) -> String {
    let mut characters = pattern.chars();
    let mut text = String::new();
    while let Some(character) = characters.next() {
        text += &match (character == '%').then(|| characters.next()).flatten() {
            Some('r') => pe.to_string(),
            Some('h') => hosts::own_name(),
            Some('g' | 'p') => "0".into(),
            Some('t') => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().to_string(),
            Some('%') | None => character.into(),
            Some(other) => format!("%{other}"),
        };
    }
    text
}

fn open(path: &Path, is_emptied: bool) -> Result<File, String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    // Several PEs may share the file.
    let file = folder.and_then(|()| File::options().append(true).create(true).open(path));
    let file = file.map_err(|error| format!("cannot write {path:?}: {error}"))?;
    if is_emptied {
        // A device or a pipe has nothing to empty.
        let _ = file.set_len(0);
    }
    Ok(file)
}

impl Streams {
    pub fn has_prefix(&self) -> bool {
        self.has_tag || self.has_time || self.line_pattern.is_some()
    }

    /// Empties the files that PEs share, before any starts.
    pub fn prepare(&self) -> Result<(), String> {
        let mut shared =
            self.file_patterns.iter().flatten().filter(|pattern| !pattern.contains("%r"));
        shared.try_for_each(|pattern| open(fill_in(pattern, 0).as_ref(), true).map(drop))
    }

    fn file(&self, stream: usize, pe: usize, n_pes: usize) -> Result<Option<OwnedFd>, String> {
        let (path, is_own): (PathBuf, _) = match (&self.file_patterns[stream], &self.folder) {
            (Some(pattern), _) => (fill_in(pattern, pe).into(), pattern.contains("%r")),
            // Open MPI 4's layout.
            (None, Some(folder)) => {
                let width = n_pes.to_string().len();
                (folder.join(format!("1/rank.{pe:0width$}/{}", NAMES[stream])), true)
            }
            (None, None) => return Ok(None),
        };
        Ok(Some(open(&path, is_own)?.into()))
    }

    /// Sets a PE's streams. With `relays`, it adds to them the threads that write the prefixes.
    pub fn connect(
        &self,
        command: &mut Command,
        (pe, n_pes): (usize, usize),
        mut relays: Option<&mut Vec<JoinHandle<()>>>,
    ) -> Result<(), String> {
        let failed = |error| format!("cannot pass on PE {pe}'s output: {error}");
        let mut target = |stream| match (self.file(stream, pe, n_pes)?, relays.as_deref_mut()) {
            (None, Some(relays)) if self.has_prefix() => {
                let (reader, writer) = io::pipe().map_err(failed)?;
                relays.push(self.relay(reader, stream, pe).map_err(failed)?);
                Ok::<_, String>(Some(writer.into()))
            }
            (file, _) => Ok(file),
        };
        let output = target(0)?;
        let errors = if self.is_merged {
            let copy = output.as_ref().map(OwnedFd::try_clone);
            Some(
                copy.unwrap_or_else(|| io::stdout().as_fd().try_clone_to_owned())
                    .map_err(failed)?,
            )
        } else {
            target(1)?
        };
        command.stdout(output.map_or_else(Stdio::inherit, Stdio::from));
        command.stderr(errors.map_or_else(Stdio::inherit, Stdio::from));
        if self.reader != Some(pe) {
            command.stdin(Stdio::null());
        }
        Ok(())
    }

    fn relay(&self, from: io::PipeReader, stream: usize, pe: usize) -> io::Result<JoinHandle<()>> {
        let pattern = self.line_pattern.clone().unwrap_or_default();
        let (has_tag, has_time) = (self.has_tag, self.has_time);
        let prefix = move || {
            let time = if has_time {
                rushmem::internal::sys::children::local_time()
            } else {
                String::new()
            };
            let tag = if has_tag { format!("[1,{pe}]") } else { String::new() };
            let name =
                if has_tag || has_time { format!("<{}>:", NAMES[stream]) } else { "".into() };
            [time, tag, name, fill_in(&pattern, pe)].concat()
        };
        // A failed write closes the pipe, so the PE sees what it would have seen with no relay.
        thread::Builder::new().stack_size(128 << 10).spawn(move || {
            let _ = match stream {
                0 => copy_lines(from, io::stdout(), prefix),
                _ => copy_lines(from, io::stderr(), prefix),
            };
        })
    }
}

fn copy_lines(from: impl Read, mut to: impl Write, prefix: impl Fn() -> String) -> io::Result<()> {
    let (mut from, mut line) = (BufReader::new(from), Vec::new());
    while from.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? > 0 {
        let text = line.strip_suffix(b"\n").unwrap_or(&line);
        to.write_all(&[prefix().as_bytes(), text, b"\n"].concat())?;
        line.clear();
    }
    Ok(())
}
