//! `oshrun`'s options and host files: what is accepted places every PE, on hosts with plain names.
#![no_main]
#![allow(dead_code, unused_imports, reason = "nothing is launched")]

#[path = "../../src/bin/oshrun/binding.rs"]
mod binding;
#[path = "../../src/bin/oshrun/hosts.rs"]
mod hosts;
#[path = "../../src/bin/oshrun/options/mod.rs"]
mod options;
#[path = "../../src/bin/oshrun/placement.rs"]
mod placement;
#[path = "../../src/bin/oshrun/slurm.rs"]
mod slurm;
#[path = "../../src/bin/oshrun/topology.rs"]
mod topology;

use hosts::Host;
use options::{Options, Request};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

fn check(listed: Vec<Host>, n_pes: usize, options: &Options) {
    let Ok(runs) = placement::place(listed, Some(n_pes), options) else { return };
    assert_eq!(runs.iter().map(|run| run.slots).sum::<usize>(), n_pes);
    for Host { name, slots, max_slots } in runs {
        assert!(slots > 0 && max_slots.is_none_or(|most| slots <= most));
        assert!(name.starts_with(|c: char| c.is_ascii_alphanumeric()));
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || "._-@".contains(c)));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let n_pes = [1, 7, 100, 1000][input.len() % 4];
    if let Ok(listed) = hosts::parse_file(input) {
        check(listed, n_pes, &Options::default());
    }
    let words = input.split(|&byte| byte == 0).map(|word| OsStr::from_bytes(word).to_owned());
    if let Ok(Request::Run(options)) = options::parse(&words.collect::<Vec<_>>()) {
        check(hosts::parse_list("a:3,b max_slots=2").unwrap(), n_pes, &options);
        if let Ok(plan) = options.binding.plan(n_pes, topology::Processors::allowed()) {
            assert!(plan.len() == n_pes && plan.iter().all(|cpus| !cpus.is_empty()));
        }
    }
});
