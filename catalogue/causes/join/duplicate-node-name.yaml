id: join/duplicate-node-name
title: Two live machines register under one node name
mechanism: >-
  A node is known by its name alone, which is the host name unless one is given. Machines cloned
  from one image often share it. kubeadm, K3s and RKE2 refuse the second machine; where nothing
  does, both kubelets write to one Node, whose address and boot id keep changing.
stage: join
reach: node
system: node
frequency: occasional
references:
  - https://github.com/rancher/rke2-docs/blob/9477b7b1df1f0bd431cdabbb39fbdcd21cb82602/docs/install/requirements.md
  - https://github.com/k3s-io/docs/blob/1b767ca4c54ccf1fc261efe4f5da0991cb69bb8f/docs/quick-start.md

confirm:
  - why: A Ready Node with this name, whose address is not the joining machine's, confirms it
    run: kubectl get node <node> -o wide
  - why: On the joining machine
    run:
      - hostname
      - ip -brief address

fix:
  any:
    - why: Give the joining machine a name of its own, and join again
      run: sudo hostnamectl set-hostname <new-name>
  kubeadm:
    - Or join with --node-name.
    - why: >-
        Before that, clear what the refused join left, on the joining machine only. This erases its
        credentials, and on a control plane node its CA keys, perhaps the last copy. The skipped phase
        would remove the etcd member of the other machine, which has the same name
      run: sudo kubeadm reset --force --skip-phases=remove-etcd-member
  k3s:
    - 'Or set node-name, or "with-node-id: true", in /etc/rancher/k3s/config.yaml.'
  rke2:
    - 'Or set node-name, or "with-node-id: true", in /etc/rancher/rke2/config.yaml.'

deadEnds:
  - >-
    Deleting the Node or its password while the other machine runs only locks that one out instead.

recognise:
  # A rival kubelet without the static pod keeps deleting its mirror, and this one keeps
  # making it.
  - any: [because it is outdated, match the static Pod]
    match: '(?i)mirror pod.{0,60}?["''](?:kube-system/)?(?<pod>(?:kube|etcd)-[a-z0-9.-]{1,200})'
    repeats: 5
    counts: pasted
    says: The mirror of the static pod <pod> is replaced again and again
    certainty: possible
    fires:
      - |-
        "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-server-1"
      - |-
        "Deleted mirror pod as it didn't match the static Pod" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod as it didn't match the static Pod" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod as it didn't match the static Pod" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod as it didn't match the static Pod" pod="kube-system/kube-apiserver-server-1"
        "Deleted mirror pod as it didn't match the static Pod" pod="kube-system/kube-apiserver-server-1"
    silent:
      - 'I0304 09:15:00.000000 90 kubelet.go:1899] "Deleted mirror pod because it is outdated" pod="kube-system/kube-apiserver-cp-1"'

  - any: [a Node with name]
    match: '(?i)a Node with name ["'']?(?<node>[^\s"'']+)["'']? and status'
    lasting: true
    clearedBy: [kubeadm-join-finished]
    says: kubeadm refuses to join under a name that is in use
    certainty: likely
    summary: A Ready node already has the name <node>
    fires:
      - 'error execution phase kubelet-start: a Node with name "worker-1" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node'

  - any: ["Cluster can't have duplicate node", 'joining node has the same ']
    counts: pasted
    rank: wrapper
    says: Two machines have one name or address
    certainty: possible
    fires:
      - "Cluster can't have duplicate node: 192.0.2.11"
      - Connection failed. The joining node has the same IP (192.0.2.10) as the node we contact (503).

produces:
  k3s-member-name-taken: usually
  kubeadm-node-lease-contested: usually
  node-identity-shared: usually
  other-kubelet-answers: usually
  k3s-certificate-forbidden: often
  k3s-node-password-rejected: often
  kubelet-name-not-its-own: often
  member-still-listed: often
  rancher-waits-node: often
  kubelet-address-mismatch: sometimes
  tunnel-to-kubelet: sometimes
