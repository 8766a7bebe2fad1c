//! UCX's context, and the settings that we give it.

use super::library::{Library, OLDEST};
use super::sys::{self, ucp_context_h};
use crate::conduit::fabric::interface::{Options, Token};
use std::ffi::CString;
use std::{env, ptr};

/// The longest body that TCP carries as one segment, and so without reassembly.
pub const TCP_BODY_BYTES: usize = 256 << 10;

/// The transports that move data in hardware, each with the names that select it in `UCX_TLS`.
/// The first name of `rc` and `dc` also allows the datagrams that set up their connections.
const RDMA_TRANSPORTS: [&[&str]; 4] = [
    &["rc_v", "rc_verbs", "rc", "ib"],
    &["rc_x", "rc_mlx5", "rc", "ib"],
    &["dc_x", "dc_mlx5", "dc", "ib"],
    &["srd", "ib"],
];
/// UCX needs these in order to register GPU memory.
const GPU_TRANSPORTS: [&[&str]; 3] =
    [&["cuda_copy", "cuda"], &["gdr_copy", "cuda"], &["rocm_copy", "rocm"]];

pub struct Context {
    pub library: &'static Library,
    pub handle: ucp_context_h,
}

// SAFETY: the context is made with `mt_workers_shared`, so UCX locks it.
unsafe impl Send for Context {}
// SAFETY: as above.
unsafe impl Sync for Context {}

impl Context {
    /// For messages only, over whatever the user's settings allow.
    pub fn for_messages(library: &'static Library, options: Options) -> Result<Self, String> {
        let segment = format!("{}", TCP_BODY_BYTES + 1024);
        let tuned = ["UCX_TCP_TX_SEG_SIZE", "UCX_TCP_RX_SEG_SIZE", "UCX_ZCOPY_THRESH"];
        let mut settings = Vec::new();
        // Each segment costs system calls, and UCX copies a message of several once more.
        if allows(&user_transports(), &["tcp"]) && tuned.map(env::var_os) == [None, None, None] {
            let name =
                if library.version >= (1, 17, 0) { "TCP_RX_SEG_SIZE" } else { "RX_SEG_SIZE" };
            settings = vec![(name, segment), ("ZCOPY_THRESH", "4096".into())];
        }
        Self::create(library, options, 0, &settings)
    }

    /// With only the RDMA transports that the user's settings allow, or `None` if they allow none.
    ///
    /// Without TCP, no socket leads to UCX's software RMA, which checks no address.
    pub fn for_rdma(library: &'static Library, options: Options) -> Option<Self> {
        let mut settings = vec![
            ("TLS", rdma_transports(&user_transports())?),
            // We send no rendezvous. While it is enabled, an endpoint that reports failures takes
            // only cards that can invalidate keys.
            ("RNDV_THRESH", "inf".into()),
        ];
        if library.version >= (1, 14, 0) {
            // A flush must pass through the card that the writes took.
            settings.push(("MAX_RMA_RAILS", "1".into()));
        }
        let mut features = sys::UCP_FEATURE_RMA;
        if options.wants_atomics {
            features |= sys::UCP_FEATURE_AMO32 | sys::UCP_FEATURE_AMO64;
            settings.push(("ATOMIC_MODE", "device".into()));
        }
        Self::create(library, options, features, &settings).ok()
    }

    fn create(
        library: &'static Library,
        options: Options,
        features: sys::ucp_feature,
        settings: &[(&str, String)],
    ) -> Result<Self, String> {
        let fields = sys::UCP_PARAM_FIELD_FEATURES
            | sys::UCP_PARAM_FIELD_REQUEST_SIZE
            | sys::UCP_PARAM_FIELD_MT_WORKERS_SHARED
            | sys::UCP_PARAM_FIELD_ESTIMATED_NUM_EPS;
        let params = sys::ucp_params_t {
            field_mask: fields.into(),
            features: (features | sys::UCP_FEATURE_AM | sys::UCP_FEATURE_WAKEUP).into(),
            request_size: size_of::<Token>(),
            mt_workers_shared: 1,
            estimated_num_eps: options.n_pes,
            ..Default::default()
        };
        let (mut config, mut handle) = (ptr::null_mut(), ptr::null_mut());
        let text = |text: &str| CString::new(text).expect("our settings hold no NUL");
        // SAFETY: every pointer is to a local or null, which asks for the `UCX_*` settings.
        unsafe {
            library.check((library.ucp_config_read)(ptr::null(), ptr::null(), &mut config))?;
            for (name, value) in settings {
                (library.ucp_config_modify)(config, text(name).as_ptr(), text(value).as_ptr());
            }
            let status =
                (library.ucp_init_version)(OLDEST.0, OLDEST.1, &params, config, &mut handle);
            (library.ucp_config_release)(config);
            library.check(status).map(|()| Self { library, handle })
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: each worker holds the context, so all have been destroyed.
        unsafe { (self.library.ucp_cleanup)(self.handle) }
    }
}

fn user_transports() -> String {
    env::var("UCX_TLS").unwrap_or_else(|_| "all".into())
}

/// Whether a value of `UCX_TLS` allows the transport that has these names.
fn allows(list: &str, names: &[&str]) -> bool {
    let (is_negated, list) = list.strip_prefix('^').map_or((false, list), |rest| (true, rest));
    let mut entries = list.split(',').map(|entry| entry.trim_start_matches('\\'));
    is_negated != entries.any(|entry| entry == "all" || names.contains(&entry))
}

/// A value of `UCX_TLS` with only the RDMA and GPU transports of `list`, if it has any for RDMA.
fn rdma_transports(list: &str) -> Option<String> {
    let allowed = |names: &&[&'static str]| allows(list, names).then_some(names[0]);
    let rdma: Vec<_> = RDMA_TRANSPORTS.iter().filter_map(allowed).collect();
    let gpu: Vec<_> = GPU_TRANSPORTS.iter().filter_map(allowed).collect();
    (!rdma.is_empty()).then(|| [rdma, gpu].concat().join(","))
}

#[cfg(test)]
mod tests {
    use super::rdma_transports;

    #[test]
    fn rdma_keeps_only_what_the_user_allows_and_never_tcp() {
        let cases = [
            ("all", Some("rc_v,rc_x,dc_x,srd,cuda_copy,gdr_copy,rocm_copy")),
            ("rc,tcp,sm,self", Some("rc_v,rc_x")),
            ("\\rc_verbs,ud_verbs,cuda", Some("rc_v,cuda_copy,gdr_copy")),
            ("^dc,srd,cuda", Some("rc_v,rc_x,rocm_copy")),
            ("^ib", None),
            ("ud,tcp", None),
        ];
        for (list, expected) in cases {
            assert_eq!(rdma_transports(list).as_deref(), expected, "{list}");
        }
    }
}
