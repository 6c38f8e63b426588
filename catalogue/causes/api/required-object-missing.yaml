id: api/required-object-missing
title: A Secret, ConfigMap or other object that a component needs does not exist
mechanism: >-
  A pod is not created or started until the objects that it names exist in its own namespace. A
  step of the installation was skipped, the object has another name or namespace, or the job or
  controller that makes it has failed.
stage: add-ons
reach: cluster
system: cluster
frequency: common
references:
  - https://github.com/k0rdent/docs/blob/HEAD/docs/troubleshooting/known-issues-kubevirt.md
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kubelet_pods.go
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/plugin/pkg/admission/serviceaccount/admission.go

recognise:
  # Many such objects are made by another controller a little later, so one event is no proof.
  - any:
      - MountVolume.SetUp failed for volume
    match: ': (?<kind>secret|configmap)s? "(?<name>[\w.-]{1,253})" not found'
    except: kube-root-ca\.crt|openshift-service-ca|-token-[a-z0-9]{5}"|secrets? "[\w.-]{0,200}(?:admission|webhook|tls|cert)[\w.-]{0,60}" not found
    without:
      - pod-container-started
    counts: pasted
    elsewhere: true
    rank: general
    certainty: likely
    summary: The <kind> <name> does not exist, so the pod that mounts it cannot start
    fires:
      - 'Warning FailedMount 2m (x12 over 10m) kubelet MountVolume.SetUp failed for volume "cloud-config" : secret "cloud-config" not found'
      - 'MountVolume.SetUp failed for volume "config-volume" : configmap "coredns" not found'
    silent:
      - 'MountVolume.SetUp failed for volume "kube-api-access-abcde" : configmap "kube-root-ca.crt" not found'

  # A job or controller makes such certificates, so its failure is the real cause.
  - any:
      - MountVolume.SetUp failed for volume
    match:
      - ': (?<kind>secret)s? "(?<name>[\w.-]{1,253})" not found'
      - secrets? "[\w.-]{0,200}(?:admission|webhook|tls|cert)[\w.-]{0,60}" not found
    except: '"tls-ca-volume"'
    without:
      - pod-container-started
    counts: pasted
    elsewhere: true
    rank: general
    certainty: possible
    summary: 'The secret <name> does not exist yet: see why the job or controller that makes it has not done so'
    fires:
      - 'MountVolume.SetUp failed for volume "webhook-cert" : secret "ingress-nginx-admission" not found'

  - any:
      - 'Error: secret "'
      - 'Error: configmap "'
      - CreateContainerConfigError
    match: 'Error: "?(?<kind>secret|configmap) \W{1,4}(?<name>[\w.-]{1,253})\W{1,4} not found'
    counts: pasted
    elsewhere: true
    rank: general
    certainty: likely
    summary: The <kind> <name> does not exist, so the container that reads it cannot start
    fires:
      - 'Warning Failed 5s (x8 over 80s) kubelet Error: secret "hcloud" not found'
      - 'Warning Failed 5s kubelet Error: configmap "kubernetes-services-endpoint" not found'
      - 'failed to "StartContainer" for "speaker" with CreateContainerConfigError: "secret \"memberlist\" not found"'

  - any:
      - "couldn't find key "
      - references non-existent secret key
      - references non-existent config key
    match: find key (?<key>[\w.-]{1,253}) in (?:Secret|ConfigMap) |references non-existent
    capture: ' in (?<kind>Secret|ConfigMap) (?<namespace>[a-z0-9-]{1,63})/(?<name>[\w.-]{1,253})'
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary:
      - The <kind> <namespace>/<name> lacks the key <key>, so the pod cannot start
      - A Secret or ConfigMap lacks a key that the pod mounts
    fires:
      - "Error: couldn't find key token in Secret kube-system/hcloud"
      - 'MountVolume.SetUp failed for volume "config" : references non-existent secret key: cloud.conf'
      - 'MountVolume.SetUp failed for volume "config-volume" : configmap references non-existent config key: Corefile'

  - any:
      - error looking up service account
    match: 'account (?<namespace>[a-z0-9-]{1,63})/(?<name>[\w.-]{1,253}): (?<kind>serviceaccount)s? \S{1,260} not found'
    except: '/default: '
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary: The service account <namespace>/<name> does not exist, so its pods are not created
    fix:
      - why: Make it again. If it had annotations or pull secrets, apply its manifest or chart instead
        run: kubectl -n <namespace> create serviceaccount <name>
      - why: Replace the pods, since the tokens of the old account stay invalid
        run: kubectl -n <namespace> rollout restart <workload>
    fires:
      - 'Error creating: pods "calico-node-" is forbidden: error looking up service account kube-system/calico-node: serviceaccount "calico-node" not found'

  - any:
      - no PriorityClass with name
    match: no (?<kind>PriorityClass) with name (?<name>[\w.-]{1,253}) was found
    except: name system-(?:node|cluster)-critical
    counts: retried
    elsewhere: true
    rank: general
    certainty: likely
    summary: The PriorityClass <name> does not exist, so the pods that name it are not created
    fix:
      - Apply the PriorityClass again from its manifest or chart. Or correct priorityClassName in the workload.
    fires:
      - 'Error creating: pods "rancher-677d78b948-" is forbidden: no PriorityClass with name rancher-critical was found'

  - any:
      - 'pod rejected: RuntimeClass'
    match: '(?<kind>RuntimeClass) "(?<name>[\w.-]{1,253})" not found'
    counts: steadily
    elsewhere: true
    rank: general
    certainty: likely
    summary: The RuntimeClass <name> does not exist, so the pods that name it are not created
    fix:
      - Apply the RuntimeClass again, with the handler that the nodes' runtime has for it. Or correct runtimeClassName in the workload.
    fires:
      - 'Error creating: pods "device-plugin-" is forbidden: pod rejected: RuntimeClass "nvidia" not found'

  - any:
      - 'failed to create: namespaces "'
      - 'Error from server (NotFound): error when creating'
    match: namespaces "(?<name>[a-z0-9-]{1,63})" not found
    counts: retried
    lasting: true
    elsewhere: true
    rank: general
    certainty: likely
    summary: The namespace <name> does not exist, so nothing can be installed in it
    confirm:
      - why: NotFound confirms it
        run: kubectl get namespace <name>
    fix:
      - why: Create it, or give Helm the flag --create-namespace
        run: kubectl create namespace <name>
    fires:
      - 'Error: INSTALLATION FAILED: create: failed to create: namespaces "traefik" not found'
      - 'Error from server (NotFound): error when creating "secret.yaml": namespaces "metallb-system" not found'

  - any:
      - 'failed to create load balancer: proto: integer overflow'
    counts: retried
    summary: >-
      The cluster's namespace probably does not exist in the KubeVirt infrastructure cluster
    confirm:
      - why: 'In the cluster that runs KubeVirt'
        run: 'kubectl get namespaces'
    fix:
      - >-
        In the cluster that runs KubeVirt, create a namespace with the same name as that of the
        KubevirtCluster.
    fires:
      - '"Reconciler error" err="failed to create load balancer: proto: integer overflow" controller="kubevirtcluster"'

produces:
  pod-not-created: rarely

confirm:
  - why: It must be in the pod's namespace
    run: kubectl get <kind> -A --field-selector metadata.name=<name>

fix:
  any:
    - If the component's instructions tell you to make the object, make it in the pod's namespace, with the name and keys that the pod asks for. The pod then starts by itself.
    - If a job or controller makes it, as is usual for a webhook's certificate, read that one's log and repair it. If it was deleted, apply the component's manifests or chart again.

deadEnds:
  - 'Deleting the pod does not help: the next one names the same object.'
  - An empty object of that name only moves the failure into the program.
