//! What Open MPI's `shmem_init` does besides starting OpenSHMEM, and its programs rely on: it starts
//! MPI, has it finalized at exit, and makes the internal `opal_progress` safe to call.

use crate::base::fatal::{Routine, fail};
use crate::base::{ending, large_stack};
use crate::mpi;
use crate::runtime::{instance, undefined};
use crate::sys::dlopen::{self, function_table};
use crate::sys::elf::imports::{self, Object};
use crate::sys::elf::loaded;
use crate::sys::process::{self, Owner};
use crate::tools::checker::{self, Problem};
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

/// Both Open MPI 4 and 5 have this name.
const MPI_LIBRARY: &str = "libmpi.so.40";
/// Every library of Open MPI's needs this one.
const OPAL_LIBRARY: &str = "libopen-pal.so";
/// These work without `MPI_Init`.
const STATELESS: [&str; 6] =
    ["Wtime", "Wtick", "Initialized", "Finalized", "Get_version", "Get_library_version"];

function_table! {
    struct Mpi {
        PMPI_Initialized: fn(*mut c_int) -> c_int;
        PMPI_Finalized: fn(*mut c_int) -> c_int;
        PMPI_Init_thread: fn(*mut c_int, *mut *mut *mut c_char, c_int, *mut c_int) -> c_int;
        PMPI_Comm_size: fn(*mut c_void, *mut c_int) -> c_int;
        PMPI_Finalize: fn() -> c_int;
    }
}

static MPI: OnceLock<Mpi> = OnceLock::new();
/// The process that is to finalize MPI.
static OWNER: Owner = Owner::nobody();

/// What a program, as against MPI's own libraries, takes from them.
struct Needs {
    uses_mpi: bool,
    calls_init: bool,
    calls_finalize: bool,
    /// The name of Open MPI's portability library, if the program calls its `opal_progress`.
    opal: Option<String>,
}

