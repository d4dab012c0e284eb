// Lets a test stop the page's timeouts and move its time by hand. Animations keep to real time.

harness.pauseClock = () => {
  const timers = new Map();
  const [setReal, clearReal] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  let [now, lastId] = [performance.now(), 1e6];
  performance.now = () => now;
  window.setTimeout = (action, delay = 0, ...values) => {
    // WebKit's driver times its own scripts with the page's timeouts.
    if (delay >= harness.patience) return setReal(action, delay, ...values);
    timers.set(++lastId, { due: now + delay, run: () => action(...values) });
    return lastId;
  };
  window.clearTimeout = (id) => void (timers.delete(id) || clearReal(id));

  harness.runClock = async (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      timers.delete(id);
      now = timer.due;
      timer.run();
      // What awaited this timer may set the next.
      await harness.breathe();
    }
    now = end;
  };
};
