import { parseLogLine } from '../../../signals/log-line.js';
import type { KubeObject } from '../../../snapshot/objects.js';
import { partialObject, type Block, type ObjectType, type Position } from '../blocks/block.js';
import { looseMessages } from '../blocks/document-block.js';
import { typeOfFullName, typeOfResource, TYPES, UNKNOWN_TYPE } from '../blocks/object-types.js';
import { endOfRun, isFiller, type Line } from '../lines/line.js';
import { isCommand } from '../lines/prompts.js';
import { AGE, parseAge } from './ages.js';
import { anyBody, MESSAGE_COLUMN, READY_COLUMN, STATE_COLUMN } from './any-row.js';
import { columnsByGaps, columnsOf, rowOf, unfoldedTable, type Column, type Row } from './cells.js';
import { withRowMessage } from './row-message.js';
import { TABLE_TYPES, TYPES_BY_LOOK, type TableType } from './table-types.js';

const ROW_NAME = /^(?:[a-z][a-z\d.-]*\/)?[a-z\d#<*][\w.:#<>*-]*(?<!:)$/;
const NAME_COLUMNS = ['NAME', 'NODEGROUP', 'SERVICE'];
/** A runtime's lists have a reader of their own, and hold much that ended long ago. */
const NOT_OBJECTS = /^(?:CONTAINER|POD)(?: ID)?$/;
const TELLING_CELL =
  /^(?:True|False|true|false|\d+\/\d+|Healthy|Unhealthy|[Ff]ailed|deployed|superseded)$/;
const CLUSTER_SCOPED =
  /^(?:Node(?:Claim)?|Namespace|PersistentVolume|CertificateSigningRequest|APIService|Cluster(?:Operator|Version|RoleBinding)|MachineConfigPool|Setting)$/;
const LONGEST_BARE_ROW = 400;
const CSR_STATE = String.raw`(?:Pending|Approved|Denied)[,A-Za-z]*\s*$`;
const POD_CELLS = String.raw`\d+/\d+\s+[A-Z]\S+\s+\d+(?: \([^()]+\))?\s+${AGE}(?:\s|$)`;

/** Rows that `grep` or `--no-headers` left without their header, and the header that they had. */
const BARE_ROWS = (
  [
    [
      String.raw`\S+\s+${AGE}\s+\S+/\S+\s+\S+\s+${CSR_STATE}|\S+\s+${AGE}\s+\S+/\S+\s+\S+\s+\S+\s+${CSR_STATE}`,
      'NAME AGE SIGNERNAME REQUESTOR REQUESTEDDURATION CONDITION',
    ],
    [String.raw`\S+\s+${AGE}\s+\S+\s+${CSR_STATE}`, 'NAME AGE REQUESTOR CONDITION'],
    [
      String.raw`\S+\s+(?:Not)?Ready\S*\s+\S+\s+${AGE}\s+v\d`,
      'NAME STATUS ROLES AGE VERSION INTERNAL-IP EXTERNAL-IP REST',
    ],
    [
      String.raw`v\d\w*\.\S+\s+\S+/\S+\s+(?:True|False \(\w+\))\s+${AGE}$`,
      'NAME SERVICE AVAILABLE AGE',
    ],
    [
      String.raw`[a-z-]+\s+(?:4\.\d\S+\s+)?(?:(?:True|False|Unknown)\s+){3}${AGE}(?:\s|$)`,
      'NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE',
    ],
    [String.raw`\S+\s+${POD_CELLS}`, 'NAME READY STATUS RESTARTS AGE IP NODE REST'],
    [String.raw`\S+\s+\S+\s+${POD_CELLS}`, 'NAMESPACE NAME READY STATUS RESTARTS AGE IP NODE REST'],
    [
      String.raw`${AGE}\s+(?:Normal|Warning)\s+\w+\s+\w+/\S+\s`,
      'LAST SEEN TYPE REASON OBJECT MESSAGE',
    ],
    [
      String.raw`\S+\s+${AGE}\s+(?:Normal|Warning)\s+\w+\s+\w+/\S+\s`,
      'NAMESPACE LAST SEEN TYPE REASON OBJECT MESSAGE',
    ],
  ] as const
).map(([row, header]) => ({ pattern: new RegExp(`^(?:${row})`), header }));

function tableOf(type: ObjectType | undefined): TableType | undefined {
  return TABLE_TYPES.find((table) => table.type === type);
}

function tableTypeOf(columns: readonly Column[], resource?: string, firstRow = '') {
  const names = new Set(columns.map(({ name }) => name));
  const asked = typeOfResource(resource);
  const bySignature = TABLE_TYPES.find(
    ({ signatures, without = [] }) =>
      signatures.some((signature) => signature.every((name) => names.has(name))) &&
      !without.some((name) => names.has(name)),
  );
  // Harvester's settings print like Rancher's.
  if (bySignature && asked !== TYPES.harvesterSetting) return bySignature;
  const isTelling = [...names].some((name) => tellsOfState(name) || /^PROVIDER-?ID$/.test(name));
  if (asked) return isTelling || bySignature ? tableOf(asked) : undefined;
  const cells = firstRow
    .trim()
    .split(/\s+/)
    .slice(Number(names.delete('NAMESPACE')));
  const look = `${[...names, ...cells].join(' ')} `;
  return resource?.includes('.')
    ? tableOf(TYPES_BY_LOOK.find(([form, type]) => type.group && form.test(look))?.[1])
    : tableOf(TYPES_BY_LOOK.find(([form]) => form.test(look))?.[1]);
}

function tellsOfState(column: string): boolean {
  return [STATE_COLUMN, READY_COLUMN, MESSAGE_COLUMN].some((form) => form.test(column));
}

function nameIn(row: Row, columns: readonly Column[]): string | undefined {
  const column = NAME_COLUMNS.find((name) => columns.some((each) => each.name === name));
  return row[column ?? columns[0]?.name ?? ''];
}

function isRow(text: string, columns: readonly Column[]): boolean {
  if (isCommand(text) || columnsOf(text)) return false;
  const row = rowOf(text, columns);
  if (row.REASON && row.TYPE && !row.STATUS && !row.READY)
    return /^(?:Normal|Warning)$/.test(row.TYPE);
  if (!ROW_NAME.test(nameIn(row, columns) ?? '') || parseLogLine(text).level) return false;
  if (columns.some(({ name }) => name === 'AGE')) return row.AGE !== undefined;
  // With no age to go by, a sentence is told from a row by its single spaces.
  const isSpaced = /\S(?:\t| {2})/.test(text) || text.trim().split(' ').length <= columns.length;
  return isSpaced || Object.values(row).some((cell) => TELLING_CELL.test(cell ?? ''));
}

function rowObject(row: Row, table: TableType, line: Line, position: Position): KubeObject {
  const { type } = table;
  const namespace = CLUSTER_SCOPED.test(type.kind)
    ? undefined
    : (row.NAMESPACE ?? position.command.namespace);
  const ownName = row.NAME?.split('/').at(-1) ?? '';
  const name = type.kind === 'Event' ? `${position.file}.${line.number}` : ownName;
  const identity = { name, namespace, source: `${position.file}:${line.number}` };
  const body = table.body({ ...row, NAMESPACE: namespace });
  const object = partialObject(type, identity, withRowMessage(body, row));
  return { ...object, age: table.age ? table.age(row) : parseAge(row.AGE) };
}

function readBareRow(position: Position): Block | undefined {
  const { line, index } = position;
  const start = line.text.slice(0, LONGEST_BARE_ROW).trim();
  const header = BARE_ROWS.find(({ pattern }) => pattern.test(start))?.header;
  const columns = columnsOf(header ?? '');
  const table = columns && tableTypeOf(columns);
  if (!table || !isRow(line.text, columns)) return undefined;
  return { end: index + 1, objects: [rowObject(rowOf(line.text, columns), table, line, position)] };
}

function readFoldedTable(position: Position): Block | undefined {
  const { line, index } = position;
  const lines = unfoldedTable(line.text)?.map((text) => ({ text, number: line.number }));
  const table = lines?.[0] && readTable({ ...position, lines, index: 0, line: lines[0] });
  return table && table.end === lines.length ? { ...table, end: index + 1 } : undefined;
}

/** The Azure CLI and PowerShell write a header in mixed case, with dashes below it. */
function readUnderlined(position: Position): Block | undefined {
  const { lines, index, line } = position;
  const header = { ...line, text: line.text.toUpperCase() };
  const isUnderlined =
    /^\s*Name {2}/.test(line.text) && /^[ -]+$/.test(lines[index + 1]?.text ?? '');
  if (!isUnderlined || !columnsOf(header.text)) return undefined;
  const rows = lines.slice(
    index + 2,
    endOfRun(lines, index + 2, (text) => /^\s*[^\s-]\S* {2}(?!.*--)/.test(text)),
  );
  const table = readTable({ ...position, lines: [header, ...rows], index: 0, line: header });
  return table && { ...table, end: index + 1 + table.end };
}

/** A table of a kind that has no reader of its own, if a column tells how its rows fare. */
function anyTable(columns: readonly Column[] | undefined, resource: string | undefined) {
  if (
    !columns?.some(({ name }) => tellsOfState(name)) ||
    NOT_OBJECTS.test(columns[0]?.name ?? '')
  ) {
    return undefined;
  }
  const type = typeOfResource(resource) ?? typeOfFullName(resource) ?? UNKNOWN_TYPE;
  return { columns, table: { type, signatures: [], body: anyBody } };
}

/** `helm history` lists the revisions of one release, of which the last counts. */
function releaseName(row: Row, { command }: Position): string | undefined {
  if (row.NAME || !row.CHART) return undefined;
  const asked = /\bhist(?:ory)? (\w[\w.-]*)/.exec(command.text ?? '')?.[1];
  return asked ?? row.CHART.replace(/-v?\d.*/, '');
}

/** A table of `kubectl get` or a like command, or one row of it. */
export function readTable(position: Position): Block | undefined {
  const { lines, index, line, command } = position;
  const named = columnsOf(line.text);
  if (!named) return readBareRow(position) ?? readFoldedTable(position) ?? readUnderlined(position);
  const firstRow =
    lines.slice(index + 1, index + 3).find(({ text }) => !isFiller(text))?.text ?? '';
  // `kubectl get a,b` names the type in each row.
  const [prefix, rest] = rowOf(firstRow, named).NAME?.split('/') ?? [];
  const resource = rest ? prefix : command.resource;
  const known = tableTypeOf(named, resource, firstRow);
  const found = known
    ? { columns: named, table: known }
    : anyTable(columnsByGaps(line.text, firstRow), resource);
  if (!found) return undefined;
  const { columns, table } = found;
  const end = endOfRun(lines, index + 1, (text) => isRow(text, columns));
  const objects = lines
    .slice(index + 1, end)
    .filter(({ text }) => !isFiller(text))
    .map((each) => {
      const row = rowOf(each.text, columns);
      const NAME = releaseName(row, position) ?? nameIn(row, columns);
      return rowObject({ ...row, NAME }, table, each, position);
    });
  const signature =
    table.type === UNKNOWN_TYPE
      ? `${resource} ${columns.map(({ name }) => name).join()}`
      : undefined;
  return { end, objects, signature, text: objects.flatMap(looseMessages) };
}
