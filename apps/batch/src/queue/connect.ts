import { GateError } from '@gate/canon';
import { Redis, type RedisOptions } from 'ioredis';

/** An open connection, and the server's address without its credentials. */
export interface Connection {
  readonly redis: Redis;
  readonly address: string;
}

const CONNECT_MILLISECONDS = 3000;

/** Fails at once if the server is not there. After that, it reconnects by itself. */
export async function connect(url: string, options: RedisOptions): Promise<Connection> {
  const address = addressOf(url);
  const redis = new Redis(url, {
    ...options,
    lazyConnect: true,
    retryStrategy: (tries) => Math.min(50 * tries, 500),
  });
  let cause = 'it did not answer';
  redis.on('error', (error: NodeJS.ErrnoException) => {
    // A server's reply may quote the password back, so only its first word is kept.
    cause = error.code ?? error.message.split(' ')[0]!;
  });
  const timer = setTimeout(() => redis.disconnect(), CONNECT_MILLISECONDS);
  try {
    await redis.connect();
    // Left to itself, the client would go on in database 0 if the one named does not exist.
    if (redis.options.db) await redis.select(redis.options.db);
    return { redis, address };
  } catch (error) {
    if (/DB index/.test(`${error}`)) cause = `it has no database ${redis.options.db}`;
    redis.disconnect();
    throw queueError(
      address,
      `the queue cannot be reached (${cause})`,
      'start Redis, or correct the URL',
    );
  } finally {
    clearTimeout(timer);
  }
}

export function queueError(address: string | undefined, cause: string, remedy: string): GateError {
  return new GateError({ code: 'queue', at: { file: address }, cause, remedy });
}

function addressOf(url: string): string {
  // An `@` after the host means a password that was not escaped, and that would pass for a host.
  if (/^rediss?:\/\/[^/?#]+(\/\d*)?(\?[^@]*)?$/.test(url) && isWellFormed(url)) {
    const { protocol, host } = new URL(url);
    return `${protocol}//${host}`;
  }
  const form =
    'write redis://HOST[:PORT][/DB], with any USER:PASSWORD@ percent-encoded before the host';
  throw queueError(undefined, 'the queue is not a Redis URL', form);
}

function isWellFormed(url: string): boolean {
  try {
    decodeURIComponent(new URL(url).href);
    return true;
  } catch {
    return false;
  }
}
