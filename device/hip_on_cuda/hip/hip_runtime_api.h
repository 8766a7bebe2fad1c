// SPDX-License-Identifier: BSD-3-Clause
#include "hip_runtime.h"
