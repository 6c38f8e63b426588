id: etcd/quorum-lost
title: 'etcd has lost its quorum: half or more of its members are down or out of reach'
mechanism: >-
  etcd needs a majority of its listed members to elect a leader or to commit anything. Without one
  the API server fails, and no member can be added or removed. Of two members, both are needed.
stage: datastore
reach: cluster
frequency: occasional
references:
  - https://github.com/etcd-io/website/blob/main/content/en/docs/v3.6/op-guide/recovery.md
  - https://github.com/rancher/rke2-docs/blob/9477b7b1df1f0bd431cdabbb39fbdcd21cb82602/docs/datastore/backup_restore.md

recognise:
  - any: [since quorum is not active]
    counts: retried
    clearedBy: [etcd-leader-elected, etcd-member-joined, node-came-up]
    certainty: likely
    summary: 'etcd has lost its quorum: its leader no longer hears from a majority of the members'
    fires:
      - '{"level":"warn","msg":"8e9e05c52164694d stepped down to follower since quorum is not active"}'
    silent:
      - '{"level":"info","msg":"raft.node: 8e9e05c52164694d elected leader 8e9e05c52164694d at term 3"}'

  - any: [prober detected unhealthy status, health check for peer]
    match: ':2380: (?:connect|getsockopt): connection refused'
    with: [etcd-no-quorum]
    counts: pasted
    clearedBy: [etcd-leader-elected, etcd-member-joined, node-came-up]
    certainty: likely
    summary: 'etcd has no quorum: it keeps calling elections while etcd does not run on its peers'
    fires:
      - |-
        {"level":"info","msg":"8e9e05c52164694d is starting a new election at term 5"}
        {"level":"warn","msg":"prober detected unhealthy status","error":"dial tcp 192.0.2.12:2380: connect: connection refused"}
      - |-
        raft: 8e9e05c52164694d is starting a new election at term 5
        rafthttp: health check for peer 91bc3c398fb3c146 could not connect: dial tcp 192.0.2.12:2380: connect: connection refused

  - any: [members are available]
    match: \b(?:[01] of [23]|[012] of [45]) members are available
    counts: steadily
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: 'etcd has no quorum: half or more of its members are unavailable'
    fires:
      - 'EtcdMembersAvailable: 1 of 3 members are available, master-1 is unhealthy, master-2 is unhealthy'

produces:
  etcd-check-fails: often
  api-server-not-listening: rarely
  server-port-closed: rarely
  etcd-no-quorum: usually
  etcd-member-not-published: usually
  etcd-is-held-up: usually
  etcd-refuses-connection: sometimes
  etcd-member-unreachable: often
  etcd-client-times-out: often
  etcd-never-answers: sometimes
  etcd-requests-fail: sometimes
  etcd-client-finds-no-member: sometimes
  etcd-server-never-ready: sometimes
  etcd-out-of-reach: rarely
  etcd-api-server-unavailable: rarely

confirm:
  - why: >-
      On each server: does etcd run, and does it reach port 2380 of the others?
    run: ss -tanp | grep :2380
  - why: >-
      On a server whose etcd runs, with its client certificates. This needs no quorum, and shows "no
      leader"
    run: etcdctl endpoint status -w table

fix:
  any:
    - >-
      First bring the missing members back with their data: start their machines and services
      together, and open port 2380 between them. The quorum returns by itself.
    - >-
      Only if they are gone for good, make a one-member cluster from a survivor, and join new
      servers to it until there are three. Writes that had not reached the survivor are lost.
  kubeadm:
    - >-
      Only if they are gone: keep a copy of /var/lib/etcd, and make sure that the other members stay
      stopped. Add --force-new-cluster to /etc/kubernetes/manifests/etcd.yaml on the survivor, and
      remove it as soon as etcd runs.
  k3s:
    - why: >-
        Only if they are gone: stop k3s on every server, and keep a copy of
        /var/lib/rancher/k3s/server/db. On the survivor, without server: in its configuration
      run: k3s server --cluster-reset
    - Start k3s there. On each other server, move server/db aside and join that one.
  rke2:
    - why: >-
        Only if they are gone: run rke2-killall.sh on every server, and keep a copy of
        /var/lib/rancher/rke2/server/db. On the survivor, without server: in its configuration
      run: rke2 server --cluster-reset
    - Start rke2-server there. On each other server, move server/db aside and join that one.
  rancher:
    - For a cluster that Rancher made, restore an etcd snapshot from Rancher instead.
  openshift:
    - Follow the disaster recovery procedure of your release.
  kubespray:
    - >-
      Only if they are gone: follow docs/operations/recover-control-plane.md.
  talos:
    - >-
      Only if they are gone: keep a copy of the database with talosctl cp
      /var/lib/etcd/member/snap/db, which needs no quorum. Then follow the disaster recovery guide,
      up to talosctl bootstrap --recover-from.

deadEnds:
  - 'Adding a new server: that needs a quorum too.'
  - >-
    Starting servers one at a time and waiting for each: the first cannot become ready alone.
