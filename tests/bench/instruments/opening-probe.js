// Added to each page of the benchmark's copy of the build. Reports when the page's real content has been drawn.
const { content } = document.currentScript.dataset;

new MutationObserver((_changes, observer) => {
  if (!document.querySelector(content)) return;
  observer.disconnect();
  // A task queued from an animation frame runs once that frame is painted.
  requestAnimationFrame(() => setTimeout(() => new BroadcastChannel('opened').postMessage(performance.now())));
}).observe(document, { childList: true, subtree: true });
