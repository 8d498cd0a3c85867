const { default: Sequencer } = require('@jest/test-sequencer');

/** In a fresh clone Jest knows no times and goes by size, which would leave these to run alone at the end. */
const LONGEST =
  /installation|accessibility|rolling-deploy|chaos\.spec|crowd|dashboard-|browser\/(battle|offline|online|puzzles)\./;

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((one, other) => LONGEST.test(other.path) - LONGEST.test(one.path));
  }
};
