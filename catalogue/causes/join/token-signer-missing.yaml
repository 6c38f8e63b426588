id: join/token-signer-missing
title: The control plane is not signing bootstrap tokens, so no token works
mechanism: >-
  kubeadm join trusts the cluster-info ConfigMap only if it carries a signature made with the join
  token. The bootstrapsigner controller of kube-controller-manager adds one within seconds of a
  token being made. It is off unless --controllers names it, and it signs nothing while the
  controller manager is down. The node then reports every token as invalid.
stage: join
reach: cluster
system: cluster
frequency: rare
references:
  - https://kubernetes.io/docs/reference/access-authn-authz/bootstrap-tokens/#configmap-signing
  - https://github.com/kubernetes/kubeadm/issues/335
leadsTo: [join/token-invalid]
unless:
  distribution: [k3s, rke2, openshift, talos]

confirm:
  - why: 'Make a token: if no jws-kubeconfig-<id> key appears for it, nothing is signing'
    run:
      - sudo kubeadm token create --ttl 5m >/dev/null && sleep 10
      - kubectl -n kube-public get configmap cluster-info -o yaml | grep jws-kubeconfig
  - why: Is the controller manager running, with the signer?
    run:
      - kubectl -n kube-system get pods -l component=kube-controller-manager
      - sudo grep -e --controllers /etc/kubernetes/manifests/kube-controller-manager.yaml

fix:
  any:
    - >-
      Get kube-controller-manager running, with --controllers=*,bootstrapsigner,tokencleaner. Its
      log says why it stops.

deadEnds:
  - 'More tokens do not help: none of them is signed.'

recognise:
  # At a first start it is refused until its role exists.
  - any: ['kube-system:bootstrap-signer']
    match: 'cannot (?:list|watch|update)'
    counts: pasted
    says: The bootstrap signer is denied what it needs to sign tokens
    certainty: possible
    fires:
      - 'Failed to list *v1.ConfigMap: User "system:serviceaccount:kube-system:bootstrap-signer" cannot list configmaps in the namespace "kube-public". (get configmaps)'
    silent:
      - 'user="system:serviceaccount:kube-system:bootstrap-signer" verb="update" resource="configmaps" resp=200'

produces:
  join-waits-at-reachable-server: usually
  kubeadm-signature-missing: usually
  kubeadm-signature-wrong: usually
