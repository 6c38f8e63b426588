id: join/node-deleted
title: The Node object was deleted while its kubelet runs
mechanism: >-
  A kubelet registers only when it starts. If its Node is deleted later, by hand or by a cloud
  controller, it goes on trying to update it, and never makes it again.
stage: join
reach: node
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kubelet_node_status.go

recognise:
  - any: ['Error updating node status, will retry']
    match: 'error getting node \W{0,2}(?<node>[\w.-]{1,253})\W{0,2}: nodes \W{0,2}[\w.-]{1,253}\W{0,2} not found'
    counts: retried
    rank: general
    clearedBy: [node-registered, node-came-up]
    summary: The Node <node> was deleted, and its kubelet does not register again by itself
    fires:
      - '"Error updating node status, will retry" err="error getting node \"worker-2\": nodes \"worker-2\" not found"'
    silent:
      - '"Error updating node status, will retry" err="error getting node \"worker-2\": node \"worker-2\" not found"'

produces:
  kubelet-not-registered: rarely

confirm:
  - why: For an hour, events tell when it was removed, and whether a cloud controller did it
    run: kubectl get events -A --field-selector involvedObject.name=<node>

fix:
  any:
    - why: On the node. Its labels and taints are gone, so set those again afterwards
      run: sudo systemctl restart kubelet
    - If a cloud controller deleted it, it will do so again until it finds the machine by the Node's providerID.
  k3s:
    - Restart k3s or k3s-agent instead.
  rke2:
    - Restart rke2-server or rke2-agent instead.

deadEnds:
  - 'kubeadm join stops at the files of the first join, which are still in order.'
