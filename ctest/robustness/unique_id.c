/* A job from a unique id that is kept in the file ID, and callers that do not belong to it. */
#include "harness.h"

#include <shmemx.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* Where an id has the socket's name and the secret. */
enum { NAME = 8, SECRET = 24, PART = 16 };
static shmemx_uniqueid_t id;
static unsigned char *const bytes = (unsigned char *)&id;

static void read_id(void)
{
    FILE *file = fopen(getenv("ID"), "r");
    CHECK(file && fread(&id, sizeof id, 1, file) == 1 && fclose(file) == 0);
}

RAW_TEST(print_id)
{
    CHECK(shmemx_get_uniqueid(&id) == 0 && fwrite(&id, sizeof id, 1, stdout) == 1);
}

RAW_TEST(join)
{
    static long word;
    read_id();
    CHECK(shmemx_init_with_uniqueid(&id, number_in("PE"), 2) == 0);
    find_neighbours();
    CHECK(is_symmetric(&word, sizeof word));
    shmem_finalize();
}

/* Finds the socket whose name starts as the id says. Returns the address's length, or 0. */
static socklen_t find_socket(struct sockaddr_un *address)
{
    char start[64], *end = stpcpy(start, "@rushmem-"), line[512], *name = NULL;
    for (int i = 0; i < PART; i++)
        end += sprintf(end, "%02x", bytes[NAME + i]);
    FILE *sockets = fopen("/proc/net/unix", "r");
    CHECK(sockets != NULL);
    while (!name && fgets(line, sizeof line, sockets))
        name = strstr(line, start);
    fclose(sockets);
    if (!name)
        return 0;
    CHECK(sscanf(name, "@%100s", address->sun_path + 1) == 1);
    return offsetof(struct sockaddr_un, sun_path) + 1 + strlen(address->sun_path + 1);
}

/* Asks for the job's memory without the checks that the library makes of itself. */
static void knock(void)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    char request[PART + 8] = {0}, reply[8];
    int founder = socket(AF_UNIX, SOCK_STREAM, 0);
    for (int tries = 0; connect(founder, (void *)&address, find_socket(&address)) != 0; tries++) {
        CHECK(tries < 3000);
        nap_us(10000);
    }
    memcpy(request, bytes + SECRET, PART);
    send(founder, request, sizeof request, MSG_NOSIGNAL);
    puts(read(founder, reply, sizeof reply) > 0 ? "admitted" : "refused");
}

RAW_TEST(knock_with_the_secret)
{
    read_id();
    knock();
}

RAW_TEST(knock_with_one_bit_wrong)
{
    read_id();
    bytes[SECRET + PART - 1] ^= 1;
    knock();
}

/* Fair bits fail this about once in 10^12 runs. */
RAW_TEST(every_bit_of_the_name_and_secret_is_random)
{
    int ones[2 * PART * 8] = {0};
    for (int draw = 0; draw < 1000; draw++) {
        CHECK(shmemx_get_uniqueid(&id) == 0);
        for (size_t bit = 0; bit < COUNT_OF(ones); bit++)
            ones[bit] += bytes[NAME + bit / 8] >> bit % 8 & 1;
    }
    for (size_t bit = 0; bit < COUNT_OF(ones); bit++)
        CHECK(370 < ones[bit] && ones[bit] < 630);
}
