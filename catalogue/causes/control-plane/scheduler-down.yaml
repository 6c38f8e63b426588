id: control-plane/scheduler-down
title: No scheduler is running
mechanism: >-
  The scheduler gives each new pod a node. Without one, running pods go on, and new ones stay
  Pending with no event, as nothing has looked at them.
stage: control-plane
reach: cluster
system: cluster
frequency: occasional
references:
  [
    https://github.com/kubernetes/website/blob/048a0f5992fbd46491a82400d48865a291fc9598/content/en/docs/concepts/architecture/leases.md,
  ]

produces:
  controller-crashes: rarely

confirm:
  - why: Its renewTime must be only seconds old
    run: kubectl get leases -A --field-selector metadata.name=kube-scheduler -o yaml
  - why: Its node shows why it does not run
    run: unstick diagnose --ssh USER@<node>
  - why: Or look there yourself
    run:
      - pgrep -af kube-scheduler
      - sudo crictl ps -a --name kube-scheduler

fix:
  any:
    - >-
      Get kube-scheduler running again on its node. If it exits, mend what the end of its log says.
    - why: Where systemd runs it
      run: sudo systemctl enable --now kube-scheduler
  kubeadm:
    - >-
      The kubelet starts it from /etc/kubernetes/manifests/kube-scheduler.yaml. See that the kubelet runs, and
      that the file is there. Undo the last change to it.
  k3s:
    - why: It is a part of k3s. See that config.yaml does not disable it, then
      run: sudo systemctl restart k3s
  rke2:
    - why: See that config.yaml does not disable it. This writes its manifest anew
      run: sudo systemctl restart rke2-server
  openshift:
    - why: Its operator says why, and installs it again
      run: oc describe clusteroperator kube-scheduler

deadEnds:
  - 'More nodes, or other requests and tolerations: no scheduler has judged the pods.'
  - Deleting the Lease starts no scheduler.
