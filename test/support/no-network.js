/** Preloaded, it notes on standard error each process that starts, and refuses and notes any use of the network. */
import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { basename } from 'node:path';
import process from 'node:process';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.stderr.write(`watching ${basename(process.argv[1] ?? '')}\n`);

function refuse(holder, names) {
  for (const name of names) {
    holder[name] = () => {
      process.stderr.write(`NETWORK ${name}\n`);
      throw new Error('No network');
    };
  }
}

const lookUps = (holder) => Object.keys(holder).filter((name) => /^(lookup|resolve|reverse)/.test(name));
refuse(net.Socket.prototype, ['connect']);
refuse(dgram.Socket.prototype, ['send', 'connect']);
refuse(dns, lookUps(dns));
refuse(dns.promises, lookUps(dns.promises));
refuse(globalThis, ['fetch']);
syncBuiltinESMExports();
