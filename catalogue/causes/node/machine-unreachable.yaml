id: node/machine-unreachable
title: The node's machine is off, hangs or has lost its network
mechanism: >-
  The kubelet has stopped reporting, and nothing answers at the node's address. A machine that is up
  would accept or refuse the connection, unless a firewall drops packets in both directions.
stage: machine
reach: node
system: node
frequency: common
references:
  - https://github.com/kubernetes/website/blob/093c1a7d4f176c3669c6b108437a496ecb312081/content/en/docs/reference/node/node-status.md

produces:
  node-silent: often
  kubelet-silent: rarely

confirm:
  - why: From another node. If it answers, a firewall is in the way
    run: ping -c 3 <address>

fix:
  - >-
    Look at <node> in the console of its hypervisor, cloud or BMC. If it is off, power it on. If it
    hangs, reset it.
  - If it is up, mend its link, address and routes, and any firewall between it and the other nodes.
  - >-
    If it is gone for good, delete its Node, or its Machine if it has one. For a control-plane node,
    first take an etcd snapshot and remove its etcd member.

deadEnds:
  - >-
    Force-deleting its pods while the machine may still run: two copies could then write to one
    volume.
