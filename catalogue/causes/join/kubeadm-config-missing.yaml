id: join/kubeadm-config-missing
title: kubeadm cannot read the cluster's own configuration
mechanism: >-
  Joins and upgrades read the ConfigMaps kubeadm-config and kubelet-config. They are missing if
  kubeadm init stopped before it uploaded them, or if kubeadm did not make the cluster. A joining
  node also needs the roles that kubeadm made beside them.
stage: join
reach: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/cmd/kubeadm/app/util/config/cluster.go

recognise:
  - any:
      - configmaps "kubeadm-config" not found
      - configmaps "kubelet-config" not found
      - when reading kubeadm-config ConfigMap
    except: \bW\d{4} |\[reset\]
    counts: pasted
    lasting: true
    clearedBy: [kubeadm-join-finished]
    certainty: likely
    summary: The ConfigMap kubeadm-config or kubelet-config is missing or incomplete
    fires:
      - 'unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" not found'
      - 'failed to get component configs: configmaps "kubelet-config" not found'
      - 'unexpected error when reading kubeadm-config ConfigMap: ClusterConfiguration key value pair missing'
    silent:
      - "[preflight] FYI: You can look at this config file with 'kubectl -n kube-system get cm kubeadm-config -o yaml'"

  - any:
      - 'used for getting configuration information was not found'
      - 'In order to upgrade, a ConfigMap called'
    counts: pasted
    lasting: true
    certainty: likely
    summary: The ConfigMap kubeadm-config is missing
    fires:
      - '[upgrade/config] FATAL: the ConfigMap "kubeadm-config" in the kube-system namespace used for getting configuration information was not found'
      - '[upgrade/config] In order to upgrade, a ConfigMap called "kubeadm-config" in the kube-system namespace must exist.'

  - any: ['configmaps "kubeadm-config" is forbidden']
    match: 'is forbidden: User "system:bootstrap:'
    except: \bW\d{4} |\[reset\]
    lasting: true
    clearedBy: [kubeadm-join-finished]
    elsewhere: true
    certainty: likely
    summary: >-
      RBAC does not let the bootstrap token read the ConfigMap kubeadm-config: its Role or RoleBinding is
      missing, or the token is not in kubeadm's group
    confirm:
      - why: Both should exist, for the group system:bootstrappers:kubeadm:default-node-token
        run: kubectl -n kube-system get role,rolebinding kubeadm:nodes-kubeadm-config -o wide
      - why: The token must have that group
        run: sudo kubeadm token list
    fires:
      - 'unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" is forbidden: User "system:bootstrap:abcdef" cannot get resource "configmaps" in API group "" in the namespace "kube-system"'

produces:
  join-waits-at-reachable-server: often
  kubeadm-phase-failed: rarely
unless:
  distribution: [k3s, rke2, openshift, talos]

confirm:
  - why: Both should exist
    run: kubectl -n kube-system get configmap kubeadm-config kubelet-config

fix:
  - why: On the first control-plane node, with the configuration that the cluster was made from
    run: kubeadm init phase upload-config all --config <file>
  - >-
    If kubeadm init failed, mend that first. A cluster that another tool made must be joined with
    that tool.

deadEnds:
  - >-
    Uploading without --config: kubeadm's defaults then replace your settings at the next upgrade.
