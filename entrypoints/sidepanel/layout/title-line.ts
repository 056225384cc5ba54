import { createContext } from 'react';

export interface Heading {
  backTo: string;
  hasTitle: boolean;
}

/** How a screen reaches the layout's title line. The two elements are null until that is drawn. */
export interface TitleLine {
  title: HTMLElement | null;
  tools: HTMLElement | null;
  setHeading(heading: Heading | null): void;
}

export const TitleLineContext = createContext<TitleLine>({ title: null, tools: null, setHeading() {} });
