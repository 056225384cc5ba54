import { DAY, isOlderThan } from '@/lib/dates/durations';
import { failureOf } from '@/lib/failure';
import type { Option, OptionList, OptionListName } from '@/lib/options';
import type { Owner } from '@/lib/session';
import { optionItems } from '@/lib/storage/option-items';
import type { PersonalItem } from '@/lib/storage/personal-item';
import { resumeAfter } from '../alarms';
import { type GetPage, getCategories, getCities, getDocumentTypes, getIssuers } from '../api/client';
import { callAs } from '../session/signed-in';
import { shareRequest } from './share-request';

const shared = shareRequest<void>();

const LOADERS: Record<OptionListName, (owner: Owner) => Promise<void>> = {
  categories: (owner) => loadPages(owner, optionItems.categories(owner), getCategories),
  documentTypes: (owner) => loadPages(owner, optionItems.documentTypes(owner), getDocumentTypes),
  issuers: (owner) => loadPages(owner, optionItems.issuers(owner), getIssuers),
  places: (owner) => loadPages(owner, optionItems.places(owner), getCities),
};

/** Fetches a list that is missing, unfinished or over a day old. */
export function syncOptions(owner: Owner, list: OptionListName): Promise<void> {
  return shared(`${owner.sessionId}:${list}`, async () => {
    try {
      await LOADERS[list](owner);
    } catch (error) {
      await resumeAfter(failureOf(error));
      throw error;
    }
  });
}

/** Each page is stored as it arrives, so that a rate limit or a dropped link costs none of them. */
async function loadPages<T extends Option>(
  owner: Owner,
  item: PersonalItem<OptionList<T>>,
  getPage: GetPage<T>,
): Promise<void> {
  const { complete, arriving } = await item.read();
  if (complete && !arriving && !isOlderThan(complete.fetchedAt, DAY, Date.now())) return;

  const byId = new Map(arriving?.items.map((option) => [option.id, option]));
  for (let asked = arriving?.nextPage ?? 1; ; asked += 1) {
    const { items, page, hasMore } = await callAs(owner, (to) => getPage(to, asked));
    for (const option of items) byId.set(option.id, option);
    // A server that ignores `page` would otherwise be asked for ever.
    if (!hasMore || page !== asked) {
      return item.write({ complete: { items: [...byId.values()], fetchedAt: Date.now() }, arriving: null });
    }
    await item.write({ complete, arriving: { items: [...byId.values()], nextPage: asked + 1 } });
  }
}
