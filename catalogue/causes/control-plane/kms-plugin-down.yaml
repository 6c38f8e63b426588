id: control-plane/kms-plugin-down
title: The API server gets no answer from its KMS plugin
mechanism: >-
  With a kms provider in its encryption configuration, the API server has a plugin wrap the keys of
  Secrets. While the plugin, or the key service behind it, fails, the API server is not ready.
stage: control-plane
reach: cluster
system: cluster
frequency: rare
references:
  [
    https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go,
  ]

confirm:
  - why: This gives the plugin's own error
    run: kubectl get --raw /readyz/kms-providers

fix:
  - >-
    On each control-plane node, get the plugin running on the socket that the encryption
    configuration names. See that it reaches its key service, and that the key is enabled.

deadEnds:
  - 'Taking the provider out of the configuration: Secrets that it encrypted become unreadable.'
