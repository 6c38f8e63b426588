id: network/port-blocked
title: A firewall or security group blocks a port that the cluster needs between its machines
mechanism: >-
  Nodes need TCP 6443 (API), 9345 (RKE2 joins), 2379 and 2380 (etcd) and 10250 (kubelet) between
  them, and the ports of the pod network: UDP 8472 or 4789 (VXLAN), 6081 (Geneve) or TCP 179 (BGP).
  A dropped packet shows as a timeout, and firewalld's rejection as "no route to host". With only
  the overlay port shut, nodes are Ready and calls to pods on other nodes time out.
stage: network
reach: cluster
system: network
frequency: common
references:
  - https://github.com/kubernetes/website/blob/01d82c5662e3a46f6dbaeee9c8bd81ab1ba116ed/content/en/docs/reference/networking/ports-and-protocols.md
  - https://github.com/k3s-io/docs/blob/005d295410cd2ed4539880c00e0cd3fa62f1b64d/docs/installation/requirements.md
  - https://github.com/rancher/rke2-docs/blob/main/docs/install/requirements.md
  - https://github.com/rancher/rke/blob/HEAD/cluster/network.go
  - https://github.com/rancher/rancher/issues/30610

confirm:
  - why: >-
      From the calling machine, then on the target itself: success only there means a block in
      between
    run: nc -vz -w 5 <host> <port>
  - why: 'On the target: see that it listens, and what filters it'
    run:
      - sudo ss -ltnp
      - sudo firewall-cmd --list-all || sudo ufw status verbose
  - why: 'For pod traffic: packets must show on both nodes'
    run: sudo tcpdump -ni any 'udp port 8472 or udp port 4789 or udp port 6081'

fix:
  any:
    - >-
      Open the port between the nodes, in the host firewall and in every security group or network
      ACL on the way.
    - why: >-
        With firewalld, now and after a reboot. A reload would drop the pod network's own rules
      run: sudo firewall-cmd --add-port=<port>/tcp && sudo firewall-cmd --permanent --add-port=<port>/tcp
  k3s:
    - >-
      Allow TCP 6443 and 10250, UDP 8472, TCP 2379 and 2380 between servers, and the ranges
      10.42.0.0/16 and 10.43.0.0/16.
  rke2:
    - >-
      Allow TCP 9345, 6443 and 10250, UDP 8472 (Canal, Cilium) or 4789 (Calico, Flannel), and TCP
      2379 to 2381 between servers. A load balancer must pass both 9345 and 6443.

deadEnds:
  - A working ping or SSH says nothing about other ports.
  - >-
    A new token or certificate cannot help: no connection is made on which to present it.

