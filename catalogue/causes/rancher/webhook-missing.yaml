id: rancher/webhook-missing
title: Rancher's webhook configurations remain, but its Service is gone
mechanism: >-
  The configurations rancher.cattle.io belong to the whole cluster, and outlive an
  uninstall or the deletion of cattle-system. The API server then refuses changes to
  namespaces, Secrets and Rancher objects, including those that would install the webhook
  again.
stage: install
reach: cluster
system: rancher
frequency: common
references:
  - https://github.com/rancher/rancher/issues/36163
  - https://github.com/rancher/backup-restore-operator/issues/44
  - https://github.com/rancher/rancher-product-docs/blob/main/versions/v2.14/modules/en/pages/security/rancher-webhook/rancher-webhook.adoc
leadsTo: [admission/webhook-unreachable]

recognise:
  - any: [service "rancher-webhook" not found]
    counts: steadily
    summary: >-
      The webhook configurations rancher.cattle.io are left over, and call a rancher-webhook
      Service that no longer exists
    fires:
      - 'Error from server (InternalError): Internal error occurred: failed calling webhook "rancherauth.cattle.io": Post "https://rancher-webhook.cattle-system.svc:443/v1/webhook/validation?timeout=10s": service "rancher-webhook" not found'
    silent:
      - service/rancher-webhook created

produces:
  rancher-system-chart-fails: sometimes

confirm:
  - why: The configurations exist, and the Service does not
    run:
      - kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations rancher.cattle.io
      - kubectl -n cattle-system get service,deployment rancher-webhook

fix:
  any:
    - why: Remove the leftovers. The webhook writes them again when it starts
      run: kubectl delete validatingwebhookconfigurations,mutatingwebhookconfigurations rancher.cattle.io --ignore-not-found
    - >-
      If Rancher still manages this cluster, restart Rancher (downstream:
      cattle-cluster-agent) at once, so that it installs the webhook. Until then Rancher's
      checks of permissions are off.

deadEnds:
  - 'Installing Rancher again: the leftover configurations refuse that too.'
