import { friendsContract } from './support/friends-contract';
import { startTestServer } from './support/server';

friendsContract(async () => {
  const one = await startTestServer();
  return { one, two: one };
});
