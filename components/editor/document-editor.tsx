import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { FormValues } from '@/lib/form/form-values';
import { chosenType, type FormRules } from '@/lib/form/rules';
import type { DocumentType } from '@/lib/pick-lists/pick-list';
import { Sheet } from '../ui/sheet';
import classes from './editor.module.css';
import { DetailFields } from './fields/detail-fields';
import { TypeFields } from './fields/type-fields';
import { PileNotice } from './ocr/pile-notice';
import { ScanReader } from './ocr/scan-reader';
import { AnotherPersonsNotice } from './ocr/scan-warnings';
import { FileField } from './pages/file-field';
import type { PickLists } from './use-pick-lists';

interface DocumentEditorProps {
  rules: FormRules;
  lists: PickLists;
  /** The number of the certificate that is being renewed. */
  renewedNumber: string | null;
  /** The scan is not read meanwhile. */
  paused?: boolean;
  inert?: boolean;
  /** It has the screen to itself, and is not one entry of a list. */
  standalone?: boolean;
  /** Stands between the kind of document and its details. */
  noteOn?(type: DocumentType): ReactNode;
}

/** A document's fields and pages, and the reading that fills them in, for the form and for an entry of the import. */
export function DocumentEditor({
  rules,
  lists,
  renewedNumber,
  paused = false,
  inert,
  standalone = false,
  noteOn,
}: DocumentEditorProps): ReactNode {
  const documentTypeId = useWatch<FormValues, 'documentTypeId'>({ name: 'documentTypeId' });
  const type = chosenType({ documentTypeId }, rules);
  const Fields = standalone ? Sheet : 'div';
  return (
    <ScanReader {...{ rules, lists, paused }}>
      <div className={classes.editor} inert={inert}>
        <FileField {...{ type, rules, standalone }} />
        {standalone && !paused && <PileNotice />}
        <AnotherPersonsNotice />
        <Fields className={classes.fields}>
          <TypeFields {...{ rules, lists }} />
          {type && noteOn?.(type)}
          <DetailFields {...{ type, rules, lists, renewedNumber }} />
        </Fields>
      </div>
    </ScanReader>
  );
}
