#include "link.h"

enum { POSTED_RECEIVES = 16 };

static struct fi_info *info;
static struct fid_fabric *fabric;
static struct fid_domain *domain;
static struct fid_av *av;
static struct fid_cq *cq;
static struct fid_ep *endpoint;
static int wait_fd;
static struct name own_name;
/* The processes in the address vector, in its order. */
static struct name *peers;
static size_t peer_count;
/* Fragments that `tcp` has refused so far, and those that it holds. */
static struct fragments waiting = TAILQ_HEAD_INITIALIZER(waiting);
static struct fragments posted = TAILQ_HEAD_INITIALIZER(posted);

#define CALL(call)                                                   \
    do {                                                             \
        long status = call;                                          \
        REQUIRE(status >= 0, "%s: %s", #call, fi_strerror(-status)); \
    } while (0)

struct fragment *new_fragment(const struct header *header, const void *data)
{
    struct fragment *fragment = malloc(sizeof *fragment + header->data_size);
    *fragment = (struct fragment){.header = *header};
    if (data)
        memcpy(fragment->data, data, header->data_size);
    return fragment;
}

static void post_receive(void)
{
    struct fragment *room = new_fragment(&(struct header){.data_size = FRAGMENT_DATA_SIZE}, NULL);
    room->is_incoming = true;
    TAILQ_INSERT_TAIL(&posted, room, link);
    CALL(fi_recv(endpoint, &room->header, sizeof room->header + FRAGMENT_DATA_SIZE, NULL, FI_ADDR_UNSPEC,
                 room));
}

void open_link(void)
{
    struct fi_info *hints = fi_allocinfo();
    hints->caps = FI_MSG;
    hints->addr_format = FI_SOCKADDR_IN;
    hints->ep_attr->type = FI_EP_RDM;
    hints->domain_attr->data_progress = FI_PROGRESS_MANUAL;
    hints->domain_attr->threading = FI_THREAD_DOMAIN;
    /* In 1.17 the lighter form of `tcp`, which later took its name, is still called `net`. */
    hints->fabric_attr->prov_name = strdup(fi_version() == FI_VERSION(1, 17) ? "net" : "tcp");
    CALL(fi_getinfo(FI_VERSION(1, 15), NULL, NULL, 0, hints, &info));
    fi_freeinfo(hints);
    /* Large, in case a later libfabric reads more of them. */
    struct fi_cq_attr cq_attr[2] = {{.format = FI_CQ_FORMAT_CONTEXT, .wait_obj = FI_WAIT_FD}};
    struct fi_av_attr av_attr[2] = {{.type = FI_AV_TABLE}};
    size_t name_length = sizeof own_name.process;
    CALL(fi_fabric(info->fabric_attr, &fabric, NULL));
    CALL(fi_domain(fabric, info, &domain, NULL));
    CALL(fi_av_open(domain, av_attr, &av, NULL));
    CALL(fi_cq_open(domain, cq_attr, &cq, NULL));
    CALL(fi_control(&cq->fid, FI_GETWAIT, &wait_fd));
    CALL(fi_endpoint(domain, info, &endpoint, NULL));
    CALL(fi_ep_bind(endpoint, &av->fid, 0));
    CALL(fi_ep_bind(endpoint, &cq->fid, FI_TRANSMIT | FI_RECV));
    CALL(fi_enable(endpoint));
    CALL(fi_getname(&endpoint->fid, own_name.process, &name_length));
    for (int index = 0; index < POSTED_RECEIVES; index++)
        post_receive();
}

void close_link(void)
{
    struct fid *objects[] = {&endpoint->fid, &cq->fid, &av->fid, &domain->fid, &fabric->fid};
    for (size_t index = 0; index < sizeof objects / sizeof *objects; index++)
        fi_close(objects[index]);
    fi_freeinfo(info);
    TAILQ_CONCAT(&posted, &waiting, link);
    for (struct fragment *fragment; (fragment = TAILQ_FIRST(&posted)); free(fragment))
        TAILQ_REMOVE(&posted, fragment, link);
    peer_count = 0;
}

struct name link_name(void)
{
    return own_name;
}

static fi_addr_t address_of(const struct name *name)
{
    for (size_t index = 0; index < peer_count; index++)
        if (memcmp(peers[index].process, name->process, sizeof name->process) == 0)
            return index;
    peers = realloc(peers, (peer_count + 1) * sizeof *peers);
    peers[peer_count] = *name;
    REQUIRE(fi_av_insert(av, name->process, 1, NULL, 0, NULL) == 1, "a name is malformed");
    return peer_count++;
}

void link_send(struct fragment *fragment)
{
    fragment->destination = address_of(&fragment->header.target);
    TAILQ_INSERT_TAIL(&waiting, fragment, link);
}

static void send_waiting(void (*failed)(const struct header *))
{
    fi_addr_t refused = FI_ADDR_UNSPEC;
    for (struct fragment *fragment = TAILQ_FIRST(&waiting), *next; fragment; fragment = next) {
        next = TAILQ_NEXT(fragment, link);
        if (fragment->destination == refused)
            continue;
        struct header *header = &fragment->header;
        ssize_t status = fi_send(endpoint, header, sizeof *header + header->data_size, NULL,
                                 fragment->destination, fragment);
        if (status == -FI_EAGAIN) {
            refused = fragment->destination;
            continue;
        }
        TAILQ_REMOVE(&waiting, fragment, link);
        if (status == 0) {
            TAILQ_INSERT_TAIL(&posted, fragment, link);
        } else {
            failed(header);
            free(fragment);
        }
    }
}

void link_poll(void (*arrived)(struct fragment *), void (*failed)(const struct header *))
{
    send_waiting(failed);
    for (;;) {
        struct fi_cq_err_entry entry[2] = {0};
        ssize_t count = fi_cq_read(cq, entry, 1);
        if (count == -FI_EAVAIL)
            count = fi_cq_readerr(cq, entry, 0);
        if (count <= 0)
            return;
        struct fragment *fragment = entry->op_context;
        if (!fragment)
            continue;
        TAILQ_REMOVE(&posted, fragment, link);
        if (fragment->is_incoming)
            post_receive();
        if (fragment->is_incoming && !entry->err)
            arrived(new_fragment(&fragment->header, fragment->data));
        else if (!fragment->is_incoming && entry->err)
            failed(&fragment->header);
        free(fragment);
    }
}

bool link_has_backlog(void)
{
    return !TAILQ_EMPTY(&waiting);
}

int link_arm(void)
{
    return fi_trywait(fabric, &(struct fid *){&cq->fid}, 1) == 0 ? wait_fd : -1;
}
