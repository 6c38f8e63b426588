id: node/disk-full
title: The node's filesystem has run out of space or inodes
mechanism: >-
  Images, container logs and the datastore share the filesystem under /var/lib. Below its eviction
  threshold the kubelet taints the node, evicts pods and deletes images; when nothing is left, the
  runtime and etcd cannot write and stop.
stage: machine
reach: node
system: node
frequency: common
references:
  - https://www.kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
leadsTo: [node/runtime-unavailable]

confirm:
  - why: 'On the node: 85% or more used, of either space or inodes'
    run: df -h / /var/lib /var/log; df -i / /var/lib /var/log
  - why: See what takes the space
    run: du -xh --max-depth=3 /var | sort -h | tail -20

fix:
  any:
    - >-
      Find what takes the space with du, and move it away or erase it if nobody needs it. Leave the
      files of etcd and of the runtime alone.
    - why: >-
        To free more space. The first command erases unused images, so leave it out where they cannot be
        pulled again. The second erases old logs
      run:
        - crictl rmi --prune
        - journalctl --vacuum-size=500M
    - If it fills again, grow the disk and its filesystem. The taint goes five minutes later.
  k3s:
    - >-
      The etcd snapshots in /var/lib/rancher/k3s/server/db/snapshots may be the only backups: move
      old ones to another disk. Leave the rest of db alone.
  rke2:
    - >-
      The etcd snapshots in /var/lib/rancher/rke2/server/db/snapshots may be the only backups: move
      old ones to another disk. Leave the rest of db alone.

deadEnds:
  - 'Removing the disk-pressure taint does not last: it follows the condition.'
  - Deleting files under the runtime's own folder corrupts its image store.

