/** A network whose every fault follows from one seed. It runs on the test's fake timers. */
export function createNetwork(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  function random() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  const faultRate = 0.02 + 0.2 * random();
  const network = {
    isCalm: false,
    random,
    pick: (choices) => choices[Math.floor(random() * choices.length)],
    fails: () => !network.isCalm && random() < faultRate,
    wait: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    /** Usually quick, and now and then late enough to be overtaken. */
    travel: () => network.wait(random() * (network.fails() ? 1500 : 10)),
    /** Delivers a message once, twice or never. */
    post(deliver) {
      const copies = network.fails() ? network.pick([0, 0, 2]) : 1;
      for (let copy = 0; copy < copies; copy++) void network.travel().then(deliver);
    },
  };
  return network;
}

/** Gives each server its own unreliable way to one store, and to the others' hints. */
export function shareStore(store, network) {
  const followers = new Set();
  return function connect() {
    let isDead = false;

    async function call(work) {
      if (isDead) throw new Error('The server is dead');
      await network.travel();
      if (network.fails() && network.fails()) {
        // The caller gives up, and its request arrives after all, or never.
        network.post(() => network.wait(2000).then(work));
        throw new Error('No answer');
      }
      const reply = await work();
      await network.travel();
      if (isDead || network.fails()) throw new Error('The reply was lost');
      return reply;
    }

    function tell(deliver) {
      for (const { owner, follower } of followers) {
        if (owner !== bus) network.post(() => deliver(follower));
      }
    }

    const log = (prefix, stored = store.log(prefix)) => ({
      isShared: true,
      read: (...asked) => call(() => stored.read(...asked)),
      at: (...asked) => call(() => stored.at(...asked)),
      checkpoint: (code) => call(() => stored.checkpoint(code)),
      saveCheckpoint: (...asked) => call(() => stored.saveCheckpoint(...asked)),
      last: (code) => call(() => stored.last(code)),
      replace: (...asked) => call(() => stored.replace(...asked)),
      append: (code, head, entries, keepMs) =>
        call(async () => {
          const outcome = await stored.append(code, head, entries, keepMs);
          if (outcome === 'stored' && prefix === 'room')
            tell((follower) => follower.onAppend(head, entries));
          return outcome;
        }),
    });
    const bus = {
      async follow(_code, follower) {
        await network.travel();
        const subscription = { owner: bus, follower };
        followers.add(subscription);
        return () => followers.delete(subscription);
      },
      announce: (_code, notice) => isDead || tell((follower) => follower.onNotice(notice)),
    };
    return { log, bus: () => bus, kill: () => (isDead = true) };
  };
}
