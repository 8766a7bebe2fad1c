/* Loads the library that its argument names after init, as an interpreter might. */
#include <dlfcn.h>
#include <shmem.h>

int main(int argc, char **argv)
{
    shmem_init();
    int is_loaded = argc == 2 && dlopen(argv[1], RTLD_NOW);
    shmem_finalize();
    return is_loaded ? 0 : 9;
}
