//! Lists of hosts, and how many PEs each one gets.

use std::collections::HashMap;
use std::fs;
use std::net::{IpAddr, UdpSocket};
use std::path::Path;

#[derive(Debug, PartialEq, Eq)]
pub struct Host {
    /// Safe as a word of a launcher's command line, and of the remote shell's.
    pub name: String,
    pub slots: usize,
}

/// Entries separated by commas.
pub fn parse_list(text: &str) -> Result<Vec<Host>, String> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(parse_entry).collect()
}

pub fn read_file(path: &Path) -> Result<Vec<Host>, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    parse_file(&bytes).map_err(|problem| format!("{path:?}, {problem}"))
}

pub fn parse_file(bytes: &[u8]) -> Result<Vec<Host>, String> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut hosts = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let entries = parse_list(line.split('#').next().unwrap_or_default());
        hosts.extend(entries.map_err(|problem| format!("line {}: {problem}", index + 1))?);
    }
    Ok(hosts)
}

fn parse_entry(entry: &str) -> Result<Host, String> {
    let spaced = entry.replace(':', " : ").replace('=', " = ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    // Open MPI's ceiling says nothing here, where a host may always be oversubscribed.
    let words = match words[..] {
        [ref rest @ .., "max_slots" | "max-slots", "=", _] => rest,
        ref all => all,
    };
    let (name, slots) = match *words {
        [name] => (name, "1"),
        [name, ":", slots] | [name, "slots" | "cpu", "=", slots] => (name, slots),
        _ => return Err(format!("{entry:?} is not HOST, HOST:SLOTS or HOST slots=SLOTS")),
    };
    if !name.split('@').all(is_plain_name) {
        return Err(format!("{name:?} is not a host name or an IPv4 address"));
    }
    let slots = slots.parse::<u32>().ok().filter(|&slots| slots > 0);
    let slots = slots.ok_or(format!("{entry:?} needs a number of slots, 1 or more"))?;
    Ok(Host { name: name.into(), slots: slots as usize })
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

/// The hosts that get PEs, with one slot for each. Slots fill in order, and PEs beyond them are
/// shared out in proportion. A name that is repeated, as in a PBS node file, adds slots.
pub fn place(listed: Vec<Host>, n_pes: usize) -> Vec<Host> {
    let (mut hosts, mut indices) = (Vec::<Host>::new(), HashMap::new());
    for host in listed {
        let index = *indices.entry(host.name.to_lowercase()).or_insert(hosts.len());
        match hosts.get_mut(index) {
            Some(earlier) => earlier.slots += host.slots,
            None => hosts.push(host),
        }
    }
    let total: usize = hosts.iter().map(|host| host.slots).sum();
    let (mut slots_so_far, mut placed) = (0, 0);
    for host in &mut hosts {
        slots_so_far += host.slots;
        let end = if n_pes > total { (slots_so_far * n_pes).div_ceil(total) } else { slots_so_far };
        host.slots = end.min(n_pes) - placed;
        placed += host.slots;
    }
    hosts.retain(|host| host.slots > 0);
    hosts
}

/// Asks no name server, which could be slow. An alias that this misses is left to the launcher.
pub fn is_this_machine(name: &str) -> bool {
    if let Ok(address) = name.parse::<IpAddr>() {
        return UdpSocket::bind((address, 0)).is_ok();
    }
    let own = fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default();
    is_same_name(name, "localhost") || is_same_name(name, own.trim())
}

/// A name with no domain stands for that name in any.
fn is_same_name(one: &str, other: &str) -> bool {
    one.split('.').zip(other.split('.')).all(|(one, other)| one.eq_ignore_ascii_case(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn show(hosts: Vec<Host>) -> String {
        hosts.iter().map(|it| format!("{}:{}", it.name, it.slots)).collect::<Vec<_>>().join(" ")
    }

    fn placed(list: &str, n_pes: usize) -> String {
        show(place(parse_list(list).unwrap(), n_pes))
    }

    #[test]
    fn files_as_people_save_them() {
        let text = "\u{feff}# rack 1\r\n\r\n  a.example \r\nb:2 # big, old\r\n\tc\tslots = 3\n\
                    d-1 slots=4 max_slots=8 # an old Mac's line\r10.0.0.5 : 5\nme@e, f,";
        let hosts = show(parse_file(text.as_bytes()).unwrap());
        assert_eq!(hosts, "a.example:1 b:2 c:3 d-1:4 10.0.0.5:5 me@e:1 f:1");
    }

    #[test]
    fn a_bad_line_is_named() {
        assert!(parse_file(b"a\n\nb slots=two\n").unwrap_err().starts_with("line 3: \"b slots="));
        for entry in ["a:", "a:0", "a:-1", "a:1:2", "a b", ":2", "a gpus=2", "a:99999999999"] {
            assert!(parse_list(entry).is_err(), "{entry:?}");
        }
    }

    #[test]
    fn a_name_cannot_be_an_option_a_path_or_shell_syntax() {
        for name in ["-v", "a,--help", "me@-v", "@a", "./a", "a/b", "a;b", "$a", "+n1", "a*2"] {
            assert!(parse_list(name).is_err(), "{name:?}");
        }
    }

    #[test]
    fn slots_fill_in_order() {
        assert_eq!(placed("a:4,b:4,c:4", 6), "a:4 b:2");
        assert_eq!(placed("a,b,A,b,a", 4), "a:3 b:1");
    }

    #[test]
    fn further_pes_are_shared_out() {
        assert_eq!(placed("a,b", 8), "a:4 b:4");
        assert_eq!(placed("a,b,c", 4), "a:2 b:1 c:1");
        assert_eq!(placed("a:1,b:3", 8), "a:2 b:6");
    }

    #[test]
    fn names_of_one_machine() {
        assert!(is_this_machine("LocalHost") && is_this_machine("127.0.0.1"));
        assert!(is_same_name("n1", "n1.example.org"));
        assert!(!is_same_name("n1", "n10") && !is_same_name("n1.east", "n1.west"));
    }
}
