import { booleanAt, fieldsAt, listAt, textAt, type Fields } from '../fields.js';

/** Distributions keep these under other roots, as K3s does in its data folder. */
const CNI_FOLDER = /\/cni(?:\/(?:net\.d|bin|conf))?\/?$/;

/** Of a pod, or of a workload's template. */
export function podSpecOf(body: Fields): Fields {
  return fieldsAt(body, body.kind === 'Pod' ? 'spec' : 'spec.template.spec');
}

export function cniVolumesIn(spec: Fields): Fields[] {
  return listAt(spec, 'volumes').filter((one) =>
    CNI_FOLDER.test(textAt(one, 'hostPath.path') ?? ''),
  );
}

function isOnlyRead({ name }: Fields, spec: Fields): boolean {
  const mounts = [...listAt(spec, 'initContainers'), ...listAt(spec, 'containers')]
    .flatMap((container) => listAt(container, 'volumeMounts'))
    .filter((mount) => mount.name === name);
  return mounts.length > 0 && mounts.every((mount) => booleanAt(mount, 'readOnly'));
}

/**
 * A network plugin's pod or DaemonSet, whatever its name and namespace. It must run before there is
 * a pod network, and writes the node's CNI folders. A security scanner only reads them.
 */
export function isNetworkAgent({ body }: { body?: Fields }): boolean {
  if (body?.kind !== 'Pod' && body?.kind !== 'DaemonSet') return false;
  const spec = podSpecOf(body);
  if (spec.hostNetwork !== true) return false;
  const isCritical = spec.priorityClassName === 'system-node-critical';
  return cniVolumesIn(spec).some((volume) => isCritical || !isOnlyRead(volume, spec));
}
