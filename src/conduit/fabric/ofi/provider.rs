//! Choosing a provider and one of its cards, and saying what went wrong with them.

use super::library::{Error, Info, Library};
use super::{cards, ffi};
use crate::conduit::fabric::{Caps, HEAD_BYTES, Options};
use crate::sys::{environment, interfaces, limits};
use std::env;

/// The longest message that cxi and `ofi_rxm` send without a rendezvous.
const CARD_BATCH_BYTES: usize = 16 << 10;
/// Over TCP each message costs a system call, so batches are larger.
const TCP_BATCH_BYTES: usize = 60 << 10;
const TCP_BODY_BYTES: usize = 256 << 10;

/// How many peers an endpoint is sized for, and libfabric's default.
const UNIVERSE_SIZE: (&str, usize) = ("FI_UNIVERSE_SIZE", 1024);

/// Kinds of provider, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// For a card that UCX does not drive, or not as well.
    Native,
    /// For another card with RDMA.
    Rdma,
    /// Over the kernel's TCP.
    Tcp,
    /// Used for packets only, and only if nothing else is offered.
    Other,
}

/// The providers that we know, in order of preference.
const KNOWN: [(&str, Class); 9] = [
    ("cxi", Class::Native),
    ("efa", Class::Native),
    ("opx", Class::Native),
    ("psm3", Class::Native),
    ("psm2", Class::Rdma),
    ("verbs", Class::Rdma),
    ("tcp", Class::Tcp),
    ("net", Class::Tcp),
    ("sockets", Class::Tcp),
];

/// The lowest layer of a provider such as `tcp;ofi_rxm`.
fn core_of(name: &str) -> &str {
    name.split(';').next().unwrap_or_default()
}

/// Orders providers. Fewer layers are faster.
fn rank(name: &str) -> (Class, usize, usize) {
    let core = core_of(name);
    let place = KNOWN.iter().position(|(known, _)| *known == core);
    let class = match place {
        // psm3 offers itself on every network, and without RDMA it uses the kernel's sockets.
        Some(_) if core == "psm3" && cards::fast_card().is_none() => Class::Other,
        Some(_) if core == "psm3" && !cards::has_native() => Class::Rdma,
        Some(place) => KNOWN[place].1,
        None => Class::Other,
    };
    (class, place.unwrap_or(0), name.matches(';').count())
}

/// The provider and the card that this PE uses.
pub struct Provider {
    pub name: String,
    pub class: Class,
    pub info: Info,
    /// How the card was chosen, for people to read.
    reason: String,
}

/// What we ask of a provider, and the modes in which we can work.
fn hints(caps: u32) -> Info {
    let mut hints = Info::blank();
    hints.general_mut().caps = caps.into();
    hints.general_mut().mode = ffi::FI_CONTEXT | ffi::FI_CONTEXT2;
    hints.endpoint_mut().type_ = ffi::FI_EP_RDM;
    if caps & ffi::FI_RMA != 0 {
        hints.transmit_mut().op_flags = ffi::FI_DELIVERY_COMPLETE.into();
    }
    let domain = hints.domain_mut();
    // Each worker has a domain of its own, and one thread at a time.
    domain.threading = ffi::FI_THREAD_DOMAIN;
    domain.data_progress = ffi::FI_PROGRESS_MANUAL;
    domain.resource_mgmt = ffi::FI_RM_ENABLED;
    domain.mr_mode = (ffi::FI_MR_LOCAL
        | ffi::FI_MR_VIRT_ADDR
        | ffi::FI_MR_ALLOCATED
        | ffi::FI_MR_PROV_KEY
        | ffi::FI_MR_ENDPOINT) as i32;
    hints
}

/// The offers of providers that have `caps` and reach other nodes. Loopback counts, for a job that
/// treats each PE as a node. The fabric `efa-direct` does not, since its messages end near 8 KiB.
fn offers(caps: u32) -> Vec<Info> {
    let mut offers = hints(caps).offers();
    offers.retain(|offer| {
        let is_known = rank(&offer.provider_name()).0 != Class::Other;
        (is_known || offer.general().caps & ffi::FI_REMOTE_COMM != 0)
            && offer.endpoint().max_msg_size >= CARD_BATCH_BYTES
    });
    offers
}

