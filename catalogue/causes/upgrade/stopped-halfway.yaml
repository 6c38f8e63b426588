id: upgrade/stopped-halfway
title: A kubeadm upgrade stopped before the whole control plane had the new version
mechanism: >-
  kubeadm replaces the static pods of one node in turn, and only then its stored configuration and
  the add-ons. If it is ended in between, as by a lost ssh session, it rolls nothing back, and
  nothing else finishes its work.
stage: upgrade
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/master/cmd/kubeadm/app/phases/upgrade/staticpods.go

confirm:
  - why: Compare the versions of the control plane's images
    run: kubectl -n kube-system get pods -l tier=control-plane -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.containers[0].image'
  - why: On <node>, see that kubeadm no longer runs
    run: pgrep -a kubeadm

fix:
  any:
    - why: >-
        On <node>, run the upgrade again, with any flags or --config that you gave it. It skips
        what is done. Use tmux or screen, so that a lost session does not end it
      run: sudo kubeadm upgrade apply <version> --yes
    - Then run kubeadm upgrade node on each other node, and upgrade the kubelets last.

deadEnds:
  - >-
    Editing the image tags in the manifests: kubeadm's stored configuration, the certificates and
    the add-ons stay at the old version.
  - 'kubeadm reset: it erases this member of etcd, and the CA keys on this node.'
