id: rotation/kubelet-client-expired
title: The kubelet's client certificate expired without being rotated
mechanism: >-
  A kubelet renews its client certificate by using it, so it cannot renew one that has expired. That
  happens when the node was off for long, or when kubelet.conf embeds a certificate instead of
  naming the rotated file. It then looks for a bootstrap kubeconfig that is long gone, and exits.
stage: kubelet
reach: node
system: node
frequency: occasional
references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/#kubelet-client-cert
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
leadsTo: [tls/expired-certificate]

confirm:
  - why: 'On the node: notAfter is in the past, or kubelet.conf has client-certificate-data'
    run:
      - openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem
      - grep -o "client-certificate[a-z-]*" /etc/kubernetes/kubelet.conf

fix:
  any:
    - Check the clock, then give the kubelet new credentials.
  kubeadm:
    - why: >-
        On a control-plane node that has ca.key, make a new kubelet.conf. Older releases also demand
        --config
      run: (umask 077; sudo kubeadm kubeconfig user --org system:nodes --client-name 'system:node:<node>' > new-kubelet.conf)
    - >-
      Copy new-kubelet.conf to <node>. Give it the server address and cluster name of the node's old
      kubelet.conf: without --config, kubeadm may write others.
    - why: 'On <node>: move the old credentials aside, and start the kubelet with the new ones'
      run:
        - old=$(sudo mktemp -d /etc/kubernetes/expired.XXXXXX)
        - sudo cp /etc/kubernetes/kubelet.conf "$old"
        - sudo find /var/lib/kubelet/pki -name 'kubelet-client*' -exec mv -t "$old" {} +
        - sudo install -m 600 new-kubelet.conf /etc/kubernetes/kubelet.conf
        - sudo systemctl restart kubelet
    - why: >-
        Once /var/lib/kubelet/pki/kubelet-client-current.pem is back, make kubelet.conf name it, so
        that rotation takes effect
      run:
        - sudo sed -i -E 's#(client-(certificate|key))-data:.*#\1:\x20/var/lib/kubelet/pki/kubelet-client-current.pem#' /etc/kubernetes/kubelet.conf
        - sudo systemctl restart kubelet
  k3s:
    - 'Restart the service, servers first: it renews its certificates at start.'
  rke2:
    - 'Restart the service, servers first: it renews its certificates at start.'
  openshift:
    - "The kubelet asks again by itself: verify and approve the node's Pending requests."

deadEnds:
  - '"kubeadm certs renew all" does not touch kubelet.conf.'
  - Copying admin.conf over kubelet.conf makes the node a cluster administrator.

recognise:
  # The kubelet judges by its own clock.
  - any: [existing bootstrap client certificate]
    match: '(?i)existing bootstrap client certificate(?: in \S+)? is expired(?:: (?<day>\d{4}-\d\d-\d\d))?'
    clearedBy: [node-came-up, node-registered]
    symptom: kubelet-credentials-expired
    certainty: likely
    summary:
      - The client certificate of the kubelet on <machine> expired on <day>
      - The client certificate of the kubelet on <machine> expired
    fires:
      - 'part of the existing bootstrap client certificate is expired: 2024-01-01 10:00:00 +0000 UTC'

  - any: [currently active client certificate has expired]
    clearedBy: [node-came-up, node-registered]
    symptom: kubelet-certificate-lapsed
    certainty: likely
    summary: The kubelet on <machine> could not renew its client certificate in time
    fires:
      - 'The currently active client certificate has expired and the server is responsive, exiting.'

  - any: [unable to load bootstrap kubeconfig]
    clearedBy: [node-came-up, node-registered]
    says: The kubelet has neither valid credentials nor a token with which to get some
    certainty: possible
    fires:
      - '"command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'

  # A kubelet runs one manager for each certificate. Old ones do not say which is speaking.
  - any: [Current certificate is expired]
    match: 'kube-apiserver-(?<purpose>client)-kubelet'
    clearedBy: [kubelet-certificate-loaded]
    symptom: kubelet-renewal-overdue
    certainty: likely
    summary: The client certificate of the kubelet on <machine> has expired
    fires:
      - 'kubernetes.io/kube-apiserver-client-kubelet: Current certificate is expired'
    silent:
      - '"Current certificate is expired" logger="kubernetes.io/kubelet-serving"'

produces:
  kubelet-cut-off: often
  kubelet-port-closed: sometimes
  node-silent: sometimes
  kubelet-client-certificate-gone: usually
  kubelet-finds-no-valid-certificate: usually
  kubelet-unauthorized: usually
  client-certificate-expired: often
  expired-after-renewal: often
  internal-api-untrusted: often
  kubeadm-certificate-request-refused: often
  kubelet-anonymous: often
  kubelet-component-unauthorized: often
  kubelet-silent: often
  kubelet-some-certificate-expired: often
  kubelet-still-bootstrapping: often
  node-not-ready: often
  kubelet-exits: sometimes
  server-certificate-expired: sometimes
