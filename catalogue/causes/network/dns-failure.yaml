id: network/dns-failure
title: A required name does not resolve, or resolves wrongly, from the node or pod
mechanism: >-
  Nodes ask the servers in their resolv.conf; pods ask CoreDNS, which forwards to the servers in the
  file that the kubelet hands it. Pods never see the node's /etc/hosts. A loopback resolver in that
  file makes CoreDNS loop, and a search domain with a wildcard record captures outside names.
stage: network
reach: cluster
system: network
frequency: common
references:
  - https://github.com/kubernetes/website/blob/0008cd26e2dc3d7c153c5596a7435b02fc252c89/content/en/docs/tasks/administer-cluster/dns-debugging-resolution.md
  - https://github.com/coredns/coredns/blob/v1.14.7/plugin/loop/README.md
unless:
  call: [needs-no-lookup]

confirm:
  - why: 'On the node: the name must give the right address'
    run:
      - getent hosts <name>
      - cat /etc/resolv.conf
  - why: 'From a pod: if only this fails, the fault is in CoreDNS or on the way to it'
    run:
      - kubectl run dns-test --rm -it --restart=Never --image=busybox:1.36 -- nslookup <name>
      - kubectl -n kube-system logs -l k8s-app=kube-dns --tail=20

fix:
  any:
    - >-
      Create the record, or give the machine (through DHCP or its network settings) a DNS server
      that knows it. After changing a node's DNS servers, restart CoreDNS: its pods keep the old ones.
  kubeadm:
    - >-
      With systemd-resolved, set resolvConf: /run/systemd/resolve/resolv.conf in the kubelet
      configuration; without it, /etc/resolv.conf. Restart the kubelet and CoreDNS.
  k3s:
    - >-
      Point resolv-conf in /etc/rancher/k3s/config.yaml at a file with reachable servers, and
      restart k3s and CoreDNS.
  rke2:
    - >-
      Point resolv-conf in /etc/rancher/rke2/config.yaml at a file with reachable servers, and
      restart RKE2 and CoreDNS.
  openshift:
    - >-
      api, api-int and *.apps must resolve from every machine, the bootstrap one included. With
      static addresses, pass nameserver= too.

deadEnds:
  - An entry in the node's /etc/hosts does not reach pods.
  - Removing CoreDNS's loop plugin hides a loop and leaves it running.

