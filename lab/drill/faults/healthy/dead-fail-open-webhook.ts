import type { Bustle } from '../../fault.js';
import { installWebhook } from '../../props/policy-webhook.js';

const LEFT_BEHIND = {
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'MutatingWebhookConfiguration',
  metadata: { name: 'tracing' },
  webhooks: [
    {
      name: 'inject.tracing.example.com',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      failurePolicy: 'Ignore',
      clientConfig: { service: { name: 'injector', namespace: 'tracing' } },
      rules: [
        { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] },
      ],
    },
  ],
};

export default {
  truth: 'One webhook works. Another is dead, and the API server may ignore it.',
  node: 'cp-1',
  age: 0,
  async start(site) {
    await installWebhook(site);
    await site.apply(LEFT_BEHIND);
    await site.plane.sh(`for round in $(seq 7); do
      kubectl -n shop rollout restart deployment/web
      sleep 20
    done`);
  },
} satisfies Bustle;
