import { useEffect, useState } from 'react';
import { useCommonTexts } from '../../texts/common';
import { useDeskTexts } from '../../texts/desk';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { ContentsList } from './ContentsList';
import styles from './desk.module.css';
import { enter, openLink, type Crossroads, type Obstacle } from './opening';

/** Opens a desk's link, and asks first where the browser holds other things. */
export function Arrival({ link, onCancel }: { link: string; onCancel: () => void }) {
  const text = useDeskTexts().arrival;
  const common = useCommonTexts();
  const [step, setStep] = useState<Obstacle | Crossroads | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => void openLink(link).then(setStep, () => setStep('no-storage')), [link, tries]);

  if (step === null) return <Loading />;
  const cancel = (
    <Button variant="quiet" onClick={onCancel}>
      {text.cancel}
    </Button>
  );
  if (typeof step === 'string') {
    const retry = () => {
      setStep(null);
      setTries(tries + 1);
    };
    return (
      <Card>
        <Notice tone="error">{text.obstacles[step]}</Notice>
        {step === 'offline' && <Button onClick={retry}>{common.room.retry}</Button>}
        {step === 'old-key' ? <LinkButton href="/">{text.goOn}</LinkButton> : cancel}
      </Card>
    );
  }
  const choose = (how: 'join' | 'set-aside') => {
    setStep(null);
    void enter(step.key, how).then(setStep);
  };
  return (
    <Card title={text.question}>
      <div className={styles.sides}>
        <div>
          <h3>{text.here}</h3>
          <ContentsList contents={step.here} />
        </div>
        <div>
          <h3>{text.there}</h3>
          <ContentsList contents={step.there} />
        </div>
      </div>
      <div className={styles.sides}>
        <div>
          <Button onClick={() => choose('set-aside')}>{text.apart}</Button>
          <p>{text.apartMeans}</p>
        </div>
        <div>
          <Button onClick={() => choose('join')}>{text.join}</Button>
          <p>
            {text.joinMeans} {step.hasOtherDesk && text.leavesOther}
          </p>
        </div>
      </div>
      {cancel}
    </Card>
  );
}
