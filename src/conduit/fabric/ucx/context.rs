//! Whether UCX is to use RDMA, and whether this process may lock the memory that takes.

use super::api::{self, Api, Handle};
use crate::sys::{limits, memory, stdio};
use std::ptr;

/// About what UCX pins for its own buffers, by default.
const POOL_BYTES: usize = 64 << 20;

fn create(api: &Api, features: u64, n_pes: usize) -> Result<Handle, String> {
    let params = api::Params {
        field_mask: api::PARAM_FEATURES | api::PARAM_ESTIMATED_NUM_EPS,
        features: features | api::FEATURE_AM | api::FEATURE_WAKEUP,
        estimated_num_eps: n_pes,
        ..Default::default()
    };
    let (mut config, mut context) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: every pointer is to a local or null, which asks for the `UCX_*` settings.
    unsafe {
        api.check((api.ucp_config_read)(ptr::null(), ptr::null(), &mut config))?;
        let status =
            (api.ucp_init_version)(api::OLDEST.0, api::OLDEST.1, &params, config, &mut context);
        (api.ucp_config_release)(config);
        api.check(status).map(|()| context)
    }
}

fn has_rdma_card() -> bool {
    std::fs::read_dir("/sys/class/infiniband").is_ok_and(|mut cards| cards.next().is_some())
}

/// UCX pins buffers of its own, and reports a refusal only as an I/O error.
pub fn with_memlock_hint(error: String) -> String {
    match limits::locked_memory().filter(|_| has_rdma_card()) {
        Some(bytes) => {
            format!("{error}; `ulimit -l` is {} KiB, which may be too low for RDMA", bytes >> 10)
        }
        None => error,
    }
}

/// A context with RMA if UCX, under the user's settings, has a transport that does it in hardware.
pub fn best(api: &Api, n_pes: usize) -> Result<(Handle, bool), String> {
    if has_rdma_card() {
        let context = create(api, api::FEATURE_RMA, n_pes)?;
        // SAFETY: the context and the stream are live.
        let resources =
            stdio::capture(|stream| unsafe { (api.ucp_context_print_info)(context, stream) });
        if ["rc_verbs/", "rc_mlx5/", "dc_mlx5/", "srd/"].iter().any(|name| resources.contains(name))
        {
            return Ok((context, true));
        }
        // SAFETY: nothing was made from the context.
        unsafe { (api.ucp_cleanup)(context) };
    }
    Ok((create(api, 0, n_pes)?, false))
}

/// UCX would retry for ever. Whoever has sized its pools knows their limit.
pub fn check_locked_memory() -> Result<(), String> {
    let is_tuned =
        std::env::vars_os().any(|(name, _)| name.as_encoded_bytes().ends_with(b"_BUFS_GROW"));
    if is_tuned || memory::may_lock(POOL_BYTES) {
        return Ok(());
    }
    Err(format!(
        "RDMA needs {} MiB of locked memory besides the heap; raise the limit on every node, as with \
         `ulimit -l unlimited`",
        POOL_BYTES >> 20
    ))
}

/// For an endpoint that could not even be made. UCX's shared-memory transports cannot report a
/// peer's failure, which we ask for, so they do not count even within a node.
pub fn no_transport_to(pe: usize) -> String {
    let setting = |name| match std::env::var_os(name) {
        Some(value) => format!("{name}={value:?}"),
        None => format!("{name} unset"),
    };
    format!(
        "UCX has no transport that reaches PE {pe}, with {} and {}; allow tcp or an RDMA transport, \
         on a device that joins the nodes and that no firewall blocks",
        setting("UCX_TLS"),
        setting("UCX_NET_DEVICES")
    )
}
