//! The inline definitions of the shortest routines. Their bodies are in `inline_paths.h`.

use crate::routine::{Routine, Source};
use crate::volatile;
use rushmem::internal::abi::CHAPTERS;

/// The macro and its first arguments, for a member of the family whose first name has `operation`.
fn path(operation: &str, routine: &Routine) -> Option<String> {
    let element = routine.element;
    let size = match element.name.strip_prefix("bits").unwrap_or(element.name).parse::<usize>() {
        Ok(bits) => (bits / 8).to_string(),
        Err(_) if element.c_type == "void" => "1".into(),
        Err(_) => format!("sizeof({})", element.c_type),
    };
    let typed = |name: &str| format!("{name}({}", element.c_type);
    let update = |name: &str, operation: &str| match operation {
        "inc" => Some(typed(name) + ", __atomic_fetch_add, 1"),
        "add" | "and" | "or" | "xor" => {
            Some(format!("{}, __atomic_fetch_{operation}, value", typed(name)))
        }
        _ => None,
    };
    Some(match operation {
        // No one access moves it.
        _ if element.name == "longdouble" => return None,
        "fence" => "ORDER(__atomic_thread_fence(__ATOMIC_RELEASE)".into(),
        "quiet" => "ORDER(rushmem_full_fence()".into(),
        "_put" | "_put_nbi" => format!("PUT({size}"),
        "_get" | "_get_nbi" => format!("GET({size}"),
        "my_pe" => "QUERY(1, my_pe_plus_1, 1".into(),
        "n_pes" => "QUERY(1, world_size, 0".into(),
        "team_my_pe" => "QUERY(team == SHMEM_TEAM_WORLD, my_pe_plus_1, 1".into(),
        "team_n_pes" => "QUERY(team == SHMEM_TEAM_WORLD, world_size, 0".into(),
        "pe_accessible" => "ACCESSIBLE(1".into(),
        "addr_accessible" => "ACCESSIBLE(rushmem_is_symmetric(addr, 1)".into(),
        "ptr" => "PTR(".into(),
        "signal_fetch" => "SIGNAL_FETCH(".into(),
        "signal_wait_until" => "SIGNAL_WAIT(".into(),
        // Its name is also that of a generic macro.
        _ if routine.name == "shmem_wait_until" => return None,
        "_test" => typed("TEST"),
        "_wait_until" => typed("WAIT"),
        "_p" => typed("P"),
        "_g" => typed("G"),
        "_atomic_fetch" => typed("FETCH"),
        "_atomic_set" => typed("SET"),
        "_atomic_swap" => typed("SWAP"),
        "_atomic_compare_swap" => typed("COMPARE_SWAP"),
        _ => match operation.strip_prefix("_atomic_fetch_") {
            Some(operation) => update("FETCH_UPDATE", operation)?,
            None => update("UPDATE", operation.strip_prefix("_atomic_")?)?,
        },
    })
}

/// The standard's routines on the default context.
pub fn definitions() -> String {
    let mut text = String::from("#pragma GCC system_header\n\n#include \"inline_paths.h\"\n\n");
    for family in CHAPTERS.iter().flat_map(|(_, families)| *families) {
        let operation = [family.names[0].before, family.names[0].after].concat();
        let is_wanted =
            |routine: &Routine| routine.source == Source::Standard && !routine.takes_context;
        for routine in Routine::of(family).into_iter().filter(is_wanted) {
            let Some(path) = path(&operation, &routine) else { continue };
            let arguments: Vec<_> = routine.parameters.iter().map(|(_, name)| *name).collect();
            let types: Vec<_> = routine.parameters.iter().map(|(c_type, _)| &c_type[..]).collect();
            let comma = if path.ends_with('(') { "" } else { ", " };
            text += &format!(
                "RUSHMEM_ROUTINE {} RUSHMEM_{path}{comma}RUSHMEM_CALL({}, {}, ({}))({})) }}\n",
                volatile::start_of_definition(&routine),
                routine.result,
                routine.name,
                if types.is_empty() { "void".into() } else { types.join(", ") },
                arguments.join(", ")
            );
        }
    }
    text
}
