import { useEffect, useState } from 'react';
import { usePathParameter } from '../../platform/location';
import { usePupilTexts } from '../../texts/pupil';
import { Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { AsPupil } from '../../features/pupil/AsPupil';
import { becomePupil, forgetPupil } from '../../features/pupil/identity';
import { Record } from './Record';

/** Takes the key of a slip's QR code out of the address. False if it opens nothing. */
async function adoptSlip(id: string): Promise<boolean> {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return true;
  history.replaceState(null, '', location.pathname);
  // Whoever scans a slip must not be shown the record of the pupil before them.
  forgetPupil(id);
  return (await becomePupil(id, key)).ok;
}

/** /pupil/ID: a pupil's own results and homework in a class. */
export function PupilScreen() {
  const text = usePupilTexts();
  const id = usePathParameter();
  const [isSlipGood, setSlipGood] = useState<boolean | null>(null);
  useEffect(() => {
    if (id === null) return;
    const adopt = () => void adoptSlip(id).then(setSlipGood);
    adopt();
    addEventListener('hashchange', adopt);
    return () => removeEventListener('hashchange', adopt);
  }, [id]);
  return (
    <PageFrame width="narrow">
      <h1>{text.myRecord}</h1>
      {id === null || isSlipGood === null ? (
        <Loading />
      ) : (
        <AsPupil classId={id} warning={!isSlipGood && text.badSlip}>
          {(record) => <Record record={record} />}
        </AsPupil>
      )}
    </PageFrame>
  );
}
