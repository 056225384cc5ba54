const MB = 1024 * 1024;

/** The most that the server takes. */
export const MAX_FILE_SIZE = 10 * MB;
/** Mail adds a third to a file's size, and many mailboxes refuse a message over 10 MB. */
export const MAIL_SIZE = 5 * MB;
/** The most that can be made smaller. */
export const MAX_PDF_SIZE = 100 * MB;
export const MAX_PHOTO_SIZE = 40 * MB;
export const MAX_PHOTO_PIXELS = 120_000_000;
export const MAX_PHOTOS = 20;
export const MAX_PAGES = 500;
/** A front and a back. */
export const MAX_PAGES_ON_ONE_PICTURE = 2;

/** Below this a JPEG or PNG is not worth shrinking. */
export const SMALL_PHOTO_SIZE = MB;
/** Below this a PDF is not. */
export const SMALL_PDF_SIZE = 2 * MB;
/** What a page comes to as a picture, at most. */
export const PAGE_BYTES = 250_000;
