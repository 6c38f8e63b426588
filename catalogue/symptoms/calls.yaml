# Failed calls, as src/analyzers/shared/failed-call/ takes them apart. The first symptom that fits
# a call counts.

symptoms:
  inbound-hang-up:
    call:
      fault: [closed, reset, not-tls, alert-other]
      is: [inbound]
      routine: true

  application-call-fails:
    call:
      callee: [application]
    next:
      - 'This call is between an application and its own server: check that server first.'
    fires:
      - 'level=error msg="dial tcp 10.43.7.7:5432: i/o timeout"'

  metadata-call-fails:
    call:
      callee: [metadata]
    vague: true
    upTo: add-ons
    fires:
      - 'Get "http://169.254.169.254/latest/meta-data/": dial tcp 169.254.169.254:80: i/o timeout'

  kubelet-port-refuses:
    call:
      fault: [refused]
      callee: [health-port]
      is: [to-kubelet-health]
    vague: true
    upTo: kubelet
    fires:
      - 'Get "http://127.0.0.1:10248/healthz": dial tcp 127.0.0.1:10248: connect: connection refused'

  probe-fails:
    call:
      fault:
        - refused
        - timeout
        - no-answer
        - no-route
        - reset
        - closed
        - handshake-timeout
      caller: [probe]
    vague: true
    upTo: add-ons
    next:
      - >-
        A failing probe only says that its container is unwell: add the log of that container.
    fires:
      - 'Readiness probe failed: Get "http://10.42.0.5:8080/": dial tcp 10.42.0.5:8080: connect: connection refused'

  health-port-stalls:
    call:
      fault: [no-answer]
      callee: [health-port]
      is: [local]
    vague: true
    upTo: control-plane
    fires:
      - 'Health check failed: Get "http://127.0.0.1:10248/healthz": context deadline exceeded'

  health-port-down:
    call:
      fault: [refused, timeout, no-answer]
      callee: [health-port]
    vague: true
    upTo: add-ons
    fires:
      - 'Get "http://127.0.0.1:10259/healthz": dial tcp 127.0.0.1:10259: connect: connection refused'

  kubectl-without-kubeconfig:
    call:
      fault: [refused]
      is: [without-kubeconfig]
    vague: true
    upTo: join
    next:
      - why: >-
          localhost:8080 is where kubectl goes when it finds no kubeconfig. Point KUBECONFIG at one
        run: ls -l ~/.kube/config /etc/kubernetes/admin.conf /etc/rancher/*/*.yaml
    fires:
      - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'

  internal-call-proxied:
    call:
      callee:
        - api-server
        - supervisor
        - kubelet
        - etcd
        - machine-config
        - webhook
        - extension
        - aggregated-api
        - cluster-service
        - api-service
      is: [via-proxy]
    fires:
      - 'Get "https://192.0.2.10:6443/version": Forbidden'

  proxy-fails-public-call:
    call:
      callee: [public-registry, internet]
      is: [proxy-failed]
    fires:
      - 'Get "https://registry.k8s.io/v2/": proxyconnect tcp: read tcp 192.0.2.11:40112->192.0.2.3:3128: read: connection reset by peer'

  proxy-fails:
    call:
      is: [proxy-failed]
    fires:
      - 'Proxy tunneling failed: Forbidden'

  call-stalls-with-proxy-set:
    call:
      fault: [handshake-timeout, no-answer, timeout, closed, reset, not-tls]
      callee:
        - api-server
        - supervisor
        - kubelet
        - etcd
        - machine-config
        - webhook
        - extension
        - aggregated-api
        - cluster-service
        - api-service
        - rancher
        - infrastructure
      is: [may-be-proxied]
      with: proxy-set
    fires:
      - |-
        HTTPS_PROXY=http://proxy.example.com:3128
        Get "https://10.96.0.1:443/api": net/http: TLS handshake timeout

  server-untrusted-with-proxy-set:
    call:
      fault: [unknown-authority]
      callee: [api-server, api-service, supervisor]
      is: [may-be-proxied]
      with: proxy-set
    fires:
      - |-
        HTTPS_PROXY=http://proxy.example.com:3128
        Get "https://server-1:6443/version": x509: certificate signed by unknown authority

  front-proxy-client-refused:
    call:
      fault: [unknown-authority]
      is: [authenticating, of-front-proxy]
    fires:
      - '"Unable to authenticate the request" err="verifying certificate SN=1, SKID=, AKID=AA:BB failed: x509: certificate signed by unknown authority (possibly because of \"crypto/rsa: verification error\" while trying to verify candidate authority certificate \"front-proxy-ca\")"'

  unnamed-server-refuses-client:
    call:
      fault: [unknown-authority]
      is: [authenticating, no-caller]
      isNot: [key-changed]
    fires:
      - 'E0304 10:00:00.000000 1 authentication.go:73] "Unable to authenticate the request" err="[x509: certificate signed by unknown authority, verifying certificate SN=12, SKID=, AKID= failed: x509: certificate signed by unknown authority]"'

  client-certificate-untrusted:
    call:
      fault: [unknown-authority]
      is: [authenticating]
    fires:
      - 'kube-apiserver[700]: "Unable to authenticate the request" err="verifying certificate SN=1, SKID=, AKID=AA:BB failed: x509: certificate signed by unknown authority"'

  client-untrusted-in-handshake:
    call:
      fault: [unknown-authority]
      is: [inbound]
    fires:
      - 'http: TLS handshake error from 192.0.2.7:51022: tls: failed to verify certificate: x509: certificate signed by unknown authority'

  backend-untrusted-injector-forbidden:
    call:
      fault: [unknown-authority]
      callee: [webhook, extension, aggregated-api]
      with: ca-injector-forbidden
    leadsTo: backend-untrusted-injector-failing
    fires:
      - |-
        Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.tools.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority
        secrets is forbidden: User "system:serviceaccount:cert-manager:cert-manager-cainjector" cannot list resource "secrets" in API group "" at the cluster scope

  backend-untrusted-injector-failing:
    call:
      fault: [unknown-authority]
      callee: [webhook, extension, aggregated-api]
      with: ca-injector-fails
    fires:
      - |-
        Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.tools.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority
        E0304 10:00:00.000000 1 reconciler.go:137] "unable to update target object with new CA data" logger="cert-manager"

  supervisor-extension-untrusted:
    call:
      fault: [unknown-authority]
      callee: [extension]
      is: [on-supervisor]
    fires:
      - 'http call failed: Post "https://runtime-extension-webhook-service.svc-tkg-domain-c8.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables/discover-variables?timeout=10s": x509: certificate signed by unknown authority'

  extension-untrusted-after-renewal:
    call:
      fault: [unknown-authority]
      callee: [extension]
      is: [distrust-explained]
    fires:
      - 'failed to call extension handler "discover-variables.example": Post "https://ext.ops.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables": x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "example-ca")'

  extension-untrusted:
    call:
      fault: [unknown-authority]
      callee: [extension]
    fires:
      - 'failed to call extension handler "discover-variables.example": Post "https://ext.ops.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables": x509: certificate signed by unknown authority'

  backend-untrusted-after-renewal:
    call:
      fault: [unknown-authority]
      callee: [webhook, aggregated-api]
      with: certificate-renewed
    fires:
      - |-
        Normal  Issuing  The certificate has been successfully issued
        failed calling webhook "check.example.com": Post "https://hook.tools.svc:443/": x509: certificate signed by unknown authority

  backend-leaf-reissued:
    call:
      fault: [unknown-authority]
      callee: [webhook, aggregated-api]
      is: [leaf-reissued]
    fires:
      - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.tools.svc:443/validate?timeout=10s": tls: failed to verify certificate: x509: certificate signed by unknown authority (possibly because of "x509: invalid signature: parent certificate cannot sign this kind of certificate" while trying to verify candidate authority certificate "serial:4711")'

  backend-untrusted:
    call:
      fault: [unknown-authority]
      callee: [webhook, aggregated-api]
    fires:
      - 'failed calling webhook "check.example.com": Post "https://hook.tools.svc:443/": x509: certificate signed by unknown authority'

  inspected-traffic-untrusted:
    call:
      fault: [unknown-authority]
      with: inspecting-issuer
    fires:
      - |-
        Get "https://charts.example.com/index.yaml": x509: certificate signed by unknown authority
        issuer=C = US, O = Zscaler Inc., CN = Zscaler Intermediate Root CA

  public-registry-untrusted:
    call:
      fault: [unknown-authority]
      callee: [public-registry]
    fires:
      - 'failed to pull image "registry.k8s.io/pause:3.9": Head "https://registry.k8s.io/v2/pause/manifests/3.9": x509: certificate signed by unknown authority'

  public-site-untrusted:
    call:
      fault: [unknown-authority]
      callee: [public-registry, internet]
    fires:
      - |-
        $ curl -sfL https://get.rke2.io
        curl: (60) SSL certificate problem: unable to get local issuer certificate

  own-registry-untrusted:
    call:
      fault: [unknown-authority]
      callee: [registry]
      is: [own-registry]
    fires:
      - 'Get "https://registry.example.com/v2/": x509: failed to load system roots and no roots provided'

  registry-untrusted:
    call:
      fault: [unknown-authority]
      callee: [registry]
    fires:
      - 'failed to pull image "images.vendor.io/a:1": Head "https://images.vendor.io/v2/a/manifests/1": x509: certificate signed by unknown authority'

  lone-leaf-untrusted:
    call:
      fault: [unknown-authority]
      is: [lone-leaf]
    fires:
      - 'Verify return code: 21 (unable to verify the first certificate)'

  infrastructure-untrusted:
    call:
      fault: [unknown-authority]
      callee: [infrastructure]
    fires:
      - 'Post "https://vcenter.example.com/sdk": x509: certificate signed by unknown authority'

  harvester-driver-distrusts-rancher:
    call:
      fault: [unknown-authority]
      caller: [harvester-driver]
    fires:
      - 'Error with pre-create check: "Get \"https://rancher.example.com/k8s/clusters/c-abcde/apis/harvesterhci.io/v1beta1/settings/server-version\": x509: certificate signed by unknown authority"'

  provider-distrusts-rancher:
    call:
      fault: [unknown-authority]
      caller: [cloud-controller, provision-job]
      is: [through-rancher]
    fires:
      - 'cloud-controller-manager[1]: Get "https://rancher.example.com/k8s/clusters/c-abcde/version": x509: certificate signed by unknown authority'

  provision-job-distrusts-server:
    call:
      fault: [unknown-authority]
      caller: [provision-job]
    fires:
      - 'Error creating machine: Get "https://cloud.example.com/api": x509: certificate signed by unknown authority'

  rancher-self-signed:
    call:
      fault: [unknown-authority]
      callee: [rancher]
      is: [self-signed]
    fires:
      - |-
        $ curl https://rancher.example.com/v3/import/example.yaml
        curl: (60) SSL certificate problem: self-signed certificate

  rancher-api-untrusted:
    call:
      fault: [unknown-authority]
      callee: [rancher]
      is: [no-caller, to-rancher-api]
    fires:
      - 'Error: Get https://192.0.2.1/v3: x509: certificate signed by unknown authority'

  rancher-untrusted:
    call:
      fault: [unknown-authority]
      callee: [rancher]
      isNot: [through-rancher]
    fires:
      - 'Get "https://rancher.example.com/ping": x509: “rancher.example.com” certificate is not trusted'

  rancher-proxy-untrusted:
    call:
      fault: [unknown-authority]
      callee: [rancher]
    fires:
      - 'Get "https://rancher.example.com/k8s/clusters/local/version": x509: certificate signed by unknown authority'

  kubectl-distrusts-rancher:
    call:
      fault: [unknown-authority]
      caller: [kubectl]
      with: rancher-client
    fires:
      - |-
        $ rancher kubectl get nodes
        Unable to connect to the server: x509: certificate signed by unknown authority

  kubelet-untrusted:
    call:
      fault: [unknown-authority]
      callee: [kubelet]
    fires:
      - 'Get "https://worker-1:10250/metrics/resource": x509: certificate signed by unknown authority'

  kubeconfig-ca-outdated:
    call:
      fault: [unknown-authority]
      caller: [kubectl]
      is: [key-changed]
    fires:
      - 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'

  joining-node-distrusts-server:
    call:
      fault: [unknown-authority]
      caller: [joining-node]
    fires:
      - '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": x509: certificate signed by unknown authority'

  local-server-untrusted:
    call:
      fault: [unknown-authority]
      callee: [api-server, supervisor, etcd]
      is: [local]
    fires:
      - 'Get "https://localhost:6443/version": x509: certificate signed by unknown authority'

  internal-api-untrusted:
    call:
      fault: [unknown-authority]
      is: [to-internal-api]
    fires:
      - 'Get "https://api-int.demo.example.com:6443/version": x509: certificate signed by unknown authority'

  ca-key-changed:
    call:
      fault: [unknown-authority]
      is: [key-changed]
    fires:
      - 'Get "https://192.0.2.10:6443/version": x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'

  kubectl-distrusts-server:
    call:
      fault: [unknown-authority]
      caller: [kubectl]
    fires:
      - 'Unable to connect to the server: x509: certificate signed by unknown authority'

  control-plane-untrusted:
    call:
      fault: [unknown-authority]
      callee: [api-server, api-service, supervisor, etcd]
    fires:
      - 'Get "https://192.0.2.1:6443/version": x509: certificate signed by unknown authority'

  service-untrusted:
    call:
      fault: [unknown-authority]
      callee: [cluster-service]
    fires:
      - 'Get "https://db.ops.svc:8443/": x509: certificate signed by unknown authority'

  server-issuer-missing:
    call:
      fault: [unknown-authority]
      is: [issuer-missing]
    fires:
      - "  Unable to locally verify the issuer's authority."

  server-untrusted:
    call:
      fault: [unknown-authority]
    fires:
      - 'curl: (60) SSL certificate verification failed: certificate signer not trusted.'

  public-name-gets-placeholder:
    call:
      fault: [wrong-name]
      callee: [public-registry, internet]
      is: [gets-placeholder]
    fires:
      - 'Get "https://registry.k8s.io/v2/": x509: certificate is valid for ingress.local, not registry.k8s.io'

  public-name-mismatch:
    call:
      fault: [wrong-name]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": x509: certificate is valid for www.example.com, not registry.k8s.io'

  joining-node-gets-placeholder:
    call:
      fault: [wrong-name]
      caller: [joining-node]
      is: [gets-placeholder]
    fires:
      - 'failed to get CA certs: Get "https://server.example.com/cacerts": x509: certificate is valid for ingress.local, not server.example.com'

  name-gets-placeholder:
    call:
      fault: [wrong-name]
      is: [gets-placeholder]
    fires:
      - 'Get "https://rancher.example.com/v3": x509: certificate is valid for ingress.local, not rancher.example.com'

  kubelet-certificate-without-addresses:
    call:
      fault: [wrong-name]
      callee: [kubelet]
      is: [to-address]
      isNot: [lists-names]
    fires:
      - 'Get "https://192.0.2.10:10250/metrics/resource": x509: cannot validate certificate for 192.0.2.10 because it doesn''t contain any IP SANs'

  kubelet-name-mismatch:
    call:
      fault: [wrong-name]
      callee: [kubelet]
      isNot: [lists-addresses]
    fires:
      - 'Get "https://worker-1:10250/metrics/resource": x509: certificate is valid for worker-2, not worker-1'

  kubelet-address-mismatch:
    call:
      fault: [wrong-name]
      callee: [kubelet]
    fires:
      - 'Get "https://192.0.2.11:10250/metrics/resource": x509: certificate is valid for 192.0.2.12, not 192.0.2.11'

  backend-name-mismatch:
    call:
      fault: [wrong-name]
      callee: [webhook, extension, aggregated-api]
    fires:
      - 'failed calling webhook "w.example.com": Post "https://w.tools.svc:443/": x509: certificate relies on legacy Common Name field, use SANs instead'

  rancher-name-mismatch:
    call:
      fault: [wrong-name]
      callee: [rancher]
      isNot: [to-address]
    fires:
      - "The certificate's owner does not match hostname 'rancher.example.com'"

  client-name-mismatch:
    call:
      fault: [wrong-name]
      is: [inbound]
    fires:
      - 'rejected connection from "192.0.2.11:41234" (error "tls: \"192.0.2.11\" does not match any of DNSNames [\"etcd-1\" \"localhost\"]", ServerName "", IPAddresses ["192.0.2.10"], DNSNames ["etcd-1" "localhost"])'

  registry-name-mismatch:
    call:
      fault: [wrong-name]
      callee: [registry]
    fires:
      - 'Get "https://registry.example.com/v2/": x509: certificate is valid for other.example.com, not registry.example.com'

  route-reaches-api-server:
    call:
      fault: [wrong-name]
      is: [route-at-api-server]
    fires:
      - 'Get "https://oauth-openshift.apps.demo.example.com/healthz": x509: certificate is valid for api.demo.example.com, not oauth-openshift.apps.demo.example.com'

  api-name-reaches-other-server:
    call:
      fault: [wrong-name]
      callee: [api-server, api-service, supervisor]
      is: [lacks-kubernetes-names]
    fires:
      - 'Get "https://server.example.com:6443/version": x509: certificate is valid for www.example.com, not server.example.com'

  application-name-mismatch:
    call:
      fault: [wrong-name]
      is: [between-applications]
    fires:
      - 'java.security.cert.CertificateException: No subject alternative names present'

  name-mismatch:
    call:
      fault: [wrong-name]
    fires:
      - 'Unable to connect to the server: x509: certificate is valid for 10.96.0.1, 192.0.2.10, not 192.0.2.100'

  certificate-not-yet-valid:
    call:
      fault: [not-yet-valid]
    fires:
      - '  Issued certificate not yet valid.'

  public-certificate-out-of-date:
    call:
      fault: [expired, expired-or-early]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z'

  supervisor-extension-certificate-expired:
    call:
      fault: [expired, expired-or-early]
      callee: [extension]
      is: [on-supervisor]
    fires:
      - 'failed to call extension handler "discover-variables.example": Post "https://ext.svc-tkg-domain-c8.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z'

  extension-certificate-expired:
    call:
      fault: [expired, expired-or-early]
      callee: [extension]
    fires:
      - 'failed to call extension handler "discover-variables.example": Post "https://ext.ops.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z'

  expired-after-renewal:
    call:
      fault: [expired, expired-or-early]
      with: certificate-renewed
    fires:
      - |-
        certificate renewed
        Get "https://192.0.2.10:6443/version": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z

  backend-certificate-expired:
    call:
      fault: [expired, expired-or-early]
      callee: [webhook, aggregated-api, cluster-service]
    fires:
      - 'failed calling webhook "validate.example.com": Post "https://hook.ops.svc:443/validate": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z'

  client-certificate-expired:
    call:
      fault: [expired, expired-or-early]
      is: [inbound]
    fires:
      - '"Unable to authenticate the request" err="verifying certificate SN=1, SKID=, AKID=AA:BB failed: x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z"'

  kubelet-certificate-expired:
    call:
      fault: [expired, expired-or-early]
      callee: [kubelet]
    fires:
      - 'Get "https://worker-1:10250/metrics/resource": x509: certificate has expired or is not yet valid: current time 2030-02-01T00:00:00Z is after 2030-01-01T00:00:00Z'

  machine-config-certificate-out-of-date:
    call:
      fault: [expired-or-early]
      callee: [machine-config]
    fires:
      - 'ignition[7]: GET error: Get "https://api-int.example.com:22623/config/worker": x509: certificate has expired or is not yet valid'

  certificate-out-of-date-at-join:
    call:
      fault: [expired-or-early]
      caller: [joining-node, kubeadm, first-boot, image-puller]
    fires:
      - '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": x509: certificate has expired or is not yet valid'

  server-certificate-expired:
    call:
      fault: [expired]
      isNot: [anonymous]
    fires:
      - 'Get "https://rancher.example.com/ping": x509: “rancher.example.com” certificate is expired'

  certificate-out-of-date:
    call:
      fault: [expired, expired-or-early]
    fires:
      - The certificate has expired

  kubelet-ends-handshake:
    call:
      fault: [alert-internal-error]
      callee: [kubelet]
    fires:
      - 'Error from server: Get "https://192.0.2.10:10250/containerLogs/default/web/app": remote error: tls: internal error'

  scrape-ends-in-handshake:
    call:
      fault: [alert-internal-error]
      caller: [api-server, metrics-server]
    fires:
      - 'metrics-server[1]: Get "https://worker-1:10350/": remote error: tls: internal error'

  public-site-ends-handshake:
    call:
      fault: [alert-internal-error, alert-other]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": remote error: tls: handshake failure'

  own-certificate-found-expired:
    call:
      fault: [alert-expired]
    fires:
      - 'Get "https://192.0.2.10:6443/version": remote error: tls: expired certificate'

  etcd-peer-refuses-certificate:
    call:
      fault:
        - alert-bad-certificate
        - alert-unknown-authority
        - alert-certificate-required
      caller: [etcd]
    fires:
      - 'rafthttp: Get "https://192.0.2.11:2380/version": remote error: tls: bad certificate'

  client-refuses-server:
    call:
      fault:
        - alert-bad-certificate
        - alert-unknown-authority
        - alert-certificate-required
      is: [inbound]
    vague: true
    fires:
      - 'http: TLS handshake error from 192.0.2.11:41234: remote error: tls: bad certificate'

  supervisor-extension-refuses-client:
    call:
      fault:
        - alert-bad-certificate
        - alert-unknown-authority
        - alert-certificate-required
      callee: [extension]
      is: [on-supervisor]
    fires:
      - 'http call failed: Post "https://runtime-extension-webhook-service.svc-tkg-domain-c8.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables/discover-variables?timeout=10s": remote error: tls: unknown certificate authority'

  extension-refuses-client:
    call:
      fault: [alert-unknown-authority]
      callee: [extension]
    fires:
      - 'failed to call extension handler "discover.vars": http call failed: Post "https://vars.tools.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/discovervariables/discover?timeout=10s": remote error: tls: unknown certificate authority'

  client-ca-unknown:
    call:
      fault: [alert-unknown-authority, alert-certificate-required]
    fires:
      - 'Get "https://192.0.2.10:6443/version": remote error: tls: certificate required'

  own-certificate-refused:
    call:
      fault:
        - alert-bad-certificate
        - alert-unknown-authority
        - alert-certificate-required
    fires:
      - 'Get "https://192.0.2.10:6443/version": remote error: tls: bad certificate'

  resolver-out-of-reach:
    call:
      fault: [resolver-unreachable]
    fires:
      - 'Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 192.0.2.53:53: dial udp 192.0.2.53:53: connect: network is unreachable'

  no-resolver-configured:
    call:
      fault: [resolver-failed]
      is: [no-resolver]
    fires:
      - 'Get "https://registry.k8s.io/v2/": dial tcp: lookup registry.k8s.io on [::1]:53: read udp [::1]:40000->[::1]:53: read: connection refused'

  cluster-dns-silent:
    call:
      fault: [resolver-failed]
      is: [to-cluster-dns]
    fires:
      - 'Get "https://rancher.example.com/ping": dial tcp: lookup rancher.example.com on 10.43.0.10:53: read udp 10.42.0.5:40000->10.43.0.10:53: i/o timeout'

  rancher-agent-cannot-resolve:
    call:
      fault: [name-not-found, resolver-failed]
      caller: [rancher-agent]
      isNot: [names-resolver]
    fires:
      - 'ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)'

  public-name-unresolved:
    call:
      fault: [name-not-found, resolver-failed]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": dial tcp: lookup registry.k8s.io on 192.0.2.1:53: no such host'

  application-service-unknown:
    call:
      fault: [name-not-found]
      is: [anonymous, to-cluster-dns]
    fires:
      - 'level=error msg="dial tcp: lookup orders on 10.43.0.10:53: no such host"'

  lookup-tool-gets-no-answer:
    call:
      fault: [resolver-failed]
      is: [anonymous, no-host]
    fires:
      - ';; connection timed out; no servers could be reached'

  unknown-name-unresolved:
    call:
      fault: [name-not-found, resolver-failed]
      is: [anonymous]
    fires:
      - "  Temporary failure resolving 'mirror.example.com'"

  kubectl-cannot-resolve:
    call:
      fault: [name-not-found, resolver-failed]
      caller: [kubectl]
    fires:
      - 'Unable to connect to the server: dial tcp: lookup server.example.com on 192.0.2.1:53: no such host'

  node-name-unresolved:
    call:
      fault: [name-not-found]
      callee: [kubelet, etcd]
    fires:
      - 'Get "https://worker-1:10250/metrics/resource": dial tcp: lookup worker-1 on 192.0.2.1:53: no such host'

  server-name-unresolved:
    call:
      fault: [name-not-found]
      callee: [api-server, supervisor, rancher, machine-config]
    fires:
      - 'Error: getaddrinfo ENOTFOUND rancher.example.com'

  name-unresolved:
    call:
      fault: [name-not-found, resolver-failed]
    fires:
      - 'Error: getaddrinfo EAI_AGAIN rancher.example.com'

  call-redirected-forever:
    call:
      fault: [redirect-loop]
    fires:
      - 'Error response from daemon: Get "https://registry.example.com/v2/": stopped after 10 redirects'

  public-site-without-tls:
    call:
      fault: [not-tls]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": http: server gave HTTP response to HTTPS client'

  registry-without-tls:
    call:
      fault: [not-tls]
      callee: [registry]
    next:
      - >-
        The registry answers in plain HTTP. Give it a certificate, or name it with http:// in
        registries.yaml (K3s, RKE2) or in /etc/containerd/certs.d/<host>/hosts.toml.
    fires:
      - 'Get "https://registry.example.com/v2/": tls: oversized record received with length 20527'

  server-without-tls:
    call:
      fault: [not-tls]
      callee: [api-server, api-service, supervisor, rancher, kubelet]
    fires:
      - 'Get "https://192.0.2.10:6443/version": http: server gave HTTP response to HTTPS client'

  answer-without-tls:
    call:
      fault: [not-tls]
    next:
      - >-
        It answers in plain HTTP: check the port and the scheme, and that HTTPS_PROXY begins with
        http://.
    fires:
      - 'GnuTLS: An unexpected TLS packet was received.'

  local-balancer-fails:
    call:
      fault: [reset, closed, timeout, no-answer, handshake-timeout]
      is: [through-balancer]
    fires:
      - 'Failed to validate connection to cluster at https://192.0.2.10:6443: failed to get CA certs: Get "https://127.0.0.1:6444/cacerts": EOF'

  inbound-handshake-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      is: [inbound]
    vague: true
    upTo: add-ons
    fires:
      - 'http: TLS handshake error from 192.0.2.11:40000: read tcp 192.0.2.10:6443->192.0.2.11:40000: i/o timeout'

  local-handshake-stalls:
    call:
      fault: [handshake-timeout]
      is: [local]
    fires:
      - 'Get "https://127.0.0.1:6443/version": net/http: TLS handshake timeout'

  local-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      is: [local]
    fires:
      - 'Get "https://127.0.0.1:6443/version": context deadline exceeded'

  download-handshake-stalls:
    call:
      fault: [handshake-timeout]
      callee: [public-registry, internet, registry]
    fires:
      - 'Get "https://registry.k8s.io/v2/": net/http: TLS handshake timeout'

  download-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      callee: [public-registry, internet, registry]
    fires:
      - 'Get "https://registry.k8s.io/v2/": context deadline exceeded'

  kubectl-handshake-stalls:
    call:
      fault: [handshake-timeout]
      caller: [kubectl]
    fires:
      - 'Unable to connect to the server: net/http: TLS handshake timeout'

  api-server-handshake-stalls:
    call:
      fault: [handshake-timeout]
      callee: [api-server]
    fires:
      - 'Get "https://192.0.2.10:6443/version": net/http: TLS handshake timeout'

  handshake-stalls:
    call:
      fault: [handshake-timeout]
    fires:
      - 'curl: (28) SSL connection timeout'

  open-connection-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      is: [anonymous, resolved]
    vague: true
    upTo: network
    fires:
      - 'read tcp 192.0.2.1:40000->192.0.2.2:8443: read: connection timed out'

  unnamed-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      is: [anonymous, no-host]
    vague: true
    upTo: network
    fires:
      - 'curl: (28) Operation timed out after 10001 milliseconds with 0 bytes received'

  application-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      is: [anonymous]
    fires:
      - 'Get "https://shop.example.com/": context deadline exceeded'

  pod-service-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      callee: [webhook, extension, aggregated-api, cluster-service]
    fires:
      - 'failed calling webhook "validate.example.com": Post "https://hook.ops.svc:443/validate": context deadline exceeded'

  joining-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      caller: [joining-node, kubeadm, rancher-server, cluster-api]
    fires:
      - '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": context deadline exceeded'

  outside-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      callee: [rancher, infrastructure, route]
    fires:
      - 'Get "https://rancher.example.com/ping": context deadline exceeded'

  kubelet-call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
      callee: [kubelet]
    fires:
      - 'Get "https://192.0.2.11:10250/metrics/resource": context deadline exceeded'

  call-stalls:
    call:
      fault: [handshake-timeout, no-answer]
    fires:
      - 'Get "https://192.0.2.10:6443/version": context deadline exceeded'

  inbound-connection-lost:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      is: [inbound]
    vague: true
    upTo: add-ons
    fires:
      - 'http: TLS handshake error from 192.0.2.11:40000: write tcp 192.0.2.10:6443->192.0.2.11:40000: write: no route to host'

  rancher-url-is-local:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      caller: [rancher-agent, rancher-installer]
      callee: [rancher]
      is: [local]
    fires:
      - 'ERROR: https://localhost/ping is not accessible (Failed to connect to localhost port 443: Connection refused)'

  loopback-unreachable:
    call:
      fault: [unreachable]
      is: [local]
    next:
      - why: See whether the loopback interface is up and has that address
        run: ip addr show lo
    fires:
      - 'Get "https://127.0.0.1:6443/version": dial tcp 127.0.0.1:6443: connect: network is unreachable'

  local-etcd-down:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [etcd]
      is: [local]
    vague: true
    upTo: datastore
    fires:
      - 'dial tcp 127.0.0.1:2379: connect: connection refused'

  bootstrap-api-server-down:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [api-server]
      is: [local, on-openshift]
    vague: true
    upTo: control-plane
    fires:
      - 'Mar 04 09:15:05 boot bootkube.sh[9]: Get "https://localhost:6443/api": dial tcp [::1]:6443: connect: connection refused'

  local-api-server-down:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [api-server, supervisor]
      is: [local]
    vague: true
    upTo: control-plane
    fires:
      - 'Get "https://127.0.0.1:6443/readyz": dial tcp 127.0.0.1:6443: i/o timeout'

  local-listener-down:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      is: [local]
    vague: true
    upTo: join
    next:
      - why: 'The process that should listen on this machine is down: read its log'
        run: ss -ltnp
    fires:
      - 'dial tcp 127.0.0.1:8443: connect: connection refused'

  route-unreachable:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [route]
    fires:
      - 'Get "https://oauth-openshift.apps.example.com/healthz": EOF'

  openshift-api-refuses:
    call:
      fault: [refused, reset, closed]
      callee: [api-server, machine-config]
      is: [on-openshift]
    vague: true
    upTo: control-plane
    fires:
      - 'ignition[700]: GET error: Get "https://api-int.demo.example.com:22623/config/master": EOF'

  # The pod network and the cluster's DNS lie on this path too, so the node's may be sound.
  pod-has-no-path-to-internet:
    call:
      fault: [timeout, no-route]
      caller: [add-on, rancher-server]
      callee: [public-registry, internet]
    next:
      - why: Make the same call on the pod's node. If it works there, the fault is in the pod network
        run: curl -sSI --max-time 10 https://<host>/
    fires:
      - 'level=error msg="error syncing ''system-upgrade/server-plan'': handler system-upgrade-controller: Get \"https://update.rke2.io/v1-release/channels/stable\": dial tcp 198.51.100.7:443: i/o timeout, requeuing"'

  no-path-to-internet:
    call:
      fault: [timeout, no-route, unreachable]
      callee: [public-registry, internet]
      isNot: [tried-ipv6]
    fires:
      - 'failed to pull image "registry.k8s.io/pause:3.9": Head "https://registry.k8s.io/v2/pause/manifests/3.9": dial tcp 198.51.100.7:443: i/o timeout'

  internet-connection-cut:
    call:
      fault: [reset, closed]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": read tcp 192.0.2.11:40000->198.51.100.7:443: read: connection reset by peer'

  registry-connection-cut:
    call:
      fault: [reset, closed]
      callee: [registry]
    fires:
      - 'Get "https://registry.example.com/v2/": read tcp 192.0.2.10:41234->198.51.100.10:443: read: connection reset by peer'

  internet-unreachable:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [public-registry, internet]
    fires:
      - 'Get "https://registry.k8s.io/v2/": dial tcp 198.51.100.7:443: connect: connection refused'

  no-route-out:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      is: [no-default-route]
    fires:
      - 'ping: sendto: Network unreachable'

  network-unreachable:
    call:
      fault: [unreachable]
    fires:
      - 'Get "https://192.0.2.10:6443/version": dial tcp 192.0.2.10:6443: connect: network is unreachable'

  rancher-refuses-connection:
    call:
      fault: [refused]
      callee: [rancher]
    fires:
      - 'level=error msg="Failed to connect to proxy. Empty dialer response" error="dial tcp 192.0.2.10:443: connect: connection refused"'

  registry-refuses-connection:
    call:
      fault: [refused]
      callee: [registry]
    fires:
      - 'failed to pull image "registry.example.com/kube-proxy:v1.34.1": Head "https://registry.example.com/v2/kube-proxy/manifests/v1.34.1": dial tcp 192.0.2.5:443: connect: connection refused'

  outside-server-unreachable:
    call:
      fault: [refused, timeout, no-route, unreachable, reset, closed]
      callee: [rancher, registry, infrastructure]
    fires:
      - 'curl: (35) OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to rancher.example.com:443'

  api-service-drops-packets:
    call:
      fault: [timeout, no-route]
      callee: [api-service]
    fires:
      - 'Get "https://10.96.0.1:443/version": dial tcp 10.96.0.1:443: i/o timeout'

  etcd-drops-packets:
    call:
      fault: [timeout, no-route]
      callee: [etcd]
    fires:
      - 'dial tcp 192.0.2.11:2380: i/o timeout'

  node-drops-packets:
    call:
      fault: [timeout, no-route]
      callee: [kubelet, ssh]
    fires:
      - 'Error from server: error dialing backend: dial tcp 192.0.2.11:10250: i/o timeout'

  server-drops-packets:
    call:
      fault: [timeout, no-route]
      callee: [api-server, supervisor, kubelet, etcd, machine-config]
    fires:
      - 'Get "https://192.0.2.10:6443/version": dial tcp 192.0.2.10:6443: i/o timeout'

  pod-service-drops-packets:
    call:
      fault: [timeout, no-route]
      callee: [webhook, extension, aggregated-api, cluster-service]
    fires:
      - 'failed calling webhook "validate.example.com": Post "https://hook.ops.svc:443/validate": dial tcp 10.43.0.20:443: i/o timeout'

  packets-dropped:
    call:
      fault: [timeout, no-route]
    fires:
      - 'curl: (28) Connection timed out after 10001 milliseconds'

  application-turned-away:
    call:
      fault: [refused, reset, closed]
      is: [anonymous]
    fires:
      - 'curl: (52) Empty reply from server'

  etcd-refuses-connection:
    call:
      fault: [refused, reset, closed]
      callee: [etcd]
    fires:
      - 'dial tcp 192.0.2.11:2380: connect: connection refused'

  join-address-refuses:
    call:
      fault: [refused]
      caller: [joining-node]
    fires:
      - '[discovery] Failed to request cluster-info, will try again: Get "https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info": dial tcp 192.0.2.10:6443: connect: connection refused'

  supervisor-refuses-connection:
    call:
      fault: [refused, reset, closed]
      callee: [supervisor]
    fires:
      - 'starting kubernetes: preparing server: failed to get CA certs: Get "https://192.0.2.10:6443/cacerts": EOF'

  api-server-refuses-connection:
    call:
      fault: [refused]
      callee: [api-server, api-service]
    vague: true
    upTo: control-plane
    fires:
      - 'Get "https://192.0.2.10:6443/version": dial tcp 192.0.2.10:6443: connect: connection refused'

  service-without-pods:
    call:
      fault: [refused]
      callee: [webhook, extension, aggregated-api, cluster-service]
    vague: true
    upTo: add-ons
    next:
      - 'No ready pod stands behind that Service: add the state and the log of its pods.'
    fires:
      - 'failed calling webhook "validate.example.com": Post "https://hook.ops.svc:443/validate": dial tcp 10.43.0.20:443: connect: connection refused'

  node-port-refuses:
    call:
      fault: [refused]
      callee: [kubelet, machine-config]
    vague: true
    upTo: join
    fires:
      - 'Get "https://192.0.2.11:10250/metrics/resource": dial tcp 192.0.2.11:10250: connect: connection refused'

  connection-cut:
    call:
      fault: [reset, closed]
    vague: true
    upTo: join
    fires:
      - 'Get "https://192.0.2.10:6443/version": EOF'

  call-fails:
    call: {}
    next:
      - Add the log of the program that was called, from the same minute.
    fires:
      - 'curl: (35) OpenSSL/3.0.19: error:0A000438:SSL routines::tlsv1 alert internal error'
