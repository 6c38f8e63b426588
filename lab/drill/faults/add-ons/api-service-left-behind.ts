import type { Fault } from '../../fault.js';

const metadata = { name: 'usage-api', namespace: 'metering' };

export default {
  truth: 'An add-on was uninstalled, and its APIService was left behind.',
  answers: ['api/aggregated-api-down'],
  node: 'cp-1',
  hiddenFrom: 'node',
  async cause(site) {
    const [group, version] = ['usage.example.com', 'v1'];
    await site.apply({
      apiVersion: 'apiregistration.k8s.io/v1',
      kind: 'APIService',
      metadata: { name: `${version}.${group}` },
      spec: { group, version, groupPriorityMinimum: 100, versionPriority: 100, service: metadata },
    });
    await site.plane.until('kubectl get apiservices | grep ServiceNotFound');
  },
  fix: [{ run: /delete apiservice/, on: 'workstation' }],
} satisfies Fault;
