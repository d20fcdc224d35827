import address from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2?url';
import { displayFontIsReady } from '../platform/ui/display-font-state';

/** Asked for from here and not by a style sheet, so that the first board does not wait for it. */
export async function loadDisplayFont(): Promise<void> {
  const font = new FontFace('Fredoka', `url(${address})`, { weight: '600 900' });
  document.fonts.add(await font.load());
  displayFontIsReady.value = true;
}
