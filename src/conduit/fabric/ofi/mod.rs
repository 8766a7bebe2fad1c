//! The fabric on libfabric, which drives Slingshot, EFA and Omni-Path.
//!
//! Every provider carries packets, on reliable unconnected endpoints. RDMA and atomics are asked
//! only of providers that drive a card, so nothing that arrives over TCP can name an address.

mod atomics;
mod buffers;
mod cards;
mod domain;
mod ffi;
mod library;
mod liveness;
mod memory;
mod provider;
mod worker;

pub use cards::fast_card;

use super::{Caps, Fabric, Options, Worker};
use crate::sys::signals;
use domain::Domain;
use library::Library;
use provider::{Class, Provider};
use std::sync::Arc;
use worker::OfiWorker;

pub struct Ofi {
    provider: Arc<Provider>,
    caps: Caps,
    n_pes: usize,
}

pub fn open(options: Options) -> Result<Ofi, String> {
    let provider = Provider::choose(options)?;
    log::info!("{}", provider.describe());
    let mut caps = provider.caps();
    // Only an endpoint can say which operations the card has.
    if caps.has_atomics {
        let ask = || {
            let domain = Domain::open(&provider.info)?;
            domain.open_endpoint().map(|endpoint| atomics::has_all(&endpoint))
        };
        caps.has_atomics =
            signals::with_all_blocked(ask).map_err(|error| provider.explain(error))?;
    }
    Ok(Ofi { provider: Arc::new(provider), caps, n_pes: options.n_pes })
}

/// The name of a provider that serves this node's card better than UCX does. libfabric is slow to
/// load, so it is asked only if there may be one.
pub fn native_provider(options: Options) -> Option<String> {
    let provider = cards::may_have_native().then(|| Provider::choose(options).ok())??;
    (provider.class == Class::Native).then(|| provider.name.clone())
}

/// The library's version, or why it cannot be used.
pub fn probe() -> Result<String, String> {
    Ok(Library::get()?.version.clone())
}

impl Ofi {
    pub fn provider_name(&self) -> &str {
        &self.provider.name
    }

    /// The provider, the card, and how that was chosen.
    pub fn describe(&self) -> String {
        self.provider.describe()
    }
}

impl Fabric for Ofi {
    fn caps(&self) -> Caps {
        self.caps
    }

    fn open_worker(&self) -> Result<Box<dyn Worker>, String> {
        // The fabric and each of its workers hold the provider.
        self.provider.check_room_for_peers(Arc::strong_count(&self.provider) * self.n_pes)?;
        // A provider's threads inherit the mask, and so leave the program's signals alone.
        let worker = signals::with_all_blocked(|| OfiWorker::open(&self.provider, self.caps));
        Ok(Box::new(worker.map_err(|error| self.provider.explain(error))?))
    }
}
