/* The version of rocSHMEM whose API rushmem implements. SPDX-License-Identifier: BSD-3-Clause */
#ifndef RUSHMEM_ROCSHMEM_CONFIG_H
#define RUSHMEM_ROCSHMEM_CONFIG_H

#define ROCSHMEM_VERSION "3.3.0"
#define ROCSHMEM_VENDOR_MAJOR_VERSION 3
#define ROCSHMEM_VENDOR_MINOR_VERSION 3
#define ROCSHMEM_VENDOR_PATCH_VERSION 0
#define ROCSHMEM_VENDOR_STRING "rushmem"

/* The version of OpenSHMEM that it follows. */
#define ROCSHMEM_MAJOR_VERSION 1
#define ROCSHMEM_MINOR_VERSION 5

#define ROCSHMEM_MAX_NAME_LEN 64
#define ROCSHMEM_UNIQUE_ID_BYTES 128

#endif
