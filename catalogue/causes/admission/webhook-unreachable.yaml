id: admission/webhook-unreachable
title: An admission webhook that must be asked does not answer
mechanism: >-
  With failurePolicy Fail, the API server refuses every matching request while the webhook is
  down. If it matches pods or nodes, it can block its own pods and the nodes that would run them.
stage: add-ons
reach: cluster
system: cluster
frequency: common
references:
  - https://github.com/kubernetes/apiserver/blob/master/pkg/admission/plugin/webhook/validating/dispatcher.go
  - https://www.suse.com/support/kb/doc/?id=000021315
  - https://cert-manager.io/docs/troubleshooting/webhook/

recognise:
  - any:
      - no endpoints available for service
      - 'connect: connection refused'
    match: &webhook-name failed calling (?:admission )?webhook \W{0,3}(?<webhook>[\w.-]{1,200})
    except: &harmless-or-other-cause 'failing open|x509|tls: |proxyconnect'
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: The admission webhook <webhook> has no ready pod, so the API server refuses the requests that it covers
    fires:
      - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": no endpoints available for service "ingress-nginx-controller-admission"'
      - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": dial tcp 10.43.0.20:443: connect: connection refused'
    silent:
      - 'Failed calling webhook, failing open check.example.com: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.ops.svc:443/?timeout=10s": no endpoints available for service "hook"'

  - any:
      - failed calling webhook
    match:
      - *webhook-name
      - service \W{1,3}(?<service>[\w-]{1,63})\W{1,3} not found
    except: *harmless-or-other-cause
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: The admission webhook <webhook> is still registered, but its Service <service> is gone, so the requests that it covers are refused
    fires:
      - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": service "ingress-nginx-controller-admission" not found'

  # The pod may be well, and the network between the control plane and it at fault.
  - any:
      - failed calling webhook
      - failed calling admission webhook
    match:
      - *webhook-name
      - Service Unavailable|Bad Gateway|unable to handle the request
    except: *harmless-or-other-cause
    counts: steadily
    elsewhere: true
    rank: general
    certainty: possible
    summary: 'The API server gets no answer from the admission webhook <webhook>: its pod hangs, or the control plane cannot reach it over the pod network'
    fix:
      - If the webhook's pod is ready, allow traffic from the control plane to the pod's own port in firewalls, security groups and network policies. Check the overlay between the nodes too.
      - Where a managed control plane cannot reach the pod network, run the webhook with hostNetwork.
    fires:
      - 'Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": failed to call webhook: Post "https://ingress-nginx-controller-admission.ingress-nginx.svc:443/networking/v1/ingresses?timeout=10s": Service Unavailable'
      - 'Internal error occurred: failed calling admission webhook "webhook.cert-manager.io": the server is currently unable to handle the request'

  - any:
      - 'no endpoints available for service'
    match: '^\s*(?:(?:[Ee]rror|ERROR): )?(?:Post \S{1,300} )?no endpoints available for service "(?<service>[\w-]{0,50}(?:webhook|admission)[\w-]{0,20})"'
    except: 'rancher-webhook|capi-webhook|longhorn'
    rank: general
    counts: pasted
    certainty: likely
    summary: 'The Service <service> of an admission webhook has no ready pod, so the API server refuses the requests that it covers'
    fires:
      - 'no endpoints available for service "kube-prometheus-admission"'

  - any:
      - 'failed calling webhook'
    match: 'failed calling webhook "(?<webhook>[\w.-]{1,200})": (?:failed to call webhook: )?Post "?[^\s"]{0,300}(?:": [a-z ]{0,12})?\s*$'
    rank: wrapper
    counts: pasted
    certainty: possible
    summary: 'The call to the admission webhook <webhook> fails, and the line is cut before the reason'
    fires:
      - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.example-system.svc:443/vali'

produces:
  service-without-pods: sometimes
  pod-service-stalls: sometimes
  rancher-webhook-has-no-pod: rarely
  kubelet-not-registered: rarely
  certified-node-absent: rarely

confirm:
  - why: Find the configuration and its Service
    run: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o 'custom-columns=KIND:.kind,NAME:.metadata.name,HOOKS:.webhooks[*].name,SERVICE:.webhooks[*].clientConfig.service'
  - why: The Service must have a ready address
    run: kubectl get endpointslices -A

fix:
  any:
    - Get the webhook's pods running. If they were only just installed, wait until they are ready and try again.
    - If its product was uninstalled, keep a copy of the webhook configuration that is left, and delete it.
    - If it blocks its own pods or the nodes, exclude its namespace, kube-system and Node objects in its configuration. Its checks do not apply to what you exclude, so keep that narrow.
    - If the pods are ready and calls time out, allow traffic from the control plane to the pod's own port.
  rancher:
    - If calls to rancher-webhook time out, open TCP port 9443 from the control plane to the nodes.

deadEnds:
  - 'Restarting the API server changes nothing: the configuration is stored in the cluster.'
  - Removing the configuration of a webhook that is in use turns its checks off.
