id: network/api-balancer-misconfigured
title: The load balancer or virtual address in front of the API server has no working back end
mechanism: >-
  Nodes and installers call the API through one address. A balancer that lists the wrong servers or
  ports, or checks them wrongly, accepts the connection and closes it. The API servers themselves
  may be well.
stage: control-plane
frequency: occasional
reach: endpoint
system: network
references:
  - https://github.com/openshift/assisted-service/blob/HEAD/internal/host/validator.go
  - https://github.com/kube-vip/kube-vip/issues/907

recognise:
  - any:
      - has no server available
    match: '(?i)(?:backend|proxy) ''?(?<backend>[\w-]{0,40}(?:api|kube|k8s|master|rke2|k3s|control|machine.config)[\w-]{0,40})''? has no server'
    counts: pasted
    certainty: possible
    summary: >-
      HAProxy's back end <backend> has no healthy server: its list, port or health check is wrong,
      or every API server is down
    fires:
      - 'haproxy[900]: backend kube-apiserver has no server available!'
    silent:
      - 'haproxy[900]: backend shop has no server available!'

  - any:
      - must instead point at the IP address of a load balancer
    certainty: proven
    summary: The API's DNS name points at one host, and not at a load balancer
    fix: Point the api and api-int records at a load balancer in front of all control plane hosts.
    fires:
      - Domain api.demo.example.com must not point at 192.0.2.10 as it is the API address of this host. This domain must instead point at the IP address of a load balancer when using user managed networking in a multi control-plane node cluster

  # Every install says this until the bootstrap machine's API is up.
  - any: [for the Kubernetes API]
    match: ':6443/version\S{0,20} EOF'
    counts: pasted
    rank: general
    clearedBy: [openshift-bootstrapped, openshift-installed]
    symptom: openshift-api-refuses
    certainty: possible
    summary: >-
      The balancer takes the connection and has no API server behind it: the bootstrap machine is
      not listed, or has not started its API
    fires:
      - 'DEBUG Still waiting for the Kubernetes API: Get "https://api.demo.example.com:6443/version": EOF'

produces:
  api-address-closes: usually
  api-server-not-listening: sometimes
  kubelet-cut-off: sometimes
  openshift-api-refuses: usually
  openshift-stalled-at-bootstrap: often
  openshift-stalled-at-ignition: often
  connection-cut: sometimes
  kubeadm-control-plane-late: sometimes
  cluster-api-node-never-started: sometimes
  tanzu-cluster-not-created: sometimes
  openshift-infrastructure-late: sometimes
  openshift-temporary-control-plane-waits: sometimes
  kubeadm-discovery-failed: rarely
  join-address-refuses: rarely
  supervisor-refuses-connection: rarely
  server-port-closed: rarely

confirm:
  - why: An answer from the server, and none through the balancer, settles it
    run:
      - curl -k --max-time 5 https://<server>:6443/readyz
      - curl -k --max-time 5 https://<balancer>:6443/readyz

fix:
  any:
    - >-
      Pass TCP 6443 through to every control plane node without ending TLS. A node must be able to
      reach itself through the balancer.
  rke2:
    - Pass 9345 too.
  openshift:
    - >-
      Pass 22623 too, check /readyz, and list the bootstrap machine until bootstrap is complete.

deadEnds:
  - Resetting the nodes does not change the balancer.
