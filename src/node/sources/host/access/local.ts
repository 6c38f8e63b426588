import { execFile } from 'node:child_process';
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { errorCode, orUndefined, UnstickError } from '../../../../core/support/errors.js';
import { MIB } from '../../../../core/support/sizes.js';
import { MINUTE, SECOND } from '../../../../core/support/time.js';
import { OWN_NETWORK } from '../../../probes/tls/index.js';
import type { Access, FileAccess, ProgramOutput } from './access.js';

const MOST_LINKS = 40;
const LIMITS = { timeout: 20 * SECOND, maxBuffer: 64 * MIB };

/** Follows links as the machine would, so that an absolute one stays below the root. */
function locateBelow(root: string, path: string): string {
  const pending = path.split('/');
  let reached = '/';
  for (let links = 0, name = pending.shift(); name !== undefined; name = pending.shift()) {
    const next = posix.join(reached, name);
    const target = orUndefined(() => readlinkSync(join(root, next)));
    if (target === undefined) {
      reached = next;
      continue;
    }
    if (++links > MOST_LINKS) throw new Error('its links form a loop');
    if (target.startsWith('/')) reached = '/';
    pending.unshift(...target.split('/'));
  }
  return join(root, reached);
}

export function readEnding(location: string, bytes: number): Buffer {
  const file = openSync(location, 'r');
  try {
    const { size } = fstatSync(file);
    const buffer = Buffer.alloc(Math.min(size, bytes));
    return buffer.subarray(0, readSync(file, buffer, { position: size - buffer.length }));
  } finally {
    closeSync(file);
  }
}

function filesAt(locate: (path: string) => string): FileAccess {
  return {
    status(path) {
      const stats = statSync(locate(path), { bigint: true });
      const kind = { isFile: stats.isFile(), isFolder: stats.isDirectory() };
      return { ...kind, size: Number(stats.size), device: stats.dev };
    },
    names: (folder) => readdirSync(locate(folder)),
    content: (path) => readFileSync(locate(path)),
    ending: (path, bytes) => readEnding(locate(path), bytes),
    firstLine(path) {
      const location = locate(path);
      const text = statSync(location).isFile() ? readFileSync(location, 'utf8') : '';
      return text.split('\n')[0] ?? '';
    },
    usage(path) {
      const { blocks, bavail, bsize, files, ffree } = statfsSync(locate(path));
      return { bytes: blocks * bsize, freeBytes: bavail * bsize, inodes: files, freeInodes: ffree };
    },
  };
}

function run(program: string, args: string[]): Promise<ProgramOutput> {
  const options = { ...LIMITS, env: { ...process.env, LC_ALL: 'C', SYSTEMD_COLORS: '0' } };
  return new Promise((done) => {
    execFile(program, args, options, (error, output, complaint) => {
      const failure = errorCode(error) === 'ENOENT' ? 'not-installed' : 'failed';
      done({ ending: error ? failure : 'done', output, complaint });
    });
  });
}

/** This machine, or the one whose files are mounted at `root`. */
export function localAccess(root = '/'): Access {
  if (root === '/' && process.platform !== 'linux') {
    throw new UnstickError('--host reads a Linux machine: run it on the node, or use --ssh.');
  }
  const base = resolve(root);
  const locate = (path: string) => locateBelow(base, path);
  const files = filesAt(locate);
  if (!orUndefined(() => files.status('/etc').isFolder)) {
    throw new UnstickError(
      `--host-root ${root} has no etc folder: give the root of a Linux machine.`,
    );
  }
  return {
    files,
    network: OWN_NETWORK,
    environment: process.env,
    mountedAt: base === '/' ? undefined : base,
    clockAhead: 0,
    zoneOffset: (time) => -new Date(time).getTimezoneOffset() * MINUTE,
    settle: async (read) => read(),
    run,
    locate,
  };
}
