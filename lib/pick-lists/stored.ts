import type * as z from 'zod/mini';
import { type Personal, type PersonalItem, personalItem } from '../session/personal-item';
import { choiceSchema, documentTypeSchema, type PickList, type PickListName, pickListSchema } from './pick-list';

function pickListItem<T>(name: PickListName, item: z.ZodMiniType<T>): Personal<PersonalItem<PickList<T>>> {
  return personalItem('session', `options:${name}`, {
    schema: pickListSchema(item),
    fallback: { complete: null, arriving: null },
    textInMemory: true,
    backup: false,
  });
}

export const pickListItems = {
  categories: pickListItem('categories', choiceSchema),
  documentTypes: pickListItem('documentTypes', documentTypeSchema),
  issuers: pickListItem('issuers', choiceSchema),
  places: pickListItem('places', choiceSchema),
};
