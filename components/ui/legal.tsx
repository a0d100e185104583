export function TermsWarning() {
  return (
    <>
      <strong>LinkedIn’s terms forbid overlays</strong>, and it may restrict accounts that use them.
    </>
  );
}

export function Disclaimer() {
  return (
    <>
      An independent tool for practice and fun, not affiliated with LinkedIn. Zip is its owner’s
      trademark.
    </>
  );
}
