import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { BUILT_APP } from './built-app';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * The plainest of static hosts, with the app under a sub-path. A test deploys another build by
 * setting `folder`, and spoils the delivery of some files with `intercept`.
 */
export async function startStaticHost() {
  const subPath = '/games/sixfold/';
  const host = {
    url: '',
    folder: BUILT_APP,
    /** Whether `/a` leads to the folder `/a/`, or is answered with `/a.html`. */
    redirectsToFolders: true,
    /** Returns true if it has answered. */
    intercept: undefined,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.url);
    if (!pathname.startsWith(subPath)) return response.writeHead(404).end();
    if (host.intercept?.(pathname, response)) return;

    let file = path.join(host.folder, pathname.slice(subPath.length));
    if (pathname.endsWith('/')) file = path.join(file, 'index.html');
    if (!existsSync(file)) return response.writeHead(404).end();
    if (statSync(file).isDirectory()) {
      if (host.redirectsToFolders)
        return response.writeHead(301, { location: `${pathname}/` }).end();
      file += '.html';
    }
    response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' });
    response.end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${subPath}`;
  return host;
}
