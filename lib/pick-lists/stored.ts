import type * as z from 'zod/mini';
import { type PersonalItem, personalItem } from '../session/personal-item';
import type { Owner } from '../session/session';
import { choiceSchema, documentTypeSchema, type PickList, type PickListName, pickListSchema } from './pick-list';

function pickListItem<T>(name: PickListName, item: z.ZodMiniType<T>): (owner: Owner) => PersonalItem<PickList<T>> {
  return personalItem('session', `options:${name}`, {
    schema: pickListSchema(item),
    fallback: { complete: null, arriving: null },
  });
}

export const pickListItems = {
  categories: pickListItem('categories', choiceSchema),
  documentTypes: pickListItem('documentTypes', documentTypeSchema),
  issuers: pickListItem('issuers', choiceSchema),
  places: pickListItem('places', choiceSchema),
};
