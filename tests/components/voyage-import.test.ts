import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { voyages } from '@/lib/sea-service/stored';
import { latestVoyageFirst } from '@/lib/sea-service/voyage';
import { readableEntries } from '@/lib/session/personal-item';
import { NARROWEST } from '../steps/sizes';
import { currentOwner, signIn } from './harness/session';
import { goTo, openPanel } from './harness/surfaces';
import { expectHidden, expectVisible } from './steps/page';
import { button, expectAccessibleAndFitting, field, select } from './steps/shared';

const WORD_TABLE = `<style>td { color: red }</style><table>
  <tr><td colspan=6><p>SEA SERVICE</p></td></tr>
  <tr><td rowspan=2>No</td><td rowspan=2><p>Vessel</p><p>Name</p></td><td rowspan=2>Rank</td><td colspan=2>Period</td><td rowspan=2>DWT</td></tr>
  <tr><td>From</td><td>To</td></tr>
  <tr><td>1</td><td rowspan=2>MV Camar<br>&lt;b&gt;Laut</td><td>3/O</td><td>13/01/2020</td><td>5&nbsp;Mei 20</td><td>9.000</td></tr>
  <tr><td>2</td><td>2/O</td><td>06/05/2020</td><td>Okt 2020</td><td>9.000</td></tr>
  <tr><td colspan=5>Total</td><td>9 months</td></tr>
</table>`;

async function paste(text: string, html = '') {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  clipboardData.setData('text/html', html);
  const box = await field('Paste the table here').findElement();
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}

async function stored() {
  const all = readableEntries(await voyages(await currentOwner()).read()).sort(latestVoyageFirst);
  return all.map(({ ship, rank, signOn, signOff }) => `${ship} ${rank} ${signOn} ${signOff}`);
}

test('a pasted table is shown before it is saved, asks what it cannot tell, and doubles nothing', async () => {
  await signIn();
  await openPanel('/preferences', NARROWEST);
  await goTo('/sea-service');
  const dialog = page.getByRole('dialog');
  await button('Paste from a CV').click();
  await paste('SEA SERVICE', WORD_TABLE);
  await expectVisible(dialog.getByText('2 voyages found. 1 cannot be added until you check it.'));
  await expectVisible(dialog.getByText('Columns left out: “No”, “DWT”.'));
  await expectVisible(dialog.getByText('Rows left out: “SEA SERVICE”, “Total 9 months”.'));
  await expectVisible(dialog.getByText('13 January 2020 – 05 May 2020'));
  await expectAccessibleAndFitting();
  expect(await stored()).toEqual([]);

  // The row that asks stays open after the other is saved.
  await button('Add 1 voyage').click();
  await expect.element(dialog.getByText('1 voyage added. 1 cannot be added')).toHaveFocus();
  await expectVisible(dialog.getByText('Already in your sea service'));
  await field('Sign-off Date').fill('9/10/2020');

  // Neither closing the panel, nor Escape, nor a file or a paste that is refused loses the answer.
  await openPanel('/preferences', NARROWEST);
  await goTo('/sea-service');
  await expect.element(field('Sign-off Date')).toHaveValue('09 October 2020');
  await userEvent.keyboard('{Escape}');
  await expectVisible(button('Choose an .xlsx or CSV file'));
  await page.elementLocator(document.querySelector('input[type=file]')).upload(new File(['x'], 'cv.xlsx'));
  await expect.element(dialog.getByRole('alert')).toHaveTextContent('This file cannot be read.');
  await paste('Dear Sir');
  await expect.element(dialog.getByRole('alert')).toHaveTextContent('No voyages were found.');
  await button('Continue').click();
  await button('Add 1 voyage').click();
  await expectHidden(dialog);
  const saved = [
    'MV Camar <b>Laut secondOfficer 2020-05-06 2020-10-09',
    'MV Camar <b>Laut thirdOfficer 2020-01-13 2020-05-05',
  ];
  expect(await stored()).toEqual(saved);

  await button('Paste from a CV').click();
  await paste('Camar <b>Laut\t3/O\t13/01/20\t05/05/20\nElang\tC/O\t1 Feb 2022\t1 Agt 2022');
  await expectVisible(dialog.getByText('No column is chosen for: Ship.'));
  await expectAccessibleAndFitting();
  await select('Column 1').selectOptions('Ship');
  history.back();
  await expectVisible(button('Choose an .xlsx or CSV file'));
  await button('Continue').click();
  await expect.element(select('Column 1')).toHaveValue('ship');
  await button('Continue').click();
  await button('Add 1 voyage').click();
  await expect.poll(stored).toEqual(['Elang chiefOfficer 2022-02-01 2022-08-01', ...saved]);
});
