/* Prints what each comparison makes of 5 against 9. Right is "0 1 0 0 1 1". It is a whole program,
 * or with PART one more file of a program whose main calls it. */
#include <shmem.h>
#include <stdio.h>

#ifdef PART
#define compare compare_in_part
#endif

void compare(void)
{
    static long five = 5;
    const int codes[] = {SHMEM_CMP_EQ, SHMEM_CMP_NE, SHMEM_CMP_GT, SHMEM_CMP_GE, SHMEM_CMP_LT, SHMEM_CMP_LE};
    for (int i = 0; i < 6; i++)
        printf("%d%c", shmem_long_test(&five, codes[i], 9), i < 5 ? ' ' : '\n');
#ifdef HANDLES
    shmem_ctx_quiet(SHMEM_CTX_DEFAULT);
#endif
}

#ifndef PART
void compare_in_part(void) __attribute__((weak));

int main(void)
{
    shmem_init();
    compare();
    if (compare_in_part)
        compare_in_part();
    shmem_finalize();
    return 0;
}
#endif
