/* stopwatch NAME PES COMMAND...: prints a row with the command's wall time in
 * milliseconds. Its limit is starting PES programs that do nothing. Timing from
 * the shell would add the shell's own forks, which cost as much as that limit. */
#define _POSIX_C_SOURCE 200809L
#include "timing.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

static double time_copies(int copies, char **command)
{
    long start = now_ns();
    for (int i = 0; i < copies; i++) {
        pid_t pid;
        int error = posix_spawnp(&pid, command[0], NULL, NULL, command, environ);
        if (error) {
            fprintf(stderr, "stopwatch: cannot start %s: %s\n", command[0], strerror(error));
            exit(1);
        }
    }
    for (int status; wait(&status) > 0;) {
        if (status != 0) {
            fprintf(stderr, "stopwatch: %s failed\n", command[0]);
            exit(1);
        }
    }
    return (double)(now_ns() - start) / 1e6;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fprintf(stderr, "usage: stopwatch NAME PES COMMAND...\n");
        return 2;
    }
    double limit = time_copies(atoi(argv[2]), (char *[]){"true", NULL});
    double job = time_copies(1, argv + 3);
    printf("%s\t%.3f\t%.3f\n", argv[1], job, limit);
    return 0;
}
