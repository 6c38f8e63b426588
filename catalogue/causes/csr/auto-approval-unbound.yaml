id: csr/auto-approval-unbound
title: No RBAC binding lets kubelets' client certificate requests be approved automatically
mechanism: >-
  The controller manager approves a kubelet's client request only if the requester holds the role
  nodeclient, for a first certificate, or selfnodeclient, for a renewal. Without the binding it
  leaves the request Pending, and at its usual log level it says nothing.
stage: join
reach: node
system: cluster
frequency: rare
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/certificates/approver/sarapprove.go
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/bootstraptoken/node/tlsbootstrap.go
leadsTo: [csr/client-unapproved]

confirm:
  - why: Bindings to nodeclient and selfnodeclient must exist
    run: kubectl get clusterrolebindings -o wide | grep nodeclient

fix:
  - why: Restore whichever binding is missing. Use the group that your join tokens have
    run:
      - kubectl create clusterrolebinding kubeadm:node-autoapprove-bootstrap --clusterrole=system:certificates.k8s.io:certificatesigningrequests:nodeclient --group=system:bootstrappers:kubeadm:default-node-token
      - kubectl create clusterrolebinding kubeadm:node-autoapprove-certificate-rotation --clusterrole=system:certificates.k8s.io:certificatesigningrequests:selfnodeclient --group=system:nodes
  - If your cluster approves nodes by hand on purpose, check each request, and approve it.

deadEnds:
  - A new token has the same groups as the old one, and its requests wait too.
