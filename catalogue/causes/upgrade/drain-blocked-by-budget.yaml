id: upgrade/drain-blocked-by-budget
title: A PodDisruptionBudget allows no eviction, so the drain never ends
mechanism: >-
  A drain evicts pods, and the API server refuses an eviction that would leave fewer healthy
  pods than a budget asks for. With one replica, with maxUnavailable 0, or with replicas that
  are not ready, it refuses for ever.
stage: upgrade
reach: cluster
system: cluster
frequency: common
references:
  - https://github.com/kubernetes/kubectl/blob/master/pkg/drain/drain.go
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/machine_deletions.md
  - https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/5455
  - https://blog.joeyc.dev/posts/misleading-pdb-error

recognise:
  - any:
      - would violate the pod's disruption budget
    except: instance-manager-|virt-launcher-|descheduler|pods_eviction_restriction
    capture: &evicted-pod
      - (?:evicting pods?[/ ]"?|\* Pods? [a-z0-9-]{1,63}/)(?<pod>[a-z0-9][a-z0-9.-]{0,252})
      - ' (?:-n|in namespace) "(?<namespace>[a-z0-9-]{1,63})"'
      - The disruption budget (?<budget>[a-z0-9.-]{1,253}) needs (?<wanted>\d{1,6}) healthy pods and has (?<healthy>\d{1,6})
    counts: steadily
    certainty: likely
    summary:
      - >-
        The PodDisruptionBudget (PDB) <budget> needs <wanted> healthy pods and has <healthy>, so pod
        <pod> is not evicted and the drain cannot finish
      - A PodDisruptionBudget (PDB) blocks the eviction of pod <pod>, so the drain cannot finish
      - A PodDisruptionBudget (PDB) blocks an eviction, so the drain cannot finish
    fires:
      - 'error when evicting pods/"web-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'
      - Cannot evict pod as it would violate the pod's disruption budget.
      - "* Pod shop/web-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget web needs 1 healthy pods and has 1 currently"
    silent:
      - evicting pod shop/web-0
  - any:
      - PodEvictionFailure
      - Reached max retries while trying to evict pods
      - restrictive Pod Disruption Budget
      - UnsatisfiablePDB
    lasting: true
    rank: general
    certainty: likely
    summary: >-
      The node pool cannot be drained, most often because a PodDisruptionBudget (PDB) allows
      no eviction
    fires:
      - 'PodEvictionFailure: Reached max retries while trying to evict pods from nodes in node group workers'
      - (UpgradeFailed) Drain node aks-pool-12345678-vmss000000 failed when evicting pod web-0 failed with Too Many Requests error. This is often caused by a restrictive Pod Disruption Budget (PDB) policy.
      - 'Code: UnsatisfiablePDB'
  - any:
      - has more than one PodDisruptionBudget
    capture: *evicted-pod
    certainty: proven
    summary: >-
      Two PodDisruptionBudgets select the same pod, so it cannot be evicted and the drain
      fails
    fix:
      - why: Compare the selectors, and delete or narrow all budgets but one
        run: kubectl get pdb -n <namespace> -o yaml
    fires:
      - 'error when evicting pods/"web-0" -n "shop": This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.'

  - any:
      - 'Cannot evict pod as'
    match: 'Cannot evict pod as[a-z '']{0,45}[>.…]{0,3}\s*$'
    except: 'disruption budget|instance-manager-|virt-launcher-|descheduler'
    rank: general
    counts: pasted
    certainty: likely
    summary: 'A PodDisruptionBudget (PDB) blocks an eviction, so the drain cannot finish'
    fires:
      - 'error when evicting pods/"db-0" -n "default" (will retry after 5s): Cannot evict pod as it would violate the p'

produces:
  drain-does-not-finish: usually
  rancher-waits-drain: usually
  rancher-waits-deletion: sometimes
  openshift-pool-degraded: sometimes
  openshift-update-stalled: sometimes
  openshift-pool-not-progressing: sometimes
  machine-rollout-waits: sometimes
  machine-deletion-waits: sometimes
  openshift-version-not-applied: sometimes
leadsTo: [upgrade/job-deadline-passed]

confirm:
  - why: Look for ALLOWED DISRUPTIONS 0
    run: kubectl get pdb -A
  - why: See whether the other replicas are ready, or wait for a node
    run: kubectl get pods -n <namespace> -o wide

fix:
  any:
    - >-
      If replicas are Pending or failing, repair them first. They may need another node to
      run on.
    - >-
      If all are ready, add a replica, or relax the budget for the time of the drain. Where
      an operator owns the budget, change it in the resource of that operator.
    - why: >-
        If the application may stop for a moment, delete the pod. This passes over the budget,
        so check first that it does not hold the last copy of any data
      run: kubectl delete pod <pod> -n <namespace>
  eks:
    - Then start the update of the node group again.
  aks:
    - >-
      Then run the same upgrade again. If the blocked pods are not ready, check that the new
      nodes have joined.

deadEnds:
  - 'A longer timeout: a budget that allows no disruption never gives way.'
  - 'kubectl drain --force: it concerns pods without a controller, not budgets.'
