id: network/cluster-dns-absent
title: No DNS server stands behind the cluster's DNS address
mechanism: >-
  Pods send their queries to the Service kube-dns. If CoreDNS is scaled to zero or deleted, or the
  Service selects other labels, no name resolves, while every node and pod looks well.
stage: add-ons
reach: cluster
system: cluster
frequency: rare
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/cmd/kubeadm/app/phases/addons/dns/manifests.go

confirm:
  - why: There must be a ready address
    run: kubectl -n kube-system get endpointslices -l kubernetes.io/service-name=kube-dns

fix:
  any:
    - If the DNS pods run, set the selector of the Service kube-dns back to their label, which is usually k8s-app=kube-dns.
    - If they are gone, install CoreDNS again from the add-on or manifest that it came from.
  kubeadm:
    - 'kubeadm init phase addon coredns does that. Give it the --config with which the cluster was made.'

deadEnds:
  - "Changing the nodes' resolv.conf: pods ask the cluster's DNS first."
