/* Address vectors and endpoints. */
#include "strict.h"

struct endpoints endpoints;

static int insert_addresses(struct fid_av *fid, const void *names, size_t count, fi_addr_t *addresses,
                            uint64_t flags, void *context)
{
    struct address_vector *av = (struct address_vector *)fid;
    (void)flags, (void)context;
    enter(av->domain);
    av->names = realloc(av->names, (av->count + count) * sizeof *av->names);
    memcpy(av->names + av->count, names, count * sizeof *av->names);
    for (size_t index = 0; addresses && index < count; index++)
        addresses[index] = av->count + index;
    av->count += count;
    return leave(av->domain, count);
}

static int close_address_vector(struct fid *fid)
{
    struct address_vector *av = (struct address_vector *)fid;
    struct domain *domain = av->domain;
    enter(domain);
    REQUIRE(!av->users, "an address vector was closed before its endpoint");
    domain->users--;
    free(av->names);
    free(av);
    return leave(domain, 0);
}

int open_address_vector(struct fid_domain *domain, struct fi_av_attr *attr, struct fid_av **opened,
                        void *context)
{
    static struct fi_ops fid_ops = {.size = sizeof fid_ops, .close = close_address_vector};
    static struct fi_ops_av ops = {.size = sizeof ops, .insert = insert_addresses};
    if (attr->rx_ctx_bits || attr->name || attr->flags & (FI_EVENT | FI_READ))
        return -FI_EINVAL;
    struct address_vector *av = calloc(1, sizeof *av);
    av->fid = (struct fid_av){{FI_CLASS_AV, context, &fid_ops}, &ops};
    av->domain = (struct domain *)domain;
    enter(av->domain);
    av->domain->users++;
    *opened = &av->fid;
    return leave(av->domain, 0);
}

static int bind_endpoint(struct fid *fid, struct fid *bound, uint64_t flags)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    enter(endpoint->domain);
    REQUIRE(!endpoint->is_enabled, "an endpoint was bound after it was enabled");
    if (bound->fclass == FI_CLASS_AV) {
        endpoint->av = (struct address_vector *)bound;
        endpoint->av->users++;
        return leave(endpoint->domain, 0);
    }
    REQUIRE(bound->fclass == FI_CLASS_CQ && !(flags & ~(FI_TRANSMIT | FI_RECV)),
            "this stand-in binds only address vectors, and queues that take every completion");
    struct completion_queue *cq = (struct completion_queue *)bound;
    if (flags & FI_TRANSMIT)
        endpoint->transmit_cq = cq, cq->users++;
    if (flags & FI_RECV)
        endpoint->receive_cq = cq, cq->users++;
    return leave(endpoint->domain, 0);
}

static int enable_endpoint(struct fid *fid, int command, void *argument)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    (void)argument;
    if (command != FI_ENABLE)
        return -FI_ENOSYS;
    enter(endpoint->domain);
    REQUIRE(endpoint->av && endpoint->transmit_cq && endpoint->receive_cq,
            "an endpoint needs an address vector and completion queues before it is enabled");
    endpoint->is_enabled = true;
    return leave(endpoint->domain, 0);
}

static int get_name(fid_t fid, void *address, size_t *length)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    struct name name = name_of(endpoint);
    size_t room = *length;
    REQUIRE(endpoint->is_enabled, "an endpoint has no name until it is enabled");
    *length = sizeof name;
    if (room < sizeof name)
        return -FI_ETOOSMALL;
    memcpy(address, &name, sizeof name);
    return 0;
}

static void discard_operations(struct operations *list, const struct endpoint *endpoint)
{
    for (struct operation *operation = TAILQ_FIRST(list), *next; operation; operation = next) {
        next = TAILQ_NEXT(operation, link);
        if (operation->endpoint == endpoint) {
            TAILQ_REMOVE(list, operation, link);
            release(operation);
        }
    }
}

static void unbind_queue(struct completion_queue *cq, const struct endpoint *endpoint)
{
    if (cq) {
        discard_operations(&cq->done, endpoint);
        cq->users--;
    }
}

static int close_endpoint(struct fid *fid)
{
    struct endpoint *endpoint = (struct endpoint *)fid;
    struct domain *domain = endpoint->domain;
    enter(domain);
    REQUIRE(!endpoint->bound_regions, "an endpoint was closed before the regions bound to it");
    discard_operations(&endpoint->in_flight, endpoint);
    discard_operations(&endpoint->posted_receives, endpoint);
    discard_fragments(endpoint);
    unbind_queue(endpoint->transmit_cq, endpoint);
    unbind_queue(endpoint->receive_cq, endpoint);
    if (endpoint->av)
        endpoint->av->users--;
    domain->users--;
    LIST_REMOVE(endpoint, link);
    free(endpoint);
    return leave(domain, 0);
}

int open_endpoint(struct fid_domain *domain, struct fi_info *info, struct fid_ep **opened, void *context)
{
    static struct fi_ops fid_ops = {.size = sizeof fid_ops,
                                    .close = close_endpoint,
                                    .bind = bind_endpoint,
                                    .control = enable_endpoint};
    static struct fi_ops_cm name_ops = {.size = sizeof name_ops, .getname = get_name};
    static uint64_t opened_so_far;
    struct endpoint *endpoint = calloc(1, sizeof *endpoint);
    endpoint->fid = (struct fid_ep){.fid = {FI_CLASS_EP, context, &fid_ops},
                                    .cm = &name_ops,
                                    .msg = &message_ops,
                                    .rma = &rma_ops,
                                    .tagged = &tagged_ops,
                                    .atomic = &atomic_ops};
    endpoint->domain = (struct domain *)domain;
    endpoint->caps = info->caps;
    endpoint->default_flags = info->tx_attr->op_flags;
    TAILQ_INIT(&endpoint->in_flight);
    TAILQ_INIT(&endpoint->posted_receives);
    TAILQ_INIT(&endpoint->delayed);
    TAILQ_INIT(&endpoint->unmatched);
    enter(endpoint->domain);
    endpoint->number = ++opened_so_far;
    endpoint->domain->users++;
    LIST_INSERT_HEAD(&endpoints, endpoint, link);
    *opened = &endpoint->fid;
    return leave(endpoint->domain, 0);
}
