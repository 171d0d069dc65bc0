import type { Language } from '@letreiro/core';
import { isWhole } from '@letreiro/core/room';
import type { CsvEncoding } from '../../files/csv';
import { printTables } from '../../files/table-file';
import type { TableFormat } from '../../files/table-route';
import { roomFrom, type RoomCopy } from '../../rooms/room-copy';
import { reportOf } from './report';
import { skillsFrom } from './skills';
import { tablesOf } from './tables';

export interface ReportJob {
  copy: RoomCopy;
  code: string;
  /** 0 before the first match. */
  number: number;
  skills: string[];
  format: TableFormat;
  language: Language;
  encoding: CsvEncoding;
  timeZone: string;
}

/** The press's side of a report: its file. */
export async function printReport(job: ReportJob): Promise<Uint8Array> {
  const { format, language, encoding } = job;
  const room = roomFrom(job.copy);
  const match = room.matches.filter(isWhole).find(({ number }) => number === job.number);
  const report = reportOf(job.code, room, match, skillsFrom(match, job.skills));
  if (format === 'json') return Buffer.from(JSON.stringify(report));
  const tables = tablesOf(report, language, job.timeZone);
  return printTables(
    format === 'csv'
      ? { table: tables.plays, language, encoding }
      : { sheets: Object.values(tables) },
  );
}
