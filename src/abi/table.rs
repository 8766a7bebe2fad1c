//! The notation of the API table, and what it expands to.
//!
//! A family is one signature and one body, with every name that it goes by:
//!
//! ```text
//! /// What it does; this becomes the comment in the header.
//! [
//!     shmem ctx rma("", "_put") generic,
//!     shmem ctx sizes("put", ""),
//! ]
//! fn(call, dest: *mut T, source: *const T, nelems: usize, pe: c_int) { ... }
//! ```
//!
//! A line of names gives the prefix (`shmem`, `shmemx`, `rocshmem`, or `bare` for none), `ctx` if each
//! routine has a twin that takes a context first or else `-`, a list of elements from `types.rs`, and the
//! text before and after the element's name. An untyped routine has `one("name")` instead.
//! Remarks may follow:
//!
//! - `generic`: also part of the C11 and C++ routine of that name without the type.
//! - `vendor`: not in the standard, though another library has it under a standard-looking name.
//! - `variadic`: declared with `...`.
//! - `written_in_c`, which comes first: only declared here.
//!
//! The body sees the element type as `T`, and the routine's name and context as `call`. Each
//! routine is exported under its profiling name, with the plain one as a weak alias.

use super::types::Element;

/// One signature, as the header generator sees it. Types are in Rust's spelling.
pub struct Family {
    pub documentation: &'static [&'static str],
    pub names: &'static [Names],
    pub parameters: &'static [(&'static str, &'static str)],
    pub result: &'static str,
}

pub struct Names {
    pub prefix: &'static str,
    pub has_context_twin: bool,
    pub before: &'static str,
    pub elements: &'static [Element],
    pub after: &'static str,
    pub remarks: &'static [&'static str],
}

impl Names {
    pub fn spell(&self, element: &Element, context_twin: bool) -> String {
        let infix = if context_twin { "ctx_" } else { "" };
        [self.prefix, infix, self.before, element.name, self.after].concat()
    }
}

macro_rules! prefix {
    (bare) => {
        ""
    };
    ($prefix:ident) => {
        concat!(stringify!($prefix), "_")
    };
}

macro_rules! context_type {
    (rocshmem) => {
        rocshmem_ctx_t
    };
    ($prefix:ident) => {
        ContextHandle
    };
}

macro_rules! families {
    ($(
        $(#[doc = $documentation:literal])+
        [$($prefix:ident $twin:tt $list:tt $text:tt $($remark:ident)*),+ $(,)?]
        fn $parameters:tt $(-> $result:ty)? $body:block
    )+) => {
        pub const FAMILIES: &[$crate::abi::table::Family] = &[$($crate::abi::table::Family {
            documentation: &[$($documentation),+],
            names: &[$(names!(describe $prefix $twin $list $text [$($remark)*] ())),+],
            parameters: describe_parameters! $parameters,
            result: stringify!($($result)?),
        }),+];
        $(define_family! { ($parameters ($($result)?) $body) $(($prefix $twin $list $text [$($remark)*]))+ })+
    };
}

macro_rules! describe_parameters {
    ($call:ident $(, $name:ident: $type:ty)* $(,)?) => { &[$((stringify!($name), stringify!($type))),*] };
}

macro_rules! define_family {
    ($function:tt $(($($line:tt)+))+) => { $(names! { define $($line)+ $function })+ };
}

/// Describes or defines one line of names.
macro_rules! names {
    ($action:ident $prefix:ident $twin:tt one($name:literal) $($rest:tt)+) => {
        names! { $action $prefix $twin [untyped]($name, "") $($rest)+ }
    };
    (describe $prefix:ident $twin:tt $list:tt($before:literal, $after:literal) [$($remark:ident)*] ()) => {
        $crate::abi::table::Names {
            prefix: prefix!($prefix),
            has_context_twin: matches!(stringify!($twin).as_bytes(), b"ctx"),
            before: $before,
            elements: with_list!($list; describe_elements ()),
            after: $after,
            remarks: &[$(stringify!($remark)),*],
        }
    };
    (define $prefix:ident $twin:tt $list:tt $text:tt [written_in_c $($more:ident)*] $function:tt) => {};
    (define $prefix:ident $twin:tt $list:tt $text:tt $remark:tt $function:tt) => {
        with_list! { $list; define_elements ($prefix $twin $text $function) }
    };
}

macro_rules! define_elements {
    ($arguments:tt $($element:ident)+) => { $(define_element! { $element $arguments })+ };
}

macro_rules! define_element {
    ($element:ident ($prefix:ident - ($before:literal, $after:literal) $function:tt)) => {
        entry_point! {
            $element [prefix!($prefix), $before, spelling!($element), $after]
            () ContextHandle::DEFAULT, $function
        }
    };
    ($element:ident ($prefix:ident ctx ($before:literal, $after:literal) $function:tt)) => {
        define_element! { $element ($prefix - ($before, $after) $function) }
        entry_point! {
            $element [prefix!($prefix), "ctx_", $before, spelling!($element), $after]
            (context: context_type!($prefix)) ContextHandle::from(context), $function
        }
    };
}

macro_rules! entry_point {
    (
        $element:ident [$($name:tt)+] ($($leading:ident: $Context:ty)?) $context:expr,
        (($call:ident $(, $parameter:ident: $type:ty)* $(,)?) ($($result:ty)?) $body:block)
    ) => {
        const _: () = {
            #[allow(dead_code, reason = "not every family has an element type")]
            type T = $crate::abi::types::rust::$element;

            #[allow(non_snake_case, reason = "parameters have the standard's names")]
            #[allow(unused_variables, reason = "a routine must take hints that the library may ignore")]
            #[unsafe(export_name = concat!("p", $($name)+))]
            unsafe extern "C" fn entry($($leading: $Context,)? $($parameter: $type),*) $(-> $result)? {
                let $call = Call { routine: Routine(&concat!($($name)+)), context: $context };
                $body
            }
        };
        std::arch::global_asm!(
            concat!(".weak ", $($name)+),
            concat!(".type ", $($name)+, ", %function"),
            concat!(".set ", $($name)+, ", p", $($name)+),
        );
    };
}
