//! What Slurm's variables say of the allocation that this process is in.

use std::env;

pub fn number(name: &str) -> Option<usize> {
    env::var(name).ok()?.trim().parse().ok()
}

/// Whether this process is one of a step's several tasks, and so has only a part of the allocation.
fn is_one_of_several() -> bool {
    number("SLURM_STEP_NUM_TASKS").is_some_and(|tasks| tasks > 1)
}

/// The nodes that this process may use.
pub fn nodes() -> Option<usize> {
    number("SLURM_JOB_ID")?;
    if is_one_of_several() { Some(1) } else { number("SLURM_JOB_NUM_NODES") }
}

/// The tasks that the allocation was made for.
pub fn slots() -> Option<usize> {
    number("SLURM_JOB_ID").filter(|_| !is_one_of_several())?;
    number("SLURM_NTASKS").or_else(|| Some(by_node("SLURM_TASKS_PER_NODE")?.iter().sum()))
}

/// A variable that has a count for each node.
pub fn by_node(name: &str) -> Option<Vec<usize>> {
    parse_counts(&env::var(name).ok()?)
}

fn parse_counts(text: &str) -> Option<Vec<usize>> {
    let mut counts = Vec::new();
    for run in text.trim().split(',') {
        let (count, nodes) = run.trim_end_matches(')').split_once("(x").unwrap_or((run, "1"));
        counts.extend(vec![count.parse::<usize>().ok()?; nodes.parse::<u16>().ok()?.into()]);
    }
    Some(counts)
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_are_run_length_coded() {
        assert_eq!(super::parse_counts("2(x3),1"), Some(vec![2, 2, 2, 1]));
        assert_eq!(super::parse_counts("2(x"), None);
    }
}
