// Work in the background, of which only the latest counts.

import { expect, test, vi } from "vitest";
import { Job } from "../../www/lib/job";

/** Work that the test ends by hand. */
function started(job, onFailure) {
  const work = {};
  work.ended = job.start(
    (show, cancelled) =>
      new Promise((finish, fail) => Object.assign(work, { show, cancelled, finish, fail })),
    onFailure,
  );
  return work;
}

test("later work cancels the earlier, whose result and failure are dropped", async () => {
  const job = new Job("idle");
  const onFailure = vi.fn();
  const first = started(job, onFailure);
  const second = started(job);
  expect([first.cancelled.aborted, second.cancelled.aborted]).toEqual([true, false]);
  second.show("second");
  first.show("first");
  first.fail(new Error("late"));
  await first.ended;
  expect(job.state.value).toBe("second");
  expect(onFailure).not.toHaveBeenCalled();
  second.show("still the second");
  expect(job.state.value).toBe("still the second");
});

test("cancelling goes back to the idle state for good", () => {
  const job = new Job("idle");
  const work = started(job);
  work.show("busy");
  job.cancel();
  work.show("done");
  expect([job.state.value, work.cancelled.aborted]).toEqual(["idle", true]);
});

test("progress that comes after the end does not replace the result", async () => {
  const job = new Job("idle");
  const work = started(job);
  work.show("done");
  work.finish();
  await job.ended;
  work.show("busy");
  expect(job.state.value).toBe("done");
});

test("a failure is shown as its starter says, or else leaves the job idle", async () => {
  const job = new Job("idle");
  for (const [onFailure, shown] of [
    [(thrown) => `failed: ${thrown}`, "failed: no network"],
    [undefined, "idle"],
  ]) {
    const work = started(job, onFailure);
    work.show("busy");
    work.fail("no network");
    await work.ended;
    expect(job.state.value).toBe(shown);
  }
});
