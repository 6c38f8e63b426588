import { posix } from 'node:path';
import { readRootsAsGo } from '../../../../core/pki/index.js';
import { bypassesProxy, parseProxy } from '../../../probes/tls/index.js';
import type { JoinTarget, NodeSetup } from '../../../../core/snapshot/facts/host.js';
import { textAt, type Fields } from '../../../../core/snapshot/fields.js';
import { entriesInUse } from '../../../../core/snapshot/objects/kubeconfig.js';
import { httpsEndpointOf } from '../../../../core/support/addresses.js';
import type { HostFiles } from '../files.js';
import type { Service } from './service.js';

export interface Target {
  source: string;
  data: JoinTarget;
  /** It may hold a password, so it stays out of the fact. */
  proxyUrl?: URL;
}

/** What one distribution has put on the machine. */
export interface Installation extends Omit<NodeSetup, 'name' | 'stage'> {
  hasJoined: boolean;
  nodeName?: string;
  dataFolder: string;
  targets: Target[];
  /** By path, and not yet redacted. */
  settings: Map<string, Fields>;
  certificateFiles: string[];
  logFiles: string[];
}

type Environment = Pick<Service, 'environment' | 'sources'>;

const BOOTSTRAP_TOKEN = /^([a-z0-9]{6})\.[a-z0-9]{16}$/;
const HTTP_PROXY = /^(?:https?:\/\/)?[^/]+\/?$/i;

/** The public half of a bootstrap token. */
export function tokenIdOf(token = ''): string | undefined {
  return BOOTSTRAP_TOKEN.exec(token)?.[1];
}

/** Adds the proxy that Go would choose in this environment. */
export function routed(
  source: string,
  data: JoinTarget,
  { environment, sources }: Environment,
): Target {
  const variable = environment.HTTPS_PROXY ? 'HTTPS_PROXY' : 'https_proxy';
  const text = environment[variable] ?? '';
  const isUsable =
    HTTP_PROXY.test(text) && URL.canParse(text.includes('://') ? text : `http://${text}`);
  if (!isUsable || bypassesProxy(data.host, data.port, environment)) return { source, data };
  const proxyUrl = parseProxy(text, variable);
  const proxy = { host: proxyUrl.host, source: sources[variable] ?? 'the environment' };
  return { source, data: { ...data, proxy }, proxyUrl };
}

/** Where a kubeconfig leads. Its plugins are never run, and of its files only the CA is read. */
export function kubeconfigTarget(kubeconfig: Fields | undefined, path: string, files: HostFiles) {
  const { cluster, user } = entriesInUse(kubeconfig);
  const endpoint = httpsEndpointOf(textAt(cluster, 'server'));
  if (!endpoint) return undefined;
  const inline = textAt(cluster, 'certificate-authority-data');
  const caFile = textAt(cluster, 'certificate-authority');
  const stored = caFile && files.bytes(posix.resolve(posix.dirname(path), caFile));
  const roots = readRootsAsGo(inline ? Buffer.from(inline, 'base64') : (stored ?? ''));
  return {
    ...endpoint,
    serverName: textAt(cluster, 'tls-server-name'),
    ca: roots.map(({ pem }) => pem).join('') || undefined,
    tokenId: tokenIdOf(textAt(user, 'token')),
  };
}

/** Every file that can be read, by path. */
export function settingsOf(files: HostFiles, paths: string[]): Map<string, Fields> {
  return new Map(
    paths.flatMap((path) => {
      const settings = files.settings(path);
      return settings ? [[path, settings] as const] : [];
    }),
  );
}

/** A later file overrides an earlier one. */
export function lastSetting(settings: Map<string, Fields>, key: string) {
  const [source, fields] = [...settings].findLast(([, each]) => textAt(each, [key])) ?? [];
  const value = textAt(fields, [key]);
  return source && value ? { source, value } : undefined;
}
