// The device sweep's program, which device_sweep.py builds and runs: `main PES REGEX` forks its own job, and
// prints the samples of each row whose family, operation, size and variant match.
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "collectives.hpp"
#include "programs.hpp"
#include "transfers.hpp"
#include "words.hpp"

int main(int argc, char **argv) {
  struct Shared {
    Id id;
    std::atomic<bool> has_id;
    std::atomic<int> contexts;
  };
  void *const mapped =
      mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  CHECK(argc == 3 && mapped != MAP_FAILED);
  Shared &shared = *static_cast<Shared *>(mapped);
  pes = std::atoi(argv[1]), wanted = argv[2];
  CHECK(pes >= 2 && pes <= MOST_PES);
  for (int pe = 1; pe < pes && me == 0; ++pe) me = fork() == 0 ? pe : 0;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);

  // The driver's own start is not the library's time.
  int gpus = 0;
  HIP(hipGetDeviceCount(&gpus));
  HIP(hipSetDevice(me % gpus));
  HIP(hipDeviceGetAttribute(&wave_size, hipDeviceAttributeWarpSize, me % gpus));
  HIP(hipMalloc(reinterpret_cast<void **>(&outside), BUFFER_BYTES));
  if (me == 0) make_id(&shared.id), shared.has_id = true;
  for (++shared.contexts; !shared.has_id || shared.contexts < pes;) usleep(100);
  const double starting = time_on_host([&] { start(me, pes, &shared.id); });
  if (const Row row{"memory", "init", 0, ""}; row.is_wanted()) row.print(starting);

  source = static_cast<uint8_t *>(CALL(malloc)(BUFFER_BYTES));
  dest = static_cast<uint8_t *>(CALL(malloc)(BUFFER_BYTES));
  CHECK(source && dest);
  time_allocation();
  time_all_programs();
  time_all_collectives();
  if (pes == 2) time_all_words(), time_all_transfers();
  barrier();
  CALL(finalize)();
  for (int status = 0; me == 0 && wait(&status) > 0;) CHECK(status == 0);
}
