import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/node';

/** The rows of a CSV under their headings, decoded as its byte order mark says. */
export function readCsv(bytes) {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

/** The rows of each sheet under their headings, by the sheet's name. */
export async function readXlsx(bytes) {
  const sheets = await readExcelFile(bytes);
  return Object.fromEntries(
    sheets.map(({ sheet, data: [headings, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(headings.map((name, index) => [name, row[index]]))),
    ]),
  );
}

/** A room's report, asked for with its host's token. */
export const fetchReport = ({ url, code, hostToken }, format, query = '') =>
  fetch(`${url}/api/v1/rooms/${code}/report.${format}?${query}`, {
    headers: { Authorization: `Bearer ${hostToken}` },
  });

export const reportBytes = async (...request) =>
  Buffer.from(await (await fetchReport(...request)).arrayBuffer());

export const reportOf = async (room, query = '') => (await fetchReport(room, 'json', query)).json();
