/* What the card does: it cuts operations into fragments, and applies those that arrive.
 *
 * Each operation waits a random time before it leaves, and each fragment before it is applied, so
 * nothing is in order. The target replies to each fragment, and an operation completes once replies
 * cover its bytes. A write is acknowledged before it is applied, unless it asked for
 * FI_DELIVERY_COMPLETE.
 */
#include "link.h"

#include <poll.h>
#include <sched.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t start_lock = PTHREAD_MUTEX_INITIALIZER;
static int domains;
static pthread_t thread;
/* The process in which the thread is running, or 0. */
static pid_t owner;
static int wake_fd;
static bool is_stopping, is_asleep;

static uint64_t now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

uint64_t draw_due_time(void)
{
    return draw(4) ? 0 : now_ns() + draw(draw(32) ? 100000 : 2000000);
}

struct name name_of(const struct endpoint *endpoint)
{
    struct name name = link_name();
    name.endpoint = endpoint->number;
    return name;
}

static struct endpoint *find_endpoint(uint64_t number)
{
    struct endpoint *endpoint;
    LIST_FOREACH(endpoint, &endpoints, link)
        if (endpoint->number == number)
            break;
    return endpoint;
}

static struct operation *find_operation(uint64_t endpoint_number, uint64_t id)
{
    struct endpoint *endpoint = find_endpoint(endpoint_number);
    struct operation *operation = endpoint ? TAILQ_FIRST(&endpoint->in_flight) : NULL;
    while (operation && operation->id != id)
        operation = TAILQ_NEXT(operation, link);
    return operation;
}

static void finish(struct operation *operation)
{
    TAILQ_REMOVE(&operation->endpoint->in_flight, operation, link);
    complete(operation);
}

/* A source is read only now, which may be long after the call that posted it. */
static void send_fragments(struct operation *operation)
{
    const struct request *request = &operation->request;
    const char *source = operation->is_injected ? operation->snapshot : operation->buffer;
    bool carries_data = request->kind == MESSAGE || request->kind == WRITE;
    struct header header = {.source = name_of(operation->endpoint),
                            .target = operation->target,
                            .request = *request,
                            .operation = operation->id};
    do {
        size_t rest = request->length - header.offset;
        header.length = rest < FRAGMENT_DATA_SIZE ? rest : FRAGMENT_DATA_SIZE;
        header.data_size = carries_data ? header.length : 0;
        link_send(new_fragment(&header, carries_data ? source + header.offset : NULL));
        header.offset += header.length;
    } while (header.offset < request->length);
    operation->is_sent = true;
}

static void reply(const struct header *asked, const void *data)
{
    struct header header = *asked;
    header.source = asked->target;
    header.target = asked->source;
    header.request.kind = REPLY;
    header.data_size = data ? asked->length : 0;
    link_send(new_fragment(&header, data));
}

static void apply_reply(const struct fragment *fragment)
{
    const struct header *header = &fragment->header;
    struct operation *operation = find_operation(header->target.endpoint, header->operation);
    if (!operation)
        return;
    if (header->data_size && operation->buffer)
        memcpy(operation->buffer + header->offset, fragment->data, header->data_size);
    operation->bytes_done += header->length;
    if (operation->bytes_done == operation->request.length)
        finish(operation);
}

/* The later words first, since no provider promises that the last byte comes last. */
static void apply_write(char *to, const char *from, size_t length)
{
    size_t half = length < 32 ? 0 : length / 2 - (uintptr_t)(to + length / 2) % 8;
    memcpy(to + half, from + half, length - half);
    atomic_thread_fence(memory_order_seq_cst);
    memcpy(to, from, half);
}

