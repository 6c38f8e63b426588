id: node/service-stopped
title: The service of the kubelet, K3s or RKE2 is stopped
mechanism: >-
  systemd restarts a kubelet that dies, but not one that was stopped. A unit that is disabled stays
  stopped after a reboot, and one that is masked cannot be started at all. The Node turns NotReady
  within a minute, although its containers may run on.
stage: kubelet
reach: node
system: node
frequency: occasional
references:
  - https://github.com/kubernetes/website/blob/00c9b6439c00be9dd5e711f112434a7318de7da8/content/en/docs/setup/production-environment/tools/kubeadm/kubelet-integration.md

confirm:
  - why: On the node, the unit is inactive (dead), or masked
    run: systemctl status kubelet 'k3s*' 'rke2*'

fix:
  any:
    - why: On the node, start it, now and at boot, unless it was stopped on purpose
      run:
        - systemctl unmask kubelet
        - systemctl enable --now kubelet
  k3s:
    - Its unit is k3s on a server, and k3s-agent on an agent.
  rke2:
    - Its unit is rke2-server on a server, and rke2-agent on an agent.

deadEnds:
  - Deleting the Node or joining again is not needed, as the node still has its credential.

produces:
  kubelet-silent: often
  kubelet-port-refuses: often
  node-not-ready: sometimes
  node-not-ready-taint: sometimes
  kubeadm-kubelet-not-healthy: rarely
  local-api-server-down: rarely
  api-server-refuses-connection: rarely
  server-port-closed: rarely
