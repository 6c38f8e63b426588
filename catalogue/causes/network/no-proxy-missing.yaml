id: network/no-proxy-missing
title: Cluster-internal traffic is sent to a proxy
mechanism: >-
  With HTTP_PROXY or HTTPS_PROXY set, every call goes to the proxy unless its target is in NO_PROXY.
  The proxy cannot reach node, pod or Service addresses, and its refusal comes back as a bare
  "Forbidden" or "Service Unavailable", an EOF or a timeout. kubeadm copies the variables into the
  control plane's manifests, and network plugins inherit those of the container runtime.
stage: network
reach: cluster
system: node
frequency: occasional
references:
  - https://github.com/rancher/rke2-docs/blob/main/docs/advanced.md
  - https://github.com/kubernetes/minikube/blob/v1.38.1/site/content/en/docs/handbook/vpn_and_proxy.md
  - https://github.com/rancher/fleet/pull/674
unless:
  call: [dialled-directly]

confirm:
  - why: >-
      Look at the environment of the calling process, not only your shell: NO_PROXY must cover
      <host>
    run: sudo cat /proc/<pid>/environ | tr "\0" "\n" | grep -i _proxy
  - why: If this answers, the proxy was in the way
    run: curl -sS -o /dev/null --noproxy "*" --max-time 5 https://<host>:<port>/

fix:
  any:
    - >-
      Add the node, pod and Service ranges, localhost, 127.0.0.1, .svc, .cluster.local and the
      control-plane name to NO_PROXY, and restart the caller.
  kubeadm:
    - >-
      Correct it in the shell, in the systemd drop-in of the container runtime, and under env in
      /etc/kubernetes/manifests/*.yaml.
  k3s:
    - >-
      Set it in /etc/systemd/system/k3s.service.env or k3s-agent.service.env. K3s adds the pod and
      Service ranges, but not the nodes.
  rke2:
    - >-
      Set it in /etc/default/rke2-server or rke2-agent. RKE2 adds the pod and Service ranges, but
      not the nodes.
  rancher:
    - >-
      Add the downstream nodes' ranges to the chart's noProxy value, and set NO_PROXY in each
      cluster's agent environment variables.

deadEnds:
  - 'This "Forbidden" comes from the proxy: RBAC has no part in it.'
  - Exporting NO_PROXY in a shell does not change a running service or pod.

recognise:
  - any: [NO_PROXY environment does not include]
    counts: pasted
    rank: wrapper
    says: Calls to the cluster's address would go through a proxy
    certainty: possible
    fires:
      - '! You appear to be using a proxy, but your NO_PROXY environment does not include the minikube IP (192.168.49.2).'
    silent:
      - 'NO_PROXY=10.0.0.0/8,.svc'

  - any: [uses proxy, this may lead to malfunctional cluster setup]
    match: '(?i)connection to \W?(?:https://)?(?<address>[\w.:/-]+)\W? uses proxy'
    counts: steadily
    clearedBy: [node-came-up]
    says: kubeadm finds that calls to <address> would go through a proxy
    certainty: possible
    fires:
      - '[WARNING HTTPProxy]: Connection to "https://192.0.2.10" uses proxy "http://proxy.example.com:3128". If that is not intended, adjust your proxy settings'
      - '[WARNING HTTPProxyCIDR]: connection to "10.96.0.0/12" uses proxy "http://proxy.example.com:3128". This may lead to malfunctional cluster setup. Make sure that Pod and Services IP ranges specified correctly as exceptions in proxy configuration'

  - symptom: internal-call-proxied
    certainty: likely
    summary: <caller> sends its calls to <callee> through a proxy, which does not pass them on

  - any:
      - 'handler import-cluster'
    match: 'https://rancher\.cattle-system.{0,200}"?: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)'
    counts: retried
    summary: "Fleet's calls to rancher.cattle-system go through the HTTP proxy, because noProxy lacks that name"
    fix:
      - "Add rancher.cattle-system, .svc and .cluster.local to the noProxy value of Rancher's chart, and upgrade the release."
    fires:
      - 'error syncing ''fleet-default/c-abcde'': handler import-cluster: Get "https://rancher.cattle-system/k8s/clusters/c-abcde/version": Forbidden, requeuing'

produces:
  kubelet-cut-off: rarely
  providers-do-not-start: sometimes
  call-stalls-with-proxy-set: usually
  connection-cut: usually
  internal-call-proxied: usually
  minikube-waits: usually
  proxy-error-page: usually
  proxy-fails: usually
  rancher-installer-forbidden: usually
  rancher-peer-refuses: usually
  server-fails-through-proxy: usually
  server-untrusted-with-proxy-set: usually
  etcd-client-finds-no-member: often
  handshake-stalls: often
  k3s-ca-download-forbidden: often
  kubeadm-address-knows-no-configmaps: often
  kubeadm-discovery-unanswered: often
  kubeadm-not-an-api-server: often
  kubectl-handshake-stalls: often
  kubespray-waits: often
  server-without-tls: often
  tunnel-to-kubelet: often
  api-name-reaches-other-server: sometimes
  api-server-handshake-stalls: sometimes
  api-service-unavailable: sometimes
  backend-name-mismatch: sometimes
  backend-untrusted: sometimes
  cloud-controller-held-up: sometimes
  control-plane-untrusted: sometimes
  download-handshake-stalls: sometimes
  download-stalls: sometimes
  etcd-plane-unhealthy: sometimes
  joining-call-stalls: sometimes
  k3s-ca-download-failed: sometimes
  k3s-waiting-for-server: sometimes
  kubeadm-control-plane-late: sometimes
  kubeadm-discovery-failed: sometimes
  kubeadm-join-hangs: sometimes
  kubeadm-node-gets-no-certificate: sometimes
  kubelet-call-stalls: sometimes
  machine-out-of-reach: sometimes
  metrics-api-unavailable: sometimes
  name-unresolved: sometimes
  node-drops-packets: sometimes
  outside-call-stalls: sometimes
  outside-server-unreachable: sometimes
  plugin-without-api: sometimes
  pod-service-drops-packets: sometimes
  pod-service-stalls: sometimes
  pull-forbidden: sometimes
  registry-connection-cut: sometimes
  route-unreachable: sometimes
  server-drops-packets: sometimes
  supervisor-refuses-connection: sometimes
  unnamed-call-stalls: sometimes
  tanzu-cluster-not-created: sometimes
  api-client-crashes: rarely
  call-stalls: rarely
  cluster-dns-unready: rarely
  kubeadm-kubelet-not-healthy: rarely
  local-balancer-fails: rarely
  rancher-unreachable: rarely
  rke-control-plane-unhealthy: rarely
  server-untrusted: rarely
