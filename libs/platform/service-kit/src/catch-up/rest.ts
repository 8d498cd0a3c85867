/** Catching up rests this many times as long as it works, so it takes less as the machine gets busier. */
export const REST_PER_WORK = 4;
