//! Lists and files of hosts, as Open MPI, Hydra, Slurm and PBS write them.

use std::fs;
use std::net::{IpAddr, Ipv6Addr, UdpSocket};
use std::path::Path;

/// The most names that one entry's ranges may stand for.
const MAX_NAMES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    /// Safe as a word of a launcher's command line, and of the remote shell's.
    pub name: String,
    pub slots: usize,
    /// A limit that even oversubscription keeps to.
    pub max_slots: Option<usize>,
}

/// Entries separated by commas.
pub fn parse_list(text: &str) -> Result<Vec<Host>, String> {
    let mut in_range = false;
    let entries = text.split(|letter| {
        in_range = letter == '[' || in_range && letter != ']';
        letter == ',' && !in_range
    });
    let mut hosts = Vec::new();
    for entry in entries.map(str::trim).filter(|entry| !entry.is_empty()) {
        hosts.extend(parse_entry(entry)?);
        if hosts.len() > MAX_NAMES {
            return Err(too_many());
        }
    }
    Ok(hosts)
}

fn too_many() -> String {
    format!("the list has more than {MAX_NAMES} hosts")
}

pub fn read_file(path: &Path) -> Result<Vec<Host>, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    parse_file(&bytes).map_err(|problem| format!("{path:?}, {problem}"))
}

/// A text file's lines, numbered from 1, without their comments.
pub fn lines(bytes: &[u8]) -> Result<Vec<(usize, String)>, String> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or("which is not UTF-8 text; save it as UTF-8 or ASCII")?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let bare = text.lines().map(|line| line.split('#').next().unwrap_or_default().into());
    Ok((1..).zip(bare).collect())
}

pub fn parse_file(bytes: &[u8]) -> Result<Vec<Host>, String> {
    let mut hosts = Vec::new();
    for (number, line) in lines(bytes)? {
        hosts.extend(parse_list(&line).map_err(|problem| format!("line {number}: {problem}"))?);
    }
    Ok(hosts)
}

fn parse_entry(entry: &str) -> Result<Vec<Host>, String> {
    if entry.chars().all(|c| c.is_ascii_digit()) {
        return Err(format!(
            "\"{entry}\" could be a number of slots or the end of a name; write HOST:{entry} for \
             slots, or each name in full"
        ));
    }
    if entry.starts_with('[') && entry.contains("::") || entry.parse::<Ipv6Addr>().is_ok() {
        return Err(format!("{entry:?} is an IPv6 address; use the host's name"));
    }
    let spaced = entry.replace(':', " : ").replace('=', " = ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let count = |text: &str| {
        let count = text.parse::<u32>().ok().filter(|&count| count > 0);
        count
            .map(|count| count as usize)
            .ok_or(format!("{entry:?} needs a number of slots, 1 or more"))
    };
    let (mut name, mut rest) = (words[0].to_owned(), &words[1..]);
    let (mut slots, mut max_slots) = (None, None);
    if let [":", number, more @ ..] = rest {
        (slots, rest) = (Some(count(number)?), more);
    }
    for field in rest.chunks(3) {
        let [key, "=", value] = *field else {
            return Err(format!("{entry:?} is not HOST, HOST:SLOTS or HOST slots=SLOTS"));
        };
        match key.to_lowercase().replace('-', "_").as_str() {
            "slots" | "cpu" | "count" => slots = Some(count(value)?),
            "max_slots" | "slots_max" | "max_cpu" | "max_count" => max_slots = Some(count(value)?),
            "user" | "username" => name = format!("{value}@{name}"),
            _ => return Err(format!("{entry:?} has {key}=; only slots, max_slots and user work")),
        }
    }
    let slots = slots.or(max_slots).unwrap_or(1);
    if max_slots.is_some_and(|most| most < slots) {
        return Err(format!("{entry:?} has more slots than max_slots"));
    }
    let names = expand(&name)?;
    if !names.iter().all(|name| name.split('@').all(is_plain_name)) {
        return Err(format!("{name:?} is not a host name or an IPv4 address"));
    }
    Ok(names.into_iter().map(|name| Host { name, slots, max_slots }).collect())
}

