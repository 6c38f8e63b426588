symptoms:
  api-server-not-listening:
    says: Nothing listens at the API server's address in the kubeconfig

  etcd-check-fails:
    says: The API server runs, and gets no answer from etcd

  api-server-or-etcd-crashes:
    says: The API server or etcd keeps crashing
    vague: true
    upTo: control-plane
    leadsTo:
      - kubeadm-control-plane-late
      - local-api-server-down
      - api-server-refuses-connection
    next:
      - why: On its node, read why it exits
        run:
          - crictl ps -a
          - crictl logs <container>
    wordings:
      - any: ['restarting failed container=etcd ', 'restarting failed container=kube-']
        match: 'container=(?<component>etcd|kube-apiserver) '
        counts: pasted
        says: <component> keeps crashing
        fires:
          - 'failed to "StartContainer" for "etcd" with CrashLoopBackOff: "back-off 5m0s restarting failed container=etcd pod=etcd-cp-1_kube-system(0a1b2c)"'
          - 'failed to "StartContainer" for "kube-apiserver" with CrashLoopBackOff: "back-off 5m0s restarting failed container=kube-apiserver pod=kube-apiserver-cp-1_kube-system(0a1b2c)"'

  controller-crashes:
    says: The scheduler or the controller manager keeps crashing
    vague: true
    upTo: control-plane
    next:
      - why: On its node, read why it exits
        run:
          - crictl ps -a
          - crictl logs <container>
    wordings:
      # These two exit when they lose their lease. The others do not stop merely for being
      # slow.
      - any: ['restarting failed container=kube-']
        match: 'container=(?<component>kube-(?:controller-manager|scheduler)) '
        counts: pasted
        says: <component> keeps crashing
        fires:
          - back-off 5m0s restarting failed container=kube-scheduler pod=kube-scheduler-server-1_kube-system
