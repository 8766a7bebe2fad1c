/* Completion queues, their wait descriptors, and the contexts of operations. */
#include "strict.h"

#include <sys/eventfd.h>
#include <unistd.h>

static bool owns_context(const struct operation *operation)
{
    return operation->wants_completion && operation->endpoint->domain->mode & FI_CONTEXT2;
}

/* Under FI_CONTEXT2, the context is the provider's own memory until the operation completes. */
void claim_context(struct operation *operation)
{
    if (!owns_context(operation))
        return;
    struct fi_context2 *context = operation->context;
    REQUIRE(context, "FI_CONTEXT2 needs a context for each operation");
    for (size_t index = 0; index < sizeof *context / sizeof(void *); index++)
        context->internal[index] = operation;
}

static void check_context(const struct operation *operation)
{
    const struct fi_context2 *context = operation->context;
    for (size_t index = 0; owns_context(operation) && index < sizeof *context / sizeof(void *); index++)
        REQUIRE(context->internal[index] == operation, "a context was changed, moved or used twice");
}

/* Frees an operation that is on no list. */
void release(struct operation *operation)
{
    struct endpoint *endpoint = operation->endpoint;
    --*(operation->request.kind == RECEIVE ? &endpoint->receives : &endpoint->transmits);
    for (int index = 0; index < 3; index++)
        if (operation->regions[index])
            operation->regions[index]->users--;
    free(operation->snapshot);
    free(operation);
}

/* Takes an operation that is on no list. */
void complete(struct operation *operation)
{
    struct endpoint *endpoint = operation->endpoint;
    struct completion_queue *cq =
        operation->request.kind == RECEIVE ? endpoint->receive_cq : endpoint->transmit_cq;
    if (!operation->wants_completion && !operation->error) {
        release(operation);
        return;
    }
    TAILQ_INSERT_TAIL(&cq->done, operation, link);
    /* fi_cxi(7) admits that a wake-up may be lost. */
    if (cq->is_armed && draw(32) != 0)
        eventfd_write(cq->wait_fd, 1);
    cq->is_armed = false;
}

/* Removes the first completion, and copies as much of its entry as the user's format has. */
static void take_first(struct completion_queue *cq, void *entry, size_t size)
{
    static const uint64_t flags[] = {[MESSAGE] = FI_SEND,
                                     [WRITE] = FI_RMA | FI_WRITE,
                                     [READ] = FI_RMA | FI_READ,
                                     [ATOMIC] = FI_ATOMIC,
                                     [RECEIVE] = FI_RECV};
    struct operation *operation = TAILQ_FIRST(&cq->done);
    const struct request *request = &operation->request;
    bool is_receive = request->kind == RECEIVE;
    struct fi_cq_err_entry whole = {.op_context = operation->context,
                                    .flags = flags[request->kind],
                                    .len = is_receive ? operation->bytes_done : 0,
                                    .tag = is_receive ? request->tag : 0,
                                    .err = operation->error};
    if (is_receive || request->kind == MESSAGE)
        whole.flags |= request->is_tagged ? FI_TAGGED : FI_MSG;
    check_context(operation);
    REQUIRE(request->kind != MESSAGE || operation->is_injected ||
                memcmp(operation->buffer, operation->snapshot, request->length) == 0,
            "a send's buffer changed before its completion was read");
    memcpy(entry, &whole, size);
    TAILQ_REMOVE(&cq->done, operation, link);
    release(operation);
}

static ssize_t read_completions(struct fid_cq *fid, void *entries, size_t most)
{
    struct completion_queue *cq = (struct completion_queue *)fid;
    size_t count = 0;
    enter(cq->domain);
    run_card(cq);
    for (; count < most && !TAILQ_EMPTY(&cq->done) && !TAILQ_FIRST(&cq->done)->error; count++)
        take_first(cq, (char *)entries + count * cq->entry_size, cq->entry_size);
    bool has_error = !TAILQ_EMPTY(&cq->done) && TAILQ_FIRST(&cq->done)->error;
    return leave(cq->domain, count ? (ssize_t)count : has_error ? -FI_EAVAIL : -FI_EAGAIN);
}

