import { useEffect, useState } from 'react';
import { useCommonTexts } from '../../texts/common';
import styles from './QrCode.module.css';

/** The white margin that scanners need, in modules. */
const QUIET = 3;

const loadEncoder = () => import('qrcode');

/** Whether codes are drawn as soon as they are shown, or never will be. Printing waits for this. */
export function useIsQrSettled(): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => void Promise.allSettled([loadEncoder()]).then(() => setSettled(true)), []);
  return isSettled;
}

/** A bitmap, since forced dark modes repaint shapes and backgrounds, even inside an SVG picture. */
async function draw(text: string) {
  const { toDataURL } = await loadEncoder();
  return { text, address: await toDataURL(text, { margin: QUIET, scale: 16 }) };
}

/** A square as wide as its container. The encoder loads only when one is shown. */
export function QrCode({ text }: { text: string }) {
  const says = useCommonTexts().sharing;
  const [drawn, setDrawn] = useState<Awaited<ReturnType<typeof draw>>>();
  useEffect(() => {
    // If the encoder fails to load, the square stays blank and the link beside it still serves.
    draw(text).then(setDrawn, () => setDrawn(undefined));
  }, [text]);
  return (
    <svg className={styles.code} role="img" aria-label={says.qrCode} data-text={text}>
      {/* Chrome's dark mode would invert an SVG <image>, whatever its colour scheme. */}
      <foreignObject width="100%" height="100%">
        {drawn?.text === text && <img src={drawn.address} alt="" />}
      </foreignObject>
    </svg>
  );
}
