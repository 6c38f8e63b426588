id: etcd/data-corrupt
title: An etcd member's database or write-ahead log is corrupt
mechanism: >-
  A power cut, a forced stop of the VM, or storage that loses synced writes can leave the files of
  etcd torn or out of step. etcd then panics at every start.
stage: datastore
frequency: common
references:
  - https://github.com/etcd-io/etcd/issues/11949
  - https://github.com/etcd-io/etcd/blob/v3.5.21/server/wal/wal.go
  - https://github.com/etcd-io/website/blob/main/content/en/docs/v3.6/op-guide/data_corruption.md
  - https://github.com/rancher/rke2/issues/5094
  - https://github.com/etcd-io/etcd/issues/10010
  - https://github.com/k3s-io/k3s/blob/469d009fb2b4d53a387882dc2a0708cfd5efc434/pkg/cluster/bootstrap.go
  - https://github.com/Netcracker/KubeMarine/blob/HEAD/docs/public/Troubleshooting.md

recognise:
  - any:
      - failed to recover v3 backend from snapshot
      - recovering backend from snapshot error
      - failed to find database snapshot file
      - 'wal: crc mismatch'
      - 'walpb: crc mismatch'
      - 'snap: crc mismatch'
      - failed to read WAL, cannot be repaired
      - 'wal: max entry size limit exceeded'
      - 'wal: file not found'
      - 'wal: snapshot not found'
      - 'wal: slice bounds out of range'
      - of the backend is missing
    except: (?i)skipped|"level":"info"
    lasting: true
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: >-
      etcd's data on <machine> is corrupt: its database, snapshots and write-ahead log do not fit
      together
    fires:
      - 'panic: failed to recover v3 backend from snapshot'
      - "etcdserver: recovering backend from snapshot error: database snapshot file path error: snap: snapshot file doesn't exist"
      - "failed to find database snapshot file (snap: snapshot file doesn't exist)"
      - '{"level":"fatal","msg":"discovery failed","error":"wal: crc mismatch"}'
      - '{"level":"fatal","msg":"discovery failed","error":"walpb: crc mismatch"}'
      - '{"level":"fatal","msg":"discovery failed","error":"snap: crc mismatch"}'
      - '{"level":"fatal","msg":"discovery failed","error":"wal: max entry size limit exceeded"}'
      - '{"level":"fatal","msg":"discovery failed","error":"wal: file not found"}'
      - '{"level":"fatal","msg":"discovery failed","error":"wal: snapshot not found"}'
      - '{"level":"fatal","msg":"discovery failed","error":"wal: slice bounds out of range"}'
      - '{"level":"fatal","msg":"discovery failed","error":"database file (/var/lib/etcd/member/snap/db) of the backend is missing"}'
      - '{"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"unexpected EOF"}'
    silent:
      - '{"level":"info","msg":"recovered v3 backend from snapshot","backend-size":"20 MB"}'

  - any:
      - 'freepages: failed to get all reachable pages'
      - invalid freelist page
      - ' already freed'
      - 'assertion failed: Page expected to be'
      - 'panic: invalid page type'
    match: freepages|freelist|page \d{1,12} already freed|Page expected|invalid page type
    except: containerd|dockerd|influx
    lasting: true
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: "A bbolt database file is corrupt on <machine>: etcd's, unless the trace names containerd"
    fires:
      - 'panic: freepages: failed to get all reachable pages (page 1234: multiple references)'
      - 'panic: invalid freelist page: 0, page type is unknown<00>'
      - 'panic: page 2 already freed'
      - 'panic: assertion failed: Page expected to be: 412, but self identifies as 0'
      - 'panic: invalid page type: 26: 10'

  - any: ['"failed to open database"', cannot open database at]
    match: invalid database|checksum error|file size too small
    lasting: true
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: etcd's database file on <machine> is corrupt
    fires:
      - '{"level":"panic","msg":"failed to open database","path":"/var/lib/etcd/member/snap/db","error":"invalid database"}'
      - 'mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (file size too small)'

  - any:
      - 'slice bounds out of range [:8] with capacity 5'
    counts: pasted
    lasting: true
    certainty: likely
    summary: >-
      etcd's database on <machine> is corrupt, as after a power loss: it panics while it reads the
      keys
    fires:
      - 'panic: runtime error: slice bounds out of range [:8] with capacity 5'

  - any:
      - range cannot find rev
      - range failed to find revision pair
      - failed to unmarshal mvccpb.KeyValue
      - 'mvcc.bytesToRev('
    lasting: true
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: "etcd's database on <machine> is corrupt: a stored revision is missing or unreadable"
    fires:
      - 'C | mvcc: range cannot find rev (1713602,0)'
      - '{"level":"fatal","msg":"range failed to find revision pair","revision-main":1713602,"revision-sub":0}'
      - '{"level":"fatal","msg":"failed to unmarshal mvccpb.KeyValue","error":"unexpected EOF"}'
      - go.etcd.io/etcd/server/v3/mvcc.bytesToRev(...)

  - any:
      - no bootstrap data found in datastore
    lasting: true
    clearedBy: [node-came-up]
    certainty: possible
    summary: "The server's datastore lacks the cluster's bootstrap data: it is empty or damaged"
    fires:
      - 'level=fatal msg="Failed to reconcile with temporary etcd: no bootstrap data found in datastore - check server token value and verify datastore integrity"'

  - any: [failed to update; member unknown]
    match: panic
    lasting: true
    clearedBy: [etcd-member-joined, node-came-up]
    certainty: likely
    summary: >-
      etcd's data on <machine> is inconsistent: its log updates a member that its member list lacks
    fires:
      - 'panic: failed to update; member unknown'

