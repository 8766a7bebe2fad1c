/* The deprecated place of this header. */
#include "../pshmemx.h"
