id: admission/pod-security-denies
title: Pod security rules refuse a system pod
mechanism: >-
  Network, storage and node agents need host access. When their namespace enforces the baseline or
  restricted level, or no SCC or PodSecurityPolicy allows them, their pods are never created and
  only the owner's events say why.
stage: add-ons
reach: cluster
system: cluster
frequency: common
references:
  - https://www.suse.com/support/kb/doc/?id=000021724
  - https://github.com/openshift/managed-notifications/blob/master/osd/bad_scc_priority.json
leadsTo:
  - network/cni-not-ready

recognise:
  - any:
      - violates PodSecurity
    capture:
      - pods \W{1,3}(?<pod>[\w.-]{1,253})\W{1,3} is forbidden
      - violates PodSecurity \W{1,3}(?<level>baseline|restricted)
    counts: retried
    elsewhere: true
    rank: general
    certainty: proven
    summary:
      - Pod Security admission refuses the pod <pod>, because its namespace enforces the level <level>
      - Pod Security admission refuses a pod, because of the level that its namespace enforces
    fires:
      - 'Error creating: pods "kube-flannel-ds-abcde" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
    silent:
      - 'Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

  - any:
      - unable to validate against any security context constraint
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary: No SecurityContextConstraints (SCC) that the pod's service account may use allows the pod
    confirm:
      - why: Look for a default SCC that was edited, and for one of your own with a high priority
        run: oc get scc
    fix:
      - If a default SCC was edited, restore it, and make one of your own for the applications.
      - why: For an add-on, grant its service account the narrowest SCC that fits
        run: oc adm policy add-scc-to-user <scc> -z <service-account> -n <namespace>
    fires:
      - 'Error creating: pods "node-agent-" is forbidden: unable to validate against any security context constraint: [fsGroup: Invalid value: []int64{185}: 185 is not an allowed group]'

  - any:
      - unable to validate against any pod security policy
      - 'PodSecurityPolicy: unable to admit pod'
      - no providers available to validate pod request
    except: (?i)mirror pod
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary: No PodSecurityPolicy that the pod's service account may use allows the pod
    confirm:
      - why: See which policies exist
        run: kubectl get podsecuritypolicies
    fix:
      - Make a PodSecurityPolicy that allows what the pod needs, and give its service account the verb use on it. Many charts have a value for this.
    fires:
      - 'Error creating: pods "calico-node-" is forbidden: unable to validate against any pod security policy: []'
      - 'Error creating: pods "calico-node-" is forbidden: PodSecurityPolicy: unable to admit pod: []'
      - 'Error creating: pods "coredns-" is forbidden: no providers available to validate pod request'

produces:
  workload-short-of-pods: rarely
  pod-network-not-configured: rarely

confirm:
  - why: Without a label, the API server's admission configuration sets the level
    run: kubectl get namespaces -L pod-security.kubernetes.io/enforce

fix:
  any:
    - why: For a trusted system component that needs host access, allow it in its own namespace only
      run: kubectl label namespace <namespace> pod-security.kubernetes.io/enforce=privileged --overwrite
    - For any other pod, set the securityContext that the message asks for.
    - why: Then have the controller try again now. By itself it waits for up to 17 minutes
      run: kubectl -n <namespace> annotate <workload> --overwrite retried-at="$(date +%s)"
  rke2:
    - The CIS profile enforces restricted in all but a few namespaces. Add the component's namespaces to the exemptions in your own version of /etc/rancher/rke2/rke2-pss.yaml, name that file in pod-security-admission-config-file, and restart each server.
  rancher:
    - Add the namespace to the exemptions of the cluster's Pod Security Admission configuration template.

deadEnds:
  - 'The labels warn and audit do not block pods: only enforce does.'
  - Lowering the level for the whole cluster lets every workload take over a node.
