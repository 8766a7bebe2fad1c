#include <cstdint>

struct __hip_bfloat16 {
  uint16_t bits;
};
