/* Asks for a block that is too large for a card with little memory to pin. */
#include <shmem.h>

int main(void)
{
    shmem_init();
    shmem_free(shmem_malloc(64 << 20));
    shmem_finalize();
}
