import { keysOf } from '../../core/support/collections.js';
import { UnstickError } from '../../core/support/errors.js';
import { kubernetesOfHarvester, kubernetesOfOpenShift } from './known/releases.js';
import { parseVersion, type Version } from './version.js';

export const PRODUCTS = {
  kubernetes: { name: 'Kubernetes', majors: [1], example: '1.35' },
  k3s: { name: 'K3s', majors: [1], example: 'v1.35.2+k3s1' },
  rke2: { name: 'RKE2', majors: [1], example: 'v1.35.2+rke2r1' },
  openshift: { name: 'OpenShift', majors: [4, 5], example: '4.17.3' },
  harvester: { name: 'Harvester', majors: [1], example: 'v1.5.1' },
  rancher: { name: 'Rancher', majors: [2], example: '2.11.2' },
};
export type Product = keyof typeof PRODUCTS;

/** The release to which the user means to upgrade. */
export interface Target {
  product: Product;
  version: Version;
}

/** Nobody upgrades to a Kubernetes before this, and Harvester has not come so far. */
const OLDEST_KUBERNETES = 16;

export function distributionOf(versionText: string): 'k3s' | 'rke2' | undefined {
  return (['k3s', 'rke2'] as const).find((name) => versionText.includes(name));
}

function productOf({ major, minor, text }: Version): Product | undefined {
  if (major === 1)
    return distributionOf(text) ?? (minor < OLDEST_KUBERNETES ? 'harvester' : 'kubernetes');
  return keysOf(PRODUCTS).find((product) => PRODUCTS[product].majors.includes(major));
}

function namedProduct(name: string, version: Version): Product {
  const product = keysOf(PRODUCTS).find((known) => known === name.toLowerCase());
  if (!product) {
    const known = keysOf(PRODUCTS).join(', ');
    throw new UnstickError(`--upgrade knows no product "${name}": give one of ${known}.`);
  }
  const { majors, example } = PRODUCTS[product];
  const built = distributionOf(version.text) ?? product;
  if (majors.includes(version.major) && (built === product || product === 'kubernetes'))
    return built;
  throw new UnstickError(
    `${version.text} is no version of ${PRODUCTS[product].name}: give one such as ${example}.`,
  );
}

/** Reads `VERSION` or `PRODUCT=VERSION`. */
export function parseTarget(text: string): Target {
  const at = text.indexOf('=');
  const version = parseVersion(text.slice(at + 1).trim());
  const product =
    version && (at < 0 ? productOf(version) : namedProduct(text.slice(0, at), version));
  if (version && product) return { product, version };
  throw new UnstickError(
    `--upgrade "${text}" names no release: give one such as 1.35, v1.35.2+rke2r1, 4.17.3 or harvester=1.5.1.`,
  );
}

/** "Harvester v1.5.1". */
export function releaseName({ product, version }: Target): string {
  return `${PRODUCTS[product].name} ${version.text}`;
}

/** Whether its releases are numbered as those of Kubernetes. */
export function isKubernetes(product: Product): boolean {
  return product === 'kubernetes' || product === 'k3s' || product === 'rke2';
}

/** The minor of Kubernetes that it brings. Rancher brings none. */
export function kubernetesMinorOf({ product, version }: Target): number | undefined {
  if (product === 'openshift') return kubernetesOfOpenShift(version);
  if (product === 'harvester') return kubernetesOfHarvester(version);
  return isKubernetes(product) ? version.minor : undefined;
}
