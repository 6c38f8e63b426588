import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, link, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ARCHITECTURE, busyboxLayer, cachedLayer, librariesIn } from '../nodes/layers.js';
import { condaPrograms } from '../programs/tools.js';
import { run } from '../run.js';
import type { Machine } from './machine.js';
import { REGISTRY } from './network.js';
import { debianRoot, kubernetesPrograms, versionOf, type Release } from './system.js';

interface Image {
  /** Such as "pause:3.10". */
  name: string;
  /** Above busybox. */
  layers: string[];
  entrypoint?: string[];
}

export const ETCD_TAG = '3.5.16-0';
export const COREDNS_TAG = 'v1.8.4';
/** Busybox, curl, jq, openssl, haproxy and the network's tools. */
export const TOOLS_IMAGE = `${REGISTRY}/tools:1`;

const COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kube-proxy'];
const TOOLS = [
  ['bin/curl', 'bin/jq', 'bin/openssl', 'sbin/haproxy', 'sbin/nft', 'sbin/conntrack'],
  ['iptables', 'ip6tables'].flatMap((name) =>
    ['', '-save', '-restore'].map((suffix) => `sbin/${name}${suffix}`),
  ),
].flat();
const OCI = 'application/vnd.oci.image';

/** Packs the images of a release out of its programs, and puts them into the gateway's registry. */
export async function publishRelease(gateway: Machine, release: Release): Promise<void> {
  const storage = join(gateway.disk, 'var/lib/docker-registry/docker/registry/v2');
  for (const image of await imagesOf(release)) await store(storage, image);
}

async function imagesOf(release: Release): Promise<Image[]> {
  const version = await versionOf(release);
  const programs = await kubernetesPrograms(release);
  const tools = await debianLayer('tools', TOOLS, 'xtables');
  // conda-forge's builds need the C library, and kube-proxy needs iptables.
  const component = async (name: string): Promise<Image> => ({
    name: `${name}:${version}`,
    layers: [tools, await programLayer(`${name}-${version}`, programs, name)],
  });
  const etcd = await debianLayer('etcd', ['bin/etcd', 'bin/etcdctl']);
  const coredns = await programLayer('coredns', await condaPrograms('coredns'), 'coredns');
  const pause = { layers: [], entrypoint: ['sleep', '2147483647'] };
  return [
    ...(await Promise.all(COMPONENTS.map((name) => component(name)))),
    { name: `etcd:${ETCD_TAG}`, layers: [etcd] },
    { name: `coredns:${COREDNS_TAG}`, layers: [coredns], entrypoint: ['coredns'] },
    { name: 'tools:1', layers: [tools] },
    { name: 'pause:3.10', ...pause },
    { name: 'pause:3.10.1', ...pause },
  ];
}

function programLayer(layer: string, folder: string, program: string): Promise<string> {
  return cachedLayer(layer, (root) =>
    cp(join(folder, program), `${root}/usr/local/bin/${program}`),
  );
}

/** Programs of Debian's /usr with their libraries, and a folder of plug-ins from among those. */
function debianLayer(layer: string, programs: string[], plugins?: string): Promise<string> {
  return cachedLayer(`debian-${layer}`, async (root) => {
    const inDebian = async (...command: string[]) =>
      run('chroot', [await debianRoot(), ...command]);
    const paths = programs.map((program) => `/usr/${program}`);
    const libraries = librariesIn(await inDebian('ldd', ...paths));
    const folders = plugins ? [await inDebian('sh', '-c', `printf %s /usr/lib/*/${plugins}`)] : [];
    // Links are followed inside Debian's root, where the absolute ones lead to the right place.
    const files = [...new Set([...paths, ...libraries, ...folders])].join(' ');
    const copy = `chroot "$0" tar --dereference -c ${files} | tar -xC "$1"`;
    await run('sh', ['-c', copy, await debianRoot(), root]);
  });
}

/** Writes an image as the registry's filesystem driver lays it out. */
async function store(storage: string, { name, layers, entrypoint }: Image): Promise<void> {
  const [repository = '', tag = ''] = name.split(':');
  const blobPath = (hash: string) => join(storage, 'blobs/sha256', hash.slice(0, 2), hash, 'data');
  const refer = (path: string, hash: string) =>
    put(join(storage, 'repositories', repository, path, 'link'), `sha256:${hash}`);
  const describe = async (kind: string, hash: string) => {
    await refer(`_layers/sha256/${hash}`, hash);
    const { size } = await stat(blobPath(hash));
    return { mediaType: `${OCI}.${kind}`, digest: `sha256:${hash}`, size };
  };
  const addJson = async (content: object) => {
    const text = JSON.stringify(content);
    const hash = createHash('sha256').update(text).digest('hex');
    await put(blobPath(hash), text);
    return hash;
  };

  const described = [];
  for (const layer of [await busyboxLayer(), ...layers]) {
    const hash = (await readFile(join(layer, 'digest'), 'utf8')).replace('sha256:', '');
    await mkdir(dirname(blobPath(hash)), { recursive: true });
    if (!existsSync(blobPath(hash))) await link(join(layer, 'layer.tar'), blobPath(hash));
    described.push(await describe('layer.v1.tar', hash));
  }
  const config = await addJson({
    architecture: ARCHITECTURE,
    os: 'linux',
    config: { Env: ['PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin'], Entrypoint: entrypoint },
    rootfs: { type: 'layers', diff_ids: described.map(({ digest }) => digest) },
  });
  const manifest = await addJson({
    schemaVersion: 2,
    mediaType: `${OCI}.manifest.v1+json`,
    config: await describe('config.v1+json', config),
    layers: described,
  });
  await refer(`_manifests/revisions/sha256/${manifest}`, manifest);
  await refer(`_manifests/tags/${tag}/current`, manifest);
}

/** A file that exists is left alone, since other sites may share it. */
async function put(path: string, text: string): Promise<void> {
  if (existsSync(path)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