recognise:
  # The kernel gives the same error number when it runs out of watches, cgroups, keys or map
  # slots.
  - any:
      - no space left on device
      - database or disk is full
      - RSRC_DOCKER_STORAGE
      - RSRC_PODMAN_STORAGE
    match: &node-storage '(?i)/var/(?:lib/(?:docker|container|kubelet|rancher|etcd|k0s|cni)|log)|/run/|/etc/|kubelet|k3s|rke2|etcd|containerd|crio|dockerd|kine|layer|\bimage|(?:pull|err)image|sandbox|RSRC_'
    except: &other-limit '(?i)inotify|directory watch|to watch|watcher|/sys/fs/cgroup|session key|keyring|\bbpf|/dev/shm|semget|flags: 0x[\da-f]{1,8}: no space|creating overlay mount'
    says: Writes fail for lack of space
    certainty: likely
    summary: A filesystem of <machine> is out of space or inodes
    fires:
      - 'failed to register layer: write /usr/bin/app: no space left on device'
      - "X Exiting due to RSRC_DOCKER_STORAGE: Docker is out of disk space! (/var is at 100% of capacity). You can pass '--force' to skip this check."
      - 'X Exiting due to RSRC_PODMAN_STORAGE: Podman is out of disk space! (/var is at 100% of capacity)'
    silent:
      - 'W0302 11:58:01.120000     811 watcher.go:93] inotify_add_watch /sys/fs/cgroup/cpu/a1: no space left on device'

  # What is full may be an application's own volume.
  - any: [no space left on device, database or disk is full]
    except:
      - *other-limit
      - *node-storage
    says: Writes fail for lack of space
    certainty: possible
    fires:
      - 'write /data/export.csv: no space left on device'
      - 'rpc error: code = Unknown desc = database or disk is full'

  # An evicted pod keeps its message for ever. The Node's own condition says what holds now.
  - any:
      - node was low on resource
      - attempting to reclaim
      - must evict pod(s) to reclaim
      - 'had condition: [DiskPressure'
      - 'kubernetes.io/disk-pressure: '
      - kubelet has disk pressure
    match: '(?i)(?:resource:|reclaim)\W{1,3}(?:resourceName\W{1,3})?(?:ephemeral-storage|inodes|nodefs|imagefs|\[DiskPressure)|condition: \[DiskPressure|disk-pressure: ?\}|has disk pressure'
    in: [log, event]
    clearedBy: [disk-pressure-ended]
    says: Pods are evicted or kept away because of disk pressure
    certainty: likely
    summary: Free disk space on <machine> is below the kubelet's eviction threshold
    fires:
      - 'The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi, available: 1500Mi.'
      - '"Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"'
      - 'eviction manager: must evict pod(s) to reclaim ephemeral-storage'
      - 'The node had condition: [DiskPressure].'
      - '0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.'
      - kubelet has disk pressure

  - any:
      - failed to garbage collect required amount of images
      - Insufficient free disk space on the node
    clearedBy: [disk-pressure-ended]
    severity: warning
    says: The kubelet cannot free enough space by deleting images
    certainty: possible
    fires:
      - 'failed to garbage collect required amount of images. Wanted to free 1073741824 bytes, but freed 0 bytes'
      - "Insufficient free disk space on the node's image filesystem (91% of 20.0 GiB used). Failed to free sufficient space by deleting unused images (freed 0 bytes)."

  - any: [' 100% /']
    match: '^\s*(?:/dev/|overlay\s)\S*(?:\s+\S+){3}\s+100% (?<mount>/(?:var(?:/lib\S*|/log)?)?)\s*$'
    except: '^\s*/dev/(?:loop|sr)'
    says: The filesystem at <mount> is 100% used
    certainty: possible
    fires:
      - '/dev/sda1        20511312 20511312         0 100% /'
    silent:
      - '/dev/loop3       64M   64M     0 100% /var/lib/snapd/snap/core20/2105'

  - any:
      - is nearly out of disk space
      - 'is out of disk space!'
      - has ran out of disk space
    counts: pasted
    rank: wrapper
    says: The node's disk is full or nearly so
    certainty: possible
    fires:
      - "Docker is nearly out of disk space, which may cause deployments to fail! (92% of capacity). You can pass '--force' to skip this check."
      - 'Docker is out of disk space! (/var is at 100% of capacity)'
      - The node minikube has ran out of disk space.

  - any:
      - "You don't have enough free space in"
      - 'installing package '
    match: '(?:free space in|needs \d{1,9}[KMG]B (?:more space )?on the) (?<path>/(?:[\w/-]{1,100})?)'
    rank: general
    counts: pasted
    certainty: likely
    summary: 'The filesystem of <path> on <machine> has no space left for the packages'
    fires:
      - "E: You don't have enough free space in /var/cache/apt/archives/."
      - 'installing package rke2-common-1.30.4~rke2r1-0.el9.x86_64 needs 31MB on the / filesystem'
  - any: [is below minimum recommended]
    match: 'Available disk space in "(?<path>[^"]{1,100})"'
    lasting: true
    summary: <path> has less free space than openshift-ansible requires
    fix:
      - Grow that filesystem, or free space on it, and run the playbook again.
    fires:
      - Available disk space in "/var" (12.0 GB) is below minimum recommended (40.0 GB)

  # The mount table may be full instead.
  - any: [no space left on device]
    match: creating overlay mount
    says: Writes fail for lack of space
    counts: retried
    certainty: possible
    summary: A filesystem of <machine> may be out of space or inodes
    fires:
      - 'error creating overlay mount to /var/lib/docker/overlay2/0a1b2c3d-init/merged: no space left on device'

produces:
  runtime-down: rarely
  pod-evicted: usually
  local-api-server-down: sometimes
  runtime-does-not-start: sometimes
  runtime-unwell: sometimes
  node-not-ready: sometimes
  api-server-refuses-connection: sometimes
  etcd-api-server-unavailable: rarely
  etcd-is-held-up: rarely
  etcd-out-of-reach: rarely
  etcd-refuses-connection: rarely
  local-etcd-down: rarely
  rancher-waits-plan-failed: rarely
  kubelet-exits: rarely
  kubelet-silent: rarely
