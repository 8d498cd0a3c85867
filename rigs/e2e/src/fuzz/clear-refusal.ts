const LONGEST = 700;
const OF_A_PROGRAM = /\[object |is not a function|Cannot read propert|call stack|\n\s+at /;

/** Short, in words, and about the input rather than our code. */
export function expectClear(refusal: string) {
  expect(refusal.slice(0, LONGEST + 1)).toMatch(new RegExp(`^(?=.*\\w+ \\w+).{1,${LONGEST}}$`, 's'));
  expect(refusal).not.toMatch(OF_A_PROGRAM);
}
