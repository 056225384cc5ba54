import { SEA_SERVICE_TEXTS, type SeaServiceTexts } from '@/lib/texts/sea-service';
import { useTexts } from '../data/use-texts';

export function useSeaServiceTexts(): SeaServiceTexts {
  return SEA_SERVICE_TEXTS[useTexts().language];
}
