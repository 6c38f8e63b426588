id: admission/system-role-removed
title: A role or binding that the platform needs was deleted or edited
mechanism: >-
  Joining nodes and the control plane get their rights from built-in roles and bindings. The API
  server restores its own at each start, but not those that kubeadm, a cloud or an add-on made.
stage: join
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/endpoints/handlers/responsewriters/errors.go
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/registry/rbac/rest/storage_rbac.go

recognise:
  - any:
      - cannot create resource "certificatesigningrequests"
    match: User "(?:system:bootstrap:|kubelet-bootstrap)
    clearedBy:
      - node-came-up
    counts: retried
    elsewhere: true
    certainty: likely
    summary: 'RBAC does not let the bootstrap token request a node certificate: the ClusterRoleBinding to system:node-bootstrapper is missing, or the token is not in its group'
    confirm:
      - why: One binding must give system:node-bootstrapper to a group of the token
        run: kubectl get clusterrolebindings -o wide | grep node-bootstrapper
    fix:
      - why: 'With kubeadm, on a control plane node: make the bootstrap bindings again. This also makes a new token'
        run: kubeadm init phase bootstrap-token
      - why: Or make only this binding. Without kubeadm, use the group that your tokens have
        run: kubectl create clusterrolebinding kubeadm:kubelet-bootstrap --clusterrole=system:node-bootstrapper --group=system:bootstrappers:kubeadm:default-node-token
    fires:
      - 'cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "system:bootstrap:abcdef" cannot create resource "certificatesigningrequests" in API group "certificates.k8s.io" at the cluster scope'

  # An API server that has just started says this of several roles at once, until it has loaded them.
  - any:
      - 'RBAC: clusterrole.rbac.authorization.k8s.io'
      - 'RBAC: role.rbac.authorization.k8s.io'
    match: 'RBAC: (?:cluster)?role\.rbac\.authorization\.k8s\.io "(?<role>[^"\s]{1,200})" not found'
    except: User "system:(?:anonymous|kube-|node:)|"system:(?:discovery|basic-user|public-info-viewer)" not found
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary: A binding refers to the RBAC role <role>, which does not exist, so its account is forbidden
    fires:
      - 'nodes is forbidden: User "system:serviceaccount:kube-system:calico-node" cannot get resource "nodes" in API group "" at the cluster scope: RBAC: clusterrole.rbac.authorization.k8s.io "calico-node" not found'
      - 'leases.coordination.k8s.io is forbidden: User "system:serviceaccount:kube-system:kube-vip" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system": RBAC: role.rbac.authorization.k8s.io "kube-vip" not found'
    silent:
      - 'pods is forbidden: User "system:kube-scheduler" cannot list resource "pods" in API group "" at the cluster scope: RBAC: [clusterrole.rbac.authorization.k8s.io "system:kube-scheduler" not found, clusterrole.rbac.authorization.k8s.io "system:basic-user" not found]'

  - any:
      - User "kubernetes-admin" cannot
    except: plndr|leases
    counts: steadily
    elsewhere: true
    certainty: likely
    summary: 'RBAC forbids kubernetes-admin: since kubeadm v1.29, admin.conf needs the ClusterRoleBinding kubeadm:cluster-admins, which is missing'
    confirm:
      - why: 'On the first control plane node: NotFound confirms it'
        run: kubectl --kubeconfig /etc/kubernetes/super-admin.conf get clusterrolebinding kubeadm:cluster-admins
    fix:
      - 'If kubeadm init did not finish, solve that first: it makes the binding near its end.'
      - why: Otherwise, on the first control plane node, make the binding with super-admin.conf
        run: kubectl --kubeconfig /etc/kubernetes/super-admin.conf create clusterrolebinding kubeadm:cluster-admins --clusterrole=cluster-admin --group=kubeadm:cluster-admins
    fires:
      - 'Error from server (Forbidden): nodes is forbidden: User "kubernetes-admin" cannot list resource "nodes" in API group "" at the cluster scope'

produces:
  kubelet-anonymous: rarely
  kubelet-not-registered: rarely
  kubeadm-tls-bootstrap-late: rarely
  kubeadm-node-gets-no-certificate: rarely

confirm:
  - why: NotFound for both confirms it
    run:
      - kubectl get clusterrole <role>
      - kubectl get role -A --field-selector metadata.name=<role>

fix:
  any:
    - 'Apply again the manifests or chart that made the role. For a role named system:, restart one API server: it restores its defaults, unless their annotation rbac.authorization.kubernetes.io/autoupdate is false.'
    - Find what removed it, such as a GitOps tool that prunes, and exclude the system roles there.

deadEnds:
  - A new token or certificate gets the same rights as the old one.
  - Binding cluster-admin to nodes or bootstrap tokens gives every joining machine the whole cluster.
