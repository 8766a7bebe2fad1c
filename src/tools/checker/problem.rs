//! The kinds of finding, with the names that `RUSHMEM_CHECK_IGNORE` takes.

macro_rules! problems {
    ($($Variant:ident $name:literal,)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Problem { $($Variant,)+ }

        impl Problem {
            pub(super) const ALL: [Self; [$($name),+].len()] = [$(Self::$Variant),+];

            pub(super) fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }
    };
}

problems! {
    Race "race",
    Domain "domain",
    Buffer "buffer",
    Collective "collective",
    Psync "psync",
    Bounds "bounds",
    Freed "freed",
    Alignment "alignment",
    Overlap "overlap",
    Argument "argument",
    Context "context",
    Thread "thread",
    Lock "lock",
    Deadlock "deadlock",
    Mpi "mpi",
}
