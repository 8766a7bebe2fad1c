/* A libfabric provider that stands in for cards which we do not have.
 *
 * It carries its traffic on libfabric's `tcp` provider, but offers and demands what fi_cxi(7),
 * fi_efa(7), fi_opx(7) and those providers' sources do. Whatever they leave open, it decides by a
 * random draw: it refuses, delays and reorders operations, and loses wake-ups. A breach of a rule
 * prints CHECK FAILED and ends the process.
 *
 * libfabric loads it from the folder in FI_PROVIDER_PATH. Its own settings are:
 *
 *   STRICT_CARD        cxi, efa or opx
 *   STRICT_SEED        the seed of the draws
 *   STRICT_PINNED_KIB  how much memory may be registered
 *   STRICT_OLD_KERNEL  if set, efa aborts on fork as it does before Linux 5.13
 */
#pragma once

#include <pthread.h>
#include <rdma/fabric.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

#define REQUIRE(condition, ...)                                             \
    do {                                                                    \
        if (!(condition)) {                                                 \
            fprintf(stderr, "CHECK FAILED: strict provider: " __VA_ARGS__); \
            fputc('\n', stderr);                                            \
            _exit(99);                                                      \
        }                                                                   \
    } while (0)

/* Far smaller than a card's limits, so that tests reach them. */
enum { TRANSMIT_QUEUE_SIZE = 48, RECEIVE_QUEUE_SIZE = 256, MAX_TRANSFER_SIZE = 2 << 20 };

struct rules {
    const char *name;
    /* The registration modes that a user must accept, and those applied only if it does. */
    int required_mr_mode, optional_mr_mode;
    uint64_t mode;
    size_t inject_size;
    /* A longer send completes only once a receive has matched it. */
    size_t eager_size;
    bool needs_vni;
    bool has_wait_fd;
    /* Whether data moves while the program makes no call. */
    bool is_offloaded;
    /* The variable that keeps registered pages from a forked child. */
    const char *fork_safe_variable;
};

struct fabric {
    struct fid_fabric fid;
    int users;
};

struct domain {
    struct fid_domain fid;
    struct fabric *fabric;
    int mr_mode;
    uint64_t mode;
    bool is_thread_safe;
    atomic_int callers;
    int users;
    LIST_HEAD(, region) regions;
};

struct region {
    struct fid_mr fid;
    LIST_ENTRY(region) link;
    struct domain *domain;
    struct endpoint *endpoint;
    char *start;
    size_t length;
    uint64_t access, key;
    bool is_enabled;
    /* Operations that are using it as their local buffer. */
    int users;
};

/* An endpoint's name: its process's name on `tcp`, and its number there. */
struct name {
    char process[56];
    uint64_t endpoint;
};

struct address_vector {
    struct fid_av fid;
    struct domain *domain;
    struct name *names;
    size_t count;
    int users;
};

TAILQ_HEAD(operations, operation);

struct completion_queue {
    struct fid_cq fid;
    struct domain *domain;
    size_t entry_size;
    struct operations done;
    /* -1 if it has none. It is signalled only after fi_trywait has armed it. */
    int wait_fd;
    bool is_armed;
    int users;
};

enum kind { MESSAGE, WRITE, READ, ATOMIC, REPLY, RECEIVE };

/* What an operation tells its target. */
struct request {
    enum kind kind;
    bool is_tagged, is_fetching, is_delivery_complete;
    uint64_t tag, key, address;
    size_t length;
    enum fi_op op;
    uint64_t operand, comparand;
};

/* An operation that the user has posted, until its completion has been read. */
struct operation {
    TAILQ_ENTRY(operation) link;
    struct endpoint *endpoint;
    struct request request;
    struct name target;
    uint64_t id, due;
    void *context;
    bool wants_completion;
    /* The source of a send or a write, or else where the result goes. */
    char *buffer;
    /* The source as it was when posted, for sends and injected writes. */
    char *snapshot;
    bool is_injected;
    struct region *regions[3];
    bool is_sent;
    size_t bytes_done;
    int error;
};

TAILQ_HEAD(fragments, fragment);

struct endpoint {
    struct fid_ep fid;
    LIST_ENTRY(endpoint) link;
    struct domain *domain;
    struct address_vector *av;
    struct completion_queue *transmit_cq, *receive_cq;
    uint64_t number, caps, default_flags;
    bool is_enabled;
    /* Set by a refusal. Nothing is accepted until the user has read the completion queue. */
    bool is_refusing;
    int transmits, receives, bound_regions;
    struct operations in_flight, posted_receives;
    /* Fragments that have arrived and are being delayed, and messages that are not yet matched. */
    struct fragments delayed, unmatched;
};

/* provider.c */
extern const struct rules *rules;
/* Guards everything but `callers`. */
extern pthread_mutex_t provider_lock;
/* A random number below `bound`. */
uint64_t draw(uint64_t bound);
void enter(struct domain *domain);
/* Returns `result`. */
ssize_t leave(struct domain *domain, ssize_t result);

/* memory.c */
extern struct fi_ops_mr registration_ops;
extern bool is_fork_safe;
struct region *check_local_buffer(struct domain *domain, const void *buffer, size_t length,
                                  void *descriptor, uint64_t access);
char *check_remote_access(struct endpoint *endpoint, const struct request *request);

/* completions.c */
int open_completion_queue(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **cq,
                          void *context);
int try_wait(struct fid_fabric *fabric, struct fid **fids, int count);
void claim_context(struct operation *operation);
void complete(struct operation *operation);
void release(struct operation *operation);

/* endpoint.c */
LIST_HEAD(endpoints, endpoint);
extern struct endpoints endpoints;
int open_address_vector(struct fid_domain *domain, struct fi_av_attr *attr, struct fid_av **av,
                        void *context);
int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **ep, void *context);

/* operations.c */
extern struct fi_ops_msg message_ops;
extern struct fi_ops_tagged tagged_ops;
extern struct fi_ops_rma rma_ops;
extern struct fi_ops_atomic atomic_ops;

/* card.c */
void start_card(void);
void stop_card(void);
struct name name_of(const struct endpoint *endpoint);
/* When an operation or a fragment that comes now is to be acted on. */
uint64_t draw_due_time(void);
void wake_card(void);
/* Moves what a card would move by itself, and everything of `polled`'s endpoints. */
void run_card(const struct completion_queue *polled);
void discard_fragments(struct endpoint *endpoint);
