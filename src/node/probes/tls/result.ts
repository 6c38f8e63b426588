import type { Certificate } from '../../../core/pki/index.js';
import type { TlsProbe } from '../../../core/snapshot/facts/probes.js';

export type ProbeFailureKind =
  | 'dns'
  | 'refused'
  | 'unreachable'
  | 'connect-timeout'
  | 'link-local'
  /** The means of dialling failed, which says nothing of the server. */
  | 'not-tried'
  | 'proxy'
  | 'handshake-timeout'
  | 'closed'
  | 'plain-http'
  | 'not-tls'
  | 'no-certificate'
  | 'handshake';

export interface ProbeFailure {
  failure: ProbeFailureKind;
  /** One sentence for people. */
  message: string;
}

export interface ServedChain {
  /** Exactly as sent: the order, extras and duplicates are the server's. */
  chain: Certificate[];
  /** The server broke off after its chain, as one does in TLS 1.2 to demand a client certificate. */
  wasTurnedAway: boolean;
}

export type ProbeResult = ServedChain | ProbeFailure;

const BEFORE_CONNECTING: ProbeFailureKind[] = ['refused', 'unreachable', 'connect-timeout'];

/** After such a failure, a client moves on to the next address of the name. */
export function failedToConnect({ failure }: Pick<ProbeFailure, 'failure'>): boolean {
  return BEFORE_CONNECTING.includes(failure);
}

/** A result as facts store it. */
export function storedOutcome(result: ProbeResult): Pick<TlsProbe, 'chain' | 'failure'> {
  if ('chain' in result) return { chain: result.chain.map(({ pem }) => pem) };
  return { chain: [], failure: { kind: result.failure, message: result.message } };
}
