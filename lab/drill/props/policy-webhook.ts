import { TOOLS_IMAGE } from '../../site/registry.js';
import type { Site } from '../../site/site.js';

const metadata = { name: 'gate', namespace: 'policy' };
const labels = { app: 'gate' };

const ALLOWED = JSON.stringify({
  apiVersion: 'admission.k8s.io/v1',
  kind: 'AdmissionReview',
  response: { uid: '%[req.body,json_query($.request.uid)]', allowed: true },
});

const HAPROXY = `global
  maxconn 50
  tune.bufsize 131072
  ssl-load-extra-del-ext
frontend webhook
  mode http
  timeout client 30s
  bind :8443 ssl crt /tls/tls.crt
  option http-buffer-request
  http-request return status 200 content-type application/json lf-string '${ALLOWED}'
`;

const POD = {
  terminationGracePeriodSeconds: 1,
  containers: [
    {
      name: 'gate',
      image: TOOLS_IMAGE,
      command: ['haproxy', '-f', '/config/haproxy.cfg'],
      ports: [{ name: 'https', containerPort: 8443 }],
      readinessProbe: { tcpSocket: { port: 8443 }, periodSeconds: 3 },
      volumeMounts: ['config', 'tls'].map((name) => ({ name, mountPath: `/${name}` })),
    },
  ],
  volumes: [
    { name: 'config', configMap: { name: 'gate' } },
    { name: 'tls', secret: { secretName: 'gate' } },
  ],
};

/** Makes a new CA, and puts a certificate from it into the Secret. Gives the CA in base64. */
export async function issueCertificate({ plane }: Site): Promise<string> {
  const request = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 365';
  await plane.sh(`${request} -subj /CN=gate-ca -keyout ca.key -out ca.crt
    ${request} -subj /CN=gate -keyout tls.key -out tls.crt -CA ca.crt -CAkey ca.key \\
      -addext subjectAltName=DNS:gate.policy.svc -addext basicConstraints=CA:FALSE
    kubectl -n policy create secret generic gate --type=kubernetes.io/tls --dry-run=client -o yaml \\
      --from-file=ca.crt --from-file=tls.crt --from-file=tls.key | kubectl apply -f -`);
  return (await plane.sh('base64 -w0 ca.crt')).trim();
}

/** Installs policy/gate, a working webhook that is asked about new pods and allows them all. */
export async function installWebhook(
  site: Site,
  { exempt = ['policy'], failurePolicy = 'Fail' } = {},
): Promise<void> {
  await site.kubectl('create namespace policy');
  const caBundle = await issueCertificate(site);
  await site.apply(
    { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { 'haproxy.cfg': HAPROXY } },
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata,
      spec: { selector: labels, ports: [{ port: 443, targetPort: 8443 }] },
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: POD } },
    },
  );
  await site.kubectl('-n policy rollout status deployment/gate --timeout=200s');
  const others = { key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: exempt };
  await site.apply({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'gate' },
    webhooks: [
      {
        name: 'pods.gate.example.com',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        failurePolicy,
        clientConfig: { service: metadata, caBundle },
        namespaceSelector: exempt.length > 0 ? { matchExpressions: [others] } : {},
        rules: [
          { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] },
        ],
      },
    ],
  });
  await site.plane.until(`kubectl -n shop run trial --image=${TOOLS_IMAGE} --dry-run=server`);
}
