import { createContext, use } from 'react';
import { en, type Texts } from '@/lib/texts/catalogue';

const TextsContext = createContext(en);

export function useTexts(): Texts {
  return use(TextsContext);
}
