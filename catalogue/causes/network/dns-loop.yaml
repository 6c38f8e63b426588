id: network/dns-loop
title: CoreDNS forwards queries to itself
mechanism: >-
  CoreDNS forwards to the servers in the resolv.conf that the kubelet hands it. If that names a
  loopback stub, such as systemd-resolved's 127.0.0.53, the address means CoreDNS itself inside the
  pod. It detects the loop and exits.
stage: network
frequency: common
reach: cluster
system: network
references:
  - https://github.com/coredns/coredns/blob/HEAD/plugin/loop/README.md
leadsTo: [network/dns-failure]

recognise:
  - any:
      - 'plugin/loop: loop ('
    says: CoreDNS exits on finding a forwarding loop
    certainty: proven
    summary: >-
      CoreDNS's queries loop back to itself, as they do when the resolv.conf that the kubelet hands
      it, or the Corefile's forward line, names a loopback resolver
    fires:
      - '[FATAL] plugin/loop: Loop (127.0.0.1:40000 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 1234567890.987654321."'
    silent:
      - '[INFO] plugin/reload: Running configuration SHA512 = 0a1b2c3d'

  # Before 1.2.6, CoreDNS took its own retries to a silent upstream server for a loop.
  - any:
      - 'plugin/loop: seen'
      - 'plugin/loop: forwarding loop detected'
    symptom: coredns-probe-repeated
    certainty: likely
    summary: CoreDNS's queries come back to itself, or its upstream server does not answer
    fires:
      - '[FATAL] plugin/loop: Seen "HINFO IN 1234567890.987654321." more than twice, loop detected'
      - '[FATAL] plugin/loop: Forwarding loop detected in "." zone. Exiting. See https://coredns.io/plugins/loop#troubleshooting. Probe query: "HINFO 1234567890.987654321.".'

produces:
  cluster-dns-crashes: usually
  coredns-probe-repeated: usually
  cluster-dns-silent: rarely
  cluster-name-unresolved: rarely

confirm:
  - why: >-
      On the node: the kubelet's file must name no 127.x address, nor the cluster's own DNS address
    run:
      - grep resolvConf /var/lib/kubelet/config.yaml
      - grep nameserver /etc/resolv.conf /run/systemd/resolve/resolv.conf
  - why: Nor must the Corefile
    run: kubectl -n kube-system get configmaps -o yaml | grep 'forward '

fix:
  any:
    - >-
      Point the kubelet's resolvConf at a file with the real DNS servers: with systemd-resolved,
      /run/systemd/resolve/resolv.conf. Restart the kubelet. Or name those servers in the forward
      line of the Corefile, which must itself name no 127.x address, nor the cluster's DNS.
    - why: Then restart CoreDNS
      run: kubectl -n kube-system rollout restart deployment -l k8s-app=kube-dns
  k3s:
    - The setting is resolv-conf in /etc/rancher/k3s/config.yaml.
  rke2:
    - The setting is resolv-conf in /etc/rancher/rke2/config.yaml.
  kubespray:
    - Set upstream_dns_servers.

deadEnds:
  - Removing CoreDNS's loop plugin hides a loop and leaves it running.
