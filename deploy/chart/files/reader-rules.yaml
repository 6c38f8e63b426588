# Made by `npm run generate`.
rules:
  - apiGroups:
      - ''
    resources:
      - events
      - namespaces
      - nodes
      - pods
      - services
    verbs:
      - get
      - list
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
      - validatingadmissionpolicies
      - validatingadmissionpolicybindings
      - validatingwebhookconfigurations
    verbs:
      - get
      - list
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - get
      - list
  - apiGroups:
      - apps
    resources:
      - daemonsets
      - deployments
      - statefulsets
    verbs:
      - get
      - list
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - get
      - list
  - apiGroups:
      - cert-manager.io
    resources:
      - certificates
    verbs:
      - get
      - list
  - apiGroups:
      - certificates.k8s.io
    resources:
      - certificatesigningrequests
    verbs:
      - get
      - list
  - apiGroups:
      - cluster.x-k8s.io
    resources:
      - clusterclasses
      - clusters
      - machinedeployments
      - machinepools
      - machines
    verbs:
      - get
      - list
  - apiGroups:
      - config.openshift.io
    resources:
      - clusteroperators
      - clusterversions
      - infrastructures
    verbs:
      - get
      - list
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - list
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - get
      - list
  - apiGroups:
      - elemental.cattle.io
    resources:
      - machineinventories
    verbs:
      - get
      - list
  - apiGroups:
      - fleet.cattle.io
    resources:
      - clusters
    verbs:
      - get
      - list
  - apiGroups:
      - harvesterhci.io
    resources:
      - blockdevices
      - settings
      - upgrades
    verbs:
      - get
      - list
  - apiGroups:
      - k8s.cni.cncf.io
    resources:
      - network-attachment-definitions
    verbs:
      - get
      - list
  - apiGroups:
      - karpenter.sh
    resources:
      - nodeclaims
      - nodepools
    verbs:
      - get
      - list
  - apiGroups:
      - kubeovn.io
    resources:
      - iptables-snat-rules
      - subnets
      - vpc-nat-gateways
      - vpcs
    verbs:
      - get
      - list
  - apiGroups:
      - kubevirt.io
    resources:
      - virtualmachineinstances
      - virtualmachines
    verbs:
      - get
      - list
  - apiGroups:
      - machine.openshift.io
    resources:
      - machines
    verbs:
      - get
      - list
  - apiGroups:
      - machineconfiguration.openshift.io
    resources:
      - machineconfigpools
    verbs:
      - get
      - list
  - apiGroups:
      - management.cattle.io
    resources:
      - clusters
      - nodes
      - settings
    verbs:
      - get
      - list
  - apiGroups:
      - metal3.io
    resources:
      - baremetalhosts
    verbs:
      - get
      - list
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingresses
    verbs:
      - get
      - list
  - apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - get
      - list
  - apiGroups:
      - provisioning.cattle.io
    resources:
      - clusters
    verbs:
      - get
      - list
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterrolebindings
      - clusterroles
      - rolebindings
      - roles
    verbs:
      - get
      - list
  - apiGroups:
      - rke-machine-config.cattle.io
    resources:
      - harvesterconfigs
    verbs:
      - get
      - list
  - apiGroups:
      - rke-machine.cattle.io
    resources:
      - amazonec2machines
      - azuremachines
      - digitaloceanmachines
      - harvestermachines
      - linodemachines
      - vmwarevspheremachines
    verbs:
      - get
      - list
  - apiGroups:
      - rke.cattle.io
    resources:
      - rkecontrolplanes
    verbs:
      - get
      - list
  - apiGroups:
      - runtime.cluster.x-k8s.io
    resources:
      - extensionconfigs
    verbs:
      - get
      - list
  - apiGroups:
      - storage.k8s.io
    resources:
      - volumeattachments
    verbs:
      - get
      - list
  - apiGroups:
      - upgrade.cattle.io
    resources:
      - plans
    verbs:
      - get
      - list
  - apiGroups:
      - ''
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ''
    resources:
      - events
    verbs:
      - watch
  - nonResourceURLs:
      - /livez
      - /readyz
    verbs:
      - get
  - apiGroups:
      - ''
    resources:
      - events
      - nodes
      - pods
      - services
    verbs:
      - list
      - watch
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
      - validatingwebhookconfigurations
    verbs:
      - list
      - watch
  - apiGroups:
      - apiregistration.k8s.io
    resources:
      - apiservices
    verbs:
      - list
      - watch
  - apiGroups:
      - certificates.k8s.io
    resources:
      - certificatesigningrequests
    verbs:
      - list
      - watch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
      - watch
