import { plural } from './plural';

export const attachment = {
  prompt: 'Drop, paste or choose a file',
  touchPrompt: 'Choose a file',
  takePhoto: 'Take a photo',
  addPages: 'Add pages',
  dropNow: 'Drop to attach to this document',
  hints: {
    pdf: 'PDFs, photos or scans, which become one PDF',
    image: 'A photo or a one-page PDF, or a front and a back',
    any: 'PDFs, photos or scans, which become one file',
  },
  keepsCurrent: 'Optional. The current file stays unless you choose another.',
  replacesCurrent: 'This kind of document may not take the current file. Choose a file for it.',
  remove: 'Remove file',
  pageCount: (count: number): string => plural(count, 'page'),
  resized: (before: string, after: string): string => `${after}, was ${before}`,
  pages: 'Pages',
  page: (position: number): string => `Page ${position}`,
  rotate: (page: string): string => `Rotate ${page}`,
  removePage: (page: string): string => `Remove ${page}`,
  sendOriginal: 'Send the original',
  originalHasLocation: 'It records where the photo was taken.',
  working: 'Preparing the file...',
  converting: (page: number, pages: number): string => `Converting photo ${page} of ${pages}`,
  waiting: (count: number): string => `${plural(count, 'file')} ${count === 1 ? 'is' : 'are'} waiting to be added.`,
  addNow: 'Add now',
  shrinking: (page: number, pages: number): string => `Making page ${page} of ${pages} smaller`,
  pageOfFile: (name: string, position: number): string => `${name}, page ${position}`,
  cropped: 'Cropped and straightened',
  crop: {
    open: (page: string): string => `Crop ${page}`,
    title: 'Crop and straighten',
    hint: 'Put each ring on a corner of the page. Drag it, or use the arrow keys.',
    touchHint: 'Drag each ring to a corner of the page.',
    crossed: 'These corners do not make a page. Move them so that no edges cross.',
    corners: ['Top left corner', 'Top right corner', 'Bottom right corner', 'Bottom left corner'],
    evenLight: 'Even out the light, if this is paper',
    undo: 'Use the whole photo',
    apply: 'Crop',
    offer: 'Crop like this',
    offerFor: (position: number): string => `Crop page ${position} like this`,
  },
  smaller: {
    saves: (minutes: number, speed: number): string =>
      `Making it smaller saves about ${plural(minutes, 'minute')} on a ship's link (${speed} kbit/s).`,
    make: 'Make smaller',
    done: 'Made smaller. Check that it is still easy to read.',
    undo: 'Undo',
  },
  signed: {
    title: 'Change a signed PDF?',
    text: (name: string): string =>
      `${name} may carry a digital signature, which holds only while the file is sent alone and unchanged.`,
    change: 'Change it anyway',
  },
  notPrepared: 'The file could not be prepared. Choose it again. If that fails too, save it as a PDF or a photo first.',
  notAdded: (name: string, reason: string): string => `${name} was not added. ${reason}`,
  limits: {
    'front-and-back-only': 'This document is one picture, so it takes at most a front and a back.',
    'too-many-photos': 'A document can be made of at most 20 photos.',
    'too-many-pages': 'A document can have at most 500 pages.',
  },
  problems: {
    empty: (name: string): string => `${name} is empty. Download or scan it again.`,
    'web-page': (name: string): string =>
      `${name} is a web page, not a PDF. Sign in to that site and download the document again.`,
    'cut-off': (name: string): string => `${name} is cut off or damaged. Download or copy it again.`,
    locked: (name: string): string => `${name} needs a password. Open it, and save or print a copy without one.`,
    'photo-too-large': (name: string): string => `${name} is over 40 MB. Take the photo again at a lower resolution.`,
    'too-many-pixels': (name: string): string =>
      `${name} is over 120 megapixels. Take the photo again at a lower resolution.`,
    'pdf-too-large': (name: string): string => `${name} is over 100 MB. Scan it again at a lower resolution.`,
    'word-file': (name: string): string => `${name} is a Word or other office file. Open it and save it as PDF.`,
    'unsupported-tiff': (name: string): string =>
      `${name} is a kind of TIFF that cannot be read here. Open it and save it as PDF or JPEG.`,
    unreadable: (name: string): string => `${name} could not be read. Copy it to this computer and choose it again.`,
    'cannot-join': (name: string): string =>
      `${name} can only be sent alone. To join it with other pages, open it and print it to a new PDF.`,
    'not-smaller': (name: string): string => `${name} cannot be made any smaller, so it stays as it is.`,
  },
};
