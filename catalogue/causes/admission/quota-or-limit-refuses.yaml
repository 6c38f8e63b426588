id: admission/quota-or-limit-refuses
title: A ResourceQuota or LimitRange refuses a pod or another object
mechanism: >-
  A namespace's quota caps what its objects may request, and makes requests and limits mandatory.
  A rolling update needs room for an extra pod, so it can fail where the running pods fit.
stage: add-ons
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/resourcequota/controller.go

recognise:
  - any:
      - 'forbidden: exceeded quota: '
    capture: 'exceeded quota: (?<quota>[\w.-]{1,253}), requested: (?<resource>[\w./-]{1,200})='
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary:
      - The ResourceQuota <quota> has no <resource> left, so the object is not created
      - The namespace's ResourceQuota is used up
    fires:
      - 'Error creating: pods "coredns-abcde" is forbidden: exceeded quota: compute, requested: limits.memory=170Mi, used: limits.memory=1Gi, limited: limits.memory=1Gi'
    silent:
      - 'Operation cannot be fulfilled on resourcequotas "compute": the object has been modified'

  - any:
      - 'forbidden: failed quota: '
    match: 'failed quota: (?<quota>[\w.-]{1,253}): must specify'
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: The ResourceQuota <quota> demands requests or limits that the pod does not set
    fix:
      - Set the requests and limits that the message lists, or add a LimitRange with defaults to the namespace.
    fires:
      - 'Error creating: pods "helm-install-traefik-abcde" is forbidden: failed quota: compute: must specify limits.cpu,limits.memory'

  - any:
      - insufficient quota to match these scopes
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: Pods of this PriorityClass need a ResourceQuota for it in their namespace, and there is none
    fix:
      - Add a ResourceQuota for pods to the namespace, with a scopeSelector for the PriorityClass in the message. Or install the component in kube-system.
    fires:
      - 'Error creating: insufficient quota to match these scopes: [{PriorityClass In [system-node-critical system-cluster-critical]}]'

  - any:
      - usage per Container is
      - usage per Pod is
    match: (?:maximum|minimum) (?<resource>[\w-]{1,30}) usage per
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: The pod's <resource> is outside what the namespace's LimitRange allows
    fires:
      - 'pods "coredns-abcde" is forbidden: maximum memory usage per Container is 128Mi, but limit is 170Mi'
      - 'pods "coredns-abcde" is forbidden: minimum cpu usage per Pod is 200m, but request is 100m'

produces:
  workload-short-of-pods: rarely

confirm:
  - why: Compare what is used with the limits
    run: kubectl describe resourcequota,limitrange -A

fix:
  any:
    - Raise the quota or the limit, lower what the pod asks for, or remove what is not needed. Keep system namespaces free of quotas meant for applications.
    - why: Then have the controller try again now. By itself it waits for up to 17 minutes
      run: kubectl -n <namespace> annotate <workload> --overwrite retried-at="$(date +%s)"
  rancher:
    - Change a project's quota in Rancher, which overwrites edits in the namespace.

deadEnds:
  - 'More nodes do not help: the limit belongs to the namespace.'
