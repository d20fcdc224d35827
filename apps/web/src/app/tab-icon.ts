import bitmap from './tab-icon.png?inline';

/** Chromium draws an SVG icon again at each change of address, and stalls a game's first move. */
export function switchToBitmapIcon(): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  if (link) Object.assign(link, { type: 'image/png', href: bitmap });
}