static ssize_t read_error(struct fid_cq *fid, struct fi_cq_err_entry *entry, uint64_t flags)
{
    struct completion_queue *cq = (struct completion_queue *)fid;
    (void)flags;
    enter(cq->domain);
    REQUIRE(entry->err_data || !entry->err_data_size, "an error entry was not initialized");
    if (TAILQ_EMPTY(&cq->done) || !TAILQ_FIRST(&cq->done)->error)
        return leave(cq->domain, -FI_EAGAIN);
    take_first(cq, entry, sizeof *entry);
    return leave(cq->domain, 1);
}

int try_wait(struct fid_fabric *fabric, struct fid **fids, int count)
{
    int result = 0;
    (void)fabric;
    for (int index = 0; index < count; index++) {
        struct completion_queue *cq = (struct completion_queue *)fids[index];
        eventfd_t stale;
        enter(cq->domain);
        REQUIRE(cq->wait_fd >= 0, "fi_trywait on a queue that has no wait object");
        eventfd_read(cq->wait_fd, &stale);
        cq->is_armed = TAILQ_EMPTY(&cq->done);
        result = leave(cq->domain, cq->is_armed ? result : -FI_EAGAIN);
    }
    return result;
}

static int get_wait_fd(struct fid *fid, int command, void *fd)
{
    struct completion_queue *cq = (struct completion_queue *)fid;
    if (command != FI_GETWAIT || cq->wait_fd < 0)
        return -FI_ENODATA;
    *(int *)fd = cq->wait_fd;
    return 0;
}

static int close_completion_queue(struct fid *fid)
{
    struct completion_queue *cq = (struct completion_queue *)fid;
    struct domain *domain = cq->domain;
    enter(domain);
    REQUIRE(!cq->users, "a completion queue was closed before its endpoint");
    if (cq->wait_fd >= 0)
        close(cq->wait_fd);
    domain->users--;
    free(cq);
    return leave(domain, 0);
}

int open_completion_queue(struct fid_domain *domain, struct fi_cq_attr *attr, struct fid_cq **opened,
                          void *context)
{
    static struct fi_ops fid_ops = {
        .size = sizeof fid_ops, .close = close_completion_queue, .control = get_wait_fd};
    static struct fi_ops_cq ops = {.size = sizeof ops, .read = read_completions, .readerr = read_error};
    static const size_t entry_sizes[] = {[FI_CQ_FORMAT_UNSPEC] = sizeof(struct fi_cq_entry),
                                         [FI_CQ_FORMAT_CONTEXT] = sizeof(struct fi_cq_entry),
                                         [FI_CQ_FORMAT_MSG] = sizeof(struct fi_cq_msg_entry),
                                         [FI_CQ_FORMAT_DATA] = sizeof(struct fi_cq_data_entry),
                                         [FI_CQ_FORMAT_TAGGED] = sizeof(struct fi_cq_tagged_entry)};
    if (attr->wait_obj != FI_WAIT_NONE && (attr->wait_obj != FI_WAIT_FD || !rules->has_wait_fd))
        return -FI_ENOSYS;
    struct completion_queue *cq = calloc(1, sizeof *cq);
    cq->fid = (struct fid_cq){{FI_CLASS_CQ, context, &fid_ops}, &ops};
    cq->domain = (struct domain *)domain;
    cq->entry_size = entry_sizes[attr->format];
    cq->wait_fd = attr->wait_obj == FI_WAIT_FD ? eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK) : -1;
    TAILQ_INIT(&cq->done);
    enter(cq->domain);
    cq->domain->users++;
    *opened = &cq->fid;
    return leave(cq->domain, 0);
}
