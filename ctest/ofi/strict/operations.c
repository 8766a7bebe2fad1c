/* The calls that post operations: each is checked, and then refused or queued for the card. */
#include "strict.h"

/* For fi_inject, which makes no completion. No flag of libfabric's has this bit. */
#define SILENT (1ULL << 63)

/* One of an operation's local buffers. */
struct local {
    const void *start;
    void *descriptor;
    uint64_t access;
};

static bool refuses(struct endpoint *endpoint, bool is_full)
{
    return endpoint->is_refusing = endpoint->is_refusing || is_full || draw(16) == 0;
}

/* The first of `locals` is the operation's buffer. The others are an atomic's inputs. */
static ssize_t post(struct fid_ep *fid, struct request request, const struct local locals[3],
                    fi_addr_t target, void *context, uint64_t flags)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    bool is_receive = request.kind == RECEIVE, is_injected = flags & FI_INJECT;
    uint64_t capability = request.kind == ATOMIC                          ? FI_ATOMIC
                          : request.kind == READ || request.kind == WRITE ? FI_RMA
                          : request.is_tagged                             ? FI_TAGGED
                                                                          : FI_MSG;
    enter(endpoint->domain);
    REQUIRE(endpoint->is_enabled, "an operation on an endpoint that is not enabled");
    REQUIRE(endpoint->caps & capability, "an operation needs a capability that was not asked for");
    REQUIRE(is_receive || target < endpoint->av->count, "a target is not in the address vector");
    REQUIRE(!is_receive || target == FI_ADDR_UNSPEC, "a receive names a source");
    REQUIRE(request.length <= MAX_TRANSFER_SIZE, "an operation is longer than max_msg_size");
    REQUIRE(!is_injected || request.length <= rules->inject_size, "an inject exceeds inject_size");
    REQUIRE(!(flags & FI_FENCE), "FI_FENCE was not asked for");
    REQUIRE(!(request.tag >> 48), "a tag is wider than mem_tag_format");
    struct region *regions[3] = {0};
    for (int index = 0; index < 3; index++) {
        const struct local *local = &locals[index];
        /* An injected input needs no registration. */
        if (local->access && !(is_injected && local->access & (FI_SEND | FI_WRITE)))
            regions[index] = check_local_buffer(endpoint->domain, local->start, request.length,
                                                local->descriptor, local->access);
    }
    if (refuses(endpoint, is_receive ? endpoint->receives == RECEIVE_QUEUE_SIZE
                                     : endpoint->transmits == TRANSMIT_QUEUE_SIZE))
        return leave(endpoint->domain, -FI_EAGAIN);

    static uint64_t posted_so_far;
    struct operation *operation = calloc(1, sizeof *operation);
    request.is_delivery_complete = flags & FI_DELIVERY_COMPLETE;
    operation->endpoint = endpoint;
    operation->request = request;
    operation->id = ++posted_so_far;
    operation->due = draw_due_time();
    operation->context = context;
    operation->wants_completion = !(flags & SILENT);
    operation->buffer = (char *)locals[0].start;
    operation->is_injected = is_injected;
    for (int index = 0; index < 3; index++)
        if ((operation->regions[index] = regions[index]))
            regions[index]->users++;
    if (request.kind == MESSAGE || (request.kind == WRITE && is_injected))
        operation->snapshot = memcpy(malloc(request.length + 1), operation->buffer, request.length);
    claim_context(operation);
    if (is_receive) {
        endpoint->receives++;
        TAILQ_INSERT_TAIL(&endpoint->posted_receives, operation, link);
    } else {
        endpoint->transmits++;
        operation->target = endpoint->av->names[target];
        TAILQ_INSERT_TAIL(&endpoint->in_flight, operation, link);
    }
    wake_card();
    return leave(endpoint->domain, 0);
}

static uint64_t default_flags(struct fid_ep *endpoint)
{
    return ((struct endpoint *)endpoint)->default_flags;
}

static ssize_t receive(struct fid_ep *endpoint, void *buffer, size_t length, void *descriptor,
                       fi_addr_t source, void *context)
{
    return post(endpoint, (struct request){.kind = RECEIVE, .length = length},
                (struct local[3]){{buffer, descriptor, FI_RECV}}, source, context, 0);
}

