// Heat flow on a ring-shaped plate, with every step and halo exchange inside one kernel.
//
//   oshhipcc -O2 stencil.hip -o stencil && oshrun -n 4 ./stencil [COLUMNS [STEPS]]
//
// Each PE has a band of rows. It sends its edge rows to its neighbours with a signal, and waits for
// theirs. The result is compared with the same sums done on the CPU.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <rocshmem/rocshmem.hpp>
#include <vector>

using namespace rocshmem;

constexpr int ROWS = 64;

// Only additions and an exact division, so the GPU and the CPU agree to the bit.
__host__ __device__ double average(const double *above, const double *row, const double *below, int x,
                                   int columns) {
  return (above[x] + below[x] + row[(x + 1) % columns] + row[(x + columns - 1) % columns]) / 4;
}

// Each of the two bands has a halo row above and below. One step reads one and writes the other,
// so a neighbour that is a step ahead never overwrites a halo that is still in use.
__global__ void relax(double *bands, uint64_t *arrived, int columns, int steps) {
  const int me = rocshmem_my_pe(), pes = rocshmem_n_pes(), band_size = (ROWS + 2) * columns;
  for (int step = 0; step < steps; ++step) {
    double *now = bands + step % 2 * band_size, *next = bands + (step + 1) % 2 * band_size;
    rocshmem_double_put_signal_wg(now + (ROWS + 1) * columns, now + columns, columns, &arrived[0], step + 1,
                                  ROCSHMEM_SIGNAL_SET, (me + pes - 1) % pes);
    rocshmem_double_put_signal_wg(now, now + ROWS * columns, columns, &arrived[1], step + 1,
                                  ROCSHMEM_SIGNAL_SET, (me + 1) % pes);
    if (threadIdx.x == 0) rocshmem_uint64_wait_until_all(arrived, 2, nullptr, ROCSHMEM_CMP_GT, step);
    __syncthreads();
    for (int cell = columns + threadIdx.x; cell < (ROWS + 1) * columns; cell += blockDim.x) {
      const double *row = now + cell / columns * columns;
      next[cell] = average(row - columns, row, row + columns, cell % columns, columns);
    }
  }
}

std::vector<double> relax_on_cpu(std::vector<double> plate, int columns, int steps) {
  const int rows = plate.size() / columns;
  for (std::vector<double> next = plate; steps > 0; --steps, plate.swap(next)) {
    const auto row = [&](int y) { return &plate[(y + rows) % rows * columns]; };
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x)
        next[y * columns + x] = average(row(y - 1), row(y), row(y + 1), x, columns);
    }
  }
  return plate;
}

int main(int argc, char **argv) {
  const int columns = argc > 1 ? std::atoi(argv[1]) : 1024, steps = argc > 2 ? std::atoi(argv[2]) : 100;
  if (columns < 1 || columns > 65536 || steps < 0) {
    std::fprintf(stderr, "usage: stencil [COLUMNS from 1 to 65536 [STEPS]]\n");
    return 2;
  }
  int gpus = 0;
  if (hipGetDeviceCount(&gpus) == hipSuccess && gpus > 0) (void)hipSetDevice(rocshmem_my_pe() % gpus);
  rocshmem_init();
  const int me = rocshmem_my_pe(), cells = ROWS * columns, band_size = (ROWS + 2) * columns;
  double *bands = static_cast<double *>(rocshmem_malloc(2 * band_size * sizeof(double)));
  uint64_t *arrived = static_cast<uint64_t *>(rocshmem_calloc(2, sizeof(uint64_t)));
  if (!bands || !arrived) return 1;

  std::vector<double> plate(size_t(cells) * rocshmem_n_pes()), result(cells);
  for (size_t cell = 0; cell < plate.size(); ++cell) plate[cell] = cell * 7919 % 1000;
  rocshmem_double_put(bands + columns, &plate[size_t(me) * cells], cells, me);
  hipLaunchKernelGGL(relax, dim3(1), dim3(256), 0, 0, bands, arrived, columns, steps);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  rocshmem_double_get(result.data(), bands + steps % 2 * band_size + columns, cells, me);

  plate = relax_on_cpu(plate, columns, steps);
  int wrong = 0;
  for (int cell = 0; cell < cells; ++cell) wrong += result[cell] != plate[size_t(me) * cells + cell];
  std::printf("PE %d: %d of %d cells differ from the CPU's after %d steps\n", me, wrong, cells, steps);
  rocshmem_finalize();
  return wrong != 0;
}
