import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { link, rewriteJson } from '../harness/link';
import { signIn } from '../harness/session';
import { openTab } from '../harness/surfaces';
import { expectVisible } from '../steps/page';
import { CREATE, openCalendar } from '../steps/seeded-form';
import { choose, expectAccessibleAndFitting, field, goBack, rowAction, select } from '../steps/shared';

const LONG_NAME = `Certificate of Proficiency ${'Kepelautan'.repeat(8)} Class III-A.`;

for (const width of [320, 1280]) {
  test(`the forms are accessible and fit ${width} px with 120-character names`, async () => {
    link.always(
      /master\/documents/,
      rewriteJson(({ data }) => {
        for (const type of data) if (/^(Bridge|Seafarer Medical)/.test(type.name)) type.name = LONG_NAME;
      }),
    );
    const names = { document_name: LONG_NAME, issuer_name: LONG_NAME, issuer_id: 9999, number: LONG_NAME };
    link.always(
      /form-data\?id/,
      rewriteJson(({ data }) => Object.assign(data.formData, names)),
    );
    await signIn();
    await openTab(CREATE, { width, height: 800 });
    await select('Document').fill('cert');
    await expectAccessibleAndFitting();
    await choose('Document', 'Kepelautan');
    const shownName = page.getByText(LONG_NAME).last();
    await expectVisible(shownName);
    const { scrollWidth, clientWidth } = shownName.element();
    expect(scrollWidth - clientWidth, 'pixels cut off').toBe(0);
    await field('Document Number').fill('A');
    await openCalendar('Issued Date');
    await expectAccessibleAndFitting();
    await userEvent.keyboard('{Escape}');
    await select('Issued Place').click();
    await expectAccessibleAndFitting();

    for (const [row, action] of [
      ['Bridge Resource', 'Edit'],
      ['Seafarer Medical', 'Renew'],
    ] as const) {
      await goBack();
      await rowAction(row, action);
      await expect.element(select('Issuer')).toHaveValue(LONG_NAME);
      await expectAccessibleAndFitting();
    }
  });
}
