id: admission/service-account-missing
title: The ServiceAccount that a system pod names does not exist
mechanism: >-
  The API server refuses a pod whose ServiceAccount is missing, so only the owner's events show it.
  Pods that already run stay, but their tokens are no longer accepted.
stage: add-ons
reach: cluster
system: cluster
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/plugin/pkg/admission/serviceaccount/admission.go

recognise:
  # The account default comes a moment after its namespace, from the controller manager.
  - any:
      - error looking up service account
    match: 'service account (?<namespace>[a-z0-9-]{1,63})/(?<account>[a-z0-9.-]{1,253}): serviceaccount .{1,260} not found'
    except: '/default: '
    counts: steadily
    elsewhere: true
    rank: general
    summary: The ServiceAccount <namespace>/<account> does not exist, so pods that name it are refused
    fires:
      - 'Error creating: pods "calico-node-" is forbidden: error looking up service account kube-system/calico-node: serviceaccount "calico-node" not found'
    silent:
      - 'Error from server (Forbidden): pods "web" is forbidden: error looking up service account shop/default: serviceaccount "default" not found'

produces:
  workload-short-of-pods: rarely

confirm:
  - why: NotFound confirms it
    run: kubectl -n <namespace> get serviceaccount <account>

fix:
  any:
    - why: Make it again. If it had annotations or pull secrets, apply its manifest or chart instead
      run: kubectl -n <namespace> create serviceaccount <account>
    - why: Replace the pods, since the tokens of the old account stay invalid
      run: kubectl -n <namespace> rollout restart <workload>

deadEnds:
  - 'Taking serviceAccountName out of the pod: the account default lacks its rights.'
