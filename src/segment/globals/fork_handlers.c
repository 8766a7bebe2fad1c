/* Registers the library's fork handlers before any other code can register one. See fork.rs.
 *
 * A child runs handlers in the order of their registration, and one that ran before ours would
 * store into the parent's globals. The loader calls the resolver of an indirect function while it
 * relocates, which is before every constructor of every library. */
#include <link.h>
#include <stdbool.h>
#include <stddef.h>

typedef void handler(void);
handler rushmem_before_fork, rushmem_in_fork_parent, rushmem_in_fork_child;
/* What pthread_atfork calls. */
int __register_atfork(handler *, handler *, handler *, void *object);

#pragma weak _DYNAMIC

static void register_once(void)
{
    static bool is_done;
    /* Through a pointer, since the procedure linkage table may not be relocated yet. */
    __typeof__(&__register_atfork) volatile register_atfork = __register_atfork;
    if (!is_done)
        register_atfork(rushmem_before_fork, rushmem_in_fork_parent, rushmem_in_fork_child, NULL);
    is_done = true;
}

/* A static libc is not ready to be called here, and such a program's globals stay private. */
static handler *resolve(void)
{
    for (const ElfW(Dyn) *entry = _DYNAMIC; entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == DT_NEEDED)
            register_once();
    return register_once;
}

static void register_early(void) __attribute__((ifunc("resolve")));

void rushmem_watch_forks(void) { register_early(); }

/* build.rs defines this in our own commands, which hold the library's code but are no PEs. */
extern const char rushmem_command __attribute__((weak));

bool rushmem_is_a_command(void) { return &rushmem_command != NULL; }
