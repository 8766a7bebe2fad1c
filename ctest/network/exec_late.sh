#!/bin/sh
# Open MPI 5's launcher can hang if a process on another host ends at once, so it starts each through this.
sleep 0.1
exec "$@"
