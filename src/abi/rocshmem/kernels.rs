//! The routines that kernels call. `xtask` turns this table into `device/routines.def`, from which both
//! namespace rocshmem and the bitcode's plain names are made.
//!
//! A routine that the host has too takes its signature from the host's table, and one function then
//! serves both sides. A body is C++ that calls `device/*.hpp`. It sees the routine's name and context as
//! `call`, the element type as `T`, and the type that counts are in as `UNIT`.
//!
//! In a name, `{T}` stands for a type's name and an underscore, and `{mem}` for "mem" in the routine
//! that has no type. Every other word in braces is one of the `VARIANTS`.

use {Contexts::*, Exposure::*, Signature::*};

/// A word for names, a word for bodies, and each pair of values that they take together.
pub type Variant = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

pub const VARIANTS: &[Variant] = &[
    ("{nbi}", "{Completion}", &[("", "BLOCKING"), ("_nbi", "NONBLOCKING")]),
    ("{scope}", "{Scope}", &[("", "Thread"), ("_wave", "Wave"), ("_wg", "Block")]),
    ("{group}", "{Scope}", &[("_wave", "Wave"), ("_wg", "Block")]),
    ("{set_or_add}", "{Code}", &[("set", "ROCSHMEM_SIGNAL_SET"), ("add", "ROCSHMEM_SIGNAL_ADD")]),
    ("{bitwise_amo}", "{Code}", &[("and", "AMO_AND"), ("or", "AMO_OR"), ("xor", "AMO_XOR")]),
    ("{bitwise}", "{Code}", &[("and", "REDUCE_AND"), ("or", "REDUCE_OR"), ("xor", "REDUCE_XOR")]),
    (
        "{arithmetic}",
        "{Code}",
        &[
            ("sum", "REDUCE_SUM"),
            ("prod", "REDUCE_PROD"),
            ("max", "REDUCE_MAX"),
            ("min", "REDUCE_MIN"),
        ],
    ),
    ("{scatter}", "{Scatters}", &[("", "false"), ("_scatter", "true")]),
    (
        "{vector}",
        "{Values}",
        &[("", "nullptr, val"), ("_vector", "not_null(call, vals, nelems), {}")],
    ),
    ("{barrier}", "{Completes}", &[("barrier", "true"), ("sync", "false")]),
    ("{gather}", "{Pattern}", &[("fcollect", "FCOLLECT"), ("alltoall", "ALL_TO_ALL")]),
];

/// Which of a routine and its `ctx_` twin exist.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contexts {
    Plain,
    Twins,
    OnlyCtx,
    /// Twins that take a team before their other parameters. In the bitcode the plain one takes it as an `int`.
    TeamTwins,
}

