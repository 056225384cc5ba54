import { plural } from './plural';

const arrivedTimes = (times: string): string =>
  `It arrived ${times}, because the browser repeated it when the link dropped. Ask your crewing office to keep only one.`;

const times = (copies: number): string => (copies === 2 ? 'twice' : `${copies} times`);

export const outbox = {
  title: 'Unsent work',
  unnamed: 'New document',
  asDraft: 'Draft',
  forReview: 'For review',
  steps: {
    form: 'Unfinished form',
    toReview: 'To review',
    attention: 'Needs attention',
  },
  waiting: 'It will be sent by itself when the link allows.',
  hold: {
    send: 'Send when renewal opens',
    offer: 'You can fill it in now. This computer keeps it, and sends it on that day.',
    notOnShared:
      'A shared computer cannot schedule a renewal. Prepare it on your own computer, or come back on that day.',
    done: 'The renewal is scheduled',
    until: (date: string): string => `Renewal scheduled for ${date}`,
    goesOn: (date: string): string =>
      `It will be sent by itself on ${date}, when renewal opens. Stay signed in on this computer.`,
  },
  progress: (size: string | null, elapsed: string): string => `${size ? `${size}, ` : ''}${elapsed} so far`,
  checking: 'It may have arrived, so we check before sending it again.',
  checkingRefusal: 'The server refused it, perhaps because it had already arrived, so we check the list.',
  checkingRestored: 'It comes from a backup, so we check whether it has been sent already.',
  /** The usual texts tell the user to try again, which here is our job. */
  setbacks: {
    unreachable: 'The server cannot be reached.',
    'captive-portal': 'A web page answered in place of the server. You may need to sign in to the Wi-Fi.',
    timeout: 'The server took too long to answer.',
    server: 'The server had a problem.',
    'rate-limited': 'The server limits requests.',
    'bad-answer': "The server's answer was not clear.",
  },
  noAnswer: 'No answer came.',
  nextTry: (wait: string): string => `Next try in ${wait}.`,
  sent: 'It has arrived, and shows in the list after the next refresh.',
  reasons: {
    refused: 'It was not saved.',
    changed: 'This document has changed on the server since you opened it. Check it before you send yours.',
    'cannot-tell':
      'We cannot tell whether it arrived. View the document to check. Discard this if it did, or send it again.',
    'keeps-failing': 'It has not arrived after several tries. A smaller file may get through.',
    'file-gone': 'Its file is no longer on this computer, so it was not sent. Press Edit and choose the file again.',
    'file-outdated':
      'An earlier version made its PDF, which may still hold a page that you removed. Press Edit, which makes the PDF anew, and send it again.',
    'not-a-draft':
      'The draft went to review before these changes were sent, so it can no longer be changed. Discard them, and tell your crewing office if the document needs correcting.',
    restored:
      'It comes from a backup, and has not reached the server. The old computer may still send it, so discard it there, or log out there. Then confirm it here.',
    'restored-in-doubt':
      'It comes from a backup, and we cannot tell whether the old computer sent it. Check your documents, and discard this if it did. If not, discard it there, or log out there. Then confirm it here.',
    'already-there':
      'The server already has a document like this, perhaps from another computer. Check your documents before you send this one.',
    doubled: arrivedTimes('more than once'),
  },
  arrivedTimes: (copies: number): string => arrivedTimes(times(copies)),
  arrivedLate: (copies: number): string =>
    `It arrived ${times(copies)}, because a send that seemed lost got through late. Ask your crewing office to keep only one.`,
  alreadySubmitted: 'The draft had already gone to review, so you can discard this.',
  sentElsewhere: 'Already on the server, so not sent again',
  batchSubmitted: (count: number): string => `${plural(count, 'document')} sent to the reviewer`,
  batchSaved: (count: number): string => `${plural(count, 'draft')} saved`,
  batchRest: (count: number): string =>
    `${count} more ${count === 1 ? 'needs' : 'need'} your attention on the dashboard.`,
  savedAge: (age: string): string => `Saved on this computer ${age}.`,
  importList: 'Import list',
  importWaiting: (count: number): string =>
    `${count} ${count === 1 ? 'entry' : 'entries'} on this computer, not sent yet.`,
  damagedName: 'Damaged item',
  damaged: 'This item is damaged and cannot be opened. Check your documents, and enter it again if it is missing.',
  retry: 'Retry',
  sendAgain: 'Send again',
  sendAnyway: 'Send anyway',
  confirm: 'Confirm',
  edit: 'Edit',
  continue: 'Continue',
  discard: 'Discard',
  dismiss: 'Dismiss',
  editTitle: 'It may have arrived already',
  editMayHaveArrived: 'Check your documents before you send it again, or the server may end up with two copies.',
  editAnyway: 'Edit anyway',
  discardTitle: 'Discard this?',
  discardWarning: 'What you entered, and its file, will be removed from this computer.',
  discardMayHaveArrived: 'It may have reached the server already, and discarding does not take it back.',
  queued: 'The document is waiting to be sent',
  queuedHint: 'It is saved on this computer, and will be sent by itself when the link allows.',
  keepOpen:
    'Keep the browser open and stay signed in. On a shared computer, unsent work is lost when the browser closes.',
  stillChecking: 'Checking whether the document arrived',
  noNeedToRepeat: 'Do not enter it again. If it is missing, it will be sent by itself.',
  stillSending: 'The document is being sent',
  stillSendingHint: 'You can close the panel. Keep the browser open.',
  sameForm: 'This form has already been sent from another window.',
  sameDocument: 'This document already has unsent work. Finish or discard that on the dashboard first.',
  onDocument: {
    waiting: 'Waiting to be sent',
    sending: 'Being sent',
    checking: 'Checking that it arrived',
    sent: 'Just sent',
    attention: 'Unsent work needs attention',
  },
  alreadyEntered: 'You have already filled in this form, so there is no need to do it again.',
  staysQueued: 'This stays in your unsent work as it is, unless you change something.',
  takenBack: 'You have changed this, so it will not be sent until you save or submit it again.',
  sentMeanwhile: 'This was sent while you had it open, without any changes made here.',
  keepSeparately: 'Keep it as a separate form',
  restored: 'Your unfinished form is back',
  savedAsYouType: 'Kept on this computer as you type.',
  savedWhileOpen: 'Kept as you type, but only while the browser stays open.',
  discardForm: 'Discard form',
  notSaving: 'This form is not being saved as you type',
};
