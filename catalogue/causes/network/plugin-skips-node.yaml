id: network/plugin-skips-node
title: The network plugin's DaemonSet leaves the node out
mechanism: >-
  A DaemonSet makes no pod for a node that its selector or affinity does not fit, or whose taint it
  does not tolerate. It reports no error for that. The node gets no CNI configuration, and stays
  NotReady.
stage: network
reach: node
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/daemon/util/daemonset_util.go
leadsTo: [network/cni-not-ready]

confirm:
  - why: DESIRED is less than the number of nodes
    run: kubectl get daemonsets -A
  - why: Compare the node's labels and taints with what the DaemonSet asks for
    run: kubectl describe node <node>

fix:
  any:
    - Give the node the label that the DaemonSet selects, or widen its selector. A network plugin should tolerate every taint.

deadEnds:
  - 'Restarting the kubelet or joining again: the node comes back with the same labels and taints.'
