import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { publicRoots, readRootsAsGo, type Certificate } from '../../../core/pki/index.js';
import { unique, uniqueBy } from '../../../core/support/collections.js';
import { orUndefined } from '../../../core/support/errors.js';

export interface SystemRoots {
  roots: Certificate[];
  /** The files and folders that had any. */
  sources: string[];
  /** This machine has no store that can be read, so these are the public roots of Node.js. */
  isFallback: boolean;
}

// Where Go looks on Linux, in its order.
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/pki/tls/cacert.pem',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const FOLDERS = ['/etc/ssl/certs', '/etc/pki/tls/certs'];

/** Like Go, both pass over whatever cannot be read. */
interface StoreFiles {
  bytes(path: string): Uint8Array | undefined;
  list(folder: string): string[];
}

const OWN_FILES: StoreFiles = {
  bytes: (path) => orUndefined(() => (statSync(path).isFile() ? readFileSync(path) : undefined)),
  list: (folder) =>
    (orUndefined(() => readdirSync(folder)) ?? []).map((name) => join(folder, name)),
};

/** The first readable bundle, and every file of every folder. Each variable replaces only its own. */
export function systemRoots(
  environment: Record<string, string | undefined>,
  files = OWN_FILES,
): SystemRoots {
  const rootsIn = (path: string) => readRootsAsGo(files.bytes(path) ?? '');
  const { SSL_CERT_FILE, SSL_CERT_DIR } = environment;
  const bundle = (SSL_CERT_FILE ? [SSL_CERT_FILE] : BUNDLES).find((path) => files.bytes(path));
  const folders = SSL_CERT_DIR ? unique(SSL_CERT_DIR.split(':')) : FOLDERS;
  const found = [
    ...(bundle ? [{ source: bundle, roots: rootsIn(bundle) }] : []),
    ...folders.map((source) => ({ source, roots: files.list(source).flatMap(rootsIn) })),
  ].filter(({ roots }) => roots.length > 0);

  if (found.length === 0 && !SSL_CERT_FILE && !SSL_CERT_DIR) {
    return { roots: publicRoots(), sources: [], isFallback: true };
  }
  const all = found.flatMap(({ roots }) => roots);
  return {
    roots: uniqueBy(all, ({ fingerprint }) => fingerprint),
    sources: found.map(({ source }) => source),
    isFallback: false,
  };
}
