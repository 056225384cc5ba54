// The part of the catalogue that loads with the CV and the exports, and never with the dashboard.
import { cv as en } from './en/cv';
import { cv as id } from './id/cv';
import type { Language } from './languages';

export type CvTexts = typeof en;

export const CV_TEXTS: Record<Language, CvTexts> = { en, id };
