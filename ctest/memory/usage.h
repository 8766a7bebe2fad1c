/* What the kernel says of a process's memory. */
#ifndef USAGE_H
#define USAGE_H

#include "harness.h"

#include <dirent.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Waits up to 30 s for a condition that another thread brings about. */
#define CHECK_SOON(condition) \
    for (int tries = 0; !(condition); nap_us(10000)) \
    CHECK(tries++ < 3000 && #condition)

static inline void skip_without_huge_pages(void)
{
    enum { COLLAPSE = 25 };
    if (madvise(NULL, 0, COLLAPSE) != 0 || sysconf(_SC_PAGESIZE) != 4096) {
        puts("Skipped: this needs Linux 6.1 and pages of 4 KiB.");
        shmem_global_exit(77);
    }
}

/* The bytes of `block` that this process maps in huge pages, once it has read from each. */
static inline size_t huge_bytes(const volatile char *block, size_t size)
{
    for (size_t at = 0; at < size; at += MIB)
        (void)block[at];
    size_t total = 0, start, end, kib;
    int is_inside = 0;
    char line[512];
    FILE *file = fopen("/proc/self/smaps", "r");
    CHECK(file != NULL);
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "%zx-%zx ", &start, &end) == 2)
            is_inside = start < (size_t)block + size && (size_t)block < end;
        else if (is_inside && sscanf(line, "ShmemPmdMapped: %zu", &kib) == 1)
            total += kib * KIB;
    }
    fclose(file);
    return total;
}

/* The same through a new mapping of its whole chunks. Linux 6.1 may leave a process with small page
 * table entries for a huge page, if it had touched the memory before. */
static inline size_t collapsed_bytes(const void *block, size_t size)
{
    const size_t chunk = 2 * MIB, start = ((size_t)block + chunk - 1) / chunk * chunk;
    size = ((size_t)block + size) / chunk * chunk - start;
    char *space = mmap(NULL, size + chunk, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *aligned = space + -(size_t)space % chunk;
    CHECK(mremap((void *)start, 0, size, MREMAP_MAYMOVE | MREMAP_FIXED, aligned) == aligned);
    size_t total = huge_bytes(aligned, size);
    munmap(space, size + chunk);
    return total;
}

/* The memory that this PE's heap holds, whoever has it mapped. */
static inline size_t heap_bytes(void)
{
    DIR *folder = opendir("/proc/self/fd");
    struct stat status = {0};
    int found = 0;
    for (struct dirent *entry; !found && (entry = readdir(folder));) {
        char target[64] = "";
        found = readlinkat(dirfd(folder), entry->d_name, target, sizeof target - 1) > 0 &&
                strstr(target, "rushmem-heap") && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0;
    }
    closedir(folder);
    CHECK(found);
    return (size_t)status.st_blocks * 512;
}

#endif
