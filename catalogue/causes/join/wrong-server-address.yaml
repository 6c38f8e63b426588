id: join/wrong-server-address
title: The node is told to join at the wrong host, port or scheme
mechanism: >-
  RKE2 nodes join at https://SERVER:9345, K3s nodes at https://SERVER:6443, and kubeadm at the host
  and port of the API server. Whatever else answers there, such as the API port of RKE2 or an
  ingress, gives 401, 404 or no TLS at all. K3s and RKE2 agents dial through a local balancer, so
  their errors name 127.0.0.1 and hide the address that is wrong.
stage: join
reach: node
system: node
frequency: common
references:
  - https://github.com/rancher/rke2-docs/blob/9477b7b1df1f0bd431cdabbb39fbdcd21cb82602/docs/install/quickstart.md
  - https://github.com/k3s-io/docs/blob/1b767ca4c54ccf1fc261efe4f5da0991cb69bb8f/docs/quick-start.md
  - https://github.com/k3s-io/docs/blob/b456618dbe0c16a6be75c2bf4f6cbff384312cf1/docs/architecture.md
  - https://github.com/k3s-io/k3s/issues/5348
unless:
  call: [on-openshift]

confirm:
  - why: >-
      On the node: which address is it given? Compare it with the address and port that a server
      listens on.
    run:
      - sudo sh -c 'grep -rsE "^server:|_URL=|--server" /etc/rancher /etc/systemd/system/k3s* /etc/default/rke2*'
      - "sudo sh -c 'grep -s server: /etc/kubernetes/*kubelet.conf'"
  - why: On a server
    run:
      - sudo ss -ltnp | grep -E ':(6443|9345) '
      - ip -brief address

fix:
  rke2:
    - >-
      Set "server: https://<server>:9345" in /etc/rancher/rke2/config.yaml, and restart rke2-agent
      or rke2-server.
  k3s:
    - >-
      Set K3S_URL, or "server:" in /etc/rancher/k3s/config.yaml, to https://<server>:6443, and
      restart k3s-agent or k3s.
  kubeadm:
    - why: >-
        On a control plane node, print the right command. It joins a worker, unless you add
        --control-plane. Its address is that of admin.conf, and nodes then go on to the one in the
        ConfigMap kube-public/cluster-info: they must reach both.
      run: sudo kubeadm token create --print-join-command
  rancher:
    - >-
      Set Rancher's server-url setting to the https address that nodes reach, then register again.

deadEnds:
  - 'A 401 for /cacerts is not about the token: a real server gives that path to anyone.'
  - >-
    127.0.0.1:6444 in the errors is the node's own balancer. No firewall needs to open it.

