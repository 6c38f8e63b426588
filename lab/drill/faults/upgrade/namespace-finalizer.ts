import type { Fault } from '../../fault.js';
import { leaveBucket } from '../../props/buckets.js';

export default {
  truth: 'A deleted namespace holds an object with the finalizer of an uninstalled operator.',
  answers: ['upgrade/deletion-held-by-finalizer'],
  node: 'worker-1',
  hiddenFrom: 'node',
  async cause(site) {
    await leaveBucket(site);
    await site.kubectl('delete namespace archive --wait=false');
    await site.plane.until('kubectl get namespace archive -o yaml | grep SomeFinalizersRemain');
  },
  fix: [{ run: /kubectl replace/, on: 'workstation' }],
  resume: (site) => site.plane.until('kubectl get namespace archive 2>&1 | grep NotFound'),
} satisfies Fault;
