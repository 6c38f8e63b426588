id: registry/image-missing
title: The image or tag is not in the registry or mirror
mechanism: >-
  The registry answers, and has no manifest under that name. The tag is mistyped or not yet
  published, a mirror was not filled for this release, or a clean-up deleted the image. A new node
  then fails where older nodes still run from their caches.
stage: runtime
frequency: common
reach: cluster
system: registry
references:
  - https://knowledge.broadcom.com/external/article/403681/supervisor-service-upgrade-failed-due-to.html
  - https://github.com/vmware/vsphere-supervisor/blob/main/airgapped/air-gapped.md
  - https://github.com/containerd/containerd/blob/HEAD/core/remotes/docker/resolver.go
  - https://github.com/containers/image/blob/HEAD/docker/docker_image_src.go
  - https://github.com/google/go-containerregistry/blob/HEAD/pkg/v1/remote/transport/error.go
  - https://github.com/feiskyer/kubernetes-handbook/blob/HEAD/troubleshooting/pod.md
leadsTo: [network/cni-not-ready]

recognise:
  # A registry logs this for each push and each look for a signature. RKE2 logs it for a mirror,
  # and then tries the next.
  - any:
      - manifest unknown
      - MANIFEST_UNKNOWN
      - NAME_UNKNOWN
      - 'name unknown: '
      - repository name not known to registry
      - was deleted or has expired
    except:
      - '(?i)level=(?:debug|info)|err\.code=|\.sig\b|\.att\b|with imgpkgBundle contents|response completed with error|Failed to get image from endpoint'
      - 'Mirrors also failed.{0,900}\]\): (?:[^\]]|\][^)]){0,600}(?:dial tcp|x509|unauthorized)'
    capture: &image-name
      - '(?i)\b(?:image|reference):? "(?<image>[\w.:/@-]{3,300})"'
      - '\bdocker://(?<image>[\w.:/@-]{2,300}\w)'
      - '(?i)(?:pull image|manifest for) (?<image>[\w.-]{1,200}[/:][\w.:/@-]{0,300}\w)'
    counts: steadily
    certainty: likely
    summary: &not-in-registry
      - >-
        The image <image> is not in the registry or mirror: its name, tag or digest is wrong, or it
        was never copied or was deleted
      - >-
        The image is not in the registry or mirror: its name, tag or digest is wrong, or it was
        never copied or was deleted
    fires:
      - 'initializing source docker://registry.example.com/team/app:1.0: reading manifest 1.0 in registry.example.com/team/app: manifest unknown'
      - 'Fetching image: GET https://registry.example.com/v2/team/bundle/manifests/1.0: MANIFEST_UNKNOWN: The named manifest is not known to the registry.'
      - 'GET https://registry.example.com/v2/team/app/tags/list: NAME_UNKNOWN: repository name not known to registry'
      - 'reading manifest 1.0 in registry.example.com/team/app: name unknown: repository not found'
      - 'reading manifest 1.0 in quay.io/team/app: unknown: Tag 1.0 was deleted or has expired. To pull, revive via time machine'
    silent:
      - level=error msg="response completed with error" err.code="manifest unknown" http.request.method=HEAD

  - any:
      - failed to resolve reference
      - failed to resolve image
      - failed to perform "FetchReference"
      - failed to pull
    match: ': (?<image>[\w.-]{1,200}(?::\d{1,5})?/[\w./-]{1,200}[:@][\w.:@+-]{1,200}): not found'
    counts: steadily
    certainty: likely
    summary: *not-in-registry
    fires:
      - 'failed to resolve reference "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      - 'failed to resolve image: registry.example.com/team/app:1.0: not found'
      - 'Error: failed to perform "FetchReference" on source: registry.example.com/charts/app:1.0.0: not found'
      - 'failed to pull image "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'

  # Harbor's wording.
  - any:
      - 'NOT_FOUND: artifact '
      - 'NOT_FOUND: repository '
      - 'unknown: artifact '
      - 'unknown: repository '
    match: '(?:artifact|repository) (?<image>[\w.:/@-]{1,300}) not found'
    except: '\.sig\b|\.att\b|Failed to get image from endpoint'
    counts: steadily
    certainty: likely
    summary: *not-in-registry
    fires:
      - 'GET https://registry.example.com/v2/team/app/manifests/1.0: NOT_FOUND: artifact team/app:1.0 not found'
      - 'GET https://registry.example.com/v2/team/app/manifests/1.0: NOT_FOUND: repository team/app not found'
      - 'Error response from daemon: unknown: artifact team/app:1.0 not found'
      - 'Error response from daemon: unknown: repository team/app not found'

  - any:
      - 'manifest for '
    match: 'manifest for (?<image>\S{1,300}) not found'
    counts: steadily
    certainty: likely
    summary: *not-in-registry
    fires:
      - 'Error response from daemon: manifest for registry.example.com/team/app:1.0 not found'

  - any:
      - '404 Not Found'
      - 'StatusCode: 404'
    match: '/v2/\S{1,200}/manifests/|reading manifest'
    except: '(?i)level=(?:debug|info)|trying next|\.sig\b'
    capture: *image-name
    counts: steadily
    rank: general
    certainty: likely
    summary: *not-in-registry
    fires:
      - 'HEAD https://registry.example.com/v2/team/app/manifests/1.0: unexpected status code 404 Not Found (HEAD responses have no body, use GET for details)'
      - 'reading manifest 1.0 in registry.example.com/team/app: StatusCode: 404, "not found"'

  - any:
      - Mirrors also failed
    match: 'Mirrors also failed: [^\]]{1,900}(?:manifest|name) unknown'
    counts: steadily
    certainty: likely
    summary: The mirror lacks the image, and its source cannot be used in its place
    fires:
      - '(Mirrors also failed: [mirror.example.com/ocp/release@sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d: reading manifest sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d in mirror.example.com/ocp/release: manifest unknown]): quay.io/openshift-release-dev/ocp-release@sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d: pinging container registry quay.io: Get "https://quay.io/v2/": dial tcp 192.0.2.9:443: i/o timeout'

  - any:
      - could not fetch content descriptor
      - blob unknown to registry
    match: 'from remote: not found|blob unknown to registry'
    except: 'err\.code='
    counts: steadily
    certainty: likely
    summary: The registry has the manifest of the image, and lacks one of its parts
    fix: >-
      Copy the image into the registry again, with all its platforms (skopeo copy --all). Check that
      no garbage collection removes untagged manifests.
    fires:
      - 'failed to copy: httpReadSeeker: failed open: could not fetch content descriptor sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d (application/vnd.oci.image.manifest.v1+json) from remote: not found'
      - 'reading blob sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d: fetching blob: blob unknown to registry'

  # The registry is up, and some answer so for a manifest that was pruned.
  - any:
      - 'unexpected HTTP status: 500'
    match: reading manifest
    capture: *image-name
    counts: steadily
    rank: general
    certainty: possible
    summary: *not-in-registry
    fires:
      - 'reading manifest sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d in registry.example.com/ocp/release: received unexpected HTTP status: 500 Internal Server Error'

  - any:
      - 'Error reading manifest sha256:'
    capture: *image-name
    counts: pasted
    rank: wrapper
    certainty: possible
    summary: *not-in-registry
    fires:
      - Error reading manifest sha256:0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d0a1b2c3d in registry.example.com/ocp/release

  - any:
      - 'No such image: '
    match: 'on host \[[^\]]{1,253}\]:.{0,60}No such image: (?<image>[\w./:-]{1,250})'
    counts: pasted
    certainty: possible
    summary: 'RKE could not pull <image> on the host: docker pull there shows why'
    fires:
      - 'Failed to create [etcd] container on host [192.0.2.10]: Error: No such image: rancher/coreos-etcd:v3.4.3-rancher1'

  - any:
      - error validating installer image
    match: 'installer image "(?<image>[^"\s]{1,300})".{0,900}(?:: not found|404 Not Found)'
    counts: pasted
    certainty: likely
    summary: The Talos installer image <image> does not exist
    fix:
      - >-
        Check the tag, which starts with v, and the schematic id of an Image Factory image.
    fires:
      - 'error validating installer image "ghcr.io/siderolabs/installer:1.9.5": failed to pull image "ghcr.io/siderolabs/installer:1.9.5": ghcr.io/siderolabs/installer:1.9.5: not found'

  - any:
      - with imgpkgBundle contents
    match: MANIFEST_UNKNOWN|NAME_UNKNOWN|NOT_FOUND
    certainty: likely
    summary: "The registry does not have the manifest of the package's image bundle, so the package or Supervisor Service cannot be fetched"
    confirm:
      - why: Ask the registry for the bundle
        run: imgpkg describe -b <bundle>
    fix:
      - why: Copy the bundle with all its images
        run: imgpkg copy -b <bundle> --to-repo <repository> --cosign-signatures
      - >-
        Make the definition of the package or service name that registry. A version that comes with
        vCenter is in the Supervisor's own registry only after the Supervisor has been updated.
    deadEnds:
      - docker pull and push leave the images of the bundle behind.
    fires:
      - "vendir: Error: Syncing directory '0': Syncing directory '.' with imgpkgBundle contents: Fetching image: GET https://registry.example.com/v2/packages/manifests/v1: MANIFEST_UNKNOWN: manifest unknown"

  - any: ['not found: does not exist or no pull access']
    capture: 'repository (?<image>[\w.:/-]{1,200}) not found'
    counts: steadily
    certainty: likely
    summary:
      - The registry has no repository <image>, or hides it from a client that is not logged in
      - The registry has no such repository, or hides it from a client that is not logged in
    fires:
      - 'Error response from daemon: repository team/app not found: does not exist or no pull access'

