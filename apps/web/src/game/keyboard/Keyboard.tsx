import { lazy, Suspense, useLayoutEffect, useRef, type ComponentType } from 'react';
import { withTexts } from '../../texts/loading';
import { NotLoaded } from '../../ui/feedback/NotLoaded';
import { Keys, type KeysProps } from './Keys';

// A failed download must not take the room's page down with it.
const SpellingKeys = lazy<ComponentType<KeysProps>>(() =>
  import('./SpellingKeys').then(withTexts, () => ({ default: () => <NotLoaded failed /> })),
);

interface Props extends Pick<KeysProps, 'language' | 'accents' | 'boards' | 'rows'> {
  draft: KeysProps['draftRef']['current'];
}

/** The on-screen keys, with the language's accents where they count. Typing does not redraw them. */
export function Keyboard({ draft, ...props }: Props) {
  const draftRef = useRef(draft);
  useLayoutEffect(() => {
    draftRef.current = draft;
  });
  const keys = <Keys {...props} draftRef={draftRef} />;
  if (props.accents !== 'count') return keys;
  return (
    <Suspense fallback={keys}>
      <SpellingKeys {...props} draftRef={draftRef} />
    </Suspense>
  );
}
