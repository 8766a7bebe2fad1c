//! Options that only configure another launcher, and options that are refused.

use super::Flag;
use std::ffi::OsString;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    OpenMpi,
    Hydra,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::OpenMpi { "Open MPI" } else { "Hydra" })
    }
}

/// Each row has the launcher, the number of values, and the options' names. None changes what the PEs compute
/// or where they run, so a job that does not go to that launcher can do without them.
const PASSED: [(Owner, usize, &str); 5] = [
    (Owner::OpenMpi, 2, "mca gmca omca gomca prtemca pmixmca gpmixmca"),
    (Owner::OpenMpi, 1, "prefix launch-agent tune am"),
    (
        Owner::OpenMpi,
        0,
        "noprefix v verbose debug-daemons leave-session-attached show-progress \
         report-state-on-timeout get-stack-traces do-not-resolve",
    ),
    (
        Owner::Hydra,
        1,
        "launcher launcher-exec bootstrap bootstrap-exec iface localhost rmk demux topolib",
    ),
    (Owner::Hydra, 0, "enable-x disable-x print-all-exitcodes disable-hostname-propagation"),
];

/// The other options of those launchers.
const REFUSED: &str = "\
    cf cartofile continuous d debug debugger tv disable-recovery enable-recovery display-topo \
    do-not-launch dvm hnp index-argv-by-rank max-restarts nolocal ompi-server ppr preload-files s \
    preload-binary report-pid report-uri rf rankfile set-cwd-to-session-dir xml xml-file xterm \
    runtime-options genvnone envnone membind nameserver disable-auto-cleanup order-nodes usize \
    pmi-port skip-launch-node gpus-per-proc";

pub struct LauncherOption {
    pub owner: Owner,
    /// The option, then its values.
    pub words: Vec<OsString>,
}

impl LauncherOption {
    pub(super) fn take(flag: &mut Flag) -> Result<Self, String> {
        let (name, typed) = (flag.name, flag.typed);
        let is_in = |names: &str| names.split_whitespace().any(|known| known == name);
        let Some(&(owner, values, _)) = PASSED.iter().find(|(_, _, names)| is_in(names)) else {
            return Err(match is_in(REFUSED) {
                true => format!(
                    "{typed} is not supported; leave it out, or start the job with mpirun or \
                     mpiexec.hydra, and `rushmem preload` before the program"
                ),
                false => format!("unknown option {typed}; see oshrun --help"),
            });
        };
        let dashes = if owner == Owner::OpenMpi && name.len() > 1 { "--" } else { "-" };
        let mut words = vec![format!("{dashes}{name}").into()];
        for _ in 0..values {
            words.push(flag.value()?);
        }
        Ok(Self { owner, words })
    }
}
