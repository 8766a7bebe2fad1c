//! `device/routines.def`: the kernels' part of the API table, spelled out in C++.

use crate::routine::{c_type, declare};
use rushmem::internal::abi::rocshmem::CHAPTERS;
use rushmem::internal::abi::rocshmem::kernels::*;
use rushmem::internal::abi::table::Family;
use rushmem::internal::abi::types::{Element, LISTS};

const NOTATION: &str = "\
// Generated from src/abi/rocshmem/kernels.rs by `make headers`. Do not edit.
//
// The routines that kernels call. The file that includes this one defines three macros:
//
//   RUSHMEM_BOTH(result, name, context, (parameters), (arguments), body)   the host has it too
//   RUSHMEM_KERNEL(result, name, context, (parameters), body)              only kernels have it
//   RUSHMEM_ON_TEAM(result, name, context, (parameters), body)             likewise, with a team first
//
// A typed routine's name is made of TYPE, such as int_, and MEM, which is mem or nothing.
";

/// Every name and body that a row of the table stands for.
fn variants(name: &str, body: &str) -> Vec<(String, String)> {
    let Some((in_name, in_body, values)) = VARIANTS.iter().find(|variant| name.contains(variant.0))
    else {
        return vec![(name.into(), body.into())];
    };
    let filled = |(word, code): &(&str, &str)| {
        variants(&name.replace(in_name, word), &body.replace(in_body, code))
    };
    values.iter().flat_map(filled).collect()
}

/// The host's family that has the routine of that name, for the chapter's first type.
fn on_host(chapter: &KernelChapter, name: &str, takes_context: bool) -> Option<&'static Family> {
    let list = LISTS.iter().find(|list| list.0 == chapter.for_types.1);
    let name = name
        .replace("{T}", &format!("{}_", list.map_or("", |list| list.1[0].name)))
        .replace("{mem}", "");
    CHAPTERS.iter().flat_map(|(_, families)| *families).find(|family| {
        family.names.iter().filter(|names| names.has_context_twin || !takes_context).any(|names| {
            names
                .elements
                .iter()
                .any(|element| names.spell(element, false) == format!("rocshmem_{name}"))
        })
    })
}

fn definition(
    chapter: &KernelChapter,
    routine: &KernelRoutine,
    (name, body): &(String, String),
    takes_context: bool,
) -> String {
    let &(contexts, _, signature, _) = routine;
    let element = Element { name: "", c_type: "T", basic_type: "T" };
    let shared =
        on_host(chapter, name, takes_context).filter(|_| !matches!(signature, Signature::Own(..)));
    let of_family = |family: Option<&Family>| {
        let family = family.unwrap_or_else(|| panic!("the host has no routine for {name}"));
        let parameters =
            family.parameters.iter().map(|(name, rust)| declare(&c_type(rust, element), name));
        (c_type(family.result, element).replace("RUSHMEM_NORETURN ", ""), parameters.collect())
    };
    let (result, mut parameters): (String, Vec<String>) = match signature {
        Signature::Host => of_family(shared),
        Signature::Like(other) => of_family(shared.or(on_host(chapter, other, false))),
        Signature::Own(result, parameters) => {
            (result.into(), parameters.split_terminator(", ").map(Into::into).collect())
        }
    };
    if takes_context {
        let team = (contexts == Contexts::TeamTwins).then_some("rocshmem_team_t team");
        parameters.splice(..0, ["rocshmem_ctx_t ctx"].into_iter().chain(team).map(Into::into));
    }
    let (prefix, context) =
        if takes_context { ("ctx_", "ctx") } else { ("", "rocshmem::rushmem_gpu_context(1)") };
    let pasted = format!("{prefix}{name}").replace("{T}", "##TYPE##").replace("{mem}", "##MEM##");
    let start =
        format!("{result}, {}, {context}, ({})", pasted.trim_matches('#'), parameters.join(", "));
    match shared {
        Some(family) => {
            let names = takes_context
                .then_some("ctx")
                .into_iter()
                .chain(family.parameters.iter().map(|parameter| parameter.0));
            format!("RUSHMEM_BOTH({start}, ({}), {body})", names.collect::<Vec<_>>().join(", "))
        }
        None if contexts == Contexts::TeamTwins && !takes_context => {
            format!("RUSHMEM_ON_TEAM({start}, {body})")
        }
        None => format!("RUSHMEM_KERNEL({start}, {body})"),
    }
}

fn chapter_text(chapter: &KernelChapter) -> String {
    let mut lines = Vec::new();
    for routine @ &(contexts, name, _, body) in chapter.routines {
        for variant in variants(name, body) {
            let forms = [(false, Contexts::OnlyCtx), (true, Contexts::Plain)];
            let present = forms.into_iter().filter(|&(_, lacking)| contexts != lacking);
            lines.extend(
                present.map(|(takes_context, _)| {
                    definition(chapter, routine, &variant, takes_context)
                }),
            );
        }
    }
    let mut text = match chapter.for_types {
        ("", _) => lines.join("\n") + "\n",
        (name, list) => format!(
            "#define RUSHMEM_{name}(TYPE, MEM, T, UNIT) \\\n  {}\n\
             #define RUSHMEM_{name}_OF(NAME, T) RUSHMEM_{name}(NAME##_, , T, T)\n\
             RUSHMEM_{}_TYPES(RUSHMEM_{name}_OF)\n",
            lines.join(" \\\n  "),
            list.to_uppercase()
        ),
    };
    if chapter.routines.iter().any(|routine| routine.1.contains("{mem}")) {
        text += &format!("RUSHMEM_{}(, mem, void, char)\n", chapter.for_types.0);
    }
    let text = match chapter.exposure {
        Exposure::Everywhere => text,
        Exposure::OnlyCpp => format!("#ifndef RUSHMEM_BUILDING_BITCODE\n{text}#endif\n"),
        Exposure::OnlyBitcode => format!("#ifdef RUSHMEM_BUILDING_BITCODE\n{text}#endif\n"),
    };
    format!("\n// {}\n{text}", chapter.comment.replace('\n', "\n// "))
}

pub fn text() -> String {
    [NOTATION.into()].into_iter().chain(KERNEL_CHAPTERS.iter().map(chapter_text)).collect()
}
