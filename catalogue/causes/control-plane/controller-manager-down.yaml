id: control-plane/controller-manager-down
title: No controller manager is running
mechanism: >-
  The controller manager makes the pods of workloads, approves and signs the certificates of
  kubelets, signs join tokens, and marks nodes that have gone silent. Without it the API server
  takes every change, and nothing acts on it.
stage: control-plane
reach: cluster
system: cluster
frequency: occasional
references:
  [
    https://github.com/kubernetes/website/blob/048a0f5992fbd46491a82400d48865a291fc9598/content/en/docs/concepts/architecture/leases.md,
  ]
leadsTo:
  - csr/client-unapproved
  - csr/serving-unapproved
  - csr/signer-not-issuing
  - join/token-signer-missing

produces:
  controller-crashes: rarely
  workload-short-of-pods: rarely
  kubeadm-node-gets-no-certificate: rarely
  kubeadm-tls-bootstrap-late: rarely
  kubeadm-signature-missing: rarely
  kubelet-request-unanswered: rarely
  kubelet-request-never-issued: rarely

confirm:
  - why: Its renewTime must be only seconds old
    run: kubectl get leases -A --field-selector metadata.name=kube-controller-manager -o yaml
  - why: Its node shows why it does not run
    run: unstick diagnose --ssh USER@<node>
  - why: Or look there yourself
    run:
      - pgrep -af kube-controller-manager
      - sudo crictl ps -a --name kube-controller-manager

fix:
  any:
    - >-
      Get kube-controller-manager running again on its node. If it exits, mend what the end of its log says.
    - why: Where systemd runs it
      run: sudo systemctl enable --now kube-controller-manager
  kubeadm:
    - >-
      The kubelet starts it from /etc/kubernetes/manifests/kube-controller-manager.yaml. See that the kubelet runs, and
      that the file is there. Undo the last change to it.
  k3s:
    - why: It is a part of k3s. See that config.yaml does not disable it, then
      run: sudo systemctl restart k3s
  rke2:
    - why: See that config.yaml does not disable it. This writes its manifest anew
      run: sudo systemctl restart rke2-server
  openshift:
    - why: Its operator says why, and installs it again
      run: oc describe clusteroperator kube-controller-manager

deadEnds:
  - 'Approving certificate requests by hand: the controller manager is also what signs them.'
  - Deleting the Lease starts no controller manager.
