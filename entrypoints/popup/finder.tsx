import { IconCheck, IconChevronRight, IconCopy } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { useCoreTexts } from '@/components/data/use-core-texts';
import { useLoaded } from '@/components/data/use-loaded';
import { StatusPhrase } from '@/components/todo/status-phrase';
import type { Found } from '@/lib/todo/find-numbers';
import type { TodoRow } from '@/lib/todo/row';
import classes from './finder.module.css';
import { FindField } from './popup-frame';

const loadSearch = () => import('@/lib/todo/find-numbers');

interface FinderProps {
  label: string;
  rows: TodoRow[];
  onOpen(route: string): void;
  /** Shown while nothing is typed. */
  children: ReactNode;
}

/** Finds a document by a few letters, and copies the number that is in force. */
export function Finder({ label, rows, onOpen, children }: FinderProps): ReactNode {
  const t = useCoreTexts();
  const words = t.todo.find;
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState<{ copied: Found | null } | null>(null);
  const query = typed.trim();
  const search = useLoaded(loadSearch, query !== '');
  const found = useMemo(() => (query ? search?.findNumbers(rows, query, t) : undefined), [search, rows, query, t]);

  function take(match: Found): void {
    if (match.number === null) onOpen(match.route);
    else
      navigator.clipboard.writeText(match.number).then(
        () => setOutcome({ copied: match }),
        () => setOutcome({ copied: null }),
      );
  }

  // A quick typist presses Enter before the search has loaded.
  async function takeFirst({ key }: KeyboardEvent): Promise<void> {
    if (key !== 'Enter' || !query) return;
    const [first] = (await loadSearch()).findNumbers(rows, query, t);
    if (first) take(first);
  }

  const hint = found?.[0] ? found[0].number && <span data-part="key-hint">{words.hint}</span> : words.none;
  const said = outcome && (outcome.copied ? words.copied(outcome.copied.name) : words.copyFailed);
  return (
    <>
      <FindField
        label={label}
        value={typed}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setOutcome(null);
        }}
        onKeyDown={takeFirst}
      />
      {found ? (
        <div className={classes.found}>
          <p role="status" data-tone={outcome ? (outcome.copied ? 'green' : 'red') : 'grey'}>
            {said ?? hint}
          </p>
          <ul aria-label={t.documents.list}>
            {found.map((match) => {
              const Icon = outcome?.copied?.id === match.id ? IconCheck : match.number ? IconCopy : IconChevronRight;
              return (
                <li key={match.id}>
                  <button type="button" onClick={() => take(match)}>
                    <strong>{match.name}</strong>
                    <span className={classes.number}>{match.number ?? words.noNumber}</span>
                    <StatusPhrase status={match} />
                    <Icon size={17} aria-hidden />
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      ) : (
        children
      )}
    </>
  );
}
