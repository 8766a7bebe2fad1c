/* Discovery, the fabric and the domain. */
#include "strict.h"

#include <rdma/providers/fi_prov.h>
#include <unistd.h>

static const struct rules all_rules[] = {
    {
        .name = "cxi",
        .required_mr_mode = FI_MR_ENDPOINT | FI_MR_ALLOCATED,
        .optional_mr_mode = FI_MR_PROV_KEY,
        .inject_size = 192,
        .eager_size = 16384,
        .needs_vni = true,
        .has_wait_fd = true,
        .is_offloaded = true,
        .fork_safe_variable = "CXI_FORK_SAFE",
    },
    {
        .name = "efa",
        .required_mr_mode = FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY,
        .optional_mr_mode = FI_MR_LOCAL,
        .inject_size = 0,
        .eager_size = 8192,
        .fork_safe_variable = "FI_EFA_FORK_SAFE",
    },
    {
        .name = "opx",
        .mode = FI_CONTEXT2,
        .inject_size = 16,
        .eager_size = 8192,
        .fork_safe_variable = "RDMAV_FORK_SAFE",
    },
};

enum { CARDS = 4, EFA_DIRECT_MESSAGE_SIZE = 8192 };

const struct rules *rules;
pthread_mutex_t provider_lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned short draw_state[3];
static struct fi_provider provider;

uint64_t draw(uint64_t bound)
{
    return (uint64_t)nrand48(draw_state) % bound;
}

void enter(struct domain *domain)
{
    int others = atomic_fetch_add(&domain->callers, 1);
    REQUIRE(domain->is_thread_safe || others == 0, "two threads are in a FI_THREAD_DOMAIN domain");
    pthread_mutex_lock(&provider_lock);
}

ssize_t leave(struct domain *domain, ssize_t result)
{
    pthread_mutex_unlock(&provider_lock);
    atomic_fetch_sub(&domain->callers, 1);
    return result;
}

static bool is_efa(void)
{
    return strcmp(rules->name, "efa") == 0;
}

/* The descriptions of the cards are static, so copying and closing one do nothing. */
static int close_card(struct fid *fid)
{
    (void)fid;
    return 0;
}

static int copy_card(struct fid *fid, int command, void *copy)
{
    if (command != FI_DUP)
        return -FI_ENOSYS;
    *(struct fid **)copy = fid;
    return 0;
}

static struct fid_nic *describe_card(int card)
{
    static struct fi_ops ops = {.size = sizeof ops, .close = close_card, .control = copy_card};
    static struct fi_bus_attr buses[CARDS];
    static struct fid_nic cards[CARDS];
    buses[card] = (struct fi_bus_attr){FI_BUS_PCI, .attr.pci = {0xfab, 0xc0 + card, 0, 0}};
    cards[card] = (struct fid_nic){{FI_CLASS_NIC, NULL, &ops}, .bus_attr = &buses[card]};
    return &cards[card];
}

static bool is_excluded(const char *wanted, const char *name)
{
    return wanted && strcmp(wanted, name) != 0;
}

/* One entry of fi_getinfo's answer, or null if the hints rule it out. */
static struct fi_info *offer(const struct fi_info *hints, const char *fabric, int card)
{
    const uint64_t caps = FI_MSG | FI_TAGGED | FI_RMA | FI_ATOMIC | FI_SEND | FI_RECV | FI_READ |
                          FI_WRITE | FI_REMOTE_READ | FI_REMOTE_WRITE | FI_LOCAL_COMM | FI_REMOTE_COMM;
    bool is_direct = strcmp(fabric, "efa-direct") == 0;
    uint64_t mode = is_direct ? FI_CONTEXT2 : rules->mode;
    int mr_mode = rules->required_mr_mode | (is_direct ? FI_MR_LOCAL : 0);
    char domain[16];
    snprintf(domain, sizeof domain, "%s%d", rules->name, card);
    const struct fi_domain_attr *asked = hints->domain_attr;
    if (hints->caps & ~caps || (is_direct && hints->caps & (FI_TAGGED | FI_ATOMIC)) ||
        mode & ~hints->mode || mr_mode & ~asked->mr_mode ||
        (hints->ep_attr->type != FI_EP_UNSPEC && hints->ep_attr->type != FI_EP_RDM) ||
        asked->data_progress == FI_PROGRESS_AUTO || asked->control_progress == FI_PROGRESS_AUTO ||
        hints->tx_attr->msg_order || hints->tx_attr->inject_size > rules->inject_size ||
        is_excluded(asked->name, domain) || is_excluded(hints->fabric_attr->name, fabric))
        return NULL;
    REQUIRE(!asked->auth_key && !hints->ep_attr->auth_key, "the launcher gives the auth key");

