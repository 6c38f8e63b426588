import type { UnitState } from '../../../core/snapshot/facts/host.js';
import type { HostFiles } from './files.js';

export const UNITS = [
  'kubelet',
  'containerd',
  'crio',
  'k3s',
  'k3s-agent',
  'rke2-server',
  'rke2-agent',
  'rancher-system-agent',
];
const PROPERTIES = [
  'Id',
  'LoadState',
  'ActiveState',
  'SubState',
  'UnitFileState',
  'Result',
  'NRestarts',
];
const PROPERTY = /^(\w+)=([\w.-]{1,40})$/gm;

function stateIn(block: string): Omit<UnitState, 'node'> | undefined {
  const said = new Map([...block.matchAll(PROPERTY)].map(([, name, value]) => [name, value]));
  const unit = UNITS.find((name) => `${name}.service` === said.get('Id'));
  const [load, active, sub] = ['Load', 'Active', 'Sub'].map((name) => said.get(`${name}State`));
  if (!unit || !load || !active || !sub || load === 'not-found') return undefined;
  const restarts = Number(said.get('NRestarts')) || undefined;
  return {
    unit,
    load,
    active,
    sub,
    atBoot: said.get('UnitFileState'),
    result: said.get('Result'),
    restarts,
  };
}

/** What systemd says of the node's units that are installed. Nothing where it does not run. */
export async function readUnits(files: HostFiles): Promise<Omit<UnitState, 'node'>[]> {
  const { access } = files;
  if (access.mountedAt || !(await files.settled(() => files.exists('/run/systemd/system'))))
    return [];
  const args = [
    'show',
    `--property=${PROPERTIES.join(',')}`,
    ...UNITS.map((unit) => `${unit}.service`),
  ];
  const { ending, output, complaint } = await access.run('systemctl', args);
  if (ending !== 'done') {
    const reason = complaint.trim().split('\n')[0] || 'systemctl gave no answer';
    files.noteGap({ what: "the state of systemd's units", reason });
  }
  return output.split('\n\n').flatMap((block) => stateIn(block) ?? []);
}
