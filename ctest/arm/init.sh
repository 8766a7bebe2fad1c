#!/bin/bash
# The guest's first process: runs CTest with the words in /options, then powers off.
export PATH=/usr/sbin:/usr/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
ln -s /proc/self/fd /dev/fd
mapfile -t options </options

# With a pipe for output, CTest prints whole lines.
set -o pipefail
if ctest "${options[@]}" --output-on-failure --no-tests=error 2>&1 | grep --line-buffered -v '^ *Start '; then
    read -r _ kib _ < <(grep -m 1 KernelPageSize /proc/self/smaps)
    echo "The tests passed, with pages of $((kib * 1024)) bytes."
fi
echo o >/proc/sysrq-trigger
sleep 60
