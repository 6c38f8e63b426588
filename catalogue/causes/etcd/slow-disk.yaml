id: etcd/slow-disk
title: Datastore writes are too slow for its deadlines
mechanism: >-
  etcd syncs every write to disk before it answers, and needs 99% of syncs done in 10 ms. On
  rotational, replicated or busy disks requests queue, heartbeats come late and leaders change.
  Controllers then cannot renew their leases and exit, which takes all of K3s with them.
stage: datastore
reach: cluster
system: cluster
frequency: common
references:
  - https://github.com/etcd-io/website/blob/824597935df6e95992ef61c07e3222f4f796ca6c/content/en/docs/v3.6/faq.md
  - https://github.com/etcd-io/website/blob/824597935df6e95992ef61c07e3222f4f796ca6c/content/en/docs/v3.6/tuning.md

confirm:
  - why: "In an empty folder on etcd's disk: the 99th percentile of fdatasync must be under 10 ms"
    run: fio --name=etcd --directory=. --rw=write --ioengine=sync --fdatasync=1 --size=22m --bs=2300
  - why: Or judge etcd's own measurements, on a server
    run: curl -s http://127.0.0.1:2381/metrics | unstick diagnose -

fix:
  any:
    - 'The cure is a local SSD that etcd has to itself. Without new hardware:'
    - Keep workloads, image pulls, backups and storage replicas off that disk.
    - why: Put etcd first in the queue (with the BFQ scheduler)
      run: ionice -c2 -n0 -p "$(pgrep -x etcd)"
    - >-
      Raise --heartbeat-interval to 500 and --election-timeout to 5000 on every member, and lengthen
      the leases of the controller manager and scheduler. Failover gets slower.
  k3s:
    - Those two timeouts are already the default here.
    - 'etcd runs inside the process k3s-server: give that to ionice.'
    - >-
      A new cluster of one server can use SQLite, which has no elections to lose. Data in etcd
      cannot be moved back to it.
  rke2:
    - Those two timeouts are already the default here.
  harvester:
    - >-
      Put the servers' volumes on Harvester's fastest disks, with a storage class that has a disk
      selector and best-effort data locality. Keep two replicas or more: a volume with one is lost
      with its disk, and Harvester refuses to upgrade a cluster of several hosts while it is in use.
  openshift:
    - why: Use the profile for slower hardware
      run: oc patch etcd/cluster --type=merge -p '{"spec":{"controlPlaneHardwareSpeed":"Slower"}}'

deadEnds:
  - 'More members make writes no faster: each must sync every one.'
  - 'Good throughput proves nothing: what counts is the delay of one small sync.'

produces:
  etcd-check-fails: sometimes
  api-server-or-etcd-unready: usually
  call-stalls: usually
  controller-crashes: usually
  etcd-answers-slowly: usually
  etcd-api-server-stalls: usually
  etcd-requests-fail: usually
  local-call-stalls: usually
  etcd-api-server-unavailable: often
  etcd-server-never-ready: often
  health-port-stalls: often
  kubeadm-node-lease-contested: often
  local-etcd-down: often
  local-handshake-stalls: often
  processor-starved: often
  etcd-client-times-out: sometimes
  etcd-member-not-published: sometimes
  etcd-member-unreachable: sometimes
  etcd-never-answers: sometimes
  etcd-no-quorum: sometimes
  etcd-still-a-learner: sometimes
  local-api-server-down: sometimes
  api-server-handshake-stalls: rarely
  api-server-or-etcd-crashes: rarely
  etcd-join-stalls: rarely
  etcd-out-of-reach: rarely
  harvester-console-not-ready: rarely
  kubectl-handshake-stalls: rarely
  watch-connection-lost: rarely
