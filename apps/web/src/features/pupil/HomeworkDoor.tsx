import { takeMemberSeat } from '@letreiro/client';
import type { Outcome } from '@letreiro/core';
import { usePupilTexts } from '../../texts/pupil';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { keepHomeworkSeat } from '../../connection/credentials';
import { useRequest } from '../../connection/useRequest';
import { isolated } from '../../game/players/PlayerName';
import { AsPupil } from './AsPupil';
import styles from './pupil.module.css';
import { PupilLinks } from './PupilLinks';

interface Props {
  code: string;
  classId: string;
  label: string;
}

/** The way into a class's homework: a pupil's code, or a word from them that it is still theirs. */
export function HomeworkDoor({ code, classId, label }: Props) {
  const text = usePupilTexts();
  const { busy, run } = useRequest();

  async function sit(memberKey: string): Promise<Outcome> {
    const seat = await takeMemberSeat(location.origin, code, memberKey);
    if (seat.ok) keepHomeworkSeat(code, seat.token, classId);
    return seat;
  }

  return (
    <PageFrame width="narrow">
      <div className={styles.heading}>
        <h1>{text.homework}</h1>
        <bdi>{label}</bdi>
      </div>
      <AsPupil classId={classId}>
        {({ member }, memberKey) => (
          <Card>
            <Button
              variant="primary"
              size="large"
              icon="play"
              busy={busy}
              onClick={() => void run(sit(memberKey))}
            >
              {text.goOnAs(isolated(member.name))}
            </Button>
            <PupilLinks classId={classId} />
          </Card>
        )}
      </AsPupil>
    </PageFrame>
  );
}
