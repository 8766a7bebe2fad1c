/* The shortest useful job. It is timed from outside, and prints the resident
 * memory of its largest PE. It stands apart from the other rows so that their
 * buffers do not count. */
#include <shmem.h>
#include <stdio.h>

static long kib;

static long resident_kib(void)
{
    long found = 0;
    char line[256];
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    while (!found && fgets(line, sizeof line, status))
        sscanf(line, "VmRSS: %ld", &found);
    fclose(status);
    return found;
}

int main(void)
{
    shmem_init();
    shmem_barrier_all();
    kib = resident_kib();
    shmem_barrier_all();

    /* A launcher that starts separate one-PE jobs would look fast and be wrong. */
    int wrong = shmem_n_pes() < 2;
    if (shmem_my_pe() == 0) {
        long most = 0;
        for (int pe = 0; pe < shmem_n_pes(); pe++) {
            long theirs = shmem_long_g(&kib, pe);
            wrong |= theirs <= 0;
            most = theirs > most ? theirs : most;
        }
        printf("idle PE, resident (MiB)\t%.3f\t-\n", (double)most / 1024);
    }
    shmem_finalize();
    return wrong;
}
