import { createContext, use } from 'react';
import { type CoreTexts, coreEnglish } from '@/lib/texts/core';

export const CoreTextsContext = createContext<CoreTexts>(coreEnglish);

/** For whatever the popup shows. Every other page has these texts too. */
export function useCoreTexts(): CoreTexts {
  return use(CoreTextsContext);
}
