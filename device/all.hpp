// All that the bodies in the .def files call.
#ifndef RUSHMEM_DEVICE_ALL_HPP
#define RUSHMEM_DEVICE_ALL_HPP

#include "atomics.hpp"
#include "reductions.hpp"
#include "waits.hpp"

#endif
