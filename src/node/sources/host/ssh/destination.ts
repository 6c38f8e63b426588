import { bareHost, HIGHEST_PORT } from '../../../../core/support/addresses.js';
import { UnstickError } from '../../../../core/support/errors.js';

export interface Destination {
  /** As the user wrote it. */
  text: string;
  /** The same as arguments of ssh. */
  args: string[];
}

const URL_FORM = /^ssh:\/\/(?:(?<user>.+)@)?(?<host>\[.+\]|[^:/]+)(?::(?<port>\d{1,5}))?\/?$/;
const PLAIN_FORM = /^(?:(?<user>.+)@)?(?<host>.+)$/;
// ssh hands both to a shell, unquoted, where the configuration has a ProxyCommand.
const USER = /^\w[\w.@+-]*$/;
const HOST = /^(?:\w[\w.+-]*|(?=.*:.*:)[\da-f:.]+(?:%[\w.-]+)?)$/i;
const WITH_PASSWORD = /^(?:ssh:\/\/)?(?!ssh:\/\/)[^@]*:.*@/;

export function parseDestination(text: string): Destination {
  if (WITH_PASSWORD.test(text)) {
    throw new UnstickError('--ssh takes no password: give USER@HOST, and ssh will ask for it.');
  }
  const { user, host = '', port } = (URL_FORM.exec(text) ?? PLAIN_FORM.exec(text))?.groups ?? {};
  const isPort = port === undefined || (Number(port) >= 1 && Number(port) <= HIGHEST_PORT);
  if (!HOST.test(bareHost(host)) || (user !== undefined && !USER.test(user)) || !isPort) {
    throw new UnstickError(
      `--ssh ${JSON.stringify(text)} names no machine: give USER@HOST, ssh://USER@HOST:PORT, or a Host of your ssh configuration.`,
    );
  }
  const login = user === undefined ? [] : ['-l', user];
  return { text, args: [...login, ...(port ? ['-p', port] : []), '--', bareHost(host)] };
}
