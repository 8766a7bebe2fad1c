//! This node's network interfaces, and which of them other nodes are likely to reach.

use std::net::IpAddr;

/// Orders interfaces, the likeliest first: loopback and the bridges of containers come last, and
/// IPv4 comes before IPv6.
pub fn rank(name: &str, is_ipv6: bool) -> impl Ord + use<> {
    (name == "lo", is_listed("docker,virbr,br-", name), is_ipv6)
}

/// The likeliest address of the interfaces in `list`, which has the syntax of `NCCL_SOCKET_IFNAME`.
/// `is_ipv6` is `None` if either family will do.
pub fn best_address(list: &str, is_ipv6: Option<bool>) -> Option<IpAddr> {
    let allowed = if_addrs::get_if_addrs().ok()?.into_iter().filter(|interface| {
        let has_family = is_ipv6.is_none_or(|is_ipv6| interface.ip().is_ipv6() == is_ipv6);
        has_family && !interface.is_link_local() && is_listed(list, &interface.name)
    });
    let best = allowed.min_by_key(|interface| rank(&interface.name, interface.ip().is_ipv6()));
    best.map(|interface| interface.ip())
}

/// A list has beginnings of names, with commas between them. A leading `^` excludes them, and a
/// leading `=` asks for whole names. An empty list has every interface.
fn is_listed(list: &str, interface: &str) -> bool {
    let names = list.trim_start_matches('^');
    let matches = |name: &str| match names.starts_with('=') {
        true => interface == name,
        false => !name.is_empty() && interface.starts_with(name),
    };
    names.is_empty()
        || names.trim_start_matches('=').split(',').map(str::trim).any(matches)
            != list.starts_with('^')
}

#[cfg(test)]
mod tests {
    use super::is_listed;

    #[test]
    fn interfaces_are_chosen_as_nccl_chooses_them() {
        for (list, chosen) in [
            ("", "eno1 eno12 ib0"),
            ("eno", "eno1 eno12"),
            ("ib, eno12,", "eno12 ib0"),
            ("=eno1", "eno1"),
            ("^eno", "ib0"),
            ("^=eno1", "eno12 ib0"),
        ] {
            let listed: Vec<_> =
                ["eno1", "eno12", "ib0"].into_iter().filter(|name| is_listed(list, name)).collect();
            assert_eq!(listed.join(" "), chosen, "{list}");
        }
    }
}
