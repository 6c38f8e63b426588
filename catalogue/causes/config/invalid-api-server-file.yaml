id: config/invalid-api-server-file
title: The API server cannot load its audit, encryption, admission or authentication file
mechanism: >-
  The API server reads these files at start, and exits if one is missing or invalid. In a static pod
  it sees only the folders that are mounted, so a file can exist on the node and still be missing.
stage: control-plane
frequency: occasional
references:
  - https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiserver/pkg/audit/policy/reader.go
  - https://github.com/kubernetes/apiserver/blob/master/pkg/server/options/encryptionconfig/config.go

recognise:
  - any:
      - loading audit policy file
      - encryption provider configuration file
      - unable to read admission control configuration
      - failed to load authentication config
      - failed to load AuthorizationConfiguration
    match: 'open (?<path>[^\s:]{1,200}): no such file|read (?<folder>[^\s:]{1,200}): is a directory'
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary:
      - 'The API server cannot find <path>: the file is missing, or is not mounted into its pod'
      - The API server finds a folder where its configuration file should be
    fires:
      - '"command failed" err="loading audit policy file: failed to read file path \"/etc/kubernetes/audit.yaml\": open /etc/kubernetes/audit.yaml: no such file or directory"'
      - 'error reading encryption provider configuration file "/etc/kubernetes/enc.yaml": open /etc/kubernetes/enc.yaml: no such file or directory'
      - 'failed to read plugin config: unable to read admission control configuration from "/etc/kubernetes/psa.yaml" [open /etc/kubernetes/psa.yaml: no such file or directory]'
      - 'failed to load authentication configuration from file "/etc/kubernetes/authn.yaml": open /etc/kubernetes/authn.yaml: no such file or directory'
      - 'failed to load AuthorizationConfiguration from file: open /etc/kubernetes/authz.yaml: no such file or directory'
    silent:
      - I0304 10:00:01.000000 1 plugins.go:157] Loaded 12 mutating admission controller(s) successfully

  - any:
      - loading audit policy file
      - error decoding encryption provider
      - failed to read plugin config
      - failed to initialize admission
      - failed to load authentication config
      - invalid authentication configuration
      - failed to load AuthorizationConfiguration
    except: no such file|is a directory|permission denied
    capture: (?<sort>audit|encryption|admission|authentication|Authorization)
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: likely
    summary:
      - The API server's <sort> configuration is invalid
      - The API server's admission configuration is invalid
    fires:
      - 'loading audit policy file: loaded illegal policy with 0 rules: from file /etc/kubernetes/audit.yaml'
      - 'error decoding encryption provider configuration file "enc.yaml": Object ''apiVersion'' is missing in ''kind: Foo'
      - 'failed to apply admission: failed to read plugin config: yaml: line 4: did not find expected key'
      - 'failed to initialize admission plugin "PodSecurity": no kind "PodSecurityConfiguration" is registered for version "pod-security.admission.config.k8s.io/v2"'
      - 'failed to load authentication configuration from file "authn.yaml": Object ''apiVersion'' is missing in ''kind: Foo'
      - 'invalid authentication configuration: jwt[0].issuer.url: Required value'
      - "failed to load AuthorizationConfiguration from file: Object 'apiVersion' is missing in 'kind: Foo"

  - any: [secret is not of the expected length]
    lasting: true
    clearedBy: [node-came-up, k3s-node-joined, node-registered]
    certainty: proven
    summary: A key in the API server's encryption configuration has the wrong length
    fix:
      - >-
        If the key was ever in use, copy it again, whole, from another server or a backup. Only for
        a new key: use the base64 of 32 random bytes.
    fires:
      - 'error while parsing file: resources[0].providers[0].aescbc.keys[0].secret: Invalid value: "REDACTED": secret is not of the expected length, got 3, expected one of [16 24 32]'

produces:
  api-server-not-listening: sometimes
  api-server-or-etcd-crashes: sometimes
  k3s-server-fails: rarely

confirm:
  - why: Compare the flag's path with the pod's mounts
    run: grep -n -e -file= -e -config= -e mountPath /etc/kubernetes/manifests/kube-apiserver.yaml

fix:
  any:
    - >-
      Put a valid file at that path on every server. The message says what is wrong with its
      content. An encryption file must keep every key that it had.
  kubeadm:
    - >-
      If the file is on the node but not in the pod, add a hostPath volume and a volumeMount for it
      to /etc/kubernetes/manifests/kube-apiserver.yaml, and the same under apiServer.extraVolumes in
      the kubeadm-config ConfigMap.
  rke2:
    - >-
      If the file is on the node but not in the pod, mount it with kube-apiserver-extra-mount in
      config.yaml, and restart rke2-server.

deadEnds:
  - >-
    Dropping the encryption flag or making a new key: Secrets that are already encrypted become
    unreadable.
