/* For oshcc's --wrap=_Fork. */
#include <sys/types.h>

pid_t __real__Fork(void);
pid_t __wrap__Fork(void) { return __real__Fork(); }
