import { textAt } from '../../../../core/snapshot/fields.js';
import { entriesInUse } from '../../../../core/snapshot/objects/kubeconfig.js';
import type { HostFiles } from '../files.js';

const KUBECONFIGS = ['/etc/kubernetes/controller-manager.conf', '/etc/kubernetes/scheduler.conf'];

/** The certificates with which the controller manager and the scheduler log in, as PEM. */
export function embeddedCertificates(files: HostFiles): { path: string; text: string }[] {
  return KUBECONFIGS.map((path) => {
    const { user } = entriesInUse(files.settings(path));
    const encoded = textAt(user, 'client-certificate-data') ?? '';
    return { path, text: Buffer.from(encoded, 'base64').toString() };
  });
}