/* A load and then a store: fi_atomic(3) does not make a card atomic with the processor. */
static uint64_t apply_atomic(const struct request *request, char *word)
{
    REQUIRE((uintptr_t)word % request->length == 0, "an atomic is not aligned");
    uint64_t old = request->length == 8 ? *(volatile uint64_t *)word : *(volatile uint32_t *)word;
    if (request->op == FI_ATOMIC_READ || (request->op == FI_CSWAP && old != request->comparand))
        return old;
    uint64_t new = request->op == FI_SUM    ? old + request->operand
                   : request->op == FI_BAND ? old & request->operand
                   : request->op == FI_BOR  ? old | request->operand
                   : request->op == FI_BXOR ? old ^ request->operand
                                            : request->operand;
    if (draw(8) == 0)
        sched_yield();
    if (request->length == 8)
        *(volatile uint64_t *)word = new;
    else
        *(volatile uint32_t *)word = new;
    return old;
}

/* An unmatched message is one fragment with room for all, whose `length` counts what has come. */
static void reassemble(struct endpoint *endpoint, const struct fragment *piece)
{
    const struct header *header = &piece->header;
    struct fragment *whole;
    TAILQ_FOREACH(whole, &endpoint->unmatched, link)
        if (whole->header.operation == header->operation &&
            memcmp(&whole->header.source, &header->source, sizeof header->source) == 0)
            break;
    if (!whole) {
        struct header empty = *header;
        empty.offset = empty.length = 0;
        empty.data_size = header->request.length;
        whole = new_fragment(&empty, NULL);
        TAILQ_INSERT_TAIL(&endpoint->unmatched, whole, link);
    }
    memcpy(whole->data + header->offset, piece->data, header->length);
    whole->header.length += header->length;
    if (header->request.length <= rules->eager_size)
        reply(header, NULL);
}

static void match_messages(struct endpoint *endpoint)
{
    for (struct fragment *whole = TAILQ_FIRST(&endpoint->unmatched), *next; whole; whole = next) {
        next = TAILQ_NEXT(whole, link);
        const struct request *sent = &whole->header.request;
        struct operation *receive;
        TAILQ_FOREACH(receive, &endpoint->posted_receives, link)
            if (receive->request.is_tagged == sent->is_tagged && receive->request.tag == sent->tag)
                break;
        if (!receive || whole->header.length < sent->length)
            continue;
        REQUIRE(sent->length <= receive->request.length, "a message is longer than its receive");
        memcpy(receive->buffer, whole->data, sent->length);
        receive->bytes_done = sent->length;
        TAILQ_REMOVE(&endpoint->posted_receives, receive, link);
        complete(receive);
        if (sent->length > rules->eager_size)
            reply(&whole->header, NULL);
        TAILQ_REMOVE(&endpoint->unmatched, whole, link);
        free(whole);
    }
}

static void apply(struct endpoint *endpoint, const struct fragment *fragment)
{
    const struct header *header = &fragment->header;
    const struct request *request = &header->request;
    if (request->kind == REPLY) {
        apply_reply(fragment);
    } else if (request->kind == MESSAGE) {
        reassemble(endpoint, fragment);
    } else if (request->kind == READ) {
        reply(header, check_remote_access(endpoint, request) + header->offset);
    } else if (request->kind == WRITE) {
        apply_write(check_remote_access(endpoint, request) + header->offset, fragment->data,
                    header->length);
        if (request->is_delivery_complete)
            reply(header, NULL);
    } else {
        uint64_t old = apply_atomic(request, check_remote_access(endpoint, request));
        if (request->is_fetching || request->is_delivery_complete)
            reply(header, &old);
    }
}

static void on_arrival(struct fragment *fragment)
{
    const struct request *request = &fragment->header.request;
    struct endpoint *endpoint = find_endpoint(fragment->header.target.endpoint);
    if (!endpoint) {
        free(fragment);
        return;
    }
    bool is_update = request->kind == WRITE || (request->kind == ATOMIC && !request->is_fetching);
    fragment->due = draw_due_time();
    if (is_update && !request->is_delivery_complete) {
        reply(&fragment->header, NULL);
        fragment->due = now_ns() + draw(2000000);
    }
    TAILQ_INSERT_TAIL(&endpoint->delayed, fragment, link);
}

static void on_failure(const struct header *header)
{
    struct operation *operation = find_operation(header->source.endpoint, header->operation);
    if (operation && header->request.kind != REPLY) {
        operation->error = FI_EHOSTUNREACH;
        finish(operation);
    }
}

