// Programs that end their job. faults.sh checks how.
#include <signal.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "harness.hpp"

namespace {

enum Mistake { PE, ADDRESS, END, ALIGNMENT, CONTEXT, TEAM, COMPARISON, ROOT, EXIT, NONE };

// The last PE errs, in every thread, while the others wait for it.
__global__ void err(Mistake mistake, long *words, rocshmem_team_t stale) {
  long local = 0;
  rocshmem_ctx_t held[3];
  switch (me() == n_pes() - 1 ? mistake : NONE) {
    case PE: rocshmem_long_p(words, 1, n_pes()); break;
    case ADDRESS: rocshmem_long_atomic_add(&local, 1, 0); break;
    case END: rocshmem_getmem_wg(words, words, size_t(1) << 40, 0); break;
    case ALIGNMENT:
      rocshmem_long_atomic_inc(reinterpret_cast<long *>(reinterpret_cast<char *>(words) + 4), 0);
      break;
    case TEAM: rocshmem_ctx_sync_wg(ROCSHMEM_CTX_DEFAULT, stale); break;
    case COMPARISON: rocshmem_long_wait_until(words, 6, 0); break;
    case ROOT: rocshmem_long_broadcast_wg(ROCSHMEM_TEAM_WORLD, words, words, 1, -1); break;
    case EXIT: rocshmem_global_exit(7); break;
    case CONTEXT:
      // The pool holds two, and a destroyed one goes back.
      if (rocshmem_wg_ctx_create(0, held) || rocshmem_wg_ctx_create(0, held + 1)) return;
      rocshmem_wg_ctx_destroy(held);
      if (rocshmem_wg_ctx_create(0, held) || !rocshmem_wg_ctx_create(0, held + 2)) return;
      rocshmem_ctx_long_p(held[2], words, 1, 0);
      break;
    case NONE: break;
  }
  rocshmem_long_wait_until(words, ROCSHMEM_CMP_EQ, -1);
}

void make(Mistake mistake) {
  const Symmetric<long> words(2);
  const rocshmem_team_t stale = split_world(0, 1, n_pes());
  rocshmem_team_destroy(stale);
  std::printf("PE %d was here", me());
  rocshmem_barrier_all();
  RUN(err, 1, 64, mistake, words.data, stale);
}

LONE_TEST(bad_pe) { make(PE); }
LONE_TEST(bad_address) { make(ADDRESS); }
LONE_TEST(past_the_heap) { make(END); }
LONE_TEST(misaligned) { make(ALIGNMENT); }
LONE_TEST(empty_pool) { make(CONTEXT); }
LONE_TEST(stale_team) { make(TEAM); }
LONE_TEST(bad_comparison) { make(COMPARISON); }
LONE_TEST(bad_root) { make(ROOT); }
LONE_TEST(exit_in_kernel) { make(EXIT); }

// The last PE's host acts while kernels wait: the others', and its own if `with_kernel`.
void act_during_waits(bool with_kernel, void (*act)()) {
  const Symmetric<long> words(2);
  const bool is_last = me() == n_pes() - 1;
  if (with_kernel || !is_last) START(err, 4, 64, NONE, words.data, ROCSHMEM_TEAM_INVALID);
  usleep(200000);
  if (is_last) act();
  await_kernels(__FILE__);
}

LONE_TEST(exit_on_host) {
  act_during_waits(true, [] { rocshmem_global_exit(7); });
}
LONE_TEST(plain_exit) {
  act_during_waits(true, [] { exit(3); });
}
LONE_TEST(killed_peer) {
  act_during_waits(false, [] { raise(SIGKILL); });
}

// Until the script has looked.
LONE_TEST(stalled) {
  while (me() == 0 && access(std::getenv("GO"), F_OK) != 0) usleep(10000);
}

LONE_TEST(killed_helper) {
  const Symmetric<long> word(1);
  int helper = 0;
  std::ifstream("/proc/thread-self/children") >> helper;
  CHECK(helper > 0 && kill(helper, SIGKILL) == 0);
  for (;;) rocshmem_long_atomic_inc(word.data, 0);
}

LONE_TEST(full_heap) {
  CHECK(!rocshmem_malloc(2 << 20) && !rocshmem_calloc(SIZE_MAX, 2));
  const Symmetric<char> whole(1 << 20);
}

LONE_TEST(unequal_alignments) { rocshmem_align(size_t(256) << me(), 100); }
LONE_TEST(wild_free) { rocshmem_free(Symmetric<long>(2).data + 1); }

LONE_TEST(host_address_on_host) {
  static long on_host;
  rocshmem_long_p(&on_host, 1, 0);
}

LONE_TEST(after_finalize) {
  rocshmem_finalize();
  rocshmem_malloc(8);
}

}  // namespace
