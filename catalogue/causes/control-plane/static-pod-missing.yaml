id: control-plane/static-pod-missing
title: The manifest of a control-plane pod is missing from its node
mechanism: >-
  The kubelet runs etcd, the API server, the controller manager and the scheduler from the files in
  its staticPodPath. When a file is moved away, as for a restart or a backup, the pod is stopped and
  vanishes with its logs.
stage: control-plane
reach: cluster
system: node
frequency: occasional
references: [https://kubernetes.io/docs/tasks/configure-pod-container/static-pod]

produces:
  api-server-not-listening: sometimes
  server-port-closed: rarely

confirm:
  - why: Its node shows whether the file is missing or broken, and where a copy lies
    run: unstick diagnose --ssh USER@<node>
  - why: Or look there yourself
    run: sudo ls -lA /etc/kubernetes/manifests /etc/kubernetes /etc/kubernetes/tmp

fix:
  any:
    - >-
      On <node>, put the manifest of <part> back into the kubelet's manifests folder, or correct it
      if it is there. The kubelet starts the pod within a minute.
  kubeadm:
    - >-
      The folder is /etc/kubernetes/manifests. Without a copy, write the file anew with "kubeadm
      init phase control-plane" or "kubeadm init phase etcd local", and the --config of this cluster
      and node. Changes that were made by hand are not in it.
  rke2:
    - why: See that config.yaml does not disable it. This writes the manifest anew
      run: sudo systemctl restart rke2-server

deadEnds:
  - 'Making the pod with kubectl: the pod in the cluster only mirrors the file.'
  - 'Running all of kubeadm init again: only one file is missing.'
