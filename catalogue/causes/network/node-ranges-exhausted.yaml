id: network/node-ranges-exhausted
title: The cluster's pod range has no block left for another node
mechanism: >-
  Each node gets one block of the cluster range, a /24 by default. A range of /24 therefore serves
  one node, and a /16 serves 256. Further nodes register, and get no pod network.
stage: network
frequency: occasional
reach: cluster
system: cluster
references:
  - https://github.com/ovn-org/ovn-kubernetes/blob/HEAD/go-controller/pkg/clustermanager/node/subnet_allocator.go
  - https://github.com/openshift/assisted-service/blob/HEAD/internal/network/cidr_validations.go
  - https://github.com/kubernetes-sigs/kubespray/blob/HEAD/roles/validate_inventory/tasks/main.yml
leadsTo: [network/pod-range-not-assigned, network/cni-not-ready]

recognise:
  - any:
      - no remaining CIDRs left to allocate
      - CIDRNotAvailable
    counts: retried
    certainty: likely
    summary: 'The cluster CIDR is too small: no pod CIDR is left for the node'
    fires:
      - CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range
      - 'Node worker-2 status is now: CIDRNotAvailable'
    silent:
      - '"Set node PodCIDR" node="worker-2" podCIDRs=["10.244.2.0/24"]'

  - any:
      - no subnets available
      - does not contain enough addresses for
    match: allocating network|Cluster network CIDR
    counts: retried
    certainty: likely
    summary: The cluster network is too small to give each node a subnet
    fires:
      - 'error allocating networks for node worker-2: no subnets available'
      - Cluster network CIDR prefix 23 does not contain enough addresses for 3 hosts each one with 23 prefix (512 addresses)

  - any:
      - IPs are available for the desired node count
    lasting: true
    certainty: proven
    summary: >-
      kube_pods_subnet has too few blocks of kube_network_node_prefix for the nodes in the inventory
    fix:
      - Before the first install, widen kube_pods_subnet or raise kube_network_node_prefix.
    fires:
      - '"msg": "Not enough ipv4 IPs are available for the desired node count."'

produces:
  cni-misconfigured: sometimes
  network-agent-crashes: rarely

confirm:
  - why: See each node's pod range
    run: kubectl get nodes -o custom-columns='NAME:.metadata.name,PODS:.spec.podCIDRs'
  - why: 'On a server: see the range and the size of the blocks, where they are not the defaults'
    run: sudo grep -rsE 'cluster-cidr|node-cidr-mask' /etc/kubernetes/manifests /etc/rancher

fix:
  any:
    - >-
      Leave the servers alone: on K3s and RKE2, deleting a server's Node also removes its etcd member.
      Delete the Node objects of workers that are gone, which frees their blocks.
    - >-
      Or widen the cluster range so that it still holds the old one, alike in the controller
      manager, kube-proxy and the network plugin. Take an etcd snapshot first.
  kubeadm:
    - >-
      The range is --cluster-cidr in /etc/kubernetes/manifests/kube-controller-manager.yaml on each
      control plane node. Also set networking.podSubnet in the ConfigMap kubeadm-config, so that
      upgrades keep it.

deadEnds:
  - >-
    A node's podCIDR cannot be changed once set, so a smaller mask only fits nodes that register
    anew.
