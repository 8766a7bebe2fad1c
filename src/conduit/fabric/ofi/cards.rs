//! What the kernel says of this node's cards, which needs no library.

use crate::sys::{cpus, environment, numa};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The kernel's drivers for EFA, for Omni-Path, and for the Intel Ethernet cards that `psm3` is for.
const NATIVE_DRIVERS: [&str; 4] = ["efa", "hfi1", "ice", "irdma"];

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into_owned())
}

fn slingshot_cards() -> impl Iterator<Item = PathBuf> {
    entries("/sys/class/cxi")
}

/// Those with a port that is up. Soft-RoCE and the like have no PCI device, and are left out.
fn rdma_cards() -> impl Iterator<Item = PathBuf> {
    let is_up = |port: PathBuf| {
        fs::read_to_string(port.join("state")).is_ok_and(|state| state.contains("ACTIVE"))
    };
    entries("/sys/class/infiniband").filter(move |card| {
        card.join("device/vendor").exists() && entries(card.join("ports")).any(is_up)
    })
}

/// The name of a card that is faster than TCP, if this node has one.
pub fn fast_card() -> Option<String> {
    file_name(&slingshot_cards().chain(rdma_cards()).min()?)
}

/// Whether this node has a card that one of libfabric's providers is made for.
pub fn has_native() -> bool {
    let has_native_driver = |card: PathBuf| {
        let driver = fs::read_link(card.join("device/driver")).ok();
        driver.as_deref().and_then(file_name).is_some_and(|name| NATIVE_DRIVERS.contains(&&*name))
    };
    slingshot_cards().next().is_some() || rdma_cards().any(has_native_driver)
}

/// The same, or the user has pointed libfabric at a provider, as in a container that hides the cards.
pub fn may_have_native() -> bool {
    ["FI_PROVIDER", "FI_PROVIDER_PATH"].into_iter().any(|name| env::var_os(name).is_some())
        || has_native()
}

/// Whether the device at a PCI address is attached to a processor that this thread may run on.
pub fn is_near(pci_address: &str) -> bool {
    let list = fs::read_to_string(format!("/sys/bus/pci/devices/{pci_address}/local_cpulist"));
    let allowed = cpus::allowed();
    numa::parse_list(&list.unwrap_or_default()).iter().any(|cpu| allowed.contains(cpu))
}

/// Whether the kernel gives a forked child its own copy of pinned pages at once, as Linux does from
/// 5.13 on. An older one may leave the card writing to the child's pages.
pub fn kernel_copies_pinned_pages() -> bool {
    let system = rustix::system::uname();
    let release = system.release().to_string_lossy();
    let mut numbers = release.split(|letter: char| !letter.is_ascii_digit()).map(str::parse::<u32>);
    matches!((numbers.next(), numbers.next()), (Some(Ok(major)), Some(Ok(minor))) if (major, minor) >= (5, 13))
}

/// Gives providers the settings that keep a job from aborting or hanging, unless the user has chosen.
/// They are read once, when libfabric starts, and only from the environment.
pub fn set_provider_defaults() {
    if !may_have_native() {
        return;
    }
    // When many PEs send to one, the card's matching resources run out. This moves the matching to
    // software, where the default would abort.
    environment::set_default("FI_CXI_RX_MATCH_MODE", "hybrid");
    // NVSHMEM sets this too, against a hang.
    environment::set_default("FI_CXI_OPTIMIZED_MRS", "0");
    // Without it efa aborts the first fork. With it efa may not use huge pages.
    if !kernel_copies_pinned_pages() && env::var_os("FI_EFA_USE_HUGE_PAGE").is_none() {
        environment::set_default("FI_EFA_FORK_SAFE", "1");
    }
}
