import { createMemo } from 'solid-js';
import { isBlank, joinMarks } from '../../engine/doors/core';
import type { ShownLesson } from '../../engine/doors/kinds';
import { HintKey } from './hint-key';
import { FramePicture } from './hint-layer';
import { framesOf, type HintFrame } from './frames';

/** The frame of its example that shows a technique best: a supposition's contradiction, or else its own step. */
function tellingFrame({ code, example }: ShownLesson): HintFrame {
  const frames = framesOf(example.hint, undefined);
  const contradiction = frames.find(({ step }) => step?.role === 'contradiction');
  const assumption = frames.find(({ step }) => step?.role === 'assumption');
  if (assumption && contradiction) {
    const [opening] = assumption.message.split('. ');
    const message = `${opening}. The orange marks would follow. ${contradiction.message} So the opposite is true.`;
    return { ...contradiction, message };
  }
  const own = frames.find(({ step }) => step?.technique === code)!;
  return {
    ...own,
    message: own.step!.reason.message,
    marks: isBlank(own.ghosts) ? joinMarks(own.marks, own.step!) : own.marks,
  };
}

/** A technique's lesson, beside its example with the telling step drawn. */
export function LessonView(props: { lesson: ShownLesson }) {
  const example = () => props.lesson.example;
  const frame = createMemo(() => tellingFrame(props.lesson));
  return (
    <section class="lesson" aria-label={`Lesson: ${props.lesson.name}`}>
      <p>{props.lesson.lesson}</p>
      <figure>
        <FramePicture {...example()} frame={frame()} label="An example" />
        <figcaption class="small">{frame().message}</figcaption>
      </figure>
      <HintKey />
    </section>
  );
}
