id: upgrade/kubelet-client-binding-missing
title: The API server's kubelet client has lost its permissions
mechanism: >-
  From 1.33.12, 1.34.8, 1.35.5 and 1.36.1, kubeadm gives the API server's kubelet certificate
  no admin group, and relies on a ClusterRoleBinding. Older Cluster API releases do not create
  it, so the rollout cannot reach etcd through the kubelet.
stage: upgrade
reach: cluster
system: cluster
frequency: rare
references:
  - https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/user/troubleshooting.md

recognise:
  - any:
      - user=kube-apiserver-kubelet-client
    match: Forbidden \(user=
    certainty: likely
    summary: >-
      The kubelet forbids kube-apiserver-kubelet-client, because its ClusterRoleBinding is
      missing
    fires:
      - 'unable to upgrade connection: Forbidden (user=kube-apiserver-kubelet-client, verb=create, resource=nodes, subresource(s)=[proxy])'
    silent:
      - '[certs] Generating "apiserver-kubelet-client" certificate and key'

  - any:
      - 'resource=nodes, subresource'
    match: 'Forbidden \(user=(?<user>kubernetes|(?:system:)?(?:kube-)?apiserver|apiserver-kubelet-client),'
    certainty: likely
    summary: The API server calls the kubelet as <user>, who may not use its API
    confirm:
      - why: The answer is no
        run: kubectl auth can-i get nodes --subresource=proxy --as <user>
    fix:
      - why: >-
          This lets that user run commands in every pod. Check first that it is the CN of the API
          server's --kubelet-client-certificate
        run: kubectl create clusterrolebinding apiserver-kubelet-api --clusterrole=system:kubelet-api-admin --user <user>
    fires:
      - 'Error from server (Forbidden): Forbidden (user=kubernetes, verb=get, resource=nodes, subresource=proxy)'
    # The kubelet says this when it cannot ask the API server.
    silent:
      - 'Internal error occurred: Authorization error (user=apiserver-kubelet-client, verb=get, resource=nodes, subresource=proxy)'

confirm:
  - why: On the workload cluster, NotFound confirms it
    run: kubectl get clusterrolebinding kubeadm:apiserver-kubelet-client

fix:
  any:
    - why: Create the binding on the workload cluster
      run: kubectl create clusterrolebinding kubeadm:apiserver-kubelet-client --clusterrole=system:kubelet-api-admin --user=kube-apiserver-kubelet-client
  cluster-api:
    - Upgrade Cluster API to v1.11.11, v1.12.8, v1.13.2 or later, which create it.

deadEnds:
  - 'Deleting the new Machine: the next one gets the same certificate.'
