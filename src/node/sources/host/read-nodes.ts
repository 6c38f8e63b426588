import pLimit from 'p-limit';
import type { ClusterSnapshot, Gap } from '../../../core/snapshot/snapshot.js';
import { unique } from '../../../core/support/collections.js';
import { UnstickError } from '../../../core/support/errors.js';
import type { Access } from './access/access.js';
import { MAY_NOT_READ } from './files.js';
import { remoteAccess } from './ssh/access.js';
import { parseDestination, type Destination } from './ssh/destination.js';
import { NodeUnread } from './ssh/failures.js';
import { Logins, type Login } from './ssh/logins.js';

const NODES_AT_ONCE = 8;

export interface SshOptions {
  /** Each is `USER@HOST`, `ssh://USER@HOST:PORT` or a Host of the user's ssh configuration. */
  ssh?: readonly string[];
  /** In milliseconds. */
  timeout?: number;
  /** Keeps the logins open for another reading. The caller closes it. */
  logins?: Logins;
}

type Reader = (access: Access) => Promise<ClusterSnapshot>;

/** As a paste, it is not told that it lacks a cluster's objects too. */
function unread({ text }: Destination, { reason, remedy }: NodeUnread): ClusterSnapshot {
  const identity = { id: `ssh ${text}`, name: text, aliases: [], input: 'paste' as const };
  const nothing = { objects: [], signals: [], facts: [], coverage: [], logLines: 0 };
  const gaps = [{ what: text, reason, remedy, hidesNode: true }];
  return { ...identity, ...nothing, now: Date.now(), gaps };
}

/** What is hidden from a user may hold any fault. */
function withNeedOfSudo(gaps: Gap[], { text }: Destination, why: string): Gap[] {
  const refusal = gaps.find(({ reason }) => reason === MAY_NOT_READ);
  const hidden = refusal?.what ?? "a node's credentials, settings and journal";
  const gap = {
    what: `all of ${text}`,
    reason: `sudo is needed for ${hidden} (${why})`,
    remedy: 'Log in as root, or as a user whose sudo needs no password.',
    hidesNode: true,
  };
  return [gap, ...gaps.filter((each) => each !== refusal)];
}

async function readNode(destination: Destination, login: Login, read: Reader) {
  const node = await read(await remoteAccess(login.shell));
  // Handshakes take a lost connection for a silent server, so it must be seen to have lasted.
  await login.shell.ask(['true']);
  const { withoutRoot } = login;
  const gaps = withoutRoot ? withNeedOfSudo(node.gaps, destination, withoutRoot) : node.gaps;
  return { ...node, id: `ssh ${destination.text}`, gaps };
}

/**
 * Reads each node through the user's ssh. One that cannot be read is a gap that rules out "healthy",
 * or an error if `isAllInput` and no other could be read.
 */
export async function readNodes(
  options: SshOptions & { isAllInput: boolean },
  read: Reader,
): Promise<ClusterSnapshot[]> {
  const destinations = unique(options.ssh ?? []).map(parseDestination);
  const { logins = new Logins(), timeout } = options;
  const failures: string[] = [];
  const inTurn = pLimit(NODES_AT_ONCE);
  const readOne = async (destination: Destination) => {
    try {
      return await logins.use(destination, timeout, (login) => readNode(destination, login, read));
    } catch (error) {
      if (!(error instanceof NodeUnread)) throw error;
      failures.push(`Cannot read ${destination.text}, as ${error.message}`);
      return unread(destination, error);
    }
  };
  const reading = destinations.map((destination) => inTurn(() => readOne(destination)));
  await Promise.allSettled(reading);
  if (!options.logins) logins.close();
  const nodes = await Promise.all(reading);
  if (options.isAllInput && failures.length === nodes.length)
    throw new UnstickError(failures.join('\n'));
  return nodes;
}
