//! Reads a profile's folder, whatever state its job left it in.

use rushmem::internal::boot::job::MAX_JOB_PES;
use rushmem::internal::tools::profiler::format::{self, PeProfile};
use rushmem::internal::tools::waits::report::list_pes;
use serde::Deserialize;
use std::fs;
use std::path::Path;

pub struct Profile {
    /// In order, and at least one. Some may be missing.
    pub pes: Vec<PeProfile>,
    pub n_pes: usize,
    /// Sentences on what is incomplete.
    pub warnings: Vec<String>,
}

impl Profile {
    pub fn elapsed(&self) -> u64 {
        self.pes.iter().map(|file| file.elapsed).max().unwrap_or(0).max(1)
    }
}

fn read(path: &Path, pe: usize) -> Result<PeProfile, String> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: u32,
    }
    let text = fs::read(path).map_err(|error| error.to_string())?;
    let text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&text);
    let damaged = |error| format!("it is damaged ({error})");
    let version = serde_json::from_slice::<Versioned>(text).map_err(damaged)?.format_version;
    if version != format::VERSION {
        return Err(format!(
            "it has format version {version}, and this rushmem reads {}; use a newer one",
            format::VERSION
        ));
    }
    let file: PeProfile = serde_json::from_slice(text).map_err(damaged)?;
    let is_sound = file.pe == pe
        && pe < file.n_pes
        && file.n_pes <= MAX_JOB_PES
        && file.bin_width != 0
        && file.sizes.len() <= 64
        && file.peers.iter().all(|peer| peer.pe < file.n_pes)
        && file
            .events
            .iter()
            .chain(&file.open_calls)
            .all(|event| (event.0 as usize) < file.sites.len());
    if is_sound {
        Ok(file)
    } else {
        Err("it is damaged (its numbers contradict each other)".into())
    }
}

pub fn load(folder: &Path) -> Result<Profile, String> {
    let advice = "record one with `oshrun --profile DIR`, and pass that folder";
    let entries = fs::read_dir(folder)
        .map_err(|error| format!("cannot read a profile in {folder:?}: {error}; {advice}"))?;
    let numbered = |entry: fs::DirEntry| {
        Some((format::pe_of_file(entry.file_name().to_str()?)?, entry.path()))
    };
    let mut files: Vec<_> = entries.flatten().filter_map(numbered).collect();
    files.sort();
    files.dedup_by_key(|file| file.0);
    let (mut pes, mut problems) = (Vec::new(), Vec::new());
    for (pe, path) in files {
        match read(&path, pe) {
            Ok(profile) => pes.push(profile),
            Err(problem) => problems.push(format!("cannot use {}: {problem}", path.display())),
        }
    }
    // A folder that has been used before may still hold the files of a larger job.
    let Some((run, n_pes)) =
        pes.iter().max_by_key(|file| file.started).map(|file| (file.run.clone(), file.n_pes))
    else {
        return Err(problems
            .into_iter()
            .next()
            .unwrap_or(format!("{folder:?} holds no profile; {advice}")));
    };
    pes.retain(|file| file.run == run && file.n_pes == n_pes);

    let mut warnings: Vec<_> =
        problems.iter().take(3).map(|problem| format!("Warning: {problem}.")).collect();
    let missing: Vec<_> =
        (0..n_pes).filter(|pe| pes.binary_search_by_key(pe, |file| file.pe).is_err()).collect();
    if !missing.is_empty() {
        warnings.push(format!(
            "Nothing from {}. If the nodes do not share the folder, copy their files into one.",
            list_pes(&missing)
        ));
    }
    let unfinished: Vec<_> = pes.iter().filter(|file| !file.finished).map(|file| file.pe).collect();
    if !unfinished.is_empty() {
        warnings.push(format!(
            "{} had not finalized: the job died, or is still running.",
            list_pes(&unfinished)
        ));
    }
    Ok(Profile { pes, n_pes, warnings })
}
