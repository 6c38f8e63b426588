id: registry/sandbox-image-unavailable
title: The runtime cannot get its pause (sandbox) image, so no pod starts
mechanism: >-
  Every pod, the control plane's too, starts with the pause image. Its name is a setting of the
  runtime, which kubeadm's imageRepository does not change, and it is pulled without any pod's pull
  secret. On a node that cannot pull it again, image garbage collection has the same effect.
stage: runtime
frequency: common
reach: node
system: registry
references:
  - https://github.com/containerd/containerd/blob/HEAD/docs/cri/config.md
  - https://github.com/containerd/containerd/blob/HEAD/internal/cri/server/podsandbox/sandbox_run.go

recognise:
  # Where the line shows why the pull fails, that reason is the cause.
  - any:
      - failed to get sandbox image
      - failed pulling image
      - pod sandbox with name
    match: &pause '(?:sandbox image "|pulling image "|docker://)(?<image>[\w.:/-]{0,200}pause[\w.:@-]{0,90}\w)'
    except: '(?i)x509|: not found|manifest unknown|HTTP response to HTTPS|no such host|lookup \S{1,253}(?: on |: )|proxyconnect|no space left|toomanyrequests|429 Too|: 50[0234] |match for platform|dial tcp (?:127\.0\.0\.1|\[::1\]):\d+: connect: connection refused'
    counts: steadily
    symptom: system-image-not-pulled
    certainty: likely
    summary:
      - >-
        The runtime cannot pull its sandbox (pause) image <image>, so no pod can start: point
        sandbox_image at a registry that the node reaches
    fires:
      - 'failed to get sandbox image "registry.k8s.io/pause:3.8": failed to pull image "registry.k8s.io/pause:3.8": failed to pull and unpack image'
      - 'failed pulling image "k8s.gcr.io/pause:3.6": Error response from daemon'
      - 'creating pod sandbox with name "k8s_etcd-server-1_kube-system_0a1b_0": initializing source docker://registry.k8s.io/pause:3.9'
    silent:
      - Pulled image "registry.k8s.io/pause:3.10"

  # These say that the name is wrong, and the name is the runtime's setting.
  - any: [failed to get sandbox image]
    match:
      - *pause
      - ': not found|manifest unknown|dial tcp (?:127\.0\.0\.1|\[::1\]):\d+: connect: connection refused'
    except: image "localhost/kubernetes/pause
    counts: retried
    certainty: likely
    summary: >-
      The runtime on <machine> names <image> as its sandbox (pause) image, and no registry has that,
      so no pod can start there
    fires:
      - 'failed to get sandbox image "registry.example.com/pause:3.8": failed to pull image "registry.example.com/pause:3.8": failed to pull and unpack image "registry.example.com/pause:3.8": failed to resolve reference "registry.example.com/pause:3.8": registry.example.com/pause:3.8: not found'
      - 'failed to get sandbox image "localhost/pause:3.10": failed to pull image "localhost/pause:3.10": failed to do request: Head "http://localhost/v2/pause/manifests/3.10": dial tcp 127.0.0.1:80: connect: connection refused'

  - any: [failed to get sandbox image]
    match: [*pause, no such host]
    except: 'proxyconnect|(?:k8s|gcr|docker|quay)\.io|amazonaws\.com'
    counts: retried
    certainty: likely
    summary: >-
      The runtime on <machine> cannot pull its sandbox (pause) image <image>, as the node's DNS does
      not know that registry
    fires:
      - 'failed to get sandbox image "old.example.com/pause:3.10": failed to pull image "old.example.com/pause:3.10": failed to do request: Head "https://old.example.com/v2/pause/manifests/3.10": dial tcp: lookup old.example.com on 192.0.2.53:53: no such host'

  - any:
      - failed to get sandbox image
    match: image "localhost/kubernetes/pause
    counts: retried
    certainty: likely
    summary: The local pause image was removed from the node, and no registry serves it
    fix:
      - >-
        Replace the node, or import the image again: sudo ctr -n k8s.io images import
        /etc/eks/pause.tar
      - Stop whatever prunes images on the nodes, such as a cron job that runs crictl.
    fires:
      - 'failed to get sandbox image "localhost/kubernetes/pause": failed to pull image "localhost/kubernetes/pause": failed to pull and unpack image'

  # Harmless unless kubeadm uses a mirror, which hints that the public registry is out of reach.
  - any:
      - detected that the sandbox image
    match: 'sandbox image "(?<image>(?:registry\.k8s\.io|k8s\.gcr\.io)/[^"]{1,99})"'
    except: '(?:using|use) "(?:registry\.k8s\.io|k8s\.gcr\.io)/'
    counts: pasted
    clearedBy: [node-came-up]
    certainty: possible
    summary: The runtime's sandbox image <image> is not the one that kubeadm pulled
    fires:
      - detected that the sandbox image "registry.k8s.io/pause:3.6" of the container runtime is inconsistent with that used by kubeadm. It is recommended that using "registry.example.com/k8s/pause:3.9" as the CRI sandbox image.

produces:
  system-image-not-pulled: often
  kubeadm-control-plane-late: sometimes
  pod-not-created: sometimes
  download-stalls: sometimes
  no-path-to-internet: sometimes
  internet-unreachable: sometimes
  kubelet-not-registered: sometimes
  network-agent-not-started: sometimes
  local-api-server-down: rarely
leadsTo: [network/cni-not-ready, registry/image-missing]

confirm:
  - why: 'On the node: see which image the runtime wants, and whether it has it'
    run:
      - sudo containerd config dump | grep -E 'sandbox(_image)? ='
      - sudo crictl images | grep pause
  - why: 'On the node: pull as the kubelet does'
    run: sudo crictl pull <image>

fix:
  any:
    - >-
      Name a pause image that the node can pull, and restart the runtime. containerd 1.x:
      sandbox_image in /etc/containerd/config.toml. containerd 2.x: sandbox under pinned_images.
      CRI-O: pause_image. cri-dockerd: --pod-infra-container-image.
    - >-
      If the registry should be reachable, give the runtime's service its proxy or login. Offline,
      import the image with ctr -n k8s.io images import.
  k3s:
    - >-
      Set pause-image or a mirror for docker.io, or put the air-gap archive in
      /var/lib/rancher/k3s/agent/images/, and restart the service.
  rke2:
    - >-
      Set system-default-registry or a mirror for docker.io, or put the air-gap archive in
      /var/lib/rancher/rke2/agent/images/, and restart the service.

deadEnds:
  - >-
    kubeadm's --image-repository and the kubelet's --pod-infra-container-image do not change the
    runtime's setting.
