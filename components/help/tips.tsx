import { KINDS } from '../../engine/doors/kinds';

/** Zip's rules, and the deductions that hints use, simplest first. */
export function Tips() {
  return (
    <section class="tips stack yields" tabindex="0">
      <h2>How Zip works</h2>
      <p>{KINDS.zip.howToPlay}</p>
      <h2>When you are stuck</h2>
      <ul>
        <li>
          <b>Corners first.</b> A cell with only two ways out uses both.
        </li>
        <li>
          <b>Mind the order.</b> Line from the 3 can only meet the 2 or the 4.
        </li>
        <li>
          <b>Leave no pockets.</b> Don’t wall off cells with your own line.
        </li>
        <li>
          <b>Find the doors.</b> A room with two is entered by one and left by the other.
        </li>
        <li>
          <b>Try it.</b> Suppose a move, and see whether it strands a cell.
        </li>
      </ul>
    </section>
  );
}
