// What programs that were written for rocSHMEM count on, beyond its documented routines.
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <rocshmem/rocshmem_COLL.hpp>
#include <rocshmem/rocshmem_RMA_X.hpp>

#include "expected.hpp"

#if ROCSHMEM_VENDOR_MAJOR_VERSION < 3 || ROCSHMEM_MAJOR_VERSION != 1 || ROCSHMEM_UNIQUE_ID_BYTES != 128
#error "the versions must work in #if"
#endif
static_assert(std::max(size_t(1), ROCSHMEM_REDUCE_MIN_WRKDATA_SIZE) == 1024);

namespace {

__global__ void use_handles(void *default_context, long *words, rocshmem_team_t first,
                            rocshmem_team_t second) {
  __shared__ rocshmem_ctx_t contexts[2];
  ROCSHMEM_CTX_DEFAULT.ctx_opaque = default_context;
  const rocshmem_team_t *const world = &device::ROCSHMEM_TEAM_WORLD;
  EXPECT(rocshmem_team_n_pes(*world) == n_pes() && ROCSHMEM_CTX_DEFAULT != ROCSHMEM_CTX_INVALID);
  rocshmem_ctx_long_p(ROCSHMEM_CTX_DEFAULT, words, 1, right());
  rocshmem_ctx_long_p(rocshmem_ctx_array[31], words + 1, 2, right());
  EXPECT(!rocshmem_wg_team_create_ctx(first, 0, contexts) &&
         !rocshmem_wg_team_create_ctx(second, 0, contexts + 1));
  EXPECT(contexts[0].team_opaque != contexts[1].team_opaque);
  rocshmem_wg_ctx_destroy(contexts);
  rocshmem_wg_ctx_destroy(contexts + 1);
}

TEST(handles_are_variables) {
  const Symmetric<long> words(2);
  const rocshmem_team_t teams[] = {split_world(0, 1, n_pes()), split_world(0, 1, n_pes())};
  RUN(use_handles, 1, 1, rocshmem_get_device_ctx(), words.data, teams[0], teams[1]);
  CHECK(download(words.data, 2) == std::vector<long>({1, 2}));
  for (const rocshmem_team_t team : {teams[0], teams[1], host::ROCSHMEM_TEAM_WORLD, ROCSHMEM_TEAM_SHARED})
    rocshmem_team_destroy(team);
  CHECK(rocshmem_team_n_pes(*&ROCSHMEM_TEAM_WORLD) == n_pes());
}

__global__ void use_old_names(int *dest, int *source) {
  const rocshmem_ctx_t ctx = ROCSHMEM_CTX_DEFAULT;
  const rocshmem_team_t team = ROCSHMEM_TEAM_WORLD;
  SHARE(at, n_pes()) source[at] = term<int>(me(), at);
  rocshmem_ctx_int_wg_broadcast(ctx, team, dest, source, 1, 0);
  EXPECT(dest[0] == (me() == 0 ? 0 : term<int>(0, 0)));
  rocshmem_wg_sync_all();
  rocshmem_ctx_int_wg_fcollect(ctx, team, dest, source, 1);
  SHARE(at, n_pes()) EXPECT(dest[at] == term<int>(at, 0));
  rocshmem_ctx_wg_sync_all(ctx);
  rocshmem_ctx_int_wg_alltoall(ctx, team, dest, source, 1);
  SHARE(at, n_pes()) EXPECT(dest[at] == term<int>(at, me()));
  rocshmem_wg_team_sync(team);
  rocshmem_ctx_int_sum_wg_reduce(ctx, team, dest, source, 1);
  EXPECT(dest[0] == reduced<int>(ROCSHMEM_SUM, n_pes(), 0));
  rocshmem_ctx_wg_team_sync(ctx, team);
  rocshmem_ctx_int_xor_wg_reduce(ctx, team, dest, source, 1);
  EXPECT(dest[0] == reduced<int>(ROCSHMEM_XOR, n_pes(), 0));
  rocshmem_ctx_wg_barrier_all(ctx);
  rocshmem_int_put_nbi_wg(dest, source, 1, right());
  rocshmem_wg_barrier_all();
  EXPECT(dest[0] == term<int>(left(), 0));
}

TEST(the_names_of_rocshmem_2) {
  const Symmetric<int> dest(MOST_PES), source(MOST_PES);
  int provided = -1;
  rocshmem_init_thread(ROCSHMEM_THREAD_SINGLE, &provided);
  CHECK(provided == ROCSHMEM_THREAD_MULTIPLE);
  RUN(use_old_names, 1, ODD_BLOCK, dest.data, source.data);
  rocshmem_finalize();
}

TEST(allocation_is_as_lenient_as_rocshmems) {
  CHECK(!rocshmem_align(24, 64) && !rocshmem_align(0, 64));
  char *const uneven = static_cast<char *>(rocshmem_malloc(size_t(me()) * 5000));
  const Symmetric<long> after(1);
  CHECK(n_pes() == 1 ? !uneven : uneven != nullptr);
  rocshmem_long_p(after.data, me(), right());
  rocshmem_barrier_all();
  CHECK(download(after.data)[0] == left());
  rocshmem_free(uneven);
}

TEST(buffers_are_registered) {
  char buffer[64];
  CHECK(rocshmem_buffer_register(buffer + 16, 16) == ROCSHMEM_SUCCESS &&
        !rocshmem_buffer_register(buffer, 16));
  CHECK(rocshmem_buffer_register(buffer + 31, 2) == ROCSHMEM_ERROR && rocshmem_buffer_register(buffer, 64));
  CHECK(rocshmem_buffer_register(nullptr, 8) && rocshmem_buffer_register(buffer + 40, 0));
  CHECK(rocshmem_buffer_unregister(buffer + 1) && !rocshmem_buffer_unregister(buffer));
  rocshmem_buffer_unregister_all();
  CHECK(rocshmem_buffer_unregister(buffer + 16) == ROCSHMEM_ERROR);
}

// faults.sh reads the line.
LONE_TEST(statistics) {
  const Symmetric<long> word(1);
  rocshmem_long_p(word.data, 1, 0);
  rocshmem_reset_stats();
  for (int time = 0; time < 3; ++time) rocshmem_long_p(word.data, rocshmem_long_g(word.data, 0), 0);
  rocshmem_long_atomic_set(word.data, 1, 0);
  rocshmem_quiet_on_stream(nullptr);
  rocshmem_dump_stats();
}

// DLPack's DLManagedTensor.
struct Tensor {
  void *data;
  int32_t device[2], dimensions, type;
  int64_t *shape, *strides;
  uint64_t offset;
  void *context;
  void (*deleter)(Tensor *);
};

TEST(a_tensors_block_is_reused_once_every_pe_has_dropped_it) {
  const auto make = [] { return static_cast<Tensor *>(rocshmem_malloc_dlpack(100)); };
  Tensor *const tensors[] = {make(), make(), make()};
  void *const blocks[] = {tensors[0]->data, tensors[1]->data, tensors[2]->data};
  CHECK(tensors[0]->dimensions == 1 && tensors[0]->shape[0] == 100 && rocshmem_ptr(blocks[0], me()));
  tensors[2]->deleter(tensors[2]);
  if (me() != 0) tensors[0]->deleter(tensors[0]);
  {
    const Symmetric<char> first(100), second(100);
    CHECK(first.data == blocks[2] && second.data != blocks[0] && second.data != blocks[1]);
  }
  if (me() == 0) tensors[0]->deleter(tensors[0]);
  tensors[1]->deleter(tensors[1]);
  CHECK(Symmetric<char>(100).data == blocks[0]);
}

}  // namespace
