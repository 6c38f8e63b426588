/** Requests made from this process. A kubectl for each would cost more than the tests themselves. */

import type { IncomingMessage } from 'node:http';
import { Agent, request as httpsRequest } from 'node:https';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { listAt, numberAt, textAt } from '../../src/core/snapshot/fields.js';
import { makeLeaf } from '../certificates.js';
import type { Lab } from '../lab.js';

interface Call {
  path: string;
  method?: string;
  headers?: IncomingMessage['headers'];
  body?: Readable;
}

const agents = new Map<string, Promise<Agent>>();

async function logIn(user: string, { ca }: Lab): Promise<Agent> {
  const login = await makeLeaf({ commonName: user, organizations: ['system:masters'] }, ca);
  return new Agent({ ...login, ca: ca.cert, keepAlive: true });
}

/** The user gets an administrator's certificate. */
export async function callAs(user: string, lab: Lab, call: Call): Promise<IncomingMessage> {
  const { path, method, headers, body } = call;
  const key = `${user} ${lab.server}`;
  if (!agents.has(key)) agents.set(key, logIn(user, lab));
  const options = { agent: await agents.get(key), method, headers };
  return new Promise((resolve, reject) => {
    const request = httpsRequest(lab.server + path, options, resolve).on('error', reject);
    if (body) body.pipe(request);
    else request.end();
  });
}

async function send(lab: Lab, method: string, path: string, type: string, value?: object) {
  const body = value && Readable.from([JSON.stringify(value)]);
  const headers = { 'content-type': `application/${type}` };
  const response = await callAs('admin', lab, { path, method, headers, body });
  const answer = await json(response);
  const { statusCode = 0 } = response;
  if (statusCode === 404 && method !== 'PATCH') return undefined;
  if (statusCode >= 300) throw new Error(`${method} ${path}: ${textAt(answer, 'message')}`);
  return answer;
}

/** Undefined for what does not exist. */
export function read(lab: Lab, path: string): Promise<unknown> {
  return send(lab, 'GET', path, 'json');
}

export async function patch(lab: Lab, path: string, changes: object): Promise<void> {
  await send(lab, 'PATCH', path, 'merge-patch+json', changes);
}

/** Removes an object or a whole collection at once, if it exists. */
export async function remove(lab: Lab, path: string): Promise<void> {
  await send(lab, 'DELETE', `${path}?gracePeriodSeconds=0`, 'json');
}

async function pathOf(lab: Lab, object: object): Promise<string> {
  const version = textAt(object, 'apiVersion');
  const root = version === 'v1' ? '/api/v1' : `/apis/${version}`;
  const served = listAt(await read(lab, root), 'resources');
  const plural = textAt(
    served.find(({ kind }) => kind === textAt(object, 'kind')),
    'name',
  );
  const namespace = textAt(object, 'metadata.namespace');
  const scope = namespace ? `/namespaces/${namespace}` : '';
  return `${root}${scope}/${plural}/${textAt(object, 'metadata.name')}`;
}

/** A server-side apply of each in turn. */
export async function apply(lab: Lab, ...objects: object[]): Promise<void> {
  for (const object of objects) {
    const path = await pathOf(lab, object);
    const target = `${path}?fieldManager=kubectl&force=true`;
    const stored = await send(lab, 'PATCH', target, 'apply-patch+yaml', object);
    const isNew = !numberAt(stored, 'status.observedGeneration');
    if (textAt(object, 'kind') === 'Deployment' && isNew) await markRolledOut(lab, path);
  }
}

/** These labs have no controller manager, which a Deployment without a status would show. */
function markRolledOut(lab: Lab, path: string): Promise<void> {
  const counts = { replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 };
  return patch(lab, `${path}/status`, { status: { observedGeneration: 1, ...counts } });
}
