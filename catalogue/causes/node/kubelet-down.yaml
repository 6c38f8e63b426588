id: node/kubelet-down
title: The kubelet is not running, as it was stopped or exits at each start
mechanism: >-
  A kubelet renews its Lease every ten seconds and listens on port 10250. When it is silent and that
  port refuses connections, the machine is up and the kubelet is not. Its containers run on, and
  only the machine's journal says why it is down.
stage: kubelet
reach: node
system: node
frequency: common
references:
  - https://github.com/kubernetes/website/blob/093c1a7d4f176c3669c6b108437a496ecb312081/content/en/docs/reference/node/node-status.md

produces:
  certified-node-absent: often
  node-silent: usually
  kubelet-port-closed: always
  kubelet-silent: rarely

confirm:
  - why: Read that machine too, to see whether it was stopped or why it exits
    run: unstick diagnose --ssh USER@<address>
  - why: 'Or on <node>: inactive means stopped, and auto-restart means that it exits'
    run: systemctl status <unit>

fix:
  any:
    - why: 'On <node>: start it, now and at boot, unless it was stopped on purpose'
      run: sudo systemctl enable --now <unit>
    - why: If it does not stay up, its last lines say why
      run: sudo journalctl -u <unit> -n 100 | unstick diagnose -
  talos:
    - why: There is no systemd. Read its log
      run: talosctl -n <address> logs kubelet | unstick diagnose -

deadEnds:
  - Deleting the Node or joining again is not needed, as the node still has its credential.
  - 'Restarting the container runtime: a kubelet that loses its runtime goes on reporting.'
