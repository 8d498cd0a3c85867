// A module of its own, so that the hash behind it loads only when there is no server to ask.
export { cardOfTheDayAmong } from '@parlor/card-catalog';
