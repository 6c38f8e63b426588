id: admission/pod-class-missing
title: The PriorityClass or RuntimeClass that a system pod names does not exist
mechanism: >-
  The API server looks the class up when a pod is created, and refuses the pod if it is missing.
  Pods that already run stay, so it shows only on a new node or in a rollout.
stage: add-ons
reach: cluster
system: cluster
frequency: rare
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/plugin/pkg/admission/priority/admission.go
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/plugin/pkg/admission/runtimeclass/admission.go

recognise:
  - any:
      - no PriorityClass with name
    match: 'no PriorityClass with name (?<class>[a-z0-9.-]{1,253}) was found'
    counts: steadily
    elsewhere: true
    rank: general
    summary: The PriorityClass <class> does not exist, so pods that name it are refused
    fires:
      - 'Error creating: pods "calico-node-" is forbidden: no PriorityClass with name network-critical was found'
    silent:
      - 'priorityclass.scheduling.k8s.io/network-critical created'

  - any:
      - 'pod rejected: RuntimeClass'
    match: 'RuntimeClass "(?<class>[a-z0-9.-]{1,253})" not found'
    counts: steadily
    elsewhere: true
    rank: general
    summary: The RuntimeClass <class> does not exist, so pods that name it are refused
    confirm:
      - why: See which classes there are
        run: kubectl get runtimeclasses
    fix:
      - Apply the RuntimeClass again, with the handler that the nodes' runtime has for it. Or correct runtimeClassName in the workload.
    fires:
      - 'Error creating: pods "device-plugin-" is forbidden: pod rejected: RuntimeClass "nvidia" not found'

produces:
  workload-short-of-pods: rarely

confirm:
  - why: See which classes there are
    run: kubectl get priorityclasses

fix:
  any:
    - Apply the PriorityClass again from its manifest. Or correct priorityClassName in the workload, for a node's agent to system-node-critical.
    - why: Then have the controller try again now. By itself it waits for up to 17 minutes
      run: kubectl -n <namespace> annotate <workload> --overwrite retried-at="$(date +%s)"

deadEnds:
  - 'Deleting the pods that still run: they cannot be made again either.'
