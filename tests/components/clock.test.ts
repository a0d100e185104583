// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClock } from '../../components/state/clock';

test('the clock runs only while its page shows, and saves when it is hidden', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  const save = vi.fn();
  const clock = renderHook(() =>
    createClock(
      () => 0,
      () => true,
      save,
    ),
  ).result;
  function spend(seconds, isHidden) {
    hidden.mockReturnValue(isHidden);
    document.dispatchEvent(new Event('visibilitychange'));
    vi.advanceTimersByTime(1000 * seconds);
    return clock.seconds();
  }
  expect([spend(3, false), spend(60, true), spend(2, false)]).toEqual([3, 3, 5]);
  expect(save).toHaveBeenCalledWith(3);
});
