import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { accepts } from 'hono/accepts';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";
const NONE = "'none'";

const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    scriptSrc: [SELF],
    imgSrc: [SELF, 'data:'],
    objectSrc: [NONE],
    baseUri: [SELF],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
  xFrameOptions: 'DENY',
  // Whether a host is always on HTTPS is for the proxy in front to say.
  strictTransportSecurity: false,
  // Over plain HTTP on a home network, browsers ignore these two and log an error for each.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** A name under `/assets` holds its content's hash. Any other file can change with an update. */
const cacheHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const isHashed = context.res.ok && context.req.path.startsWith('/assets/');
  context.header('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  context.header('Vary', 'Accept-Encoding');
};

/** An address that names a file is never answered with the page, which a cache might keep. */
function isPageAddress(address: string): boolean {
  if (address.startsWith('/assets/')) return false;
  return address.endsWith('/index.html') || !address.includes('.');
}

type Encoding = 'identity' | 'br' | 'gzip';
type EncodedPage = Record<Encoding, Uint8Array<ArrayBuffer>>;

/** Reads the page for each request, so that a new build shows at once, but compresses it once. */
function pageReader(appDir: string): () => Promise<EncodedPage> {
  let last: { html: string; encoded: EncodedPage } | undefined;
  return async () => {
    const html = await readFile(path.join(appDir, 'index.html'), 'utf8');
    if (last?.html !== html) {
      // The build is relative, to suit any static host. Here the app is always at the root.
      const page = Buffer.from(html.replace('<base href="./"', '<base href="/"'));
      last = {
        html,
        encoded: { identity: page, br: brotliCompressSync(page), gzip: gzipSync(page) },
      };
    }
    return last.encoded;
  };
}

/** Serves the built app. */
export function pages(appDir: string): Hono {
  const readPage = pageReader(appDir);
  const app = new Hono();
  if (!existsSync(appDir)) {
    app.all((context) => context.text('The app is not built.', 404));
    return app;
  }
  app.use(securityHeaders, cacheHeaders, etag());

  app.get('*', async (context, next) => {
    if (!isPageAddress(context.req.path)) return next();
    const encoding = accepts(context, {
      header: 'Accept-Encoding',
      supports: ['br', 'gzip'],
      default: 'identity',
    }) as Encoding;
    if (encoding !== 'identity') context.header('Content-Encoding', encoding);
    context.header('Content-Type', 'text/html; charset=utf-8');
    return context.body((await readPage())[encoding]);
  });
  app.get('*', serveStatic({ root: appDir, precompressed: true }));
  return app;
}
