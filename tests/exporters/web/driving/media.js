// Answers media queries about motion and the pointer as `harness.media` says, in scripts and in style sheets.

const [ALWAYS, NEVER] = ["(min-width: 0px)", "(max-width: 0px)"];
const FEATURE = /\(\s*(?:any-)?(prefers-reduced-motion|pointer|hover)\s*(?::\s*([\w-]+)\s*)?\)/g;

function answered(query) {
  return query.replace(FEATURE, (_, feature, wanted) => {
    const value = harness.media[feature];
    return (wanted ? value === wanted : !["none", "no-preference"].includes(value)) ? ALWAYS : NEVER;
  });
}

function answerRules(rules) {
  for (const rule of rules) {
    if (rule.media) rule.media.mediaText = answered(rule.media.mediaText);
    answerRules(rule.cssRules ?? []);
  }
}

const matchMedia = window.matchMedia.bind(window);
window.matchMedia = (query) => matchMedia(answered(query));

// Observers hear of a parsed style sheet before the next script runs.
const parsing = new MutationObserver(() => {
  if (!document.body) return;
  parsing.disconnect();
  for (const sheet of document.styleSheets) answerRules(sheet.cssRules);
});
parsing.observe(document, { childList: true, subtree: true });
