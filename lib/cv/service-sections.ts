import type { CalendarDate } from '../dates/calendar-date';
import { oneLine } from '../input/one-line';
import { type Service, serviceOf, within } from '../sea-service/counting';
import { describeDays, describeService, describeShipType, describeWrittenRank } from '../sea-service/describe-service';
import { totalsOf } from '../sea-service/totals';
import { latestVoyageFirst, type Voyage } from '../sea-service/voyage';
import { en } from '../texts/catalogue';
import { cvPage as words } from '../texts/en/cv-page';
import { type CvColumn, type CvRow, type CvSection, type CvTable, tableDate, tableOf } from './cv';

const headings = words.voyageColumns;
const VOYAGE_COLUMNS: CvColumn[] = [
  { heading: headings.ship, look: 'strong' },
  { heading: headings.shipType },
  { heading: headings.flag },
  { heading: headings.grossTonnage, isWhole: true },
  { heading: headings.enginePower },
  { heading: headings.company },
  { heading: headings.rank },
  { heading: headings.signOn, isWhole: true },
  { heading: headings.signOff, isWhole: true },
  { heading: headings.days, isWhole: true, isRightAligned: true },
];

function voyageRow(voyage: Voyage, today: CalendarDate): CvRow {
  const { ship, shipType, flag, grossTonnage, enginePower, company, rank, signOn, signOff } = voyage;
  return {
    cells: [
      ship,
      shipType ? describeShipType(shipType, en) : '',
      flag ?? '',
      grossTonnage?.toLocaleString('en') ?? '',
      enginePower ?? '',
      company ?? '',
      describeWrittenRank(rank, en),
      tableDate(signOn),
      tableDate(signOff),
      String(serviceOf(within([voyage], null, today)).totalDays),
    ].map(oneLine),
    warning: signOff > today ? words.notEnded : undefined,
  };
}

function totalsTable(heading: string, totals: [name: string, service: Service][]): CvTable {
  return tableOf(
    [
      { heading },
      { heading: headings.service, isWhole: true },
      { heading: headings.days, isWhole: true, isRightAligned: true },
    ],
    totals.map(([name, service]) => ({
      cells: [oneLine(name), describeService(service, en), service.totalDays.toLocaleString('en')],
    })),
  );
}

/** The voyages, newest first, and then their totals. */
export function serviceSections(voyages: Voyage[], today: CalendarDate): CvSection[] {
  const { overall, byRank, byShipType } = totalsOf(voyages, today);
  const rows = voyages.toSorted(latestVoyageFirst).map((voyage) => voyageRow(voyage, today));
  const ranks = totalsTable(
    words.byRank,
    byRank.map(({ rank, service }) => [describeWrittenRank(rank, en), service]),
  );
  const types = totalsTable(
    words.byShipType,
    byShipType.map(({ shipType, service }) => [describeShipType(shipType, en), service]),
  );
  return [
    { title: words.seaService, tables: [tableOf(VOYAGE_COLUMNS, rows)] },
    {
      title: words.totals,
      aside: `${describeService(overall, en)}${overall.months > 0 ? ` (${describeDays(overall, en)})` : ''}`,
      tables: byShipType.some(({ shipType }) => shipType !== null) ? [ranks, types] : [ranks],
    },
  ];
}
