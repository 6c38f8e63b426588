id: node/system-memory-starved
title: Workloads use up the memory of the node
mechanism: >-
  Pods without limits can take all memory, and by default little is reserved for the system. The
  kubelet evicts pods; if it is too late, the kernel kills processes and the node stops reporting.
stage: machine
reach: node
system: node
frequency: occasional
references:
  - 'https://github.com/openshift/machine-config-operator/blob/HEAD/install/0000_90_machine-config_01_prometheus-rules.yaml'
  - 'https://github.com/kubernetes/node-problem-detector/blob/6632ca67/config/kernel-monitor.json'
  - https://github.com/imroc/kubernetes-practice-guide/blob/HEAD/content/zh/troubleshooting/handle/memory-fragmentation.md

recognise:
  - any: ['low on resource: memory. ']
    match: Container (?<container>[\w.-]+) was using
    in: [log, event]
    counts: retried
    severity: warning
    certainty: likely
    summary: >-
      Memory ran low on <machine>, and <container> was evicted for using more than it requested
    fires:
      - 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 80Mi. Container app was using 3Gi, request is 0, has larger consumption of memory.'
    silent:
      - 'Node worker-1 status is now: NodeHasSufficientMemory'

  - any: [exceeds 95% of the reservation]
    severity: warning
    certainty: likely
    summary: The system daemons of a node use more memory than is reserved for them
    fires:
      - System memory usage of 1.2G on worker-1 exceeds 95% of the reservation.

  - any: ['running exec setns process for init caused']
    match: 'exit status 6\b'
    counts: retried
    certainty: possible
    summary: >-
      runc cannot create a container's namespaces on <machine>, often because the kernel's memory is
      fragmented
    confirm:
      - why: On the node
        run: sudo journalctl -k -g 'page allocation failure'
    fix:
      - why: Compact the memory. If that is not enough, drain and reboot the node
        run: sudo sysctl -w vm.compact_memory=1
    fires:
      - 'oci runtime error: container_linux.go:247: starting container process caused "process_linux.go:245: running exec setns process for init caused \"exit status 6\""'

produces:
  node-silent: sometimes
  kubelet-cut-off: rarely
  pod-evicted: rarely
  node-out-of-memory: rarely
  node-not-ready: rarely

confirm:
  - why: See who uses the memory
    run: kubectl top pods -A --sort-by=memory | head

fix:
  any:
    - Give the largest pods memory requests and limits that fit their use.
    - >-
      Set systemReserved and kubeReserved of the kubelet, and raise evictionHard memory.available,
      so that it evicts before the kernel kills.
  openshift:
    - 'Set autoSizingReserved: true in a KubeletConfig. The nodes of its pool reboot.'

deadEnds:
  - Deleting evicted pods frees no memory.
