# What each distribution uses its certificate files for, by the end of their paths.
certificates:
  # kubeadm
  ca.crt:
    usedBy: the whole cluster
  apiserver.crt:
    usedBy: the API server
    ca: ca.crt
  # The kubelets' client CA is set apart from this folder, so no CA is named.
  apiserver-kubelet-client.crt:
    usedBy: the API server's calls to kubelets
    usage: client
  apiserver-etcd-client.crt:
    usedBy: the API server's calls to etcd
    ca: etcd/ca.crt
    usage: client
  front-proxy-ca.crt:
    usedBy: aggregated APIs
  front-proxy-client.crt:
    usedBy: the API server's calls to aggregated APIs
    usage: client
  etcd/ca.crt:
    usedBy: etcd
  etcd/server.crt:
    usedBy: etcd
    ca: etcd/ca.crt
  etcd/peer.crt:
    usedBy: etcd's calls to its peers
    ca: etcd/ca.crt
  controller-manager.conf:
    usedBy: the controller manager
    ca: pki/ca.crt
    usage: client
  scheduler.conf:
    usedBy: the scheduler
    ca: pki/ca.crt
    usage: client

  # The kubelet
  kubelet-client-current.pem:
    usedBy: the kubelet's calls to the API server
    usage: client
    renewedBy: kubelet
  kubelet-server-current.pem:
    usedBy: the kubelet
    renewedBy: kubelet

  # The CAs of K3s and RKE2
  server-ca.crt:
    usedBy: the whole cluster
  client-ca.crt:
    usedBy: the whole cluster
  request-header-ca.crt:
    usedBy: aggregated APIs
  etcd/server-ca.crt:
    usedBy: etcd
  etcd/peer-ca.crt:
    usedBy: etcd

  # Only the leaves that every release still uses and renews: an upgrade leaves others to expire.
  serving-kube-apiserver.crt:
    usedBy: the API server
    ca: server-ca.crt
    renewedBy: k3s
  client-kube-apiserver.crt:
    usedBy: the API server's calls to kubelets
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
  client-auth-proxy.crt:
    usedBy: the API server's calls to aggregated APIs
    usage: client
    renewedBy: k3s
  client-admin.crt:
    usedBy: the administrator's kubeconfig
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
  client-controller.crt:
    usedBy: the controller manager
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
  client-scheduler.crt:
    usedBy: the scheduler
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
  client-supervisor.crt:
    usedBy: the supervisor
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
  agent/client-kube-proxy.crt:
    usedBy: kube-proxy
    usage: client
    renewedBy: k3s
  agent/client-k3s-controller.crt:
    usedBy: the K3s agent
    usage: client
    renewedBy: k3s
  agent/client-rke2-controller.crt:
    usedBy: the RKE2 agent
    usage: client
    renewedBy: k3s
  etcd/client.crt:
    usedBy: the API server's calls to etcd
    ca: etcd/server-ca.crt
    usage: client
    renewedBy: k3s
  etcd/server-client.crt:
    usedBy: etcd
    ca: etcd/server-ca.crt
    renewedBy: k3s
  etcd/peer-server-client.crt:
    usedBy: etcd's calls to its peers
    ca: etcd/peer-ca.crt
    renewedBy: k3s
  serving-kubelet.crt:
    usedBy: the kubelet
    ca: server-ca.crt
    renewedBy: k3s
  client-kubelet.crt:
    usedBy: the kubelet's calls to the API server
    ca: client-ca.crt
    usage: client
    renewedBy: k3s
