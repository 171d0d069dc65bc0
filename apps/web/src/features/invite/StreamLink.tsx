import { useStreamTexts } from '../../texts/stream';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { useInvite } from './useInvite';

/** Copies the address of the view for a stream. It holds the room's code, so it is not shown. */
export function StreamLink({ code }: { code: string }) {
  const text = useStreamTexts();
  const { link } = useInvite(code);
  return (
    <>
      <CopyButton text={`${link}/stream`}>{text.copy}</CopyButton>
      <small>{text.hint}</small>
    </>
  );
}
