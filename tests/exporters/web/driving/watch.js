// Keeps the page's errors and requests for the test, since only Chromium's driver reports them.

// The tab's storage outlives a reload. Its methods are taken now, since a test may forbid them to the page.
const [read, write, remove] = ["getItem", "setItem", "removeItem"].map((name) =>
  sessionStorage[name].bind(sessionStorage, "harness:faults"));
harness.faults = () => JSON.parse(read() ?? "[]");
harness.takeFaults = () => {
  const faults = harness.faults();
  remove();
  return faults;
};
const report = (fault) => write(JSON.stringify([...harness.faults(), String(fault)]));

addEventListener("error", (event) => report(event.message ?? `A ${event.target.localName} did not load`), true);
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("securitypolicyviolation", (event) => {
  report(`Content Security Policy: ${event.violatedDirective} refused ${event.blockedURI}`);
}, true);
new PerformanceObserver((entries) => {
  for (const { name } of entries.getEntries()) if (!/^(data|blob):/.test(name)) report(`Request for ${name}`);
}).observe({ type: "resource", buffered: true });
console.error = (...parts) => report(parts.join(" "));
window.open = (address) => void report(`Request for ${address}`);
