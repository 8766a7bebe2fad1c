/* What a PE leaves in the folder OUTCOME, for outcome.sh to read whatever the launcher does. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "harness.h"

#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

static inline FILE *open_in_outcome(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("OUTCOME"), name);
    FILE *file = fopen(path, "ae");
    CHECK(file != NULL);
    return file;
}

/* This process's PE number, before the library has been asked. */
static inline int launched_as(void)
{
    const char *ours = getenv("RUSHMEM_JOB"), *hydras = getenv("PMI_RANK");
    return ours ? atoi(ours) : hydras ? atoi(hydras) : number_in("PMIX_RANK");
}

/* The lock lasts exactly as long as the process. */
static inline void sign_in(void)
{
    FILE *alive = open_in_outcome("alive");
    CHECK(flock(fileno(alive), LOCK_SH) == 0);
    dprintf(fileno(alive), "%d %d %d\n", launched_as(), getpid(), getppid());
}

/* Hydra mishandles a death during its launch. It never ends the PEs of a host that it reaches
 * later. It also kills each PE's process group, which just after a fork is still its proxy's own. */
static inline void await_launch_of_every_pe(void)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/alive", getenv("OUTCOME"));
    for (int launched = 0; launched < number_in("AWAITED"); nap_us(200)) {
        FILE *alive = fopen(path, "r");
        CHECK(alive != NULL);
        launched = 0;
        for (int letter; (letter = fgetc(alive)) != EOF;)
            launched += letter == '\n';
        fclose(alive);
    }
}

/* Says when, in microseconds from now, the event comes from which the job's end is timed. */
static inline void note_event(long delay)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    dprintf(fileno(open_in_outcome("event")), "%ld\n",
            now.tv_sec * 1000000 + now.tv_nsec / 1000 + delay);
}

#endif
