import { useEffect, useState } from 'react';
import { useCommonTexts } from '../../texts/common';
import styles from './QrCode.module.css';

/** The white margin that scanners need, in modules. */
const QUIET = 3;

async function draw(text: string) {
  const { create } = await import('qrcode');
  const { size, data } = create(text).modules;
  const squares = [...data].map((dark, at) =>
    dark ? `M${(at % size) + QUIET} ${Math.floor(at / size) + QUIET}h1v1h-1z` : '',
  );
  return { text, side: size + 2 * QUIET, path: squares.join('') };
}

/** A square as wide as its container. The encoder loads only when one is shown. */
export function QrCode({ text }: { text: string }) {
  const says = useCommonTexts().sharing;
  const [drawn, setDrawn] = useState<Awaited<ReturnType<typeof draw>>>();
  useEffect(() => {
    // If the encoder fails to load, the square stays blank and the link beside it still serves.
    draw(text).then(setDrawn, () => setDrawn(undefined));
  }, [text]);
  const side = drawn?.side ?? 1;
  return (
    <svg
      className={styles.code}
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={says.qrCode}
      data-text={text}
    >
      {drawn?.text === text && <path d={drawn.path} />}
    </svg>
  );
}
