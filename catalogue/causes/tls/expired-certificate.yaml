id: tls/expired-certificate
title: A certificate is past its end date and has not been renewed
mechanism: >-
  The certificates of kubeadm, K3s and RKE2 last one year. kubeadm renews them only at an upgrade,
  and K3s and RKE2 only when the service starts, so a cluster that is left alone stops on its
  anniversary. They were all made together, and so they end together.
stage: control-plane
reach: cluster
frequency: common
references:
  - https://github.com/kubernetes/website/blob/0189ae0f6bf2a79ff2e4bfd5f9ec0da98d64c5d2/content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
  - https://github.com/rancher/rke2-docs/blob/9477b7b1df1f0bd431cdabbb39fbdcd21cb82602/docs/security/certificates.md

confirm:
  - why: >-
      The end date must be past by a clock that you trust. If the file or Secret holds a newer
      certificate, the process only needs a restart
    run:
      - date -u
      - openssl s_client -connect <host>:<port> -servername <host> </dev/null 2>/dev/null | openssl x509 -noout -subject -dates
  - why: >-
      If nothing answers, list the node's own certificates
      (K3s and RKE2: k3s certificate check, rke2 certificate check)
    run: sudo kubeadm certs check-expiration

fix:
  any:
    - >-
      Renew the certificate, then restart whatever serves or presents it. For a kubeconfig's own,
      get a new kubeconfig. If it is the CA that ends, replace that first: a renewal keeps it.
  kubeadm:
    - why: >-
        On one control-plane node at a time: back up, and renew. Then restart etcd, the API server,
        the controller manager and the scheduler, and use the new admin.conf
      run: sudo cp -a /etc/kubernetes "/root/kubernetes-$(date +%s)" && sudo kubeadm certs renew all
    - why: This restarts the four. Wait for the node's API server before you go on to the next
      run: |-
        cd /etc/kubernetes/manifests && sudo mkdir -p ../restarting && sudo mv etcd.yaml kube-apiserver.yaml kube-controller-manager.yaml kube-scheduler.yaml ../restarting; sleep 30
        cd /etc/kubernetes/restarting && sudo mv ./*.yaml ../manifests/
  k3s:
    - why: On one server at a time; then restart the agents and use the new k3s.yaml
      run: sudo systemctl stop k3s && sudo k3s certificate rotate; sudo systemctl start k3s
  rke2:
    - why: On one server at a time; then restart the agents and use the new rke2.yaml
      run: sudo systemctl stop rke2-server && sudo rke2 certificate rotate; sudo systemctl start rke2-server
  rancher:
    - >-
      For a cluster that Rancher provisioned, take an etcd snapshot and use Rotate Certificates.
      That also renews the scheduler and controller-manager certificates, which a restart does not.
  openshift:
    - >-
      Start all nodes, and verify and approve their pending CSRs: the control plane then renews its
      own certificates.
    - >-
      Ignition files last 24 hours, and an install that starts later cannot be saved. To install
      again, run openshift-install in a new, empty folder, with a copy of install-config.yaml, which
      it deletes. Keep the old folder: it holds the only login to the old cluster, and what "destroy
      cluster" needs.

deadEnds:
  - Setting the clock back breaks tokens, leases and every newer certificate.
  - Restarting a kubeadm control plane renews nothing.

recognise:
  - any: [' expired at ']
    match: &name-and-date '[Cc]ertificate (?<name>CN=[^\s,]{1,200}|[\w-]{1,80}\.crt)[^\w\s,]{0,3}(?:[\s,].{0,200}?)? expired at (?<date>\d[\dTZ:-]+)'
    except: 'Ignition-Config'
    symptom: certificate-reported-expired
    certainty: likely
    summary: &expired-at The certificate <name> expired at <date>
    fires:
      - 'Node certificates require attention - restart k3s on this node to trigger automatic rotation: kubelet/serving-kubelet.crt: certificate CN=worker-1 expired at 2025-03-01T09:00:00Z'
    silent:
      - 'level=info msg="/var/lib/rancher/k3s/agent/client-kube-proxy.crt: certificate CN=system:kube-proxy is ok, expires at 2026-03-01T08:00:00Z"'

  # Nothing runs yet that could renew it.
  - any: [' expired at ']
    match:
      - *name-and-date
      - 'Ignition-Config'
    symptom: certificate-reported-expired
    certainty: likely
    summary: *expired-at
    fix: &new-ignition
      - Make new Ignition files, and boot every machine from them within 24 hours.
      - >-
        To install again, run openshift-install in a new, empty folder, with a copy of
        install-config.yaml, which it deletes. Keep the old folder: it holds the only login to the
        old cluster, and what "destroy cluster" needs.
    fires:
      - 'Bootstrap Ignition-Config Certificate aggregator-ca.crt expired at 2025-03-01T09:00:00Z.'

  - any: ['Bootstrap Ignition-Config: ']
    match: '\d certificates expired'
    lasting: true
    certainty: likely
    summary: The certificates in the Ignition files have expired, as they do after 24 hours
    fix: *new-ignition
    fires:
      - 'WARNING Bootstrap Ignition-Config: 13 certificates expired. Installation attempts with the created Ignition-Configs will possibly fail.'

  # A row of `kubeadm certs check-expiration`.
  - any: ['<invalid>']
    match: '(?<name>[a-z][\w.-]{1,60}) +(?<date>[A-Z][a-z]{2} \d\d, \d{4} \d\d:\d\d \w+) +<invalid>'
    symptom: certificate-reported-expired
    certainty: likely
    summary: *expired-at
    fires:
      - 'apiserver                  Mar 01, 2025 09:00 UTC   <invalid>       ca                      no'

  - any: [the certificate has expired]
    match: '(?i)fail\w{0,4} (?:to load|loading)|NotAfter|phase certs'
    symptom: certificate-reported-expired
    certainty: likely
    summary: A certificate that kubeadm keeps on disk has expired
    fires:
      - 'failure loading apiserver certificate: failed to load certificate: the certificate has expired'

  - any: [' will expire within ']
    match: 'certificate (?<name>CN=[^\s,]{1,200})(?:[\s,].{0,200}?)? will expire within \d+ days at (?<date>\d[\dTZ:-]+)'
    except: ' expired at '
    severity: warning
    says: A certificate of the cluster is close to its end
    certainty: likely
    summary: The certificate <name> will expire at <date>
    fires:
      - 'Node certificates require attention - restart k3s on this node to trigger automatic rotation: kubelet/serving-kubelet.crt: certificate CN=worker-1 will expire within 120 days at 2025-03-01T09:00:00Z'

  - symptom: server-certificate-expired
    certainty: likely
    summary:
      - The certificate of <callee> expired at <limit>, <gap> before the call
      - The certificate of <callee> has expired

  - symptom: own-login-expired
    certainty: proven
    summary: The kubeconfig's client certificate for <server> expired at <date>
    fix:
      - why: Sign in again, or get a new kubeconfig; then test it
        run: kubectl get --raw /api

  - symptom: rancher-waits-controller-probes
    certainty: possible
    confirm:
      - why: >-
          On the node: these last one year, and a restart does not renew them. In a younger cluster,
          suspect the clock
        run: sudo sh -c 'for file in /var/lib/rancher/*/server/tls/kube-*/kube-*.crt; do openssl x509 -noout -enddate -in $file; done'

