id: control-plane/api-server-down
title: The API server is not running
mechanism: >-
  The API server exits when it refuses a flag or a file, and when it finds no etcd for 20 seconds.
  Running pods go on, but nothing can be read or changed. The reason is only on its node.
stage: control-plane
reach: cluster
system: cluster
frequency: common
references:
  [
    https://github.com/kubernetes/website/blob/12136358804ba40aa9d49626c227a22390425730/content/en/docs/reference/using-api/health-checks.md,
  ]

produces:
  api-address-closes: rarely
  api-server-not-listening: always
  server-port-closed: rarely
  api-server-or-etcd-crashes: rarely

confirm:
  - why: Its node shows why it does not run
    run: unstick diagnose --ssh USER@<node>
  - why: Or look there yourself
    run:
      - pgrep -af kube-apiserver
      - sudo crictl ps -a --name kube-apiserver

fix:
  any:
    - >-
      Get kube-apiserver running again on its node. If it exits, mend what the end of its log says.
    - why: Where systemd runs it
      run: sudo systemctl enable --now kube-apiserver
  kubeadm:
    - >-
      The kubelet starts it from /etc/kubernetes/manifests/kube-apiserver.yaml. See that the kubelet runs, and
      that the file is there. Undo the last change to it.
  k3s:
    - why: It is a part of k3s. See that config.yaml does not disable it, then
      run: sudo systemctl restart k3s
  rke2:
    - why: See that config.yaml does not disable it. This writes its manifest anew
      run: sudo systemctl restart rke2-server
  openshift:
    - why: Its operator says why, and installs it again
      run: oc describe clusteroperator kube-apiserver

deadEnds:
  - 'Opening a firewall: a refused connection has reached the machine.'
  - 'Setting the node up anew: the cluster is still in etcd, and would be lost.'
