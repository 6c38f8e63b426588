import type { Duplex } from 'node:stream';
import { booleanAt, parseFields, textAt, type Fields } from '../../core/snapshot/fields.js';
import { POD } from '../../core/snapshot/kinds.js';
import { KIB, MIB } from '../../core/support/sizes.js';
import { MINUTE, SECOND } from '../../core/support/time.js';
import type { Connection } from './connection.js';
import { discover, findKind, type Discovery } from './discovery.js';
import { passingOver } from './errors.js';
import { listPages, type ListOptions } from './list.js';
import {
  objectPath,
  type Cancellable,
  type KindRef,
  type ObjectRef,
  type ServedKind,
} from './resources.js';
import { readText } from './transport/body.js';
import { Transport, type ClientOptions } from './transport/transport.js';
import { watchKind, type WatchEvent, type WatchOptions } from './watch.js';

export interface PodRef {
  namespace: string;
  name: string;
}

export interface LogOptions extends Cancellable {
  container?: string;
  previous?: boolean;
  timestamps?: boolean;
  tailLines?: number;
  /** 4 MiB unless given. It cuts off the newest lines, so narrow the log with `tailLines` too. */
  limitBytes?: number;
}

/** An action as RBAC names it: `resource` is the plural. */
export interface Access {
  verb: string;
  group: string;
  resource: string;
  subresource?: string;
  namespace?: string;
  name?: string;
}

export interface ClockReading {
  /** The server's release, which the same answer holds. */
  version?: string;
  /** Epoch milliseconds, by the server's clock. */
  serverTime: number;
  /** How far the server's clock is ahead of this machine's. */
  skew: number;
  /** The true skew is within this many milliseconds of `skew`. */
  uncertainty: number;
}

const DISCOVERY_LIFETIME = 5 * MINUTE;
const LOG_BYTES = 4 * MIB;
const VERSION_BYTES = 64 * KIB;

/** Reads one cluster, and has no way to change it. Only an abort is not a KubeError. */
export class ClusterReader {
  protected readonly transport: Transport;
  #discovery?: { result: Promise<Discovery>; expiresAt: number };

  constructor(
    readonly connection: Connection,
    options: ClientOptions = {},
  ) {
    this.transport = new Transport(connection, options);
  }

  /** The certificates, as PEM, that the server presented. Empty until it has answered over TLS. */
  get peerChain(): string[] {
    return this.transport.peerChain ?? [];
  }

  /** Remembered for five minutes, unless it failed. */
  discover(): Promise<Discovery> {
    if (!this.#discovery || this.#discovery.expiresAt < Date.now()) {
      const result = discover(this.transport);
      this.#discovery = { result, expiresAt: Date.now() + DISCOVERY_LIFETIME };
      result.catch(() => (this.#discovery = undefined));
    }
    return this.#discovery.result;
  }

  async resolve(kind: KindRef): Promise<ServedKind> {
    return findKind(await this.discover(), kind);
  }

  /** From the Date header, which a proxy in front of the API server may have set. */
  async clock(): Promise<ClockReading | undefined> {
    const askedAt = Date.now();
    const { date, text } = await this.transport.exchange(
      { path: '/version' },
      async (response) => ({
        text: await readText(response, VERSION_BYTES),
        date: Date.parse(response.headers.date ?? ''),
      }),
    );
    if (Number.isNaN(date)) return undefined;
    const halfTrip = (Date.now() - askedAt) / 2;
    // The header is cut to whole seconds.
    const serverTime = date + SECOND / 2;
    return {
      serverTime,
      skew: serverTime - askedAt - halfTrip,
      uncertainty: halfTrip + SECOND / 2,
      version: textAt(parseFields(text), 'gitVersion'),
    };
  }

  /** The server's own checks. While one fails, `report` lists them all. */
  readiness(path: '/readyz' | '/livez' = '/readyz'): Promise<{ isReady: boolean; report: string }> {
    return this.transport.exchange({ path, expectedFailure: 500 }, async (response) => ({
      isReady: response.statusCode !== 500,
      report: await readText(response, VERSION_BYTES),
    }));
  }

  /** What a watch that matches nothing says in a moment. Events are not cached, so it reaches etcd. */
  briefWatch(): Promise<string> {
    const query = {
      watch: true,
      resourceVersion: '1',
      fieldSelector: 'metadata.name=-',
      timeoutSeconds: 2,
    };
    const request = { path: '/api/v1/namespaces/default/events', query };
    return this.transport.exchange(request, (response) => readText(response, VERSION_BYTES));
  }

  async get(ref: ObjectRef, { signal }: Cancellable = {}): Promise<Fields> {
    const path = objectPath(await this.resolve(ref), ref);
    return this.transport.json({ path, signal });
  }

  /** Like `get`, but undefined when the object does not exist. */
  find(ref: ObjectRef, options: Cancellable = {}): Promise<Fields | undefined> {
    return this.get(ref, options).catch(passingOver('not-found'));
  }

  /** Fetches a page at a time, as the objects are consumed. */
  async *list(kind: KindRef, options: ListOptions = {}): AsyncGenerator<Fields> {
    for await (const page of listPages(this.transport, await this.resolve(kind), options)) {
      yield* page.items;
    }
  }

  /** Lists, then follows changes until it is aborted. After a failure, watch again. */
  async *watch(kind: KindRef, options: WatchOptions = {}): AsyncGenerator<WatchEvent> {
    yield* watchKind(this.transport, await this.resolve(kind), options);
  }

  async *logs(pod: PodRef, { signal, ...options }: LogOptions = {}): AsyncGenerator<Buffer> {
    const { limitBytes = LOG_BYTES } = options;
    const query = { ...options, limitBytes };
    let remaining = limitBytes;
    for await (const chunk of this.transport.stream({ path: podPath(pod, 'log'), query, signal })) {
      yield chunk.subarray(0, remaining);
      remaining -= chunk.length;
      if (remaining <= 0) return;
    }
  }

  /** A connection to a port on the pod's loopback. A refused one shows as the stream's error. */
  async portForward(pod: PodRef, port: number, { signal }: Cancellable = {}): Promise<Duplex> {
    const { forwardPort } = await import('./port-forward.js');
    const path = podPath(pod, 'portforward');
    return forwardPort(this.transport, { path, query: { ports: port }, signal });
  }

  /** Whether the client may do this. The review is a POST, but nothing is stored. */
  async can(access: Access): Promise<boolean> {
    const path = '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews';
    const body = { spec: { resourceAttributes: access } };
    const review = await this.transport.json({ method: 'POST', path, body });
    return booleanAt(review, 'status.allowed') === true;
  }

  /** Aborts what is under way and closes the connections. */
  close(): void {
    this.transport.close();
  }
}

function podPath(pod: PodRef, subresource: string): string {
  return objectPath({ ...POD, version: 'v1' }, { ...POD, ...pod }, subresource);
}
