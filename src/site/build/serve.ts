import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../../model/errors.ts';
import { unlessMissing } from './files.ts';
import { readReceipt, receiptFile, SITE_UNIT, STATE_FOLDER } from './receipts.ts';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 4321;
const ANY_PORT = 0;
const PACKED_FILE = new Headers({ 'Content-Type': 'application/gzip', 'Content-Encoding': 'identity' });

export interface RunningSite {
  /** The address of the home page. */
  url: string;
  close(): Promise<void>;
}

function builtBase(out: string): string {
  const receipt = join(out, receiptFile(SITE_UNIT));
  if (!existsSync(receipt)) throw new InputError(`${out} holds no whole site. Run "mcp-risk build" first.`);
  return readReceipt(receipt).base;
}

function siteListener(out: string, base: string): RequestListener {
  // `dev` looks files up on each request, so a rebuild shows at once and start-up does not walk the site.
  const files = sirv(out, { dev: true, etag: true, extensions: ['html'] });
  return (request, response) => {
    const notFound = (): void => {
      const page = unlessMissing(() => readFileSync(join(out, '404.html'))) ?? 'Not found';
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
    };
    const { pathname, search } = URL.parse(`http://${HOST}${request.url}`) ?? { pathname: '', search: '' };
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (pathname !== base && (pathname === '/' || `${pathname}/` === base)) {
      response.writeHead(302, { Location: base + search }).end();
    } else if (!pathname.startsWith(base) || pathname.includes(STATE_FOLDER) || pathname.includes('%')) {
      notFound();
    } else if (
      !pathname.endsWith('/') &&
      !pathname.includes('//') &&
      existsSync(join(out, pathname.slice(base.length), 'index.html'))
    ) {
      response.writeHead(302, { Location: `${pathname}/${search}` }).end();
    } else {
      // sirv would call the dump an encoding, and a browser would then save it unpacked under its packed name.
      if (pathname.endsWith('.gz')) response.setHeaders(PACKED_FILE);
      request.url = pathname.slice(base.length - 1);
      files(request, response, notFound);
    }
  };
}

async function tryListening(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return false;
  }
}

/** Serves a built site on loopback. With no `port` it takes the usual one, or any other if that is in use. */
export async function serveSite(out: string, port?: number): Promise<RunningSite> {
  const base = builtBase(out);
  const server = createServer(siteListener(out, base));
  const listening =
    (await tryListening(server, port ?? DEFAULT_PORT)) ||
    (port === undefined && (await tryListening(server, ANY_PORT)));
  if (!listening) throw new InputError(`Port ${port} is in use. Choose another, or leave out --port.`);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