static ssize_t send_message(struct fid_ep *endpoint, const void *buffer, size_t length, void *descriptor,
                            fi_addr_t target, void *context)
{
    return post(endpoint, (struct request){.kind = MESSAGE, .length = length},
                (struct local[3]){{buffer, descriptor, FI_SEND}}, target, context,
                default_flags(endpoint));
}

static ssize_t send_with_flags(struct fid_ep *endpoint, const struct fi_msg *message, uint64_t flags)
{
    REQUIRE(message->iov_count == 1, "iov_limit is 1");
    void *descriptor = message->desc ? message->desc[0] : NULL;
    return post(endpoint, (struct request){.kind = MESSAGE, .length = message->msg_iov->iov_len},
                (struct local[3]){{message->msg_iov->iov_base, descriptor, FI_SEND}}, message->addr,
                message->context, flags);
}

static ssize_t inject(struct fid_ep *endpoint, const void *buffer, size_t length, fi_addr_t target)
{
    return post(endpoint, (struct request){.kind = MESSAGE, .length = length},
                (struct local[3]){{buffer, NULL, FI_SEND}}, target, NULL, FI_INJECT | SILENT);
}

struct fi_ops_msg message_ops = {.size = sizeof message_ops,
                                 .recv = receive,
                                 .send = send_message,
                                 .sendmsg = send_with_flags,
                                 .inject = inject};

static ssize_t receive_tagged(struct fid_ep *endpoint, void *buffer, size_t length, void *descriptor,
                              fi_addr_t source, uint64_t tag, uint64_t ignored, void *context)
{
    REQUIRE(!ignored, "this stand-in matches whole tags only");
    struct request request = {.kind = RECEIVE, .is_tagged = true, .tag = tag, .length = length};
    return post(endpoint, request, (struct local[3]){{buffer, descriptor, FI_RECV}}, source, context, 0);
}

static ssize_t send_tagged(struct fid_ep *endpoint, const void *buffer, size_t length, void *descriptor,
                           fi_addr_t target, uint64_t tag, void *context)
{
    struct request request = {.kind = MESSAGE, .is_tagged = true, .tag = tag, .length = length};
    return post(endpoint, request, (struct local[3]){{buffer, descriptor, FI_SEND}}, target, context,
                default_flags(endpoint));
}

struct fi_ops_tagged tagged_ops = {
    .size = sizeof tagged_ops, .recv = receive_tagged, .send = send_tagged};

static ssize_t transfer(struct fid_ep *endpoint, enum kind kind, const struct fi_msg_rma *message,
                        uint64_t flags)
{
    REQUIRE(message->iov_count == 1 && message->rma_iov_count == 1, "iov_limit is 1");
    REQUIRE(message->msg_iov->iov_len == message->rma_iov->len, "the two lengths differ");
    REQUIRE(kind == WRITE || !(flags & FI_INJECT), "a read cannot be injected");
    struct request request = {.kind = kind,
                              .key = message->rma_iov->key,
                              .address = message->rma_iov->addr,
                              .length = message->rma_iov->len};
    struct local local = {message->msg_iov->iov_base, message->desc ? message->desc[0] : NULL,
                          kind == WRITE ? FI_WRITE : FI_READ};
    return post(endpoint, request, (struct local[3]){local}, message->addr, message->context, flags);
}

static ssize_t read_memory(struct fid_ep *endpoint, const struct fi_msg_rma *message, uint64_t flags)
{
    return transfer(endpoint, READ, message, flags);
}

static ssize_t write_memory(struct fid_ep *endpoint, const struct fi_msg_rma *message, uint64_t flags)
{
    return transfer(endpoint, WRITE, message, flags);
}

struct fi_ops_rma rma_ops = {.size = sizeof rma_ops, .readmsg = read_memory, .writemsg = write_memory};

/* The bytes of a type that the card has atomics for, or 0. */
static size_t width_of(enum fi_datatype type)
{
    return type == FI_UINT64 ? 8 : type == FI_UINT32 ? 4 : 0;
}

