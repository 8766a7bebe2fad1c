/* Uses the strict provider directly, rightly and wrongly, to show that it can tell. The endpoint talks
 * to itself. strict.sh says what must come of each case. */
#include "harness.h"

#include <rdma/fabric.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>

static struct fi_info *info;
static struct fid_domain *domain;
static struct fid_cq *cq;
static struct fid_ep *endpoint;
static struct fid_mr *region;
static fi_addr_t self;
static struct fi_context2 context;
static volatile long words[64];

static void open_endpoint(void)
{
    struct fid_fabric *fabric;
    struct fid_av *av;
    char name[256];
    size_t length = sizeof name;
    struct fi_info *hints = fi_allocinfo();
    hints->caps = FI_MSG | FI_RMA;
    hints->mode = FI_CONTEXT2;
    hints->domain_attr->mr_mode =
        FI_MR_LOCAL | FI_MR_VIRT_ADDR | FI_MR_ALLOCATED | FI_MR_PROV_KEY | FI_MR_ENDPOINT;
    hints->fabric_attr->prov_name = strdup(getenv("STRICT_CARD"));
    hints->fabric_attr->name = strdup(getenv("STRICT_CARD"));
    CHECK(fi_getinfo(FI_VERSION(1, 15), NULL, NULL, 0, hints, &info) == 0);
    CHECK(fi_fabric(info->fabric_attr, &fabric, NULL) == 0);
    CHECK(fi_domain(fabric, info, &domain, NULL) == 0);
    CHECK(fi_av_open(domain, &(struct fi_av_attr){0}, &av, NULL) == 0);
    CHECK(fi_cq_open(domain, &(struct fi_cq_attr){0}, &cq, NULL) == 0);
    CHECK(fi_endpoint(domain, info, &endpoint, NULL) == 0);
    CHECK(fi_ep_bind(endpoint, &av->fid, 0) == 0);
    CHECK(fi_ep_bind(endpoint, &cq->fid, FI_TRANSMIT | FI_RECV) == 0 && fi_enable(endpoint) == 0);
    CHECK(fi_getname(&endpoint->fid, name, &length) == 0);
    CHECK(fi_av_insert(av, name, 1, &self, 0, NULL) == 1);
    CHECK(fi_mr_reg(domain, (void *)words, sizeof words, FI_WRITE | FI_REMOTE_WRITE, 0, 7, 0, &region,
                    NULL) == 0);
}

static void bind_region(void)
{
    if (info->domain_attr->mr_mode & FI_MR_ENDPOINT)
        CHECK(fi_mr_bind(region, &endpoint->fid, 0) == 0 && fi_mr_enable(region) == 0);
}

static uint64_t address_of(int word)
{
    return info->domain_attr->mr_mode & FI_MR_VIRT_ADDR ? (uintptr_t)&words[word] : word * sizeof *words;
}

static int completions;

static void poll_once(void)
{
    completions += fi_cq_read(cq, &(struct fi_cq_entry){0}, 1) == 1;
}

static void await_completions(int count)
{
    while (completions < count)
        poll_once();
}

static void write_word(int source, void *descriptor, uint64_t address, uint64_t key, uint64_t flags)
{
    struct fi_msg_rma message = {
        &(struct iovec){(void *)&words[source], sizeof *words}, &descriptor, 1,        self,
        &(struct fi_rma_iov){address, sizeof *words, key},      1,           &context, 0};
    while (fi_writemsg(endpoint, &message, flags) == -FI_EAGAIN)
        poll_once();
}

/* How many of 200 writes have completed before they are visible. */
static int count_early_completions(uint64_t flags)
{
    int early = 0;
    open_endpoint();
    bind_region();
    for (int round = 1; round <= 200; round++) {
        words[0] = round;
        write_word(0, fi_mr_desc(region), address_of(1), fi_mr_key(region), flags);
        await_completions(round);
        early += words[1] != round;
    }
    return early;
}

RAW_TEST(delivery_complete_write)
{
    CHECK(count_early_completions(FI_DELIVERY_COMPLETE) == 0);
}

RAW_TEST(default_write)
{
    CHECK(count_early_completions(0) > 0);
}

RAW_TEST(two_writes_to_one_word)
{
    int overtaken = 0;
    open_endpoint();
    bind_region();
    words[0] = 1, words[1] = 2;
    for (int round = 1; round <= 200; round++) {
        for (int source = 0; source < 2; source++)
            write_word(source, fi_mr_desc(region), address_of(2), fi_mr_key(region),
                       FI_DELIVERY_COMPLETE);
        await_completions(2 * round);
        overtaken += words[2] == 1;
    }
    CHECK(overtaken > 0);
}

RAW_TEST(key_read_before_enabling)
{
    open_endpoint();
    uint64_t key = fi_mr_key(region);
    bind_region();
    write_word(0, NULL, address_of(1), key, FI_DELIVERY_COMPLETE);
    await_completions(1);
}

RAW_TEST(other_kind_of_address)
{
    open_endpoint();
    bind_region();
    uint64_t address = address_of(0) ? 0 : (uintptr_t)words;
    write_word(0, fi_mr_desc(region), address, fi_mr_key(region), FI_DELIVERY_COMPLETE);
    await_completions(1);
}

RAW_TEST(no_descriptor)
{
    open_endpoint();
    write_word(0, NULL, address_of(1), fi_mr_key(region), 0);
}

RAW_TEST(context_overwritten)
{
    open_endpoint();
    write_word(0, NULL, address_of(1), fi_mr_key(region), 0);
    memset(&context, 0, sizeof context);
    await_completions(1);
}

RAW_TEST(long_inject)
{
    open_endpoint();
    fi_inject(endpoint, (void *)words, info->tx_attr->inject_size + 1, self);
}

RAW_TEST(endpoint_closed_first)
{
    open_endpoint();
    bind_region();
    fi_close(&endpoint->fid);
}
