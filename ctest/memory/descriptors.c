/* A program may close descriptors that it did not open, and one job leaves nothing to the next. */
#include "harness.h"

#include <fcntl.h>
#include <shmemx.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DESCRIPTORS = 100 };
static const size_t FILE_BYTES = 32 * MIB;

/* Makes every descriptor from 3 on name one file, of which only the last byte is stored. */
static void take_over_descriptors(void)
{
    for (int fd = 3; fd < DESCRIPTORS; fd++)
        close(fd);
    CHECK(fileno(tmpfile()) == 3 && pwrite(3, "x", 1, FILE_BYTES - 1) == 1);
    for (int fd = 4; fd < DESCRIPTORS; fd++)
        CHECK(dup2(3, fd) == fd);
}

static void check_descriptors(void)
{
    struct stat first, each;
    char last = 0;
    CHECK(fstat(3, &first) == 0 && (size_t)first.st_size == FILE_BYTES && first.st_blocks <= 128);
    CHECK(lseek(3, 0, SEEK_CUR) == 0 && pread(3, &last, 1, FILE_BYTES - 1) == 1 && last == 'x');
    for (int fd = 4; fd < DESCRIPTORS; fd++)
        CHECK(fstat(fd, &each) == 0 && each.st_ino == first.st_ino);
}

static void use_memory(void)
{
    static long word;
    find_neighbours();
    char *block = shmem_malloc(16 * MIB);
    memset(block, me + 1, 16 * MIB);
    shmem_long_p(&word, me + 1, right);
    shmem_barrier_all();
    CHECK(word == left + 1 && shmem_char_g(block + 16 * MIB - 1, right) == right + 1);
    pid_t child = fork();
    if (child == 0)
        _exit(word-- == left + 1 ? 0 : 1);
    CHECK(status_of(child) == 0 && word == left + 1);
    shmem_free(block);
}

RAW_TEST(closed_before_init)
{
    take_over_descriptors();
    shmem_init();
    use_memory();
    shmem_finalize();
    check_descriptors();
}

RAW_TEST(closed_during_the_job)
{
    shmem_init();
    take_over_descriptors();
    use_memory();
    shmem_finalize();
    check_descriptors();
}

RAW_TEST(closed_after_finalize)
{
    shmem_init();
    use_memory();
    shmem_finalize();
    /* UCX cannot be stopped in the middle of a call, so one PE does this once the network is quiet. */
    nap_us(500000);
    if (me == 0)
        take_over_descriptors();
    /* The library's threads wake at least once a second. */
    nap_us(1200000);
    if (me == 0)
        check_descriptors();
}

RAW_TEST(closed_between_two_inits)
{
    shmem_init();
    shmem_finalize();
    take_over_descriptors();
    shmem_init();
    use_memory();
    shmem_finalize();
    check_descriptors();
}

static void start_alone(void)
{
    shmemx_uniqueid_t id;
    shmemx_get_uniqueid(&id);
    shmemx_init_with_uniqueid(&id, 0, 1);
}

RAW_TEST(closed_during_a_job_from_an_id)
{
    start_alone();
    take_over_descriptors();
    use_memory();
    shmem_finalize();
    check_descriptors();
}

static int open_descriptors(void)
{
    int count = 0;
    for (int fd = 0; fd < 1000; fd++)
        count += fcntl(fd, F_GETFD) != -1;
    return count;
}

/* Jobs of two kinds take turns, each with more active sets than the one before. */
RAW_TEST(a_later_job_inherits_nothing)
{
    int open_after_first = 0;
    for (int job = 1; job <= 6; job++) {
        job % 2 ? shmem_init() : start_alone();
        find_neighbours();
        char *block = shmem_malloc(4 * MIB);
        CHECK(all_bytes_are(block, 4 * MIB, 0));
        memset(block, GUARD, 4 * MIB);
        long *psyncs = new_psyncs(job);
        for (int set = 0; set < job; set++)
            shmem_barrier(0, 0, npes, psyncs + set * SHMEM_SYNC_SIZE);
        shmem_finalize();
        open_after_first = job == 1 ? open_descriptors() : open_after_first;
        CHECK(open_descriptors() == open_after_first);
    }
}