/// The names that Slurm's ranges stand for, as in `node[08-11,15]`.
fn expand(pattern: &str) -> Result<Vec<String>, String> {
    let bad = || format!("{pattern:?} has a range that is not as in node[08-11,15]");
    let mut parts = pattern.split('[');
    let mut names = vec![parts.next().unwrap_or_default().to_owned()];
    for part in parts {
        let (ranges, suffix) = part.split_once(']').ok_or_else(bad)?;
        let mut endings = Vec::new();
        for range in ranges.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (width, bounds) = (first.len(), first.parse::<u32>().ok().zip(last.parse().ok()));
            let (first, last) = bounds.filter(|(first, last)| first <= last).ok_or_else(bad)?;
            if (endings.len() + (last - first) as usize + 1) * names.len() > MAX_NAMES {
                return Err(too_many());
            }
            endings.extend((first..=last).map(|number| format!("{number:0width$}{suffix}")));
        }
        let longer =
            names.iter().flat_map(|name| endings.iter().map(move |ending| name.clone() + ending));
        names = longer.collect();
    }
    Ok(names)
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

pub fn own_name() -> String {
    fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default().trim().into()
}

/// Asks no name server, which could be slow. An alias that this misses is left to the launcher.
pub fn is_this_machine(name: &str) -> bool {
    if let Ok(address) = name.parse::<IpAddr>() {
        return UdpSocket::bind((address, 0)).is_ok();
    }
    is_same_name(name, "localhost") || is_same_name(name, &own_name())
}

/// A name with no domain stands for that name in any.
fn is_same_name(one: &str, other: &str) -> bool {
    one.split('.').zip(other.split('.')).all(|(one, other)| one.eq_ignore_ascii_case(other))
}

/// As in `a:4,b:2`.
pub fn with_slots(hosts: &[Host]) -> String {
    hosts.iter().map(|host| format!("{}:{}", host.name, host.slots)).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_as_people_save_them() {
        let text = "\u{feff}# rack 1\r\n\r\n  a.example \r\nb:2 # big, old\r\n\tc\tslots = 3\n\
                    d-1 max_slots=8 Slots=4 # an old Mac's line\r10.0.0.5 : 5\nme@e, f,\n\
                    g max-slots=6\nh:2 user=me";
        let hosts = with_slots(&parse_file(text.as_bytes()).unwrap());
        assert_eq!(hosts, "a.example:1,b:2,c:3,d-1:4,10.0.0.5:5,me@e:1,f:1,g:6,me@h:2");
    }

    #[test]
    fn slurms_ranges() {
        let hosts = with_slots(&parse_list("n[08-10,15]:2,r[1-2]x[9-10]").unwrap());
        assert_eq!(hosts, "n08:2,n09:2,n10:2,n15:2,r1x9:1,r1x10:1,r2x9:1,r2x10:1");
        for entry in ["n[2-1]", "n[1", "n[]", "n[a]", "n[0-4000000000]", "n[1-9999][1-9999]"] {
            assert!(parse_list(entry).is_err(), "{entry:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        assert!(parse_file(b"a\n\nb slots=two\n").unwrap_err().starts_with("line 3: \"b slots="));
        for entry in ["a:", "a:0", "a:-1", "a:1:2", "a b", ":2", "a gpus=2", "a:99999999999"] {
            assert!(parse_list(entry).is_err(), "{entry:?}");
        }
        assert!(parse_list("fe80::1").is_err_and(|problem| problem.contains("IPv6")));
        assert!(parse_list("a slots=3 max_slots=2").is_err());
    }

    #[test]
    fn a_name_cannot_be_an_option_a_path_or_shell_syntax() {
        for name in ["-v", "a,--help", "me@-v", "@a", "./a", "a/b", "a;b", "$a", "+n1", "a*2"] {
            assert!(parse_list(name).is_err(), "{name:?}");
        }
        assert!(parse_list("a user=-v").is_err());
    }

    #[test]
    fn names_of_one_machine() {
        assert!(is_this_machine("LocalHost") && is_this_machine("127.0.0.1"));
        assert!(is_same_name("n1", "n1.example.org"));
        assert!(!is_same_name("n1", "n10") && !is_same_name("n1.east", "n1.west"));
    }
}
