//! Waits, tests and locks on volatile objects. `include/rushmem/volatile.h` explains the macros.

use crate::routine::{Routine, Source};

/// The type and the name of the first parameter, if that is a flag or a lock.
fn flag(routine: &Routine) -> Option<(&str, &str)> {
    let (pointer, name) = routine.parameters.first()?;
    let is_flag = ["ivar", "ivars", "lock"].contains(name) || routine.name.contains("signal_wait");
    (is_flag && routine.name.starts_with("shmem")).then(|| (pointer.trim_end_matches(" *"), *name))
}

/// The routine under `name`, with another declaration of its first parameter.
fn signature(routine: &Routine, name: &str, first: &str) -> String {
    let (pointer, parameter) = &routine.parameters[0];
    routine.signature(name).replacen(&format!("({pointer}{parameter}"), &format!("({first}"), 1)
}

/// A body that passes `first` and the other parameters to `callee`.
fn body(routine: &Routine, callee: &str, first: &str) -> String {
    let others = routine.parameters[1..].iter().map(|(_, name)| format!(", {name}"));
    let verb = if routine.result == "void" { "" } else { "return " };
    format!("{{ {verb}{callee}({first}{}); }}", others.collect::<String>())
}

pub fn prototype(routine: &Routine, prefix: &str) -> String {
    let Some((c_type, name)) = flag(routine) else { return routine.prototype(prefix) };
    with_flag(routine, prefix, c_type, name)
}

/// A definition up to its first statement, in which each parameter has the standard's name and type.
pub fn start_of_definition(routine: &Routine) -> String {
    let Some((c_type, name)) = flag(routine) else { return routine.prototype("") + "\n{" };
    let head = with_flag(routine, "", c_type, "rushmem_flag");
    format!("{head}\n{{ {c_type} *{name} = RUSHMEM_FLAG_ADDRESS({c_type}, rushmem_flag);")
}

fn with_flag(routine: &Routine, prefix: &str, c_type: &str, name: &str) -> String {
    let bits = match c_type.trim_start_matches("unsigned ") {
        "short" => 16,
        "int" | "int32_t" | "uint32_t" => 32,
        _ => 64,
    };
    let first = format!("RUSHMEM_FLAG{bits}({c_type}) {name}");
    signature(routine, &format!("{prefix}{}", routine.name), &first)
}

/// The overloads of the typed routines from one source, for the compilers that have overloads.
pub fn forms(source: Source, prefix: &str) -> String {
    let form = |routine: &Routine| {
        let (c_type, parameter) = flag(routine)?;
        let name = format!("{prefix}{}", routine.name);
        let head = signature(routine, &name, &format!("RUSHMEM_VOLATILE({c_type}, {parameter})"));
        let body = body(routine, &name, &format!("RUSHMEM_PLAIN({c_type}, {parameter})"));
        let form = format!("RUSHMEM_VOLATILE_FORM {head} {body}\n");
        // C++ has generic overloads of this name, which a template would make ambiguous.
        let is_generic_too = name == "shmem_wait_until";
        Some(if is_generic_too { format!("#ifndef __cplusplus\n{form}#endif\n") } else { form })
    };
    let routines = Routine::all().into_iter().filter(|routine| routine.source == source);
    let forms: String = routines.filter_map(|routine| form(&routine)).collect();
    let in_cpp = |line| format!("#ifdef __cplusplus\n{line}\n#endif\n");
    let (open, close) = (in_cpp("extern \"C++\" {"), in_cpp("}"));
    format!("\n#ifdef RUSHMEM_VOLATILE_FORM\n{open}{forms}{close}#endif\n")
}

/// The C++ overload of the generic `name` that forwards to the routine.
pub fn overload(name: &str, routine: &Routine) -> Option<String> {
    let (c_type, parameter) = flag(routine)?;
    let head = signature(routine, name, &format!("volatile {c_type} *{parameter}"));
    let body = body(routine, &routine.name, &format!("const_cast<{c_type} *>({parameter})"));
    Some(format!("inline {head} {body}\n"))
}
