import { createMemo } from 'solid-js';
import { joinMarks } from '../../engine/doors/core';
import type { ShownLesson } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { crossesOf } from '../board/shapes';
import { Clues, Lines } from '../kinds/puzzle-layers';
import { framesOf, type HintFrame } from './frames';
import { FrameLayer } from './hint-layer';

/** A technique's lesson, beside its example with the telling step drawn. */
export function LessonView(props: { lesson: ShownLesson }) {
  const example = () => props.lesson.example;
  const frame = createMemo(() => {
    const frames = framesOf(example().hint, undefined);
    const isTelling = ({ step }: HintFrame) =>
      step?.technique === props.lesson.code || step?.role === 'contradiction';
    const telling =
      frames.findLast((each) => each.stage === 'why' && isTelling(each)) ?? frames.find(isTelling)!;
    const shown = frames.find(({ step }) => step?.role === 'contradiction') ?? telling;
    return shown.step!.supposed ? shown : { ...shown, marks: joinMarks(shown.marks, shown.step!) };
  });
  return (
    <section class="lesson" aria-label={`Lesson: ${props.lesson.name}`}>
      <p>{props.lesson.lesson}</p>
      <figure>
        <Board size={example().puzzle} label="An example">
          <FrameLayer size={example().puzzle} frame={frame()}>
            <Lines puzzle={example().puzzle} lines={example().marks.lines} />
            <path class="own-crosses" d={crossesOf(example().puzzle, example().marks.crosses)} />
          </FrameLayer>
          <Clues puzzle={example().puzzle} />
        </Board>
        <figcaption class="small">{frame().message}</figcaption>
      </figure>
    </section>
  );
}
