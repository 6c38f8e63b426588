import { redactText } from '../../../../core/snapshot/redaction.js';
import { UnstickError } from '../../../../core/support/errors.js';
import { neutralised } from '../../../../core/support/terminal-text.js';
import { shortened } from '../../../../core/support/wording.js';

const LONGEST_QUOTE = 200;

/** Why one node could not be read. The others can still be. */
export class NodeUnread extends UnstickError {
  constructor(
    readonly reason: string,
    readonly remedy: string,
  ) {
    super(`${reason}. ${remedy}`);
  }
}

/** Of foreign text: its last line, made fit to print. */
export function lastLineOf(text: string): string {
  const line =
    text
      .trim()
      .split(/[\r\n]+/)
      .at(-1) ?? '';
  return shortened(neutralised(redactText(line)), LONGEST_QUOTE).replace(/\.$/, '');
}

/** In OpenSSH's words. The first that fits counts. */
const FAILURES: { says: RegExp; reason: string; remedy: (login: string) => string }[] = [
  {
    says: /HOST IDENTIFICATION HAS CHANGED|REVOKED HOST KEY/,
    reason: 'its host key is not the one that ssh knows',
    remedy: (login) =>
      `The machine was rebuilt, or another answers in its place. Find out which before you change known_hosts; "${login}" shows both.`,
  },
  {
    says: /Host key verification failed/,
    reason: 'ssh does not know its host key',
    remedy: (login) => `Run "${login}" once, and accept the key if its fingerprint is right.`,
  },
  {
    says: /Permission denied \(|Too many authentication failures/,
    reason: 'the login was refused',
    remedy: (login) =>
      `Check the user and the key with "${login}". Without a terminal, no password can be asked.`,
  },
  {
    says: /Could not resolve hostname/,
    reason: 'ssh cannot resolve its name',
    remedy: () => 'Check the name, or give its address.',
  },
  {
    says: /connect to host|timed out|kex_exchange_identification|Connection (?:closed|reset) by/,
    reason: 'ssh cannot reach it',
    remedy: () =>
      'Check that the machine is on, and that sshd listens there. A jump host or a port belongs in your ssh configuration.',
  },
];

/** `log` holds the messages of ssh itself, and `said` those of the node or a jump host. */
export function connectionFailure(log: string, said: string, login: string): NodeUnread {
  const known = FAILURES.find(({ says }) => says.test(log));
  // A jump host's ssh says why, and the main one only that its connection was closed.
  const isFromJump = /UNKNOWN port 65535/.test(log) && said.trim() !== '';
  const quote = lastLineOf(known && !isFromJump ? log : said || log);
  const reason = known?.reason ?? 'the connection ended, or its login gave no shell';
  const remedy = known?.remedy(login) ?? `Check that "${login} sh -c id" works.`;
  return new NodeUnread(quote ? `${reason}: ${quote}` : reason, remedy);
}
