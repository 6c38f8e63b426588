id: join/cluster-info-unavailable
title: The ConfigMap cluster-info is missing, or a joining node may not read it
mechanism: >-
  A node that joins with a token first reads kube-public/cluster-info, without any credential. That
  needs the ConfigMap, a role that opens it to system:anonymous, and an API server that takes
  anonymous requests. Hardening often removes one of them, and an unfinished kubeadm init makes none.
stage: join
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/cmd/phases/init/bootstraptoken.go

recognise:
  - any: ['configmaps "cluster-info" is forbidden']
    match: 'User "system:anonymous"'
    lasting: true
    clearedBy: [kubeadm-discovery-passed, kubeadm-join-finished]
    elsewhere: true
    summary: >-
      RBAC does not let a joining node read cluster-info: the role or binding
      kubeadm:bootstrap-signer-clusterinfo is missing
    fires:
      - '[discovery] Failed to request cluster-info, will try again: configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get resource "configmaps" in API group "" in the namespace "kube-public"'
    silent:
      - '[bootstrap-token] Creating the "cluster-info" ConfigMap in the "kube-public" namespace'

produces:
  join-waits-at-reachable-server: usually
  kubeadm-cluster-info-absent: usually
  kubeadm-discovery-unauthorized: usually
  kubeadm-join-hangs: rarely
unless:
  distribution: [k3s, rke2, openshift, talos]

confirm:
  - why: All three must exist
    run: kubectl -n kube-public get configmap/cluster-info role/kubeadm:bootstrap-signer-clusterinfo rolebinding/kubeadm:bootstrap-signer-clusterinfo

fix:
  - why: >-
      On a control plane node, make the ConfigMap and its role again. This publishes the server
      address of admin.conf to joining nodes, and prints a new join token, valid for 24 hours
    run: sudo kubeadm init phase bootstrap-token
  - >-
    If anonymous access is off on purpose, leave it off. Copy the cluster's address and CA to the
    node as a kubeconfig, and join with --discovery-file and --tls-bootstrap-token.

deadEnds:
  - 'A new token does not help: this request is made without one.'
