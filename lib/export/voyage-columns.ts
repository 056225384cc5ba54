import type { CalendarDate } from '../dates/calendar-date';
import { serviceOf, within } from '../sea-service/counting';
import { describeShipType, describeWrittenRank } from '../sea-service/describe-service';
import type { Voyage } from '../sea-service/voyage';
import type { Texts } from '../texts/catalogue';
import { CV_TEXTS } from '../texts/cv';
import { SEA_SERVICE_TEXTS } from '../texts/sea-service';
import { dateCell, numberCell, type SheetColumn, textCell } from './cells';

export function voyageColumns(today: CalendarDate, t: Texts): SheetColumn<Voyage>[] {
  const words = SEA_SERVICE_TEXTS[t.language].fields;
  const daysOf = (voyage: Voyage): number => serviceOf(within([voyage], null, today)).totalDays;
  return [
    { heading: words.ship, width: 28, cell: ({ ship }) => textCell(ship) },
    { heading: words.rank, width: 22, cell: ({ rank }) => textCell(describeWrittenRank(rank, t)) },
    { heading: words.signOn, width: 15, cell: ({ signOn }) => dateCell(signOn) },
    { heading: words.signOff, width: 15, cell: ({ signOff }) => dateCell(signOff) },
    { heading: CV_TEXTS[t.language].sheet.days, width: 8, cell: (voyage) => numberCell(daysOf(voyage)) },
    { heading: words.shipType, width: 20, cell: ({ shipType }) => textCell(shipType && describeShipType(shipType, t)) },
    { heading: words.flag, width: 16, cell: ({ flag }) => textCell(flag) },
    { heading: words.imo, width: 14, cell: ({ imo }) => textCell(imo) },
    { heading: words.grossTonnage, width: 15, cell: ({ grossTonnage }) => numberCell(grossTonnage) },
    { heading: words.enginePower, width: 15, cell: ({ enginePower }) => textCell(enginePower) },
    { heading: words.company, width: 32, cell: ({ company }) => textCell(company) },
  ];
}
