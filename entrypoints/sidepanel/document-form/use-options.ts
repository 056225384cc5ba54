import { useQueries } from '@tanstack/react-query';
import { useOwner } from '@/components/data/use-owner';
import { useStored } from '@/components/data/use-stored';
import { useTexts } from '@/components/use-texts';
import { askWorker } from '@/lib/ask-worker';
import { type Failure, failureOf } from '@/lib/failure';
import { type DocumentType, OPTION_LISTS, type Option, type OptionListName, usableOptions } from '@/lib/options';
import { optionItems } from '@/lib/storage/option-items';
import type { Texts } from '@/lib/texts/catalogue';

export interface Options {
  categories: Option[];
  documentTypes: DocumentType[];
  issuers: Option[];
  places: Option[];
  /** Lists of which only the first pages have arrived. */
  partial: OptionListName[];
  problems: Partial<Record<OptionListName, LoadProblem>>;
}

export interface LoadProblem {
  failure: Failure;
  what: string;
  onRetry(): void;
}

function whatFailed(list: OptionListName, { kind }: Failure, t: Texts): string {
  const words = t.form.loadFailed;
  if (list === 'issuers' || list === 'places') return words[list];
  if (kind === 'not-found') return words.catalogueNotFound;
  return kind === 'unauthorized' ? words.unauthorized : words.catalogue;
}

/** The stored lists serve at once. A failure stops the form only for a list of which nothing is stored. */
export function useOptions(): { options?: Options; problem?: LoadProblem } {
  const t = useTexts();
  const owner = useOwner();
  const lists = {
    categories: useStored(optionItems.categories(owner)),
    documentTypes: useStored(optionItems.documentTypes(owner)),
    issuers: useStored(optionItems.issuers(owner)),
    places: useStored(optionItems.places(owner)),
  };
  const loads = useQueries({
    queries: OPTION_LISTS.map((list) => ({
      queryKey: ['route', owner.sessionId, 'options', list],
      queryFn: () => askWorker('loadOptions', { sessionId: owner.sessionId, list }).then(() => null),
      refetchOnReconnect: true,
    })),
  });

  const onRetry = (): void => {
    for (const load of loads) if (load.error) void load.refetch();
  };
  const problems: Options['problems'] = {};
  for (const [index, list] of OPTION_LISTS.entries()) {
    const load = loads[index];
    if (!load?.error || load.isFetching) continue;
    const failure = failureOf(load.error);
    problems[list] = { failure, what: whatFailed(list, failure, t), onRetry };
  }

  const categories = usableOptions(lists.categories);
  const documentTypes = usableOptions(lists.documentTypes);
  const issuers = usableOptions(lists.issuers);
  const places = usableOptions(lists.places);
  if (categories && documentTypes && issuers && places) {
    const partial = OPTION_LISTS.filter((list) => !lists[list]?.complete);
    return { options: { categories, documentTypes, issuers, places, partial, problems } };
  }
  const lacking = OPTION_LISTS.find((list) => problems[list] && lists[list] && !usableOptions(lists[list]));
  return { problem: lacking && problems[lacking] };
}