recognise:
  - any: [create the necessary DNS entries to resolve]
    match: 'resolve domain name (?<name>[\w.*-]{1,253}) on the host'
    certainty: likely
    summary: The host cannot resolve <name>, which needs a DNS record
    fires:
      - "Couldn't resolve domain name api-int.demo.example.com on the host. To continue installation, create the necessary DNS entries to resolve this domain name to your cluster's API IP address"
    silent:
      - Domain name resolution for the api.demo.example.com domain was successful or not required

  - any: [no such host]
    match: 'lookup (?<name>(?:oauth-openshift|[a-z]{1,20}-openshift-[a-z-]{1,30})\.apps\.(?<domain>[\w.-]{1,200}))(?: on \S{1,60})?: no such host'
    counts: steadily
    clearedBy: [openshift-installed]
    certainty: likely
    summary: The wildcard DNS record *.apps.<domain> is missing, so OpenShift's routes do not resolve
    fix:
      - >-
        Create the wildcard record *.apps.<domain>, in the DNS server that the nodes use. Point it at
        the ingress load balancer or virtual address. The operators then recover by themselves.
      - why: On a public cloud the ingress operator makes the record. See why it has not
        run: oc -n openshift-ingress-operator get dnsrecords -o yaml
    fires:
      - 'Get "https://oauth-openshift.apps.demo.example.com/healthz": dial tcp: lookup oauth-openshift.apps.demo.example.com on 172.30.0.10:53: no such host'

  # The installer polls the name while a new record spreads.
  - any: [no such host]
    match:
      - 'lookup (?<name>api(?:-int)?\.[\w.-]{1,200})(?: on \S{1,60})?: no such host'
      - 'lookup api-int\.|(?:config\.openshift\.io|Bootstrap failed|waiting for Kubernetes API)'
    except: Still waiting for
    counts: steadily
    clearedBy: [openshift-bootstrapped, openshift-installed]
    certainty: likely
    summary: The DNS record <name>, which OpenShift needs for its API, is missing
    fix:
      - >-
        Create the record <name>, and point it at the API's load balancer or virtual address. If it
        exists, give this machine a DNS server that knows it.
      - >-
        api, api-int and *.apps must resolve from every machine, the bootstrap one included. With
        static addresses, pass nameserver= too.
    fires:
      - 'Get "https://api-int.demo.example.com:22623/config/master": dial tcp: lookup api-int.demo.example.com on 192.0.2.53:53: no such host'
      - 'Get "https://api.demo.example.com:6443/apis/config.openshift.io/v1/clusteroperators": dial tcp: lookup api.demo.example.com on 192.0.2.53:53: no such host'

  - any:
      - of the joining node does not resolve to the IP
      - ', but it did not. Refusing join'
    counts: pasted
    rank: wrapper
    says: The cluster cannot resolve the joining node's name to its address
    certainty: possible
    fix: Add the joining node's name and address to DNS, or to /etc/hosts on each MicroK8s server.
    fires:
      - 'Connection failed. The hostname (worker-1) of the joining node does not resolve to the IP "192.0.2.11". Refusing join (400).'
      - 'Connection failed. Hostname worker-1 should resolve to 192.0.2.11, but it did not. Refusing join. (400).'

  - any: [DNS not setup yet, is the placeholder address that kops]
    counts: pasted
    rank: wrapper
    says: The cluster's DNS record still holds its placeholder address
    certainty: possible
    fires:
      - 'kops-controller DNS not setup yet (placeholder IP found: [203.0.113.123])'
      - "The dns-controller Kubernetes deployment has not updated the Kubernetes cluster's API DNS entry to the correct IP address.  The API DNS IP address is the placeholder address that kops creates: 203.0.113.123."

  - any:
      - Unable to resolve API_INT_URL
      - Unable to resolve API_URL
      - unable to resolve API and/or API-Int
    counts: pasted
    rank: wrapper
    says: The bootstrap machine cannot resolve the API's names
    certainty: possible
    fires:
      - Unable to resolve API_INT_URL api-int.demo.example.com
      - Unable to resolve API_URL api.demo.example.com
      - WARNING The bootstrap machine is unable to resolve API and/or API-Int Server URLs

  - any: [': NXDOMAIN', '3(NXDOMAIN)']
    match: '(?:find|Host) (?:api(?:-int)?\.|rancher|\S{1,200}\.apps\.)'
    counts: pasted
    rank: wrapper
    says: A name that the cluster needs has no DNS record
    certainty: possible
    fires:
      - "** server can't find api-int.demo.example.com: NXDOMAIN"
      - 'Host api.demo.example.com not found: 3(NXDOMAIN)'
    silent:
      - "** server can't find www.example.com: NXDOMAIN"

  - any: [Curl failed with error code]
    match: 'error code 6\b'
    rank: wrapper
    lasting: true
    says: The provision Job cannot download its node driver
    certainty: possible
    fires:
      - Curl failed with error code 6

  - symptom: no-resolver-configured
    certainty: likely
    summary:
      - >-
        <caller> cannot resolve <name> through <resolver>: resolv.conf names no working DNS server
      - >-
        <caller> cannot resolve the name of its server: resolv.conf names no working DNS server

  - symptom: node-name-unresolved
    certainty: likely
    summary:
      - <caller> cannot resolve <name> through <resolver>
      - <caller> cannot resolve <name>
      - <caller> cannot resolve the name of its server

  - symptom: server-name-unresolved
    certainty: likely
    summary:
      - <caller> cannot resolve <name> through <resolver>
      - <caller> cannot resolve <name>
      - <caller> cannot resolve the name of its server

