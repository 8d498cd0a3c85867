import {
  inspectQueues,
  MAX_PAUSE_MESSAGE_LENGTH,
  pauseQueues,
  queueMode,
  resumeQueues,
} from '@parlor/contracts';
import { TextField } from '@parlor/ui';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../actions/action';
import { moment } from '../figures/format';
import { Verdict } from '../figures/verdict';
import { Answer } from '../server/answer';
import { useRead } from '../server/reading';

const EVERY_MS = 5000;

const PAUSE = (
  <Action
    key="pause"
    endpoint={pauseQueues}
    label="Pause the queues"
    icon={Pause}
    title="Pause the queues?"
    effect="Nobody is paired, and nobody new can join. Those who wait keep their places, and battles go on."
    input={(typed) => ({ message: typed('message') || undefined })}
    done="The queues are paused."
  >
    <TextField
      label="Message to players (optional)"
      name="message"
      maxLength={MAX_PAUSE_MESSAGE_LENGTH}
      data-autofocus
    />
  </Action>
);

const RESUME = (
  <Action
    endpoint={resumeQueues}
    label="Resume the queues"
    icon={Play}
    variant="primary"
    title="Resume the queues?"
    effect="Pairing starts again at once."
    input={() => ({})}
    done="The queues are open."
  />
);

export function QueueSwitch(): ReactNode {
  return (
    <Answer query={useRead(inspectQueues, {}, { refetchInterval: EVERY_MS })}>
      {({ pause, waiting }) => (
        <Verdict
          question="Queues"
          tone={pause ? 'warning' : 'good'}
          answer={pause ? `Paused since ${moment(pause.since)} UTC` : 'Open'}
          findings={pause?.message ? [`Players are told: “${pause.message}”`] : []}
          basis={`Waiting now: ${queueMode.options.map((mode) => `${waiting[mode]} in ${mode}`).join(', ')}.`}
        >
          {pause ? RESUME : PAUSE}
        </Verdict>
      )}
    </Answer>
  );
}
