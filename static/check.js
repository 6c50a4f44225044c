/* Tells a browser that is too old for the rest. It is written for the oldest, and runs first. */
(() => {
  const modern =
    window.CSS &&
    window.AbortSignal &&
    window.HTMLDialogElement &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))") &&
    AbortSignal.timeout &&
    [].toSorted;
  if (!modern) document.documentElement.setAttribute("data-too-old", "");
})();
