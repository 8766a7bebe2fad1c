/* The link between processes: whole datagrams over one endpoint of libfabric's `tcp` provider. */
#pragma once

#include "strict.h"

enum { FRAGMENT_DATA_SIZE = 12 << 10 };

/* A piece of an operation, or the reply to one. */
struct header {
    struct name source, target;
    struct request request;
    uint64_t operation;
    /* Which of the operation's bytes it is about. */
    size_t offset, length;
    /* How many bytes follow. */
    size_t data_size;
};

struct fragment {
    TAILQ_ENTRY(fragment) link;
    uint64_t due;
    fi_addr_t destination;
    bool is_incoming;
    /* From here on is what travels. */
    struct header header;
    char data[];
};

struct fragment *new_fragment(const struct header *header, const void *data);

void open_link(void);
void close_link(void);
/* This process's name, with no endpoint. */
struct name link_name(void);
/* Takes the fragment, and frees it once it has gone. */
void link_send(struct fragment *fragment);
/* Hands over each fragment that has arrived, and shows each that could not be sent. */
void link_poll(void (*arrived)(struct fragment *), void (*failed)(const struct header *));
bool link_has_backlog(void);
/* A descriptor to sleep on, or -1 if there is work now. */
int link_arm(void);
