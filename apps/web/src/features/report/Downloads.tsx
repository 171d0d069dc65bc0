import { abortAfter } from '@letreiro/client';
import { useState } from 'react';
import { useWordLanguage } from '../../texts/loading';
import { useReportTexts } from '../../texts/report';
import { Button } from '../../ui/controls/Button';
import { saveFile } from '../../ui/sharing/save-file';
import { toast } from '../../ui/toasts/toast';

const FORMATS = { xlsx: 'Excel', csv: 'CSV', json: 'JSON' };
const TIMEOUT_MS = 60_000;

/** A link cannot carry the token, so the file is fetched and then saved from memory. */
async function save(address: string, token: string): Promise<void> {
  const response = await fetch(address, {
    headers: { Authorization: `Bearer ${token}` },
    signal: abortAfter(TIMEOUT_MS).signal,
  });
  if (!response.ok) throw new Error(response.statusText);
  const name = /letreiro[\w.-]+/.exec(response.headers.get('Content-Disposition') ?? '')?.[0];
  saveFile(name ?? '', await response.blob());
}

interface Props {
  /** Under /api/v1, without the file's extension. */
  route: string;
  query: string;
  token: string;
  formats: (keyof typeof FORMATS)[];
}

/** The buttons that take a report or a season away: files, and paper. */
export function Downloads({ route, query, token, formats }: Props) {
  const text = useReportTexts();
  const language = useWordLanguage();
  const [busy, setBusy] = useState<string | null>(null);

  function download(format: string) {
    // A page cannot know the language of its reader's Excel, and UTF-16 opens right in all of them.
    const asked = `${query}&language=${language}&encoding=utf-16`;
    setBusy(format);
    save(`/api/v1/${route}.${format}?${asked}`, token)
      .catch(() => toast(text.downloadFailed, 'error'))
      .finally(() => setBusy(null));
  }

  return (
    <>
      {formats.map((format) => (
        <Button
          key={format}
          variant={format === 'xlsx' ? 'primary' : 'secondary'}
          icon="download"
          aria-label={text.download(FORMATS[format])}
          busy={busy === format}
          onClick={() => download(format)}
        >
          {FORMATS[format]}
        </Button>
      ))}
      <Button onClick={() => print()}>{text.print}</Button>
    </>
  );
}
