# A stand-in for a network plugin. Like the real ones it is a DaemonSet that reads the Nodes,
# writes the CNI configuration, and routes each node's pod range to that node.
apiVersion: v1
kind: Namespace
metadata:
  name: kube-cni
  labels: { pod-security.kubernetes.io/enforce: privileged }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: bridge-cni, namespace: kube-cni }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: bridge-cni }
rules:
  - { apiGroups: [''], resources: [nodes], verbs: [list] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: bridge-cni }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: bridge-cni }
subjects:
  - { kind: ServiceAccount, name: bridge-cni, namespace: kube-cni }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: bridge-cni, namespace: kube-cni }
data:
  run.sh: |
    set -eu
    trap exit TERM
    account=/var/run/secrets/kubernetes.io/serviceaccount
    config=/etc/cni/net.d/10-bridge.conflist

    read_nodes() {
      curl --silent --show-error --fail-with-body --output /tmp/nodes \
        --connect-timeout 2 --max-time 20 --retry 8 --retry-delay 1 \
        --cacert $account/ca.crt --header "Authorization: Bearer $(cat $account/token)" \
        "https://$KUBERNETES_SERVICE_HOST/api/v1/nodes"
    }

    add_routes() {
      jq -r '.items[] | select(.metadata.name != env.NODE and .spec.podCIDR)
        | "\(.spec.podCIDR) via \(.status.addresses[0].address)"' /tmp/nodes |
        while read -r route; do ip route replace $route || true; done
    }

    read_nodes || { jq -r .message /tmp/nodes 2>/dev/null; exit 1; }
    range=$(jq -r '.items[] | select(.metadata.name == env.NODE) | .spec.podCIDR // ""' /tmp/nodes)
    [ "$range" ] || { echo "node \"$NODE\" pod cidr not assigned"; exit 1; }
    jq -n --arg range "$range" '{cniVersion: "0.4.0", name: "bridge", plugins: [{
      type: "bridge", bridge: "cni0", isDefaultGateway: true, hairpinMode: true,
      ipam: {type: "host-local", subnet: $range}}]}' >$config.new
    mv $config.new $config
    iptables -t nat -A POSTROUTING -s "$range" ! -d 10.244.0.0/16 -j MASQUERADE
    echo "Pods of $NODE get addresses of $range"

    while :; do
      add_routes
      sleep 10 & wait
      until read_nodes; do sleep 10 & wait; done
    done
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: bridge-cni, namespace: kube-cni }
spec:
  selector: { matchLabels: { app: bridge-cni } }
  template:
    metadata: { labels: { app: bridge-cni } }
    spec:
      serviceAccountName: bridge-cni
      priorityClassName: system-node-critical
      hostNetwork: true
      tolerations: [{ operator: Exists, effect: NoSchedule }]
      containers:
        - name: bridge-cni
          image: registry.lab.test/tools:1
          command: [sh, /scripts/run.sh]
          env: [{ name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }]
          securityContext: { capabilities: { add: [NET_ADMIN, NET_RAW] } }
          volumeMounts:
            - { name: cni, mountPath: /etc/cni/net.d }
            - { name: scripts, mountPath: /scripts }
      volumes:
        - { name: cni, hostPath: { path: /etc/cni/net.d, type: DirectoryOrCreate } }
        - { name: scripts, configMap: { name: bridge-cni } }
