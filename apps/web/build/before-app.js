// Runs while the app downloads. It is not compiled, so it keeps to what any browser can read.
(function (sentences) {
  // The last that each engine gained of what the app uses: WebKit's, Firefox's and Chromium's.
  var isRecent =
    'CompressionStream' in window &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, red)');
  // The first formatter is slow to build, and now there is time to spare.
  if (isRecent) return new Intl.NumberFormat().format(0);

  var wanted = String(navigator.language).slice(0, 2);
  var sentence = document.createElement('p');
  sentence.lang = wanted in sentences ? wanted : 'en';
  sentence.textContent = sentences[sentence.lang];
  sentence.style.cssText =
    'max-width:26em;margin:20vh 16px;padding:24px;border-radius:22px;background:#fffaf1;color:#3a2414;font:20px/1.4 sans-serif';
  document.body.style.cssText = 'display:flex;justify-content:center';
  // With nowhere to draw, the app does not start.
  document.body.replaceChild(sentence, document.getElementById('app'));
})(SENTENCES_BY_LANGUAGE);
