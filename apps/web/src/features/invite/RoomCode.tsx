import { useCommonTexts } from '../../texts/common';
import { FlapText } from '../../ui/signboard/FlapText';

/** A room's code on flaps, scaled by the font size around it. A streamer's shows as dots. */
export function RoomCode({ code, hidden }: { code: string; hidden: boolean }) {
  const text = useCommonTexts().roomCode;
  return (
    <FlapText
      text={hidden ? '•'.repeat(code.length) : code}
      label={hidden ? text.hidden : text.label([...code].join(' '))}
      tone="accent"
    />
  );
}
