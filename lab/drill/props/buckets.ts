import type { Site } from '../../site/site.js';

const DEFINITION = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'buckets.storage.example.com' },
  spec: {
    group: 'storage.example.com',
    scope: 'Namespaced',
    names: { plural: 'buckets', kind: 'Bucket' },
    versions: [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } },
    ],
  },
};

/** The namespace `archive`, with what an operator that was uninstalled left in it. */
export async function leaveBucket(site: Site): Promise<void> {
  await site.apply(DEFINITION);
  await site.plane.until('kubectl get buckets');
  await site.kubectl('create namespace archive');
  await site.apply({
    apiVersion: 'storage.example.com/v1',
    kind: 'Bucket',
    metadata: { name: 'invoices', namespace: 'archive', finalizers: ['storage.example.com/empty'] },
  });
}
