//! The kinds of value that settings take. An error says what the text is not, and what would do.

use crate::base::spelling;

/// What a word means, whatever its case and however its parts are joined, as in `Open MPI`.
pub fn choose<T: Copy>(text: &str, choices: &[(&str, T)], problem: &str) -> Result<T, String> {
    let text = text.trim();
    let word = if text.starts_with('-') { text.into() } else { text.replace([' ', '-', '_'], "") };
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
    chosen.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let words = choices.iter().map(|&(name, _)| name).filter(|name| name.len() > 1);
        problem.to_owned() + &spelling::suggestion(&word, words, word.len().div_ceil(3))
    })
}

pub fn parse_switch(text: &str) -> Result<bool, String> {
    let on = ["1", "on", "yes", "true"].map(|word| (word, true));
    let off = ["0", "off", "no", "false"].map(|word| (word, false));
    choose(text, [on, off].as_flattened(), "is not a switch; use 1 or 0")
}

/// Four counts, as in `2x4x4x8`, or `auto`.
pub fn parse_topology(text: &str) -> Result<Option<[u16; 4]>, &'static str> {
    if text.trim().eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    let count = |part: &str| part.trim().parse().ok().filter(|&count| count > 0);
    let counts: Option<Vec<u16>> = text.split(['x', 'X']).map(count).collect();
    let shape = counts.and_then(|counts| counts.try_into().ok());
    shape
        .map(Some)
        .ok_or("is not a shape; write sockets, NUMA nodes, caches and cores, as in 2x4x4x8")
}

/// A number, then an optional `k`, `m`, `g` or `t` after which anything is ignored.
pub fn parse_size(text: &str) -> Result<usize, &'static str> {
    const NOT_A_SIZE: &str = "is not a size; write a number of bytes such as 512M or 1.5G";
    let text = text.trim().to_ascii_lowercase();
    let in_number = |c: char| c.is_ascii_digit() || ".e+".contains(c);
    let (number, unit) = text.split_at(text.find(|c| !in_number(c)).unwrap_or(text.len()));
    let number: f64 = number.parse().map_err(|_| NOT_A_SIZE)?;
    let power = match unit.trim_start().chars().next() {
        None => 0,
        Some(letter) => "bkmgt".find(letter).ok_or(NOT_A_SIZE)?,
    };
    let bytes = (number * 1024f64.powi(power as i32)).ceil();
    if bytes > (1u64 << 47) as f64 {
        return Err("is more than the 128 TiB that a process can address");
    }
    Ok(bytes as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_as_people_write_them() {
        let choose = |text| choose(text, &[("openmpi", 1), ("hydra", 2)], "is unknown");
        for text in ["openmpi", " Open MPI\r\n", "OPEN-MPI", "open_mpi"] {
            assert_eq!(choose(text), Ok(1), "{text:?}");
        }
        assert_eq!(choose("Hyrda"), Err("is unknown (did you mean hydra?)".into()));
        assert_eq!(choose("ssh"), Err("is unknown".into()));
        assert_eq!(parse_switch("-1"), Err("is not a switch; use 1 or 0".into()));
    }

    #[test]
    fn sizes_as_the_standard_and_people_write_them() {
        for (text, bytes) in [
            ("20m", 20971520),
            ("3.1M", 3250586),
            (".5m", 524288),
            ("20kk", 20480),
            ("1GiB", 1 << 30),
            (" 2g \r\n", 2 << 30),
            ("2 GB", 2 << 30),
            ("1T", 1 << 40),
            ("100 bytes", 100),
            ("1e9", 1_000_000_000),
            ("0", 0),
        ] {
            assert_eq!(parse_size(text), Ok(bytes), "{text:?}");
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["abc", "-1M", "M", "1,5G", "20x", "1..2", "inf", "0x100", "1e400", "999999T"] {
            assert!(parse_size(text).is_err(), "{text:?}");
        }
    }
}