static int answer(bool is_valid, enum fi_datatype type, size_t *count)
{
    *count = 1;
    return is_valid && width_of(type) ? 0 : -FI_EOPNOTSUPP;
}

static int is_valid_update(struct fid_ep *endpoint, enum fi_datatype type, enum fi_op op, size_t *count)
{
    (void)endpoint;
    bool is_bitwise = op == FI_BAND || op == FI_BOR || op == FI_BXOR;
    return answer(is_bitwise || op == FI_SUM || op == FI_ATOMIC_WRITE, type, count);
}

static int is_valid_fetch(struct fid_ep *endpoint, enum fi_datatype type, enum fi_op op, size_t *count)
{
    return op == FI_ATOMIC_READ ? answer(true, type, count) : is_valid_update(endpoint, type, op, count);
}

static int is_valid_compare(struct fid_ep *endpoint, enum fi_datatype type, enum fi_op op, size_t *count)
{
    (void)endpoint;
    return answer(op == FI_CSWAP, type, count);
}

static ssize_t post_atomic(struct fid_ep *endpoint, const struct fi_msg_atomic *message,
                           struct local result, struct local comparand, uint64_t flags)
{
    size_t count;
    int (*is_valid)(struct fid_ep *, enum fi_datatype, enum fi_op, size_t *) =
        comparand.start ? is_valid_compare
        : result.start  ? is_valid_fetch
                        : is_valid_update;
    REQUIRE(is_valid(endpoint, message->datatype, message->op, &count) == 0, "an atomic is not valid");
    REQUIRE(message->iov_count == 1 && message->rma_iov_count == 1 && message->msg_iov->count == count &&
                message->rma_iov->count == count,
            "an atomic has too many elements");
    struct request request = {.kind = ATOMIC,
                              .key = message->rma_iov->key,
                              .address = message->rma_iov->addr,
                              .length = width_of(message->datatype),
                              .is_fetching = result.start != NULL,
                              .op = message->op};
    struct local operand = {0};
    if (message->op != FI_ATOMIC_READ) {
        operand =
            (struct local){message->msg_iov->addr, message->desc ? message->desc[0] : NULL, FI_WRITE};
        memcpy(&request.operand, operand.start, request.length);
    }
    if (comparand.start)
        memcpy(&request.comparand, comparand.start, request.length);
    return post(endpoint, request, (struct local[3]){result, operand, comparand}, message->addr,
                message->context, flags);
}

static struct local only_element(const struct fi_ioc *list, void **descriptors, size_t count,
                                 uint64_t access)
{
    REQUIRE(count == 1 && list->count == 1, "an atomic has too many elements");
    return (struct local){list->addr, descriptors ? descriptors[0] : NULL, access};
}

static ssize_t update(struct fid_ep *endpoint, const struct fi_msg_atomic *message, uint64_t flags)
{
    return post_atomic(endpoint, message, (struct local){0}, (struct local){0}, flags);
}

static ssize_t fetch(struct fid_ep *endpoint, const struct fi_msg_atomic *message,
                     struct fi_ioc *results, void **descriptors, size_t count, uint64_t flags)
{
    return post_atomic(endpoint, message, only_element(results, descriptors, count, FI_READ),
                       (struct local){0}, flags);
}

static ssize_t compare(struct fid_ep *endpoint, const struct fi_msg_atomic *message,
                       const struct fi_ioc *comparands, void **comparand_descriptors,
                       size_t comparand_count, struct fi_ioc *results, void **descriptors, size_t count,
                       uint64_t flags)
{
    return post_atomic(endpoint, message, only_element(results, descriptors, count, FI_READ),
                       only_element(comparands, comparand_descriptors, comparand_count, FI_WRITE),
                       flags);
}

struct fi_ops_atomic atomic_ops = {.size = sizeof atomic_ops,
                                   .writemsg = update,
                                   .readwritemsg = fetch,
                                   .compwritemsg = compare,
                                   .writevalid = is_valid_update,
                                   .readwritevalid = is_valid_fetch,
                                   .compwritevalid = is_valid_compare};
