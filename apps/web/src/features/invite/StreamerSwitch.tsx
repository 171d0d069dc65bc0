import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useCommonTexts } from '../../texts/common';
import { Switch } from '../../ui/controls/Switch';

/** Belongs in the menu of every screen that shows a room. */
export function StreamerSwitch() {
  const text = useCommonTexts().roomCode;
  const hidden = useStore(streamerStore);
  return (
    <Switch
      label={text.streamer}
      hint={text.streamerHint}
      checked={hidden}
      onChange={streamerStore.set}
    />
  );
}