recognise:
  - any:
      - ' dpt=2379'
      - ' dpt=2380'
      - ' dpt=6443'
      - ' dpt=9345'
      - ' dpt=10250'
    match:
      - '(?i)(?:BLOCK|DROP|REJECT|DENY).{1,300} DST='
      - '(?i) DST=(?<host>\S{1,45}) .{0,200}\bDPT=(?<port>\d+)'
    counts: pasted
    says: The firewall of <host> drops packets to port <port>
    certainty: possible
    fires:
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=1234 DF PROTO=TCP SPT=40000 DPT=2379 WINDOW=64240 RES=0x00 SYN URGP=0'
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=1234 DF PROTO=TCP SPT=40000 DPT=2380 WINDOW=64240 RES=0x00 SYN URGP=0'
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=1234 DF PROTO=TCP SPT=40000 DPT=6443 WINDOW=64240 RES=0x00 SYN URGP=0'
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=1234 DF PROTO=TCP SPT=40000 DPT=9345 WINDOW=64240 RES=0x00 SYN URGP=0'
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=60 TOS=0x00 PREC=0x00 TTL=64 ID=1234 DF PROTO=TCP SPT=40000 DPT=10250 WINDOW=64240 RES=0x00 SYN URGP=0'
    silent:
      - 'kernel: [UFW ALLOW] IN=eth0 OUT= SRC=192.0.2.11 DST=192.0.2.10 LEN=60 PROTO=TCP SPT=50122 DPT=9345 WINDOW=64240'

  - any: [' dpt=4789', ' dpt=8472']
    match:
      - '(?i)(?:BLOCK|DROP|REJECT|DENY).{1,300} DST='
      - '(?i) DST=(?<host>\S{1,45}) .{0,200}\bDPT=(?<port>\d+)'
    counts: pasted
    says: The firewall of <host> drops packets to port <port>
    certainty: possible
    confirm:
      - why: 'On the target: see what it lets in'
        run: sudo firewall-cmd --list-all || sudo ufw status verbose
    fix:
      - >-
        Allow UDP port <port> on every node, from the other nodes only. VXLAN has no login, so
        whoever reaches that port reaches the pod network.
    fires:
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=110 TOS=0x00 PREC=0x00 TTL=64 ID=1234 PROTO=UDP SPT=40000 DPT=4789 LEN=90'
      - '[UFW BLOCK] IN=eth0 OUT= MAC=00:00:5e:00:53:01:00:00:5e:00:53:02:08:00 SRC=192.0.2.11 DST=192.0.2.10 LEN=110 TOS=0x00 PREC=0x00 TTL=64 ID=1234 PROTO=UDP SPT=40000 DPT=8472 LEN=90'

  # RKE opens each port on each node, and has the others call it.
  - any: [is not able to connect to the following ports]
    match: 'Host \[(?<from>[^\]]{1,253})\] is not able to connect to the following ports: \[(?<host>[\w.-]+):(?<port>\d+)'
    lasting: true
    says: RKE's test of the ports between nodes fails
    certainty: likely
    summary: <from> cannot reach port <port> of <host>
    fires:
      - '[network] Host [192.0.2.11] is not able to connect to the following ports: [192.0.2.10:2379]. Please check network policies and firewall rules'

  - symptom: local-balancer-fails
    certainty: possible
    confirm:
      - why: >-
          The loopback address is the node's own balancer. From this node, call the real server
          (9345 for RKE2, 6443 for K3s): it should say pong
        run:
          - grep -rh "^server:\|_URL=" /etc/rancher/*/config.yaml* /etc/systemd/system/k3s*.env
          - curl -k --max-time 5 https://<server>:<server-port>/ping

  - any:
      - Can't access KubeAPI port
    lasting: true
    certainty: likely
    summary: The machine that runs RKE cannot reach port 6443 on a control plane host
    fix:
      - Allow TCP port 6443 from the machine that runs rke to each control plane host.
    fires:
      - "[network] Can't access KubeAPI port [6443] on Control Plane host: 192.0.2.10"

  - any: [No connectivity to the majority of hosts in the cluster]
    counts: pasted
    rank: wrapper
    clearedBy: [openshift-bootstrapped, openshift-installed]
    certainty: possible
    summary: The host cannot reach most of the other hosts, or they have not all started yet
    fires:
      - No connectivity to the majority of hosts in the cluster

  # The last words of Rancher's helm-operation pods.
  - any: [Timeout waiting for kubernetes]
    match: 'Timeout waiting for kubernetes\s{0,9}$'
    counts: pasted
    symptom: api-service-drops-packets
    certainty: possible
    summary: Rancher's helm-operation pod gets no answer from the API server
    fires:
      - Timeout waiting for kubernetes

produces:
  kubelet-cut-off: usually
  node-silent: sometimes
  registry-refuses-connection: rarely
  rancher-import-manifest-empty: often
  rancher-system-chart-fails: sometimes
  eks-nodes-do-not-join: sometimes
  api-client-crashes: usually
  api-service-drops-packets: usually
  api-service-unavailable: usually
  bgp-not-established: usually
  calico-not-ready: usually
  cluster-dns-unready: usually
  coredns-without-api: usually
  etcd-client-finds-no-member: usually
  etcd-drops-packets: usually
  etcd-join-stalls: usually
  etcd-never-answers: usually
  etcd-new-member-awaited: usually
  etcd-plane-unhealthy: usually
  etcd-server-never-ready: usually
  firewalld-active: usually
  joining-call-stalls: usually
  k3s-agent-fails: usually
  k3s-ca-download-failed: usually
  k3s-waiting-for-server: usually
  kubeadm-discovery-failed: usually
  kubeadm-discovery-unanswered: usually
  kubeadm-join-hangs: usually
  kubelet-call-stalls: usually
  local-balancer-fails: usually
  machine-out-of-reach: usually
  network-agent-unready: usually
  node-drops-packets: usually
  node-port-refuses: usually
  packets-dropped: usually
  plugin-without-api: usually
  pod-service-drops-packets: usually
  pod-service-stalls: usually
  rancher-driver-download-refused: usually
  rancher-waits-node: usually
  rancher-waits-probes: usually
  rke-control-plane-unhealthy: usually
  rke-network-job-fails: usually
  server-drops-packets: usually
  server-silent: usually
  tunnel-to-kubelet: usually
  call-stalls-with-proxy-set: often
  cluster-api-node-never-started: often
  cluster-dns-crashes: often
  cluster-dns-silent: often
  cluster-name-unresolved: often
  connection-cut: often
  coredns-probe-repeated: often
  coredns-upstream-silent: often
  etcd-client-times-out: often
  etcd-is-held-up: often
  etcd-member-never-started: often
  etcd-member-not-published: often
  etcd-member-unreachable: often
  etcd-membership-change-refused: often
  etcd-refuses-connection: often
  etcd-still-a-learner: often
  join-address-refuses: often
  k0s-join-failed: often
  k3s-server-fails: often
  kubeadm-discovery-given-up: often
  lookup-tool-gets-no-answer: often
  machine-set-up-fails: often
  metrics-api-unavailable: often
  metrics-server-unready: often
  open-connection-stalls: often
  openshift-api-refuses: often
  openshift-stalled-at-etcd: often
  openshift-stalled-at-ignition: often
  outside-server-unreachable: often
  rancher-agent-cannot-resolve: often
  rancher-cluster-agent-not-ready: often
  rancher-driver-download-times-out: often
  rancher-refuses-connection: often
  rancher-tunnel-down: often
  rancher-unreachable: often
  rke-docker-out-of-reach: often
  route-unreachable: often
  server-fails-through-proxy: often
  server-handshake-stalls: often
  server-port-closed: often
  supervisor-refuses-connection: often
  workload-short-of-pods: often
  etcd-no-quorum: often
  api-server-or-etcd-unready: sometimes
  cloud-controller-held-up: sometimes
  cluster-api-no-matching-node: sometimes
  coredns-upstream-in-pod-range: sometimes
  etcd-api-server-stalls: sometimes
  etcd-out-of-reach: sometimes
  etcd-requests-fail: sometimes
  infrastructure-not-ready: sometimes
  machine-row-without-node: sometimes
  machine-still-provisioning: sometimes
  no-metrics-scraped: sometimes
  node-absent: sometimes
  openshift-machine-row-without-node: sometimes
  openshift-machine-still-provisioning: sometimes
  openshift-stalled-at-bootstrap: sometimes
  rancher-installer-gets-no-answer: sometimes
  rancher-machine-create-failed: sometimes
  rancher-waits-calico-probe: sometimes
  rancherd-fails: sometimes
  resolver-out-of-reach: sometimes
  rke-kubelet-unhealthy: sometimes
  unnamed-call-stalls: sometimes
  watch-connection-lost: sometimes
  webhook-address-refused: sometimes
  k3s-not-started: sometimes
  rancher-waits-cluster-agent: sometimes
  rancher-waits-machine: sometimes
  user-script-failed: sometimes
  vsphere-supervisor-not-configured: sometimes
  openshift-temporary-control-plane-waits: sometimes
  api-server-handshake-stalls: rarely
  call-stalls: rarely
  cluster-api-object-unready: rarely
  handshake-stalls: rarely
  kubectl-handshake-stalls: rarely
  kubelet-request-not-found: rarely
  kubelet-silent: rarely
  network-agent-crashes: rarely
  node-not-ready: rarely
  openshift-operator-row-unavailable: rarely
  openshift-stalled-at-operators: rarely
  openshift-stalled-at-workers: rarely
  openshift-version-not-applied: rarely
  outside-call-stalls: rarely
  rancher-agent-crashes: rarely
  rancher-cluster-not-active: rarely
  rancher-node-ref-awaited: rarely
  rancher-system-agent-fails: rarely
  rancher-waits-check-in: rarely
  registry-connection-cut: rarely
  vsphere-session-failed: rarely
  rancher-agent-cannot-connect: rarely
  vsphere-machine-gets-no-vm: rarely