produces:
  api-server-not-listening: sometimes
  own-login-expired: always
  api-server-refuses-connection: always
  local-api-server-down: always
  backend-certificate-expired: usually
  bootstrap-api-server-down: usually
  certificate-out-of-date: usually
  client-certificate-expired: usually
  client-not-authenticated: usually
  etcd-out-of-reach: usually
  etcd-peer-refuses-certificate: usually
  kubelet-certificate-expired: usually
  kubelet-component-unauthorized: usually
  kubelet-not-registered: usually
  machine-config-certificate-out-of-date: usually
  own-certificate-found-expired: usually
  own-certificate-refused: usually
  rancher-dates-refused: usually
  rancher-waits-controller-probes: usually
  server-certificate-expired: usually
  certificate-out-of-date-at-join: often
  expired-after-renewal: often
  extension-certificate-expired: often
  internal-api-untrusted: often
  k3s-ca-validation-failed: often
  kubeadm-configuration-refused: often
  kubelet-refused-by-clients: often
  kubelet-unauthorized: often
  openshift-api-refuses: often
  public-certificate-out-of-date: often
  rke-control-plane-unhealthy: often
  supervisor-extension-certificate-expired: often
  aggregated-api-refuses: sometimes
  api-server-or-etcd-crashes: sometimes
  cloud-controller-held-up: sometimes
  etcd-refuses-connection: sometimes
  join-address-refuses: sometimes
  local-etcd-down: sometimes
  local-server-untrusted: sometimes
  minikube-waits: sometimes
  openshift-stalled-at-etcd: sometimes
  openshift-stalled-at-ignition: sometimes
  vsphere-supervisor-not-configured: sometimes
  api-server-or-etcd-unready: rarely
  client-refuses-server: rarely
  cluster-api-class-not-reconciled: rarely
  controller-crashes: rarely
  etcd-client-finds-no-member: rarely
  etcd-never-answers: rarely
  node-absent: rarely
  openshift-stalled-at-bootstrap: rarely
