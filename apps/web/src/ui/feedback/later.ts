import { useEffect, useState } from 'react';
import { withTexts } from '../../texts/loading';

/**
 * Makes the hook for code that a page's first load leaves out. The code is fetched, with its texts,
 * when the hook is first drawn. A failed download is only reported, so the page around it goes on.
 */
export function defineLater<Code>(importCode: () => Promise<Code>) {
  let fetched: Code | null = null;

  return function useLater(): [code: Code | null, failed: boolean] {
    const [code, setCode] = useState(fetched);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      importCode()
        .then(withTexts)
        .then(
          (loaded) => setCode((fetched = loaded)),
          () => setFailed(true),
        );
    }, []);
    return [code, failed];
  };
}
