import { generateKeyPairSync } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { diagnose } from '../../../../../src/node/app/diagnose.js';
import { folderOf, named, reversed, tarOf, under, zipOf, type Files } from '../support.js';

const START = Date.parse('2025-03-04T09:00:00Z');

/** Seconds after the machine's start, and what it wrote then. */
export type Timed = [seconds: number, text: string];

export function iso(seconds: number) {
  return new Date(START + seconds * 1000).toISOString().replace('.000', '');
}

export function clock(seconds: number) {
  return iso(seconds).slice(11, 19);
}

export function every(step: number, from: number, to: number, ...texts: string[]): Timed[] {
  const times = Array.from(
    { length: Math.floor((to - from) / step) + 1 },
    (_, n) => from + n * step,
  );
  return times.flatMap((time) => texts.map((text): Timed => [time, text]));
}

/** `@` after klog's level stands for its stamp. */
export function written(lines: Timed[], prefix: (seconds: number) => string = () => '') {
  return lines
    .toSorted(([a], [b]) => a - b)
    .map(([time, text]) => {
      const stamped = text.replace(/\b([IWEF])@/, `$10304 ${clock(time)}.000000    2100`);
      return `${prefix(time)}${stamped.replace('@time', iso(time))}\n`;
    })
    .join('');
}

export function journal(host: string, lines: Timed[]) {
  return written(lines, (time) => `Mar 04 ${clock(time)} ${host} `) || '-- No entries --\n';
}

export async function packed(files: Files, name = 'archive.tar.gz') {
  return named(gzipSync(await tarOf(files)), name);
}

export const FORMS = {
  tarball: packed,
  'tarball in another order': (files: Files) => packed(reversed(files)),
  zip: async (files: Files) => named(zipOf(files), 'archive.zip'),
  folder: async (files: Files) => folderOf(files),
  'nested folder': async (files: Files) => folderOf(under('case-1/upload', files)),
  'tarball in a zip': async (files: Files) =>
    named(zipOf({ 'case-1/archive.tar.gz': gzipSync(await tarOf(files)) }), 'case.zip'),
};

export async function reportOn(files: Files) {
  return diagnose([await packed(files)]);
}

export function without(files: Files, pattern: RegExp): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !pattern.test(path)));
}

export const PRIVATE_KEY = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  .privateKey.export({ type: 'pkcs8', format: 'pem' })
  .toString();
export const PASSWORD = 'planted-Zq8vK2mXw7';
const LOGIN = Buffer.from(`robot:${PASSWORD}`).toString('base64');
const ENCODED_KEY = Buffer.from(PRIVATE_KEY).toString('base64');
export const PULL_SECRET = JSON.stringify({ auths: { 'registry.example.com': { auth: LOGIN } } });
export const USER_DATA = Buffer.from(`#!/bin/sh\nenrol ${PASSWORD}\n`).toString('base64');
export const KUBECONFIG = `apiVersion: v1
kind: Config
clusters: [{ name: demo, cluster: { server: 'https://api.demo.example.com:6443' } }]
users: [{ name: admin, user: { client-key-data: ${ENCODED_KEY}, token: ${PASSWORD} } }]
`;
export const PLANTED = [
  PASSWORD,
  LOGIN,
  USER_DATA,
  ENCODED_KEY.slice(60, 100),
  PRIVATE_KEY.split('\n')[2] ?? '',
];

export function node(name: string, address: string, isReady = true) {
  const ready = {
    type: 'Ready',
    status: isReady ? 'True' : 'False',
    reason: isReady ? 'KubeletReady' : 'KubeletNotReady',
    lastHeartbeatTime: iso(1790),
    lastTransitionTime: iso(600),
  };
  return {
    metadata: { name, creationTimestamp: iso(420) },
    status: { addresses: [{ type: 'InternalIP', address }], conditions: [ready] },
  };
}

/** What a kubelet logs at any start, before the API answers and the network is up. */
export function kubeletStart(from: number, name: string, server: string): Timed[] {
  return [
    [from, 'I@ server.go:487] "Kubelet version" kubeletVersion="v1.31.4"'],
    [
      from,
      'E@ kubelet.go:1467] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"',
    ],
    [
      from,
      `E@ eviction_manager.go:285] "Eviction manager: failed to get summary stats" err="failed to get node info: node \\"${name}\\" not found"`,
    ],
    ...every(
      5,
      from,
      from + 15,
      `E@ kubelet_node_status.go:96] "Unable to register node with API server" err="Post \\"${server}/api/v1/nodes\\": dial tcp 192.0.2.5:6443: connect: connection refused" node="${name}"`,
    ),
    [from + 20, `I@ kubelet_node_status.go:76] "Successfully registered node" node="${name}"`],
    ...every(
      5,
      from + 20,
      from + 150,
      'E@ kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"',
    ),
    [
      from + 155,
      'I@ kubelet_node_status.go:497] "Fast updating node status as it just became ready"',
    ],
    ...every(
      20,
      from + 160,
      1800,
      'I@ kubelet.go:2453] "SyncLoop (PLEG): event for pod" pod="kube-system/dns-1"',
    ),
  ];
}

export function by(program: string, lines: Timed[]): Timed[] {
  return lines.map(([time, text]) => [
    time,
    text.startsWith('systemd[') ? text : `${program}: ${text}`,
  ]);
}