static void run_endpoint(struct endpoint *endpoint)
{
    uint64_t now = now_ns();
    for (struct fragment *fragment = TAILQ_FIRST(&endpoint->delayed), *next; fragment; fragment = next) {
        next = TAILQ_NEXT(fragment, link);
        if (fragment->due <= now) {
            TAILQ_REMOVE(&endpoint->delayed, fragment, link);
            apply(endpoint, fragment);
            free(fragment);
        }
    }
    match_messages(endpoint);
    struct operation *operation;
    TAILQ_FOREACH(operation, &endpoint->in_flight, link)
        if (!operation->is_sent && operation->due <= now)
            send_fragments(operation);
}

void run_card(const struct completion_queue *polled)
{
    struct endpoint *endpoint;
    link_poll(on_arrival, on_failure);
    LIST_FOREACH(endpoint, &endpoints, link) {
        bool is_polled = polled && (endpoint->transmit_cq == polled || endpoint->receive_cq == polled);
        endpoint->is_refusing &= !is_polled;
        if (is_polled || rules->is_offloaded)
            run_endpoint(endpoint);
    }
    if (link_has_backlog())
        link_poll(on_arrival, on_failure);
    if (polled)
        wake_card();
}

void discard_fragments(struct endpoint *endpoint)
{
    TAILQ_CONCAT(&endpoint->delayed, &endpoint->unmatched, link);
    for (struct fragment *fragment; (fragment = TAILQ_FIRST(&endpoint->delayed)); free(fragment))
        TAILQ_REMOVE(&endpoint->delayed, fragment, link);
}

/* Whether the card has work that the link will not announce. */
static bool has_timed_work(void)
{
    struct endpoint *endpoint;
    LIST_FOREACH(endpoint, &endpoints, link)
        if (rules->is_offloaded &&
            !(TAILQ_EMPTY(&endpoint->delayed) && TAILQ_EMPTY(&endpoint->in_flight)))
            return true;
    return link_has_backlog();
}

void wake_card(void)
{
    if (is_asleep && has_timed_work()) {
        is_asleep = false;
        eventfd_write(wake_fd, 1);
    }
}

static void *run_thread(void *unused)
{
    eventfd_t wakes;
    pthread_mutex_lock(&provider_lock);
    while (!is_stopping) {
        run_card(NULL);
        struct pollfd fds[] = {{link_arm(), POLLIN, 0}, {wake_fd, POLLIN, 0}};
        is_asleep = fds[0].fd >= 0 && !has_timed_work();
        struct timespec timeout = {0, is_asleep ? 20000000 : 100000};
        pthread_mutex_unlock(&provider_lock);
        ppoll(fds, 2, &timeout, NULL);
        if (fds[1].revents == POLLIN)
            eventfd_read(wake_fd, &wakes);
        pthread_mutex_lock(&provider_lock);
    }
    pthread_mutex_unlock(&provider_lock);
    return unused;
}

void start_card(void)
{
    pthread_mutex_lock(&start_lock);
    if (domains++ == 0) {
        open_link();
        wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
        is_stopping = false;
        owner = getpid();
        REQUIRE(pthread_create(&thread, NULL, run_thread, NULL) == 0, "cannot start a thread");
    }
    pthread_mutex_unlock(&start_lock);
}

/* At exit too, before libfabric unloads its providers. A forked child has no such thread. */
__attribute__((destructor)) static void stop_thread(void)
{
    if (owner != getpid())
        return;
    owner = 0;
    pthread_mutex_lock(&provider_lock);
    is_stopping = true;
    pthread_mutex_unlock(&provider_lock);
    eventfd_write(wake_fd, 1);
    pthread_join(thread, NULL);
}

void stop_card(void)
{
    pthread_mutex_lock(&start_lock);
    if (--domains == 0) {
        stop_thread();
        close(wake_fd);
        close_link();
    }
    pthread_mutex_unlock(&start_lock);
}
