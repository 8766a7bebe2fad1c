/* A library whose fork handlers write a global of the executable, and are registered before any
 * constructor of ours runs. */
#include <pthread.h>
#include <stddef.h>

int *fork_steps;

static void add(int amount)
{
    if (fork_steps)
        *fork_steps += amount;
}

static void before(void) { add(1); }
static void in_parent(void) { add(10); }
static void in_child(void) { add(100); }

__attribute__((constructor)) static void start(void) { pthread_atfork(before, in_parent, in_child); }
