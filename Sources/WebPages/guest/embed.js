// A site loads this beside its frames of the booking page. It makes each as tall as its content.

(() => {
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => "frontdesk" in frame.dataset);

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame && Number.isFinite(data?.frontdeskHeight)) frame.style.height = `${data.frontdeskHeight}px`;
  });
  for (const frame of frames()) frame.contentWindow?.postMessage("height", "*");
})();
