id: upgrade/deletion-held-by-finalizer
title: A finalizer that nobody removes holds up a deletion
mechanism: >-
  An object is kept until its controller has cleaned up and removed its finalizer. If the
  controller was uninstalled first, or fails, the object and its namespace stay Terminating.
stage: upgrade
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/namespace/deletion/status_condition_utils.go
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/tasks/automated-machine-management/machine_deletions.md

recognise:
  - any:
      - in the namespace has finalizers remaining
    capture: 'remaining: (?<finalizer>[\w./-]{1,200}) in'
    counts: pasted
    certainty: likely
    summary:
      - The namespace is stuck Terminating on the finalizer <finalizer>
      - The namespace is stuck Terminating on finalizers
    fires:
      - 'Some content in the namespace has finalizers remaining: controller.cattle.io/namespace-auth in 1 resource instances'
    silent:
      - All content-preserving finalizers finished
  - any:
      - while custom resource definition is terminating
    counts: steadily
    certainty: likely
    summary: A CustomResourceDefinition is stuck Terminating, as its objects still have finalizers
    confirm:
      - why: Read the finalizers of the objects that remain
        run: kubectl get <kind> -A -o yaml
    fires:
      - create not allowed while custom resource definition is terminating

produces:
  machine-deletion-waits: often
  rancher-waits-deletion: sometimes

confirm:
  - why: The conditions name the kinds and finalizers that remain
    run: kubectl get namespace <namespace> -o yaml

fix:
  any:
    - Start or install again the controller that owns the finalizer, and let it finish.
    - why: >-
        Without it, whatever it would have cleaned up stays behind, such as VMs or disks. If it is
        gone for good, see to those, and remove its one entry from metadata.finalizers
      run: kubectl edit <kind> <name> -n <namespace>

deadEnds:
  - >-
    Removing the finalizer of the namespace itself: its objects stay in the datastore, and
    come back with the name.
  - 'kubectl delete --force: it does not pass over finalizers.'
