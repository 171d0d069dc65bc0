/**
 * Runs in the page's head, in ES5 so that any browser can. Safari has `aspect-ratio` from 15 and
 * Chrome from 88; a browser that has it and still cannot read the game's scripts is too old as well.
 */
export const CHECK_BROWSER = `(function () {
  function tooOld() { document.documentElement.setAttribute('data-too-old', ''); }
  if (!(window.CSS && CSS.supports('aspect-ratio', '1') && window.Intl && Intl.DisplayNames)) tooOld();
  addEventListener('error', function (event) {
    var isUnread = event.error instanceof SyntaxError && /\\/_next\\//.test(event.filename);
    if (isUnread && !document.querySelector('[data-hydrated=true]')) tooOld();
  });
})();`;
