import { boardOf, layoutFromSketch, startPlay } from '@parlor/puzzle-rules';
import { Adviser } from './adviser';

const aPlay = () => startPlay(boardOf(layoutFromSketch(1, ['r.r', '...', '...'])));

function anAdviser() {
  const worker: any = { postMessage: jest.fn(), terminate: jest.fn() };
  const onAnswer = jest.fn();
  return { worker, onAnswer, adviser: new Adviser(() => worker, onAnswer) };
}

describe('the adviser', () => {
  it('drops a stale answer, and goes straight to the latest position', () => {
    const { adviser, worker, onAnswer } = anAdviser();
    const plays = [aPlay(), aPlay(), aPlay()];
    for (const play of plays) adviser.ask(play);
    worker.onmessage({ data: { status: 'lost' } });
    expect(onAnswer).not.toHaveBeenCalled();
    worker.onmessage({ data: { status: 'winnable' } });
    expect(worker.postMessage.mock.calls.map(([{ play }]: any) => plays.indexOf(play))).toEqual([0, 2]);
    expect(onAnswer.mock.calls.map(([play, { status }]) => [plays.indexOf(play), status])).toEqual([
      [2, 'winnable'],
    ]);
  });

  it('says when its worker fails, and tries again for the next position', () => {
    const { adviser, worker, onAnswer } = anAdviser();
    adviser.ask(aPlay());
    worker.onerror();
    expect(onAnswer).toHaveBeenCalledWith(expect.anything(), { status: 'failed' });
    adviser.ask(aPlay());
    expect(worker.postMessage).toHaveBeenCalledTimes(2);
  });
});
