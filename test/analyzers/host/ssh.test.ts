import { chmodSync, readFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { parseDestination } from '../../../src/node/sources/host/ssh/destination.js';
import { script } from '../../../src/node/sources/host/ssh/script.js';
import { runCli } from '../../support/run-cli.js';
import { machine } from './machine.js';

/** Runs the command line with a stand-in for ssh, which finds its `-E` file in `$log`. */
async function withSsh(body: string | undefined, ...args: string[]) {
  const prelude = `#!/bin/sh
    PATH=/usr/bin:/bin; echo "$@" >"$0.args"
    for word; do [ "$last" = -E ] && log=$word; last=$word; done`;
  const root = machine({ '/tools/ssh': body && `${prelude}\n${body}\n`, '/tools/empty': '' });
  if (body) chmodSync(`${root}/tools/ssh`, 0o755);
  const result = await runCli(args, { env: { PATH: `${root}/tools` } });
  return { ...result, given: () => readFileSync(`${root}/tools/ssh.args`, 'utf8').trim() };
}

const failsWith = (message: string) => `echo '${message}' >"$log"; exit 255`;

describe('a destination', () => {
  test.each([
    ['worker-1', '-- worker-1'],
    ['ubuntu@192.0.2.7', '-l ubuntu -- 192.0.2.7'],
    ['me@example.com@worker-1', '-l me@example.com -- worker-1'],
    ['root@2001:db8::7', '-l root -- 2001:db8::7'],
    ['ssh://root@worker-1:2222', '-l root -p 2222 -- worker-1'],
    ['ssh://[2001:db8::7]:22', '-p 22 -- 2001:db8::7'],
  ])('%s is understood', (text, args) => {
    expect(parseDestination(text).args.join(' ')).toBe(args);
  });

  test.each([
    '',
    '-oProxyCommand=id',
    'root@-V',
    '-l@a',
    'a b',
    'a;id',
    '$(id)@a',
    'a\nb',
    'a:22',
    'ssh://a:0',
    'https://a',
  ])('%j is refused', (text) => expect(() => parseDestination(text)).toThrow('names no machine'));

  test('a password is refused, and not repeated', () => {
    expect(() => parseDestination('ssh://root:hunter2@a')).toThrow(
      /^--ssh takes no password(?!.*hunter2)/,
    );
  });
});

describe('a node that cannot be read', () => {
  test('ssh asks nothing without a terminal, forwards nothing, and keeps its host key checks', async () => {
    const given = (await withSsh('exit 255', 'diagnose', '--ssh', 'root@a')).given();
    for (const setting of ['BatchMode=yes', 'ForwardAgent=no', 'ClearAllForwardings=yes'])
      expect(given).toContain(`-o ${setting}`);
    expect(given).not.toMatch(/HostKey|KnownHosts/i);
    expect(given).toMatch(/ -l root -- a sh$/);
  });

  test.each([
    [failsWith('Host key verification failed.'), 'does not know its host key'],
    [
      failsWith('WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!\nHost key verification failed.'),
      'is not the one that ssh knows',
    ],
    [failsWith('root@a: Permission denied (publickey).'), 'the login was refused'],
    [
      failsWith('ssh: connect to host a port 22: No route to host'),
      'cannot reach it: ssh: connect',
    ],
    ['echo "Permission denied (says the banner)" >&2; exit 1', 'gave no shell'],
    ['exec cat /dev/zero', 'sent more than'],
    [undefined, 'needs the ssh program'],
  ])('is an error with its reason: %s', async (body, words) => {
    const { status, stderr } = await withSsh(body, 'diagnose', '--ssh', 'root@a');
    expect(stderr).toContain(words);
    expect(status).toBe(2);
  });

  test.each(['diagnose', 'preflight'])(
    'keeps %s from calling the rest healthy',
    async (command) => {
      const refusal = failsWith('root@a: Permission denied (publickey).');
      const { stdout } = await withSsh(
        refusal,
        command,
        '--host-root',
        machine(),
        ...(command === 'preflight' ? ['--role=agent'] : []),
        '--ssh',
        'root@a',
        '-ojson',
      );
      expect(JSON.parse(stdout).doubts[0].what).toContain('Cannot read root@a');
      expect(JSON.parse(stdout).verdict).not.toBe('healthy');
    },
  );
});

test('keys are taken out on the node, and all else is left', () => {
  const key = 'K'.repeat(64);
  const edge = (which: string) => `-----${which} EC PRIVATE KEY-----`;
  const certificate = `-----BEGIN CERTIFICATE-----\n${'C'.repeat(64)}\n-----END CERTIFICATE-----`;
  const input = [
    `${edge('BEGIN')}\n${key}\nKKK=\n${edge('END')}`,
    `{"key": "${edge('BEGIN')}\\n${key}\\n${edge('END')}"}`,
    certificate,
    `    client-key-data: ${key}`,
    `{"kubeConfig": "{\\"client-key-data\\": \\"${key}\\"}"}`,
    `${edge('BEGIN')}\nthe log goes on after a key that was cut off`,
  ].join('\n');
  const output = execFileSync('sh', ['-c', `${script('mark')}\nkeyless`], { input }).toString();
  expect(output).not.toContain('KKK');
  expect(output).toContain(certificate);
  expect(output).toContain('the log goes on');
});