fn is_part_of_mpi(object: &Object) -> bool {
    let name = object.name.rsplit('/').next().unwrap_or_default();
    let prefixes = ["libmpi.", "libmpi_", "libmpich", "libopen-", "liboshmem.", "libmca_", "mca_"];
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

impl Needs {
    fn of_this_process() -> Self {
        let loaded = imports::loaded(|name| mpi::is_api_name(name) || name == "opal_progress");
        let own = loaded.iter().filter(|object| !is_part_of_mpi(object));
        let imports: Vec<_> =
            own.flat_map(|object| &object.imports).map(|name| name.to_lowercase()).collect();
        // By the second word of a name, since Fortran's have suffixes.
        let calls = |word| imports.iter().any(|name| name.split('_').nth(1) == Some(word));
        let calls_init = calls("init") || calls("session");
        let needs_init = |name: &String| !STATELESS.iter().any(|suffix| name.ends_with(suffix));
        let needs_init =
            loaded[0].imports.iter().filter(|name| mpi::is_api_name(name)).any(needs_init);
        let mut sonames = loaded.iter().filter_map(|object| object.soname.as_ref());
        let opal = sonames.find(|name| name.starts_with(OPAL_LIBRARY));
        Self {
            // `oshrun` decides in the same way, since MPI can start only under its own launcher.
            uses_mpi: mpi::used_by(&loaded).is_some() && (calls_init || needs_init),
            calls_init,
            calls_finalize: calls("finalize") || calls("session"),
            opal: opal.filter(|_| calls("progress")).cloned(),
        }
    }
}

impl Mpi {
    /// Whether MPI has been initialized, and whether it has been finalized.
    fn state(&self) -> (bool, bool) {
        let (mut initialized, mut finalized) = (0, 0);
        // SAFETY: both may be called at any time, and are given room for their results.
        unsafe {
            (self.PMPI_Initialized)(&mut initialized);
            (self.PMPI_Finalized)(&mut finalized);
        }
        (initialized != 0, finalized != 0)
    }
}

/// Comes last in the outermost init. `level` is the thread level that was asked for, which MPI
/// numbers as OpenSHMEM does.
pub fn start(routine: Routine, level: c_int) {
    if checker::current().is_none() && !loaded::has_library(OPAL_LIBRARY) {
        return;
    }
    let needs = Needs::of_this_process();
    if let Some(checker) = checker::current() {
        if needs.uses_mpi {
            checker.expect_unseen_synchronization();
        }
        report(routine, &needs);
    }
    let prepare = || {
        if dlopen::is_loaded(MPI_LIBRARY) && MPI.get().is_none() {
            // SAFETY: the types are those of Open MPI's mpi.h, where a communicator is a pointer.
            let mpi = unsafe { Mpi::load(dlopen::open(MPI_LIBRARY)?) }?;
            let mpi = MPI.get_or_init(|| mpi);
            if needs.uses_mpi && undefined::follows_open_mpi() {
                take_charge(mpi, &needs, level, instance::identity(routine).n_pes())?;
            }
        }
        quieten_opal(&needs)
    };
    large_stack::ensure(prepare).unwrap_or_else(|problem| fail!(routine, "{problem}"));
}

fn report(routine: Routine, needs: &Needs) {
    let mut findings = Vec::new();
    if needs.uses_mpi && !needs.calls_init {
        findings.push((
            "the program calls MPI, but never MPI_Init",
            "call MPI_Init; only Open MPI's shmem_init does it for you",
        ));
    } else if needs.uses_mpi && !needs.calls_finalize {
        findings.push((
            "the program calls MPI_Init, but never MPI_Finalize",
            "call MPI_Finalize; only Open MPI does it for you",
        ));
    }
    if needs.opal.is_some() {
        findings.push((
            "the program calls opal_progress, which is internal to Open MPI",
            "remove the call, or poll with shmem_test",
        ));
    }
    for (what, fix) in findings {
        undefined::tolerates(routine, Problem::Mpi, what, fix);
    }
}

/// Starts MPI unless the program does, and sees that it is finalized.
fn take_charge(mpi: &Mpi, needs: &Needs, level: c_int, n_pes: usize) -> Result<(), String> {
    if !needs.calls_init && !mpi.state().0 {
        let (mut provided, mut size) = (0, 0);
        // SAFETY: MPI is not yet started, and takes null for the arguments of `main`. The symbol's
        // address is MPI_COMM_WORLD; the global scope has the executable's copy, if it made one.
        unsafe {
            (mpi.PMPI_Init_thread)(null_mut(), null_mut(), level, &mut provided);
            let world = libc::dlsym(libc::RTLD_DEFAULT, c"ompi_mpi_comm_world".as_ptr());
            (mpi.PMPI_Comm_size)(world, &mut size);
        }
        if size as usize != n_pes {
            return Err(format!(
                "the program uses MPI, which found {size} processes in a job of {n_pes} PEs; \
                 start it with Open MPI's oshrun or mpirun"
            ));
        }
    }
    OWNER.claim();
    process::at_exit(finalize_mpi);
    Ok(())
}

/// `MPI_Finalize` waits for every rank, so a job that is failing must skip it.
extern "C" fn finalize_mpi(status: c_int, _: *mut c_void) {
    let is_orderly = status as u8 == 0 && ending::job_status().is_none();
    if let Some(mpi) = MPI.get().filter(|_| is_orderly && OWNER.is_this_process())
        && mpi.state() == (true, false)
    {
        // SAFETY: MPI is running.
        unsafe { (mpi.PMPI_Finalize)() };
    }
}

/// Without MPI, `opal_progress` would poll an event loop that does not exist. `MPI_Init` turns
/// the polling on again.
fn quieten_opal(needs: &Needs) -> Result<(), String> {
    function_table! {
        struct Opal {
            opal_progress_set_event_flag: fn(c_int) -> c_int;
        }
    }
    if let Some(soname) = needs.opal.as_ref().filter(|_| MPI.get().is_none_or(|mpi| !mpi.state().0))
    {
        // SAFETY: the type is that of opal_progress.h, and the routine only stores its argument.
        unsafe { (Opal::load(dlopen::open(soname)?)?.opal_progress_set_event_flag)(0) };
    }
    Ok(())
}
