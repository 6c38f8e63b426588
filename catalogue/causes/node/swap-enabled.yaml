id: node/swap-enabled
title: The kubelet refuses to start with swap on
mechanism: >-
  Unless failSwapOn is false, the kubelet exits when any swap is active, and systemd restarts it for
  ever. Static pods never start, so on a control plane all that shows is a refused connection to
  port 6443. It often follows a reboot, which undoes swapoff.
stage: kubelet
reach: node
system: node
frequency: common
references:
  - https://github.com/kubernetes/website/blob/0135d3642ba14f568ea6de35e9fa232efcfa1fc9/content/en/docs/setup/production-environment/tools/kubeadm/install-kubeadm.md
  - https://github.com/kubernetes/kubernetes/issues/53333
unless:
  distribution: [k3s, rke2, openshift, talos, aks]
  call: [to-k3s-balancer]

confirm:
  - why: 'On the node: any output means that swap is on'
    run: swapon --show

fix:
  any:
    - why: Turn swap off, now and after a reboot
      run:
        - swapoff -a
        - sed -i.bak -E '/^[^#].*\sswap\s/s/^/#/' /etc/fstab
        - systemctl mask swap.target
        - systemctl restart kubelet
    - Disable zram or dphys-swapfile where they are installed.
    - "To keep swap instead, set failSwapOn: false in the kubelet's configuration."

deadEnds:
  - swapoff alone lasts until the next reboot.
  - --ignore-preflight-errors=Swap silences kubeadm's check, and not the kubelet's.

recognise:
  # kubeadm's warning and that of kubelets before 1.8 have the same words, and stop nothing.
  - any: [running with swap on is not, '[ERROR Swap]: running']
    except: '(?i)WARNING(?: Swap\]|: Running)|will be a fatal error by default'
    lasting: true
    clearedBy: [node-came-up, node-registered]
    says: The kubelet cannot start while swap is on
    certainty: proven
    summary: Swap is on on <machine>, and the kubelet refuses it
    fires:
      - '[ERROR Swap]: running with swap on is not supported. Please disable swap'
    silent:
      - 'W0302 11:58:01.120000     811 container_manager_linux.go:218] Running with swap on is not supported, please disable swap! This will be a fatal error by default starting in K8s v1.6!'

  - any: [ansible_swaptotal_mb == 0]
    match: 'FAILED|assertion|^ansible_'
    counts: pasted
    rank: wrapper
    says: Kubespray finds swap on
    certainty: possible
    fires:
      - 'fatal: [worker-1]: FAILED! => {"assertion": "ansible_swaptotal_mb == 0", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}'

produces:
  kubelet-port-closed: sometimes
  api-server-refuses-connection: usually
  kubelet-exits: usually
  kubeadm-kubelet-not-healthy: usually
  kubelet-port-refuses: usually
  kubeadm-tls-bootstrap-late: often
  kubelet-silent: sometimes
  kubespray-waits: sometimes
