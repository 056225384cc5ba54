import { plural } from './plural';

const duration = (seconds: number): string =>
  seconds < 120 ? plural(seconds, 'second') : plural(Math.ceil(seconds / 60), 'minute');

export const failures = {
  network: 'Network error. Please check your internet connection.',
  captivePortal: 'A web page answered in place of the server. You may need to sign in to the Wi-Fi.',
  timeout: 'Request timed out. Please check your connection and try again.',
  noAccess: (origin: string): string => `The browser has not allowed this extension to reach ${origin}.`,
  noAccessToRedirect:
    'The file is on another site, which the browser has not allowed this extension to reach. It does not say which, so it will ask about all sites.',
  allowAccess: 'Allow access',
  ended: {
    expired: 'Session expired. Please log in again.',
    idle: 'Signed out after a time without input. Please log in again.',
    'endpoint-changed': 'Signed out because the API endpoint was changed. Please log in again.',
  },
  forbidden: "You don't have permission to access this document.",
  notFound: "The document you're looking for doesn't exist or has been removed.",
  tooLarge: 'The server refused the file as too large. Choose a smaller one.',
  refused: 'The server refused this request.',
  tooManyAttempts: 'Too many attempts.',
  retryIn: (seconds: number): string => `Try again in ${duration(seconds)}.`,
  waitingTitle: 'Waiting for the server',
  waiting: (seconds: number): string => `The server limits requests. Carrying on in ${duration(seconds)}.`,
  server: 'Something went wrong on our end. Please try again later.',
  badAnswer: "The server's answer could not be read. Check the API endpoint.",
  unsafeLink: 'The server gave a link that is not a web address, so it was not opened.',
  notADocument: 'What arrived is not a PDF or an image. You may need to sign in to the Wi-Fi.',
  signedOut: 'This sign-in has ended. Please log in again.',
  storage: 'The browser could not store or read this on your computer. Free some disk space and try again.',
  fileGone: 'The file is no longer on this computer. Remove it, and choose it again.',
  newerVersion:
    'Some of your data was saved by a newer version of the extension. It has been left untouched. Update the extension to open it.',
  later: 'Please try again later',
  screen: {
    notFound: 'Document Not Found',
    unauthorized: 'Unauthorized Access',
    server: 'Server Error',
    noConnection: 'No Connection',
    noAccess: 'Access Needed',
    unexpected: 'An unexpected error occurred',
    goBack: 'Go Back',
    retry: 'Retry',
  },
};
