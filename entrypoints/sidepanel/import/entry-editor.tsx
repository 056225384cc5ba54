import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { chosenType } from '@/lib/form/rules';
import { type Reviewed, rulesFor, type Setting } from '@/lib/import/review';
import formClasses from '../form/document-form.module.css';
import { DetailFields } from '../form/fields/detail-fields';
import { TypeFields } from '../form/fields/type-fields';
import { FormColumns } from '../form/form-columns';
import { ReadingStatus } from '../form/reading/reading-status';
import { ScanReader } from '../form/reading/scan-reader';
import type { PickLists } from '../form/use-pick-lists';
import classes from './import.module.css';
import { useEntryForm } from './use-entry-form';

interface EntryEditorProps {
  row: Reviewed;
  lists: PickLists;
  setting: Setting;
}

/** The form's own fields and scan, without its confirmation and buttons, which the list has once for all. */
export function EntryEditor({ row, lists, setting }: EntryEditorProps): ReactNode {
  const { plan } = row;
  const rules = rulesFor(plan, setting);
  const form = useEntryForm(row, rules);
  const type = chosenType({ documentTypeId: useWatch({ control: form.control, name: 'documentTypeId' }) }, rules);
  const renewed = plan.kind === 'renewal' ? plan.document : null;
  return (
    <FormProvider {...form}>
      <div className={classes.editor}>
        <FormColumns aside={null}>
          <ScanReader {...{ rules, lists }} paused={false}>
            <Stack gap="sm" className={formClasses.form}>
              <ReadingStatus rules={rules} />
              <div className={formClasses.fields}>
                <TypeFields {...{ rules, lists }} />
                <DetailFields {...{ type, rules, lists }} renewedNumber={renewed?.inForce?.number ?? null} />
              </div>
            </Stack>
          </ScanReader>
        </FormColumns>
      </div>
    </FormProvider>
  );
}
