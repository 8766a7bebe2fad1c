// Counts primes. The PEs draw pieces of work from an atomic counter, so none waits for another.
//
//   oshc++ -O2 primes.cpp -o primes && oshrun -n 4 ./primes
#include <shmem.h>

#include <iostream>

constexpr long LIMIT = 1000000, PIECE = 10000;

static bool is_prime(long n) {
  for (long divisor = 2; divisor * divisor <= n; divisor++)
    if (n % divisor == 0) return false;
  return n >= 2;
}

int main() {
  static long next, mine, total;  // symmetric, like globals
  shmem_init();
  for (long start; (start = shmem_atomic_fetch_add(&next, PIECE, 0)) < LIMIT;)
    for (long n = start; n < start + PIECE; n++) mine += is_prime(n);
  shmem_sum_reduce(SHMEM_TEAM_WORLD, &total, &mine, 1);
  if (shmem_my_pe() == 0) std::cout << total << " primes below " << LIMIT << '\n';
  shmem_finalize();
}