produces:
  kubelet-cut-off: sometimes
  pod-has-no-path-to-internet: often
  eks-nodes-do-not-join: rarely
  machine-bootstrap-unfinished: sometimes
  rancher-import-manifest-empty: often
  cluster-dns-silent: usually
  cluster-name-unresolved: usually
  coredns-upstream-silent: usually
  kubectl-cannot-resolve: usually
  lookup-tool-gets-no-answer: usually
  name-unresolved: usually
  no-resolver-configured: usually
  node-absent: usually
  node-name-unresolved: usually
  openshift-api-refuses: usually
  openshift-stalled-at-bootstrap: usually
  openshift-stalled-at-etcd: usually
  openshift-stalled-at-ignition: usually
  public-name-gets-placeholder: usually
  public-name-mismatch: usually
  public-name-unresolved: usually
  rancher-agent-cannot-resolve: usually
  rancher-agent-crashes: usually
  rancher-cluster-agent-not-ready: usually
  rancher-cluster-not-active: usually
  rancher-cluster-row-unready: usually
  rancher-refuses-connection: usually
  rancher-tunnel-down: usually
  rancher-unreachable: usually
  rancher-waits-api: usually
  rancher-waits-cluster-agent: usually
  rancher-waits-join-url: usually
  route-reaches-api-server: usually
  route-unreachable: rarely
  server-name-unresolved: usually
  unknown-name-unresolved: usually
  application-name-mismatch: often
  client-name-mismatch: often
  coredns-upstream-in-pod-range: often
  download-failed: often
  internet-unreachable: often
  kubeadm-version-not-fetched: often
  kubelet-request-not-found: often
  name-gets-placeholder: often
  network-agent-not-started: often
  no-metrics-scraped: often
  no-path-to-internet: often
  openshift-machine-row-without-node: often
  openshift-operator-row-unavailable: often
  openshift-stalled-at-operators: often
  openshift-stalled-at-release-pull: often
  openshift-version-not-applied: often
  other-kubelet-answers: often
  public-site-ends-handshake: often
  rancher-driver-download-failed: often
  rancher-installer-gets-no-answer: often
  rancher-url-is-local: often
  rancher-waits-check-in: often
  resolver-out-of-reach: often
  talos-waits-for-time: often
  cluster-dns-crashes: often
  api-name-reaches-other-server: sometimes
  backend-name-mismatch: sometimes
  cloud-controller-fails: sometimes
  cloud-controller-held-up: sometimes
  cloud-init-failed: sometimes
  cluster-api-node-never-started: sometimes
  download-stalls: sometimes
  essential-image-not-pulled: sometimes
  harvester-guest-silent: sometimes
  harvester-no-vm-address: sometimes
  harvester-provider-leaves-taint: sometimes
  join-address-refuses: sometimes
  k3s-ca-download-failed: sometimes
  machine-set-up-fails: sometimes
  node-drops-packets: sometimes
  openshift-stalled-at-workers: sometimes
  outside-server-unreachable: sometimes
  pod-image-not-pulled: sometimes
  public-site-without-tls: sometimes
  rancher-name-mismatch: sometimes
  rancher-node-ref-awaited: sometimes
  rancher-system-agent-fails: sometimes
  rancher-waits-node: sometimes
  rancher-waits-plan-pending: sometimes
  rke-network-job-fails: sometimes
  server-drops-packets: sometimes
  system-image-not-pulled: sometimes
  user-script-failed: sometimes
  openshift-temporary-control-plane-waits: sometimes
  cloud-controller-leaves-taint: rarely
  download-handshake-stalls: rarely
  infrastructure-not-ready: rarely
  local-balancer-fails: rarely
  machine-still-provisioning: rarely
  metrics-server-unready: rarely
  openshift-machine-still-provisioning: rarely
  outside-call-stalls: rarely
  packets-dropped: rarely
  rancher-machine-create-failed: rarely
  registry-name-mismatch: rarely
  supervisor-refuses-connection: rarely
  vsphere-machine-gets-no-vm: rarely
  vsphere-session-failed: rarely
  rancher-agent-cannot-connect: rarely
  openshift-infrastructure-late: rarely