produces:
  local-etcd-down: rarely
  etcd-refuses-connection: rarely
  etcd-never-answers: rarely
  etcd-out-of-reach: rarely
  api-server-or-etcd-crashes: sometimes
  local-api-server-down: sometimes
  k3s-server-fails: rarely
  api-server-refuses-connection: rarely
leadsTo: [etcd/quorum-lost]

confirm:
  - why: On a server whose etcd answers, with its client certificates
    run:
      - etcdctl member list -w table
      - etcdctl endpoint status --cluster -w table
  - why: Look for an unclean stop or disk errors
    run: last -x | head; dmesg -T | grep -i error

fix:
  any:
    - Keep a copy of the data folder before anything else.
    - >-
      If a majority of the members is healthy, join this one again with no data, and do not restore.
      Restore the latest snapshot only if no member has good data.
  kubeadm:
    - >-
      To join again: check that the other members are healthy, take a snapshot, and drop this one
      with etcdctl member remove. The next step erases the CA keys and etcd data of this node: run
      kubeadm reset here, then kubeadm join --control-plane with a new --certificate-key.
    - >-
      To restore: on every control-plane node, move etcd.yaml and kube-apiserver.yaml out of
      /etc/kubernetes/manifests, and keep a copy of /var/lib/etcd. Run etcdutl snapshot restore on
      each with the same file, its own --name and --initial-advertise-peer-urls, and all members in
      --initial-cluster. Put the result in place of /var/lib/etcd, and the manifests back.
    - why: >-
        With one control-plane node only, this restores, as root. It keeps the damaged folder, and loses all
        changes since the snapshot. Where there is no etcdutl, etcdctl up to 3.5 takes the same words
      run: |-
        flag() { sed -n "s/^ *- --$1=//p" /etc/kubernetes/manifests/etcd.yaml; }
        name=$(flag name) url=$(flag initial-advertise-peer-urls) data=$(flag data-dir) now=$(date +%s)
        "$(command -v etcdutl || echo etcdctl)" snapshot restore <snapshot> --data-dir "${data:?}/restored-$now" --name "$name" --initial-cluster "$name=$url" --initial-advertise-peer-urls "$url" && {
          cd /etc/kubernetes/manifests && mv --backup=numbered etcd.yaml kube-apiserver.yaml .. && sleep 30 &&
            mv "$data/member" "$data/damaged-$now" && mv "$data/restored-$now/member" "$data/"
          cd /etc/kubernetes && mv etcd.yaml kube-apiserver.yaml manifests/ && systemctl restart kubelet
        }
  k3s:
    - >-
      To join again: take a snapshot on a healthy server, and stop k3s here. Deleting a server's
      Node removes its etcd member and its pods: do so from the healthy server. Move
      /var/lib/rancher/k3s/server/db aside, set server: and token: to those of the healthy one, and
      start k3s.
    - why: >-
        To restore: stop k3s on every server, and keep a copy of /var/lib/rancher/k3s/server. All
        changes since the snapshot are lost. On one server, without server: in its configuration
      run: k3s server --cluster-reset --cluster-reset-restore-path=<snapshot>
    - Start k3s there. On each other server, move server/db aside and join that one.
  rke2:
    - >-
      If the log names a path with etcd-tmp, only RKE2's temporary copy may be bad. First run
      rke2-killall.sh, which stops every pod here, and start rke2-server again.
    - >-
      To join again: take a snapshot on a healthy server, and run rke2-killall.sh here, which stops
      etcd and every other pod. Deleting a server's Node removes its etcd member and its pods: do so
      from the healthy server. Move /var/lib/rancher/rke2/server/db aside, set server: and token: to
      those of the healthy one, and start rke2-server.
    - why: >-
        To restore: run rke2-killall.sh on every server, and keep a copy of
        /var/lib/rancher/rke2/server. All changes since the snapshot are lost. On one server,
        without server: in its configuration
      run: rke2 server --cluster-reset --cluster-reset-restore-path=<snapshot>
    - Start rke2-server there. On each other server, move server/db aside and join that one.
  rancher:
    - If Rancher made the cluster, restore snapshots from Rancher, not on the node.
  openshift:
    - Follow "Replacing an unhealthy etcd member" in the documentation of your release.
  talos:
    - why: >-
        To join again: check that the other members are healthy, take a snapshot, and drop this one
        with talosctl etcd remove-member. This then erases the node's etcd data and local volumes
      run: talosctl -n <address> reset --graceful=false --reboot --system-labels-to-wipe=EPHEMERAL

deadEnds:
  - 'Deleting WAL or snap files until etcd starts: it loses writes silently, or starts empty.'
