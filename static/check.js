/* Marks a browser that is too old for the rest. A module would not even load in the oldest. */
if (
  !(
    "HTMLDialogElement" in window &&
    "toSorted" in [] &&
    "timeout" in AbortSignal &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))")
  )
)
  document.documentElement.setAttribute("data-too-old", "");
