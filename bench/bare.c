/* Waits and a barrier made of plain loads and stores, for the hardware limits. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <sched.h>
#include <unistd.h>

/* Far longer than a cache line takes to cross between cores, so a PE yields
 * only when the one it waits for is not running. */
#define SPINS 4096
#define MAX_ROUNDS 32

static long **flags_on;
static long patience;

void bare_init(void)
{
    flags_on = map_all(symmetric_longs(MAX_ROUNDS * LINE));
    /* When PEs share cores, spinning only delays the one being waited for. */
    patience = table_in_use == CROWDED || n_pes > sysconf(_SC_NPROCESSORS_ONLN) ? 0 : SPINS;
}

void bare_wait(const long *flag, long at_least)
{
    for (long spins = 0; __atomic_load_n(flag, __ATOMIC_ACQUIRE) < at_least; spins++)
        if (spins >= patience)
            sched_yield();
}

/* Dissemination: log2(n_pes) hops. Flags only count up, so none needs resetting. */
void bare_barrier(void)
{
    static long epoch;
    epoch++;
    for (int distance = 1, slot = 0; distance < n_pes; distance *= 2, slot += LINE) {
        int to = me + distance < n_pes ? me + distance : me + distance - n_pes;
        __atomic_store_n(&flags_on[to][slot], epoch, __ATOMIC_RELEASE);
        bare_wait(&flags_on[me][slot], epoch);
    }
}
