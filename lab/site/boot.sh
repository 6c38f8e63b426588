#!/usr/bin/env bash
# Becomes PID 1 of a machine: builds its root, then hands over to systemd.
# Usage: boot.sh DISK LOWER-FOLDERS HOSTNAME COMMAND...
set -euo pipefail
disk=$1 lower=$2
hostname "$3"
shift 3

mkdir -p "$disk"/{upper,work,root}
mount -t overlay overlay -o "lowerdir=$lower,upperdir=$disk/upper,workdir=$disk/work" "$disk/root"
cd "$disk/root"
# containerd cannot put an overlay on an overlay.
mount --bind "$disk/var" var
mount -t tmpfs -o mode=755 tmpfs run

mount -t tmpfs -o mode=755 tmpfs dev
for device in null zero full random urandom tty kmsg; do cp -a "/dev/$device" dev/; done
mkdir dev/pts
mount -t devpts -o newinstance,ptmxmode=666,gid=5 devpts dev/pts
ln -s pts/ptmx dev/ptmx

mount -t sysfs -o ro sysfs sys
mount -t tmpfs -o mode=755 tmpfs sys/fs/cgroup
while IFS=: read -r _ controller _; do
  folder=sys/fs/cgroup/${controller#name=}
  case $controller in
    '') mount --mkdir -t cgroup2 cgroup2 sys/fs/cgroup/unified ;;
    name=*) mount --mkdir -t cgroup -o "none,$controller" cgroup "$folder" ;;
    *) mount --mkdir -t cgroup -o "$controller" cgroup "$folder" ;;
  esac
done </proc/self/cgroup

# The kernel is shared, so only the settings of this machine's own network can be changed.
mount -t proc proc proc
mount --bind proc/sys/net proc/sys/net
mount --rbind proc/sys proc/sys
mount -o remount,bind,ro proc/sys
# The kubelet sets these. It gets private copies.
mkdir run/sysctl
for setting in vm/overcommit_memory vm/panic_on_oom kernel/panic kernel/panic_on_oops \
  kernel/keys/root_maxkeys kernel/keys/root_maxbytes; do
  cat "proc/sys/$setting" >"run/sysctl/${setting##*/}"
  mount --bind "run/sysctl/${setting##*/}" "proc/sys/$setting"
done
cat proc/sys/kernel/random/uuid >run/sysctl/boot_id
mount --bind run/sysctl/boot_id proc/sys/kernel/random/boot_id

pivot_root . mnt
hash -r
umount --lazy /mnt
mount --make-rshared /
exec "$@"
