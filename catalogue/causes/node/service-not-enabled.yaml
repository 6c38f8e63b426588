id: node/service-not-enabled
title: The service of the kubelet or runtime is stopped, masked, absent or not enabled
mechanism: >-
  systemd restarts a service that dies, but not one that was stopped. Packages on RPM systems do not
  enable theirs, so it does not come back after a reboot. A masked or absent unit cannot be started
  at all.
stage: machine
reach: node
system: node
frequency: occasional
references:
  - 'https://github.com/kubernetes/minikube/blob/eb25dbc703/pkg/minikube/reason/known_issues.go'
leadsTo: [node/runtime-unavailable]

recognise:
  - any:
      - .service is masked
      - .service not found
      - .service does not exist
    match:
      - Failed to (?:start|restart|enable)
      - '(?<unit>kubelet|kube-[a-z-]{5,18}|k3s(?:-agent|-node)?|rke2-(?:server|agent)|containerd|crio|cri-docker|docker|etcd|rancher-system-agent|k0s[a-z]{1,10})\.service'
    counts: pasted
    lasting: true
    certainty: likely
    summary: <unit>.service is masked or not installed on <machine>
    fires:
      - 'Failed to start kubelet.service: Unit kubelet.service is masked.'
      - 'Failed to start rke2-server.service: Unit rke2-server.service not found.'
      - 'Failed to enable unit: Unit file kubelet.service does not exist.'
    silent:
      - 'Failed to stop kubelet.service: Unit kubelet.service not loaded.'

  - any: [kubelet service does not exist]
    values:
      unit: kubelet
    counts: pasted
    says: There is no kubelet service
    certainty: possible
    fires:
      - '[WARNING Service-Kubelet]: kubelet service does not exist'

produces:
  kubelet-port-closed: always
  kubelet-silent: sometimes
  kubelet-port-refuses: sometimes
  api-server-refuses-connection: rarely
  local-api-server-down: rarely
  server-port-closed: rarely
  kubeadm-kubelet-not-healthy: rarely
  node-not-ready: rarely

confirm:
  - why: On the node
    run: systemctl is-enabled <unit>; systemctl is-active <unit>

fix:
  any:
    - >-
      If the unit is not found, its install did not finish: read the output of the installer, and
      run it again.
    - why: >-
        If it is meant to run on this machine, start it, now and at boot. A node runs the server or
        the agent of K3s or RKE2, never both
      run:
        - sudo systemctl unmask <unit>
        - sudo systemctl enable --now <unit>

deadEnds:
  - Running the program by hand lasts only until you log out.
