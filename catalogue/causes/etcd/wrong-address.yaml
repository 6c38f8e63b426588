id: etcd/wrong-address
title: The API server seeks etcd at an address where it does not listen
mechanism: >-
  The API server calls the URLs of --etcd-servers. If their scheme, host or port is not one of
  etcd's --listen-client-urls, it exits after 20 seconds, although etcd is well.
stage: datastore
reach: cluster
system: node
frequency: rare
references:
  [
    https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/controlplane/manifests.go,
  ]

produces:
  api-server-not-listening: rarely
  local-etcd-down: rarely
  etcd-refuses-connection: rarely
  etcd-out-of-reach: rarely
  server-port-closed: rarely

confirm:
  - why: On the node, compare the two
    run: sudo grep -r -e --etcd-servers -e --listen-client-urls /etc/kubernetes/manifests

fix:
  any:
    - >-
      Set the API server's --etcd-servers to a URL at which etcd listens. If it was etcd's
      --listen-client-urls that changed, put that back instead.
  kubeadm:
    - >-
      The flags are in kube-apiserver.yaml and etcd.yaml in /etc/kubernetes/manifests. The usual URL
      is https://127.0.0.1:2379. The kubelet restarts the pod by itself.

deadEnds:
  - 'Restarting or restoring etcd: it is well.'
