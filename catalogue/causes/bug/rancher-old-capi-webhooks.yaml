id: bug/rancher-old-capi-webhooks
title: After an upgrade to Rancher v2.13 or later, old webhook configurations still call the removed Cluster API controller
mechanism: >-
  Turtles runs the controller in cattle-capi-system. Webhook configurations of the earlier
  one can stay behind and point at cattle-provisioning-capi-system, so no Cluster or
  Machine can be changed.
stage: upgrade
reach: cluster
system: rancher
frequency: occasional
references:
  - https://github.com/harvester/harvester/blob/master/package/upgrade/upgrade_manifests.sh
  - https://github.com/rancher/rancher/issues/54970
  - https://github.com/harvester/harvester/pull/10098
affects:
  - product: rancher
    versions: '>=2.13.0'
leadsTo: [rancher/capi-controller-missing, admission/webhook-unreachable]

recognise:
  - any: [capi-webhook-service.cattle-provisioning-capi-system]
    match: '"capi-webhook-service" not found'
    counts: steadily
    certainty: likely
    fires:
      - |-
        2030/01/07 10:00:00 [INFO] Rancher version v2.14.1 (0a1b2c3d4) is starting
        failed calling webhook "default.cluster.cluster.x-k8s.io": failed to call webhook: Post "https://capi-webhook-service.cattle-provisioning-capi-system.svc:443/mutate-cluster-x-k8s-io-v1beta1-cluster?timeout=10s": service "capi-webhook-service" not found
    silent:
      - service/capi-webhook-service created

confirm:
  - why: Look for cattle-provisioning-capi-system
    run: kubectl get mutatingwebhookconfigurations,validatingwebhookconfigurations -o 'custom-columns=NAME:.metadata.name,TO:.webhooks[0].clientConfig.service.namespace'

fix:
  any:
    - why: >-
        If the controller runs in cattle-capi-system, and these two point at the old namespace,
        keep a copy and remove them. Other products use the same names
      run:
        - kubectl delete mutatingwebhookconfiguration mutating-webhook-configuration
        - kubectl delete validatingwebhookconfiguration validating-webhook-configuration

deadEnds:
  - Installing rancher-provisioning-capi again gives two controllers for the same objects.
