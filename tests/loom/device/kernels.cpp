// Calls the shipping device code for the model check. The memory here gives only addresses: each
// word's values are in one of loom's atomics.
#include <initializer_list>

#include "gate.hpp"
#include "queue.hpp"

using namespace rushmem::device;

namespace {

Control control;
Mailbox mailbox;
Offer offer;
// The one PE's two counters, and its mirror.
uint64_t counters[2];
Mirror answered;
// Three operations and two results.
alignas(16) uint64_t staging[14];
uint64_t heap;

const bool is_described = [] {
  control.answered = &answered;
  control.server = {reinterpret_cast<uint8_t *>(&heap), reinterpret_cast<uint8_t *>(staging), &offer,
                    &control.service};
  State &state = rushmem_device_state;
  state.n_pes = 1, state.control = &control, state.mailbox = &mailbox, state.oldest = counters;
  return true;
}();

template <typename Work>
bool gets_through(Work work) {
  try {
    return work(), true;
  } catch (GivenUp) {
    return false;
  }
}

}  // namespace

extern "C" {

uint64_t (*take_step)(Step step, const void *address, uint64_t value);

// Lists the words that the host shares, in the order of `Card::words`, and then the GPU's own.
size_t list_words(const void **words) {
  const void **next = words;
  const auto add = [&](const auto &...each) { ((*next++ = &each), ...); };
  for (const Line *line : {mailbox.requests, mailbox.replies}) {
    for (const uint64_t &word : line->body) add(word);
    add(line->stamp);
  }
  add(mailbox.batched, mailbox.issued, mailbox.completed, counters[0], counters[1]);
  add(offer.offered, offer.accepted, offer.finished, heap);
  add(control.gates[0].entries, control.gates[0].exits);
  for (const uint64_t &word : offer.job) add(word);
  for (const uint64_t &word : staging) add(word);

  const Service &service = control.service;
  add(control.tail, control.known_issued, control.host_readers, control.turns[0]);
  add(service.cursor, service.completed, service.is_locked, service.number);
  for (const uint64_t &word : service.job) add(word);
  for (const Mirror *mirror : {&control.batched, &control.issued, &control.completed, &answered})
    add(mirror->value, mirror->is_locked);
  return size_t(next - words);
}

// Each of these returns whether it got to its end. A reply replaces `word`.
bool post(uint64_t *word, bool has_reply) {
  Request request{has_reply ? FETCHING_ATOMIC : ATOMIC, AMO_ADD, sizeof *word, 0, 0, {*word}};
  return gets_through([&] { offload::post(request), *word = request.words[0]; });
}

bool await_issued() {
  return gets_through([] { offload::await_issued(offload::tail()); });
}

bool await_completed() {
  return gets_through([] { offload::await_completed(offload::tail()); });
}

bool await_first_ticket() {
  return gets_through([] { offload::await_completed(1); });
}

bool await_pe() {
  return gets_through([] { offload::await_pe(0, offload::tail()); });
}

bool add_behind_gate() {
  return gets_through([] { apply_behind_gate<uint64_t>(AMO_ADD, &heap, 1, 0); });
}

bool serve() {
  return gets_through([] { service::serve<false>(&control.server, true, FOR_OWN_KERNEL); });
}
}
