// Added to each page of the benchmark's copy of the build. Reports when each stage of the opening has been drawn.
const awaited = new Map(Object.entries(JSON.parse(decodeURIComponent(document.currentScript.dataset.stages))));
const stageCount = awaited.size;
const times = {};

// A task queued from an animation frame runs once that frame is painted.
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function noteDrawn(stage) {
  await painted();
  // Text is not shown until its typeface has come.
  if (document.fonts.status === 'loading') await document.fonts.ready.then(painted);
  times[stage] = performance.now();
  if (Object.keys(times).length === stageCount) new BroadcastChannel('opened').postMessage(times);
}

new MutationObserver((_changes, observer) => {
  for (const [stage, selector] of awaited) {
    const element = document.querySelector(selector);
    if (!element) continue;
    awaited.delete(stage);
    noteDrawn(stage);
    // The earliest click that anyone could make.
    if (stage === 'documents') element.click();
  }
  if (awaited.size === 0) observer.disconnect();
}).observe(document, { childList: true, subtree: true, attributeFilter: ['aria-expanded'] });
