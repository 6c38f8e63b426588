import type { ClusterView } from '../../core/diagnosis/cluster-view.js';
import { expiresSoon } from '../../core/diagnosis/links/judge.js';
import type {
  Holding,
  KeptCertificate,
  LinkSource,
  TrustLink,
} from '../../core/diagnosis/links/link.js';
import type { Observation } from '../../core/diagnosis/observation.js';
import { causesOf, readPem, type Distrusted } from '../../core/pki/index.js';
import { CERTIFICATE_FILE, CERTIFICATE_TEXT } from '../../core/snapshot/facts/certificate-files.js';
import { uniqueBy } from '../../core/support/collections.js';
import { signedByAnother } from '../control-plane/renewal.js';
import { roleOf } from './node-file-roles.js';

export interface NodeFile extends Holding {
  path: string;
  node?: string;
}

export type FileCertificate = KeptCertificate & { node?: string };

function placeOf(path: string, node: string | undefined): string {
  return node ? `${path} on ${node}` : path;
}

export function nodeFiles(cluster: ClusterView): NodeFile[] {
  return cluster.facts(CERTIFICATE_FILE).map(({ source, data: { path, node, pem } }) => {
    const renewal = roleOf(path, cluster)?.renewal;
    return { path, node, source, place: placeOf(path, node), certificates: readPem(pem), renewal };
  });
}

/** One certificate of a file has its role. The rest are its issuers, or spare CAs. */
export function fileCertificates(cluster: ClusterView): FileCertificate[] {
  const parsed = nodeFiles(cluster).flatMap(({ certificates, path, node }) =>
    certificates.map((certificate) => ({ certificate, path, node })),
  );
  const described = cluster.facts(CERTIFICATE_TEXT).map(({ data }) => {
    const { path, node, subject, issuer, isCa, ...rest } = data;
    const certificate = {
      ...rest,
      subject: { text: subject },
      issuer: { text: issuer },
      isCA: isCa,
    };
    return { certificate, path, node };
  });
  const all = [...parsed, ...described];
  // In a file of CAs, the one that lasts longest has taken over from the others.
  const byStanding = all.toSorted(
    ({ certificate: a }, { certificate: b }) =>
      Number(a.isCA) - Number(b.isCA) || b.notAfter - a.notAfter,
  );
  const holders = new Set(uniqueBy(byStanding, ({ path, node }) => placeOf(path, node)));
  return all.map((entry) => {
    const { certificate, path, node } = entry;
    const role = holders.has(entry) ? roleOf(path, cluster) : undefined;
    const usedBy = role ? [role.usedBy] : [];
    const place = placeOf(path, node);
    return { certificate, node, place, source: path, usedBy, renewal: role?.renewal };
  });
}

/** Expiry is told by the check that also sees files which were saved as text only. */
export function endsBy({ certificates }: Holding, at: number): boolean {
  return certificates.some(
    (certificate) => certificate.notAfter < at || expiresSoon(certificate, at),
  );
}

function explainFile(verdict: Distrusted, file: NodeFile, roots: NodeFile): Partial<Observation> {
  if (!causesOf(verdict.reason).includes('tls/unknown-authority')) return {};
  const summary = `${file.place} is not signed by ${roots.path}, the CA that its peers trust`;
  return signedByAnother(file.path, summary);
}

function linkOf(file: NodeFile, files: NodeFile[], cluster: ClusterView): TrustLink[] {
  const role = roleOf(file.path, cluster);
  const roots =
    role?.ca &&
    files.find(({ path, node }) => node === file.node && path === role.folder + role.ca);
  if (!role || !roots || file.certificates.length === 0) return [];
  return [
    {
      client: role.usage === 'client' ? 'the server' : 'a client',
      server: role.usedBy,
      subject: file.node ? { kind: 'Node', name: file.node } : { kind: 'File', name: file.path },
      roots,
      chain: file,
      seen: 'stored',
      usage: role.usage,
      blocks: 'those connections fail',
      explain: (verdict) => explainFile(verdict, file, roots),
      reportedElsewhere: endsBy(file, cluster.at) || endsBy(roots, cluster.at),
    },
  ];
}

const NODE_FILE_LINKS: LinkSource = {
  id: 'trust-links.node-files',
  reads: { facts: [CERTIFICATE_FILE, CERTIFICATE_TEXT] },
  certificates: fileCertificates,
  links(cluster) {
    const files = nodeFiles(cluster);
    return files.flatMap((file) => linkOf(file, files, cluster));
  },
};

export default { links: [NODE_FILE_LINKS] };