recognise:
  - any: ['apiServerEndpoint: Invalid value', 'apiServerEndpoints: Invalid value']
    match: 'missing port in address|too many colons in address'
    lasting: true
    clearedBy: [kubeadm-join-finished]
    says: kubeadm cannot read the join address
    certainty: proven
    summary: >-
      The join address must be HOST:PORT, with no https:// and with an IPv6 address in brackets
    fires:
      - 'error: discovery.bootstrapToken.apiServerEndpoint: Invalid value: "192.0.2.10": address 192.0.2.10: missing port in address'
      - 'discovery.bootstrapToken.apiServerEndpoints: Invalid value: "192.0.2.10": address 192.0.2.10: missing port in address'

  - any: [configmaps/cluster-info]
    match: '(?i)server gave HTTP response to HTTPS client|oversized record received'
    clearedBy: [kubeadm-discovery-passed, kubeadm-join-finished]
    symptom: kubeadm-not-an-api-server
    certainty: likely
    summary: What answers at the join address does not speak TLS, so it is not the API server
    fires:
      - '[discovery] Failed to request cluster info: [Get https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info: tls: oversized record received with length 20527]'

  - any:
      - 'only https:// URLs are supported, invalid scheme'
      - 'Invalid server url, failed to parse'
      - URLs are supported for K3S_URL
      - Initial server URL host is not defined
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot use its server URL
    certainty: proven
    summary: The server address is not an https:// URL
    fires:
      - 'starting kubernetes: preparing server: only https:// URLs are supported, invalid scheme: http://192.0.2.10:6443'
      - 'starting kubernetes: preparing server: Invalid server url, failed to parse: 192.0.2.10:6443: parse "192.0.2.10:6443": first path segment in URL cannot contain colon'
      - '[ERROR]  Only https:// URLs are supported for K3S_URL (have http://192.0.2.10:6443)'
      - Initial server URL host is not defined for load balancer

  # Also said by an agent that is run by hand, without its service's environment, and by
  # other programs.
  - any:
      - 'Error: --server is required'
      - 'FATA[0000] --server is required'
      - 'msg="--server is required'
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot use its server URL
    certainty: likely
    summary: The node was given no server address
    fires:
      - 'level=fatal msg="Error: --server is required"'
      - 'FATA[0000] --server is required'
      - 'level=fatal msg="--server is required"'

  - any: [failed to get CA certs, CA cert validation failed]
    match: '(?i): (?<answer>(?:401 )?Unauthorized|404 Not Found|400 Bad Request|server gave HTTP response)'
    lasting: true
    clearedBy: [k3s-node-joined]
    says: The node cannot download the CA of the cluster
    certainty: likely
    summary: >-
      What answers at the server address is not the join port (RKE2: 9345, K3s: 6443): /cacerts gave
      "<answer>"
    fires:
      - 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized'
      - 'CA cert validation failed: https://127.0.0.1:6444/cacerts: 404 Not Found'
    silent:
      - 'level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 503 Service Unavailable"'

  # K3s and RKE2 each serve these paths under their own name only.
  - any: ['-kubelet.crt: 404', '/config: 404 Not Found']
    match: '/v1-(?:k3s|rke2)/'
    counts: once
    clearedBy: [k3s-node-joined]
    says: What answers at the server address does not know the paths for joining
    certainty: possible
    fires:
      - 'Waiting to retrieve agent configuration; server is not ready: https://127.0.0.1:6444/v1-k3s/serving-kubelet.crt: 404 Not Found'
      - 'Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: https://127.0.0.1:6444/v1-k3s/config: 404 Not Found'

  - any: [received while downloading, received while testing Rancher connection]
    match: '\b(?<status>404) received while (?:downloading (?:the |Rancher)|testing)'
    counts: once
    rank: wrapper
    clearedBy: [rancher-installer-finished]
    says: The installer gets HTTP <status> from Rancher
    certainty: possible
    fires:
      - '[ERROR]  404 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again'

  - any: ['/ping is not accessible']
    match: 'returned error: 404'
    counts: once
    rank: wrapper
    clearedBy:
      - rancher-installer-connected
      - rancher-installer-finished
      - rancher-agent-connected
    says: The agent or its installer cannot reach Rancher
    certainty: possible
    fires:
      - 'ERROR: https://rancher.example.com/ping is not accessible (The requested URL returned error: 404)'

  - symptom: rancher-url-is-local
    certainty: possible
    fix:
      - >-
        Set Rancher's server-url to an address that the nodes reach, and register them again: inside
        a pod, localhost is that pod.

  - any:
      - bad handshake
    match: 'connect to proxy|Remotedialer proxy'
    with: [k3s-tunnel-dialled]
    counts: pasted
    certainty: possible
    summary: >-
      The address that the agent joins refuses its tunnel: it is an etcd-only server, or a balancer
      that ends TLS
    fix:
      - >-
        Point server at a node that runs the API server, or at a plain TCP balancer of such nodes.
        Releases before April 2022 cannot join agents through an etcd-only server.
    fires:
      - 'level=error msg="Remotedialer proxy error; reconnecting..." error="websocket: bad handshake" url="wss://192.0.2.10:9345/v1-rke2/connect"'

produces:
  api-server-not-listening: often
  rancher-import-manifest-empty: sometimes
  join-address-refuses: usually
  joining-node-gets-placeholder: usually
  k3s-ca-download-forbidden: usually
  kubeadm-address-knows-no-configmaps: usually
  rancher-url-is-local: usually
  server-port-closed: usually
  server-without-tls: usually
  supervisor-refuses-connection: usually
  api-name-reaches-other-server: often
  etcd-new-member-awaited: often
  harvester-console-not-ready: often
  identity-not-verified: often
  k3s-ca-download-failed: often
  k3s-token-refused: often
  kubeadm-control-plane-late: often
  kubeadm-discovery-failed: often
  kubeadm-discovery-unanswered: often
  local-balancer-fails: often
  name-mismatch: often
  plugin-without-api: often
  rancher-plain-http-refused: often
  rancher-tunnel-refused: often
  rancherd-fails: often
  server-drops-packets: often
  server-name-unknown: often
  server-name-unresolved: often
  server-silent: often
  k3s-agent-fails: often
  api-server-refuses-connection: sometimes
  etcd-drops-packets: sometimes
  etcd-join-stalls: sometimes
  etcd-refuses-connection: sometimes
  joining-node-distrusts-server: sometimes
  k0s-join-failed: sometimes
  k3s-bootstrap-data-withheld: sometimes
  k3s-server-join-stops: sometimes
  k3s-waiting-for-server: sometimes
  kubeadm-cluster-info-absent: sometimes
  kubeadm-discovery-given-up: sometimes
  kubeadm-join-hangs: sometimes
  kubelet-not-registered: sometimes
  network-unreachable: sometimes
  other-kubelet-answers: sometimes
  rancher-refuses-connection: sometimes
  server-fails-through-proxy: sometimes
  tunnel-to-kubelet: sometimes
  k3s-not-started: sometimes
  api-service-drops-packets: rarely
  connection-cut: rarely
  control-plane-untrusted: rarely
  joining-call-stalls: rarely
  k3s-ca-validation-failed: rarely
  kubeadm-node-gets-no-certificate: rarely
  local-server-untrusted: rarely
  node-drops-packets: rarely
  openshift-stalled-at-ignition: rarely
  packets-dropped: rarely
  rancher-agent-cannot-resolve: rarely
  rancher-ca-unreadable: rarely
  rancher-unreachable: rarely