produces:
  carvel-package-fails: sometimes
  pod-image-not-pulled: often
  rancher-system-chart-fails: sometimes
  system-image-not-pulled: sometimes
  essential-image-not-pulled: sometimes
  openshift-stalled-at-release-pull: sometimes
  rancher-waits-plan-failed: rarely
  kubeadm-control-plane-late: rarely
  openshift-release-not-downloaded: sometimes

confirm:
  - why: 'From a machine that reaches the registry: see whether it has this name'
    run: skopeo inspect --raw docker://<image>
  - why: 'On the node: pull as the kubelet does'
    run: sudo crictl pull <image>

fix:
  any:
    - >-
      Correct the name or tag, or copy the image into the registry or mirror that the nodes use. If
      the publisher deleted it, move to a release that is still published.
    - why: Copy every platform and keep the digests, or references by digest will not be found
      run: skopeo copy --all --preserve-digests docker://<source> docker://<image>
  kubeadm:
    - why: >-
        List what this version needs. With a custom imageRepository, CoreDNS is looked for directly
        beneath it, without the coredns/ folder
      run: kubeadm config images list --config <file>
  k3s:
    - >-
      Mirror every image in k3s-images.txt of the exact release, and check any rewrite in
      registries.yaml.
  rke2:
    - >-
      Mirror every image in the rke2-images lists of the exact release, and check
      system-default-registry and any rewrite in registries.yaml.
  rancher:
    - >-
      Mirror rancher-images.txt of this Rancher version. Each Kubernetes version also needs its own
      system-agent-installer image. The agent pulls that one with
      /etc/rancher/agent/registries.yaml, not with containerd's settings.
  openshift:
    - >-
      Mirror the release again with oc-mirror, and apply the ImageDigestMirrorSet that it writes.
      Nightly and CI builds are pruned: use a published release.
  vsphere:
    - >-
      For a Supervisor Service, copy the bundle of that exact version with imgpkg copy, and name
      that location in the Package.

deadEnds:
  - A pull secret cannot help when the registry says that the manifest is unknown.
  - That it runs on older nodes only shows that they have it in their caches.
