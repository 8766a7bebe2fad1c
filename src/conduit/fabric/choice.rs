//! Choosing among the fabrics, and explaining the choice.

use super::{Caps, Fabric, Options, mock, ofi, ucx};
use crate::base::settings::FabricChoice;

/// Settles `auto`, and gives the reason for the choice.
fn resolve(choice: FabricChoice, options: Options) -> Result<(FabricChoice, String), String> {
    if !matches!(choice, FabricChoice::Auto) {
        return Ok((choice, "the settings ask for it".into()));
    }
    if let Some(provider) = ofi::native_provider(options) {
        return Ok((FabricChoice::Ofi, format!("it offers {provider}")));
    }
    let Err(ucx_problem) = ucx::probe() else {
        return Ok((FabricChoice::Ucx, "libfabric offers none of cxi, efa, opx and psm3".into()));
    };
    match ofi::probe() {
        Ok(_) => Ok((FabricChoice::Ofi, "UCX does not load".into())),
        Err(ofi_problem) => Err(format!("{ucx_problem}. Or else: {ofi_problem}")),
    }
}

/// Opens the fabric that `RUSHMEM_FABRIC` asks for, and gives its name. PEs compare the names,
/// since one fabric or provider cannot read another's addresses.
pub fn open(choice: FabricChoice, options: Options) -> Result<(String, Box<dyn Fabric>), String> {
    Ok(match resolve(choice, options)?.0 {
        FabricChoice::Auto | FabricChoice::Ucx => ("ucx".into(), ucx::open(options)?),
        FabricChoice::Ofi => {
            let fabric = ofi::open(options)?;
            (format!("libfabric's {}", fabric.provider_name()), Box::new(fabric))
        }
        FabricChoice::Mock(settings) => ("mock".into(), mock::open(settings)?),
    })
}

/// A warning, if a fabric with these capabilities leaves a fast card of this node unused.
pub fn unused_card_warning(caps: Caps) -> Option<String> {
    let card = caps.uses_tcp.then(ofi::fast_card)??;
    Some(format!(
        "this job uses TCP, although its nodes have the faster card {card}; load a UCX or a \
         libfabric that drives it, and see `rushmem info`"
    ))
}

/// What the first PE of this node would use in a job on several nodes, and why.
pub fn describe(choice: FabricChoice) -> Result<String, String> {
    let (choice, reason) = resolve(choice, Options::ONE_PE)?;
    let (mut text, caps) = match choice {
        FabricChoice::Ofi => {
            let fabric = ofi::open(Options::ONE_PE)?;
            // Only a worker finds out whether the card may be used.
            let trouble =
                fabric.open_worker().err().map(|problem| format!("\n    In this shell: {problem}"));
            let details = fabric.describe() + &trouble.unwrap_or_default();
            (format!("libfabric, because {reason}\n    {details}"), fabric.caps())
        }
        _ => {
            let (name, fabric) = open(choice, Options::ONE_PE)?;
            let transport = if fabric.caps().uses_tcp { "TCP" } else { "RDMA" };
            let details = format!("{transport}, on the devices that UCX_NET_DEVICES allows");
            (format!("{}, because {reason}\n    {details}", name.to_uppercase()), fabric.caps())
        }
    };
    text.extend(unused_card_warning(caps).map(|warning| format!("\n    Warning: {warning}")));
    Ok(text)
}
