id: control-plane/service-account-key-changed
title: The API server cannot verify service-account tokens, because its key has changed
mechanism: >-
  Tokens are signed with one private key, and verified with the public keys of
  --service-account-key-file. If the pair is replaced, running pods get Unauthorized until their
  tokens are renewed, up to an hour later. If the halves differ, or servers have different pairs,
  new tokens fail too.
stage: control-plane
reach: cluster
system: cluster
frequency: rare
references: [https://github.com/kubernetes/kubernetes/blob/master/pkg/serviceaccount/jwt.go]
leadsTo: [network/cni-token-stale]

produces:
  client-not-authenticated: rarely
  cluster-dns-unready: rarely
  api-client-crashes: rarely
  workload-short-of-pods: rarely

confirm:
  - why: >-
      kubeadm: on each control-plane node. The two sums must be the same, and the same on all nodes.
      A recent date shows a replaced pair
    run:
      - sudo openssl pkey -in /etc/kubernetes/pki/sa.key -pubout | sha256sum
      - sudo sha256sum /etc/kubernetes/pki/sa.pub
      - sudo ls -l /etc/kubernetes/pki/sa.key /etc/kubernetes/pki/sa.pub

fix:
  any:
    - >-
      Give every API server and controller manager the same signing key. Put its public key into
      every API server's --service-account-key-file, and restart them. That file may hold several
      keys: add the old one too, if you have it and it has not leaked, and old tokens work again.
    - why: >-
        Once the keys agree, give pods new tokens. Do the same in the namespace of the network
        plugin, and wherever else pods call the API server
      run: kubectl -n kube-system rollout restart daemonsets,deployments
    - Tokens in Secrets are not renewed. If the old key is gone, make those Secrets anew.
  kubeadm:
    - why: >-
        If sa.pub does not belong to sa.key: on one control-plane node at a time, add the right
        public key, and restart the API server and the controller manager
      run: |-
        sudo sh -c 'cd /etc/kubernetes/pki && openssl pkey -in sa.key -pubout >> sa.pub'
        sudo sh -c 'cd /etc/kubernetes/manifests && mv --backup=numbered kube-apiserver.yaml kube-controller-manager.yaml .. && sleep 30 && cd .. && mv kube-apiserver.yaml kube-controller-manager.yaml manifests/'

deadEnds:
  - 'More RBAC rights: the token is refused before rights are looked at.'
  - 'Renewing certificates: the key is none, and does not expire.'
