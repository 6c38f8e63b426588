import { isSystemNamespace } from '../../core/snapshot/objects/pods.js';
import type { Signal } from '../../core/snapshot/signal.js';
import { groupBy } from '../../core/support/collections.js';
import { hostCheck, isFrom, note } from './host-check.js';

const POD_NAMESPACE = / pod="([a-z\d-]+)\//;

function namespacesIn({ first, last }: Signal): string[] {
  return [first, last].flatMap(({ excerpt }) => POD_NAMESPACE.exec(excerpt)?.[1] ?? []);
}

/** The runtime's lines name only the image. The kubelet's say whose it is. */
const applicationImages = hostCheck('application-images', function* (host) {
  if (!host.isWorking) return;
  const missing = host.cluster
    .sightings('registry/image-missing')
    .filter((signal) => signal.setting === 'log' && isFrom(host, signal));
  for (const [image, signals] of groupBy(missing, ({ values }) => values.image)) {
    const namespaces = signals.flatMap(namespacesIn);
    if (!image || namespaces.length === 0 || namespaces.some(isSystemNamespace)) continue;
    const words = `In the namespace ${namespaces[0]}: the image ${image} is not in its registry`;
    yield { ...note(words), supersedes: signals };
  }
});

export default { checks: [applicationImages] };
