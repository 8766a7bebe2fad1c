//! Any text as the value of any setting is taken, or refused by name.
#![no_main]

use rushmem::internal::base::settings::{self, TABLE};
use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&row, value)) = input.split_first().filter(|(_, it)| !it.contains(&0)) else {
        return;
    };
    let name = TABLE[usize::from(row) % TABLE.len()].names[0];
    // `putenv` keeps no copy, where `setenv` would keep every value for ever.
    let mut entry = [name.as_bytes(), b"=", value, b"\0"].concat();
    // SAFETY: no other thread reads the environment, and the entry is removed before it is freed.
    unsafe { libc::putenv(entry.as_mut_ptr().cast()) };
    assert_eq!(env::var_os(name).as_deref(), Some(OsStr::from_bytes(value)));
    settings::reload();
    if let Err(message) = settings::get() {
        assert!(message.starts_with(name) && !message.contains('\n'), "{message}");
    }
    // SAFETY: as above.
    unsafe { env::remove_var(name) };

    let text = String::from_utf8_lossy(value);
    if let Ok(bytes) = settings::parse_size(&text) {
        assert!(bytes <= 1 << 47 && !text.trim().starts_with('-'));
        assert_eq!(settings::parse_size(&format!(" {}\r\n", text.to_ascii_uppercase())), Ok(bytes));
        assert_eq!(settings::parse_size(&bytes.to_string()), Ok(bytes));
    }
});
