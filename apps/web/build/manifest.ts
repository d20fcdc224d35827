import type { ManifestOptions } from 'vite-plugin-pwa';

const TABLE_COLOUR = '#f6e7cf';

function shortcut(name: string, url: string, icon: string): ManifestOptions['shortcuts'][number] {
  return { name, url, icons: [{ src: `icons/${icon}.png`, sizes: '96x96', type: 'image/png' }] };
}

function screenshot(name: string, label: string): ManifestOptions['screenshots'][number] {
  const picture = { src: `screenshots/${name}.jpg`, type: 'image/jpeg', label };
  if (name.endsWith('wide')) return { ...picture, form_factor: 'wide', sizes: '1440x900' };
  return { ...picture, form_factor: 'narrow', sizes: '780x1688' };
}

/** Every address is relative, so that the app installs from under a sub-path too. */
export const MANIFEST: Partial<ManifestOptions> = {
  name: 'Sixfold',
  short_name: 'Sixfold',
  description: 'Chinese Checkers and Stacks: two hexagon games that play offline, with no adverts.',
  categories: ['games'],
  lang: 'en',
  start_url: './',
  scope: './',
  display: 'standalone',
  orientation: 'any',
  theme_color: TABLE_COLOUR,
  background_color: TABLE_COLOUR,
  launch_handler: { client_mode: 'navigate-existing' },
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    screenshot('stacks-narrow', 'A game of Stacks'),
    screenshot('checkers-narrow', 'Chinese Checkers for six'),
    screenshot('checkers-wide', 'Chinese Checkers for six'),
  ],
  shortcuts: [
    shortcut('Chinese Checkers', 'checkers', 'checkers'),
    shortcut('Endless Stacks', 'stacks/endless', 'stacks'),
  ],
};
