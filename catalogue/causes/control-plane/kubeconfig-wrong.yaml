id: control-plane/kubeconfig-wrong
title: The kubeconfig of the scheduler or the controller manager does not work
mechanism: >-
  Each has a kubeconfig of its own, which it reads at start. With a wrong address, CA or
  certificate in it the program runs on and may look Ready, but never gets its Lease.
stage: control-plane
reach: node
system: node
frequency: rare
references:
  [
    https://github.com/kubernetes/website/blob/048a0f5992fbd46491a82400d48865a291fc9598/content/en/docs/concepts/architecture/leases.md,
  ]

confirm:
  - why: On the node, look at the server of each, and at the end dates of their certificates
    run:
      - sudo grep server /etc/kubernetes/scheduler.conf /etc/kubernetes/controller-manager.conf
      - sudo kubeadm certs check-expiration

fix:
  - >-
    Give it a kubeconfig with the API server's address, the cluster's CA and a valid certificate of
    its own user. Then restart it.

deadEnds:
  - 'Giving it admin.conf: that works, and gives it every right in the cluster.'
  - 'Deleting its pod with kubectl: that restarts no static pod.'
