/* A C program with no kernels, linked with no GPU library. It starts as its argument says. */
#include <rocshmem/rocshmem.h>
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void use_rocshmem(void)
{
    const int me = rocshmem_my_pe(), right = (me + 1) % rocshmem_n_pes();
    long *words = rocshmem_calloc(2, sizeof *words);
    rocshmem_ctx_long_atomic_add(ROCSHMEM_CTX_DEFAULT, words, 10 + me, right);
    rocshmem_ctx_fence(ROCSHMEM_CTX_DEFAULT);
    rocshmem_barrier_all();
    rocshmem_long_sum_reduce(ROCSHMEM_TEAM_WORLD, words + 1, words, 1);
    printf("PE %d has %ld of %ld\n", me, rocshmem_long_g(words, me), rocshmem_long_g(words + 1, me));
    rocshmem_free(words);
    rocshmem_finalize();
}

static void use_hint(void)
{
    shmem_init();
    const long sent = 20 + shmem_my_pe();
    long got = 0, *word = shmemx_malloc_with_hint(sizeof *word, SHMEM_HINT_DEVICE_GPU_MEM);
    shmem_putmem(word, &sent, sizeof sent, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    shmem_getmem(&got, word, sizeof got, shmem_my_pe());
    printf("PE %d has %ld in %s memory\n", shmem_my_pe(), got, shmem_ptr(word, shmem_my_pe()) ? "host" : "GPU");
    shmem_free(word);
    shmem_finalize();
}

static int use_id(void)
{
    rocshmem_uniqueid_t id;
    rocshmem_init_attr_t attr;
    int status = 0;
    rocshmem_get_uniqueid(&id);
    const pid_t child = fork();
    rocshmem_set_attr_uniqueid_args(child == 0, 2, &id, &attr);
    rocshmem_init_attr(ROCSHMEM_INIT_WITH_UNIQUEID, &attr);
    use_rocshmem();
    return child != 0 && (waitpid(child, &status, 0) != child || status != 0);
}

/* Hydra only starts the processes. The id travels in a file. */
static void use_id_in(const char *path)
{
    rocshmem_uniqueid_t id;
    rocshmem_init_attr_t attr;
    const int rank = atoi(getenv("PMI_RANK"));
    if (rank == 0) {
        FILE *file = fopen(path, "w");
        rocshmem_get_uniqueid(&id);
        fwrite(&id, sizeof id, 1, file);
        fclose(file);
    }
    for (size_t count = 0; count == 0; usleep(10000)) {
        FILE *file = fopen(path, "r");
        if (file)
            count = fread(&id, sizeof id, 1, file), fclose(file);
    }
    rocshmem_set_attr_uniqueid_args(rank, atoi(getenv("PMI_SIZE")), &id, &attr);
    rocshmem_init_attr(ROCSHMEM_INIT_WITH_UNIQUEID, &attr);
    use_rocshmem();
}

int main(int argc, char **argv)
{
    const char *how = argc > 1 ? argv[1] : "";
    if (strcmp(how, "id") == 0)
        return use_id();
    if (strcmp(how, "id_file") == 0) {
        use_id_in(argv[2]);
        return 0;
    }
    if (strcmp(how, "hint") == 0) {
        use_hint();
        return 0;
    }
    for (int starts = strcmp(how, "twice") == 0 ? 2 : 1; starts > 0; starts--) {
        rocshmem_init();
        use_rocshmem();
    }
    return 0;
}
