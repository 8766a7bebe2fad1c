//! The communication libraries that carry the network conduit, and the choice among them.

#[allow(dead_code, reason = "libfabric and the GPU proxy are about to use the rest")]
mod interface;
mod mock;
pub mod ucx;

pub use interface::*;

use crate::base::settings::FabricChoice;

/// Opens the fabric that `RUSHMEM_FABRIC` asks for, and gives its name. PEs compare the names,
/// since one fabric cannot read another's addresses.
pub fn open(
    choice: FabricChoice,
    options: Options,
) -> Result<(&'static str, Box<dyn Fabric>), String> {
    Ok(match choice {
        FabricChoice::Auto | FabricChoice::Ucx => ("ucx", ucx::open(options)?),
        FabricChoice::Ofi => return Err("this build has no libfabric back end".into()),
        FabricChoice::Mock(settings) => ("mock", mock::open(settings)?),
    })
}
