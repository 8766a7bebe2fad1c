/* Linked only into static programs, for which oshcc passes --wrap=_Fork. It lets a child take
 * its own globals before libc, whose data is among them, stores anything. See fork.rs. */
#include <sys/types.h>

pid_t __real__Fork(void);
pid_t rushmem_fork(pid_t (*system_fork)(void));
void rushmem_fork_is_wrapped(void);

pid_t __wrap__Fork(void) { return rushmem_fork(__real__Fork); }

__attribute__((constructor)) static void announce(void) { rushmem_fork_is_wrapped(); }
