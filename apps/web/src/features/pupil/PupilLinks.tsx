import { usePupilTexts } from '../../texts/pupil';
import { Button, LinkButton } from '../../ui/controls/Button';
import styles from './pupil.module.css';
import { forgetPupil, pageOfPupil } from './identity';

/** A pupil's way to their record, and the next pupil's way in. */
export function PupilLinks({ classId }: { classId: string }) {
  const text = usePupilTexts();
  return (
    <div className={styles.links}>
      <LinkButton size="small" icon="chart" href={pageOfPupil(classId)}>
        {text.myRecord}
      </LinkButton>
      <Button size="small" onClick={() => forgetPupil(classId)}>
        {text.notMe}
      </Button>
    </div>
  );
}
