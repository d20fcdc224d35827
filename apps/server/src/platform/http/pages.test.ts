import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { newSqlite, temporaryFolder } from '../../testing/databases';
import { startTestServer } from '../../testing/test-server';

async function startSite() {
  const outside = temporaryFolder();
  const files = {
    'private.txt': 'private',
    'app/index.html': '<base href="./" /><title>Sixfold</title>',
    'app/stacks/index.html': '<base href="../" />',
    'app/sw.js': 'worker',
    'app/manifest.webmanifest': '{}',
    'app/assets/app-1234.js': 'plain',
    'app/assets/app-1234.js.br': brotliCompressSync('from Brotli'),
    'app/assets/app-1234.js.gz': gzipSync('from gzip'),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(outside, name)), { recursive: true });
    writeFileSync(path.join(outside, name), content);
  }
  const { url } = await startTestServer(newSqlite(), { appDir: path.join(outside, 'app') });
  return (address: string, headers = {}) => fetch(url + address, { headers });
}

it('answers every page address with the root page, under a strict policy', async () => {
  const get = await startSite();
  for (const [address, base] of [
    ['/', './'],
    ['/index.html', './'],
    ['/stacks', './'],
    ['/stacks/', '../'],
    ['/stacks/endless?x=1.2/3', '../'],
    ['/stacks/endless/index.html', '../../'],
    ['/a%2Fb', './'],
  ]) {
    const page = await get(address);
    expect(await page.text()).toBe(`<base href="${base}" /><title>Sixfold</title>`);
    const policy = page.headers.get('Content-Security-Policy');
    expect(policy).toContain("default-src 'self'; script-src 'self';");
    expect(policy).not.toMatch(/unsafe|http|\*/);
  }
});

it('serves hashed files precompressed and immutable', async () => {
  const get = await startSite();
  for (const [accepted, text] of [
    ['gzip, br', 'from Brotli'],
    ['gzip', 'from gzip'],
    ['identity', 'plain'],
  ]) {
    const asset = await get('/assets/app-1234.js', { 'Accept-Encoding': accepted });
    expect(await asset.text()).toBe(text);
    expect(Object.fromEntries(asset.headers)).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-type': 'text/javascript; charset=utf-8',
      vary: 'Accept-Encoding',
    });
  }
});

it('has the page, the service worker and the manifest checked at each use', async () => {
  const get = await startSite();
  for (const address of ['/', '/sw.js', '/manifest.webmanifest']) {
    const { headers } = await get(address);
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect((await get(address, { 'If-None-Match': headers.get('ETag') })).status).toBe(304);
  }
});

it('gives a 404 that is not kept for a missing file, and nothing from outside the app', async () => {
  const get = await startSite();
  for (const address of [
    '/assets/old-1233.js',
    '/assets/old',
    '/icons/x.png',
    '/..%2fprivate.txt',
    '/a%00.js',
  ]) {
    const { status, headers } = await get(address);
    expect([address, status, headers.get('Cache-Control')]).toEqual([address, 404, 'no-cache']);
  }
});
