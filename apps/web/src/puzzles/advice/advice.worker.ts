import { advise, type Budget } from '@parlor/puzzle-solver';
import type { Play } from '@parlor/puzzle-rules';

addEventListener('message', ({ data }: MessageEvent<{ play: Play; budget: Budget }>) => {
  postMessage(advise(data.play, data.budget));
});
