/** The main pointer is a finger, which can neither hover nor drop a file. */
export const TOUCH = '(pointer: coarse)';
