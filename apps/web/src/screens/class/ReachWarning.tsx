import { useClassTexts } from '../../texts/class';
import { Notice } from '../../ui/feedback/Notice';
import { useReach } from '../../features/invite/useInvite';

/** Says so when pupils at home could not open a link to this server. */
export function ReachWarning() {
  const text = useClassTexts().homework;
  return useReach().range !== 'anyone' && <Notice tone="warning">{text.unreachable}</Notice>;
}
