id: longhorn/webhook-unreachable
title: longhorn-manager cannot reach its own webhook through the Service
mechanism: >-
  At start the manager calls its webhook by the name of its Service, and exits when that fails.
  So it is often the first pod to show broken cluster DNS, a firewall between nodes, or missing
  hairpin mode.
stage: add-ons
reach: cluster
system: network
frequency: occasional
references:
  - https://github.com/longhorn/website/blob/master/content/kb/troubleshooting-manager-stuck-in-crash-loop-state-due-to-inaccessible-webhook.md
  - https://github.com/longhorn/longhorn/issues/12365
leadsTo: [admission/webhook-unreachable]

recognise:
  - any:
      - webhook service is not accessible
    counts: retried
    rank: wrapper
    certainty: likely
    summary: >-
      longhorn-manager cannot reach its webhook Service: cluster DNS, a firewall or the pod
      network is at fault
    fires:
      - 'Error starting webhooks: admission webhook service is not accessible on cluster after 1m0s sec: timed out waiting for endpoint'
    silent:
      - admission webhook service is now accessible

confirm:
  - why: The lines "Failed to check endpoint" show whether the name or the connection fails
    run: kubectl -n longhorn-system logs -l app=longhorn-manager --tail=100

fix:
  any:
    - If the name does not resolve, repair CoreDNS, or the path from pods to it.
    - >-
      If the connection fails, open the pod network between the nodes (UDP 8472 for Flannel),
      allow the pod and Service ranges in the host firewall, and check hairpin mode on a single
      node.

deadEnds:
  - 'Installing Longhorn again: the fault is in the pod network.'
