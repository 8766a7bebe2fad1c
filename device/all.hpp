// All that the bodies in routines.def call.
#ifndef RUSHMEM_DEVICE_ALL_HPP
#define RUSHMEM_DEVICE_ALL_HPP

#include "atomics.hpp"
#include "reductions.hpp"
#include "waits.hpp"

#endif