impl Provider {
    pub fn choose(options: Options) -> Result<Self, String> {
        let library = Library::get()?;
        // libfabric reads it at the first request for offers.
        if options.n_pes > UNIVERSE_SIZE.1 {
            environment::set_default(UNIVERSE_SIZE.0, &options.n_pes.to_string());
        }
        let mut candidates = offers(ffi::FI_MSG);
        let name = candidates.iter().map(Info::provider_name).min_by_key(|name| rank(name));
        let name = name.ok_or_else(|| {
            format!(
                "{} has no provider that reaches other nodes, with {}; `fi_info -t FI_EP_RDM` \
                 lists those that it has",
                library.version,
                settings()
            )
        })?;
        let (class, ..) = rank(&name);
        let of_this_provider = |mut offers: Vec<Info>| {
            offers.retain(|offer| offer.provider_name() == name);
            offers
        };
        // Asking for more than packets would select a slower form of `tcp`.
        if class <= Class::Rdma {
            let with_atomics = options.wants_atomics.then_some(ffi::FI_RMA | ffi::FI_ATOMIC);
            let richer = with_atomics.into_iter().chain([ffi::FI_RMA]);
            let mut richer = richer.map(|caps| of_this_provider(offers(ffi::FI_MSG | caps)));
            candidates = richer.find(|offers| !offers.is_empty()).unwrap_or(candidates);
        }
        let candidates = of_this_provider(candidates);
        let (info, reason) = match class {
            Class::Native | Class::Rdma => choose_card(candidates, options.local_rank),
            Class::Tcp | Class::Other => choose_interface(candidates),
        };
        // If a setting names no interface, libfabric falls back to loopback, to no address or, in
        // old releases, to every interface.
        let wanted = env::var(format!("FI_{}_IFACE", core_of(&name).to_uppercase()));
        let is_unreachable = info.general().src_addr.is_null()
            || options.spans_nodes && info.domain_name() == "lo"
            || wanted.is_ok_and(|wanted| !wanted.is_empty() && wanted != info.domain_name());
        if class == Class::Tcp && is_unreachable {
            return Err(format!(
                "libfabric's provider {name} has no interface that reaches other nodes, with {}; \
                 `ip address` lists the interfaces",
                settings()
            ));
        }
        Ok(Self { name, class, info, reason })
    }

    pub fn describe(&self) -> String {
        format!("provider {} on {}, {}", self.name, self.info.domain_name(), self.reason)
    }

    pub fn has_mr_mode(&self, mode: u32) -> bool {
        self.info.domain().mr_mode as u32 & mode != 0
    }

    fn has_cap(&self, cap: u32) -> bool {
        self.class <= Class::Rdma && self.info.general().caps & u64::from(cap) != 0
    }

    /// Whether packets are copied to buffers of the worker's. A card must pin what it sends, and
    /// would otherwise pin each packet anew.
    pub fn copies_packets(&self) -> bool {
        self.class <= Class::Rdma || self.has_mr_mode(ffi::FI_MR_LOCAL)
    }

    /// Whether its descriptor is known to be signalled whenever there is work. cxi's manual admits a race.
    pub fn has_reliable_wakeups(&self) -> bool {
        self.class == Class::Tcp || self.name.starts_with("verbs")
    }

    pub fn caps(&self) -> Caps {
        let longest = self.info.endpoint().max_msg_size;
        let batch_bytes = if self.copies_packets() { CARD_BATCH_BYTES } else { TCP_BATCH_BYTES };
        let can_gather = !self.copies_packets() && self.info.transmit().iov_limit >= 2;
        Caps {
            batch_bytes: batch_bytes.min(longest),
            body_bytes: if can_gather { TCP_BODY_BYTES.min(longest - HEAD_BYTES) } else { 0 },
            transfer_bytes: if self.has_cap(ffi::FI_RMA) { longest.min(1 << 30) } else { 0 },
            has_atomics: self.has_cap(ffi::FI_ATOMIC),
            needs_flush: false,
            uses_tcp: self.class == Class::Tcp,
        }
    }

    /// `verbs` reserves a part of one completion queue for each connection. Once that is all taken,
    /// it refuses every send for ever and reports no error.
    pub fn check_room_for_peers(&self, peers: usize) -> Result<(), String> {
        let (name, default) = UNIVERSE_SIZE;
        let room = env::var(name).ok().and_then(|size| size.trim().parse().ok()).unwrap_or(default);
        if self.name.starts_with("verbs") && peers > room {
            return Err(format!(
                "libfabric's provider {} has room for {room} peers, but needs it for {peers}; \
                 raise {name}",
                self.name
            ));
        }
        Ok(())
    }

