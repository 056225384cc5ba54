import { Text } from '@mantine/core';
import { IconAlertOctagon, IconCircleCheck, IconHelpCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTexts } from '@/components/data/use-texts';
import { Notice, type NoticeKind } from '@/components/ui/notice';
import { countOf, describeCheckReason, describeTotals } from '@/lib/server-check/describe-result';
import { ASSUMPTIONS, type CheckResult } from '@/lib/server-check/result';
import classes from './server-check-result.module.css';

const STYLES = {
  passed: { tone: 'green', Icon: IconCircleCheck },
  failed: { tone: 'red', Icon: IconAlertOctagon },
  untold: { tone: 'yellow', Icon: IconHelpCircle },
};

function kindOf(result: CheckResult): NoticeKind {
  if (countOf(result, 'failed') > 0) return 'error';
  return countOf(result, 'untold') > 0 ? 'warning' : 'success';
}

export function ServerCheckResult({ result }: { result: CheckResult }): ReactNode {
  const t = useTexts();
  const words = t.settings.serverCheck;
  return (
    <>
      <Notice kind={kindOf(result)} title={describeTotals(result, t)} />
      <ul className={classes.list}>
        {ASSUMPTIONS.map((assumption) => {
          const { outcome } = result[assumption];
          const { tone, Icon } = STYLES[outcome];
          const reason = describeCheckReason(result[assumption], t);
          return (
            <li key={assumption} className={classes.row}>
              <strong>{words.assumptions[assumption].name}</strong>
              <span className={classes.outcome} data-tone={tone}>
                <Icon size={14} aria-hidden />
                {words.outcomes[outcome]}
              </span>
              <p className={classes.claim}>{words.assumptions[assumption].claim}</p>
              {reason && <p>{reason}</p>}
            </li>
          );
        })}
      </ul>
      <Text size="xs" c="dimmed">
        {words.notChecked}
      </Text>
    </>
  );
}
