/** What the products' own releases say of each other. */

import { minorListing } from '../../settings/known/removed-flags.js';
import type { Version } from '../version.js';

/** The last release of Kubernetes whose removals are listed. */
export const NEWEST_KNOWN_MINOR = 36;

/** From Harvester's upgrade matrix. Since v1.6, any release of the minor before will do. */
const HARVESTER_OLDEST_SOURCE: Record<string, string> = {
  '1.1.2': '1.1.0',
  '1.1.3': '1.1.1',
  '1.2.0': '1.1.2',
  '1.2.1': '1.1.2',
  '1.2.2': '1.2.1',
  '1.3.0': '1.2.2',
  '1.3.1': '1.2.2',
  '1.3.2': '1.3.1',
  '1.4.0': '1.3.2',
  '1.4.1': '1.4.0',
  '1.4.2': '1.4.1',
  '1.4.3': '1.4.1',
  '1.5.0': '1.4.2',
  '1.5.1': '1.4.2',
  '1.5.2': '1.4.2',
};

/** Without a patch, the first release of that minor is meant: it asks the least. */
export function oldestHarvesterSource({ minor, patch = 0 }: Version): string {
  return HARVESTER_OLDEST_SOURCE[`1.${minor}.${patch}`] ?? `1.${Math.max(minor - 1, 0)}.0`;
}

const HARVESTER_KUBERNETES: Record<number, string> = {
  24: '1.1.0 1.1.1 1.1.2 1.1.3',
  25: '1.2.0 1.2.1',
  26: '1.2.2',
  27: '1.3.0 1.3.1',
  28: '1.3.2',
  29: '1.4.0',
  30: '1.4.1',
  31: '1.4.2 1.4.3',
};

export function kubernetesOfHarvester({ minor, patch = 0 }: Version): number | undefined {
  return minor >= 5 ? minor + 27 : minorListing(HARVESTER_KUBERNETES, `1.${minor}.${patch}`);
}

/** OpenShift 5.0 follows 4.22. */
export function openShiftOrdinal({ major, minor }: Version): number {
  return major === 5 ? minor + 23 : minor;
}

export function kubernetesOfOpenShift(version: Version): number {
  return openShiftOrdinal(version) + 13;
}

/** The newest minor of Kubernetes that the `kubeVersion` of Rancher's chart allows. */
export function newestKubernetesOfRancher({ minor, patch = Infinity }: Version) {
  if (minor >= 9) return minor + 21;
  if (minor === 8) return patch >= 3 ? 28 : 27;
  if (minor !== 7) return undefined;
  return 24 + [2, 5, 11].filter((first) => patch >= first).length;
}

/** How many minors a kubelet or kube-proxy of this minor may be behind its API server. */
export function supportedLag(minor: number): number {
  return minor < 25 ? 2 : 3;
}
