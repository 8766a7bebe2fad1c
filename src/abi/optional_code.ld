/* Keeps the code that most jobs never run apart from the rest. The kernel maps the neighbours of
 * each page that is run, so mixing the two costs every PE page faults and resident memory. */
SECTIONS {
  .text.optional : {
    *(.text.*gimli* .text.*addr2line* .text.*demangle* .text.*ruzstd* .text.*zlib_rs* .text.*flate2* .text.*miniz_oxide*)
    *(.text.*serde* .text.*env_logger* .text.*tools*checker* .text.*tools*profiler* .text.*observed*)
    *(.text.*rushmem*gpu* .text.*rocshmem* .text.*conduit*network* .text.*conduit*fabric* .text.*collective*network* .text.*arithmetic*)
  }
} INSERT AFTER .text;
