//! The element types and the lists of them. Each is written once, here.

/// An element type, as the headers need it.
#[derive(Clone, Copy)]
pub struct Element {
    /// What stands for it in a routine's name.
    pub name: &'static str,
    pub c_type: &'static str,
    /// What that is a typedef of on the 64-bit Linux ABIs, or else the same.
    pub basic_type: &'static str,
}

macro_rules! elements {
    ($($name:ident: $rust:ty = $c_type:literal $(is $basic:literal)?;)+) => {
        /// The Rust type of each element.
        #[allow(non_camel_case_types)]
        pub(super) mod rust {
            use crate::abi::long_double::LongDouble;
            use crate::collective::arithmetic::Complex;
            use std::ffi::*;
            $(pub type $name = $rust;)+
        }
        /// The C type of each element, and its basic type.
        #[allow(non_upper_case_globals)]
        pub(super) mod c {
            $(pub const $name: (&str, &str) = ($c_type, [$($basic,)? $c_type][0]);)+
        }
    };
}

elements! {
    float: f32 = "float";
    double: f64 = "double";
    longdouble: LongDouble = "long double";
    char: c_char = "char";
    schar: c_schar = "signed char";
    short: c_short = "short";
    int: c_int = "int";
    long: c_long = "long";
    longlong: c_longlong = "long long";
    uchar: c_uchar = "unsigned char";
    ushort: c_ushort = "unsigned short";
    uint: c_uint = "unsigned int";
    ulong: c_ulong = "unsigned long";
    ulonglong: c_ulonglong = "unsigned long long";
    int8: i8 = "int8_t" is "signed char";
    int16: i16 = "int16_t" is "short";
    int32: i32 = "int32_t" is "int";
    int64: i64 = "int64_t" is "long";
    uint8: u8 = "uint8_t" is "unsigned char";
    uint16: u16 = "uint16_t" is "unsigned short";
    uint32: u32 = "uint32_t" is "unsigned int";
    uint64: u64 = "uint64_t" is "unsigned long";
    size: usize = "size_t" is "unsigned long";
    ptrdiff: isize = "ptrdiff_t" is "long";
    complexf: Complex<f32> = "float _Complex";
    complexd: Complex<f64> = "double _Complex";
    mem: u8 = "void";
    bits8: u8 = "void";
    bits16: u16 = "void";
    bits32: u32 = "void";
    bits64: u64 = "void";
    bits128: [u64; 2] = "void";
    untyped: c_long = "long";
}

/// How an element appears in a routine's name.
macro_rules! spelling {
    (bits8) => {
        "8"
    };
    (bits16) => {
        "16"
    };
    (bits32) => {
        "32"
    };
    (bits64) => {
        "64"
    };
    (bits128) => {
        "128"
    };
    (untyped) => {
        ""
    };
    ($element:ident) => {
        stringify!($element)
    };
}

/// `with_list!(LIST; then arguments)` expands to `then! { arguments ELEMENT... }`, for a named list
/// or for one written in brackets.
#[rustfmt::skip]
macro_rules! with_list {
    ([$($element:ident)+] $($more:ident)*; $then:ident $arguments:tt) => {
        $then! { $arguments $($element)+ $($more)* }
    };

    // The standard's tables. A list may build on another by naming it and adding elements.
    (rma $($rest:tt)+) => { with_list! { by_value longdouble $($rest)+ } };
    (by_value $($rest:tt)+) => { with_list! { [
        float double char schar short int long longlong uchar ushort uint ulong ulonglong
        int8 int16 int32 int64 uint8 uint16 uint32 uint64 size ptrdiff
    ] $($rest)+ } };
    (sizes $($rest:tt)+) => { with_list! { [bits8 bits16 bits32 bits64 bits128] $($rest)+ } };
    (standard_amo $($rest:tt)+) => { with_list! { [
        int long longlong uint ulong ulonglong int32 int64 uint32 uint64 size ptrdiff
    ] $($rest)+ } };
    (extended_amo $($rest:tt)+) => { with_list! { standard_amo float double $($rest)+ } };
    (bitwise_amo $($rest:tt)+) => {
        with_list! { [uint ulong ulonglong int32 int64 uint32 uint64] $($rest)+ }
    };
    (bitwise_reduce $($rest:tt)+) => { with_list! { [
        uchar ushort uint ulong ulonglong int8 int16 int32 int64 uint8 uint16 uint32 uint64 size
    ] $($rest)+ } };
    (arithmetic_reduce $($rest:tt)+) => { with_list! { rma complexf complexd $($rest)+ } };

    // The deprecated routines' tables.
    (short $($rest:tt)+) => { with_list! { [short ushort] $($rest)+ } };
    (old_sizes $($rest:tt)+) => { with_list! { [bits32 bits64] $($rest)+ } };
    (old_amo $($rest:tt)+) => { with_list! { [int long longlong] $($rest)+ } };
    (old_extended_amo $($rest:tt)+) => { with_list! { old_amo float double $($rest)+ } };
    (old_integer $($rest:tt)+) => { with_list! { old_amo short $($rest)+ } };
    (old_ordered $($rest:tt)+) => { with_list! { old_integer float double longdouble $($rest)+ } };
    (old_arithmetic $($rest:tt)+) => { with_list! { old_ordered complexf complexd $($rest)+ } };

    // Other libraries' extensions.
    (wider_amo $($rest:tt)+) => {
        with_list! { [uint ulong ulonglong int32 int64 uint32 uint64 size ptrdiff] $($rest)+ }
    };
    (exact_amo $($rest:tt)+) => { with_list! { [int32 int64] $($rest)+ } };
    (exact_bitwise $($rest:tt)+) => { with_list! { exact_amo uint32 uint64 $($rest)+ } };
    (gpu_bitwise $($rest:tt)+) => { with_list! { bitwise_reduce short int long longlong $($rest)+ } };
    (exact $($rest:tt)+) => { with_list! { exact_amo int16 $($rest)+ } };
}

macro_rules! describe_elements {
    ($arguments:tt $($element:ident)+) => {
        &[$($crate::abi::types::Element {
            name: spelling!($element),
            c_type: $crate::abi::types::c::$element.0,
            basic_type: $crate::abi::types::c::$element.1,
        }),+]
    };
}

macro_rules! named_lists {
    ($($list:ident)+) => {
        /// The lists by name, for the C tests and the device library.
        pub const LISTS: &[(&str, &[Element])] =
            &[$((stringify!($list), with_list!($list; describe_elements ()))),+];
    };
}

named_lists! {
    rma sizes standard_amo extended_amo bitwise_amo bitwise_reduce arithmetic_reduce
    short old_amo old_extended_amo old_integer old_ordered old_arithmetic wider_amo
    by_value gpu_bitwise
}
