#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "harness.hpp"

namespace {

struct Case {
  const char *name;
  void (*body)();
  bool runs_with_all;
};

std::vector<Case> &cases() {
  static std::vector<Case> all;
  return all;
}

const char *running = "";

void run(const Case &chosen) {
  running = chosen.name;
  chosen.body();
  rocshmem_barrier_all();
  if (me() == 0) std::printf("passed %s\n", chosen.name);
}

}  // namespace

bool register_case(const char *name, void (*body)(), bool runs_with_all) {
  cases().push_back({name, body, runs_with_all});
  return true;
}

void fail(const char *file, int line, const char *what) {
  std::fprintf(stderr, "CHECK FAILED on PE %d in %s: %s:%d: %s\n", me(), running, file, line, what);
  std::exit(99);
}

rocshmem_team_t split_world(int start, int stride, int size) {
  rocshmem_team_t team = ROCSHMEM_TEAM_WORLD;
  CHECK(rocshmem_team_split_strided(ROCSHMEM_TEAM_WORLD, start, stride, size, nullptr, 0, &team) == 0);
  return team;
}

int race_length(int usual) { return std::getenv("SHORT_RACES") ? usual / 20 + 1 : usual; }

int main(int argc, char **argv) {
  int gpus = 0;
  if (hipGetDeviceCount(&gpus) == hipSuccess && gpus > 0) HIP(hipSetDevice(me() % gpus));
  rocshmem_init();
  HIP(hipGetLastError());
  const char *const skipped = std::getenv("SKIP_CASES");
  for (const Case &each : cases()) {
    if (argc == 1 && each.runs_with_all && !(skipped && std::strstr(each.name, skipped))) run(each);
  }
  for (int at = 1; at < argc; ++at) {
    const Case *chosen = nullptr;
    for (const Case &each : cases()) chosen = std::strcmp(each.name, argv[at]) ? chosen : &each;
    CHECK(chosen);
    run(*chosen);
  }
  rocshmem_finalize();
}
