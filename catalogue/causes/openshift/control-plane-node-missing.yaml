id: openshift/control-plane-node-missing
title: etcd waits for a third control-plane node
mechanism: >-
  The etcd operator makes no change, and does not let the bootstrap machine go, until three
  control-plane nodes have healthy members. One node that is down or never joined holds up the
  install or update.
stage: datastore
reach: cluster
references:
  - >-
    https://github.com/openshift/cluster-etcd-operator/blob/main/pkg/operator/ceohelpers/bootstrap.go
  - https://github.com/openshift/installer/issues/4187

recognise:
  - any:
      - nodes are required, but only
      - which is not fault tolerant
      - healthy member(s) out of the
    clearedBy:
      - openshift-bootstrapped
      - openshift-installed
    counts: pasted
    certainty: possible
    summary: >-
      A control-plane node or its etcd member is missing or unhealthy, so the etcd operator will
      not go on
    fires:
      - CheckSafeToScaleCluster 3 nodes are required, but only 2 are available
      - etcd cluster has quorum of 2 and 2 healthy members which is not fault tolerant
      - >-
        CheckSafeToScaleCluster found 2 healthy member(s) out of the 3 required by the
        HAScalingStrategy
    silent:
      - 'EtcdMembersAvailable: 3 members are available'

  - any: [' kube-apiservers, got ', The master nodes not ready, Missing operand on node]
    counts: pasted
    rank: wrapper
    clearedBy: [openshift-installed]
    certainty: possible
    summary: A control-plane node is down, has not joined, or does not run its static pods
    fires:
      - 'WellKnownReadyControllerDegraded: need at least 3 kube-apiservers, got 2'
      - 'NodeControllerDegraded: The master nodes not ready: node "master-0" not ready since 2026-03-04 10:39:12 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      - 'GuardControllerDegraded: Missing operand on node master-0'

  - any: ['Error: unhealthy cluster', ':2379 is unhealthy']
    match: 'bootkube\.sh'
    counts: pasted
    clearedBy: [openshift-etcd-answered, openshift-bootstrapped, openshift-installed]
    except: 'lookup |x509'
    symptom: openshift-stalled-at-etcd
    certainty: possible
    summary: The bootstrap machine waits for etcd, which does not yet run on every control-plane node
    fires:
      - 'bootkube.sh[1700]: Error: unhealthy cluster'
      - 'bootkube.sh[1700]: https://etcd-0.demo.example.com:2379 is unhealthy: failed to connect: dial tcp 192.0.2.4:2379: connect: connection refused'

produces:
  openshift-stalled-at-bootstrap: rarely
  openshift-temporary-control-plane-waits: often
  openshift-stalled-at-etcd: usually
  openshift-update-stalled: sometimes
  openshift-pool-not-progressing: sometimes

confirm:
  - why: Find the one that is missing
    run:
      - oc get nodes -l node-role.kubernetes.io/master
      - oc -n openshift-etcd get pods -l app=etcd -o wide
fix:
  any:
    - >-
      Bring that machine up. Read its console and its kubelet log, and approve its certificate
      requests.
    - >-
      If it is lost, take an etcd backup and follow the documented steps for replacing an
      unhealthy member. Do not restart the other two meanwhile.
deadEnds:
  - 'Removing the bootstrap machine early: etcd may lose its quorum.'
