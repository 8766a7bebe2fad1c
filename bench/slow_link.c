/* slow_link MICROSECONDS: joins the two hosts of ctest/network/hosts.sh by a link named `data`, which
 * holds each frame for that long. It needs no netem, which many kernels lack, and keeps one core busy. */
#define _GNU_SOURCE 1
#include "timing.h"

#include <err.h>
#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FRAMES = 256, LONGEST_FRAME = 1 << 16 };

/* One end of the link, and the frames that have come in there. */
static struct end {
    int device;
    unsigned sent, received;
    struct frame {
        long due;
        ssize_t length;
        char bytes[LONGEST_FRAME];
    } frames[FRAMES];
} ends[2];

static int open_device(const char *host)
{
    struct ifreq request = {.ifr_name = "data", .ifr_flags = IFF_TAP | IFF_NO_PI};
    if (setns(open(host, O_RDONLY), CLONE_NEWNET) != 0)
        err(1, "cannot enter %s", host);
    int device = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    if (device < 0 || ioctl(device, TUNSETIFF, &request) != 0)
        err(1, "cannot make a TAP device");
    return device;
}

static void forward(struct end *from, const struct end *to, long delay)
{
    struct frame *newest = &from->frames[from->received % FRAMES], *oldest = &from->frames[from->sent % FRAMES];
    if (from->received - from->sent < FRAMES && (newest->length = read(from->device, newest->bytes, LONGEST_FRAME)) > 0)
        newest->due = now_ns() + delay, from->received++;
    if (from->sent != from->received && oldest->due <= now_ns()) {
        /* As on any link, a frame is lost while the far end is down. */
        (void)!write(to->device, oldest->bytes, (size_t)oldest->length);
        from->sent++;
    }
}

int main(int count, char **arguments)
{
    if (count != 2)
        errx(2, "usage: slow_link MICROSECONDS");
    const long delay = atol(arguments[1]) * 1000;
    ends[0].device = open_device("/run/netns/h1");
    ends[1].device = open_device("/run/netns/h2");
    for (;;) {
        forward(&ends[0], &ends[1], delay);
        forward(&ends[1], &ends[0], delay);
    }
}
