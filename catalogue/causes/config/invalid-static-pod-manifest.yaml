id: config/invalid-static-pod-manifest
title: A static pod's manifest cannot be parsed
mechanism: >-
  The kubelet skips a file in its manifests folder that is no valid Pod. After a slip in editing
  kube-apiserver.yaml the API server simply vanishes, and leaves no container or log.
stage: control-plane
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/config/file.go
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/kubelet/config/common.go

recognise:
  - any: [couldn't parse as pod]
    except: Object 'Kind' is missing in 'null'
    capture: "(?:^|[^\\w./-])(?<path>/[\\w./-]{1,200}): couldn't parse as pod"
    counts: retried
    certainty: likely
    summary:
      - The kubelet skips the static pod manifest <path>, which is not a valid Pod
      - The kubelet skips a static pod manifest that is not a valid Pod
    fires:
      - 'E0304 10:00:01.000000 812 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/kube-apiserver.yaml: couldn''t parse as pod(yaml: line 20: did not find expected key), please check config file" path="/etc/kubernetes/manifests/kube-apiserver.yaml"'
    silent:
      - '"Adding static pod path" path="/etc/kubernetes/manifests"'

  - any:
      - 'static pods may not '
    certainty: likely
    summary: >-
      A static pod refers to an API object, such as a Secret or ConfigMap, which the kubelet refuses
    confirm:
      - why: Find the reference
        run: "sudo grep -rniE 'secret|configMap|serviceAccountName|claim' /etc/kubernetes/manifests"
    fix:
      - >-
        Remove the reference, and mount files of the host with hostPath instead. Or run the pod as a
        DaemonSet.
    fires:
      - '"Could not process manifest file" err="static pods may not reference secrets" path="/etc/kubernetes/manifests/kube-vip.yaml"'

produces:
  api-server-not-listening: sometimes
  local-api-server-down: rarely
  api-server-refuses-connection: rarely
  kubeadm-control-plane-late: rarely

confirm:
  - why: The brackets in the message hold the reason and the line
    run: cat -n <path>

fix:
  - Correct the file. The kubelet starts the pod by itself within a minute.
  - Keep backups, and any file that is not a Pod, outside the manifests folder.

deadEnds:
  - 'Looking for the container in crictl: none was made.'