    /// Why an operation could not be posted. A provider may pin buffers of its own at first use.
    pub fn cause(&self, error: Error) -> String {
        match error.code {
            ffi::FI_ENOMEM if self.class <= Class::Rdma => {
                format!("{error}; if `ulimit -l` is low, raise it on every node")
            }
            _ => error.to_string(),
        }
    }

    /// A whole message for a failure to open a worker.
    pub fn explain(&self, error: Error) -> String {
        let remedy = match (error.call, error.code) {
            ("fi_domain", ffi::FI_ENOSYS) if self.name == "cxi" => {
                "the job has no Slingshot VNI; start it with srun or PALS's mpiexec, and on one \
                 node add `--network=single_node_vni` to srun or `--single-node-vni` to mpiexec"
                    .into()
            }
            (_, ffi::FI_EMFILE) => "raise `ulimit -n`".into(),
            (_, ffi::FI_ENOMEM | ffi::FI_EPERM) if self.class <= Class::Rdma => {
                let limit =
                    limits::locked_memory().map(|bytes| format!(" from {} KiB", bytes >> 10));
                format!(
                    "the card needs locked memory; raise the limit{} on every node, as with \
                     `ulimit -l unlimited`",
                    limit.unwrap_or_default()
                )
            }
            _ => format!("this is with {}, and FI_LOG_LEVEL=warn may say more", settings()),
        };
        let (name, card) = (&self.name, self.info.domain_name());
        format!("cannot start libfabric's provider {name} on {card} ({error}): {remedy}")
    }
}

/// The settings that narrow the choice of provider and card.
pub fn settings() -> String {
    let narrows = |name: &str| {
        let is_device = name.ends_with("_IFACE") || name.ends_with("_DEVICE_NAME");
        name == "FI_PROVIDER" || name.starts_with("FI_") && is_device
    };
    let set = env::vars_os().filter(|(name, _)| name.to_str().is_some_and(narrows));
    let set: Vec<_> = set.map(|(name, value)| format!("{}={value:?}", name.display())).collect();
    if set.is_empty() { "FI_PROVIDER unset".into() } else { set.join(" and ") }
}

/// The PEs of a node take turns among the cards that are attached to their processors.
fn choose_card(mut offers: Vec<Info>, local_rank: usize) -> (Info, String) {
    // Two verbs cards may be on networks that do not meet.
    if offers[0].provider_name().starts_with("verbs") {
        let network = offers[0].fabric_name();
        offers.retain(|offer| offer.fabric_name() == network);
    }
    offers.sort_by_key(Info::domain_name);
    offers.dedup_by_key(|offer| offer.domain_name());
    let total = offers.len();
    let is_near =
        |offer: &Info| offer.pci_address().is_some_and(|address| cards::is_near(&address));
    if offers.iter().any(is_near) {
        offers.retain(is_near);
    }
    let reason = match offers.len() {
        _ if total == 1 => "the only card".into(),
        near if near == total => format!("taken in turn from {total} cards"),
        near => {
            format!("taken in turn from the {near} of {total} cards that are near this process")
        }
    };
    (offers.swap_remove(local_rank % offers.len()), reason)
}

fn choose_interface(offers: Vec<Info>) -> (Info, String) {
    let best = offers.into_iter().min_by_key(|offer| {
        let is_ipv6 = offer.general().addr_format == ffi::FI_SOCKADDR_IN6;
        let is_link_local = offer.fabric_name().starts_with("fe80:");
        (is_link_local, interfaces::rank(&offer.domain_name(), is_ipv6))
    });
    let reason = "of the allowed interfaces the one that other nodes most likely reach";
    (best.expect("the provider has made an offer"), reason.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn cards_come_before_tcp_and_fewer_layers_before_more() {
        let best_first =
            ["cxi", "efa", "opx", "verbs;ofi_rxm", "tcp", "tcp;ofi_rxm", "sockets", "udp;ofi_rxd"];
        assert!(best_first.map(super::rank).is_sorted_by(|better, worse| better < worse));
    }
}
