/* A job from a unique id, which the process with PE 0 leaves in a file called id. No launcher is used. */
#include "job_check.h"

#include <shmemx.h>
#include <unistd.h>

static shmemx_uniqueid_t id;

static void obtain_id(int pe)
{
    FILE *file;
    if (pe == 0) {
        CHECK(shmemx_get_uniqueid(&id) == 0);
        CHECK((file = fopen("id.draft", "w")) && fwrite(&id, sizeof id, 1, file) == 1);
        CHECK(fclose(file) == 0 && rename("id.draft", "id") == 0);
        return;
    }
    for (int tries = 0; !(file = fopen("id", "r")); tries++) {
        CHECK(tries < 3000);
        nap_us(10000);
    }
    CHECK(fread(&id, sizeof id, 1, file) == 1 && fclose(file) == 0);
}

static void join(int pe)
{
    CHECK(shmemx_init_with_uniqueid(&id, pe, number_in("PES")) == 0);
    check_job(pe, number_in("PES"));
    printf("%d with %d\n", pe, shmem_team_n_pes(SHMEM_TEAM_SHARED));
    shmem_finalize();
}

RAW_TEST(member)
{
    obtain_id(number_in("PE"));
    join(number_in("PE"));
}

/* The id has the token that a member shows at this place. */
enum { MEMBER_TOKEN = 40 };

RAW_TEST(member_with_one_bit_wrong)
{
    obtain_id(number_in("PE"));
    ((unsigned char *)&id)[MEMBER_TOKEN] ^= 1;
    join(number_in("PE"));
}
