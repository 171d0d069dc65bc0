import { useEffect, useState } from 'react';

/** Whether another tab of this browser already had this seat open. */
export function useIsSecondTab(seat: string): boolean {
  const [isSecond, setIsSecond] = useState(false);
  useEffect(() => {
    // Safari has it from 15.4, and can do without the hint.
    if (!('BroadcastChannel' in window)) return;
    // eslint-disable-next-line compat/compat -- it does not see the early return
    const channel = new BroadcastChannel(`letreiro:${seat}`);
    channel.onmessage = ({ data }) =>
      data === 'anyone?' ? channel.postMessage('here') : setIsSecond(true);
    channel.postMessage('anyone?');
    return () => channel.close();
  }, [seat]);
  return isSecond;
}
