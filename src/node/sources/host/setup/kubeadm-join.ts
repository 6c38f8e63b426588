import { textAt } from '../../../../core/snapshot/fields.js';
import { readDocuments } from '../../../../core/sources/text/read-documents.js';
import { httpsEndpointOf } from '../../../../core/support/addresses.js';
import type { HostFiles } from '../files.js';
import type { HostProcess } from '../processes.js';
import { routed, tokenIdOf, type Target } from './installation.js';
import { flagOf } from './service.js';

const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\]):\d+$/i;
const PROXY_SETTING = /^((?:https|no)_proxy)=(.*)$/is;

function fromFile(files: HostFiles, path: string | undefined) {
  const text = path?.startsWith('/') ? files.text(path) : undefined;
  const { values } = readDocuments(text ?? '', path ?? '');
  const join = values.find((document) => textAt(document, 'kind') === 'JoinConfiguration');
  return {
    address: textAt(join, 'discovery.bootstrapToken.apiServerEndpoint'),
    token: textAt(join, 'discovery.bootstrapToken.token'),
  };
}

function proxySettings(files: HostFiles, { folder }: HostProcess) {
  const entries = (files.bytes(`${folder}/environ`)?.toString() ?? '').split('\0');
  const settings = entries.flatMap((entry) => {
    const [, name, value = ''] = PROXY_SETTING.exec(entry) ?? [];
    return name ? [[name, value] as const] : [];
  });
  return {
    environment: Object.fromEntries(settings),
    sources: Object.fromEntries(settings.map(([name]) => [name, "kubeadm's environment"])),
  };
}

/** For five minutes `kubeadm join` retries without a word, and has written no file yet. */
export function readWaitingJoin(files: HostFiles, processes: HostProcess[] = []): Target[] {
  const join = processes.find(
    ({ program, args }) => program === 'kubeadm' && args.includes('join'),
  );
  if (!join) return [];
  const { args } = join;
  const file = fromFile(files, flagOf(args, 'config'));
  const address = args.find((word) => HOST_AND_PORT.test(word)) ?? file.address;
  const endpoint = address && httpsEndpointOf(`https://${address}`);
  if (!endpoint) return [];
  const tokenId = tokenIdOf(flagOf(args, 'discovery-token') ?? flagOf(args, 'token') ?? file.token);
  const data = { client: 'kubeadm', ...endpoint, tokenId } as const;
  return [routed('the running kubeadm join', data, proxySettings(files, join))];
}
