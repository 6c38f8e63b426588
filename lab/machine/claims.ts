import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../../src/core/support/errors.js';

export type Release = () => void;

/**
 * Takes a machine-wide name, unless another process holds it. The claim is an abstract Unix
 * socket, so the kernel releases it when its holder dies and no stale lock is left behind.
 */
export function tryClaim(name: string): Promise<Release | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer().unref();
    server.once('error', (error) => {
      if (errorCode(error) === 'EADDRINUSE') resolve(undefined);
      else reject(error);
    });
    server.listen(`\0unstick-lab/${name}`, () => resolve(() => server.close()));
  });
}

/** Runs `work` while no other process of this machine does so under the same name. */
export function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  return inTurn(name, 1, work);
}

/** Runs `work` in one of a number of places, which all processes of this machine share. */
export async function inTurn<T>(name: string, places: number, work: () => Promise<T>): Promise<T> {
  for (let place = 0; ; place = (place + 1) % places) {
    const release = await tryClaim(`${name}/${place}`);
    if (release) return work().finally(release);
    await sleep(200);
  }
}
