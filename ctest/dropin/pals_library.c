/* Stands in for Cray's libpmi2.so.0 by passing each call on to Slurm's, whose path is REAL_PMI2. Slurm's
 * library needs PMI_FD, which PALS does not set, so pals_prolog.sh hides it from rushmem as HIDDEN_PMI_FD. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void *real;

__attribute__((constructor)) static void load(void)
{
    real = dlopen(REAL_PMI2, RTLD_NOW | RTLD_DEEPBIND);
    if (!real) {
        fprintf(stderr, "CHECK FAILED: %s\n", dlerror());
        abort();
    }
}

#define REAL(name) ((__typeof__(name) *)dlsym(real, #name))

#define PASS_ON(name, parameters, arguments) \
    int name parameters                      \
    {                                        \
        return REAL(name) arguments;         \
    }

int PMI2_Init(int *spawned, int *size, int *rank, int *program)
{
    setenv("PMI_FD", getenv("HIDDEN_PMI_FD"), 1);
    int status = REAL(PMI2_Init)(spawned, size, rank, program);
    unsetenv("PMI_FD");
    return status;
}

PASS_ON(PMI2_Initialized, (void), ())
PASS_ON(PMI2_Finalize, (void), ())
PASS_ON(PMI2_Abort, (int status, const char *message), (status, message))
PASS_ON(PMI2_Job_GetId, (char *id, int room), (id, room))
PASS_ON(PMI2_KVS_Put, (const char *key, const char *value), (key, value))
PASS_ON(PMI2_KVS_Fence, (void), ())
PASS_ON(PMI2_KVS_Get, (const char *job, int rank, const char *key, char *value, int room, int *length),
        (job, rank, key, value, room, length))
