//! The launcher for one node. It needs no daemon: PEs find each other through memory it hands them.

mod binding;
mod options;
mod supervisor;

use options::Request;
use std::process::ExitCode;

fn main() -> ExitCode {
    match options::parse(std::env::args_os().skip(1)) {
        Ok(Request::Run(options)) => ExitCode::from(supervisor::run(&options)),
        Ok(Request::Print(text)) => {
            print!("{text}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("oshrun: {problem}");
            ExitCode::from(2)
        }
    }
}
