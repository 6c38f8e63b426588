id: etcd/not-running
title: etcd is not running
mechanism: >-
  The API server keeps everything in etcd. While its etcd is stopped, it fails its readiness check,
  requests hang, and in the end it exits. This is no lost quorum: a member without one still runs
  and takes connections.
stage: datastore
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/etcd-io/website/blob/main/content/en/docs/v3.5/op-guide/failures.md
  - https://github.com/kubernetes/website/blob/12136358804ba40aa9d49626c227a22390425730/content/en/docs/reference/using-api/health-checks.md

produces:
  etcd-check-fails: always
  etcd-is-held-up: often
  api-server-not-listening: sometimes
  local-etcd-down: often
  etcd-refuses-connection: often
  server-port-closed: rarely
  api-server-or-etcd-crashes: rarely

confirm:
  - why: Its node shows why it does not run
    run: unstick diagnose --ssh USER@<node>
  - why: Or look there yourself
    run:
      - pgrep -ax etcd
      - sudo crictl ps -a --name etcd

fix:
  any:
    - >-
      Get etcd running again on its node, with the data that it has. If it exits, mend what the end of its log says.
    - why: Where systemd runs it
      run: sudo systemctl enable --now etcd
  kubeadm:
    - >-
      The kubelet starts it from /etc/kubernetes/manifests/etcd.yaml. See that the kubelet runs, and
      that the file is there. Undo the last change to it.
  k3s:
    - why: It is a part of k3s. See that config.yaml does not disable it, then
      run: sudo systemctl restart k3s
  rke2:
    - why: See that config.yaml does not disable it. This writes its manifest anew
      run: sudo systemctl restart rke2-server
  openshift:
    - why: Its operator says why, and installs it again
      run: oc describe clusteroperator etcd

deadEnds:
  - 'Opening a firewall: a refused connection has reached the machine.'
  - Restarting the API server does not start etcd.
  - 'Restoring a snapshot, or emptying the data folder: a stopped member has lost no data.'
