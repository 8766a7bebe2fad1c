//! The routines without a type in their names: C11 macros and C++ overloads.

use crate::routine::Routine;
use crate::volatile;

/// Each generic name with its routines, one for each distinct type and use of a context.
fn by_generic_name(routines: &[Routine]) -> Vec<(&str, Vec<&Routine>)> {
    let mut generics: Vec<(&str, Vec<&Routine>)> = Vec::new();
    for routine in routines {
        let Some(name) = routine.generic.as_deref() else { continue };
        if generics.iter().all(|(known, _)| *known != name) {
            generics.push((name, Vec::new()));
        }
        let members = &mut generics.iter_mut().find(|(known, _)| *known == name).unwrap().1;
        let key = |routine: &Routine| (routine.takes_context, routine.element.basic_type);
        if members.iter().all(|member| key(member) != key(routine)) {
            members.push(routine);
        }
    }
    generics
}

/// Macros pick their argument out of `__VA_ARGS__` instead of naming each, because a compound
/// literal's commas would split it.
pub const C11_PRELUDE: &str = r"#define RUSHMEM_ARG0(a, ...) a
#define RUSHMEM_ARG1(a, b, ...) b
#define RUSHMEM_ARG2(a, b, c, ...) c

/* Both arms of a selection must compile, so each is given a value of a harmless type when the
 * other is the one in use. Calling that is an error: the argument's type is not supported. */
struct rushmem_unsupported_type;
#define RUSHMEM_UNSUPPORTED ((struct rushmem_unsupported_type *)0)
#define RUSHMEM_IF_CTX(with, without, ...) \
  _Generic(RUSHMEM_ARG0(__VA_ARGS__, 0), shmem_ctx_t: with, default: without)(__VA_ARGS__)

/* One argument is a team; four are the deprecated active set. */
#define RUSHMEM_ARG4(a, b, c, d, e, ...) e
#define shmem_sync(...) \
  RUSHMEM_ARG4(__VA_ARGS__, shmem_sync, shmem_sync, shmem_sync, shmem_team_sync, 0)(__VA_ARGS__)
";

fn selection(members: &[&Routine], takes_context: bool) -> String {
    let members: Vec<_> =
        members.iter().filter(|routine| routine.takes_context == takes_context).collect();
    let Some(selector) = members[0].selector else { return members[0].name.clone() };
    let position = selector + usize::from(takes_context);
    let mut text = format!("_Generic(RUSHMEM_ARG{position}(__VA_ARGS__, 0)");
    for Routine { name, element, parameters, .. } in members {
        let c_type = element.basic_type;
        let reads_only = parameters[position].0.starts_with("const");
        let qualifiers = ["", "volatile "].into_iter().chain(reads_only.then_some("const "));
        text += ", \\\n     ";
        text += &qualifiers
            .map(|qualifier| format!(" {qualifier}{c_type} *: {name}"))
            .collect::<Vec<_>>()
            .join(",");
    }
    text + ", \\\n      default: RUSHMEM_UNSUPPORTED)"
}

pub fn c11(routines: &[Routine]) -> String {
    let mut text = String::new();
    for (name, members) in by_generic_name(routines) {
        let plain = selection(&members, false);
        let call = match members.iter().any(|member| member.takes_context) {
            true => {
                let with_context = selection(&members, true);
                format!("RUSHMEM_IF_CTX( \\\n    {with_context}, \\\n    {plain}, __VA_ARGS__)")
            }
            false => format!("{plain}(__VA_ARGS__)"),
        };
        text += &format!("\n#define {name}(...) \\\n  {call}\n");
    }
    text
}

/// An inline function called `name` that forwards to the routine.
fn overload(name: &str, routine: &Routine) -> String {
    let arguments: Vec<_> = routine.parameters.iter().map(|(_, name)| *name).collect();
    let signature = routine.signature(name);
    format!("inline {signature} {{ return {}({}); }}\n", routine.name, arguments.join(", "))
}

/// The same, taking `std::complex`, which has the layout of C's complex types.
fn std_complex_overload(name: &str, routine: &Routine) -> String {
    let ours = format!("rushmem_{}", routine.element.name);
    let theirs = format!("std::complex<{}>", routine.element.c_type.replace(" _Complex", ""));
    let argument = |(c_type, name): &(String, &str)| match c_type.contains(&ours) {
        true => format!("reinterpret_cast<{c_type}>({name})"),
        false => name.to_string(),
    };
    let arguments: Vec<_> = routine.parameters.iter().map(argument).collect();
    let signature = routine.signature(name).replace(&ours, &theirs);
    format!("inline {signature} {{ return {}({}); }}\n", routine.name, arguments.join(", "))
}

pub const CPP_PRELUDE: &str = "#include <complex>

inline int shmem_sync(shmem_team_t team) { return shmem_team_sync(team); }
";

pub fn cpp(prelude: &str, routines: &[Routine]) -> String {
    let is_complex = |routine: &&Routine| routine.element.name.starts_with("complex");
    // Programs sometimes include shmem.h inside `extern "C"`.
    let mut text = format!("extern \"C++\" {{\n{prelude}");
    for (name, members) in by_generic_name(routines) {
        text += "\n";
        for member in members {
            let signature = member.signature(name);
            if !routines
                .iter()
                .any(|routine| routine.name == name && routine.signature(name) == signature)
            {
                text += &overload(name, member);
            }
            text.extend(volatile::overload(name, member));
            text.extend(is_complex(&member).then(|| std_complex_overload(name, member)));
        }
    }
    text += "\n";
    text.extend(
        routines
            .iter()
            .filter(is_complex)
            .map(|routine| std_complex_overload(&routine.name, routine)),
    );
    text + "}\n"
}