#[derive(Clone, Copy)]
pub enum Signature {
    /// That of the host's routine of the same name.
    Host,
    /// That of another of the host's routines, where the host lacks this one.
    Like(&'static str),
    /// The result and the parameters, in C++.
    Own(&'static str, &'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exposure {
    Everywhere,
    OnlyCpp,
    OnlyBitcode,
}

pub type KernelRoutine = (Contexts, &'static str, Signature, &'static str);

pub struct KernelChapter {
    pub comment: &'static str,
    /// The macro that defines the routines for one type, and the list of types. Both empty if there is none.
    pub for_types: (&'static str, &'static str),
    pub exposure: Exposure,
    pub routines: &'static [KernelRoutine],
}

const UNTYPED: (&str, &str) = ("", "");
const WITH_SIGNAL: Signature = Own(
    "void",
    "T *dest, const T *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe",
);
const FETCHES_SIGNAL: Signature = Own("uint64_t", "const uint64_t *sig_addr");
const BROADCASTS: Signature = Own("void", "T *dest, const T *source, int nelems, int pe_root");
const GATHERS: Signature = Own("void", "T *dest, const T *source, int nelems");
const REDUCES: Signature = Own("int", "T *dest, const T *source, int nreduce");
const REDUCE: &str = "reduce<{Scope}>(call, team, {Code}, dest, source, nreduce, {Scatters})";
const OLD_REDUCES: Signature =
    Own("int", "rocshmem_team_t team, T *dest, const T *source, int nreduce");
const OLD_REDUCE: &str = "reduce<Block>(call, team, {Code}, dest, source, nreduce, false)";
const NOTHING: Signature = Own("void", "");
const ON_TEAM: Signature = Own("void", "rocshmem_team_t team");

#[rustfmt::skip]
pub const KERNEL_CHAPTERS: &[KernelChapter] = &[
    KernelChapter {
        comment: "Puts, gets and puts with a signal.",
        for_types: ("TRANSFERS", "by_value"),
        exposure: Everywhere,
        routines: &[
            (Twins, "{T}put{mem}{nbi}{scope}", Like("{T}put"),
                "put<{Scope}>(call, dest, source, call.bytes<UNIT>(nelems), pe, {Completion})"),
            (Twins, "{T}get{mem}{nbi}{scope}", Like("{T}get"),
                "get<{Scope}>(call, dest, source, call.bytes<UNIT>(nelems), pe, {Completion})"),
            (Twins, "{T}put{mem}_signal{nbi}{scope}", WITH_SIGNAL,
                "put_signal<{Scope}>(call, dest, source, call.bytes<UNIT>(nelems), sig_addr, signal, sig_op, pe, {Completion})"),
        ],
    },
    KernelChapter {
        comment: "Single values.",
        for_types: ("VALUES", "by_value"),
        exposure: Everywhere,
        routines: &[
            (Twins, "{T}p", Host, "put_value(call, dest, value, pe)"),
            (Twins, "{T}g", Host, "get_value(call, source, pe)"),
        ],
    },
    KernelChapter {
        comment: "Signals.",
        for_types: UNTYPED,
        exposure: Everywhere,
        routines: &[
            (Twins, "signal_{set_or_add}", Own("void", "uint64_t *sig_addr, uint64_t value, int pe"),
                "rushmem::device::signal(call, sig_addr, value, rocshmem::{Code}, pe)"),
            (Plain, "signal_fetch", FETCHES_SIGNAL, "fetch(call, sig_addr)"),
            (Plain, "signal_fetch_wave", FETCHES_SIGNAL, "fetch_for_wave(call, sig_addr)"),
            (Plain, "signal_fetch_wg", FETCHES_SIGNAL, "fetch_for_block(call, sig_addr)"),
            (Plain, "signal_wait_until", Own("uint64_t", "uint64_t *sig_addr, int cmp, uint64_t cmp_value"),
                "wait_until(call, sig_addr, cmp, cmp_value)"),
        ],
    },
    KernelChapter {
        comment: "Atomics that floating types have too.",
        for_types: ("EXTENDED_AMOS", "extended_amo"),
        exposure: Everywhere,
        routines: &[
            (Twins, "{T}atomic_fetch", Host, "atomic(call, FETCH, AMO_FETCH, source, pe)"),
            (Twins, "{T}atomic_set", Host, "void(atomic(call, UPDATE, AMO_SET, dest, pe, value))"),
            (Twins, "{T}atomic_swap", Host, "atomic(call, FETCH, AMO_SWAP, dest, pe, value)"),
        ],
    },
    KernelChapter {
        comment: "Arithmetic atomics.",
        for_types: ("STANDARD_AMOS", "standard_amo"),
        exposure: Everywhere,
        routines: &[
            (Twins, "{T}atomic_add", Host, "void(atomic(call, UPDATE, AMO_ADD, dest, pe, value))"),
            (Twins, "{T}atomic_fetch_add", Host, "atomic(call, FETCH, AMO_ADD, dest, pe, value)"),
            (Twins, "{T}atomic_inc", Host, "void(atomic<T>(call, UPDATE, AMO_ADD, dest, pe, 1))"),
            (Twins, "{T}atomic_fetch_inc", Host, "atomic<T>(call, FETCH, AMO_ADD, dest, pe, 1)"),
            (Twins, "{T}atomic_compare_swap", Host, "atomic(call, FETCH, AMO_COMPARE_SWAP, dest, pe, cond, value)"),
        ],
    },
    KernelChapter {
        comment: "Bitwise atomics.",
        for_types: ("BITWISE_AMOS", "bitwise_amo"),
        exposure: Everywhere,
        routines: &[
            (Twins, "{T}atomic_{bitwise_amo}", Host, "void(atomic(call, UPDATE, {Code}, dest, pe, value))"),
            (Twins, "{T}atomic_fetch_{bitwise_amo}", Host, "atomic(call, FETCH, {Code}, dest, pe, value)"),
        ],
    },
    KernelChapter {
        comment: "Waits and tests. A nonzero entry of `status` excludes its variable.",
        for_types: ("WAITS", "by_value"),
        exposure: Everywhere,
        routines: &[
            (Plain, "{T}wait_until", Host, "void(wait_until(call, ivar, cmp, val))"),
            (Plain, "{T}test", Host, "test(call, ivar, cmp, val)"),
            (Plain, "{T}wait_until_all{vector}", Host, "Set<T>{call, ivars, nelems, status, cmp, {Values}}.all()"),
            (Plain, "{T}wait_until_any{vector}", Host, "Set<T>{call, ivars, nelems, status, cmp, {Values}}.any()"),
            (Plain, "{T}wait_until_some{vector}", Host, "Set<T>{call, ivars, nelems, status, cmp, {Values}}.some(indices)"),
        ],
    },
    KernelChapter {
        comment: "Ordering and queries.",
        for_types: UNTYPED,
        exposure: Everywhere,
        routines: &[
            (Twins, "fence", Host, "fence(call)"),
            (Twins, "quiet", Host, "quiet(call)"),
            (Twins, "pe_quiet", Own("void", "const int *target_pes, size_t npes"), "quiet_pes(call, target_pes, npes)"),
            (Twins, "threadfence_system", NOTHING, "target::complete(true)"),
            (Twins, "my_pe", Host, "my_pe(call)"),
            (Twins, "n_pes", Host, "(call.check(), call.n_pes())"),
            (Plain, "ptr", Host, "pointer(dest, pe)"),
            (Plain, "query_thread", Host, "void(*provided = rocshmem::ROCSHMEM_THREAD_MULTIPLE)"),
            (Plain, "global_exit", Host, "fail(call.routine, FAULT_EXIT, \"\", uint64_t(status), 0)"),
            (Plain, "team_my_pe", Host, "team ? view_of(call, team).rank : -1"),
            (Plain, "team_n_pes", Host, "team ? view_of(call, team).size : -1"),
            (Plain, "team_translate_pe", Host, "translate_pe(call, src_team, src_pe, dest_team)"),
        ],
    },
    KernelChapter {
        comment: "Contexts. Every thread of a block makes these calls. Creation returns 0, or else gives\n\
                  ROCSHMEM_CTX_INVALID. The last three are deprecated, since a block needs no preparation.",
        for_types: UNTYPED,
        exposure: Everywhere,
        routines: &[
            (Plain, "wg_ctx_create", Own("int", "int64_t options, rocshmem_ctx_t *ctx"),
                "create_context(call, rocshmem_team_t(WORLD_TEAM), options, ctx)"),
            (Plain, "wg_team_create_ctx", Own("int", "rocshmem_team_t team, long options, rocshmem_ctx_t *ctx"),
                "create_context(call, team, options, ctx)"),
            (Plain, "wg_ctx_destroy", Own("void", "rocshmem_ctx_t *ctx"), "destroy_context(call, ctx)"),
            (Plain, "wg_init", NOTHING, "Block::sync()"),
            (Plain, "wg_finalize", NOTHING, "Block::sync()"),
            (Plain, "wg_init_thread", Own("void", "int, int *provided"), "(rocshmem_query_thread(provided), Block::sync())"),
        ],
    },
    KernelChapter {
        comment: "A barrier completes the PE's operations and a sync does not. The plain barrier is on the world\n\
                  team. The _all forms have flags of their own, and so may run beside its collectives.",
        for_types: UNTYPED,
        exposure: Everywhere,
        routines: &[
            (Plain, "barrier{scope}", NOTHING, "barrier<{Scope}>(call, rocshmem_team_t(WORLD_TEAM), true)"),
            (Plain, "{barrier}_all{scope}", Like("barrier_all"), "barrier<{Scope}>(call, rocshmem_team_t(ALL_TEAM), {Completes})"),
            (OnlyCtx, "{barrier}{scope}", ON_TEAM, "barrier<{Scope}>(call, team, {Completes})"),
        ],
    },
    KernelChapter {
        comment: "Collectives that move data. One thread, wave or block of each member calls a team's at a time.",
        for_types: ("MOVEMENTS", "by_value"),
        exposure: Everywhere,
        routines: &[
            (TeamTwins, "{T}broadcast{mem}{group}", BROADCASTS,
                "distribute<{Scope}>(call, team, BROADCAST, dest, source, call.bytes<UNIT>(size_t(nelems)), pe_root)"),
            (TeamTwins, "{T}{gather}{mem}{group}", GATHERS,
                "distribute<{Scope}>(call, team, {Pattern}, dest, source, call.bytes<UNIT>(size_t(nelems)))"),
        ],
    },
    KernelChapter {
        comment: "Collectives that need a type.",
        for_types: ("TYPED_COLLECTIVES", "by_value"),
        exposure: Everywhere,
        routines: &[
            (Plain, "{T}alltoallv_wg",
                Own("void", "rocshmem_team_t team, T *dest, const size_t dest_nelems[], const size_t dest_displs[], \
                             const T *source, const size_t source_nelems[], const size_t source_displs[]"),
                "all_to_all_v<Block>(call, team, sizeof(UNIT), dest, dest_nelems, dest_displs, source, source_nelems, source_displs)"),
            (TeamTwins, "{T}{arithmetic}_reduce{scatter}{group}", REDUCES, REDUCE),
        ],
    },
    KernelChapter {
        comment: "Bitwise reductions.",
        for_types: ("BITWISE_REDUCTIONS", "gpu_bitwise"),
        exposure: Everywhere,
        routines: &[(TeamTwins, "{T}{bitwise}_reduce{scatter}{group}", REDUCES, REDUCE)],
    },
    KernelChapter {
        comment: "C has no overloads.",
        for_types: UNTYPED,
        exposure: OnlyBitcode,
        routines: &[(Twins, "fence_pe", Own("void", "int pe"), "fence(call, pe)")],
    },
    KernelChapter {
        comment: "Overloads, and the untyped names of rocSHMEM 2.0, which ROCm 6.4 has.",
        for_types: UNTYPED,
        exposure: OnlyCpp,
        routines: &[
            (Twins, "fence", Own("void", "int pe"), "fence(call, pe)"),
            (Plain, "wg_ctx_create", Own("int", "rocshmem_ctx_t *ctx"), "create_context(call, rocshmem_team_t(WORLD_TEAM), 0, ctx)"),
            (Twins, "wg_{barrier}_all", NOTHING, "barrier<Block>(call, rocshmem_team_t(ALL_TEAM), {Completes})"),
            (Twins, "wg_team_sync", ON_TEAM, "barrier<Block>(call, team, false)"),
        ],
    },
    KernelChapter {
        comment: "The collectives of rocSHMEM 2.0. Its broadcast leaves the root's dest alone.",
        for_types: ("OLD_COLLECTIVES", "by_value"),
        exposure: OnlyCpp,
        routines: &[
            (OnlyCtx, "{T}wg_broadcast", Like("{T}broadcast"),
                "distribute<Block>(call, team, BROADCAST_TO_OTHERS, dest, source, call.bytes<T>(size_t(nelems)), pe_root)"),
            (OnlyCtx, "{T}wg_{gather}", Own("void", "rocshmem_team_t team, T *dest, const T *source, int nelems"),
                "distribute<Block>(call, team, {Pattern}, dest, source, call.bytes<T>(size_t(nelems)))"),
            (OnlyCtx, "{T}{arithmetic}_wg_reduce", OLD_REDUCES, OLD_REDUCE),
        ],
    },
    KernelChapter {
        comment: "Its bitwise reductions.",
        for_types: ("OLD_BITWISE_REDUCTIONS", "gpu_bitwise"),
        exposure: OnlyCpp,
        routines: &[(OnlyCtx, "{T}{bitwise}_wg_reduce", OLD_REDUCES, OLD_REDUCE)],
    },
];
