#!/bin/busybox sh
# shellcheck shell=dash
# The guest's first process: runs /job in the host's file tree, then powers off. On an error it
# exits, which panics the kernel and so ends qemu too.
set -e
/bin/busybox --install -s /bin
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
mkdir -p /proc /host
mount -t proc proc /proc

# rxe asks for its checksum by name, so depmod cannot know of crc32_generic.
for module in virtio_pci 9pnet_virtio 9p crc32_generic dummy ib_uverbs rdma_rxe; do
    modprobe "$module"
done
# Only libfabric needs it.
modprobe rdma_ucm

mount -t 9p -o ro,trans=virtio,version=9p2000.L,cache=loose,msize=512000 host /host
mount -t proc proc /host/proc
mount -t sysfs sysfs /host/sys
mount -t devtmpfs devtmpfs /host/dev
mkdir /host/dev/shm
mount -t tmpfs tmpfs /host/dev/shm
ln -s /proc/self/fd /host/dev/fd

chroot /host /bin/bash -c "$(cat /job)"
echo 0 >/proc/sys/kernel/printk
poweroff -f
