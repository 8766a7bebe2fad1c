//! `oshrun`'s options and host files: what is accepted places every PE, on hosts with plain names.
#![no_main]
#![allow(dead_code, reason = "nothing is launched")]

#[path = "../../src/bin/oshrun/hosts.rs"]
mod hosts;
#[path = "../../src/bin/oshrun/options.rs"]
mod options;

use hosts::Host;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

fn check(hosts: &[Host], n_pes: usize) {
    assert!(hosts.is_empty() || hosts.iter().map(|it| it.slots).sum::<usize>() == n_pes);
    for Host { name, slots } in hosts {
        assert!(*slots > 0 && name.starts_with(|c: char| c.is_ascii_alphanumeric()));
        assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || "._-@".contains(c)));
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(listed) = hosts::parse_file(input) {
        let n_pes = [1, 7, 1000, i32::MAX as usize][input.len() % 4];
        check(&hosts::place(listed, n_pes), n_pes);
    }
    let words = input.split(|&byte| byte == 0).map(|word| OsStr::from_bytes(word).to_owned());
    // These would open whatever file the input names.
    let names_a_file = |word: &OsStr| {
        let word = word.to_string_lossy();
        word.contains("-f") || word.contains("file")
    };
    if !words.clone().any(|word| names_a_file(&word))
        && let Ok(options::Request::Run(options)) = options::parse(words)
    {
        assert!(options.n_pes > 0);
        check(&options.hosts, options.n_pes);
    }
});
