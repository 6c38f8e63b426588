id: network/pod-addresses-exhausted
title: The network plugin has no pod address left to give
mechanism: >-
  Each node hands out addresses from its own range or pool. It runs out with too many pods, or
  because reservations of pods that are gone were never released, as after a crash of the runtime.
stage: network
frequency: common
reach: node
system: network
references:
  - https://github.com/rancher/rke2-docs/blob/HEAD/docs/known_issues.md
  - https://github.com/containernetworking/plugins/blob/HEAD/plugins/ipam/host-local/backend/allocator/allocator.go
  - https://github.com/projectcalico/calico/blob/HEAD/libcalico-go/lib/ipam/ipam.go
  - https://github.com/aws/amazon-vpc-cni-k8s/blob/HEAD/pkg/ipamd/datastore/data_store.go
  - https://github.com/feiskyer/kubernetes-handbook/blob/HEAD/troubleshooting/network.md

recognise:
  - any:
      - no IP addresses available in range set
    capture: 'range set: (?<range>[\da-f.:]{3,45}-[\da-f.:]{3,45})'
    counts: retried
    certainty: proven
    summary:
      - >-
        The node's pod range <range> has no free IP address: it is full, or host-local reservations
        have leaked
      - >-
        The node's pod range has no free IP address: it is full, or host-local reservations have
        leaked
    fires:
      - 'failed to allocate for range 0: no IP addresses available in range set: 10.244.1.1-10.244.1.254'
    silent:
      - 'Auto-assigned 1 out of 1 IPv4s: [10.244.1.5/26]'

  - any:
      - No IPs available in pools
      - No more free affine blocks
      - due to per host block limit
      - Assigned 0 out of 1 requested
    counts: retried
    certainty: likely
    summary: Calico's IP pool has no free address or block for this node
    confirm:
      - why: See the use of each pool, and leaked addresses
        run:
          - calicoctl ipam show --show-blocks
          - calicoctl ipam check
    fix:
      - If the addresses are in use, add an IPPool within the cluster's pod range.
      - why: If they have leaked, release them. No pod can start while the datastore is locked
        run:
          - calicoctl datastore migrate lock
          - calicoctl ipam check -o report.json
          - calicoctl ipam release --from-report=report.json
          - calicoctl datastore migrate unlock
    fires:
      - 'failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses; No IPs available in pools: [10.244.0.0/24]'
      - No more free affine blocks and strict affinity enabled
      - cannot allocate new block due to per host block limit

  - any:
      - failed to assign an IP address to container
      - no available IP/Prefix addresses
    counts: steadily
    certainty: likely
    summary: >-
      The AWS VPC CNI has no free IP address for the pod: the subnet is full, or the instance is at
      its limit of interfaces and addresses
    confirm:
      - why: See the subnet's free addresses, and on the node why none is added
        run:
          - aws ec2 describe-subnets --subnet-ids <subnet> | grep AvailableIpAddressCount
          - sudo grep -i error /var/log/aws-routed-eni/ipamd.log | tail
    fix:
      - >-
        If the subnet is full, add a larger one or lower WARM_IP_TARGET. Prefix delegation needs
        free /28 blocks.
      - >-
        If the instance is at its limit, lower max-pods, use a larger type, or set
        ENABLE_PREFIX_DELEGATION=true.
    fires:
      - 'plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
      - 'AssignPodIPAddress: no available IP/Prefix addresses'

  - any:
      - postIpamFailure
    match: '(?i)range is full|No more IPs|no IPs (?:currently )?available|all (?:pod )?CIDR ranges are exhausted'
    counts: steadily
    certainty: likely
    summary: Cilium has no free pod address on the node
    confirm:
      - why: See what holds the addresses
        run: kubectl -n kube-system exec <cilium-pod> -- cilium-dbg status --all-addresses
    fix: >-
      Lower max-pods, or give new nodes larger ranges. Restarting the node's Cilium pod frees leaked
      addresses. In a cloud IPAM mode, check the subnet's free addresses.
    fires:
      - 'unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure  range is full'

  - any: ['Failed to allocate address: No available addresses']
    counts: retried
    certainty: likely
    summary: Azure CNI has no free pod address on <machine>, as all are in use or were not released
    fix:
      - >-
        Compare the pods on the node with its maximum. If they are near it, add nodes. If they are
        far fewer, addresses have leaked: drain the node, and replace it.
    fires:
      - 'NetworkPlugin cni failed to set up pod "web-0_shop" network: Failed to allocate address: Failed to delegate: Failed to allocate address: No available addresses'

produces:
  pod-not-created: rarely

confirm:
  - why: 'On the node: far more reservations than pods means a leak'
    run:
      - sudo find /var/lib/cni/networks -type f | wc -l
      - sudo crictl pods --state ready -q | wc -l

fix:
  any:
    - why: >-
        On the node, as root: move away the reservations whose sandbox is gone. It moves nothing
        if no sandbox can be listed
      run:
        - ids=$(crictl pods -q || ctr -n k8s.io containers list -q)
        - mkdir -p /var/lib/cni-leaked
        - >-
          test -n "$ids" && find /var/lib/cni/networks -type f -name '[0-9a-f]*[.:]*' -mmin +2 |
          while read -r file; do echo "$ids" | grep -qF "$(head -c 64 "$file" | head -1 | tr -d '\r')" ||
          mv "$file" /var/lib/cni-leaked/; done
    - >-
      Or drain the node, stop the kubelet and every remaining pod (k3s-killall.sh or rke2-killall.sh
      on K3s and RKE2), and move the whole folder away. On a server this stops its etcd member too.
    - If the addresses are really in use, lower max-pods or add nodes.

deadEnds:
  - Clearing the reservations while pods run gives two pods one address.
