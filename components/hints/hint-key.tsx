/** What the marks in a hint's picture stand for. */
export function HintKey() {
  return (
    <details class="hint-key small">
      <summary>What the marks mean</summary>
      <ul>
        <li>Lit cells are amber where a move follows, and pink where a rule would break.</li>
        <li>A thin, dark line is the new move. Paler marks follow from it, in the next steps.</li>
        <li>In Numberlink, a grey line is joined to no number yet, so any path may use it.</li>
        <li>A cross means that no line goes there. A red one is proved by this hint.</li>
        <li>
          Orange dots, crosses and arrows are only supposed. A red ring marks the gap being tried.
        </li>
        <li>
          A Numberlink’s U-turn is three sides of a 2 × 2 square. Hints rule it out, and a path
          beside itself, only where the one answer has none.
        </li>
        <li>A small number on a loose end says whose line it is.</li>
        <li>A yellow glow shows the marks that the step rests on.</li>
        <li>Circles, dashes, shading and small turns show what the sentence names.</li>
      </ul>
    </details>
  );
}
