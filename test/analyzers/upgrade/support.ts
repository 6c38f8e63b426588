import { dump } from 'js-yaml';
import { expect } from 'vitest';
import type { Report } from '../../../src/core/diagnosis/report.js';
import { overlaid, type Fields } from '../../../src/core/snapshot/fields.js';
import { preflightUpgrade } from '../../../src/node/app/preflight/upgrade.js';

export const NOW = '2026-03-02T12:00:00Z';
export const LONG_AGO = '2026-01-01T00:00:00Z';

/** `type` is `apiVersion Kind`, and `name` may start with its namespace. */
export function object(type: string, name: string, rest: Fields = {}): Fields {
  const [apiVersion, kind] = type.split(' ');
  const [own, namespace] = name.split('/').reverse();
  const metadata = { name: own, ...(namespace && { namespace }), creationTimestamp: LONG_AGO };
  return overlaid({ apiVersion, kind, metadata }, rest);
}

export function readiness(status: string) {
  return [{ type: 'Ready', status, lastHeartbeatTime: NOW, lastTransitionTime: LONG_AGO }];
}

export function node(name: string, kubeletVersion: string, rest: Fields = {}): Fields {
  const labels = name.startsWith('cp') ? { 'node-role.kubernetes.io/control-plane': '' } : {};
  const status = { conditions: readiness('True'), nodeInfo: { kubeletVersion } };
  return object('v1 Node', name, overlaid({ metadata: { labels }, status }, rest));
}

export function staticPod(program: string, version: string, flags: string[] = [], on = 'cp-1') {
  const image = `registry.k8s.io/${program}:${version}`;
  return object('v1 Pod', `kube-system/${program}-${on}`, {
    spec: { nodeName: on, containers: [{ name: program, image, command: [program, ...flags] }] },
    status: { phase: 'Running', conditions: readiness('True') },
  });
}

export function configMap(name: string, document: Fields): Fields {
  return object('v1 ConfigMap', `kube-system/${name}`, { data: { config: dump(document) } });
}

/** Fails the test if a check crashed. */
export async function judge(target: string, objects: Fields[], ...files: string[]) {
  const list = dump({ apiVersion: 'v1', kind: 'List', items: objects }, { noRefs: true });
  const inputs = [...(objects.length > 0 ? [list] : []), ...files].map((content, index) => ({
    name: `input-${index}.yaml`,
    content,
  }));
  const report = await preflightUpgrade(target, inputs);
  expect(report.gaps.filter(({ what }) => what.startsWith('check '))).toEqual([]);
  return report;
}

/** `["error upgrade/minor-skipped", …]`, without the defects of releases. */
export function obstacles({ findings }: Report): string[] {
  return findings
    .filter(({ cause }) => !cause.startsWith('bug/'))
    .map(({ severity, cause }) => `${severity} ${cause}`);
}

export async function obstaclesTo(target: string, objects: Fields[], ...files: string[]) {
  return obstacles(await judge(target, objects, ...files));
}
