import { IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ContractLine } from '@/lib/glance/lines';
import classes from './contract-button.module.css';

/** Leads to Ready to Sail. Only a verdict of ready fills the bar in green. */
export function ContractButton({ line, onClick }: { line: ContractLine; onClick?(): void }): ReactNode {
  return (
    <button
      id="contract"
      type="button"
      className={classes.contract}
      data-tone={line.verdict === 'ready' ? 'green' : 'blue'}
      onClick={onClick}
    >
      <span>
        <strong>{line.title}</strong> · {line.text}
      </span>
      <IconChevronRight size={16} aria-hidden />
      <svg className={classes.bar} aria-hidden>
        <rect width={`${line.progress * 100}%`} height="100%" rx={2} />
      </svg>
    </button>
  );
}
