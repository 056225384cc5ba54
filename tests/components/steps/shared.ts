// The steps of `tests/steps`, without their first argument, since a component test has only one page.
import * as accessibility from '../../steps/accessibility';
import * as attachment from '../../steps/attachment';
import * as controls from '../../steps/controls';
import * as dashboard from '../../steps/dashboard';
import * as form from '../../steps/form';
import * as pictures from '../../steps/pictures';
import * as readiness from '../../steps/readiness';
import * as signIn from '../../steps/sign-in';
import { page } from '../harness/playwright-api';

function onThisPage(steps: object) {
  return Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, (...input) => step(page, ...input)]));
}

export const {
  animationsEnd,
  expectAccessible,
  expectAccessibleAndFitting,
  expectAccessibleAtBothWidths,
  expectNoSidewaysScroll,
  expectNothingCutOff,
} = onThisPage(accessibility);

export const { dropZone, fileInput, openPages, pageNames, summary } = onThisPage(attachment);

export const { button, field, goBack, select, toast } = onThisPage(controls);

export const {
  chooseExport,
  chooseView,
  closeMenu,
  columnBox,
  dragByPointer,
  dragHandle,
  expectCounts,
  findRow,
  groupHeadings,
  keepOffline,
  offlineLine,
  refresh,
  openViewer,
  rowAction,
  rows,
  startReordering,
  summaryCard,
  toggleColumn,
  unsent,
  unsentAction,
} = onThisPage(dashboard);

export const {
  choose,
  confirmDiscard,
  confirmation,
  createLink,
  expectStillNeeded,
  fillForm,
  openCreateForm,
  saveAsDraft,
  submitForReview,
} = onThisPage(form);

export const { inspectPicture, pagesOf, quarteredJpeg } = onThisPage(pictures);

export const { expectVerdictLine, finding, namesIn, namesWith, openFinding, section, settingsOf } =
  onThisPage(readiness);

export const { digit, expectTitle, layoutShows, logOut, openUserMenu, requestCode, typeCode } = onThisPage(signIn);
