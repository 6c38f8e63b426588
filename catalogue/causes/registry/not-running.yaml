id: registry/not-running
title: The registry is down, or does not listen on the port in the image's name
mechanism: >-
  A refused connection means that the registry's machine is up and nothing listens on that port.
  Nodes run on with the images that they have, so it shows only at a join, an upgrade or a rollout.
stage: runtime
reach: endpoint
system: registry
frequency: occasional
references:
  - https://github.com/containerd/containerd/blob/HEAD/docs/hosts.md

recognise:
  - symptom: registry-refuses-connection
    certainty: likely
    summary: 'The registry <host> refuses connections: it is down, or does not listen on that port'
    silent:
      - 'failed to pull image "registry.k8s.io/kube-proxy:v1.34.1": Head "https://registry.k8s.io/v2/kube-proxy/manifests/v1.34.1": dial tcp 198.51.100.7:443: connect: connection refused'

produces:
  registry-refuses-connection: usually
  system-image-not-pulled: rarely
  essential-image-not-pulled: rarely
  pod-image-not-pulled: rarely

confirm:
  - why: A registry that runs answers 200 or 401
    run: 'curl -sS -o /dev/null -w "%{http_code}\n" https://<host>:<port>/v2/'

fix:
  - >-
    Start the registry on <host>, or the balancer in front of it. The nodes try again by themselves
    within five minutes.
  - >-
    If it runs, correct the host and port in the image's name or the mirror's settings, and look for
    a firewall that rejects the nodes.

deadEnds:
  - 'New pull secrets or certificates: the call ends before either is used.'
