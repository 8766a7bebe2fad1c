// What collectives are given, and what reductions must then yield.
#ifndef GPU_EXPECTED_HPP
#define GPU_EXPECTED_HPP

#include "harness.hpp"

constexpr int MOST_PES = 10;

template <typename T>
ANYWHERE T term(int rank, int index) {
  return sample<T>(rank + 100, index);
}

template <typename T>
ANYWHERE T reduced(ROCSHMEM_OP operation, int size, int index) {
  using Wide = std::conditional_t<std::is_floating_point<T>::value, T, uint64_t>;
  T total = term<T>(0, index);
  for (int rank = 1; rank < size; ++rank) {
    const T next = term<T>(rank, index);
    if (operation == ROCSHMEM_SUM) total = T(Wide(total) + Wide(next));
    if (operation == ROCSHMEM_PROD) total = T(Wide(total) * Wide(next));
    if (operation == ROCSHMEM_MAX && next > total) total = next;
    if (operation == ROCSHMEM_MIN && next < total) total = next;
    if constexpr (std::is_integral<T>::value) {
      if (operation == ROCSHMEM_AND) total &= next;
      if (operation == ROCSHMEM_OR) total |= next;
      if (operation == ROCSHMEM_XOR) total ^= next;
    }
  }
  return total;
}

#endif
