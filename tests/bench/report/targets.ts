const FRAME_MS = 1000 / 60;

const atMost = (limit: number, target: string) => ({ target, isMet: (value: number) => value <= limit });
const atLeast = (limit: number, target: string) => ({ target, isMet: (value: number) => value >= limit });
const under = (limit: number, target: string) => ({ target, isMet: (value: number) => value < limit });

const WITHIN_A_FRAME = atMost(FRAME_MS, 'within one frame (16.7 ms) of the usual');
const NO_LONG_TASK = atMost(50, 'no task over 50 ms, as the median of five passes');

/** The rows of the table, in order. */
export const TARGETS = {
  photoAsJpeg: { measure: 'One 12 MP photo as JPEG', ...atMost(250_000, 'at most 250 kB') },
  photoAsPdf: { measure: 'One 12 MP photo as PDF', ...atMost(250_000, 'at most 250 kB') },
  twoPhotos: { measure: 'Two photos as one PDF', ...atMost(500_000, 'at most 500 kB') },
  smallPrint: { measure: 'Small print after conversion', ...atLeast(0.98, 'at least 98% of the words') },
  cropped: {
    measure: 'Photos cropped with all corners within 2% of the diagonal',
    ...atLeast(18, 'at least 18 of 19'),
  },
  cutOff: { measure: 'Photos that lose any text or stamp', ...atMost(0, 'none') },
  scanSize: { measure: 'A 20 MB colour scan of 8 pages, made smaller', ...atMost(350_000, 'at most 350 kB a page') },
  scanSmallPrint: { measure: 'Its small print', ...atLeast(0.98, 'at least 98% of the words') },
  convertTasks: { measure: 'Tasks over 50 ms on the page while converting', ...atMost(100, 'none over 100 ms') },
  viewerMemory: { measure: 'A 100-page PDF in the viewer, peak memory', ...atMost(1.5, 'at most 1.5 × that of 10') },
  timePerPage: { measure: 'Twenty photos, time per page', ...atMost(1.3, 'at most 1.3 × that of two') },
  peakMemory: { measure: 'Twenty photos, peak memory', ...atMost(1.5, 'at most 1.5 × that of two') },
  scansRight: { measure: 'Fields of the scans filled in and right', ...atLeast(0.95, 'at least 95%') },
  scansWrong: { measure: 'Filled in and wrong', ...atMost(0, 'none') },
  trapsRight: { measure: 'Fields of the traps filled in and right', ...atLeast(0.9, 'at least 90%') },
  trapsWrong: { measure: 'Filled in and wrong', ...atMost(0, 'none') },
  layoutsRight: { measure: 'Fields of the 30 layouts filled in and right', ...atLeast(0.75, 'at least 75%') },
  layoutsWrong: { measure: 'Filled in and wrong', ...atMost(0, 'none') },
  importTime: { measure: 'Importing the 24 scans', ...atMost(0.7, 'at most 0.7 × the time of 1.2.0') },
  importMemory: { measure: 'An import, peak memory', ...atMost(650e6, 'at most 650 MB') },
  importAndFormMemory: { measure: 'The same, with a photo attached to a form', ...atMost(750e6, 'at most 750 MB') },
  pilesRight: {
    measure: 'Piles made from the samples in a seeded order, split rightly',
    ...atLeast(19, 'at least 19 of 20'),
  },
  pagesLost: { measure: 'Pages lost from those piles', ...atMost(0, 'none') },
  readingTime: { measure: 'Time to read a page', ...atMost(5, 'at most 5 × Tesseract on one thread') },
  readingMemory: { measure: 'Importing 40 files, peak memory', ...atMost(1.5, 'at most 1.5 × that of 4') },
  backupTime: { measure: 'A backup of 50 files', ...under(3, 'under 3 × the encryption alone') },
  backupTasks: { measure: 'Tasks over 50 ms on the page meanwhile', ...atMost(100, 'none over 100 ms') },
  backupMemory: { measure: 'A backup of 500 files, peak memory', ...atMost(2, 'at most 2 × that of 50') },
  storeZip: { measure: 'Store zip', ...atMost(25e6, 'at most 25 MB') },
  zipWithoutReader: { measure: 'Store zip with `WXT_SCAN_READER=off`', ...atMost(0, 'no model or runtime') },
  popup: { measure: 'Popup, to the counts', ...atMost(1.3, 'at most 1.3 × the floor') },
  panel: { measure: 'Panel, to the first documents', ...atMost(2.5, 'at most 2.5 × the floor') },
  panelClick: {
    measure: 'Panel, until a click on a row takes effect',
    ...atMost(0.7, 'at most 0.7 × the time of 1.2.0'),
  },
  largePanel: { measure: 'The same with 500 documents', ...atMost(1.2, 'at most 1.2 × the time with 50') },
  hugePanel: { measure: 'The same with 5,000 documents', ...atMost(2, 'at most 2 × the time with 500') },
  popupStalled: { measure: 'Popup, worker stopped and server stalled', ...WITHIN_A_FRAME },
  panelStalled: { measure: 'Panel, worker stopped and server stalled', ...WITHIN_A_FRAME },
  listTasks: { measure: 'Search, sort and page with 500 documents', ...NO_LONG_TASK },
  selectTasks: { measure: 'A select with 5,000 cities', ...NO_LONG_TASK },
  heap: { measure: 'Panel heap with 500 documents', ...under(40e6, 'under 40 MB') },
  heapGrowth: { measure: 'Panel heap over 50 route changes', ...atMost(1.1, 'flat: at most 10% more') },
  freshRequests: {
    measure: 'Opening popup, panel and form with data under 120 s old',
    ...atMost(0, 'no request for the list, user or options'),
  },
  idleRequests: { measure: 'An idle day with nothing queued', ...atMost(5, 'at most 5 requests') },
  idleSleep: { measure: 'The worker after an alarm', ...under(60_000, 'asleep within a minute') },
  importCalls: { measure: 'Submitting 100 imports of 100 kB, calls', ...atMost(2, 'at most 2 a document') },
  importDownload: { measure: 'The same, downloaded', ...atMost(4e6, 'at most 4 MB') },
  importQueueing: { measure: 'The same, time to queue', ...atMost(3000, 'at most 3 s') },
  slowLink: {
    measure: 'Two photos at 256 kbit/s and 700 ms, conversion included',
    ...atLeast(8, 'at least 8 × faster than the originals'),
  },
};

export type RowName = keyof typeof TARGETS;
