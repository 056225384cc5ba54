import type * as z from 'zod/mini';
import { documentTypeSchema, type OptionList, type OptionListName, optionListSchema, optionSchema } from '../options';
import type { Owner } from '../session';
import { type PersonalItem, personalItem } from './personal-item';

function optionItem<T>(name: OptionListName, item: z.ZodMiniType<T>): (owner: Owner) => PersonalItem<OptionList<T>> {
  return personalItem('session', `options:${name}`, {
    schema: optionListSchema(item),
    fallback: { complete: null, arriving: null },
  });
}

export const optionItems = {
  categories: optionItem('categories', optionSchema),
  documentTypes: optionItem('documentTypes', documentTypeSchema),
  issuers: optionItem('issuers', optionSchema),
  places: optionItem('places', optionSchema),
};
