//! The launcher. On one node it needs no daemon: PEs find each other through memory it hands them.
//! A job on other hosts goes to a launcher that can reach them.

mod binding;
mod handover;
mod hosts;
mod launchers;
mod options;
mod supervisor;

use options::{Options, Request};
use rushmem::boot::job::MAX_PES;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = options::parse(std::env::args_os().skip(1)).and_then(|request| match request {
        Request::Run(options) => run(&options),
        Request::Print(text) => {
            print!("{text}");
            Ok(0)
        }
    });
    ExitCode::from(outcome.unwrap_or_else(|problem| {
        eprintln!("oshrun: {problem}");
        2
    }))
}

fn run(options: &Options) -> Result<u8, String> {
    let is_local = match &options.hosts[..] {
        [] => launchers::allocated_nodes().is_none_or(|nodes| nodes < 2),
        hosts => hosts.iter().all(|host| hosts::is_this_machine(&host.name)),
    };
    if !is_local {
        return Err(handover::exec(options));
    }
    if options.n_pes > MAX_PES {
        return Err(format!(
            "{} PEs are more than the {MAX_PES} that one node may have; name more hosts with -H",
            options.n_pes
        ));
    }
    options.mention_ignored_mca();
    Ok(supervisor::run(options))
}
