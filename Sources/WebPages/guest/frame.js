// In a frame, the page tells embed.js on the site around it how tall it is. That is all that the site learns.

function reportHeight() {
  const parts = [document.body, ...document.querySelectorAll("dialog")];
  const bottom = Math.max(
    ...parts.map((part) => part.getBoundingClientRect().bottom + (part === document.body ? 0 : 16)),
  );
  parent.postMessage({ frontdeskHeight: Math.ceil(bottom + scrollY) }, "*");
}

export function fitFrame() {
  document.documentElement.classList.add("framed");
  const sizes = new ResizeObserver(reportHeight);
  sizes.observe(document.body);
  // The site's script asks once it has loaded, which may be after the first report.
  addEventListener("message", reportHeight);
  new MutationObserver(() => {
    for (const dialog of document.querySelectorAll("dialog")) sizes.observe(dialog);
    reportHeight();
  }).observe(document.body, { childList: true });

  // The frame is taller than the window, so a dialog opens where the guest has just been.
  const follow = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    const top = Math.max(target.getBoundingClientRect().top - 120, 16);
    document.documentElement.style.setProperty("--dialog-top", `${top}px`);
  };
  addEventListener("click", follow, true);
}