    struct fi_info *info = fi_allocinfo();
    info->caps = hints->caps;
    info->mode = mode;
    info->nic = describe_card(card);
    info->tx_attr->op_flags = hints->tx_attr->op_flags;
    info->tx_attr->inject_size = rules->inject_size;
    info->tx_attr->size = TRANSMIT_QUEUE_SIZE;
    info->rx_attr->size = RECEIVE_QUEUE_SIZE;
    info->tx_attr->iov_limit = info->tx_attr->rma_iov_limit = info->rx_attr->iov_limit = 1;
    info->ep_attr->type = FI_EP_RDM;
    info->ep_attr->max_msg_size = is_direct ? EFA_DIRECT_MESSAGE_SIZE : MAX_TRANSFER_SIZE;
    info->ep_attr->mem_tag_format = 0xaaaaaaaaaaaa;
    info->domain_attr->name = strdup(domain);
    info->domain_attr->threading = asked->threading ? asked->threading : FI_THREAD_SAFE;
    info->domain_attr->data_progress = info->domain_attr->control_progress = FI_PROGRESS_MANUAL;
    info->domain_attr->resource_mgmt = FI_RM_ENABLED;
    info->domain_attr->av_type = FI_AV_TABLE;
    info->domain_attr->mr_mode = mr_mode | (asked->mr_mode & rules->optional_mr_mode);
    info->domain_attr->mr_key_size = info->domain_attr->mr_mode & FI_MR_PROV_KEY ? 8 : 4;
    info->fabric_attr->name = strdup(fabric);
    return info;
}

static int get_info(uint32_t version, const char *node, const char *service, uint64_t flags,
                    const struct fi_info *hints, struct fi_info **list)
{
    (void)version, (void)flags;
    *list = NULL;
    if (node || service || !hints || !hints->domain_attr || !hints->ep_attr || !hints->tx_attr ||
        !hints->fabric_attr)
        return -FI_ENODATA;
    /* efa lists first a fabric that takes only short messages. */
    const char *fabrics[] = {"efa-direct", rules->name};
    struct fi_info **end = list;
    for (int fabric = !is_efa(); fabric < 2; fabric++)
        for (int card = 0; card < CARDS; card++)
            if ((*end = offer(hints, fabrics[fabric], card)))
                end = &(*end)->next;
    return *list ? 0 : -FI_ENODATA;
}

static int close_domain(struct fid *fid)
{
    struct domain *domain = (struct domain *)fid;
    pthread_mutex_lock(&provider_lock);
    REQUIRE(!domain->users && LIST_EMPTY(&domain->regions), "a domain was closed while in use");
    domain->fabric->users--;
    pthread_mutex_unlock(&provider_lock);
    free(domain);
    stop_card();
    return 0;
}

static void refuse_fork(void)
{
    REQUIRE(getenv("STRICT_OLD_KERNEL") == NULL, "efa aborts on fork without FI_EFA_FORK_SAFE");
}

static int open_domain(struct fid_fabric *fabric, struct fi_info *info, struct fid_domain **opened,
                       void *context)
{
    static struct fi_ops fid_ops = {.size = sizeof fid_ops, .close = close_domain};
    static struct fi_ops_domain ops = {.size = sizeof ops,
                                       .av_open = open_address_vector,
                                       .cq_open = open_completion_queue,
                                       .endpoint = open_endpoint};
    if (rules->needs_vni && !getenv("SLINGSHOT_VNIS"))
        return -FI_ENOSYS;
    struct domain *domain = calloc(1, sizeof *domain);
    domain->fid = (struct fid_domain){{FI_CLASS_DOMAIN, context, &fid_ops}, &ops, &registration_ops};
    domain->fabric = (struct fabric *)fabric;
    domain->mr_mode = info->domain_attr->mr_mode;
    domain->mode = info->mode;
    domain->is_thread_safe = info->domain_attr->threading != FI_THREAD_DOMAIN;
    REQUIRE((domain->mr_mode & rules->required_mr_mode) == rules->required_mr_mode,
            "mr_mode was changed after fi_getinfo");
    start_card();
    pthread_mutex_lock(&provider_lock);
    domain->fabric->users++;
    pthread_mutex_unlock(&provider_lock);
    *opened = &domain->fid;
    return 0;
}

static int close_fabric(struct fid *fid)
{
    REQUIRE(!((struct fabric *)fid)->users, "a fabric was closed while in use");
    free(fid);
    return 0;
}

static int open_fabric(struct fi_fabric_attr *attr, struct fid_fabric **opened, void *context)
{
    static struct fi_ops fid_ops = {.size = sizeof fid_ops, .close = close_fabric};
    static struct fi_ops_fabric ops = {.size = sizeof ops, .domain = open_domain, .trywait = try_wait};
    REQUIRE(strcmp(attr->name, "efa-direct") != 0, "efa-direct takes no message above 8 KiB");
    struct fabric *fabric = calloc(1, sizeof *fabric);
    fabric->fid = (struct fid_fabric){{FI_CLASS_FABRIC, context, &fid_ops}, &ops, 0};
    *opened = &fabric->fid;
    return 0;
}

struct fi_provider *fi_prov_ini(void)
{
    const char *card = getenv("STRICT_CARD"), *seed = getenv("STRICT_SEED");
    for (size_t index = 0; card && index < sizeof all_rules / sizeof *all_rules; index++)
        if (strcmp(card, all_rules[index].name) == 0)
            rules = &all_rules[index];
    REQUIRE(rules, "STRICT_CARD must be cxi, efa or opx");
    draw_state[1] = seed ? strtoul(seed, NULL, 10) : 1;
    /* The real providers read their settings once, at this point. */
    is_fork_safe = getenv(rules->fork_safe_variable) != NULL;
    if (is_efa() && !is_fork_safe)
        pthread_atfork(refuse_fork, NULL, NULL);
    /* Of two providers with one name, libfabric keeps the one with the higher version. */
    provider = (struct fi_provider){.version = FI_VERSION(9999, 0),
                                    .fi_version = FI_VERSION(FI_MAJOR_VERSION, FI_MINOR_VERSION),
                                    .name = rules->name,
                                    .getinfo = get_info,
                                    .fabric = open_fabric};
    return &provider;
}
