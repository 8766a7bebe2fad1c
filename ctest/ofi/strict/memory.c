/* Memory registration, and the checks of every access against it. */
#include "strict.h"

#include <inttypes.h>
#include <sys/mman.h>
#include <unistd.h>

bool is_fork_safe;
static size_t pinned_bytes;

/* Gives `advice` for every page that the buffer touches. It fails if one is not mapped. */
static int advise(const char *start, size_t length, int advice)
{
    uintptr_t first_page = (uintptr_t)start & -(uintptr_t)sysconf(_SC_PAGESIZE);
    return madvise((void *)first_page, (uintptr_t)start + length - first_page, advice);
}

static int close_region(struct fid *fid)
{
    struct region *region = (struct region *)fid;
    struct domain *domain = region->domain;
    enter(domain);
    REQUIRE(!region->users, "a region was closed under an operation that uses it");
    if (region->endpoint)
        region->endpoint->bound_regions--;
    if (is_fork_safe)
        advise(region->start, region->length, MADV_DOFORK);
    pinned_bytes -= region->length;
    LIST_REMOVE(region, link);
    free(region);
    return leave(domain, 0);
}

static int bind_region(struct fid *fid, struct fid *bound, uint64_t flags)
{
    struct region *region = (struct region *)fid;
    struct endpoint *endpoint = (struct endpoint *)bound;
    enter(region->domain);
    REQUIRE(region->domain->mr_mode & FI_MR_ENDPOINT, "fi_mr_bind without FI_MR_ENDPOINT");
    REQUIRE(bound->fclass == FI_CLASS_EP && endpoint->domain == region->domain && !flags,
            "a region must be bound to an endpoint of its domain, with no flags");
    REQUIRE(endpoint->is_enabled && !region->endpoint, "bind a region once, to an enabled endpoint");
    region->endpoint = endpoint;
    endpoint->bound_regions++;
    return leave(region->domain, 0);
}

static int enable_region(struct fid *fid, int command, void *argument)
{
    struct region *region = (struct region *)fid;
    (void)argument;
    if (command != FI_ENABLE)
        return -FI_EINVAL;
    enter(region->domain);
    REQUIRE(region->endpoint, "a region was enabled before it was bound");
    region->is_enabled = true;
    region->fid.key = region->key;
    return leave(region->domain, 0);
}

static int register_memory(struct fid *fid, const void *start, size_t length, uint64_t access,
                           uint64_t offset, uint64_t key, uint64_t flags, struct fid_mr **opened,
                           void *context)
{
    static struct fi_ops ops = {
        .size = sizeof ops, .close = close_region, .bind = bind_region, .control = enable_region};
    struct domain *domain = (struct domain *)fid;
    struct region *region;
    const char *limit = getenv("STRICT_PINNED_KIB");
    enter(domain);
    REQUIRE(length && !offset && !flags, "a registration needs a length, and no offset or flags");
    REQUIRE(advise(start, length, is_fork_safe ? MADV_DONTFORK : MADV_NORMAL) == 0,
            "registered memory must be mapped");
    if (limit && pinned_bytes + length > strtoull(limit, NULL, 10) << 10)
        return leave(domain, -FI_ENOMEM);
    if (domain->mr_mode & FI_MR_PROV_KEY) {
        key = (draw(1 << 30) + 1) << 32 | draw(1 << 30);
    } else {
        REQUIRE(key <= UINT32_MAX, "a key is wider than mr_key_size");
        LIST_FOREACH(region, &domain->regions, link)
            if (region->key == key)
                return leave(domain, -FI_ENOKEY);
    }
    region = calloc(1, sizeof *region);
    region->is_enabled = !(domain->mr_mode & FI_MR_ENDPOINT);
    region->fid = (struct fid_mr){
        {FI_CLASS_MR, context, &ops}, region, region->is_enabled ? key : FI_KEY_NOTAVAIL};
    region->domain = domain;
    region->start = (char *)start;
    region->length = length;
    region->access = access;
    region->key = key;
    pinned_bytes += length;
    LIST_INSERT_HEAD(&domain->regions, region, link);
    *opened = &region->fid;
    return leave(domain, 0);
}

struct fi_ops_mr registration_ops = {.size = sizeof registration_ops, .reg = register_memory};

static bool holds(const struct region *region, uintptr_t offset, size_t length)
{
    return offset <= region->length && length <= region->length - offset;
}

struct region *check_local_buffer(struct domain *domain, const void *buffer, size_t length,
                                  void *descriptor, uint64_t access)
{
    if (!descriptor) {
        REQUIRE(!(domain->mr_mode & FI_MR_LOCAL) || !length, "FI_MR_LOCAL needs a descriptor");
        return NULL;
    }
    struct region *region;
    LIST_FOREACH(region, &domain->regions, link)
        if (region == descriptor)
            break;
    REQUIRE(region && region->is_enabled, "a descriptor names no enabled region of this domain");
    REQUIRE(holds(region, (uintptr_t)buffer - (uintptr_t)region->start, length),
            "a local buffer is outside its descriptor's region");
    REQUIRE(region->access & access, "a local buffer's region does not allow the operation");
    return region;
}

char *check_remote_access(struct endpoint *endpoint, const struct request *request)
{
    struct domain *domain = endpoint->domain;
    struct region *region;
    LIST_FOREACH(region, &domain->regions, link)
        if (region->key == request->key)
            break;
    REQUIRE(region && region->is_enabled, "no enabled region has key %#" PRIx64, request->key);
    REQUIRE(!(domain->mr_mode & FI_MR_ENDPOINT) || region->endpoint == endpoint,
            "a region was reached through an endpoint that it is not bound to");
    uintptr_t base = domain->mr_mode & FI_MR_VIRT_ADDR ? (uintptr_t)region->start : 0;
    REQUIRE(holds(region, request->address - base, request->length),
            "remote address %#" PRIx64 " is outside its region, which starts at %#" PRIxPTR,
            request->address, base);
    uint64_t access = request->kind == READ    ? FI_REMOTE_READ
                      : request->kind == WRITE ? FI_REMOTE_WRITE
                                               : FI_REMOTE_READ | FI_REMOTE_WRITE;
    REQUIRE((region->access & access) == access, "a region does not allow the remote access");
    return region->start + (request->address - base);
}
